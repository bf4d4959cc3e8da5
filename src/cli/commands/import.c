#include "cli/data.h"
#include "formats/name.h"
#include "library/players.h"
#include "os/files.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FILES_AT_ONCE = 256, MOST_NAMES_TOLD = 5 };

typedef struct {
    file_place place;
    text_list names;
    int first;
    int count;
    atomic_int next;
    prepared_game games[FILES_AT_ONCE];
    phrase problems[FILES_AT_ONCE]; /* empty for a game that was read */
    int added;
    int known;
    int skipped;
} import_work;

static void read_files(void *context)
{
    import_work *work = context;
    ms_solver *solver = ms_solver_create(NULL);
    file_reader file = {0};

    for (int i = 0; solver != NULL && (i = work->next++) < work->count;) {
        work->problems[i].text[0] = '\0';
        import_read(&file, &work->place, solver, text_list_at(&work->names, work->first + i),
                    &work->games[i], &work->problems[i]);
    }
    file_reader_free(&file);
    ms_solver_destroy(solver);
}

static exit_status add_batch(const game_data *data, import_work *work)
{
    int read = 0;
    int added = 0;

    work->next = 0;
    os_run_parallel(os_processor_count(), read_files, work);
    if (work->next < work->count) {
        return report_status(data->folder.text, MS_NO_MEMORY);
    }
    for (int i = 0; i < work->count; i++) {
        if (work->problems[i].text[0] == '\0') {
            tell_of_code_page(text_list_at(&work->names, work->first + i), work->games[i].player,
                              work->games[i].name_code_page);
            work->games[read++] = work->games[i];
        } else {
            complain("%s", work->problems[i].text);
            work->skipped++;
        }
    }
    exit_status status =
        report_status(data->folder.text, importing_add(data->lib, work->games, read, &added));
    for (int i = 0; i < read; i++) {
        importing_free(&work->games[i]);
    }
    work->known += status == EXIT_DONE ? read - added : 0;
    status = status == EXIT_DONE ? data_save(data) : status;
    const int unsaved = importing_unsaved(data->lib);
    work->added += added > unsaved ? added - unsaved : 0;
    return status;
}

static ms_status find_files(arguments paths, import_work *work)
{
    text_list problems = {0};
    file_reader file = {0};
    ms_status status = MS_OK;

    for (int i = 0; i < paths.count && status == MS_OK; i++) {
        if (disk_is_folder(paths.words[i])) {
            status = import_search(&work->place, paths.words[i], NULL, &work->names, &problems);
        } else if (!file_reader_list(&file, &work->place, paths.words[i], &work->names)) {
            status = MS_NO_MEMORY;
        }
    }
    for (; work->skipped < problems.count; work->skipped++) {
        complain("%s", text_list_at(&problems, work->skipped));
    }
    text_list_free(&problems);
    file_reader_free(&file);
    return status;
}

static exit_status import_all(const game_data *data, arguments paths)
{
    import_work *work = calloc(1, sizeof *work);

    if (work == NULL) {
        return report_status(data->folder.text, MS_NO_MEMORY);
    }
    work->place = console_place();
    exit_status status = report_status(data->folder.text, find_files(paths, work));
    for (; status == EXIT_DONE && work->first < work->names.count; work->first += work->count) {
        const int left = work->names.count - work->first;
        work->count = left < FILES_AT_ONCE ? left : FILES_AT_ONCE;
        status = add_batch(data, work);
        show_progress((uint64_t)work->first + (uint64_t)work->count, (uint64_t)work->names.count);
    }
    if (status == EXIT_DONE) {
        importing_finish(data->lib);
        status = data_save(data);
    }
    printf("added: %d\nknown: %d\nskipped: %d\n", work->added, work->known, work->skipped);
    status = work->skipped > 0 ? EXIT_INPUT_FAILED : status;
    text_list_free(&work->names);
    free(work);
    return status;
}

static void answer(const game_data *data, const text_list *names, bool mine)
{
    for (int i = 0; i < names->count; i++) {
        found_player player = {.mine = mine};
        name_clean(name_bytes(text_list_at(names, i)), player.name);
        players_answer(data->lib, &player, 1);
    }
}

/* A name that is spelt wrongly would otherwise change nothing, and say nothing. */
static void tell_of_names(const game_data *data, const text_list *own)
{
    found_players found = {0};

    (void)players_find(library_index(data->lib), &found);
    for (int i = 0; i < own->count; i++) {
        char name[MS_NAME_BYTES];
        int place = 0;
        name_clean(name_bytes(text_list_at(own, i)), name);
        while (place < found.count && strcmp(found.players[place].name, name) != 0) {
            place++;
        }
        if (place == found.count) {
            complain("'%s' is now one of your names, but no imported game has it", name);
        }
    }
    for (int i = 0; i < found.count && !found.players[i].answered; i++) {
        if (i == MOST_NAMES_TOLD) {
            complain("nor do those of further names; history lists every game's player");
            break;
        }
        complain("the games of '%s' do not count as yours; if they are, add --me \"%s\"",
                 found.players[i].name[0] != '\0' ? found.players[i].name : "Anonymous",
                 found.players[i].name);
    }
    players_free(&found);
}

static exit_status run(arguments args)
{
    text_list own = {0};
    text_list others = {0};
    option options[] = {
        {.name = "--data"}, {.name = "--me", .all = &own}, {.name = "--not-me", .all = &others}};
    game_data data = {0};
    const bool parsed =
        parse_arguments(&args, options, 3, 0, INT_MAX) &&
        (args.count + own.count + others.count > 0 || complain("an argument is missing"));
    exit_status status = parsed ? data_open(&options[0], false, &data) : EXIT_WRONG_USAGE;

    status = status == EXIT_DONE ? data_survey(&data, DATA_ADD) : status;
    if (status == EXIT_DONE) {
        answer(&data, &own, true);
        answer(&data, &others, false);
        status = import_all(&data, args);
        tell_of_names(&data, &own);
    }
    data_close(&data);
    text_list_free(&own);
    text_list_free(&others);
    return status;
}

const command command_import = {
    "import", run, "PATH... [--me NAME]... [--not-me NAME]... [--data FOLDER]",
    "Adds replays, and folders of them. Those under your names count as yours."};
