/* Sends each of app.h's inputs to the part that understands it. */
#include "app/app.h"
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/input/cursor.h"
#include "app/input/focus.h"
#include "app/input/keyboard.h"
#include "app/input/pointer.h"
#include "app/input/table_input.h"
#include "app/input/touch.h"
#include "app/window/fit.h"

static void take_pointer(app *a, const input_event *e)
{
    a->pen_hovers = e->kind == INPUT_HOVER;
    if (e->kind == INPUT_PRESS) {
        a->device = DEVICE_MOUSE;
        a->has_been_clicked = true;
        pointer_press(a, e->button, e->at, e->key);
    } else if (e->kind == INPUT_MOVE) {
        a->device = a->device == DEVICE_TOUCH && a->touch->count == 0 ? DEVICE_MOUSE : a->device;
        pointer_move(a, e->at);
    } else if (e->kind == INPUT_HOVER) {
        pointer_move(a, e->at);
    } else if (e->kind == INPUT_RELEASE) {
        pointer_release(a, e->button, e->at);
    } else if (e->kind == INPUT_LEAVE) {
        a->pointer->inside = false;
    } else if (e->kind == INPUT_CANCEL) {
        close_list(a);
        touch_cancel(a);
    } else if (e->kind == INPUT_TOUCH_DOWN) {
        a->device = DEVICE_TOUCH;
        a->has_been_tapped = true;
        touch_down(a, e->finger, e->at);
    } else if (e->kind == INPUT_TOUCH_MOVE) {
        touch_move(a, e->finger, e->at);
    } else {
        touch_up(a, e->finger, e->kind == INPUT_TOUCH_CANCEL);
    }
}

static void take_reader_on_item(app *a, const input_event *e)
{
    const item *it = &a->scene.items[e->index];

    /* A list opens at its chooser, which a reader can press while it is out of view. */
    if (e->kind == INPUT_SHOW_ITEM || it->look == LOOK_CHOOSER) {
        a->reveal_item = it->id;
        a->reveal_item_row = it->kind == ITEM_TABLE && e->value < it->count ? e->value : -1;
    }
    if (e->kind == INPUT_SHOW_ITEM) {
        return;
    }
    a->focus_shown = true;
    if (e->kind == INPUT_SET_SLIDER) {
        if (it->kind == ITEM_SLIDER && it->press != NULL) {
            it->press(stack_front(a), clamp_int(e->value, 0, SLIDER_RANGE));
        }
    } else if (e->kind == INPUT_SELECT_ROW && it->kind == ITEM_TABLE_ROW) {
        table_click(a, e->index, e->key);
    } else {
        (e->kind == INPUT_INVOKE_ITEM ? press_item : focus_item)(a, e->index);
    }
}

static void take_reader(app *a, const input_event *e)
{
    const scene *s = &a->scene;

    a->has_been_tapped = true;
    if (e->kind >= INPUT_FOCUS_ITEM) {
        if (scene_holds(s, scene_front(s), e->index)) {
            take_reader_on_item(a, e);
        }
    } else if (e->kind == INPUT_SHOW_CELL) {
        reveal_cells(a, e->index, e->index);
    } else if (scene_front(s) == ROOT_ITEM && e->index >= 0 &&
               e->index < ms_cell_count(scene_size(s))) {
        const bool marks = e->kind == INPUT_FLAG_CELL || scene_cell(s, e->index).state == MS_FLAG;
        a->device = DEVICE_KEYBOARD;
        cursor_go_to(a, e->index);
        if (e->kind != INPUT_FOCUS_CELL) {
            move_on_cell(a, marks ? MS_EVENT_MARK : MS_EVENT_OPEN, e->index);
        }
    }
}

static void tick(activity *self)
{
    if (self->kind->tick != NULL) {
        self->kind->tick(self);
    }
}

static void take_other(app *a, const input_event *e)
{
    menu_entry entry;

    if (e->kind == INPUT_WHEEL) {
        pointer_turn_wheel(a, e->at, e->key);
    } else if (e->kind == INPUT_TICK) {
        touch_tick(a);
        tick(stack_front(a));
    } else if (e->kind == INPUT_ACTIVATED) {
        app_outdate_next_step(a);
    } else if (e->kind == INPUT_WINDOW_CHANGED) {
        fit_window_changed(a);
    } else if (e->kind == INPUT_AWAY || (e->kind == INPUT_DIALOG_OPENED && a->sheet_count == 0)) {
        touch_cancel(a);
        stack_cover(a, e->kind == INPUT_DIALOG_OPENED);
    } else if (e->kind == INPUT_DIALOG_CLOSED && a->sheet_count == 0) {
        stack_uncover(a);
    } else if (e->kind == INPUT_MENU && app_menu_entry(a, e->index, &entry) &&
               entry.kind == ENTRY_COMMAND) {
        close_list(a);
        while (a->sheet_count > 0) {
            sheet_close(a);
        }
        action_run(a, entry.action, action_table[entry.action].value);
    }
}

bool app_input(app *a, const input_event *event)
{
    if (event->kind == INPUT_KEY) {
        return keyboard_press(a, event->key, event->repeated);
    }
    if (event->kind <= INPUT_TOUCH_CANCEL) {
        a->pointed_cell = event->kind != INPUT_LEAVE
                              ? layout_cell_at(&a->display.layout, &a->scene, event->at)
                              : MS_NO_CELL;
        take_pointer(a, event);
    } else if (event->kind >= INPUT_SHOW_CELL) {
        take_reader(a, event);
    } else {
        take_other(a, event);
    }
    return true;
}

void app_set_typed(app *a, const char *text)
{
    const scene *s = &a->scene;
    activity *front = stack_front(a);

    if (s->focused != NO_ITEM && s->items[s->focused].kind == ITEM_FIELD) {
        front->kind->type(front, s->items[s->focused].value, text);
    }
}

void app_save_everything(app *a)
{
    touch_cancel(a);
    stack_cover(a, false);
    library_flush(a->library);
}
