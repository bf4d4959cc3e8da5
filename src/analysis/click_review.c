#include "analysis/click_review.h"

#include "coach/clicks/efficient.h"
#include "minesweeper/metrics.h"

#include <stdlib.h>

enum { MOST_HINTED_CELLS = 50 * 50 };

/* The hint needs the same luck as the player, so where nothing is safe it opens the cell that they
 * opened first of those still covered. */
static ms_move next_of_player(const ms_replay *replay, ms_play *player, int *position,
                              const ms_view *view)
{
    for (;;) {
        for (int i = 0; i < player->game.changed_count; i++) {
            const int cell = player->game.changed[i];
            if (ms_is_open(player->game.view.cells[cell]) && !ms_is_open(view->cells[cell])) {
                return (ms_move){view->cells[cell] == MS_FLAG ? MS_MOVE_MARK : MS_MOVE_OPEN, cell};
            }
        }
        ms_play_feed(player, replay->events[(*position)++]);
    }
}

/* The replay is a win, so the player opened every cell that is left. */
static ms_status follow_hints(ms_solver *solver, const ms_replay *replay, int *clicks)
{
    ms_odds odds = {.risk = malloc((size_t)ms_cell_count(replay->layout.size) * sizeof(double))};
    ms_play player = {0};
    ms_play hinted = {0};
    int position = 0;
    ms_status status = odds.risk != NULL ? ms_replay_begin(replay, &player) : MS_NO_MEMORY;

    status = status == MS_OK ? ms_replay_begin(replay, &hinted) : status;
    if (status == MS_OK && hinted.game.marks) {
        status = ms_game_apply(&hinted.game, (ms_move){MS_MOVE_SWITCH_MARKS, MS_NO_CELL});
    }
    for (*clicks = 0; status == MS_OK && hinted.game.phase < MS_WON; (*clicks)++) {
        ms_efficient_hint hint = {.kind = MS_EFFICIENT_GUESS};
        status = ms_solve(solver, &hinted.game.view, &odds);
        status = status == MS_OK ? efficient_choose(&hinted.game.view, odds.risk, &hint) : status;
        if (status == MS_OK) {
            status = ms_game_apply(
                &hinted.game, hint.kind == MS_EFFICIENT_GUESS
                                  ? next_of_player(replay, &player, &position, &hinted.game.view)
                                  : hint.move);
        }
    }
    ms_game_free(&player.game);
    ms_game_free(&hinted.game);
    free(odds.risk);
    return status;
}

static void share_out(click_review *r)
{
    const int *wasted = r->waste.clicks;
    const int marked = wasted[WASTE_IDLE] + wasted[WASTE_UNUSED_FLAG] + wasted[WASTE_MISSED_CHORD];
    const int by_hints = r->hinted > 0 ? r->clicks - r->hinted : 0;

    r->in_sight = by_hints > marked ? by_hints : marked;
    r->other_moves = r->in_sight - marked;
    /* Only a plan that is not proved least can be beaten. */
    r->in_hindsight = r->won && r->clicks - r->in_sight > r->plan.count
                          ? r->clicks - r->in_sight - r->plan.count
                          : 0;
}

ms_status click_review_of(ms_solver *solver, const atomic_bool *cancel, const ms_replay *replay,
                          bool auto_flags, click_review *review)
{
    click_review r = {0};
    ms_summary summary;
    ms_measures measures = {0};
    ms_status status = ms_replay_summarise(replay, &summary);

    status = status == MS_OK ? ms_measure_replay(replay, NULL, &measures) : status;
    if (status == MS_OK) {
        r.bbbv = measures.bbbv;
        r.clicks = ms_clicks_total(summary.clicks);
        r.won = summary.phase == MS_WON;
        status = ms_fewest_clicks(&replay->layout, replay->setup, MS_FEWEST_STEPS, cancel, &r.plan);
    }
    status = status == MS_OK ? waste_of(solver, replay, auto_flags, &r.waste) : status;
    if (status == MS_OK && r.won && ms_cell_count(replay->layout.size) <= MOST_HINTED_CELLS) {
        status = follow_hints(solver, replay, &r.hinted);
    }
    if (status != MS_OK) {
        click_review_free(&r);
        return status;
    }
    share_out(&r);
    *review = r;
    return MS_OK;
}

void click_review_free(click_review *review)
{
    waste_free(&review->waste);
    ms_plan_free(&review->plan);
}
