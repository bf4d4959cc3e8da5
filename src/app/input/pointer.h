/* The mouse. Where the first held button was pressed gets all of them until they are up. */
#ifndef APP_POINTER_H
#define APP_POINTER_H

#include "app/core/state.h"
#include "app/input/event.h"

typedef enum {
    HOLD_NOTHING,
    HOLD_IGNORED,
    HOLD_BOARD,
    HOLD_ITEM,
    HOLD_SLIDER,
    HOLD_BAR
} pointer_hold;

struct pointer_state {
    point at;
    bool inside;
    bool moved;         /* since the last key that moved the cursor */
    unsigned held;      /* a bit per mouse_button */
    unsigned swallowed; /* buttons whose press was a whole move */
    pointer_hold hold;
    item_id pressed;
    keystroke modifiers; /* of that press */
    bool vertical;       /* the bar that is held */
    point grip;          /* on its thumb */
    uint64_t screen;     /* where the hold began */
    int clicked_cell;
    item_id clicked_item;
    int64_t clicked_ms;
    point wheel_rest;
    int zoom_rest;
};

void pointer_press(app *a, mouse_button which, point at, unsigned modifiers);
void pointer_move(app *a, point at);
void pointer_release(app *a, mouse_button which, point at);
void pointer_turn_wheel(app *a, point turn, unsigned modifiers);

/* Abandons whatever is pressed. Its release then does nothing. */
void pointer_cancel(app *a);

/* Adds what the pointer hovers over and pushes to a scene that is laid out. */
void pointer_describe(app *a, scene *s);

#endif
