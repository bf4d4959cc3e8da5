/* What the host tells the application. Points are in client pixels, and may lie outside. */
#ifndef APP_EVENT_H
#define APP_EVENT_H

#include "app/core/keys.h"
#include "view/geometry.h"

typedef enum { MOUSE_LEFT, MOUSE_RIGHT, MOUSE_MIDDLE } mouse_button;

typedef enum {
    INPUT_PRESS,
    INPUT_MOVE,
    INPUT_RELEASE,
    INPUT_LEAVE,  /* the pointer left the window */
    INPUT_CANCEL, /* capture or focus is lost, or a menu opens: held buttons are forgotten */
    INPUT_HOVER,  /* a pen moves above the screen */
    INPUT_TOUCH_DOWN,
    INPUT_TOUCH_MOVE,
    INPUT_TOUCH_UP,
    INPUT_TOUCH_CANCEL,
    INPUT_KEY,
    INPUT_WHEEL, /* `at` is the turn, 120 a notch, rightwards and downwards */
    INPUT_TICK,
    INPUT_ACTIVATED,      /* the window has the keyboard again, so another may have been used */
    INPUT_AWAY,           /* minimised, locked or asleep */
    INPUT_WINDOW_CHANGED, /* moved, sized, maximised, snapped or let go, but not by place_window */
    INPUT_DIALOG_OPENED,  /* a file picker, around which the clock stops */
    INPUT_DIALOG_CLOSED,
    INPUT_MENU,      /* these take `index`; here of an entry */
    INPUT_SHOW_CELL, /* this and the rest are a screen reader's */
    INPUT_FOCUS_CELL,
    INPUT_INVOKE_CELL,
    INPUT_FLAG_CELL,
    INPUT_FOCUS_ITEM,
    INPUT_SELECT_ROW, /* as a click with the modifiers in `key` */
    INPUT_SET_SLIDER, /* to `value`, from 0 to SLIDER_RANGE */
    INPUT_SHOW_ITEM,  /* or, unless `value` is negative, that row of a table */
    INPUT_INVOKE_ITEM
} input_kind;

typedef struct {
    input_kind kind;
    point at;
    mouse_button button;
    keystroke key; /* for the mouse and the wheel, only its modifiers */
    bool repeated;
    uint32_t finger;
    int index;
    int value;
} input_event;

#endif
