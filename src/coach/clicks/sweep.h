/* Finds the cheapest chords of a map, one candidate at a time. */
#ifndef COACH_SWEEP_H
#define COACH_SWEEP_H

#include "coach/clicks/chord_map.h"

#include <stdatomic.h>

/* Leaves as candidates exactly the chords of a cheapest plan. After MS_OVER_BUDGET or MS_CANCELLED
 * the candidates are meaningless. `cancel` may be NULL. */
ms_status sweep_choose(chord_map *map, int64_t steps, const atomic_bool *cancel);

#endif
