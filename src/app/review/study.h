/* The activity that shows a position whose mines are unknown, for hints and odds. */
#ifndef APP_STUDY_H
#define APP_STUDY_H

#include "app/core/activity.h"

/* Takes over the view, also on failure, and covers what is on screen. */
activity *study_open(app *a, ms_view *view);

#endif
