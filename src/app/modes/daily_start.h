/* Puts a day's board on screen, over what is there. */
#ifndef APP_DAILY_START_H
#define APP_DAILY_START_H

#include "app/core/activity.h"

/* Deals in a task, which `handle` holds meanwhile. It is practice unless the day is untried. */
void daily_start(app *a, int day, task **handle);

/* Goes on with an unfinished attempt, which may take other activities off the stack. False, with
 * nothing changed, if another window holds it or it was not kept. */
bool daily_continue(app *a, uint64_t id);

#endif
