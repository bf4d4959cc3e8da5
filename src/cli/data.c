#include "cli/data.h"

#include "library/care/backlog.h"
#include "os/data_folder.h"
#include "os/files.h"
#include "os/registry.h"

#include <stdlib.h>

exit_status data_open(const option *folder, bool must_exist, game_data *data)
{
    bool portable = folder->value != NULL;

    *data =
        (game_data){.folder = portable ? text_copy(folder->value) : disk_usual_folder(&portable)};
    if (data->folder.text[0] == '\0') {
        complain(folder->value != NULL
                     ? "--data takes a folder"
                     : "--data is missing: the game has no usual folder on this system");
        return EXIT_WRONG_USAGE;
    }
    if (folder->value != NULL && !disk_is_folder(folder->value)) {
        const bool is_a_file = files_probe(folder->value) == OS_OK;
        if (must_exist || is_a_file) {
            complain("%s: %s", folder->value,
                     is_a_file ? "It is not a folder." : "There is no such folder.");
            return EXIT_INPUT_FAILED;
        }
    }
    data->store = data_folder_open_storage(data->folder.text, portable ? NULL : REGISTRY_USUAL_KEY);
    data->lib = data->store != NULL ? library_open(data->store) : NULL;
    return report_status(data->folder.text, data->lib != NULL ? MS_OK : MS_NO_MEMORY);
}

exit_status data_survey(game_data *data, data_use use)
{
    const bool thorough = use == DATA_CHECK || use == DATA_RESTORE;
    int count = 0;

    data->survey = survey_create(data->lib, thorough ? SURVEY_THOROUGH : SURVEY_QUICK);
    const ms_status status = data->survey != NULL ? survey_run(data->survey, NULL) : MS_NO_MEMORY;
    if (status != MS_OK || use == DATA_CHECK) {
        return report_status(data->folder.text, status);
    }
    const bool usable = use == DATA_READ ? survey_adopt(data->survey) : survey_repair(data->survey);
    const finding *findings = survey_findings(data->survey, &count);
    for (int i = 0; i < count; i++) {
        if (usable ? findings[i].lost && use != DATA_READ : findings[i].kind == FOUND_UNREADABLE) {
            complain("%s: %s", data->folder.text, data_describe(&findings[i]).text);
        }
    }
    return usable ? EXIT_DONE : EXIT_INPUT_FAILED;
}

typedef struct {
    storage *store;
    const lacking_game *games;
    int count;
    atomic_int next;
    made_digest *made;
    atomic_int made_count;
} analysis;

static void analyse(void *context)
{
    analysis *a = context;
    ms_solver *solver = ms_solver_create(NULL);
    made_digest made;

    for (int i = 0; solver != NULL && (i = a->next++) < a->count;) {
        if (backlog_analyse(a->store, solver, a->games[i], &made) == MS_OK) {
            a->made[a->made_count++] = made;
        }
    }
    ms_solver_destroy(solver);
}

exit_status data_analyse(const game_data *data)
{
    enum { GAMES_AT_ONCE = 2048 };
    backlog lacking = {0};
    made_digest *made = malloc(GAMES_AT_ONCE * sizeof *made);
    const ms_status status =
        made != NULL ? backlog_find(library_index(data->lib), &lacking) : MS_NO_MEMORY;

    for (int done = 0; status == MS_OK && done < lacking.count;) {
        const int left = lacking.count - done;
        analysis a = {data->store, lacking.games + done,
                      left < GAMES_AT_ONCE ? left : GAMES_AT_ONCE, .made = made};
        os_run_parallel(os_processor_count(), analyse, &a);
        library_store_digests(data->lib, made, a.made_count);
        done += a.count;
        show_progress((uint64_t)done, (uint64_t)lacking.count);
    }
    backlog_free(&lacking);
    free(made);
    return report_status(data->folder.text, status);
}

exit_status data_save(const game_data *data)
{
    const bool written = library_flush(data->lib);
    const write_health values = storage_value_health(data->store);

    if (written && values.alarms == 0) {
        return EXIT_DONE;
    }
    complain("%s: Not everything could be saved: %s", data->folder.text,
             written ? values.cause.text : storage_file_health(data->store).cause.text);
    return EXIT_INPUT_FAILED;
}

void data_close(game_data *data)
{
    survey_destroy(data->survey);
    library_close(data->lib);
    data_folder_close_storage(data->store);
}

exit_status data_print(arguments args, exit_status (*print)(const game_data *data))
{
    option folder = {.name = "--data"};
    game_data data;

    if (!parse_arguments(&args, &folder, 1, 0, 0)) {
        return EXIT_WRONG_USAGE;
    }
    exit_status status = data_open(&folder, true, &data);
    status = status == EXIT_DONE ? data_survey(&data, DATA_READ) : status;
    status = status == EXIT_DONE ? print(&data) : status;
    data_close(&data);
    return status;
}

phrase data_describe(const finding *f)
{
    /* {0} is the count. The second is for a count of one. */
    static const char *const faults[FOUND_KINDS][2] = {
        [FOUND_UNREADABLE] = {"It cannot be read just now."},
        [FOUND_DAMAGED_LOG] = {"{0} bytes are damaged.", "1 byte is damaged."},
        [FOUND_EMPTY_LOG] = {"It has been emptied."},
        [FOUND_LACKING_LOG] = {"{0} entries are missing.", "1 entry is missing."},
        [FOUND_UNSAVED_GAME] = {"This game has ended, and is not among the replays yet."},
        [FOUND_LEFTOVER] = {"Its game was deleted."},
        [FOUND_DAMAGED_ROW] = {"Its copy of the game's entry is damaged."},
        [FOUND_DAMAGED_REPLAY] = {"The replay is damaged."},
        [FOUND_MISSING_REPLAY] = {"The replay is missing."},
        [FOUND_DAMAGED_JOURNAL] = {"The unfinished game is damaged."},
        [FOUND_WRONG_TIMES] = {"{0} best times are missing or wrong.",
                               "1 best time is missing or wrong."},
        [FOUND_DAMAGED_DAILY] = {"The daily result is damaged."},
        [FOUND_DAMAGED_SETTING] = {"The setting is damaged."},
        [FOUND_RECORDS_GONE] = {"{0} games or other records that were here are gone.",
                                "1 game or other record that was here is gone."}};
    const char *fault = faults[f->kind][f->count == 1 && faults[f->kind][1] != NULL];
    const phrase what =
        text_sentences(text_english, SAY(text_english, fault, text_int(f->count).text).text,
                       f->lost ? "A repair cannot bring that back; a backup may." : "");

    return text_pair(text_english, "{0}: {1}", f->place.text, what.text);
}
