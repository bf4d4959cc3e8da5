#include "ui/session.h"

#include "ui/coaching.h"
#include "ui/input.h"
#include "ui/moves.h"
#include "ui/watching.h"
#include "ui/wording.h"

#include <string.h>

static void leave_screen(game_ui *ui)
{
    if (ui->match != NULL) {
        pointer_cancel(ui);
        moves_cancel_deal(ui);
    }
    ui_cancel_job(ui, JOB_REVIEW);
    viewer_close(ui->viewer);
    ui->viewer = NULL;
    ms_view_free(&ui->study);
    ui->message_id = 0;
    ui->naming = false;
    ui->jump_to_finding = false;
    ui->panel = ui->panel == PANEL_NOTICE ? PANEL_NOTICE : PANEL_CLOSED;
}

static void enter_screen(game_ui *ui)
{
    const ms_size size = ui_view(ui)->size;

    if (size.width != ui->request.size.width || size.height != ui->request.size.height) {
        ui->wants_resize = true;
        ui->request.scroll = (point){0, 0};
        ui->cursor = 0;
    }
    ui->wants_resize = ui->wants_resize || ui->request.has_transport != (ui->viewer != NULL);
    ui->screens_entered++;
    /* Odds that were switched on for something else must not cost a waiting game its rank. */
    if (ui_is_playing(ui) && ui->match->record.standing == STANDING_RANKED &&
        match_is_unfinished(ui->match)) {
        ui->coach.overlay = false;
    }
    ui_relayout(ui);
    coaching_position_changed(ui, true);
}

static void shelve(game_ui *ui, bool first)
{
    match **place = &ui->shelf;

    match_set_paused(ui->match, true, ui->now_ms);
    session_save(ui);
    while (!first && *place != NULL) {
        place = &(*place)->next;
    }
    ui->match->next = *place;
    *place = ui->match;
}

typedef enum { OLD_GIVEN_UP, OLD_SHELVED_FIRST, OLD_SHELVED_LAST } old_match_fate;

static bool switch_to(game_ui *ui, match *next, old_match_fate fate)
{
    if (next == NULL) {
        ui_notify_failure(ui, MS_NO_MEMORY);
        return false;
    }
    /* A game that the player cannot see is not theirs to give up. */
    fate = fate == OLD_GIVEN_UP && !ui_is_playing(ui) ? OLD_SHELVED_FIRST : fate;
    leave_screen(ui);
    if (ui->match != NULL && match_is_unfinished(ui->match) && fate != OLD_GIVEN_UP) {
        shelve(ui, fate == OLD_SHELVED_FIRST);
        ui_remark(ui, TXT_STATUS_SHELVED);
    } else if (ui->match != NULL) {
        if (ui->match->play.game.phase < MS_WON) {
            session_end_match(ui);
        }
        match_close(ui->match);
    }
    ui->match = next;
    ui->rank = 0;
    match_set_marks(next, ui->settings.values[SETTING_MARKS], ui->now_ms);
    enter_screen(ui);
    return true;
}

static saved_game fresh_record(const game_ui *ui)
{
    return (saved_game){.id = ui->host.fresh_seed(ui->host.context),
                        .seed = ui->host.fresh_seed(ui->host.context),
                        .rule = (ms_rule)ui->settings.values[SETTING_RULE],
                        .logic = (ms_logic)ui->settings.values[SETTING_LOGIC],
                        .start_cell = MS_NO_CELL};
}

void session_new_game(game_ui *ui)
{
    saved_game record = fresh_record(ui);
    const bool ready =
        ms_replay_init(&record.replay, settings_unpack_size(ui->settings.values[SETTING_BOARD])) ==
        MS_OK;

    if (switch_to(ui, ready ? match_open(&record) : NULL, OLD_GIVEN_UP)) {
        ui_announce(ui, OLD_GET(ui->language, TXT_SPEECH_NEW_GAME));
    }
}

/* An unranked match on a replay's mines, after its first `event_count` events. */
static match *known_match(const game_ui *ui, const ms_replay *replay, int event_count,
                          int start_cell)
{
    saved_game record = fresh_record(ui);
    ms_replay start = *replay;

    start.event_count = event_count;
    record.rule = MS_RULE_SAFE;
    record.standing = STANDING_KNOWN_BOARD;
    record.dealt = true;
    record.start_cell = start_cell;
    record.elapsed_ms = event_count > 0 ? replay->events[event_count - 1].time_ms : 0;
    match *m = ms_replay_copy(&record.replay, &start) == MS_OK ? match_open(&record) : NULL;
    if (m != NULL) {
        match_set_paused(m, false, ui->now_ms);
    }
    return m;
}

void session_same_board(game_ui *ui)
{
    const ms_document board = session_borrow_board(ui, false);
    match *m = known_match(ui, &board.replay, 0, board.start_cell);

    if (m != NULL && ui_is_playing(ui)) {
        m->record.rule = ui->match->record.rule;
    }
    switch_to(ui, m, OLD_GIVEN_UP);
}

/* Restates a position as moves, so that it can be saved and undone like any game. */
static ms_status record_position(const ms_view *view, ms_replay *replay)
{
    ms_play play;
    ms_status status = ms_replay_begin(replay, &play);
    if (status != MS_OK) {
        return status;
    }
    const int cells = ms_cell_count(view->size);

    for (int i = 0; i < 2 * cells && status == MS_OK; i++) {
        const int cell = i % cells;
        const bool due = i < cells ? view->cells[cell] == MS_FLAG : ms_is_open(view->cells[cell]);
        if (due && play.game.view.cells[cell] == MS_COVERED) {
            const ms_event event =
                ms_event_on_cell(view->size, i < cells ? MS_EVENT_MARK : MS_EVENT_OPEN, cell, 0);
            ms_play_feed(&play, event);
            status = ms_replay_append(replay, event);
        }
    }
    ms_game_free(&play.game);
    return status;
}

static void cover_match(game_ui *ui)
{
    session_set_paused(ui, true);
    leave_screen(ui);
}

static void open_replay(game_ui *ui, ms_replay *replay)
{
    viewer *v = viewer_open(replay);

    if (v == NULL) {
        ui_notify_failure(ui, MS_NO_MEMORY);
        return;
    }
    cover_match(ui);
    ui->viewer = v;
    enter_screen(ui);
    watching_begin(ui);
}

/* A board that is cleared already can only be looked at. */
static void open_board(game_ui *ui, ms_document *board)
{
    ms_replay *replay = &board->replay;
    ms_summary summary;

    if ((board->view.cells != NULL && record_position(&board->view, replay) != MS_OK) ||
        ms_replay_summarise(replay, &summary) != MS_OK) {
        ui_notify_failure(ui, MS_NO_MEMORY);
    } else if (summary.phase == MS_WON) {
        open_replay(ui, replay);
    } else {
        switch_to(ui, known_match(ui, replay, replay->event_count, board->start_cell),
                  OLD_SHELVED_FIRST);
    }
}

void session_open(game_ui *ui, ms_document *document)
{
    if (document->kind == MS_DOCUMENT_POSITION) {
        cover_match(ui);
        ui->study = document->view;
        document->view = (ms_view){0};
        enter_screen(ui);
    } else if (document->replay.event_count > 0) {
        open_replay(ui, &document->replay);
    } else {
        open_board(ui, document);
    }
    ms_document_free(document);
}

void session_play_on(game_ui *ui)
{
    const viewer *v = ui->viewer;
    const int event_count = v->position - (v->play.game.phase >= MS_WON);

    switch_to(ui, known_match(ui, &v->replay, event_count, v->summary.first_cell),
              OLD_SHELVED_FIRST);
}

void session_close_view(game_ui *ui)
{
    leave_screen(ui);
    enter_screen(ui);
}

bool session_can_return(const game_ui *ui)
{
    return (!ui_is_playing(ui) && match_is_unfinished(ui->match)) || ui->shelf != NULL ||
           ui->host.claim_game(ui->host.context, NULL);
}

bool session_return(game_ui *ui)
{
    match *next = ui->shelf;
    saved_game record;

    if (!ui_is_playing(ui) && match_is_unfinished(ui->match)) {
        session_close_view(ui);
        return true;
    }
    if (next != NULL) {
        ui->shelf = next->next;
    }
    while (next == NULL && ui->host.claim_game(ui->host.context, &record)) {
        next = match_open(&record);
        if (next != NULL && !match_is_unfinished(next)) {
            ui->host.end_game(ui->host.context, &next->record, NULL);
            match_close(next);
            next = NULL;
        }
    }
    return next != NULL && switch_to(ui, next, OLD_SHELVED_LAST);
}

void session_set_paused(game_ui *ui, bool paused)
{
    if (ui->viewer != NULL && paused) {
        viewer_set_playing(ui->viewer, false, ui->now_ms);
    }
    if (!ui_is_playing(ui) || ui->match->paused == paused) {
        return;
    }
    pointer_cancel(ui);
    /* Otherwise the clock would start with nobody watching. */
    moves_cancel_deal(ui);
    if (ui->match->play.game.phase == MS_PLAYING) {
        match_set_paused(ui->match, paused, ui->now_ms);
        ui->message_id = 0;
        coaching_position_changed(ui, false);
        session_save(ui);
        ui_announce(ui,
                    paused ? OLD_GET(ui->language, TXT_STATUS_PAUSED) : wording_counters(ui).text);
    }
}

void session_unrank(game_ui *ui, game_standing standing)
{
    match *m = ui->match;

    if (ui_is_playing(ui) && m->play.game.phase < MS_WON && m->record.standing < standing) {
        m->record.standing = standing;
        /* At once, or killing the game would restore its rank. */
        session_save(ui);
    }
}

void session_save(game_ui *ui)
{
    match *m = ui->match;

    if (m->play.game.phase < MS_WON && m->touched) {
        ui->host.save_game(ui->host.context, match_snapshot(m, ui->now_ms));
    }
    m->unsaved = false;
    ui->saved_at_ms = ui->now_ms;
}

void session_end_match(game_ui *ui)
{
    static const game_outcome outcomes[] = {
        [MS_PLAYING] = OUTCOME_ABANDONED, [MS_WON] = OUTCOME_WON, [MS_LOST] = OUTCOME_LOST};
    match *m = ui->match;
    const ms_game *game = &m->play.game;
    ms_measures measures = {0};

    memcpy(m->record.replay.player, ui->settings.name, MS_NAME_BYTES);
    const saved_game *record = match_snapshot(m, ui->now_ms);
    if (game->phase == MS_READY) {
        ui->host.end_game(ui->host.context, record, NULL);
        return;
    }
    /* Without memory for the 3BV, the game is still worth logging. */
    (void)ms_measure(&game->layout, &game->view, &measures);
    ui->result = (history_entry){.id = m->logged_id != 0 ? m->logged_id : record->id,
                                 .amends = m->logged_id != 0,
                                 .size = game->view.size,
                                 .rule = record->rule,
                                 .outcome = outcomes[game->phase],
                                 .assisted = record->standing != STANDING_RANKED,
                                 .time_ms = record->elapsed_ms,
                                 .bbbv = measures.bbbv,
                                 .solved_bbbv = measures.solved_bbbv,
                                 .clicks = ms_clicks_total(m->play.gesture.clicks)};
    memcpy(ui->result.name, ui->settings.name, MS_NAME_BYTES);
    ui->rank = ui->host.end_game(ui->host.context, record, &ui->result);
    ui->naming = ui->rank > 0;
}

bool session_has_layout(const game_ui *ui)
{
    return ui_play(ui) != NULL && ui_play(ui)->game.dealt;
}

ms_document session_borrow_board(game_ui *ui, bool with_mines)
{
    ms_document board = {
        .kind = with_mines ? MS_DOCUMENT_BOARD : MS_DOCUMENT_POSITION,
        .replay = {.layout = {ui_view(ui)->size, NULL}, .stated_time_ms = MS_NO_TIME},
        .view = *ui_view(ui),
        .start_cell = MS_NO_CELL};

    if (session_has_layout(ui)) {
        const ms_game *game = &ui_play(ui)->game;
        const int unplayed =
            ui->viewer != NULL ? ui->viewer->summary.first_cell : ui->match->record.start_cell;
        board.replay.layout = game->layout;
        board.start_cell = game->first_cell != MS_NO_CELL ? game->first_cell : unplayed;
        if (board.start_cell != MS_NO_CELL && game->layout.mines[board.start_cell]) {
            board.start_cell = MS_NO_CELL;
        }
    }
    if (with_mines) {
        session_unrank(ui, STANDING_KNOWN_BOARD);
    }
    return board;
}
