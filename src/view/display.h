/* A scene as it stands in the window. It compares each scene with the last, so nothing else has
 * to say what needs painting. */
#ifndef VIEW_DISPLAY_H
#define VIEW_DISPLAY_H

#include "view/layout.h"
#include "view/motion.h"

enum { MAX_DAMAGE = 32 };

typedef struct {
    uint32_t look;
    uint8_t glow;
    bool moving; /* takes part in the motion */
} drawn_cell;

/* Start from zero, and set the ruler and the theme. */
typedef struct {
    theme theme;
    bool animated;
    ruler ruler;
    sprite_cache sprites;
    layout_request request;
    layout next; /* computed for `request`, and then taken */
    layout layout;
    layout previous;
    motion motion;
    rect damage[MAX_DAMAGE];
    int damage_count;

    /* What was last drawn. */
    uint64_t screen;
    drawn_cell *cells; /* NULL if memory ran out, and then the whole board is always painted */
    int cell_capacity;
    uint64_t items[MAX_ITEMS + 1];
    int item_count;
    int mines_left;
    int seconds;
    face_mood mood;
    bool hidden;
    rect pointer;
} display;

void display_free(display *d);

/* Also call it when the fonts have changed. */
void display_set_theme(display *d, const theme *t, bool animated);

/* Makes `next` the layout. */
void display_take_layout(display *d);

/* After that: adds what looks different to the damage. */
void display_update(display *d, const scene *s, int64_t now_ms);

bool display_is_moving(const display *d);

#endif
