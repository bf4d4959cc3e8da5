/* The small pictures on buttons, cards and marks. */
#ifndef VIEW_ICON_ART_H
#define VIEW_ICON_ART_H

#include "view/art/canvas.h"

typedef enum {
    ICON_NONE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_PREVIOUS,
    ICON_NEXT,
    ICON_CLOSE,
    ICON_BACK,
    ICON_UNDO,
    ICON_HINT,
    ICON_FLAG,
    ICON_TICK,
    ICON_STAR,
    ICON_STAR_OUTLINE,
    ICON_CLOCK,
    ICON_POINTER,
    ICON_DISC,
    ICON_RING,
    ICON_TRIANGLE,
    ICON_SQUARE,
    ICON_DOWN,
    ICON_UP,
    ICON_MENU,
    ICON_MORE,
    ICON_COPY,
    ICON_CALENDAR,
    ICON_BOOK,
    ICON_CHART,
    ICON_LIST,
    ICON_GEAR,
    ICON_COUNT
} icon;

/* In a square as tall as `box`, in its middle. */
void icon_draw(canvas c, rect box, icon which, colour ink);

#endif
