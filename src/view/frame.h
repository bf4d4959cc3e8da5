/* The geometry of a board, and of the frame with its counters and face. */
#ifndef VIEW_FRAME_H
#define VIEW_FRAME_H

#include "view/layout.h"

int frame_margin_px(const ruler *r, int cell_px);

point frame_size(const ruler *r, int cell_px, ms_size board);

/* The largest cell at which the whole frame fits, or 0 if none does. */
int frame_fitting_cell(const ruler *r, ms_size board, point room);

/* The least that is of any use, for a board that then scrolls; or that shows a `whole` Expert
 * board. */
point frame_smallest_size(const ruler *r, ms_size board, bool whole);

/* The cells of a board with no frame, in a column this wide. */
int frame_bare_cell_px(const ruler *r, ms_size board, int width);

/* Each sets the board's place, once the item has its box. The first places the frame's items. */
void frame_place(layout *l, const scene *s, const ruler *r, const layout_request *request,
                 int index);
void frame_place_bare_board(layout *l, const ruler *r, int index);

#endif
