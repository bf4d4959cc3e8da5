/* The size and the look of each kind of item. */
#ifndef VIEW_ITEMS_H
#define VIEW_ITEMS_H

#include "view/items/easel.h"
#include "view/scene.h"

/* What it takes if nothing makes it wrap. */
int item_width(const item *it, ruler *r);

int item_height(const item *it, ruler *r, int width);

void item_draw(const easel *e, const item *it, rect box);

/* Differs whenever the item would be drawn differently. */
uint64_t item_hash(const item *it);

/* Where along a slider a point is, from 0 to SLIDER_RANGE. */
int slider_place(rect box, int x);

/* The mark under a point, or NULL. */
const item_part *slider_mark_at(const item *it, rect box, point p);

#endif
