/* Starting games, and what becomes of the one that was there. */
#ifndef APP_GAMES_H
#define APP_GAMES_H

#include "app/play/game.h"

/* At launch: an unfinished game, or else a new one. False for lack of memory. */
bool games_start(app *a);

/* A ranked, undealt game of this size by the player's rule, with a fresh id and seed. Tells the
 * player of a failure. */
bool games_new_record(app *a, ms_size size, game_record *record);

/* The same, on these mines, and unranked. */
bool games_known_record(app *a, const ms_layout *mines, int start_cell, game_origin origin,
                        game_record *record);

/* These take over the record, and give NULL on failure. The first gives up the game on screen, and
 * leaves every other activity; the second only covers what is on screen. */
game *games_replace(app *a, game_record *record);
game *games_push(app *a, game_record *record);

/* Makes this the size of new games, and starts one. */
void games_choose_size(app *a, ms_size size);

/* Whether the program knows the mines of what is on screen, and may give them out. */
bool games_shows_mines(const app *a);

/* The window shows or gives out these mines, so no unfinished game on them may rank. */
void games_note_mines_shown(app *a, const ms_layout *mines);

/* The position on screen has left the window, where it could be solved. */
void games_note_position_shared(app *a);

#endif
