#include "app/files/opening.h"

#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/files/set_sheet.h"
#include "app/modes/race_start.h"
#include "app/play/games.h"
#include "app/ui/sharing.h"
#include "app/ui/sheets.h"
#include "app/review/study.h"
#include "app/review/review.h"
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
        return review_open(a, &record, REVIEW_PLAYING);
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

static void open_named(app *a, const char *name, ms_document *document)
{
    activity *opened = open_document(a, document);

    if (opened != NULL && strlen(name) < sizeof opened->source) {
        snprintf(opened->source, sizeof opened->source, "%s", name);
    }
}

void opening_file(app *a, const char *path)
{
    const char *name = path + strlen(path);
    ms_document document;
    phrase problem;

    while (name > path && name[-1] != '\\' && name[-1] != '/') {
        name--;
    }
    if (ms_format_of_name(name) == MS_FORMAT_EVFS && set_sheet_open(a, path, name, open_named)) {
        return;
    }
    if (app_host(a)->load_document(path, app_language(a), &document, &problem)) {
        open_named(a, name, &document);
    } else {
        warn(a, problem.text);
    }
}

static void choose_file(app *a)
{
    static const file_type types[] = {
        {N_("Replays, boards and positions"),
         "*.avf;*.rmv;*.mvf;*.evf;*.evfs;*.rawvf;*.msr;*.mbf;*.abf;*.mine"},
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
    if (text.size > 0 &&
        ms_document_read(buffer_bytes(&text), MS_FORMAT_UNKNOWN, app_host(a)->read_options.decode,
                         &document, &error) == MS_OK) {
        open_document(a, &document);
    } else {
        error.status = error.status == MS_UNKNOWN_FORMAT ? MS_NO_CODE : error.status;
        warn(
            a,
            explain_file_error(app_language(a), TR(app_language(a), "The clipboard"), &error).text);
    }
    ms_buffer_free(&text);
}

const action_handler paste_board = {.run = paste};
