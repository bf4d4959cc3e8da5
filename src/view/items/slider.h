/* A seek bar, under its curves and marks. */
#ifndef VIEW_SLIDER_H
#define VIEW_SLIDER_H

#include "view/items/easel.h"

/* Draws it if the easel does, and returns the height that it needs. */
int slider_show(const easel *e, const item *it, rect box);

/* From 0 to SLIDER_RANGE. */
int slider_place(const ruler *r, rect box, int x);

/* NULL if there is none. */
const item_part *slider_mark_at(const ruler *r, const item *it, rect box, point p);

#endif
