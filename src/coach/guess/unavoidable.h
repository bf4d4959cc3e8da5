/* Risks that nothing elsewhere can ever make smaller, found by their common shapes. */
#ifndef COACH_GUESS_UNAVOIDABLE_H
#define COACH_GUESS_UNAVOIDABLE_H

#include "coach/guess/stuck_position.h"

/* Returns a spot that is a mine only in a 50/50, or NO_SPOT. Its risk is owed anyway, so it
 * is best taken now, while its number may still help. Otherwise fills in `tosses`. */
int unavoidable_find(stuck_position *pos);

#endif
