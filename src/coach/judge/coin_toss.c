/* Swapping a toss's arrangements turns any layout into another, so nothing outside it depends on
 * it. The group is therefore just what supposing one of its cells settles. */
#include "coach/judge/coin_toss.h"

#include "solver/workspace.h"

#include <math.h>
#include <stdlib.h>

bool coin_toss_is_even(double risk)
{
    return fabs(risk - 0.5) < 1e-7;
}

static int even_cells_around(ms_size size, const double *risk, int cell)
{
    int around[8];
    int even = 0;

    for (int i = ms_neighbours(size, cell, around) - 1; i >= 0; i--) {
        even += coin_toss_is_even(risk[around[i]]);
    }
    return even;
}

bool coin_toss_is_possible(ms_size size, const double *risk, int cell)
{
    int around[8];

    for (int i = ms_neighbours(size, cell, around) - 1; i >= 0; i--) {
        const double own = risk[around[i]];
        if (own != 1 && !coin_toss_is_even(own) && even_cells_around(size, risk, around[i]) < 2) {
            return false;
        }
    }
    return coin_toss_is_even(risk[cell]);
}

/* Adds `sign` for each uncertain cell that the supposition makes a mine, and takes it away for
 * each that it makes safe. */
static ms_status add_consequences(ms_solver *solver, const double *risk, int cell, int sign,
                                  int8_t *swing)
{
    grid *g = &solver->trial;
    ms_status status = solver_suppose(solver);

    if (status == MS_OK) {
        grid_settle(g, grid_spot(g, cell), sign > 0);
        status = solver_count_supposed(solver);
    }
    if (status == MS_OK) {
        status = counter_weigh(&solver->counter);
    }
    if (status != MS_OK) {
        return status;
    }
    counter_settle_certain(&solver->counter, g);
    for (int other = 0; other < ms_cell_count(g->size); other++) {
        if (risk[other] != 0 && risk[other] != 1) {
            const int state = g->state[grid_spot(g, other)];
            swing[other] =
                (int8_t)(swing[other] + sign * ((state == SPOT_MINE) - (state == SPOT_SAFE)));
        }
    }
    return MS_OK;
}

/* `swing` is 2 or -2 for a cell that always goes with the supposed one, or always against it. */
static bool looks_alike(ms_size size, const double *risk, const int8_t *swing)
{
    int balance = 0;

    for (int cell = 0; cell < ms_cell_count(size); cell++) {
        int around[8];
        int seen = 0;
        balance += swing[cell] / 2;
        if (swing[cell] / 2 != 0 || risk[cell] == 1) {
            continue;
        }
        for (int i = ms_neighbours(size, cell, around) - 1; i >= 0; i--) {
            seen += swing[around[i]] / 2;
        }
        if (seen != 0) {
            return false;
        }
    }
    return balance == 0;
}

ms_status coin_toss_check(ms_solver *solver, const double *risk, int cell, bool *is_toss)
{
    const ms_size size = solver->grid.size;

    *is_toss = false;
    if (!coin_toss_is_possible(size, risk, cell)) {
        return MS_OK;
    }
    int8_t *swing = calloc((size_t)ms_cell_count(size), sizeof *swing);
    ms_status status = swing != NULL ? MS_OK : MS_NO_MEMORY;

    for (int sign = -1; sign <= 1 && status == MS_OK; sign += 2) {
        status = add_consequences(solver, risk, cell, sign, swing);
    }
    *is_toss = status == MS_OK && looks_alike(size, risk, swing);
    free(swing);
    return status;
}
