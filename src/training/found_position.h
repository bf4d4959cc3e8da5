/* What the searches for a position share: each plays random boards until one fits. */
#ifndef TRAINING_FOUND_POSITION_H
#define TRAINING_FOUND_POSITION_H

#include "generator/trial.h"
#include "training/exercise.h"

/* A square board with about as many mines as a drill has, for its area. */
ms_size position_size(int side, ms_random *random);

/* As a player does who is stuck, or sees something subtle, and survives. */
void position_open_by_luck(trial *t, ms_random *random);

/* Copies the trial's mines and position, with the known mines flagged, into an exercise of its
 * size. */
void position_take(const trial *t, exercise *e);

#endif
