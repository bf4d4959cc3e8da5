/* The next step, as a quiet link in the game's strip. */
#ifndef APP_SUGGESTION
#define APP_SUGGESTION

#include "app/play/game.h"

/* Before a game: the link, its reason, and a way to be rid of it. Returns false, and adds nothing,
 * if there is nothing to suggest. */
bool suggestion_add_before_game(const game *g, scene *s);

/* After one: only the link. */
void suggestion_add_after_game(const game *g, scene *s);

#endif
