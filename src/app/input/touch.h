/* Fingers and pens. */
#ifndef APP_TOUCH_H
#define APP_TOUCH_H

#include "app/core/state.h"

enum { TOUCH_HOLD_MS = 350 };

typedef enum {
    TOUCH_IDLE,
    TOUCH_PRESSING,
    TOUCH_AS_MOUSE,
    TOUCH_SCROLLING,
    TOUCH_SPENT
} touch_phase;

struct touch_state {
    touch_phase phase;
    int count;
    uint32_t ids[2];
    point at[2];
    point start;
    int64_t since_ms;
    int cell;
};

void touch_down(app *a, uint32_t id, point at);
void touch_move(app *a, uint32_t id, point at);
void touch_up(app *a, uint32_t id, bool cancelled);
void touch_tick(app *a);
int touch_due_ms(const app *a);

/* Abandons whatever a finger or the mouse is pressing. */
void touch_cancel(app *a);

void touch_describe(const app *a, scene *s);

#endif
