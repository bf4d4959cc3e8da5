#include "app/play/play.h"

#include "app/care/guidance.h"
#include "app/coach/coach.h"
#include "app/coach/counters.h"
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/play/ending.h"
#include "app/play/game.h"
#include "app/play/game_scene.h"
#include "app/play/moves.h"
#include "app/play/price.h"

#include <stdlib.h>

enum { SAVE_EVERY_MS = 2000, COUNTERS_TICK_MS = 100 };

/* The position that help would be about, or NULL. */
static const ms_view *helpable_view(const game *g)
{
    const ms_game *board = game_board(g);
    const bool known = board->dealt && match_record(g->match)->start_cell == MS_NO_CELL &&
                       !game_mode_of(g)->fresh_deal;

    return game_takes_moves(g) && (board->phase == MS_PLAYING || known) ? &board->view : NULL;
}

static void set_paused(game *g, bool paused)
{
    app *a = g->base.app;

    /* Otherwise the clock would start with nobody watching. */
    moves_cancel_deal(g);
    price_drop(g);
    if (paused != match_is_paused(g->match)) {
        match_release_buttons(g->match, app_now_ms(a));
        match_set_paused(g->match, paused, app_now_ms(a));
        clear_remark(a);
    }
    moves_save(g);
}

static bool is_help(action_id id)
{
    return id == ACTION_HINT || id == ACTION_EFFICIENT_HINT || id == ACTION_ODDS;
}

static bool can(const activity *self, action_id id)
{
    const game *g = (const game *)self;
    const ms_phase phase = game_board(g)->phase;

    switch (id) {
    case ACTION_PAUSE:
        return match_clock_runs(g->match) || match_is_paused(g->match);
    case ACTION_UNDO:
        return (game_takes_moves(g) || phase == MS_LOST) && match_last_cell(g->match) != MS_NO_CELL;
    default:
        return !match_is_paused(g->match) &&
               (coach_can(&g->coach, helpable_view(g), id) ||
                (phase == MS_READY && game_takes_moves(g) && is_help(id)));
    }
}

static bool ticked(const activity *self, action_id id)
{
    const game *g = (const game *)self;
    return id == ACTION_PAUSE ? match_is_paused(g->match)
                              : id == ACTION_ODDS && g->coach.shows_odds;
}

static void act(activity *self, action_id id)
{
    game *g = (game *)self;
    app *a = self->app;

    if ((is_help(id) || id == ACTION_UNDO) && !price_accepted(g, id)) {
        return;
    }
    if (id == ACTION_PAUSE) {
        set_paused(g, !match_is_paused(g->match));
        announce(a, TR(app_language(a),
                       match_is_paused(g->match) ? N_("Paused") : N_("The game goes on.")));
    } else if (id == ACTION_UNDO) {
        moves_undo(g);
    } else if (coach_can(&g->coach, helpable_view(g), id)) {
        coach_act(&g->coach, helpable_view(g), match_last_cell(g->match), id);
    } else {
        /* This tells nothing, so it costs nothing. */
        remark(a, TR(app_language(a), match_record(g->match)->start_cell != MS_NO_CELL
                                          ? N_("Start at the marked cell.")
                                          : N_("The first click is always safe. Start anywhere.")));
    }
}

static void update(activity *self)
{
    game *g = (game *)self;
    const game_record *record = match_record(g->match);

    if (game_board(g)->phase < MS_WON) {
        match_set_marks(g->match, app_setting(self->app, SETTING_MARKS), app_now_ms(self->app));
    }
    ending_catch_up(g);
    if (game_board(g)->phase != MS_PLAYING && app_setting(self->app, SETTING_SUGGESTIONS)) {
        guidance_update(self->app, false);
    }
    if (!focus_is_on(self->app, ending_confirm_name)) {
        ending_take_name(g, false);
    }
    counters_follow(&g->counters, self->app, record, record->replay.event_count);
    if (g->companion->update != NULL) {
        g->companion->update(g);
    }
}

static void describe(const activity *self, scene *out)
{
    game_describe((const game *)self, out);
}

static void feed(activity *self, ms_event event)
{
    moves_feed((game *)self, event);
}

static int save_due_ms(const game *g)
{
    const int64_t waited_ms = app_now_ms(g->base.app) - g->saved_at_ms;

    if (g->ended || !(g->unsaved || match_clock_runs(g->match))) {
        return NEVER;
    }
    return waited_ms < SAVE_EVERY_MS ? SAVE_EVERY_MS - (int)waited_ms : 0;
}

static int due_ms(const activity *self)
{
    const game *g = (const game *)self;
    const int period_ms = app_setting(self->app, SETTING_COUNTERS) ? COUNTERS_TICK_MS : 1000;

    if (match_clock_runs(g->match)) {
        /* Saves ride on the clock's ticks. */
        return sooner(period_ms - match_time_ms(g->match, app_now_ms(self->app)) % period_ms,
                      g->companion->due_ms != NULL ? g->companion->due_ms(g) : NEVER);
    }
    return g->deal != NULL ? DEALING_TICK_MS : save_due_ms(g);
}

static void tick(activity *self)
{
    if (save_due_ms((game *)self) == 0) {
        moves_save((game *)self);
    }
}

static void cover(activity *self)
{
    game *g = (game *)self;

    ending_take_name(g, false);
    app_outdate_next_step(self->app);
    g->paused_by_cover = match_clock_runs(g->match);
    set_paused(g, true);
}

static bool has_chosen_rule(const app *a, const game_record *record)
{
    return record->rule == app_setting(a, SETTING_RULE) &&
           (record->rule != MS_RULE_NO_GUESS || record->logic == app_setting(a, SETTING_LOGIC));
}

static void uncover(activity *self, bool briefly)
{
    game *g = (game *)self;

    if (briefly && g->paused_by_cover) {
        set_paused(g, false);
    } else {
        moves_save(g);
    }
    library_renew_rank(app_library(self->app), match_record(g->match)->id, &g->result);
    if (g->rank_news) {
        moves_tell_of_lost_rank(g);
    }
    /* A game that has not begun takes the rule that was chosen meanwhile. */
    if (!game_board(g)->dealt && game_mode_of(g)->fresh_deal && stack_depth(self->app) == 1 &&
        !has_chosen_rule(self->app, match_record(g->match))) {
        action_queue(self->app, ACTION_NEW_GAME);
    }
}

static bool back(activity *self)
{
    game *g = (game *)self;
    const bool busy = g->deal != NULL || g->no_board || g->naming;

    moves_cancel_deal(g);
    g->no_board = g->naming = false;
    return busy || price_drop(g) || coach_back(&g->coach);
}

static shown_board board_of(const activity *self)
{
    const game *g = (const game *)self;
    const ms_game *board = game_board(g);
    const game_record *record = match_record(g->match);
    shown_board shown = shown_record(record, &board->view, board->first_cell, board->phase);

    shown.match = g->match;
    /* Nothing is stored of an unstarted daily board, so nothing would remember that it was seen. */
    if (!board->dealt || (board->phase == MS_READY && game_mode_of(g)->one_try)) {
        shown.mines = NULL;
    }
    return shown;
}

static void leave(activity *self)
{
    game *g = (game *)self;
    app *a = self->app;

    ending_take_name(g, false);
    moves_cancel_deal(g);
    if (!g->ended && match_is_unfinished(g->match)) {
        match_set_paused(g->match, true, app_now_ms(a));
        library_put_aside(app_library(a), g->match, app_now_ms(a));
    } else {
        ending_record(g);
    }
    if (g->companion->release != NULL) {
        g->companion->release(g);
    }
    free(g->companion_state);
    coach_free(&g->coach);
    counters_free(&g->counters);
    match_close(g->match);
}

static const activity_kind playing = {.scope = SCOPE_GAME,
                                      .update = update,
                                      .describe = describe,
                                      .can = can,
                                      .ticked = ticked,
                                      .act = act,
                                      .type = ending_type_name,
                                      .feed = feed,
                                      .due_ms = due_ms,
                                      .tick = tick,
                                      .cover = cover,
                                      .uncover = uncover,
                                      .back = back,
                                      .board = board_of,
                                      .leave = leave};

static void pay_for_help(activity *self)
{
    moves_unrank((game *)self, STANDING_ASSISTED);
}

game *play_create(app *a, match *m)
{
    const companion_kind *companion = m != NULL ? companion_of(match_record(m)->origin) : NULL;
    void *state = m != NULL ? calloc(1, companion->state_size + 1) : NULL;
    game *g = state != NULL ? activity_create(a, &playing, sizeof *g) : NULL;

    if (g == NULL) {
        free(state);
        match_close(m);
        notify_failure(a, MS_NO_MEMORY);
        return NULL;
    }
    g->match = m;
    g->companion = companion;
    g->companion_state = state;
    g->coach = (coach){.owner = &g->base, .before_help = pay_for_help};
    g->saved_at_ms = app_now_ms(a);
    return g;
}

game *play_of(const activity *self)
{
    return self->kind == &playing ? (game *)self : NULL;
}
