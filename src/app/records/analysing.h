/* Analyses kept games in the background, for the library. */
#ifndef APP_ANALYSING_H
#define APP_ANALYSING_H

#include "app/core/state.h"

/* The answer is stored whatever the player does meanwhile, unless the game ends again. */
void analysing_game_ended(app *a, const game_record *record, uint32_t ending);

#endif
