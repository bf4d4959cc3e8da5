/* One position that is made in the background, and waits until it is taken. */
#ifndef APP_POSITION_ORDER_H
#define APP_POSITION_ORDER_H

#include "app/core/activity.h"
#include "training/course/lesson.h"

/* A step of the ladder; or else an exercise of the lesson. */
typedef struct {
    int ladder_step;
    /* With the step it decides the puzzle, so that leaving is no way round one. */
    int ladder_answers;
    bool without_flags;
    const lesson *lesson;
    int stage;
    bool again;
} position_wish;

/* Start from zero, and do not move it. */
typedef struct {
    app *app;
    task *making;
    exercise made;
} position_order;

/* Drops what was ordered before. The player is told of a failure. */
void position_order_place(position_order *o, app *a, position_wish wish);

static inline bool position_order_is_ready(const position_order *o)
{
    return o->made.view.cells != NULL;
}

void position_order_drop(position_order *o);

#endif
