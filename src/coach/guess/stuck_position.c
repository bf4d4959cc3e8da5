#include "coach/guess/stuck_position.h"

#include <math.h>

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
