/* Sends each of app.h's inputs to the part that understands it. */
#include "app/app.h"
#include "app/core/action_table.h"
#include "app/core/dispatch.h"
#include "app/core/stack.h"
#include "app/input/cursor.h"
#include "app/input/focus.h"
#include "app/input/keyboard.h"
#include "app/input/pointer.h"
#include "app/input/touch.h"
#include "app/window/fit.h"

#include "formats/name.h"

static void cover(app *a)
{
    touch_cancel(a);
    if (stack_top(a)->kind->cover != NULL) {
        stack_top(a)->kind->cover(stack_top(a));
    }
}

static void take_pointer(app *a, const input_event *e)
{
    if (e->kind == INPUT_PRESS) {
        a->device = DEVICE_MOUSE;
        pointer_press(a, e->button, e->at, e->key);
    } else if (e->kind == INPUT_MOVE) {
        a->device = a->device == DEVICE_TOUCH && a->touch->count == 0 ? DEVICE_MOUSE : a->device;
        pointer_move(a, e->at);
    } else if (e->kind == INPUT_RELEASE) {
        pointer_release(a, e->button, e->at);
    } else if (e->kind == INPUT_LEAVE) {
        a->pointer->inside = false;
    } else if (e->kind == INPUT_CANCEL) {
        touch_cancel(a);
    } else if (e->kind == INPUT_TOUCH_DOWN) {
        a->device = DEVICE_TOUCH;
        touch_down(a, e->finger, e->at);
    } else if (e->kind == INPUT_TOUCH_MOVE) {
        touch_move(a, e->finger, e->at);
    } else {
        touch_up(a, e->finger, e->kind == INPUT_TOUCH_CANCEL);
    }
}

static void take_reader(app *a, const input_event *e)
{
    const scene *s = &a->scene;

    if (e->kind >= INPUT_FOCUS_ITEM) {
        if (e->index == FACE_ITEM ? !s->is_page : e->index >= 0 && e->index < s->item_count) {
            (e->kind == INPUT_FOCUS_ITEM ? focus_item : press_item)(a, e->index);
        }
    } else if (e->index >= 0 && e->index < ms_cell_count(scene_size(s))) {
        const bool marks = e->kind == INPUT_FLAG_CELL || scene_cell(s, e->index).state == MS_FLAG;
        a->device = DEVICE_KEYBOARD;
        cursor_go_to(a, e->index);
        if (e->kind != INPUT_FOCUS_CELL) {
            move_on_cell(a, marks ? MS_EVENT_MARK : MS_EVENT_OPEN, e->index);
        }
    }
}

static void take_other(app *a, const input_event *e)
{
    activity *top = stack_top(a);
    menu_row row;

    if (e->kind == INPUT_WHEEL) {
        pointer_turn_wheel(a, e->at, e->key);
    } else if (e->kind == INPUT_SCROLL) {
        top->scroll = e->at;
    } else if (e->kind == INPUT_TICK) {
        touch_tick(a);
        if (stack_top(a)->kind->tick != NULL) {
            stack_top(a)->kind->tick(stack_top(a));
        }
    } else if (e->kind == INPUT_WINDOW_CHANGED) {
        fit_window_changed(a);
    } else if (e->kind == INPUT_AWAY || e->kind == INPUT_DIALOG_OPENED) {
        a->dialog_screen = e->kind == INPUT_DIALOG_OPENED ? top->screen : 0;
        cover(a);
    } else if (e->kind == INPUT_DIALOG_CLOSED && top->kind->uncover != NULL) {
        top->kind->uncover(top, a->dialog_screen == top->screen);
    } else if (e->kind == INPUT_MENU && menu_row_at(e->index, &row) && row.kind == ROW_ACTION) {
        action_run(a, row.id, row.value);
    }
}

bool app_input(app *a, const input_event *event)
{
    if (event->kind == INPUT_KEY) {
        return keyboard_press(a, event->key, event->repeated);
    }
    if (event->kind <= INPUT_TOUCH_CANCEL) {
        take_pointer(a, event);
    } else if (event->kind >= INPUT_FOCUS_CELL) {
        take_reader(a, event);
    } else {
        take_other(a, event);
    }
    return true;
}

void app_set_typed(app *a, const char *text)
{
    name_clean(name_bytes(text), a->typed);
}

void app_end_typing(app *a, bool keep)
{
    a->focus.set = false;
    action_run(a, ACTION_END_TYPING, keep);
}

void app_save_everything(app *a)
{
    a->dialog_screen = 0;
    cover(a);
    library_flush(a->library);
}
