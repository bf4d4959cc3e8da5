/* One lesson after another: see the idea, try it, and find it in a real board. */
#ifndef APP_LESSON_SCREEN_H
#define APP_LESSON_SCREEN_H

#include "app/core/activity.h"

/* `index` is as for lesson_at. */
void lesson_screen_open(app *a, int index);

#endif
