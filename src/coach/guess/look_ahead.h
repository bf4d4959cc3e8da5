/* Ranks guesses by the chance of surviving both this move and the next. */
#ifndef COACH_GUESS_LOOK_AHEAD_H
#define COACH_GUESS_LOOK_AHEAD_H

#include "coach/guess/stuck_position.h"

/* Returns NO_SPOT if no candidate can teach anything. */
int look_ahead_choose(stuck_position *pos);

#endif
