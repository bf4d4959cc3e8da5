#include "app/input/keyboard.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/input/cursor.h"
#include "app/input/focus.h"
#include "app/input/pointer.h"
#include "app/input/table_input.h"

static action_id exact_action(const app *a, keystroke key)
{
    const scene *s = &a->scene;
    const bool away = scene_front(s) != ROOT_ITEM ||
                      (s->focused != NO_ITEM && s->items[s->focused].look == LOOK_PLACE);
    const key_scope scope = away ? SCOPE_ANYWHERE : stack_top(a)->kind->scope;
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

/* What has the focus; or for Enter, where that takes no press, the main button. */
static int item_for(const scene *s, keystroke key)
{
    const item *focused = &s->items[max_int(ROOT_ITEM, s->focused)];
    const int front = scene_front(s);

    if (key != KEY_SPACE && key != KEY_ENTER) {
        return NO_ITEM;
    }
    /* On a sheet, Space marks a list's row and Enter answers. */
    const bool answers = key == KEY_ENTER && front != ROOT_ITEM && focused->kind == ITEM_TABLE;
    if ((item_can_be_pressed(focused) && !answers) ||
        (s->focused != NO_ITEM && front == ROOT_ITEM)) {
        return item_can_be_pressed(focused) && focused->kind != ITEM_SLIDER ? s->focused : NO_ITEM;
    }
    for (int i = front; i < s->items[front].end && key == KEY_ENTER; i++) {
        const item *it = &s->items[i];
        if (it->look == LOOK_MAIN && !it->disabled &&
            (!s->board.takes_moves || it->takes_enter || front != ROOT_ITEM)) {
            return i;
        }
    }
    return NO_ITEM;
}

/* Away from the board these mean what they do in any program, whatever keys the player has set. */
static action_id fixed_action(const scene *s, keystroke key)
{
    if (s->kind != SCREEN_PAGE && scene_front(s) == ROOT_ITEM) {
        return ACTION_NONE;
    }
    if ((key & ~WITH_SHIFT) == KEY_TAB) {
        return key == KEY_TAB ? ACTION_NEXT_BUTTON : ACTION_PREVIOUS_BUTTON;
    }
    return key == KEY_ESCAPE ? ACTION_BACK : ACTION_NONE;
}

/* A list or a sheet keeps all other keys from what lies under it. */
static bool reaches_front(action_id id)
{
    return use_of(id) == BOARD_STEP || id == ACTION_NEXT_BUTTON || id == ACTION_PREVIOUS_BUTTON ||
           id == ACTION_BACK || id == ACTION_NEW_GAME;
}

static bool is_typing(const scene *s)
{
    return s->focused != NO_ITEM && s->items[s->focused].kind == ITEM_FIELD;
}

/* An action's own reason is about the game, or about whatever activity answers it. */
static phrase why_not(const app *a, const action *row)
{
    const activity_kind *kind = stack_front(a)->kind;
    const bool applies = kind->screen == SCREEN_GAME || row->handler->is_of_a_game ||
                         (kind->screen == SCREEN_BOARD && row->handler->enabled == NULL);

    if (kind->lists_games && row->handler->is_of_a_game) {
        return SAY(a->language, "Select one game that has a replay.");
    }
    if (a->scene.board.hidden && row->handler->enabled == NULL) {
        return SAY(a->language, "Click or press {0} to go on.",
                   action_key_name(a, ACTION_PAUSE).text);
    }
    return row->why_not != NULL && applies ? SAY(a->language, row->why_not)
                                           : SAY(a->language, "“{0}” does not apply here.",
                                                 action_title(row, a->language).text);
}

/* With Num Lock off, the keypad is digits on a board and arrows elsewhere. On a board Shift gives
 * the plain arrows, Home and the rest, as Windows has it do with Num Lock on. A digit that means
 * nothing leaves the key as it is, so Ctrl+Home and Del work. */
static keystroke read_keypad(const app *a, keystroke pressed)
{
    const scene *s = &a->scene;
    const keystroke digit = keystroke_with_num_lock(pressed);
    const keystroke named = pressed & (keystroke)~FROM_KEYPAD;
    const bool asked = stack_front(a)->kind->asks_for_a_key;
    const bool on_board =
        !moves_among_items(s) && s->items[max_int(ROOT_ITEM, s->focused)].kind != ITEM_TABLE;

    if (digit == 0 || (named & 0xFF) == KEY_CLEAR) {
        return digit != 0 ? digit : named;
    }
    if (!asked && !on_board && !(named & WITH_CONTROL) && named != KEY_INSERT) {
        return named;
    }
    if ((named & (WITH_SHIFT | WITH_CONTROL)) == WITH_SHIFT) {
        return named & 0xFF;
    }
    return asked || exact_action(a, digit) != ACTION_NONE ? digit : named;
}

/* Not every layout has the keys that Windows calls plus and minus, and some need Shift for a digit.
 * So whatever types one of the signs stands for its key, unless it has a meaning of its own. */
static keystroke read_sign(const app *a, keystroke key)
{
    static const uint8_t usual[KEY_SIGN_COUNT] = {KEY_PLUS, KEY_MINUS, '0'};

    for (int i = 0; i < KEY_SIGN_COUNT; i++) {
        const keystroke meant = usual[i] | (key & WITH_CONTROL);
        if ((key & ~WITH_CONTROL) == a->system.keyboard.signs[i] && (key & 0xFF) != KEY_PLUS &&
            exact_action(a, key) == ACTION_NONE && exact_action(a, meant) != ACTION_NONE) {
            return meant;
        }
    }
    return key;
}

bool keyboard_press(app *a, keystroke pressed, bool repeated)
{
    const keystroke key = read_sign(a, read_keypad(a, pressed));
    activity *front = stack_front(a);
    const int index = item_for(&a->scene, key);
    const action_id usual = fixed_action(&a->scene, key);
    const action_id meant = usual != ACTION_NONE ? usual : action_of(a, key);
    const action_id id =
        scene_front(&a->scene) == ROOT_ITEM || reaches_front(meant) ? meant : ACTION_NONE;
    const action *row = &action_table[id];

    a->focus_shown = true;
    if (a->scene.kind == SCREEN_PAGE) {
        clear_remark(a);
    }
    if ((front->kind->key != NULL && !repeated && a->open_list == 0 &&
         front->kind->key(front, key)) ||
        table_key(a, key)) {
        return true;
    }
    if (index == NO_ITEM && (id == ACTION_NONE || (key == KEY_ENTER && is_typing(&a->scene)))) {
        return false;
    }
    if (repeated && (index != NO_ITEM || !row->repeats)) {
        return true;
    }
    if (index == NO_ITEM && use_of(id) != BOARD_NONE) {
        a->device = DEVICE_KEYBOARD;
        /* Once the cursor has moved, it is what keys act on, until the pointer moves again. */
        a->pointer->moved = a->pointer->moved && use_of(id) == BOARD_ACT;
    }
    if (index != NO_ITEM) {
        /* Mouse players press Enter too, and must keep their own instructions. */
        a->device = a->device == DEVICE_MOUSE && !a->has_been_clicked ? DEVICE_KEYBOARD : a->device;
        press_item(a, index);
    } else if (action_enabled(a, id)) {
        action_run(a, id, row->value);
    } else {
        remark(a, why_not(a, row).text);
    }
    return true;
}
