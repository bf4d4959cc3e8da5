/* The activity in which a game is played. */
#ifndef APP_PLAY_H
#define APP_PLAY_H

#include "app/play/game.h"

/* Takes over the match. NULL, with the player told, if that is NULL or memory is short. The game
 * is not on the stack yet. When it leaves the stack unfinished, it is put aside in the library. */
game *play_create(app *a, match *m);

/* NULL unless the activity is a game. */
game *play_of(const activity *self);

#endif
