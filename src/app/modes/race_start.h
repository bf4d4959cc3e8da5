#ifndef APP_RACE_START_H
#define APP_RACE_START_H

#include "app/modes/race.h"
#include "app/play/game.h"

/* Covers what is on screen with an unranked game against this ghost. NULL, with the player told,
 * on failure. */
game *race_start(app *a, const ms_layout *mines, int start_cell, const ghost *rival);

/* Gives up the race that stands at this depth of the stack, and starts it afresh in its place. */
void race_restart(app *a, int depth);

#endif
