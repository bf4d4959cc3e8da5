/* The page that shows where a race was won. */
#ifndef APP_RACE_PAGE_H
#define APP_RACE_PAGE_H

#include "app/core/activity.h"
#include "app/modes/race.h"

/* Over the game of that race, which is over. */
void race_page_open(app *a, const race *r);

bool race_page_is(const activity *self);

#endif
