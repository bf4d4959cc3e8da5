#include "coach/guess/stuck_position.h"

#include <math.h>
#include <stdlib.h>

ms_status stuck_count(ms_solver *solver, const ms_view *view, bool *stuck)
{
    grid *g = &solver->grid;
    ms_status status = grid_load(g, view, true);
    const int safe_left = g->unknown - g->mines_left;

    *stuck = false;
    while (status == MS_OK && grid_apply_rules(g) && g->unknown - g->mines_left == safe_left &&
           safe_left > 0) {
        status = counter_count(&solver->counter, g, WORK_FULL);
        if (status == MS_OK) {
            status = counter_weigh(&solver->counter);
        }
        if (status == MS_OK && counter_settle_certain(&solver->counter, g) == 0) {
            *stuck = solver->counter.whole.exact;
            break;
        }
    }
    return status == MS_OVER_BUDGET ? MS_OK : status;
}

ms_status stuck_init(stuck_position *pos, ms_solver *solver)
{
    const grid *g = &solver->grid;
    const frontier *f = &solver->counter.frontier;
    int count = 0;

    *pos = (stuck_position){
        .solver = solver, .grid = g, .trial = &solver->trial, .work_left = WORK_FULL};
    pos->risks = calloc((size_t)g->span, 2 * sizeof *pos->risks + sizeof *pos->unknown_spots);
    if (pos->risks == NULL || grid_resize(pos->trial, g->size) != MS_OK) {
        return MS_NO_MEMORY;
    }
    pos->tosses = pos->risks + g->span;
    pos->unknown_spots = (int32_t *)(pos->tosses + g->span);
    counter_spread_risks(&solver->counter, g, pos->risks);
    for (; count < f->spot_count; count++) {
        pos->unknown_spots[count] = f->spots[count];
    }
    for (int spot = 0; spot < g->span; spot++) {
        if (g->state[spot] == SPOT_UNKNOWN && !frontier_holds(f, spot)) {
            pos->unknown_spots[count++] = spot;
        }
    }
    for (int i = 0; i < count; i++) {
        pos->best_safety = fmax(pos->best_safety, 1 - pos->risks[pos->unknown_spots[i]]);
    }
    return MS_OK;
}

void stuck_free(stuck_position *pos)
{
    trellis_trim(&pos->solver->trial_counter.trellis);
    free(pos->risks);
}

bool stuck_search_endgame(const stuck_position *pos, int played, endgame_move *move)
{
    const grid *g = pos->grid;

    return g->unknown <= ENDGAME_MAX_CELLS &&
           pos->solver->counter.whole.log_layouts < log(ENDGAME_MAX_LAYOUTS) &&
           endgame_search(g, pos->unknown_spots, g->unknown, g->mines_left, played, move) == MS_OK;
}

void stuck_suppose(stuck_position *pos)
{
    grid_copy(pos->trial, pos->grid);
}

double stuck_chance(stuck_position *pos)
{
    counter *c = &pos->solver->trial_counter;

    pos->work_left -= pos->grid->span / 4;
    if (pos->status != MS_OK || !grid_apply_singles(pos->trial)) {
        return 0;
    }
    const int64_t work = WORK_QUICK + 4 * (WORK_FULL - pos->solver->counter.trellis.work_left);
    ms_status status = counter_count(c, pos->trial, work);
    pos->work_left -= work - c->trellis.work_left + (int64_t)c->trellis.values.count * 4;
    if (status == MS_OK && !c->whole.exact) {
        status = MS_OVER_BUDGET;
    }
    if (status == MS_OK) {
        return exp(c->whole.log_layouts - pos->solver->counter.whole.log_layouts);
    }
    pos->status = status == MS_IMPOSSIBLE ? MS_OK : status;
    return 0;
}

/* It is dead if clues account for its whole neighbourhood without overlapping. */
bool stuck_is_dead(const grid *g, int spot)
{
    const uint64_t self = grid_window(16, -1, 0);
    uint64_t rest = grid_window(g->around[spot], 0, 0);

    for (uint64_t near = grid_live_clues_near(g, spot); near != 0 && rest != 0; near &= near - 1) {
        const int dx = __builtin_ctzll(near) % 8 - 2;
        const int dy = __builtin_ctzll(near) / 8 - 2;
        const uint64_t cells = grid_window(g->around[spot + dy * g->stride + dx], dx, dy) & ~self;
        rest &= (cells & ~rest) == 0 ? ~cells : rest;
    }
    return rest == 0;
}
