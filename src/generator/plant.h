/* Lays the mines of a rare pattern somewhere, so that play meets it far more often than by chance.
 * Whether play then needs the pattern is still for the caller to find out. */
#ifndef GENERATOR_PLANT_H
#define GENERATOR_PLANT_H

#include "generator/trial.h"
#include "minesweeper/patterns.h"

/* Trades only mines that no number in the trial's grid touches, and leaves the recount to the
 * caller. Returns a zero in front of the pattern, or NO_SPOT if the pattern is a common one or
 * found no room. */
int plant_pattern(trial *t, ms_pattern pattern, ms_random *random);

#endif
