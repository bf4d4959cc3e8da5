/* A minute of a drill of flow. The clock runs only while there is a move to find. */
#ifndef APP_FLOW_SCREEN
#define APP_FLOW_SCREEN

#include "app/core/activity.h"

void flow_screen_start(app *a, int topic);

#endif
