/* Which game is raced or sent as a challenge: the replay or finished game on screen, or else the
 * last game. During and after a race, racing means the same ghost again. */
#ifndef APP_RACING_H
#define APP_RACING_H

#include "app/core/activity.h"

/* Whether ACTION_RACE is enabled. It costs nothing while a replay or a finished game is on screen,
 * and otherwise reads the last game. */
bool racing_can_race(const app *a);

#endif
