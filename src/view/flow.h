/* Sets a zone's items in rows. */
#ifndef VIEW_FLOW_H
#define VIEW_FLOW_H

#include "view/ruler.h"
#include "view/scene.h"

/* Fills in the boxes of the zone's items, from the top of `area`, unless `boxes` is NULL. Returns
 * their height. */
int flow_zone(const scene *s, ruler *r, zone which, rect area, rect *boxes);

/* The cells of a page's board in a column this wide. */
int flow_board_cell_px(const scene *s, const ruler *r, int width);

#endif
