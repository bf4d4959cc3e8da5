/* What a race adds to the plain game. A race that is resumed has no ghost, and adds nothing. */
#ifndef APP_RACE_GAME_H
#define APP_RACE_GAME_H

#include "app/modes/race.h"
#include "app/play/game.h"

extern const companion_kind race_companion;

/* For a game of ORIGIN_RACE that has not started. */
void race_game_set_ghost(game *g, const ghost *rival);

/* NULL unless the game has a ghost. Accepts NULL. */
const race *race_of(const game *g);

#endif
