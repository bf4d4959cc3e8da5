/* Speaks what a new scene shows that no action has spoken of: a page, a sheet, a tab or news. */
#ifndef APP_NARRATION_H
#define APP_NARRATION_H

#include "app/core/state.h"

/* Call once for each finished scene. */
void narrate(app *a);

#endif
