/* The next step, as a quiet link in the game's strip. */
#ifndef APP_SUGGESTION_H
#define APP_SUGGESTION_H

#include "app/play/game.h"

/* The strip's words have this much room, on the narrowest board. */
enum { STRIP_WORDS_WIDTH_DIP = 256, STRIP_WORDS_HEIGHT_DIP = 68 };

/* Before a game: the link, its reason, a way to be rid of it, and then `line` if there is room.
 * Returns false, and adds nothing, if there is nothing to suggest. */
bool suggestion_add_before_game(const game *g, scene *s, const char *line);

/* After one: only the link, and only if the result, which takes `used_dip`, leaves room for it. */
void suggestion_add_after_game(const game *g, scene *s, int used_dip);

#endif
