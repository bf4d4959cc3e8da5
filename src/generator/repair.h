/* Moves mines where a trial is stuck, for boards that chance alone would never make solvable. */
#ifndef GENERATOR_REPAIR_H
#define GENERATOR_REPAIR_H

#include "generator/trial.h"

typedef struct {
    trial *trial;
    ms_random *random;
    int removed; /* mines taken from stuck places, less those added */
    int32_t *unknown_spots;
    int unknown_count;
} repairer;

/* Mends the trial's board until logic clears it, or gives up and leaves `*solvable` false.
 * `unknown_spots` needs room for every cell. */
ms_status repair_board(repairer *r, bool *solvable);

#endif
