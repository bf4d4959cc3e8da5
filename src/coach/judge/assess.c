#include "coach/judge/assess.h"

#include "coach/guess/stuck_position.h"
#include "coach/judge/stake.h"

#include <math.h>

/* A part of the verdict that is past the budget is only left out. */
static ms_status within_budget(ms_status status)
{
    return status == MS_OVER_BUDGET ? MS_OK : status;
}

/* The cells of a chord are far from independent, so count the layouts that spare them all. */
static ms_status find_joint_safety(ms_solver *solver, const stake *s, double *safety)
{
    const double log_layouts = solver->counter.whole.log_layouts;
    const ms_status status = stake_count_layouts(solver, s, s->count);

    if (status == MS_IMPOSSIBLE) {
        *safety = 0;
        return MS_OK;
    }
    if (status == MS_OK) {
        *safety = fmin(*safety, exp(solver->counter.whole.log_layouts - log_layouts));
    }
    return within_budget(status);
}

static ms_status compare_with_best(ms_solver *solver, const ms_view *view, int cell,
                                   ms_verdict *verdict)
{
    bool stuck = false;
    stuck_position pos;
    endgame_move best;
    ms_status status = stuck_count(solver, view, &stuck);

    if (status != MS_OK || !stuck) {
        return status;
    }
    status = stuck_init(&pos, solver);
    if (status == MS_OK && stuck_search_endgame(&pos, grid_spot(pos.grid, cell), &best)) {
        verdict->given_away_known = true;
        verdict->given_away = best.win_chance - best.played_win_chance;
        verdict->best_win_chance = best.win_chance;
        verdict->best_cell = verdict->given_away > 0 ? grid_cell(pos.grid, best.spot) : cell;
    }
    stuck_free(&pos);
    return status;
}

static ms_verdict_kind kind_of(const ms_verdict *verdict, double worst, double lowest, bool fatal)
{
    if (worst == 0) {
        return MS_VERDICT_NONE;
    }
    if (fatal && verdict->move.kind == MS_MOVE_CHORD) {
        return MS_VERDICT_WRONG_FLAG;
    }
    if (worst == 1) {
        return MS_VERDICT_PROVABLE_MINE;
    }
    return lowest == 0 && !verdict->coin_toss ? MS_VERDICT_NEEDLESS_GUESS : MS_VERDICT_FORCED_GUESS;
}

ms_status assess_move(ms_solver *solver, const ms_view *before, const ms_odds *odds, ms_move move,
                      bool fatal, ms_verdict *verdict)
{
    const stake opened = stake_of_move(before, move);
    const stake unproved = stake_unproved(&opened, odds->risk);
    const bool few_layouts = solver->counter.whole.log_layouts < log(ENDGAME_MAX_LAYOUTS);
    ms_status status = MS_OK;
    double worst = 0;
    double lowest = 2;

    *verdict = (ms_verdict){
        .move = move, .safest_cell = MS_NO_CELL, .exact = odds->exact, .best_cell = MS_NO_CELL};
    for (int cell = 0; cell < ms_cell_count(before->size) && lowest > 0; cell++) {
        if (!ms_is_open(before->cells[cell]) && odds->risk[cell] < lowest) {
            lowest = odds->risk[cell];
            verdict->safest_cell = cell;
        }
    }
    for (int i = 0; i < unproved.count; i++) {
        worst = fmax(worst, odds->risk[unproved.cells[i]]);
    }
    verdict->best_safety = 1 - lowest;
    verdict->safety = 1 - worst;
    const bool gamble = worst > 0 && worst < 1 && odds->exact;
    if (gamble && unproved.count > 1) {
        status = find_joint_safety(solver, &unproved, &verdict->safety);
    }
    if (gamble && status == MS_OK && verdict->safety > 0) {
        status =
            within_budget(stake_is_coin_toss(solver, &unproved, odds->risk, &verdict->coin_toss));
    }
    verdict->kind = kind_of(verdict, worst, lowest, fatal);
    verdict->given_away_known = verdict->coin_toss;
    if (gamble && status == MS_OK && verdict->kind == MS_VERDICT_FORCED_GUESS &&
        !verdict->coin_toss && unproved.count == 1 && few_layouts) {
        status = compare_with_best(solver, before, unproved.cells[0], verdict);
    }
    return status;
}
