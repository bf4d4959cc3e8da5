/* The one way in which a game ends, and the name that its winner types. */
#ifndef APP_ENDING_H
#define APP_ENDING_H

#include "app/play/game.h"

/* For a game that is won, lost or given up. Does nothing if it has ended already. */
void ending_record(game *g);

/* Also sounds, judges and announces the move that ended the game. */
void ending_by_move(game *g, ms_move move);

/* A game that was won while the library was being surveyed learns its rank afterwards. */
void ending_catch_up(game *g);

/* Closes the name's field. A name that the player did not confirm is kept only if they
 * plainly meant it. */
void ending_take_name(game *g, bool confirmed);

/* Like "New best time: 12.34 s!" or "You hit a mine." */
phrase ending_headline(const game *g);

/* Why a win adds nothing to the streak; empty if it does. */
phrase ending_streak_note(const game *g);

/* A game that is lost on its first click, away from a start that was marked as safe. */
bool ending_ignored_start(const game *g);

#endif
