/* The size and the look of each kind of item, apart from what it holds. */
#ifndef VIEW_ITEMS_H
#define VIEW_ITEMS_H

#include "view/items/easel.h"

typedef struct {
    int least;   /* with less, it would rather take a line of its own */
    int fitting; /* nothing wraps */
} width_range;

width_range item_widths(const item *it, const scene *s, ruler *r);

int item_height(const item *it, const scene *s, ruler *r, int width);

void item_draw(const easel *e, const item *it, rect box);

#endif
