#include "app/input/keyboard.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/input/focus.h"
#include "app/input/pointer.h"

static action_id exact_action(const app *a, keystroke key)
{
    const key_scope scope = stack_top(a)->kind->scope;
    const action_id own = keymap_find(&a->keymap, key, scope);

    if (key == KEY_SPACE && scope == SCOPE_GAME && app_setting(a, SETTING_SPACE_RESTARTS)) {
        return ACTION_NEW_GAME;
    }
    return own != ACTION_NONE ? own : keymap_find(&a->keymap, key, SCOPE_ANYWHERE);
}

static board_use use_of(action_id id)
{
    return id != ACTION_NONE ? action_table[id].handler->board : BOARD_NONE;
}

/* A modifier that gives a key no meaning of its own is ignored, where that can cost no game: Shift
 * with any but a function key, and Ctrl with the board's keys. With either, the cursor's keys reach
 * past a replay's. */
static action_id action_of(const app *a, keystroke key)
{
    const keystroke unshifted = key & (keystroke)~WITH_SHIFT;
    const keystroke bare = key & 0xFF;
    const action_id exact = exact_action(a, key);
    const action_id plain = exact_action(a, bare);
    const action_id general = keymap_find(&a->keymap, bare, SCOPE_ANYWHERE);

    if (exact != ACTION_NONE || key == bare) {
        return exact;
    }
    if (use_of(general) == BOARD_STEP) {
        const action_id further = keymap_find(&a->keymap, unshifted, SCOPE_ANYWHERE);
        return use_of(further) == BOARD_STEP ? further : general;
    }
    if (use_of(general) == BOARD_ACT) {
        return plain == ACTION_NEW_GAME ? general : plain;
    }
    return unshifted == bare && (bare < KEY_F1 || bare > KEY_F(24)) ? plain : ACTION_NONE;
}

/* The button that has the focus; or, for Enter on a board that takes no moves, the main one. */
static int item_for(const scene *s, keystroke key)
{
    if (key != KEY_SPACE && key != KEY_ENTER) {
        return NO_ITEM;
    }
    if (s->focused != NO_ITEM) {
        const item *it = scene_item(s, s->focused);
        return it->action != ACTION_NONE && it->kind != ITEM_SLIDER ? s->focused : NO_ITEM;
    }
    for (int i = 0; i < s->item_count && key == KEY_ENTER; i++) {
        const item *it = &s->items[i];
        if (it->primary && item_takes_focus(it) && (!s->board.takes_moves || it->takes_enter)) {
            return i;
        }
    }
    return NO_ITEM;
}

bool keyboard_press(app *a, keystroke key, bool repeated)
{
    const int index = item_for(&a->scene, key);
    const action_id id = action_of(a, key);
    const action *row = &action_table[id];

    if (index == NO_ITEM && id == ACTION_NONE) {
        return false;
    }
    if (repeated && (index != NO_ITEM || !row->repeats)) {
        return true;
    }
    if (use_of(id) != BOARD_NONE) {
        a->device = DEVICE_KEYBOARD;
        /* Once the cursor has moved, it is what keys act on, until the pointer moves again. */
        a->pointer->moved = a->pointer->moved && use_of(id) == BOARD_ACT;
    }
    if (index != NO_ITEM) {
        press_item(a, index);
    } else if (action_enabled(a, id)) {
        action_run(a, id, row->value);
    } else if (row->why_not != NULL) {
        remark(a, TR(a->language, row->why_not));
    } else {
        remark(a,
               SAY(a->language, "“{0}” does not apply here.", action_title(row, a->language).text)
                   .text);
    }
    return true;
}
