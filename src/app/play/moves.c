#include "app/play/moves.h"

#include "app/coach/coach.h"
#include "app/coach/counters.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/play/ending.h"
#include "app/play/game.h"
#include "app/play/price.h"
#include "text/errors.h"
#include "view/speech.h"

typedef struct {
    task base;
    ms_deal deal;
    ms_pattern pattern;
    ms_layout layout;
} deal_task;

void moves_tell_of_lost_rank(game *g)
{
    app *a = g->base.app;

    /* A game that is covered says it again when it is back. */
    g->rank_news = stack_top(a) != &g->base;
    price_drop(g);
    remark(a, price_paid(g).text);
}

void moves_unrank(game *g, game_standing standing)
{
    app *a = g->base.app;

    if (!g->ended && library_unrank(app_library(a), g->match, standing, app_now_ms(a))) {
        moves_tell_of_lost_rank(g);
    }
}

void moves_save(game *g)
{
    app *a = g->base.app;

    g->unsaved = false;
    g->saved_at_ms = app_now_ms(a);
    if (!g->ended) {
        if (library_check_rank(app_library(a), g->match)) {
            moves_tell_of_lost_rank(g);
        }
        library_save(app_library(a), g->match, g->saved_at_ms);
    }
}

static void announce_move(const game *g, ms_move move)
{
    const app *a = g->base.app;
    const ms_game *board = game_board(g);
    const int width = board->view.size.width;
    const int state = board->view.cells[move.cell];

    if (move.kind == MS_MOVE_MARK && focus_is_on_cell(a, move.cell)) {
        announce(a,
                 SAY(app_language(a), "Mines left: {0}.", text_int(ms_game_mines_left(board)).text)
                     .text);
    } else if (move.kind == MS_MOVE_MARK) {
        announce(a, SAY(app_language(a), "Row {0}, column {1}: {2}. Mines left: {3}.",
                        text_int(move.cell / width + 1).text, text_int(move.cell % width + 1).text,
                        speech_state(app_language(a), state).text,
                        text_int(ms_game_mines_left(board)).text)
                        .text);
    } else if (board->phase != MS_LOST) {
        announce(a, SAY_COUNT(app_language(a), board->changed_count, "{0} cell opened.",
                              "{0} cells opened.", text_int(board->changed_count).text)
                        .text);
    }
}

static ms_move play_event(game *g, ms_event event)
{
    app *a = g->base.app;
    const ms_game *board = game_board(g);
    const ms_move move = match_feed(g->match, event, app_now_ms(a));

    if (move.kind != MS_MOVE_NONE) {
        price_drop(g);
    }
    if (board->changed_count == 0) {
        return move;
    }
    clear_remark(a);
    g->no_board = false;
    g->saved_at_ms =
        g->unsaved || match_time_ms(g->match, app_now_ms(a)) > 0 ? g->saved_at_ms : app_now_ms(a);
    g->unsaved = true;
    announce_move(g, move);
    coach_follow(&g->coach, board->phase == MS_PLAYING ? &board->view : NULL,
                 move.kind != MS_MOVE_MARK);
    if (board->phase >= MS_WON) {
        ending_by_move(g, move);
    }
    return move;
}

/* A number with only as many covered cells as it needs mines gets their flags. */
static bool flag_around(game *g, int cell)
{
    const ms_view *view = &game_board(g)->view;
    int around[8];
    const int count = ms_neighbours(view->size, cell, around);
    int covered = 0;
    bool flagged = false;

    for (int i = 0; i < count; i++) {
        covered += !ms_is_open(view->cells[around[i]]);
    }
    for (int i = 0; i < count && covered == view->cells[cell]; i++) {
        /* A question mark takes two turns. */
        for (int turn = 0;
             turn < 2 && !ms_is_open(view->cells[around[i]]) && view->cells[around[i]] != MS_FLAG;
             turn++) {
            match_note_auto_flags(g->match);
            play_event(g, ms_event_on_cell(view->size, MS_EVENT_MARK, around[i], 0));
            flagged = true;
        }
    }
    return flagged;
}

/* One who cannot see the board must be told that a move changed nothing, and why. */
static void explain_idle_move(const game *g, ms_move move)
{
    const app *a = g->base.app;
    const int state = game_board(g)->view.cells[move.cell];
    const char *why =
        N_("This number needs exactly its flags before it can open the cells around it.");
    int around[8];
    int flags = 0;

    for (int i = ms_neighbours(game_board(g)->view.size, move.cell, around) - 1; i >= 0; i--) {
        flags += game_board(g)->view.cells[around[i]] == MS_FLAG;
    }
    if (move.kind == MS_MOVE_MARK || state == MS_FLAG) {
        why = state == MS_FLAG ? N_("A flag protects this cell.") : N_("This cell is open.");
    } else if (flags == state) {
        why = N_("Nothing is left to open around this cell.");
    }
    announce(a, TR(app_language(a), why));
}

static ms_status run_deal(task *t, ms_solver *solver)
{
    deal_task *d = (deal_task *)t;
    return ms_generate_needing(solver, &d->deal, d->pattern, &d->layout);
}

static void finish_deal(task *t)
{
    game *g = t->owner;
    app *a = g->base.app;

    if (t->status == MS_OK) {
        match_set_layout(g->match, &((deal_task *)t)->layout);
        play_event(g, g->held_event);
    } else if (t->status == MS_NO_SUCH_BOARD) {
        match_set_rule(g->match, MS_RULE_NO_GUESS, app_fresh_seed(a));
        g->no_board = true;
        announce(a, explain_status(app_language(a), t->status).text);
    } else {
        notify_failure(a, t->status);
    }
    /* Input was ignored while dealing, so whatever was held is let go. */
    if (((deal_task *)t)->deal.effort == MS_EFFORT_FULL) {
        match_release_buttons(g->match, app_now_ms(a));
    }
}

static void release_deal(task *t)
{
    ms_layout_free(&((deal_task *)t)->layout);
}

static task *create_deal(game *g, int32_t effort)
{
    static const task_kind kind = {TASK_AWAITED, run_deal, finish_deal, release_deal};
    const game_record *record = match_record(g->match);
    const ms_size size = record->replay.layout.size;
    deal_task *d = task_create(&kind, sizeof *d, g);

    if (d == NULL || ms_layout_init(&d->layout, size) != MS_OK) {
        task_destroy((task *)d);
        return NULL;
    }
    d->deal = (ms_deal){.start = ms_event_cell(size, g->held_event),
                        .logic = record->logic,
                        .seed = record->seed,
                        .effort = effort};
    d->pattern = (ms_pattern)record->pattern;
    return &d->base;
}

/* The standard levels nearly always come within the click. Anything else may take long. */
static void deal_board(game *g, ms_event event)
{
    app *a = g->base.app;

    g->held_event = event;
    g->no_board = false;
    task *quick = ms_level_of(game_board(g)->view.size) != MS_CUSTOM
                      ? create_deal(g, MS_EFFORT_INSTANT)
                      : NULL;
    if (quick != NULL) {
        task_run(quick);
        if (quick->status == MS_OK) {
            task_finish(quick);
            return;
        }
    }
    task_destroy(quick);
    g->dealing_since_ms = app_now_ms(a);
    start_task(a, create_deal(g, MS_EFFORT_FULL), &g->deal);
    announce(a, TR(app_language(a), "Dealing a board that needs no guess…"));
}

/* Everyone starts these games alike, and a first click out of habit must not cost the day. */
static bool misses_fixed_start(const game *g, ms_event event)
{
    const game_record *record = match_record(g->match);
    ms_gesture gesture = match_play(g->match)->gesture;

    if (game_board(g)->phase != MS_READY || !game_mode_of(g)->fixed_start) {
        return false;
    }
    const ms_move move = ms_gesture_feed(&gesture, &game_board(g)->view, event);
    return move.kind == MS_MOVE_OPEN && move.cell != MS_NO_CELL && move.cell != record->start_cell;
}

void moves_feed(game *g, ms_event event)
{
    app *a = g->base.app;

    if (!game_takes_moves(g)) {
        return;
    }
    if (misses_fixed_start(g, event)) {
        match_release_buttons(g->match, app_now_ms(a));
        remark(a, TR(app_language(a), "Start at the marked cell."));
        reveal_cells(a, match_record(g->match)->start_cell, match_record(g->match)->start_cell);
        return;
    }
    if (match_needs_deal(g->match, event)) {
        deal_board(g, event);
        return;
    }
    const ms_move move = play_event(g, event);
    if (game_board(g)->changed_count > 0 || move.kind == MS_MOVE_NONE || move.cell == MS_NO_CELL) {
        return;
    }
    const bool flags = app_setting(g->base.app, SETTING_AUTO_FLAGS) && !game_counts_clicks(g) &&
                       move.kind != MS_MOVE_MARK &&
                       ms_is_open(game_board(g)->view.cells[move.cell]) &&
                       flag_around(g, move.cell);
    if (!flags && event.kind >= MS_EVENT_OPEN) {
        explain_idle_move(g, move);
    }
}

void moves_undo(game *g)
{
    app *a = g->base.app;
    const bool was_ranked = !g->ended && match_record(g->match)->standing == STANDING_RANKED;

    if (match_has_started(g->match)) {
        moves_unrank(g, STANDING_ASSISTED);
    }
    if (!match_undo(g->match, app_now_ms(a))) {
        return;
    }
    if (g->ended && g->result.ranked) {
        remark(a, TR(app_language(a), "The loss stays in your records; the rest does not count."));
    } else if (!was_ranked) {
        clear_remark(a);
    }
    g->ended = false;
    counters_free(&g->counters);
    moves_save(g);
    coach_start_over(&g->coach, game_board(g)->phase == MS_PLAYING ? &game_board(g)->view : NULL);
    announce(a, TR(app_language(a), "Move taken back."));
}

void moves_cancel_deal(game *g)
{
    if (g->deal != NULL) {
        task_cancel(&g->deal);
        match_release_buttons(g->match, app_now_ms(g->base.app));
    }
}

void moves_accept_ordinary_board(game *g)
{
    const ms_size size = game_board(g)->view.size;

    g->no_board = false;
    match_set_rule(g->match, MS_RULE_OPENING, app_fresh_seed(g->base.app));
    moves_feed(g, ms_event_on_cell(size, MS_EVENT_OPEN, ms_event_cell(size, g->held_event), 0));
}
