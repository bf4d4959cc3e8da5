/* Where everything in a scene is in the window. */
#ifndef VIEW_LAYOUT_H
#define VIEW_LAYOUT_H

#include "view/ruler.h"
#include "view/scene.h"

enum { DEFAULT_CELL_DIP = 24, MIN_CELL_DIP = 12, MAX_CELL_DIP = 96 };

typedef enum { PANEL_BELOW, PANEL_RIGHT, PANEL_LEFT } panel_side;

typedef struct {
    point client;
    int cell_px;
    point scroll;
    int least_width_px; /* a narrower window would wrap its menu bar */
    panel_side panel_side;
    int beside_top_px; /* with the panel beside it, the game keeps this place in a taller client */
    int beside_height_px; /* 0 for the whole height */
    int least_panel_px;   /* the panel's height, if it is below and its text needs less */
} layout_request;

typedef struct {
    ms_size size;
    int cell_px;
    int bevel_px;
    rect client;
    rect frame;
    rect header;
    rect face;
    rect viewport; /* the part of the board that shows */
    point origin;  /* the board's top left corner, which may be scrolled out of sight */
    rect scrolled; /* what scrolls: the viewport, or a whole page */
    point scroll;
    point scroll_limit;
    rect scroll_bars[2]; /* horizontal and vertical; empty if not needed */
    rect zones[ZONE_COUNT];
    rect items[MAX_ITEMS]; /* empty for one that is not shown */
} layout;

void layout_compute(layout *l, const scene *s, ruler *r, const layout_request *request);

/* The client size that shows everything but the panel. Only a page heeds the request's client,
 * as the most that it may take. */
point layout_wanted_size(const scene *s, ruler *r, const layout_request *request);

/* What the panel adds to the width or the height of a client this wide without it. */
point layout_panel_size(const scene *s, ruler *r, const layout_request *request, int width);

/* The least client height that shows a whole panel beside the board. */
int layout_panel_beside_height(const scene *s, ruler *r);

point layout_smallest_size(const scene *s, ruler *r, const layout_request *request);

/* The largest cell at which the whole board fits the request's client, or 0 if none does. */
int layout_fitting_cell(const scene *s, ruler *r, const layout_request *request, bool with_panel);

rect layout_cell(const layout *l, int cell);

/* MS_NO_CELL outside the viewport. */
int layout_cell_at(const layout *l, point p);

static inline rect layout_item(const layout *l, int index)
{
    return index == FACE_ITEM ? l->face : l->items[index];
}

/* An item, FACE_ITEM or NO_ITEM. */
int layout_item_at(const layout *l, const scene *s, point p);

/* The scroll position nearest to the current one that shows all of `area`, or its start. */
point layout_scroll_to_show(const layout *l, rect area);

#endif
