/* The library's work in the background: mending itself, and analysing its games. */
#ifndef APP_UPKEEP_H
#define APP_UPKEEP_H

#include "app/core/activity.h"

/* The digest is stored whatever the player does meanwhile, unless the game ends again. */
void upkeep_game_ended(app *a, const game_record *record, uint32_t ending);

/* Surveys the library and repairs it, tells the player of anything that stays lost, and analyses
 * the games that lack a digest, newest first. Call it once, after the window is first painted.
 * If something cannot be read, it is done again when a game ends. */
void upkeep_start(app *a);

#endif
