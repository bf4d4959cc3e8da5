/* Brings the replays in a folder and its subfolders, or in one file, into the library. */
#include "app/core/services.h"
#include "app/records/transfer.h"
#include "formats/code_page.h"

/* Reading stays only so far ahead of the disk. */
enum { FILES_PER_TASK = 32, MOST_UNSAVED = 256 };

typedef struct {
    task base;
    file_place place;
    phrase only; /* the one file to search, or empty for the whole folder */
    file_reader file;
    text_list names;
    text_list problems;
    prepared_game games[FILES_PER_TASK];
    int name_of[FILES_PER_TASK]; /* each game's place among the names */
    int game_count;
} import_task;

static ms_status find_files(task *t, ms_solver *solver)
{
    import_task *work = (import_task *)t;

    (void)solver;
    if (work->only.text[0] != '\0') {
        return file_reader_list(&work->file, &work->place, work->only.text, &work->names)
                   ? MS_OK
                   : MS_NO_MEMORY;
    }
    return import_search(&work->place, "", &t->cancelled, &work->names, &work->problems);
}

static ms_status prepare_files(task *t, ms_solver *solver)
{
    import_task *work = (import_task *)t;
    phrase problem;

    for (int i = 0; i < work->names.count && !t->cancelled; i++) {
        if (import_read(&work->file, &work->place, solver, text_list_at(&work->names, i),
                        &work->games[work->game_count], &problem)) {
            work->name_of[work->game_count++] = i;
        } else {
            text_list_add(&work->problems, problem.text);
        }
    }
    return MS_OK;
}

static void release(task *t)
{
    import_task *work = (import_task *)t;

    for (int i = 0; i < work->game_count; i++) {
        importing_free(&work->games[i]);
    }
    file_reader_free(&work->file);
    text_list_free(&work->names);
    text_list_free(&work->problems);
}

static void add_games(task *finished)
{
    import_task *work = (import_task *)finished;
    transfer *t = finished->owner;
    library *lib = app_library(t->base.base.app);
    int added = 0;

    if (finished->status != MS_OK ||
        importing_add(lib, work->games, work->game_count, &added) != MS_OK) {
        t->failed += work->names.count - work->problems.count;
    }
    for (int i = 0; i < work->game_count; i++) {
        if (work->games[i].name_code_page != 0) {
            code_page_offer_note(&t->offer, &t->place, text_list_at(&work->names, work->name_of[i]),
                                 importing_listed_name(lib, &work->games[i]));
        }
    }
    t->moved += added;
    t->refused += work->problems.count;
    transfer_note(t, work->names.count, &work->problems);
}

static void start_files(transfer *t, task **slot)
{
    static const task_kind kind = {TASK_AWAITED, prepare_files, add_games, release};
    import_task *work = task_create(&kind, sizeof *work, t);

    if (work != NULL) {
        work->place = t->place;
        for (int i = 0; i < FILES_PER_TASK && t->started < t->total; i++) {
            text_list_add(&work->names, text_list_at(&t->names, t->started++));
        }
    }
    start_task(t->base.base.app, work, slot);
}

/* A disk that keeps refusing stops the import. */
static bool waits_for_disk(transfer *t)
{
    library *lib = app_library(t->base.base.app);

    if (importing_unsaved(lib) <= (t->started < t->total ? MOST_UNSAVED : 0)) {
        return false;
    }
    if (importing_is_settled(lib)) {
        t->slots = 0;
    }
    return t->slots > 0;
}

static void take_names(task *finished)
{
    import_task *work = (import_task *)finished;
    transfer *t = finished->owner;

    if (finished->status == MS_OK) {
        t->names = work->names;
        work->names = (text_list){0};
        t->total = t->names.count;
        t->slots = max_int(1, t->place.files->processor_count());
        t->start_next = start_files;
        t->is_held_up = waits_for_disk;
    }
    transfer_note(t, 0, &work->problems);
}

static phrase add_count(text_language language, const phrase *before, int count, phrase sentence)
{
    return text_sentences(language, before->text, count > 0 ? sentence.text : "");
}

static phrase conclude(transfer *t)
{
    text_language language = t->place.language;
    library *lib = app_library(t->base.base.app);

    if (t->total == 0) {
        return SAY(language, "There are no replays in that folder.");
    }
    importing_finish(lib);
    t->base.next = players_need_asking(library_index(lib)) ? ACTION_ASK_NAMES : ACTION_NONE;
    const int unsaved = importing_is_settled(lib) ? min_int(importing_unsaved(lib), t->moved) : 0;
    const int kept = t->moved - unsaved;
    const int lost = t->failed + unsaved;
    const int code_page = t->place.options.chosen_code_page;
    const int known = code_page == 0 ? t->done - t->moved - t->refused - t->failed : 0;
    const phrase outcome =
        code_page == 0
            ? SAY_COUNT(language, kept, "{0} game imported.", "{0} games imported.",
                        text_int(kept).text)
            /* TRANSLATORS: {0} is a code page, such as windows-1251. */
            : SAY(language, "The names were read again as {0}.", code_page_name(code_page).text);
    phrase all =
        text_sentences(language, t->done != t->total ? TR(language, "Stopped.") : "", outcome.text);

    all = add_count(language, &all, known,
                    SAY_COUNT(language, known, "{0} game was here already.",
                              "{0} games were here already.", text_int(known).text));
    all = add_count(language, &all, t->refused,
                    SAY_COUNT(language, t->refused, "{0} replay could not be read.",
                              "{0} replays could not be read.", text_int(t->refused).text));
    return add_count(language, &all, lost, transfer_unsaved(language, lost));
}

void import_file(app *a, const char *folder, const char *name)
{
    static const task_kind kind = {TASK_AWAITED, find_files, take_names, release};
    transfer *t = transfer_open(a, N_("Import"), folder, conclude);

    if (t == NULL) {
        return;
    }
    import_task *search = task_create(&kind, sizeof *search, t);
    if (search != NULL) {
        search->place = t->place;
        search->only = text_copy(name);
    }
    start_task(a, search, &t->running[0]);
}

static void import_from(app *a, const char *folder)
{
    import_file(a, folder, "");
}

void import_folder_ask(activity *self, int unused)
{
    (void)unused;
    ask_folder(self->app, import_from);
}
