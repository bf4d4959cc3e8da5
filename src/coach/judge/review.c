/* ms_review_game. Each move is judged in the cheapest way that gives what ms_judge would. */
#include "coach/judge/assess.h"
#include "coach/judge/coin_toss.h"
#include "coach/judge/stake.h"
#include "solver/tracker.h"
#include "solver/workspace.h"

#include <stdlib.h>

/* docs/luck.md defines hunting for an opening. */
enum { HUNT_MOST_CLICKS = 10, HUNT_FAR_CLICK_MS = 1000, HUNT_ANY_CLICK_MS = 300 };

typedef struct {
    ms_solver *solver;
    ms_play play;
    ms_view before; /* one move behind the game, like the tracker */
    tracker *tracker;
    ms_odds odds;
    pool findings;
    int hunting_clicks_left;
    int32_t latest_click_ms;
} reviewer;

static bool known_safe(const reviewer *r, const stake *s)
{
    for (int i = 0; i < s->count; i++) {
        if (!tracker_knows_safe(r->tracker, s->cells[i])) {
            return false;
        }
    }
    return true;
}

static ms_status track_risks_near(const reviewer *r, int cell)
{
    const ms_size size = r->before.size;
    ms_status status = MS_OK;

    for (int i = 0; i < 25 && status == MS_OK; i++) {
        const int near =
            ms_cell_at(size, cell % size.width + i % 5 - 2, cell / size.width + i / 5 - 2);
        status = near != MS_NO_CELL ? tracker_risk(r->tracker, near, &r->odds.risk[near]) : MS_OK;
    }
    return status;
}

/* Finds a safe move, or a plainly needless guess on one cell. MS_OVER_BUDGET for any other. */
static ms_status judge_by_tracker(const reviewer *r, const stake *opened, ms_verdict *verdict)
{
    double *risk = r->odds.risk;
    ms_status status = tracker_catch_up(r->tracker);

    for (int i = 0; i < opened->count && status == MS_OK; i++) {
        status = tracker_risk(r->tracker, opened->cells[i], &risk[opened->cells[i]]);
    }
    if (status != MS_OK) {
        return status;
    }
    const stake unproved = stake_unproved(opened, risk);
    if (unproved.count == 0) {
        return MS_OK;
    }
    const int cell = unproved.cells[0];
    const int safest_cell = tracker_first_safe(r->tracker);
    if (unproved.count > 1 || safest_cell == MS_NO_CELL || r->play.game.phase == MS_LOST) {
        return MS_OVER_BUDGET;
    }
    if (coin_toss_is_even(risk[cell])) {
        status = track_risks_near(r, cell);
        if (status != MS_OK || coin_toss_is_possible(r->before.size, risk, cell)) {
            return status == MS_OK ? MS_OVER_BUDGET : status;
        }
    }
    *verdict = (ms_verdict){.kind = MS_VERDICT_NEEDLESS_GUESS,
                            .move = verdict->move,
                            .safety = 1 - risk[cell],
                            .best_safety = 1,
                            .safest_cell = safest_cell,
                            .exact = true,
                            .best_cell = MS_NO_CELL};
    return MS_OK;
}

static ms_status judge(reviewer *r, ms_finding *finding)
{
    const ms_move move = finding->verdict.move;
    const stake opened = stake_of_move(&r->before, move);
    ms_status status =
        known_safe(r, &opened) ? MS_OK : judge_by_tracker(r, &opened, &finding->verdict);

    if (status != MS_OVER_BUDGET) {
        return status;
    }
    status = ms_solve(r->solver, &r->before, &r->odds);
    if (status != MS_OK) {
        return status;
    }
    tracker_learn(r->tracker, r->odds.risk);
    return assess_move(r->solver, &r->before, &r->odds, move, finding->fatal, &finding->verdict);
}

static bool touches_a_number(const ms_view *view, int cell)
{
    int around[8];

    for (int i = ms_neighbours(view->size, cell, around) - 1; i >= 0; i--) {
        if (ms_is_open(view->cells[around[i]])) {
            return true;
        }
    }
    return false;
}

static bool goes_on_hunting(const reviewer *r, const ms_finding *finding)
{
    const ms_verdict *verdict = &finding->verdict;

    return r->hunting_clicks_left > 0 && verdict->move.kind == MS_MOVE_OPEN &&
           verdict->kind >= MS_VERDICT_NEEDLESS_GUESS &&
           finding->time_ms - r->latest_click_ms <=
               (touches_a_number(&r->before, verdict->move.cell) ? HUNT_ANY_CLICK_MS
                                                                 : HUNT_FAR_CLICK_MS);
}

static ms_status review_move(reviewer *r, ms_finding finding)
{
    const ms_move_kind kind = finding.verdict.move.kind;
    const ms_size size = r->before.size;
    ms_status status = kind == MS_MOVE_OPEN || kind == MS_MOVE_CHORD ? judge(r, &finding) : MS_OK;

    finding.hunting = goes_on_hunting(r, &finding);
    r->hunting_clicks_left = finding.hunting ? r->hunting_clicks_left - 1 : 0;
    if (status == MS_OK && finding.verdict.kind != MS_VERDICT_NONE) {
        status = pool_reserve(&r->findings, r->findings.count + 1, sizeof finding,
                              (size_t)ms_cell_count(size));
        if (status == MS_OK) {
            ((ms_finding *)r->findings.items)[r->findings.count++] = finding;
        }
    }
    return solver_cancelled(r->solver) ? MS_CANCELLED : status;
}

static void follow_move(reviewer *r, int32_t time_ms)
{
    const ms_game *game = &r->play.game;
    const int safe_cells = ms_cell_count(game->view.size) - game->view.size.mines;

    for (int i = 0; i < game->changed_count; i++) {
        const int cell = game->changed[i];
        r->before.cells[cell] = game->view.cells[cell];
        if (ms_is_open(game->view.cells[cell])) {
            tracker_open(r->tracker, cell, game->view.cells[cell]);
        }
    }
    r->latest_click_ms = time_ms;
    if (game->safe_left * 4 <= safe_cells * 3) {
        r->hunting_clicks_left = 0;
    }
}

static ms_status begin(reviewer *r, const ms_replay *replay)
{
    ms_status status = ms_replay_begin(replay, &r->play);

    if (status == MS_OK) {
        status = ms_view_copy(&r->before, &r->play.game.view);
    }
    if (status != MS_OK) {
        return status;
    }
    r->hunting_clicks_left = r->play.game.phase == MS_READY ? HUNT_MOST_CLICKS : 0;
    r->tracker = tracker_create(r->solver, &r->before);
    r->odds.risk = malloc((size_t)ms_cell_count(r->before.size) * sizeof *r->odds.risk);
    return r->tracker != NULL && r->odds.risk != NULL ? MS_OK : MS_NO_MEMORY;
}

ms_status ms_review_game(ms_solver *solver, const ms_replay *replay, ms_review *review)
{
    reviewer r = {.solver = solver};
    ms_status status = begin(&r, replay);

    for (int i = 0; i < replay->event_count && status == MS_OK; i++) {
        if (replay->events[i].kind == MS_EVENT_MOVE) {
            continue;
        }
        const ms_phase phase = r.play.game.phase;
        const ms_move move = ms_play_feed(&r.play, replay->events[i]);
        if (move.kind == MS_MOVE_NONE || phase >= MS_WON || r.play.game.changed_count == 0) {
            continue;
        }
        if (phase == MS_PLAYING) {
            status = review_move(&r, (ms_finding){.event_index = i,
                                                  .time_ms = replay->events[i].time_ms,
                                                  .fatal = r.play.game.phase == MS_LOST,
                                                  .verdict.move = move});
        }
        follow_move(&r, replay->events[i].time_ms);
    }
    ms_game_free(&r.play.game);
    ms_view_free(&r.before);
    tracker_destroy(r.tracker);
    free(r.odds.risk);
    if (status != MS_OK) {
        free(r.findings.items);
        return status;
    }
    *review = (ms_review){r.findings.items, (int)r.findings.count};
    return MS_OK;
}

void ms_review_free(ms_review *review)
{
    free(review->findings);
    *review = (ms_review){0};
}
