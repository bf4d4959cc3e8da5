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

void ending_add_name_field(const app *a, scene *s, const char *name, item_handler confirm_it);

/* The handlers of the strip's field. It shows only while it has the keys. */
void ending_ask_name(activity *self, int unused);
void ending_type_name(activity *self, int field, const char *text);
void ending_confirm_name(activity *self, int unused);

#endif
