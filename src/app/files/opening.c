#include "app/files/opening.h"

#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/files/sharing.h"
#include "app/modes/race_start.h"
#include "app/play/games.h"
#include "app/watch/study.h"
#include "app/watch/watch.h"
#include "formats/bytes.h"
#include "text/errors.h"

#include <stdio.h>
#include <string.h>

static bool is_cleared(const ms_document *board)
{
    const ms_size size = board->replay.layout.size;
    int open = 0;

    for (int cell = 0; board->view.cells != NULL && cell < ms_cell_count(size); cell++) {
        open += ms_is_open(board->view.cells[cell]);
    }
    return open == ms_cell_count(size) - size.mines;
}

static activity *open_with_mines(app *a, ms_document *document)
{
    const bool is_replay = document->replay.event_count > 0;
    game_record record;

    if (document->pace.steps > 0) {
        const ghost rival = {.pace = document->pace};
        return (activity *)race_start(a, &document->replay.layout, document->start_cell, &rival);
    }
    if (!games_known_record(a, &document->replay.layout, document->start_cell, ORIGIN_SHARED,
                            &record)) {
        return NULL;
    }
    if (is_replay) {
        ms_replay_free(&record.replay);
        record.replay = document->replay;
        document->replay = (ms_replay){0};
        record.rule = document->rule;
        record.rule_unknown = document->rule == MS_RULE_SAFE;
    } else if (document->view.cells != NULL &&
               ms_replay_set_up(&record.replay, &document->view) != MS_OK) {
        record_free(&record);
        notify_failure(a, MS_NO_MEMORY);
        return NULL;
    }
    /* A board that is cleared already can only be looked at. */
    if (is_replay || is_cleared(document)) {
        return watch_open(a, &record);
    }
    game *g = games_push(a, &record);
    if (g != NULL) {
        games_note_mines_shown(a, &document->replay.layout);
    }
    return (activity *)g;
}

/* Takes over the document. What was opened before is left, so that Back leads to the game. */
static activity *open_document(app *a, ms_document *document)
{
    stack_return(a, 1);
    activity *opened = document->kind == MS_DOCUMENT_POSITION ? study_open(a, &document->view)
                                                              : open_with_mines(a, document);
    ms_document_free(document);
    return opened;
}

void opening_file(app *a, const char *path)
{
    const char *name = path + strlen(path);
    ms_document document;
    phrase problem;

    if (!a->host.load_document(path, a->language, &document, &problem)) {
        warn(a, problem.text);
        return;
    }
    activity *opened = open_document(a, &document);
    while (name > path && name[-1] != '\\' && name[-1] != '/') {
        name--;
    }
    if (opened != NULL && strlen(name) < sizeof opened->source) {
        snprintf(opened->source, sizeof opened->source, "%s", name);
    }
}

static void choose_file(app *a)
{
    static const file_type types[] = {{N_("Replays, boards and positions"),
                                       "*.avf;*.rmv;*.mvf;*.evf;*.rawvf;*.msr;*.mbf;*.abf;*.mine"},
                                      {N_("All files"), "*.*"},
                                      {NULL, NULL}};

    ask_file(a, types, NULL, opening_file);
}

const action_handler open_file = {.run = choose_file};

static void paste(app *a)
{
    ms_error error = {.status = MS_NO_CODE};
    ms_buffer text = {0};
    ms_document document;

    if (!sharing_paste(a, &text)) {
        ms_buffer_free(&text);
        return;
    }
    if (text.size > 0 && ms_document_read(buffer_bytes(&text), MS_FORMAT_UNKNOWN, a->host.decode,
                                          &document, &error) == MS_OK) {
        open_document(a, &document);
    } else {
        error.status = error.status == MS_UNKNOWN_FORMAT ? MS_NO_CODE : error.status;
        warn(a, explain_file_error(a->language, TR(a->language, "The clipboard"), &error).text);
    }
    ms_buffer_free(&text);
}

const action_handler paste_board = {.run = paste};

static bool loaded(app *a, ms_status status)
{
    if (status != MS_OK) {
        warn(a, explain_in_file(a->language, TR(a->language, "The replay"),
                                explain_status(a->language, status).text)
                    .text);
    }
    return status == MS_OK;
}

activity *opening_stored_game(app *a, uint64_t id)
{
    game_record record;
    return loaded(a, library_load_game(a->library, id, &record)) ? watch_open(a, &record) : NULL;
}

static const game_record *record_on_screen(const app *a)
{
    const shown_board shown = activity_board(app_top(a));
    return shown.match == NULL || match_play(shown.match)->game.phase >= MS_WON ? shown.record
                                                                                : NULL;
}

bool opening_has_latest(const app *a)
{
    return record_on_screen(a) != NULL || library_has_last_game(a->library);
}

bool opening_load_latest(app *a, game_record *record)
{
    const shown_board shown = activity_board(app_top(a));
    const game_record *own = record_on_screen(a);

    /* The kept copy of a game just played has its date and its player's name. */
    if (own != NULL && shown.match != NULL &&
        library_load_game(a->library, own->id, record) == MS_OK) {
        if (record->replay.event_count == own->replay.event_count) {
            return true;
        }
        record_free(record);
    }
    return loaded(a, own != NULL ? record_copy(record, own)
                                 : library_load_last_game(a->library, record));
}

static activity *watch_latest(app *a)
{
    game_record record;
    return opening_load_latest(a, &record) ? watch_open(a, &record) : NULL;
}

static void watch_last(app *a)
{
    game_record record;

    if (!watch_is(app_top(a))) {
        watch_latest(a);
    } else if (library_has_last_game(a->library) &&
               loaded(a, library_load_last_game(a->library, &record))) {
        watch_open(a, &record);
    }
}

const action_handler watch_last_game = {.run = watch_last, .enabled = opening_has_latest};

static void review(app *a, int direction)
{
    activity *shown = watch_is(app_top(a)) ? app_top(a) : watch_latest(a);

    if (shown != NULL) {
        watch_show_review(shown, direction);
    }
}

const action_handler review_game = {.choose = review, .enabled = opening_has_latest};
