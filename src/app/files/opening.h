/* Puts files and codes on screen. A game in progress is only ever covered. */
#ifndef APP_OPENING_H
#define APP_OPENING_H

#include "app/core/activity.h"

/* Tells the player if it cannot be read. */
void opening_file(app *a, const char *path);

#endif
