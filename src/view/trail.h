/* The way that a replay's pointer came, over the board. */
#ifndef VIEW_TRAIL_H
#define VIEW_TRAIL_H

#include "view/layout.h"

/* The pixels that it can touch. Empty if there is none. */
rect trail_area(const layout *l, const scene_board *b);

void trail_draw(canvas c, const layout *l, const scene_board *b, const theme *t);

#endif
