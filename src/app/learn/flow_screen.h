/* A minute of a drill of flow. The clock runs only while there is a move to find. */
#ifndef APP_FLOW_SCREEN_H
#define APP_FLOW_SCREEN_H

#include "app/core/activity.h"

void flow_screen_start(app *a, int topic);

#endif
