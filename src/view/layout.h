/* Where everything in a scene is in the window. arrange.h works it out. */
#ifndef VIEW_LAYOUT_H
#define VIEW_LAYOUT_H

#include "view/ruler.h"
#include "view/scene.h"

/* A new install starts with the roomy cells, which leave the strip room for its words. */
enum { DEFAULT_CELL_DIP = 24, ROOMY_CELL_DIP = 32, MIN_CELL_DIP = 12, MAX_CELL_DIP = 96 };
enum { SCROLL_BAR_DIP = 12, MAX_SCROLLERS = 8, KEPT_SCROLLS = 24 };

/* What outlasts a scene, of an item that scrolls. */
typedef struct {
    item_id id;
    int value;
    point at;
    int16_t column_px[MAX_COLUMNS]; /* a table's only grow, so that they keep still as it scrolls */
} scroll_place;

typedef struct {
    point client;
    int cell_px;                        /* 0 for the largest that fit */
    rect layers[LAYER_COUNT];           /* of those that get their boxes from the window */
    scroll_place scrolls[KEPT_SCROLLS]; /* the latest first */
} layout_request;

typedef struct {
    int item;
    scroll_place place;
    point limit;
    rect view;
    rect bars[2]; /* horizontal and vertical; empty if not needed */
} scroller;

typedef struct {
    rect client;
    ms_size size;
    int cell_px;
    int bevel_px;
    rect header;
    rect viewport; /* the part of the board that shows */
    point origin;  /* the board's top left corner, which may be scrolled out of sight */
    int crowded;   /* an item that has no room for what it holds, or NO_ITEM */
    int scroller_count;
    scroller scrollers[MAX_SCROLLERS];
    rect items[MAX_ITEMS];
    rect clips[MAX_ITEMS]; /* outside which an item is scrolled out of sight */
} layout;

/* At the top, if it has never scrolled or its value has changed. */
scroll_place layout_recall(const layout_request *request, const item *it);
void layout_remember(layout_request *request, const scroll_place *place);

/* Makes the item scroll what is `whole` in size within `view`, as far as the request says. Returns
 * how far that is. */
point layout_add_scroller(layout *l, const ruler *r, int index, scroll_place place, rect view,
                          point whole);

/* NULL unless the item scrolls. */
const scroller *layout_scroller(const layout *l, int index);

/* The part of a bar that shows the place. */
rect layout_thumb(const scroller *sc, bool vertical);

/* The scroll position nearest to the current one that shows all of `area`, or its start. */
point layout_scroll_to_show(const scroller *sc, rect area);

rect layout_cell(const layout *l, int cell);

/* MS_NO_CELL outside the part of the board that shows. */
int layout_cell_at(const layout *l, const scene *s, point p);

/* The innermost of the items in front that show there, or NO_ITEM. */
int layout_innermost_at(const layout *l, const scene *s, point p);

/* That, or the nearest around it that is a whole or has a tip. */
int layout_item_at(const layout *l, const scene *s, point p);

#endif
