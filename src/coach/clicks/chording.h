/* Chooses the numbers to chord in a game whose mines are known. */
#ifndef COACH_CHORDING_H
#define COACH_CHORDING_H

#include "minesweeper/game.h"

#include <stdatomic.h>

/* Sets `chorded` for each cell. Past `steps` the choice is made a patch at a time, each the best
 * that its surroundings allow, and `*exact` is false. No safe cell may have a flag. */
ms_status chording_choose(const ms_game *game, int64_t steps, const atomic_bool *cancel,
                          bool *chorded, bool *exact);

#endif
