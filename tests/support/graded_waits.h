/* How long the players of the reference data waited before moves of each of the ladder's grades. */
#ifndef SUPPORT_GRADED_WAITS_H
#define SUPPORT_GRADED_WAITS_H

#include "training/ladder.h"

typedef struct {
    int games;
    int counts[GRADE_COUNT]; /* a chain of any length counts as GRADE_CHAIN */
    int32_t median_ms[GRADE_COUNT];
} graded_waits;

/* False without the data. */
bool graded_waits_of_players(ms_solver *solver, graded_waits *waits);

#endif
