/* A game that is over, in a few plain words. */
#ifndef APP_VERDICT_H
#define APP_VERDICT_H

#include "app/play/game.h"

game_verdict verdict_of(const game *g);

/* A game that is lost on its first click, away from a start that was marked as safe. */
bool verdict_ignored_start(const game *g);

#endif
