#include "cli/data.h"
#include "library/index/selection.h"
#include "library/replays.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_ended(const listed_game *game)
{
    const timestamp_text local = listing_local_time(game);
    const int offset_min = abs(game->utc_offset_min);

    fputs(local.text[0] != '\0' ? local.text : "-", stdout);
    /* Other programs' files name no time zone. */
    if (local.text[0] != '\0' && !mode_of(game->origin)->imported) {
        printf("%c%02d:%02d", game->utc_offset_min < 0 ? '-' : '+', offset_min / 60,
               offset_min % 60);
    }
}

static void print_row(const game_data *data, const listed_game *game)
{
    const char *folder = data->folder.text;
    const stored_name replay =
        listed_may_have_replay(game) ? replays_find(data->store, game->id) : (stored_name){""};

    print_ended(game);
    printf("\t%dx%dx%d\t%s\t%s\t%d\t%s\t", game->size.width, game->size.height, game->size.mines,
           game->rule != RULE_UNKNOWN ? listing_rule_word(game->rule) : "-",
           listing_outcome_word(game->outcome), game->time_ms,
           listed_is_ranked(game) ? "yes" : "no");
    print_text_cell(game->player[0] != '\0' ? game->player : "-");
    putchar('\t');
    if (replay.text[0] != '\0') {
        print_text_cell(folder);
        fputs(strchr("/\\", folder[strlen(folder) - 1]) != NULL ? "" : "/", stdout);
    }
    printf("%s\t%s\n", replay.text[0] != '\0' ? replay.text : "-", game->mine ? "yes" : "no");
}

static exit_status print_table(const game_data *data)
{
    game_selection all = {0};
    const ms_status status =
        selection_make(library_index(data->lib), &(game_filter){0}, COLUMN_DATE, false, &all);

    if (status == MS_OK) {
        puts("ended\tsize\trule\toutcome\ttime_ms\tranked\tplayer\treplay\tmine");
    }
    for (int i = 0; i < all.count; i++) {
        print_row(data, all.games[i]);
    }
    selection_free(&all);
    return report_status(data->folder.text, status);
}

static exit_status run(arguments args)
{
    return data_print(args, print_table);
}

const command command_history = {"history", run, "[--data FOLDER]",
                                 "A table of the games played, oldest first."};
