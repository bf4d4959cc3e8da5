/* Moves what scrolls, for the wheel, fingers, keys and whatever must come into view. */
#ifndef APP_SCROLLING_H
#define APP_SCROLLING_H

#include "app/core/state.h"

/* The innermost around an item that can scroll; failing that, the largest in front; or NULL. */
const scroller *scrolling_around(const app *a, int index);

void scrolling_set(app *a, const scroller *sc, point at);

/* Scrolls that, or what is around it once it is at its end. False if nothing moved. */
bool scrolling_by(app *a, int index, point by);

/* Moves one of the scrollers around the item, to bring `area` into view. False if it is. */
bool scrolling_show(app *a, int index, rect area);

/* For a new layout: reveals what was asked for. True if the scene must be described again. */
bool scrolling_settle(app *a);

#endif
