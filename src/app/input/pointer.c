#include "app/input/pointer.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/input/cursor.h"
#include "app/input/focus.h"
#include "app/input/scrolling.h"
#include "app/input/table_input.h"
#include "view/items/chart.h"
#include "view/items/slider.h"

enum { NOTCH = 120, CELLS_PER_NOTCH = 3, PAGE_NOTCH_DIP = 96 };

static void feed(app *a, ms_event_kind kind)
{
    const layout *l = &a->display.layout;
    const point at = a->pointer->at;
    ms_event event = {.kind = (uint8_t)kind, .x = -1, .y = -1};

    if (layout_cell_at(l, &a->scene, at) != MS_NO_CELL) {
        event.x = (int16_t)((at.x - l->origin.x) * MS_CELL_UNITS / l->cell_px);
        event.y = (int16_t)((at.y - l->origin.y) * MS_CELL_UNITS / l->cell_px);
    }
    feed_board(a, event);
}

static int pointed_cell(const app *a)
{
    return layout_cell_at(&a->display.layout, &a->scene, a->pointer->at);
}

static bool points_at_open_cell(const app *a)
{
    const int cell = pointed_cell(a);
    return cell != MS_NO_CELL && ms_is_open(scene_view(&a->scene)->cells[cell]);
}

static void drag_slider(app *a)
{
    const int index = scene_find(&a->scene, a->pointer->pressed);

    if (index != NO_ITEM) {
        a->scene.items[index].press(
            stack_front(a),
            slider_place(&a->display.ruler, a->display.layout.items[index], a->pointer->at.x));
    }
}

static pointer_hold press_slider(app *a, int index)
{
    const item_part *mark = slider_mark_at(&a->display.ruler, &a->scene.items[index],
                                           a->display.layout.items[index], a->pointer->at);

    if (mark != NULL) {
        mark->press(stack_front(a), mark->value);
        return HOLD_IGNORED;
    }
    drag_slider(a);
    return HOLD_SLIDER;
}

/* As the display counts them, or -1. */
static int pointed_bar(const app *a)
{
    const layout *l = &a->display.layout;

    for (int bar = 2 * l->scroller_count - 1; bar >= 0; bar--) {
        const scroller *sc = &l->scrollers[bar / 2];
        if (rect_holds(rect_overlap(sc->bars[bar % 2], l->clips[sc->item]), a->pointer->at) &&
            scene_holds(&a->scene, scene_front(&a->scene), sc->item)) {
            return bar;
        }
    }
    return -1;
}

static pointer_hold press_bar(app *a, int bar)
{
    pointer_state *p = a->pointer;
    const scroller *sc = &a->display.layout.scrollers[bar / 2];
    const rect thumb = layout_thumb(sc, bar % 2);

    if (!rect_holds(thumb, p->at)) {
        const point page = {rect_width(sc->view) * 7 / 8, rect_height(sc->view) * 7 / 8};
        scrolling_by(a, sc->item,
                     (point){page.x * ((p->at.x >= thumb.right) - (p->at.x < thumb.left)),
                             page.y * ((p->at.y >= thumb.bottom) - (p->at.y < thumb.top))});
        return HOLD_IGNORED;
    }
    p->pressed = sc->place.id;
    p->vertical = bar % 2;
    p->grip = (point){p->at.x - thumb.left, p->at.y - thumb.top};
    return HOLD_BAR;
}

static const scroller *held_scroller(const app *a)
{
    return a->pointer->hold == HOLD_BAR
               ? layout_scroller(&a->display.layout, scene_find(&a->scene, a->pointer->pressed))
               : NULL;
}

static void drag_bar(app *a, const scroller *sc)
{
    const pointer_state *p = a->pointer;
    const rect bar = sc->bars[p->vertical];
    const rect thumb = layout_thumb(sc, p->vertical);
    point to = sc->place.at;

    if (p->vertical) {
        to.y = (int)((int64_t)(p->at.y - p->grip.y - bar.top) * sc->limit.y /
                     max_int(1, rect_height(bar) - rect_height(thumb)));
    } else {
        to.x = (int)((int64_t)(p->at.x - p->grip.x - bar.left) * sc->limit.x /
                     max_int(1, rect_width(bar) - rect_width(thumb)));
    }
    scrolling_set(a, sc, (point){clamp_int(to.x, 0, sc->limit.x), clamp_int(to.y, 0, sc->limit.y)});
}

static pointer_hold hold_item(app *a, int index)
{
    const item *it = &a->scene.items[index];

    if (it->kind == ITEM_FIELD) {
        focus_item(a, index);
    } else if (!it->disabled && (item_can_be_pressed(it) || it->kind == ITEM_TABLE_ROW) &&
               it->kind != ITEM_TABLE) {
        a->pointer->pressed = it->id;
        return it->kind == ITEM_SLIDER ? press_slider(a, index) : HOLD_ITEM;
    }
    return HOLD_IGNORED;
}

static pointer_hold choose_hold(app *a, mouse_button which)
{
    const scene *s = &a->scene;
    const int cell = pointed_cell(a);
    const int index = layout_item_at(&a->display.layout, s, a->pointer->at);

    a->focus_shown = false;
    if (pointed_bar(a) >= 0 && which == MOUSE_LEFT) {
        return press_bar(a, pointed_bar(a));
    }
    if (index == NO_ITEM) {
        close_list(a);
    }
    /* Beside a board, the keys are the board's again. */
    a->focus = s->kind != SCREEN_PAGE && scene_front(s) == ROOT_ITEM ? 0 : a->focus;
    if (cell != MS_NO_CELL && s->board.takes_moves) {
        return HOLD_BOARD;
    }
    if (cell != MS_NO_CELL && s->board.hidden) {
        action_run(a, ACTION_PAUSE, 0);
    } else if (cell != MS_NO_CELL && s->board.click != NULL && which == MOUSE_LEFT) {
        s->board.click(stack_top(a), cell);
    } else if (which == MOUSE_LEFT && index != NO_ITEM) {
        return hold_item(a, index);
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
        p->modifiers = (keystroke)modifiers;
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
    } else if (held_scroller(a) != NULL) {
        drag_bar(a, held_scroller(a));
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

static void click_item(app *a, int index)
{
    pointer_state *p = a->pointer;
    const item *it = &a->scene.items[index];
    const bool second =
        p->clicked_item == it->id && app_now_ms(a) - p->clicked_ms <= a->system.double_click_ms;

    if (a->scene.kind == SCREEN_PAGE) {
        clear_remark(a);
    }
    p->clicked_item = second ? 0 : it->id;
    p->clicked_ms = app_now_ms(a);
    if (it->kind == ITEM_TABLE_ROW && !a->scene.items[it->parent].presses_at_once &&
        (!second || p->modifiers != 0)) {
        table_click(a, index, p->modifiers);
        return;
    }
    if (it->kind == ITEM_CHART) {
        it->press(stack_front(a), chart_dot_at(&a->display.ruler, a->display.layout.items[index],
                                               it->chart, p->at));
        return;
    }
    /* A table keeps the keys while its filters and buttons are clicked. Nothing else does. */
    if (scene_front(&a->scene) == ROOT_ITEM &&
        a->scene.items[max_int(ROOT_ITEM, a->scene.focused)].kind != ITEM_TABLE) {
        a->focus = 0;
    }
    press_item(a, index);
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
               pushes(a, &a->scene, scene_find(&a->scene, p->pressed))) {
        click_item(a, scene_find(&a->scene, p->pressed));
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
    pointer_state *p = a->pointer;
    const scroller *sc = scrolling_around(a, layout_innermost_at(l, &a->scene, p->at));

    if (modifiers & WITH_CONTROL && turn.x == 0) {
        const int notches = whole_notches(&p->zoom_rest, turn.y);
        if (notches != 0 && scene_front(&a->scene) == ROOT_ITEM) {
            action_run(a, notches < 0 ? ACTION_ZOOM_IN : ACTION_ZOOM_OUT, notches < 0 ? 1 : -1);
        }
        return;
    }
    if (sc == NULL) {
        return;
    }
    const bool of_board = sc->item == a->scene.board_item;
    const int notch_px =
        of_board ? CELLS_PER_NOTCH * l->cell_px : ruler_px(&a->display.ruler, PAGE_NOTCH_DIP);
    if (modifiers & WITH_SHIFT || (of_board && sc->limit.y == 0)) {
        turn = (point){turn.x + turn.y, 0};
    }
    scrolling_by(a, sc->item,
                 (point){whole_notches(&p->wheel_rest.x, turn.x * notch_px),
                         whole_notches(&p->wheel_rest.y, turn.y * notch_px)});
}

void pointer_describe(app *a, scene *s)
{
    const pointer_state *p = a->pointer;
    const int pressed = p->hold == HOLD_ITEM ? scene_find(s, p->pressed) : NO_ITEM;
    const int cell = pointed_cell(a);
    const bool hovers = p->inside && (a->device != DEVICE_TOUCH || a->pen_hovers);
    scene_board *b = &s->board;

    if (hovers && p->held == 0) {
        s->hovered = layout_item_at(&a->display.layout, s, p->at);
        s->pointer = p->at;
    }
    if (hovers && p->moved && b->takes_moves) {
        b->hovered_cell = cell;
    }
    const scroller *held = held_scroller(a);
    a->display.lit_bar = held != NULL ? 2 * (int)(held - a->display.layout.scrollers) + p->vertical
                                      : (p->inside && p->held == 0 ? pointed_bar(a) : -1);
    s->pushed = pushes(a, s, pressed) ? pressed : NO_ITEM;
    if (p->hold == HOLD_BOARD && b->takes_moves && b->gesture != NULL &&
        ms_gesture_sink(b->gesture) != MS_SINK_NOTHING) {
        b->sink = click_chords(a) ? MS_SINK_BLOCK : ms_gesture_sink(b->gesture);
        b->sunk_cell = cell;
    }
}
