/* Training for one pattern, for any screen that names one. */
#ifndef APP_DRILLS_H
#define APP_DRILLS_H

#include "app/core/activity.h"
#include "minesweeper/patterns.h"

bool drills_exist_for(ms_pattern pattern);

/* Covers the screen with a round on a topic of training/topic.h, without flags if the player has
 * chosen so. */
void drills_start(app *a, int topic);

#endif
