/* Carries the player's events into the match, and deals with what follows from them. */
#ifndef APP_MOVES_H
#define APP_MOVES_H

#include "app/play/game.h"

void moves_feed(game *g, ms_event event);

void moves_undo(game *g);

void moves_cancel_deal(game *g);

/* After no board was found: plays the same first click on an ordinary one. */
void moves_accept_ordinary_board(game *g);

/* Lowers the game's standing, and says so if that costs it its rank. */
void moves_unrank(game *g, game_standing standing);

void moves_tell_of_lost_rank(game *g);

/* Also finds out whether another window has shown this game's mines. */
void moves_save(game *g);

#endif
