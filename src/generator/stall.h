/* What a position offers once no single number settles anything. */
#ifndef GENERATOR_STALL_H
#define GENERATOR_STALL_H

#include "generator/trial.h"
#include "minesweeper/patterns.h"

/* Whether boards and drills can be made for it. */
bool stall_can_ask_for(ms_pattern pattern);

static inline bool stall_is_single(ms_pattern pattern)
{
    return pattern == MS_PATTERN_ALL_MINES || pattern == MS_PATTERN_ALL_SAFE;
}

/* A quick test that turns down most positions without the pattern, and few with it. */
bool stall_may_show(const grid *g, ms_pattern pattern);

/* Whether some cell has this name, which is not mine-count. Chains count only while short. */
bool stall_shows(const grid *g, ms_pattern pattern);

/* Whether the pattern is the only way on, chains and harder steps aside. For mine-count it says
 * only that nothing else is a way on. `scratch` must have the trial's size. */
ms_status stall_offers_only(trial *t, grid *scratch, ms_pattern pattern, bool *only);

/* Settles what single numbers say of mines, or of safe cells, until they say no more of that kind.
 * Returns the number of cells. */
int stall_apply_one_kind(grid *g, bool mines);

#endif
