#include "solver/estimate.h"
#include "solver/workspace.h"

#include <stdlib.h>

ms_solver *ms_solver_create(const atomic_bool *cancel)
{
    ms_solver *solver = calloc(1, sizeof *solver);

    if (solver != NULL) {
        solver->cancel = cancel;
        solver->counter.trellis.cancel = cancel;
        solver->trial_counter.trellis.cancel = cancel;
    }
    return solver;
}

void ms_solver_destroy(ms_solver *solver)
{
    if (solver != NULL) {
        grid_free(&solver->grid);
        grid_free(&solver->trial);
        counter_free(&solver->counter);
        counter_free(&solver->trial_counter);
        free(solver);
    }
}

/* A number with too few covered neighbours is a clearer culprit than where reasoning failed. */
static int find_conflict(const grid *g, const ms_view *view)
{
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        int around[8];
        const int count = ms_neighbours(view->size, cell, around);
        int covered = 0;
        for (int i = 0; i < count; i++) {
            covered += !ms_is_open(view->cells[around[i]]);
        }
        if (ms_is_open(view->cells[cell]) && view->cells[cell] > covered) {
            return cell;
        }
    }
    return g->conflict == NO_SPOT ? MS_NO_CELL : grid_cell(g, g->conflict);
}

ms_status solver_load(ms_solver *solver, const ms_view *view)
{
    solver->grid.numbers = NULL;
    const ms_status status = grid_load(&solver->grid, view, true);
    return status == MS_OK && !grid_apply_rules(&solver->grid) ? MS_IMPOSSIBLE : status;
}

static ms_status count_and_weigh(ms_solver *solver)
{
    const ms_status status = counter_count(&solver->counter, &solver->grid, WORK_FULL);
    return status == MS_OK ? counter_weigh(&solver->counter) : status;
}

static void write_exact(const ms_solver *solver, double *risk)
{
    const grid *g = &solver->grid;
    const frontier *f = &solver->counter.frontier;
    const double by_state[SPOT_CLUE + 1] = {
        [SPOT_UNKNOWN] = solver->counter.whole.interior_risk, [SPOT_MINE] = 1};

    for (int y = 0; y < g->size.height; y++) {
        const uint8_t *states = g->state + grid_row_start(g, y);
        double *row = risk + y * g->size.width;
        for (int x = 0; x < g->size.width; x++) {
            row[x] = by_state[states[x]];
        }
    }
    for (int b = 0; b < f->box_count; b++) {
        for (int i = 0; i < f->boxes[b].size; i++) {
            risk[grid_cell(g, f->spots[f->boxes[b].first_spot + i])] = f->boxes[b].risk;
        }
    }
}

/* Keeps what was counted, if anything, and estimates the rest. */
static ms_status write_estimate(ms_solver *solver, bool counted, double *risk)
{
    grid *g = &solver->grid;
    counter *c = &solver->counter;
    double *by_spot = malloc((size_t)g->span * sizeof *by_spot);

    if (by_spot == NULL) {
        return MS_NO_MEMORY;
    }
    if (!counted || (c->whole.interior_risk != 0 && c->whole.interior_risk != 1)) {
        c->whole.interior_risk = RISK_UNCOUNTED;
    }
    for (int b = 0; b < c->frontier.box_count && !counted; b++) {
        c->frontier.boxes[b].risk = RISK_UNCOUNTED;
    }
    counter_spread_risks(c, g, by_spot);
    const ms_status status = estimate_risks(g, by_spot);
    for (int cell = 0; cell < ms_cell_count(g->size) && status == MS_OK; cell++) {
        const int spot = grid_spot(g, cell);
        risk[cell] = g->state[spot] == SPOT_UNKNOWN ? by_spot[spot] : g->state[spot] == SPOT_MINE;
    }
    free(by_spot);
    return status;
}

ms_status solver_find_odds(ms_solver *solver, ms_odds *odds)
{
    const ms_status status = count_and_weigh(solver);

    if (status != MS_OK && status != MS_OVER_BUDGET) {
        return status;
    }
    odds->exact = status == MS_OK && solver->counter.whole.exact;
    if (!odds->exact) {
        return write_estimate(solver, status == MS_OK, odds->risk);
    }
    write_exact(solver, odds->risk);
    return MS_OK;
}

ms_status ms_solve(ms_solver *solver, const ms_view *view, ms_odds *odds)
{
    ms_status status = solver_load(solver, view);

    if (status == MS_OK) {
        status = solver_find_odds(solver, odds);
    }
    if (status == MS_IMPOSSIBLE) {
        odds->conflict = find_conflict(&solver->grid, view);
    }
    return status;
}

ms_status solver_suppose(ms_solver *solver)
{
    const ms_status status = grid_resize(&solver->trial, solver->grid.size);

    if (status == MS_OK) {
        solver->trial.numbers = NULL;
        grid_copy(&solver->trial, &solver->grid);
    }
    return status;
}

ms_status solver_count_supposed(ms_solver *solver)
{
    if (!grid_apply_rules(&solver->trial)) {
        return MS_IMPOSSIBLE;
    }
    const ms_status status = counter_count(&solver->counter, &solver->trial, WORK_FULL);
    return status == MS_OK && !solver->counter.whole.exact ? MS_OVER_BUDGET : status;
}

static int list_safe(const grid *g, int *cells)
{
    int count = 0;

    for (int y = 0; y < g->size.height; y++) {
        const uint8_t *states = g->state + grid_row_start(g, y);
        for (int x = 0; x < g->size.width; x++) {
            if (states[x] == SPOT_SAFE) {
                cells[count++] = y * g->size.width + x;
            }
        }
    }
    return count;
}

ms_status ms_find_safe(ms_solver *solver, const ms_view *view, int *cells, int *count)
{
    ms_status status = solver_load(solver, view);

    if (status != MS_OK) {
        return status;
    }
    *count = list_safe(&solver->grid, cells);
    if (*count == 0) {
        status = count_and_weigh(solver);
        if (status == MS_OK && counter_settle_certain(&solver->counter, &solver->grid) > 0) {
            *count = list_safe(&solver->grid, cells);
        }
    }
    return status == MS_OVER_BUDGET ? MS_OK : status;
}
