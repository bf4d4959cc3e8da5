/* Analyses kept games in the background, and stores their digests in the library. */
#ifndef APP_ANALYSING_H
#define APP_ANALYSING_H

#include "app/core/state.h"

/* The answer is stored whatever the player does meanwhile, unless the game ends again. */
void analysing_game_ended(app *a, const game_record *record, uint32_t ending);

/* Works through the games that lack a digest, newest first and one at a time, and then stops. Call
 * it once, after the window has first been painted. */
void analysing_catch_up(app *a);

#endif
