/* Training for one pattern, for any screen that names one. */
#ifndef APP_DRILLS_H
#define APP_DRILLS_H

#include "app/core/activity.h"
#include "minesweeper/patterns.h"

bool drills_exist_for(ms_pattern pattern);

/* Covers the screen with a round. A pattern that has no drill, like MS_PATTERN_NONE, gives a mix.
 */
void drills_start(app *a, ms_pattern pattern);

/* A whole no-guess board that needs the pattern. */
void drills_order_board(app *a, ms_pattern pattern, ms_level level);

#endif
