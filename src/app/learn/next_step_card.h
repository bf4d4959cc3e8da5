/* The next step on the screens of Learn. Call guidance_update first. */
#ifndef APP_NEXT_STEP_CARD_H
#define APP_NEXT_STEP_CARD_H

#include "app/core/activity.h"

/* With its reason, and the screen's main action. */
void add_next_step_card(const app *a, scene *s);

void add_next_step_link(const app *a, scene *s);

/* In a box of one width, so that the texts beside such pictures line up. */
void add_emblem(scene *s, const char *picture);

#endif
