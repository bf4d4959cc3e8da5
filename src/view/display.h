/* A scene as it stands in the window. It compares each scene with the last, so nothing else has
 * to say what needs painting. */
#ifndef VIEW_DISPLAY_H
#define VIEW_DISPLAY_H

#include "view/items/easel.h"
#include "view/motion.h"

enum { MAX_DAMAGE = 32, MAX_STEPS = MAX_ITEMS + MAX_SCROLLERS };

typedef struct {
    uint32_t look;
    uint8_t glow;
    bool moving; /* takes part in the motion */
} drawn_cell;

/* What an item's drawing hashed to, and where it could reach. */
typedef struct {
    uint64_t trace;
    rect area;
} drawn_item;

/* Start from zero, and set the ruler and the theme. */
typedef struct {
    theme theme;
    bool animated;
    ruler ruler;
    sprite_cache sprites;
    layout_request request;
    layout layout;
    int lit_bar; /* twice the scroller, plus 1 for its vertical bar; or -1 */
    motion motion;
    rect damage[MAX_DAMAGE];
    int damage_count;

    /* What was last drawn. */
    uint64_t screen;
    drawn_cell *cells; /* NULL if memory ran out, and then the whole board is always painted */
    int cell_capacity;
    drawn_item items[MAX_STEPS];
    uint64_t board_trace;
    rect client;
    face_mood mood;
    bool hidden;
    drawn_item trail;
    rect pointer;
} display;

void display_free(display *d);

/* Also call it when the fonts have changed. */
void display_set_theme(display *d, const theme *t, bool animated);

/* A scene is drawn in steps: its items, and from MAX_ITEMS on the bars of each scroller. */
static inline bool display_has_step(const display *d, const scene *s, int step)
{
    return step < MAX_ITEMS ? step < s->item_count : step - MAX_ITEMS < d->layout.scroller_count;
}

/* The item that a step is of. */
int display_step_item(const display *d, int step);

/* Draws all of a step but the board's cells, with the easel's canvas and labels. Returns where it
 * could reach. */
rect display_draw_step(display *d, const scene *s, int step, easel e);

/* Once the layout is the scene's: adds what looks different to the damage. */
void display_update(display *d, const scene *s, int64_t now_ms);

bool display_is_moving(const display *d);

#endif
