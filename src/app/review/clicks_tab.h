/* The review's Clicks tab: the game's clicks beside the least. */
#ifndef APP_CLICKS_TAB_H
#define APP_CLICKS_TAB_H

#include "app/review/review_state.h"

/* Starts to work out its figures, unless that has been done. */
void clicks_tab_prepare(review *v);

void clicks_tab_describe(const review *v, const review_handlers *on, scene *s);

void clicks_tab_free(review_clicks *clicks);

#endif
