/* Writes the selected games into a folder. */
#include "app/core/row_selection.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/records/browser.h"
#include "app/records/transfer.h"
#include "app/ui/game_words.h"
#include "formats/game_file.h"
#include "text/errors.h"

#include <stdio.h>
#include <string.h>

enum { GAMES_PER_TASK = 8, MAX_NAMESAKES = 10000 };

typedef struct {
    task base;
    file_place place;
    int utc_offset_min;
    int taken; /* of the selection, with those that could not be loaded */
    game_record records[GAMES_PER_TASK];
    int record_count;
    text_list problems;
} export_task;

static write_result write_beside_namesakes(const file_place *place, const char *name,
                                           ms_bytes bytes, phrase *cause)
{
    const char *extension = strrchr(name, '.');
    write_result result =
        place->files->write_new(file_path(place->folder.text, name).text, bytes, cause);
    phrase numbered;

    for (int n = 2; result == FILE_NAME_TAKEN && n <= MAX_NAMESAKES; n++) {
        snprintf(numbered.text, sizeof numbered.text, "%.*s (%d)%s", (int)(extension - name), name,
                 n, extension);
        result = place->files->write_new(file_path(place->folder.text, numbered.text).text, bytes,
                                         cause);
    }
    return result;
}

static void write_game(export_task *work, const game_record *record)
{
    const ms_document document = game_file_document(record);
    text_language language = work->place.language;
    char name[MS_FILE_NAME_BYTES] = "";
    ms_buffer bytes = {0};
    ms_status status =
        ms_document_file_name(&document, MS_FORMAT_RAWVF, work->utc_offset_min, name);

    status = status == MS_OK ? ms_document_write(&document, MS_FORMAT_RAWVF, &bytes) : status;
    phrase cause = explain_status(language, status);
    if (status != MS_OK ||
        write_beside_namesakes(&work->place, name, buffer_bytes(&bytes), &cause) != FILE_WRITTEN) {
        text_list_add(&work->problems, explain_in_file(language, name, cause.text).text);
    }
    ms_buffer_free(&bytes);
}

static ms_status write_games(task *t, ms_solver *solver)
{
    export_task *work = (export_task *)t;

    (void)solver;
    for (int i = 0; i < work->record_count && !t->cancelled; i++) {
        write_game(work, &work->records[i]);
    }
    return MS_OK;
}

static void release(task *t)
{
    export_task *work = (export_task *)t;

    for (int i = 0; i < work->record_count; i++) {
        record_free(&work->records[i]);
    }
    text_list_free(&work->problems);
}

static void load_game(transfer *t, export_task *work)
{
    const browser *b = t->source;
    phrase cause;

    t->started++;
    t->source_row = rows_next(&b->base.rows, b->shown.count, t->source_row);
    const listed_game *game = b->shown.games[t->source_row];
    work->taken++;
    if (browser_load(t->base.base.app, game, &work->records[work->record_count], &cause)) {
        /* Before writing, since a task that is stopped never says what it wrote. */
        unfinished_note_shown(app_library(t->base.base.app), &t->at_stake,
                              &work->records[work->record_count++].replay.layout);
        return;
    }
    const phrase name = text_fields(t->place.language,
                                    words_cell(t->base.base.app, b->index, game, COLUMN_LEVEL).text,
                                    words_cell(t->base.base.app, b->index, game, COLUMN_DATE).text);
    text_list_add(&work->problems, explain_in_file(t->place.language, name.text, cause.text).text);
}

static void count_games(task *finished)
{
    const export_task *work = (const export_task *)finished;
    transfer *t = finished->owner;

    t->moved += finished->status == MS_OK ? work->taken - work->problems.count : 0;
    transfer_note(t, work->taken, &work->problems);
}

static void start_games(transfer *t, task **slot)
{
    static const task_kind kind = {TASK_AWAITED, write_games, count_games, release};
    export_task *work = task_create(&kind, sizeof *work, t);

    if (work != NULL) {
        work->place = t->place;
        work->utc_offset_min = app_wall_time(t->base.base.app).utc_offset_min;
        while (work->taken < GAMES_PER_TASK && t->started < t->total) {
            load_game(t, work);
        }
    }
    start_task(t->base.base.app, work, slot);
}

/* A task that is stopped may have written some of its games, so those are not counted. */
static phrase conclude(transfer *t)
{
    text_language language = t->place.language;
    const int lost = t->done - t->moved;
    const phrase written = t->done < t->total
                               ? SAY(language, "Stopped.")
                               : SAY_COUNT(language, t->moved, "{0} game exported.",
                                           "{0} games exported.", text_int(t->moved).text);

    return text_sentences(language, written.text,
                          lost > 0 ? transfer_unsaved(language, lost).text : "");
}

static void export_to(app *a, const char *folder)
{
    transfer *t =
        stack_top(a)->kind->lists_games ? transfer_open(a, N_("Export"), folder, conclude) : NULL;

    if (t != NULL) {
        t->source = (const browser *)stack_top(a);
        t->source_row = -1;
        t->at_stake = unfinished_read_ranked(app_library(a));
        t->total = browser_selected_count(t->source);
        t->slots = 1;
        t->start_next = start_games;
    }
}

void export_games_ask(activity *self, int unused)
{
    (void)unused;
    ask_folder(self->app, export_to);
}
