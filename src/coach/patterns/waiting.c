#include "coach/patterns/waiting.h"

#include "coach/proof/premises.h"

enum { RADIUS = 5, SIDE = 2 * RADIUS + 1 };

/* The unknown cells around the one asked about, and the hardest pattern behind each. */
typedef struct {
    grid *g;
    int spots[SIDE * SIDE];
    shape found[SIDE * SIDE];
    int count;
} vicinity;

ms_status waiting_load(grid *g, const ms_view *view, const ms_layout *truth)
{
    g->numbers = NULL;
    const ms_status status = grid_load(g, view, true);
    const int cells = status == MS_OK && truth != NULL ? ms_cell_count(view->size) : 0;

    for (int cell = 0; cell < cells; cell++) {
        if (view->cells[cell] == MS_FLAG && truth->mines[cell] &&
            g->state[grid_spot(g, cell)] == SPOT_UNKNOWN) {
            grid_settle(g, grid_spot(g, cell), true);
        }
    }
    return status;
}

static void list_vicinity(vicinity *v, int spot)
{
    const grid *g = v->g;
    const int cell = grid_cell(g, spot);

    v->spots[0] = spot;
    v->count = 1;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int dx = i % SIDE - RADIUS;
        const int dy = i / SIDE - RADIUS;
        const int other = spot + dy * g->stride + dx;
        if (other != spot &&
            ms_cell_at(g->size, cell % g->size.width + dx, cell / g->size.width + dy) >= 0 &&
            g->state[other] == SPOT_UNKNOWN && g->around[other] != 0xFF) {
            v->spots[v->count++] = other;
        }
    }
}

/* A step is as hard as the steps that settled its numbers' other cells. */
static ms_pattern with_forerunners(const vicinity *v, const shape *step)
{
    ms_pattern hardest = step->pattern;

    for (int i = 0; i < v->count; i++) {
        for (int j = 0; j < 8 * step->clue_count && v->g->state[v->spots[i]] != SPOT_UNKNOWN; j++) {
            if (step->clues[j / 8] + v->g->offsets[j % 8] == v->spots[i]) {
                hardest = ms_pattern_harder(hardest, v->found[i].pattern);
            }
        }
    }
    return hardest;
}

/* Takes all the steps within reach at once, so that their order does not matter. */
static bool take_steps(vicinity *v, shape_reach reach)
{
    bool any = false;

    for (int i = 0; i < v->count; i++) {
        if (v->g->state[v->spots[i]] == SPOT_UNKNOWN) {
            v->found[i] = shape_at(v->g, v->spots[i], reach);
            if (v->found[i].pattern != MS_PATTERN_NONE) {
                v->found[i].pattern = with_forerunners(v, &v->found[i]);
                any = true;
            }
        }
    }
    for (int i = 0; i < v->count; i++) {
        if (v->g->state[v->spots[i]] == SPOT_UNKNOWN && v->found[i].pattern != MS_PATTERN_NONE) {
            grid_settle(v->g, v->spots[i], v->found[i].is_mine);
        }
    }
    return any;
}

/* Only by patterns nearby. It settles cells of the grid on the way. */
static ms_pattern waiting_nearby(grid *g, int spot)
{
    if (g->state[spot] != SPOT_UNKNOWN) {
        return g->state[spot] == SPOT_MINE ? MS_PATTERN_ALL_MINES : MS_PATTERN_NONE;
    }
    const ms_pattern at_once = shape_at(g, spot, SHAPES_PICTURED).pattern;
    if (at_once != MS_PATTERN_NONE || g->around[spot] == 0xFF) {
        return at_once;
    }
    vicinity v;
    v.g = g;
    list_vicinity(&v, spot);
    while (g->state[spot] == SPOT_UNKNOWN) {
        if (!take_steps(&v, SHAPES_SINGLES) && !take_steps(&v, SHAPES_PICTURED) &&
            !take_steps(&v, SHAPES_CHAINS)) {
            return MS_PATTERN_NONE;
        }
    }
    return v.found[0].pattern;
}

ms_status waiting_pattern(ms_solver *solver, const ms_view *view, const ms_layout *truth, int cell,
                          ms_pattern *pattern)
{
    grid *g = &solver->trial;
    counter *c = &solver->counter;
    ms_status status = waiting_load(g, view, truth);

    *pattern = status == MS_OK ? waiting_nearby(g, grid_spot(g, cell)) : MS_PATTERN_NONE;
    if (status != MS_OK || *pattern != MS_PATTERN_NONE || ms_is_open(view->cells[cell])) {
        return status;
    }
    const uint8_t *state = &g->state[grid_spot(g, cell)];
    status = premises_settle_all(c, g);
    if (status == MS_OK && *state != SPOT_UNKNOWN) {
        *pattern = MS_PATTERN_OTHER;
        return MS_OK;
    }
    status = status == MS_OK ? counter_count(c, g, WORK_QUICK) : status;
    status = status == MS_OK ? counter_weigh(c) : status;
    if (status == MS_OK && counter_settle_certain(c, g) > 0 && *state != SPOT_UNKNOWN) {
        *pattern = MS_PATTERN_MINE_COUNT;
    }
    return status == MS_OVER_BUDGET ? MS_OK : status;
}
