/* Boards to clear in the least clicks: the lessons on that, and the endless puzzles. */
#ifndef APP_CLICK_SCREEN_H
#define APP_CLICK_SCREEN_H

#include "app/core/activity.h"
#include "training/course/lesson.h"

/* With NULL, the puzzles. */
void click_screen_open(app *a, const lesson *l);

#endif
