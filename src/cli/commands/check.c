#include "cli/data.h"
#include "library/storage/storage.h"

#include <stdio.h>

typedef struct {
    int games;
    int without_replay;
    int without_digest; /* of those that this version committed, which get one at once */
} game_counts;

static game_counts count_games(const game_index *index)
{
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);
    game_counts counts = {0};

    for (int i = 0; i < count; i++) {
        if (listed_is_shown(&rows[i])) {
            counts.games++;
            counts.without_replay += rows[i].file_bytes == 0;
            counts.without_digest += rows[i].in_replay && !game_index_digest(index, &rows[i], NULL);
        }
    }
    return counts;
}

static exit_status check(const game_data *data, bool repairs)
{
    const bool whole = repairs ? survey_repair(data->survey) : survey_adopt(data->survey);
    const game_counts counts = count_games(library_index(data->lib));
    int count = 0;
    const finding *findings = survey_findings(data->survey, &count);
    int lasting = 0;

    for (int i = 0; i < count; i++) {
        print_text("%s\n", data_describe(&findings[i]).text);
        lasting += findings[i].lost || findings[i].kind == FOUND_UNREADABLE;
    }
    if (whole && counts.without_digest > 0) {
        print_text("%s\n", data_describe(&(finding){FOUND_LACKING_LOG,
                                                    {DIGESTS_PATH},
                                                    .count = counts.without_digest})
                               .text);
        count++;
    }
    if (repairs && !whole) {
        complain("%s: Nothing was repaired, since not all could be read.", data->folder.text);
        return EXIT_INPUT_FAILED;
    }
    if (repairs && (data_analyse(data) != EXIT_DONE || data_save(data) != EXIT_DONE)) {
        return EXIT_INPUT_FAILED;
    }
    lasting += (int)storage_file_health(data->store).given_up;
    printf("games: %d\nwithout_replay: %d\nfaults: %d\n", counts.games, counts.without_replay,
           count);
    if (repairs) {
        printf("repaired: %d\n", count > lasting ? count - lasting : 0);
    }
    return (repairs ? lasting : count) > 0 ? EXIT_INPUT_FAILED : EXIT_DONE;
}

static exit_status run(arguments args)
{
    option options[] = {{.name = "--data"}, {.name = "--repair", .is_switch = true}};
    game_data data;

    if (!parse_arguments(&args, options, 2, 0, 0)) {
        return EXIT_WRONG_USAGE;
    }
    exit_status status = data_open(&options[0], true, &data);
    status = status == EXIT_DONE ? data_survey(&data, DATA_CHECK) : status;
    status = status == EXIT_DONE ? check(&data, options[1].value != NULL) : status;
    data_close(&data);
    return status;
}

const command command_check = {"check", run, "[--repair] [--data FOLDER]",
                               "Names what is damaged or missing, and rebuilds it if asked."};
