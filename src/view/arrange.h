/* The layout engine. Widths are settled first, from the leaves up and then down again, and then
 * heights likewise. */
#ifndef VIEW_ARRANGE_H
#define VIEW_ARRANGE_H

#include "view/layout.h"

void arrange_scene(layout *l, const scene *s, ruler *r, const layout_request *request);

/* The least client that shows the scene's sheet whole, if it may be this wide. Spoils `l`. */
point arrange_sheet_size(layout *l, const scene *s, ruler *r, int width);

#endif
