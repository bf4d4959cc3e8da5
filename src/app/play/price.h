/* What help costs a game that still counts, and the question that comes before it is paid. The
 * question is no sheet, so the clock runs on and the board stays in play. */
#ifndef APP_PRICE_H
#define APP_PRICE_H

#include "app/play/game.h"

/* For an action that would cost the game its rank. True if it may go ahead: the game has nothing to
 * lose, or the question about this action is open. Otherwise it asks. `g` may be NULL. */
bool price_accepted(game *g, action_id id);

/* Closes the question, and says whether it was open. */
bool price_drop(game *g);

/* The question in the strip. Each adds nothing and returns false unless it is open. */
bool price_add_words(const game *g, scene *s);
bool price_add_button(const game *g, scene *s);

/* The same for a game with no strip. */
void price_describe_panel(const game *g, scene *s);

/* For a game that has lost its rank: a sentence on why, and a label, which is empty until then. */
phrase price_paid(const game *g);
const char *price_label(const game *g);

#endif
