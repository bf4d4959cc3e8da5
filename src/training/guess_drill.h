/* Endless endgames in which nothing is certain, small enough to list their ways by eye. */
#ifndef TRAINING_GUESS_DRILL_H
#define TRAINING_GUESS_DRILL_H

#include "training/exercise.h"

/* The question is a guess's, and the side from 6 to 8; a larger one allows more covered cells. At
 * most half of those are right answers. After MS_OK, free the exercise. */
ms_status guess_drill_make(ms_solver *solver, exercise_question question, int side, uint64_t seed,
                           exercise *drill);

#endif
