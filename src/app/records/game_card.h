/* The card beside the list of games: the selected game's board and figures, and what can be done
 * with the selection. */
#ifndef APP_GAME_CARD_H
#define APP_GAME_CARD_H

#include "app/records/browser.h"

void game_card_describe(const browser *b, scene *s);

/* Asks first. */
void game_card_delete(activity *self, int unused);

#endif
