/* Where the game, its counters and its panel stand. The game's box never depends on the panel. */
#ifndef APP_GAME_BOXES_H
#define APP_GAME_BOXES_H

#include "app/window/fit_state.h"

/* The player's zoom for the game's board. */
int game_boxes_chosen_cell_px(const app *a);

/* What the counters add to the width of a free window, and the strip to its height. */
point game_boxes_additions(const app *a);

/* With the strip and the counters. */
point game_boxes_size(const app *a, point frame);

/* Sets the display's request for a client that cannot change. */
void game_boxes_in_fixed(app *a, point client);

/* Likewise for a game that takes up `game` on the screen. Returns the client that this needs. */
rect game_boxes_around(app *a, rect game, rect room);

#endif
