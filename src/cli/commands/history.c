#include "cli/cli.h"
#include "library/library.h"
#include "library/replays.h"
#include "library/selection.h"
#include "os/disk.h"
#include "os/folder_storage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_ended(const listed_game *game)
{
    const timestamp_text local = listing_local_time(game);
    const int offset_min = abs(game->utc_offset_min);

    fputs(local.text[0] != '\0' ? local.text : "-", stdout);
    /* Other programs' files name no time zone. */
    if (local.text[0] != '\0' && game->origin != ORIGIN_IMPORTED) {
        printf("%c%02d:%02d", game->utc_offset_min < 0 ? '-' : '+', offset_min / 60,
               offset_min % 60);
    }
}

static void print_row(library *lib, const char *folder, const listed_game *game)
{
    const stored_name replay = replays_find(lib, game->id);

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
    puts(replay.text[0] != '\0' ? replay.text : "-");
}

static ms_status print_table(const char *folder)
{
    storage *store = folder_storage_open(folder, FOLDER_READ_ONLY);
    library *lib = store != NULL ? library_open(store) : NULL;
    game_index *index = lib != NULL ? game_index_open(lib) : NULL;
    game_selection all = {0};
    ms_status status = index != NULL ? game_index_refresh(index) : MS_NO_MEMORY;

    if (status == MS_OK) {
        status = selection_make(index, &(game_filter){0}, COLUMN_DATE, false, &all);
    }
    if (status == MS_OK) {
        puts("ended\tsize\trule\toutcome\ttime_ms\tranked\tplayer\treplay");
    }
    for (int i = 0; i < all.count; i++) {
        print_row(lib, folder, all.games[i]);
    }
    selection_free(&all);
    game_index_close(index);
    library_close(lib);
    folder_storage_close(store);
    return status;
}

static exit_status run(arguments args)
{
    option data = {"--data", NULL};
    bool portable = false;

    if (!parse_arguments(&args, &data, 1, 0, 0)) {
        return EXIT_WRONG_USAGE;
    }
    const phrase usual = disk_usual_folder(&portable);
    if (data.value == NULL && usual.text[0] == '\0') {
        complain("--data is missing: the game has no usual folder on this system");
        return EXIT_WRONG_USAGE;
    }
    if (data.value != NULL && !disk_is_folder(data.value)) {
        complain("%s: There is no such folder.", data.value);
        return EXIT_INPUT_FAILED;
    }
    const char *folder = data.value != NULL ? data.value : usual.text;
    const ms_status status = print_table(folder);
    if (status == MS_CANCELLED) {
        complain("%s: The file history.log cannot be read.", folder);
        return EXIT_INPUT_FAILED;
    }
    return report_status(folder, status);
}

const command command_history = {"history", run, "[--data FOLDER]",
                                 "A table of the games played, oldest first."};
