#include "app/input/touch.h"

#include "app/core/context.h"
#include "app/input/cursor.h"
#include "app/input/pointer.h"
#include "app/input/scrolling.h"

#include <stdlib.h>

/* A finger may wander this far and still be a tap. */
enum { SLOP_DIP = 12 };

static int finger_index(const touch_state *t, uint32_t id)
{
    for (int i = 0; i < t->count; i++) {
        if (t->ids[i] == id) {
            return i;
        }
    }
    return -1;
}

void touch_cancel(app *a)
{
    pointer_cancel(a);
    a->touch->phase = a->touch->count > 0 ? TOUCH_SPENT : TOUCH_IDLE;
}

void touch_down(app *a, uint32_t id, point at)
{
    touch_state *t = a->touch;

    if (finger_index(t, id) >= 0) {
        /* Its lifting went missing. */
        t->count = 0;
    }
    if (t->count == 2) {
        return;
    }
    touch_cancel(a);
    t->ids[t->count] = id;
    t->at[t->count++] = at;
    t->cell = layout_cell_at(&a->display.layout, &a->scene, at);
    t->start = at;
    t->since_ms = app_now_ms(a);
    if (t->count == 2) {
        t->phase = TOUCH_SCROLLING;
    } else if (t->cell != MS_NO_CELL && a->scene.board.takes_moves) {
        t->phase = TOUCH_PRESSING;
        a->cursor_shown = false;
    } else {
        t->phase = TOUCH_AS_MOUSE;
        pointer_press(a, MOUSE_LEFT, at, 0);
    }
}

void touch_move(app *a, uint32_t id, point at)
{
    touch_state *t = a->touch;
    const int finger = finger_index(t, id);

    if (finger < 0) {
        return;
    }
    const point before = t->at[finger];
    const bool wandered = max_int(abs(at.x - t->start.x), abs(at.y - t->start.y)) >
                          ruler_px(&a->display.ruler, SLOP_DIP);
    t->at[finger] = at;
    if (t->phase == TOUCH_AS_MOUSE && wandered && a->pointer->hold < HOLD_SLIDER &&
        (a->scene.kind != SCREEN_GAME || scene_front(&a->scene) != ROOT_ITEM)) {
        /* One finger scrolls a page. */
        pointer_cancel(a);
        t->phase = TOUCH_SCROLLING;
    }
    if (t->phase == TOUCH_AS_MOUSE) {
        pointer_move(a, at);
    } else if (t->phase == TOUCH_SCROLLING) {
        /* What scrolls follows the point between the fingers. */
        const point was = t->count == 2 ? t->at[1 - finger] : before;
        const point now = t->count == 2 ? was : at;
        scrolling_by(a, layout_innermost_at(&a->display.layout, &a->scene, t->start),
                     (point){(before.x + was.x) / 2 - (at.x + now.x) / 2,
                             (before.y + was.y) / 2 - (at.y + now.y) / 2});
    } else if (wandered) {
        t->phase = TOUCH_SPENT;
    }
}

static void act(app *a, bool held)
{
    const int cell = a->touch->cell;
    const bool marks = held != a->flag_mode && !ms_is_open(scene_view(&a->scene)->cells[cell]);

    a->touch->phase = TOUCH_SPENT;
    move_on_cell(a, marks ? MS_EVENT_MARK : MS_EVENT_OPEN, cell);
}

void touch_up(app *a, uint32_t id, bool cancelled)
{
    touch_state *t = a->touch;
    const int finger = finger_index(t, id);

    if (finger < 0) {
        return;
    }
    if (!cancelled && t->phase == TOUCH_PRESSING) {
        act(a, touch_due_ms(a) == 0);
    } else if (!cancelled && t->phase == TOUCH_AS_MOUSE) {
        pointer_release(a, MOUSE_LEFT, t->at[finger]);
    }
    t->count--;
    t->ids[finger] = t->ids[t->count];
    t->at[finger] = t->at[t->count];
    touch_cancel(a);
}

int touch_due_ms(const app *a)
{
    const int64_t held_ms = app_now_ms(a) - a->touch->since_ms;

    if (a->touch->phase != TOUCH_PRESSING) {
        return NEVER;
    }
    return held_ms < TOUCH_HOLD_MS ? TOUCH_HOLD_MS - (int)held_ms : 0;
}

void touch_tick(app *a)
{
    if (touch_due_ms(a) == 0) {
        act(a, true);
    }
}

void touch_describe(const app *a, scene *s)
{
    if (a->touch->phase == TOUCH_PRESSING && s->board.takes_moves) {
        s->board.sunk_cell = a->touch->cell;
        s->board.sink =
            ms_is_open(scene_view(s)->cells[a->touch->cell]) ? MS_SINK_BLOCK : MS_SINK_CELL;
    }
}
