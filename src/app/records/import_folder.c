#include "app/records/import_folder.h"

#include "app/core/services.h"
#include "library/importing.h"
#include "text/errors.h"

#include <string.h>

enum { FILES_PER_TASK = 32 };

/* Links can lead a folder back into itself. */
enum { MAX_DEPTH = 16, MAX_FOLDERS = 100000 };

typedef struct {
    task base;
    transfer_place place;
    text_list names;
    text_list problems;
    prepared_game games[FILES_PER_TASK];
    int game_count;
} import_task;

typedef struct {
    phrase folder; /* relative */
    text_list *found;
    bool only_replays;
    bool fits;
} folder_walk;

static bool is_replay_name(const char *name)
{
    const ms_format format = ms_format_of_name(name);
    const char *dot = strrchr(name, '.');

    if (format != MS_FORMAT_UNKNOWN) {
        return format != MS_FORMAT_MBF && format != MS_FORMAT_MINE;
    }
    return dot != NULL && (strcmp(dot, ".msr") == 0 || strcmp(dot, ".MSR") == 0);
}

static void note_name(void *context, const char *name, int64_t written)
{
    folder_walk *walk = context;
    const phrase path = transfer_path(walk->folder.text, name);

    (void)written;
    if (path.text[0] != '\0' && (!walk->only_replays || is_replay_name(name))) {
        walk->fits = walk->fits && text_list_add(walk->found, path.text);
    }
}

static int depth_of(const char *folder)
{
    int depth = 0;

    for (; *folder != '\0'; folder++) {
        depth += *folder == '/';
    }
    return depth;
}

/* False, with a cause, if the folder cannot be searched. */
static bool search_folder(const transfer_place *place, int nth, folder_walk *walk,
                          text_list *folders, phrase *cause)
{
    const phrase path = transfer_path(place->folder.text, walk->folder.text);

    if (path.text[0] == '\0' || depth_of(walk->folder.text) >= MAX_DEPTH || nth >= MAX_FOLDERS) {
        *cause = SAY(place->language, "The folder lies too deep to search.");
        return false;
    }
    if (!place->files->list(path.text, false, note_name, walk, cause)) {
        return false;
    }
    walk->found = folders;
    walk->only_replays = false;
    return place->files->list(path.text, true, note_name, walk, cause);
}

static ms_status find_files(task *t, ms_solver *solver)
{
    import_task *job = (import_task *)t;
    text_list folders = {0};
    bool fits = text_list_add(&folders, "");
    phrase cause;

    (void)solver;
    for (int i = 0; fits && i < folders.count && !t->cancelled; i++) {
        folder_walk walk = {text_copy(text_list_at(&folders, i)), &job->names, true, true};
        if (!search_folder(&job->place, i, &walk, &folders, &cause)) {
            const char *name = i > 0 ? walk.folder.text : job->place.folder.text;
            text_list_add(&job->problems,
                          explain_in_file(job->place.language, name, cause.text).text);
        }
        fits = walk.fits;
    }
    text_list_free(&folders);
    return fits ? MS_OK : MS_NO_MEMORY;
}

static void prepare_file(import_task *job, ms_solver *solver, const char *name)
{
    const transfer_place *place = &job->place;
    ms_buffer bytes = {0};
    phrase cause;
    const read_result read = place->files->read(transfer_path(place->folder.text, name).text,
                                                MS_MAX_FILE_BYTES, &bytes, &cause);
    ms_error error = {.status = MS_FILE_TOO_LARGE};

    if (read != READ_DONE && read != READ_TOO_LARGE) {
        text_list_add(&job->problems, explain_in_file(place->language, name, cause.text).text);
    } else if (read == READ_DONE &&
               importing_prepare(solver, buffer_bytes(&bytes), ms_format_of_name(name),
                                 place->decode, &job->games[job->game_count], &error) == MS_OK) {
        job->game_count++;
    } else {
        text_list_add(&job->problems, explain_file_error(place->language, name, &error).text);
    }
    ms_buffer_free(&bytes);
}

static ms_status prepare_files(task *t, ms_solver *solver)
{
    import_task *job = (import_task *)t;

    for (int i = 0; i < job->names.count && !t->cancelled; i++) {
        prepare_file(job, solver, text_list_at(&job->names, i));
    }
    return MS_OK;
}

static void release(task *t)
{
    import_task *job = (import_task *)t;

    for (int i = 0; i < job->game_count; i++) {
        importing_free(&job->games[i]);
    }
    text_list_free(&job->names);
    text_list_free(&job->problems);
}

static void add_games(task *finished)
{
    import_task *job = (import_task *)finished;
    transfer *t = finished->owner;
    int added = 0;

    if (finished->status != MS_OK ||
        importing_add(t->app->library, t->index, job->games, job->game_count, &added) != MS_OK) {
        t->failed += job->names.count - job->problems.count;
    }
    t->moved += added;
    t->refused += job->problems.count;
    transfer_note(t, job->names.count, &job->problems);
}

static void start_files(transfer *t, task **slot)
{
    static const task_kind kind = {TASK_AWAITED, prepare_files, add_games, release};
    import_task *job = task_create(&kind, sizeof *job, t);

    if (job != NULL) {
        job->place = t->place;
        for (int i = 0; i < FILES_PER_TASK && t->started < t->total; i++) {
            text_list_add(&job->names, text_list_at(&t->names, t->started++));
        }
    }
    start_task(t->app, job, slot);
}

static int count_kept(game_index *index)
{
    int count = 0;
    int kept = 0;

    (void)game_index_refresh(index);
    const listed_game *rows = game_index_rows(index, &count);
    for (int i = 0; i < count; i++) {
        kept += !rows[i].deleted;
    }
    return kept;
}

static void take_names(task *finished)
{
    import_task *job = (import_task *)finished;
    transfer *t = finished->owner;

    t->index = finished->status == MS_OK ? game_index_open(t->app->library) : NULL;
    if (t->index != NULL) {
        t->kept_before = count_kept(t->index);
        t->names = job->names;
        job->names = (text_list){0};
        t->total = t->names.count;
        t->slots = max_int(1, t->place.files->processor_count());
        t->start_next = start_files;
    }
    transfer_note(t, 0, &job->problems);
}

void import_folder_start(transfer *t)
{
    static const task_kind kind = {TASK_AWAITED, find_files, take_names, release};
    import_task *job = task_create(&kind, sizeof *job, t);

    if (job != NULL) {
        job->place = t->place;
    }
    start_task(t->app, job, &t->running[0]);
}

static phrase add_count(text_language language, const phrase *before, int count, phrase sentence)
{
    return text_sentences(language, before->text, count > 0 ? sentence.text : "");
}

phrase import_folder_summary(const transfer *t)
{
    text_language language = t->place.language;

    if (t->total == 0) {
        return SAY(language, "There are no replays in that folder.");
    }
    const int kept =
        t->index != NULL ? clamp_int(count_kept(t->index) - t->kept_before, 0, t->moved) : 0;
    const int lost = t->failed + t->moved - kept;
    const int known = t->done - t->moved - t->refused - t->failed;
    phrase all = text_sentences(
        language, t->done != t->total ? TR(language, "Stopped.") : "",
        SAY_COUNT(language, kept, "{0} game imported.", "{0} games imported.", text_int(kept).text)
            .text);

    all = add_count(language, &all, known,
                    SAY_COUNT(language, known, "{0} game was here already.",
                              "{0} games were here already.", text_int(known).text));
    all = add_count(language, &all, t->refused,
                    SAY_COUNT(language, t->refused, "{0} file could not be read.",
                              "{0} files could not be read.", text_int(t->refused).text));
    return add_count(language, &all, lost, transfer_unsaved(language, lost));
}
