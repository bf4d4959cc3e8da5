#include "coach/judge/stake.h"

#include "coach/judge/coin_toss.h"
#include "solver/workspace.h"

stake stake_of_move(const ms_view *view, ms_move move)
{
    stake s = {{move.cell}, 1};

    if (move.kind != MS_MOVE_OPEN) {
        const int around = ms_neighbours(view->size, move.cell, s.cells);
        s.count = 0;
        for (int i = 0; i < around; i++) {
            if (!ms_is_open(view->cells[s.cells[i]]) && view->cells[s.cells[i]] != MS_FLAG) {
                s.cells[s.count++] = s.cells[i];
            }
        }
    }
    return s;
}

stake stake_unproved(const stake *s, const double *risk)
{
    stake unproved = {{0}, 0};

    for (int i = 0; i < s->count; i++) {
        if (risk[s->cells[i]] != 0) {
            unproved.cells[unproved.count++] = s->cells[i];
        }
    }
    return unproved;
}

ms_status stake_count_layouts(ms_solver *solver, const stake *s, int first_mine)
{
    const ms_status status = solver_suppose(solver);

    if (status != MS_OK) {
        return status;
    }
    for (int i = 0; i < s->count && i <= first_mine; i++) {
        grid_settle(&solver->trial, grid_spot(&solver->trial, s->cells[i]), i == first_mine);
    }
    return solver_count_supposed(solver);
}

ms_status stake_is_coin_toss(ms_solver *solver, const stake *s, const double *risk, bool *is_toss)
{
    ms_status status = MS_OK;

    *is_toss = true;
    for (int i = 0; i < s->count && *is_toss; i++) {
        status = coin_toss_check(solver, risk, s->cells[i], is_toss);
    }
    return status;
}
