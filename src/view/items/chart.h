/* Charts, with axes in round numbers and the nearest value under the pointer. */
#ifndef VIEW_CHART_H
#define VIEW_CHART_H

#include "view/items/easel.h"
#include "view/scene.h"

enum { NO_DOT = -1 };

void chart_draw(const easel *e, rect box, const chart *c, bool has_keyboard);

/* Only the series, whose values run from 0 to 1 each way. */
void chart_draw_lines(const easel *e, rect plot, const chart *c);

/* For a chart with notes: the dot whose note shows with the pointer there, or NO_DOT. */
int chart_dot_at(ruler *r, rect box, const chart *c, point p);

#endif
