#include "generator/trial.h"

#include <stdlib.h>
#include <string.h>

/* With more unknown cells than an Expert board has, the total hardly ever decides anything. */
enum { TOTAL_MATTERS_CELLS = 480 };

enum { EFFORT_PER_PASS = 200 };

ms_status trial_init(trial *t, ms_solver *solver, ms_size size, int start, ms_logic limit)
{
    ms_view covered = {0};
    ms_status status = ms_view_init(&covered, size);

    *t = (trial){.solver = solver, .grid = &solver->grid};
    t->limit = limit == MS_LOGIC_ANY ? MS_LOGIC_HARD : limit;
    if (status == MS_OK && (start < 0 || start >= ms_cell_count(size))) {
        status = MS_OFF_BOARD;
    }
    if (status == MS_OK) {
        status = grid_load(&solver->trial, &covered, true);
    }
    if (status == MS_OK) {
        status = grid_resize(t->grid, size);
    }
    if (status == MS_OK) {
        t->start_spot = grid_spot(t->grid, start);
        t->counts = calloc(2, (size_t)t->grid->span);
        status = t->counts != NULL ? MS_OK : MS_NO_MEMORY;
    }
    if (status == MS_OK) {
        t->mines = t->counts + t->grid->span;
        t->grid->numbers = t->counts;
    }
    ms_view_free(&covered);
    return status;
}

void trial_free(trial *t)
{
    t->grid->numbers = NULL;
    free(t->counts);
}

void trial_set_layout(trial *t, const ms_layout *layout)
{
    const int width = layout->size.width;

    for (int y = 0; y < layout->size.height; y++) {
        memcpy(t->mines + grid_row_start(t->grid, y), layout->mines + y * width, (size_t)width);
    }
    trial_recount(t);
}

void trial_recount(trial *t)
{
    const grid *g = t->grid;
    const int stride = g->stride;
    const int end = grid_row_start(g, g->size.height);
    const uint8_t *restrict mines = t->mines;
    uint8_t *restrict counts = t->counts;

    for (int spot = grid_row_start(g, 0); spot < end; spot++) {
        counts[spot] = grid_sum_around(mines + spot, stride);
    }
}

void trial_get_layout(const trial *t, ms_layout *layout)
{
    const int width = layout->size.width;

    for (int y = 0; y < layout->size.height; y++) {
        memcpy(layout->mines + y * width, t->mines + grid_row_start(t->grid, y), (size_t)width);
    }
}

void trial_restart(trial *t)
{
    grid_copy(t->grid, &t->solver->trial);
    grid_settle(t->grid, t->start_spot, false);
    t->hardest = MS_LOGIC_EASY;
    t->effort_left -= ms_cell_count(t->grid->size);
}

static ms_status try_hard_logic(trial *t, bool *progress)
{
    counter *c = &t->solver->counter;
    ms_status status = counter_settle_locally(c, t->grid, progress);

    t->effort_left -= c->frontier.spot_count;
    if (status == MS_OK && !*progress && t->grid->unknown <= TOTAL_MATTERS_CELLS) {
        status = counter_count(c, t->grid, WORK_QUICK);
        if (status == MS_OK) {
            status = counter_weigh(c);
        }
        *progress = status == MS_OK && counter_settle_certain(c, t->grid) > 0;
        t->effort_left -= 4 * c->frontier.spot_count;
    }
    return status == MS_OVER_BUDGET ? MS_OK : status;
}

ms_status trial_advance(trial *t)
{
    for (;;) {
        bool progress = false;
        grid_apply_singles(t->grid);
        if (trial_cleared(t) || t->limit == MS_LOGIC_EASY) {
            return MS_OK;
        }
        if (grid_apply_pair(t->grid)) {
            t->hardest = t->hardest > MS_LOGIC_MEDIUM ? t->hardest : MS_LOGIC_MEDIUM;
            continue;
        }
        const ms_status status = t->limit == MS_LOGIC_HARD ? try_hard_logic(t, &progress) : MS_OK;
        if (!progress) {
            return status;
        }
        t->hardest = MS_LOGIC_HARD;
    }
}

ms_status trial_check(trial *t, bool *solvable)
{
    trial_restart(t);
    const ms_status status = trial_advance(t);
    *solvable = trial_cleared(t);
    return status;
}

ms_status trial_may_go_on(trial *t)
{
    t->effort_left -= EFFORT_PER_PASS;
    if (solver_cancelled(t->solver)) {
        return MS_CANCELLED;
    }
    return t->effort_left > 0 ? MS_OK : MS_NO_SUCH_BOARD;
}

ms_status trial_prove_all(trial *t, bool *progress)
{
    counter *c = &t->solver->counter;
    ms_status status = counter_count(c, t->grid, WORK_QUICK);

    if (status == MS_OK) {
        status = counter_weigh(c);
    }
    t->grid->numbers = NULL;
    *progress = status == MS_OK && c->whole.exact && counter_settle_certain(c, t->grid) > 0;
    t->grid->numbers = t->counts;
    t->effort_left -= 16 * c->frontier.spot_count;
    return status == MS_OVER_BUDGET ? MS_OK : status;
}

void trial_open_safe(trial *t)
{
    grid *g = t->grid;
    const uint8_t *end = g->state + g->span;

    for (const uint8_t *at = g->state; (at = memchr(at, SPOT_SAFE, (size_t)(end - at))) != NULL;) {
        const int spot = (int)(at - g->state);
        grid_add_clue(g, spot, t->counts[spot]);
    }
}

bool trial_touches_clue(const trial *t, int spot)
{
    const grid *g = t->grid;

    for (int d = 0; d < 8; d++) {
        if (g->state[spot + g->offsets[d]] == SPOT_CLUE) {
            return true;
        }
    }
    return false;
}
