/* A trend on the Progress page, whose dots open their games. */
#ifndef APP_TREND_CHART_H
#define APP_TREND_CHART_H

#include "app/insight/progress_tabs.h"

void trend_chart_add(const progress_page *p, trend_kind kind, scene *s);

/* For the page's kind: the arrows go from dot to dot while a chart has the keyboard. */
bool trend_chart_key(activity *self, keystroke key);

/* Opens a game of the page, on the part of the review that the tab is about. */
void trend_chart_review(const progress_page *p, const listed_game *game);

#endif
