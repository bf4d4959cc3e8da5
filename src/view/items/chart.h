/* Charts, with axes in round numbers and the nearest value under the pointer. */
#ifndef VIEW_CHART_H
#define VIEW_CHART_H

#include "view/items/easel.h"
#include "view/scene.h"

void chart_draw(const easel *e, rect box, const chart *c);

#endif
