/* What the Library's choices mean, and how its view is stored. Only browser.c needs this. */
#ifndef APP_BROWSER_FILTERS_H
#define APP_BROWSER_FILTERS_H

#include "app/records/browser.h"

typedef struct {
    uint64_t ids[MAX_REMEMBERED_GAMES];
    int count;
} remembered_games;

game_filter browser_filter_of(const browser *b);

/* Sets the order and the choices, passing over any that makes no sense. */
void browser_load_view(browser *b, remembered_games *selected);
void browser_store_view(const browser *b, const remembered_games *selected);

#endif
