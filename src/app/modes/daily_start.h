/* Puts a daily board on screen. */
#ifndef APP_DAILY_START_H
#define APP_DAILY_START_H

#include "app/play/game.h"

/* Deals in a task, which `handle` holds meanwhile, and covers what is on screen. */
void daily_start(app *a, int day, ms_level level, task **handle);

/* Another try takes the place of this one, which is on screen and over, and is freed. */
void daily_start_again(game *g);

/* Goes on with an unfinished try, the first if that is one, which may take other activities off
 * the stack. False, with nothing changed, if there is none or another window holds it. */
bool daily_continue(app *a, int day, ms_level level);

#endif
