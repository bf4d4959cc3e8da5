#include "coach/proof/premises.h"

#include <stdlib.h>
#include <string.h>

premises_bench premises_open(ms_solver *solver, const ms_view *view, const double *risk,
                             const bool *in_question)
{
    const int cells = ms_cell_count(view->size);
    grid *g = &solver->grid;
    premises_bench b = {.solver = solver,
                        .view = view,
                        .risk = risk,
                        .clues = calloc((size_t)cells, 2 * sizeof(int) + 1),
                        .status = grid_load(g, view, false)};

    if (b.clues == NULL || b.status != MS_OK) {
        b.status = MS_NO_MEMORY;
        return b;
    }
    b.spare = b.clues + cells;
    b.flags = (uint8_t *)(b.spare + cells);
    for (int cell = 0; cell < cells; cell++) {
        if (view->cells[cell] == MS_FLAG && risk[cell] == 1 &&
            (in_question == NULL || !in_question[cell])) {
            grid_settle(g, grid_spot(g, cell), true);
        }
    }
    solver->trial.numbers = NULL;
    b.status = grid_resize(&solver->trial, g->size);
    return b;
}

void premises_close(premises_bench *b)
{
    free(b->clues);
    b->clues = NULL;
}

void premises_note(premises_bench *b, ms_status status)
{
    if (solver_cancelled(b->solver)) {
        b->status = MS_CANCELLED;
    } else if (status == MS_NO_MEMORY) {
        b->status = status;
    }
}

grid *premises_pose(const premises_bench *b, const int *clues, int count)
{
    grid *g = &b->solver->trial;

    grid_copy(g, &b->solver->grid);
    for (int i = 0; i < count; i++) {
        grid_add_clue(g, grid_spot(g, clues[i]), b->view->cells[clues[i]]);
    }
    return g;
}

bool premises_is_clue(const premises_bench *b, int cell)
{
    const grid *base = &b->solver->grid;
    return ms_is_open(b->view->cells[cell]) && base->around[grid_spot(base, cell)] != 0;
}

static int add_clues_around(premises_bench *b, int cell, int *list, int count)
{
    int around[8];
    const int around_count = ms_neighbours(b->view->size, cell, around);

    for (int i = 0; i < around_count; i++) {
        if (!b->flags[around[i]] && premises_is_clue(b, around[i])) {
            b->flags[around[i]] = true;
            list[count++] = around[i];
        }
    }
    return count;
}

int premises_add_linked(premises_bench *b, int clue, int *list, int count)
{
    const grid *base = &b->solver->grid;
    const int spot = grid_spot(base, clue);

    for (unsigned mask = base->around[spot]; mask != 0;) {
        const int shared = spot + base->offsets[grid_take_direction(&mask)];
        count = add_clues_around(b, grid_cell(base, shared), list, count);
    }
    return count;
}

int premises_gather(premises_bench *b, int cell, bool everything)
{
    const int cells = ms_cell_count(b->view->size);

    memset(b->flags, 0, (size_t)cells);
    int count = add_clues_around(b, cell, b->clues, 0);
    for (int i = 0; i < count; i++) {
        count = premises_add_linked(b, b->clues[i], b->clues, count);
    }
    for (int other = 0; other < cells && everything; other++) {
        if (!b->flags[other] && premises_is_clue(b, other)) {
            b->clues[count++] = other;
        }
    }
    return count;
}

bool premises_prove(premises_bench *b, const int *clues, int count, claim c)
{
    counter *tally = &b->solver->counter;
    grid *g = premises_pose(b, clues, count);

    grid_settle(g, grid_spot(g, c.cell), !c.is_mine);
    if (!grid_apply_rules(g)) {
        return true;
    }
    const ms_status status =
        c.uses_total ? counter_count(tally, g, WORK_FULL) : counter_check_clues(tally, g);
    premises_note(b, status);
    return status == MS_IMPOSSIBLE;
}

/* In runs that halve, since most of a long list is usually spare. */
int premises_trim(premises_bench *b, int count, claim c, premises_test test)
{
    for (int run = (count + 1) / 2; run > 0; run = run > 1 ? (run + 1) / 2 : 0) {
        for (int end = count; end > 0 && b->status == MS_OK; end -= run) {
            const int start = end > run ? end - run : 0;
            const int kept = count - (end - start);
            memcpy(b->spare, b->clues, (size_t)start * sizeof(int));
            memcpy(b->spare + start, b->clues + end, (size_t)(count - end) * sizeof(int));
            if (test(b, b->spare, kept, c)) {
                memcpy(b->clues, b->spare, (size_t)kept * sizeof(int));
                count = kept;
            }
        }
    }
    return count;
}

int premises_known_mines(premises_bench *b, const int *clues, int count, bool uses_total,
                         int *mines)
{
    const grid *base = &b->solver->grid;
    const int cells = ms_cell_count(base->size);
    int first = uses_total ? 0 : cells;
    int last = uses_total ? cells - 1 : 0;
    int found = 0;

    memset(b->flags, uses_total, (size_t)cells);
    for (int i = 0; i < count; i++) {
        int around[8];
        for (int j = ms_neighbours(base->size, clues[i], around) - 1; j >= 0; j--) {
            b->flags[around[j]] = true;
            first = around[j] < first ? around[j] : first;
            last = around[j] > last ? around[j] : last;
        }
    }
    for (int cell = first; cell <= last; cell++) {
        if (b->flags[cell] && base->state[grid_spot(base, cell)] == SPOT_MINE) {
            mines[found++] = cell;
        }
    }
    return found;
}

ms_status premises_settle_all(counter *c, grid *g)
{
    ms_status status = MS_OK;

    for (bool progress = true; progress && status == MS_OK;) {
        status = grid_apply_rules(g) ? counter_settle_locally(c, g, &progress) : MS_IMPOSSIBLE;
    }
    return status;
}
