/* Keeps app_next_step in line with the library and the training log. */
#ifndef APP_GUIDANCE_H
#define APP_GUIDANCE_H

#include "app/core/context.h"

/* What is known of the player now. Free its log. */
void guidance_read(app *a, learner *who);

/* Chooses the step again if it is outdated. Unless it is `needed_now`, there is none while that
 * would mean waiting for the library, or going by a game that is not analysed yet. */
void guidance_update(app *a, bool needed_now);

/* As when it is needed now. If it chooses, what it went by replaces `who`, whose log it frees. */
void guidance_update_keeping(app *a, learner *who);

#endif
