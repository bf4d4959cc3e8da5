/* Gives boards, positions and replays out, as files and codes. */
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/play/games.h"
#include "app/play/play.h"
#include "app/play/price.h"
#include "app/ui/sharing.h"
#include "app/ui/sheets.h"
#include "app/review/latest.h"
#include "formats/game_file.h"
#include "text/errors.h"

#include <string.h>

static const file_type replay_file_types[] = {
    {N_("RAWVF replay"), "*.rawvf"}, {N_("EVF replay"), "*.evf"}, {NULL, NULL}};

static phrase replay_name(const app *a, const game_record *record)
{
    const ms_document document = game_file_document(record);
    char name[MS_FILE_NAME_BYTES] = "";

    if (ms_document_file_name(&document, MS_FORMAT_RAWVF, app_wall_time(a).utc_offset_min, name) !=
        MS_OK) {
        return text_copy("replay");
    }
    *strrchr(name, '.') = '\0';
    return text_copy(name);
}

static bool write_replay(const app *a, const game_record *record, const char *path, phrase *problem)
{
    const ms_document document = game_file_document(record);
    const bool saved = app_host(a)->save_document(path, app_language(a), &document, problem);

    if (saved) {
        library_note_mines_shown(app_library(a), &record->replay.layout);
    }
    return saved;
}

static void write_latest(app *a, const char *path)
{
    game_record record;
    phrase problem;

    if (latest_load(a, &record)) {
        if (!write_replay(a, &record, path, &problem)) {
            warn(a, problem.text);
        }
        record_free(&record);
    }
}

static void choose_replay_path(app *a)
{
    game_record record;

    if (latest_load(a, &record)) {
        ask_file(a, replay_file_types, replay_name(a, &record).text, write_latest);
        record_free(&record);
    }
}

const action_handler save_replay = {
    .run = choose_replay_path, .enabled = latest_exists, .is_of_a_game = true};

/* A game loses its rank only for what was really written. */
static void write_board(app *a, const char *path)
{
    const shown_board shown = activity_board(stack_top(a));
    const bool with_mines = ms_format_of_name(path) == MS_FORMAT_MBF && shown.mines != NULL;
    phrase problem;

    if (shown.view == NULL) {
        return;
    }
    const ms_document board = {
        .kind = with_mines ? MS_DOCUMENT_BOARD : MS_DOCUMENT_POSITION,
        .replay = {.layout = {shown.view->size, with_mines ? shown.mines->mines : NULL},
                   .stated_time_ms = MS_NO_TIME},
        .view = *shown.view,
        .start_cell = shown.start_cell};
    if (!app_host(a)->save_document(path, app_language(a), &board, &problem)) {
        warn(a, problem.text);
    } else if (with_mines) {
        games_note_mines_shown(a, shown.mines);
    } else {
        games_note_position_shared(a);
    }
}

static void choose_board_path(app *a)
{
    static const file_type position[] = {{N_("Position (what you see)"), "*.mine"}, {NULL, NULL}};
    static const file_type either[] = {{N_("Position (what you see)"), "*.mine"},
                                       {N_("MBF board (the mines)"), "*.mbf"},
                                       {NULL, NULL}};

    if (price_accepted(play_of(stack_top(a)), ACTION_SAVE_BOARD)) {
        ask_file(a, activity_board(stack_top(a)).mines != NULL ? either : position, "board",
                 write_board);
    }
}

static bool shows_board(const app *a)
{
    const shown_board shown = activity_board(stack_top(a));
    return shown.view != NULL && (shown.match == NULL || !match_is_paused(shown.match));
}

const action_handler save_board = {.run = choose_board_path, .enabled = shows_board};

static void copy_board_code(app *a)
{
    const shown_board shown = activity_board(stack_top(a));
    ms_buffer code = {0};

    if (!price_accepted(play_of(stack_top(a)), ACTION_COPY_CODE)) {
        return;
    }
    (void)ms_board_code_write(shown.mines, shown.start_cell, &code);
    if (sharing_copy_code(a, &code, TR(app_language(a), "The board code is on the clipboard."))) {
        games_note_mines_shown(a, shown.mines);
    }
}

const action_handler copy_code = {.run = copy_board_code, .enabled = games_shows_mines};

static void copy_board_link(app *a)
{
    const ms_layout *mines = activity_board(stack_top(a)).mines;
    ms_buffer link = {0};

    write_text(&link, MS_PTTACG_LINK);
    const ms_status status = ms_pttacg_write(mines, &link);
    /* Nobody is asked to pay for a link that cannot be had. */
    if (status != MS_OK) {
        warn(a, explain_status(app_language(a), status).text);
    } else if (price_accepted(play_of(stack_top(a)), ACTION_COPY_LINK) &&
               sharing_copy_code(a, &link, TR(app_language(a), "The link is on the clipboard."))) {
        games_note_mines_shown(a, mines);
    }
    ms_buffer_free(&link);
}

const action_handler copy_link = {.run = copy_board_link, .enabled = games_shows_mines};
