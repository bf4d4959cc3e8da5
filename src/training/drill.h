/* Endless small positions, found by playing random boards until one needs the pattern. */
#ifndef TRAINING_DRILL_H
#define TRAINING_DRILL_H

#include "training/exercise.h"

/* Every drill has this size, so that the board stays put from one to the next. */
enum { DRILL_SIDE = 8 };

/* A round ends with the first answer after this much time spent answering. */
enum { DRILL_ROUND_MS = 60000 };

/* The patterns that can be drilled, from the easiest. */
int drill_pattern_count(void);
ms_pattern drill_pattern_at(int index);

/* A position that needs the pattern and offers little else. MS_PATTERN_NONE gives a mix, in which
 * the patterns that are common in play are common too. The seed alone decides the position.
 * MS_NO_SUCH_BOARD for a pattern that is not listed. After MS_OK, free the exercise. */
ms_status drill_make(ms_solver *solver, ms_pattern pattern, uint64_t seed, exercise *drill);

/* The same, well into an Intermediate game. Some seeds take a hundred times as long as a drill. */
ms_status drill_make_in_game(ms_solver *solver, ms_pattern pattern, uint64_t seed, exercise *drill);

#endif
