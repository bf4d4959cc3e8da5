#include "app/records/export_games.h"

#include "app/core/row_selection.h"
#include "app/core/services.h"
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

static void write_game(export_task *job, const game_record *record)
{
    const ms_document document = game_file_document(record);
    text_language language = job->place.language;
    char name[MS_FILE_NAME_BYTES] = "";
    ms_buffer bytes = {0};
    ms_status status = ms_document_file_name(&document, MS_FORMAT_RAWVF, job->utc_offset_min, name);

    status = status == MS_OK ? ms_document_write(&document, MS_FORMAT_RAWVF, &bytes) : status;
    phrase cause = explain_status(language, status);
    if (status != MS_OK ||
        write_beside_namesakes(&job->place, name, buffer_bytes(&bytes), &cause) != FILE_WRITTEN) {
        text_list_add(&job->problems, explain_in_file(language, name, cause.text).text);
    }
    ms_buffer_free(&bytes);
}

static ms_status write_games(task *t, ms_solver *solver)
{
    export_task *job = (export_task *)t;

    (void)solver;
    for (int i = 0; i < job->record_count && !t->cancelled; i++) {
        write_game(job, &job->records[i]);
    }
    return MS_OK;
}

static void release(task *t)
{
    export_task *job = (export_task *)t;

    for (int i = 0; i < job->record_count; i++) {
        record_free(&job->records[i]);
    }
    text_list_free(&job->problems);
}

static void load_game(transfer *t, export_task *job)
{
    const browser *b = t->source;
    phrase cause;

    t->started++;
    t->source_row = rows_next(&b->base.rows, b->shown.count, t->source_row);
    const listed_game *game = b->shown.games[t->source_row];
    job->taken++;
    if (browser_load(t->app, game, &job->records[job->record_count], &cause)) {
        /* Before writing, since a task that is stopped never says what it wrote. */
        unfinished_note_shown(app_library(t->app), &t->at_stake,
                              &job->records[job->record_count++].replay.layout);
        return;
    }
    const phrase name =
        text_fields(t->place.language, words_cell(t->app, b->index, game, COLUMN_LEVEL).text,
                    words_cell(t->app, b->index, game, COLUMN_DATE).text);
    text_list_add(&job->problems, explain_in_file(t->place.language, name.text, cause.text).text);
}

static void count_games(task *finished)
{
    const export_task *job = (const export_task *)finished;
    transfer *t = finished->owner;

    t->moved += finished->status == MS_OK ? job->taken - job->problems.count : 0;
    transfer_note(t, job->taken, &job->problems);
}

static void start_games(transfer *t, task **slot)
{
    static const task_kind kind = {TASK_AWAITED, write_games, count_games, release};
    export_task *job = task_create(&kind, sizeof *job, t);

    if (job != NULL) {
        job->place = t->place;
        job->utc_offset_min = app_wall_time(t->app).utc_offset_min;
        while (job->taken < GAMES_PER_TASK && t->started < t->total) {
            load_game(t, job);
        }
    }
    start_task(t->app, job, slot);
}

void export_games_start(transfer *t, const browser *source)
{
    t->source = source;
    t->at_stake = unfinished_read_ranked(app_library(t->app));
    t->total = browser_selected_count(source);
    t->source_row = -1;
    t->slots = 1;
    t->start_next = start_games;
}

/* A task that is stopped may have written some of its games, so those are not counted. */
phrase export_games_summary(const transfer *t)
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
