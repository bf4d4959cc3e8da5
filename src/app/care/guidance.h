/* Keeps app_next_step in line with the library and the training log. */
#ifndef APP_GUIDANCE
#define APP_GUIDANCE

#include "app/core/context.h"

/* What is known of the player now. Free its log. */
void guidance_read(app *a, learner *who);

/* Chooses the step again if it is outdated. Unless it is `needed_now`, there is none while that
 * would mean waiting for the library, or going by a game that is not analysed yet. Returns whether
 * it chose. */
bool guidance_update(app *a, bool needed_now);

#endif
