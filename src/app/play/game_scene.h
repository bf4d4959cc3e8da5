/* What a game shows: its board, the strip under it, and its panels. */
#ifndef APP_GAME_SCENE_H
#define APP_GAME_SCENE_H

#include "app/play/game.h"

/* Dealing is mentioned only after this long, or it would flash by on most boards. */
enum { DEALING_TICK_MS = 100 };

void game_describe(const game *g, scene *s);

/* Why? after a loss, and else the report. */
void game_add_second_action(const game *g, scene *s);

#endif
