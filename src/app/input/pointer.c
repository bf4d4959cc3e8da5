#include "app/input/pointer.h"

#include "app/core/dispatch.h"
#include "app/core/stack.h"
#include "app/input/cursor.h"
#include "app/input/focus.h"
#include "view/items/items.h"

enum { NOTCH = 120, CELLS_PER_NOTCH = 3, PAGE_NOTCH_DIP = 60 };

static void feed(app *a, ms_event_kind kind)
{
    const layout *l = &a->display.layout;
    const point at = a->pointer->at;
    ms_event event = {.kind = (uint8_t)kind, .x = -1, .y = -1};

    if (rect_holds(l->viewport, at)) {
        event.x = (int16_t)((at.x - l->origin.x) * MS_CELL_UNITS / l->cell_px);
        event.y = (int16_t)((at.y - l->origin.y) * MS_CELL_UNITS / l->cell_px);
    }
    feed_board(a, event);
}

static int pointed_cell(const app *a)
{
    return layout_cell_at(&a->display.layout, a->pointer->at);
}

static bool points_at_open_cell(const app *a)
{
    const int cell = pointed_cell(a);
    return cell != MS_NO_CELL && ms_is_open(scene_view(&a->scene)->cells[cell]);
}

static void drag_slider(app *a)
{
    const int index = item_named(&a->scene, a->pointer->pressed);

    if (index != NO_ITEM) {
        action_run(a, (action_id)a->scene.items[index].action,
                   slider_place(a->display.layout.items[index], a->pointer->at.x));
    }
}

static pointer_hold press_slider(app *a, int index)
{
    const item_part *mark =
        slider_mark_at(&a->scene.items[index], a->display.layout.items[index], a->pointer->at);

    if (mark != NULL) {
        action_run(a, (action_id)mark->action, mark->value);
        return HOLD_IGNORED;
    }
    drag_slider(a);
    return HOLD_SLIDER;
}

static pointer_hold choose_hold(app *a, mouse_button which)
{
    const scene *s = &a->scene;
    const int cell = pointed_cell(a);
    const int index = layout_item_at(&a->display.layout, s, a->pointer->at);

    a->focus.set = false;
    if (cell != MS_NO_CELL && s->board.takes_moves) {
        return HOLD_BOARD;
    }
    if (cell != MS_NO_CELL && s->board.hidden) {
        action_run(a, ACTION_PAUSE, 0);
    } else if (cell != MS_NO_CELL && s->board.click_action != ACTION_NONE && which == MOUSE_LEFT) {
        action_run(a, (action_id)s->board.click_action, s->board.click_value + cell);
    } else if (which == MOUSE_LEFT && index != NO_ITEM && !scene_item(s, index)->disabled &&
               scene_item(s, index)->action != ACTION_NONE) {
        a->pointer->pressed = item_name_of(s, index);
        return scene_item(s, index)->kind == ITEM_SLIDER ? press_slider(a, index) : HOLD_ITEM;
    }
    return HOLD_IGNORED;
}

static void press_on_board(app *a, mouse_button which, unsigned modifiers)
{
    const bool alone = a->pointer->held == 1U << which;

    a->cursor_shown = false;
    if (which != MOUSE_LEFT) {
        feed(a, which == MOUSE_RIGHT ? MS_EVENT_RIGHT_DOWN : MS_EVENT_MIDDLE_DOWN);
    } else if (modifiers & WITH_SHIFT) {
        feed(a, MS_EVENT_SHIFT_LEFT_DOWN);
    } else if (alone && a->flag_mode != ((modifiers & WITH_CONTROL) != 0) &&
               !points_at_open_cell(a)) {
        a->pointer->swallowed |= 1U << which;
        feed(a, MS_EVENT_MARK);
    } else {
        feed(a, MS_EVENT_LEFT_DOWN);
    }
}

void pointer_press(app *a, mouse_button which, point at, unsigned modifiers)
{
    pointer_state *p = a->pointer;

    if (p->held & 1U << which) {
        /* Its release went missing. */
        pointer_cancel(a);
    }
    p->at = at;
    p->inside = true;
    if (p->held == 0) {
        p->screen = a->scene.screen;
        p->hold = choose_hold(a, which);
    }
    p->held |= 1U << which;
    if (p->hold == HOLD_BOARD) {
        press_on_board(a, which, modifiers);
    }
}

void pointer_move(app *a, point at)
{
    pointer_state *p = a->pointer;

    p->moved = p->moved || !point_equal(p->at, at);
    p->at = at;
    p->inside = true;
    if (p->hold == HOLD_SLIDER) {
        drag_slider(a);
    } else if (a->scene.board.takes_moves) {
        feed(a, MS_EVENT_MOVE);
    }
}

/* Whether a plain click on the number under the pointer would chord. */
static bool click_chords(const app *a)
{
    const pointer_state *p = a->pointer;
    const bool second = app_setting(a, SETTING_DOUBLE_CLICK_CHORDS) &&
                        p->clicked_cell == pointed_cell(a) &&
                        app_now_ms(a) - p->clicked_ms <= a->system.double_click_ms;

    return (app_setting(a, SETTING_ONE_BUTTON) || a->flag_mode || second) && points_at_open_cell(a);
}

static void release_on_board(app *a, mouse_button which)
{
    static const ms_event_kind releases[] = {MS_EVENT_LEFT_UP, MS_EVENT_RIGHT_UP,
                                             MS_EVENT_MIDDLE_UP};
    const ms_gesture *gesture = a->scene.board.gesture;
    const bool plain =
        which == MOUSE_LEFT && gesture != NULL && ms_gesture_sink(gesture) == MS_SINK_CELL;
    const bool chords = plain && click_chords(a);

    a->pointer->clicked_cell =
        plain && !chords && points_at_open_cell(a) ? pointed_cell(a) : MS_NO_CELL;
    a->pointer->clicked_ms = app_now_ms(a);
    if (chords) {
        feed(a, MS_EVENT_CANCEL);
    }
    feed(a, chords ? MS_EVENT_CHORD : releases[which]);
}

static bool pushes(const app *a, const scene *s, int index)
{
    return index != NO_ITEM && index == layout_item_at(&a->display.layout, s, a->pointer->at);
}

void pointer_release(app *a, mouse_button which, point at)
{
    pointer_state *p = a->pointer;
    const pointer_state before = *p;
    const unsigned bit = 1U << which;

    if (!(p->held & bit)) {
        return;
    }
    p->at = at;
    p->held &= ~bit;
    p->swallowed &= ~bit;
    if (p->held == 0) {
        p->hold = HOLD_NOTHING;
    } else if (p->hold != HOLD_BOARD && which == MOUSE_LEFT) {
        p->hold = HOLD_IGNORED;
    }
    if (before.hold == HOLD_BOARD && !(before.swallowed & bit)) {
        release_on_board(a, which);
    } else if (before.hold == HOLD_ITEM && which == MOUSE_LEFT &&
               pushes(a, &a->scene, item_named(&a->scene, p->pressed))) {
        press_item(a, item_named(&a->scene, p->pressed));
    }
}

void pointer_cancel(app *a)
{
    pointer_state *p = a->pointer;

    if (p->hold == HOLD_BOARD && p->screen == stack_top(a)->screen) {
        feed(a, MS_EVENT_CANCEL);
    }
    p->held = p->swallowed = 0;
    p->hold = HOLD_NOTHING;
}

/* Touchpads send the wheel's turns in small steps, which add up. */
static int whole_notches(int *rest, int turn)
{
    const int whole = (*rest + turn) / NOTCH;

    *rest = (*rest + turn) % NOTCH;
    return whole;
}

void pointer_turn_wheel(app *a, point turn, unsigned modifiers)
{
    const layout *l = &a->display.layout;
    const int notch_px = a->scene.is_page ? ruler_px(&a->display.ruler, PAGE_NOTCH_DIP)
                                          : CELLS_PER_NOTCH * l->cell_px;
    pointer_state *p = a->pointer;
    point *scroll = &stack_top(a)->scroll;

    if (modifiers & WITH_CONTROL && turn.x == 0) {
        const int notches = whole_notches(&p->zoom_rest, turn.y);
        if (notches != 0) {
            action_run(a, notches < 0 ? ACTION_ZOOM_IN : ACTION_ZOOM_OUT, notches < 0 ? 1 : -1);
        }
        return;
    }
    if (modifiers & WITH_SHIFT || l->scroll_limit.y == 0) {
        turn = (point){turn.x + turn.y, 0};
    }
    scroll->x += whole_notches(&p->wheel_rest.x, turn.x * notch_px);
    scroll->y += whole_notches(&p->wheel_rest.y, turn.y * notch_px);
}

void pointer_describe(const app *a, scene *s)
{
    const pointer_state *p = a->pointer;
    const int pressed = p->hold == HOLD_ITEM ? item_named(s, p->pressed) : NO_ITEM;
    const int cell = pointed_cell(a);
    scene_board *b = &s->board;

    if (p->inside && p->held == 0 && a->device != DEVICE_TOUCH) {
        s->hovered = layout_item_at(&a->display.layout, s, p->at);
        s->pointer = p->at;
    }
    if (p->inside && p->moved && b->takes_moves && a->device != DEVICE_TOUCH) {
        b->hovered_cell = cell;
    }
    s->pushed = pushes(a, s, pressed) ? pressed : NO_ITEM;
    if (p->hold == HOLD_BOARD && b->takes_moves && b->gesture != NULL &&
        ms_gesture_sink(b->gesture) != MS_SINK_NOTHING) {
        b->sink = click_chords(a) ? MS_SINK_BLOCK : ms_gesture_sink(b->gesture);
        b->sunk_cell = cell;
    }
}

int explored_cell(const app *a)
{
    if (a->device == DEVICE_MOUSE && a->pointer->inside) {
        return layout_cell_at(&a->display.layout, a->pointer->at);
    }
    return a->cursor_shown ? stack_top(a)->cursor : MS_NO_CELL;
}
