#include "ui/moves.h"

#include "ui/coaching.h"
#include "ui/damage.h"
#include "ui/session.h"
#include "ui/wording.h"

bool moves_allowed(const game_ui *ui)
{
    return ui_is_playing(ui) && !ui->match->paused && ui->match->play.game.phase < MS_WON &&
           ui->jobs[JOB_DEAL] == NULL;
}

static job *create_deal(const game_ui *ui, int32_t effort)
{
    const saved_game *record = &ui->match->record;
    const ms_size size = record->replay.layout.size;
    job *j = job_create(JOB_DEAL, NULL);

    if (j == NULL || ms_replay_init(&j->replay, size) != MS_OK) {
        job_destroy(j);
        return NULL;
    }
    j->deal = (ms_deal){.start = ms_event_cell(size, ui->held_event),
                        .logic = record->logic,
                        .seed = record->seed,
                        .effort = effort};
    return j;
}

static void play_event(game_ui *ui, ms_event event)
{
    const ms_game *game = &ui->match->play.game;
    const bool was_ready = game->phase == MS_READY;
    const ms_move move = match_feed(ui->match, event, ui->now_ms);

    if (game->changed_count == 0) {
        return;
    }
    ui->message_id = 0;
    if (was_ready) {
        ui->saved_at_ms = ui->now_ms;
        ui->panel = ui->panel == PANEL_NO_BOARD ? PANEL_CLOSED : ui->panel;
    }
    damage_move(ui, game);
    coaching_position_changed(ui, move.kind != MS_MOVE_MARK);
    if (game->phase >= MS_WON) {
        session_end_match(ui);
    }
    ui_announce(ui, wording_move(ui, move).text);
    if (game->phase == MS_LOST) {
        coaching_judge_loss(ui, move);
    }
}

/* The standard levels nearly always come within the click. Anything else may take long. */
static void deal_board(game_ui *ui, ms_event event)
{
    ui->held_event = event;
    ui->panel = ui->panel == PANEL_NO_BOARD ? PANEL_CLOSED : ui->panel;
    job *quick =
        ms_level_of(ui_view(ui)->size) != MS_CUSTOM ? create_deal(ui, MS_EFFORT_INSTANT) : NULL;
    if (quick != NULL) {
        job_run(quick);
        if (quick->status == MS_OK) {
            moves_take_deal(ui, quick);
            return;
        }
    }
    job_destroy(quick);
    /* Input is ignored while dealing, so whatever else is held is let go. */
    ui->pointer = (pointer_state){.at = ui->pointer.at};
    ui->dealing_since_ms = ui->now_ms;
    ui_start_job(ui, create_deal(ui, MS_EFFORT_FULL));
    ui_announce(ui, OLD_SAY(ui->language, TXT_STATUS_DEALING, "0").text);
}

void moves_feed(game_ui *ui, ms_event event)
{
    if (!moves_allowed(ui)) {
        return;
    }
    if (match_needs_deal(ui->match, event)) {
        deal_board(ui, event);
    } else {
        play_event(ui, event);
    }
}

static void feed_on_cell(game_ui *ui, ms_event_kind kind, int cell)
{
    if (ui->study.cells != NULL) {
        ui_remark(ui, TXT_STATUS_POSITION_HELP);
    }
    moves_feed(ui, ms_event_on_cell(ui_view(ui)->size, kind, cell, 0));
}

void moves_activate(game_ui *ui, int cell)
{
    feed_on_cell(ui, ms_is_open(ui_view(ui)->cells[cell]) ? MS_EVENT_CHORD : MS_EVENT_OPEN, cell);
}

void moves_mark(game_ui *ui, int cell)
{
    feed_on_cell(ui, MS_EVENT_MARK, cell);
}

void moves_undo(game_ui *ui)
{
    match *m = ui->match;
    const bool was_over = m->play.game.phase >= MS_WON;

    if (!match_undo(m, ui->now_ms)) {
        return;
    }
    if (was_over) {
        /* An unassisted loss stays in the history, and what follows is a game of its own. */
        m->logged_id = ui->result.assisted ? ui->result.id : 0;
        m->record.id = ui->host.fresh_seed(ui->host.context);
    }
    ui->message_id = 0;
    session_unrank(ui, STANDING_ASSISTED);
    damage_add(ui, ui->layout.viewport);
    coaching_position_changed(ui, true);
    ui_announce(ui, wording_counters(ui).text);
}

static void release_forgotten_buttons(game_ui *ui)
{
    if (ui->pointer.grip != GRIP_BOARD) {
        match_release_buttons(ui->match, ui->now_ms);
    }
}

void moves_take_deal(game_ui *ui, job *deal)
{
    if (deal->status == MS_OK) {
        match_set_layout(ui->match, &deal->replay.layout);
        play_event(ui, ui->held_event);
    } else if (deal->status == MS_NO_SUCH_BOARD) {
        ui->match->record.seed = ui->host.fresh_seed(ui->host.context);
        ui->panel = PANEL_NO_BOARD;
        ui_announce(ui, OLD_GET(ui->language, TXT_NO_BOARD));
    } else {
        ui_notify_failure(ui, deal->status);
    }
    release_forgotten_buttons(ui);
    job_destroy(deal);
}

void moves_cancel_deal(game_ui *ui)
{
    if (ui->jobs[JOB_DEAL] != NULL) {
        ui_cancel_job(ui, JOB_DEAL);
        release_forgotten_buttons(ui);
    }
}

void moves_accept_ordinary_board(game_ui *ui)
{
    saved_game *record = &ui->match->record;
    const int cell = ms_event_cell(record->replay.layout.size, ui->held_event);
    ms_random random = ms_random_from_seed(record->seed);

    ui->panel = PANEL_CLOSED;
    record->rule = MS_RULE_OPENING;
    ms_layout_deal(&record->replay.layout, record->rule, cell, &random);
    match_set_layout(ui->match, &record->replay.layout);
    moves_activate(ui, cell);
}
