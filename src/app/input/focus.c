#include "app/input/focus.h"

#include "app/core/dispatch.h"

#include <limits.h>
#include <stdlib.h>

static bool answers_to(const item *it, item_name name)
{
    return it->zone != ZONE_RESERVE && it->kind == name.kind && it->action == name.action &&
           it->value == name.value;
}

item_name item_name_of(const scene *s, int index)
{
    if (index == NO_ITEM) {
        return (item_name){0};
    }
    const item *it = scene_item(s, index);
    item_name name = {true, it->kind, it->action, it->value, index == FACE_ITEM ? -1 : 0};
    for (int i = 0; i < index && index != FACE_ITEM; i++) {
        name.nth += answers_to(&s->items[i], name);
    }
    return name;
}

int item_named(const scene *s, item_name name)
{
    if (name.set && name.nth < 0) {
        return s->is_page ? NO_ITEM : FACE_ITEM;
    }
    for (int i = 0; i < s->item_count && name.set; i++) {
        if (answers_to(&s->items[i], name) && name.nth-- == 0) {
            return i;
        }
    }
    return NO_ITEM;
}

void focus_item(app *a, int index)
{
    a->focus = item_name_of(&a->scene, index);
    a->reveal_focus = true;
    if (a->scene.is_page) {
        a->cursor_shown = index != NO_ITEM && scene_item(&a->scene, index)->kind == ITEM_BOARD;
    }
}

/* On a board's screen the ring runs through the board, the items and the face. */
static void step_focus(app *a, int direction)
{
    const scene *s = &a->scene;
    const int ring = s->item_count + 2;
    int place = s->focused == FACE_ITEM ? ring - 1 : s->focused + 1;

    for (int tried = 0; tried < ring; tried++) {
        place = (place + direction + ring) % ring;
        const bool is_item = place > 0 && place < ring - 1;
        if (is_item ? item_takes_focus(&s->items[place - 1]) : !s->is_page) {
            focus_item(a, place == ring - 1 ? FACE_ITEM : place - 1);
            a->cursor_shown = a->cursor_shown || place == 0;
            return;
        }
    }
}

const action_handler move_focus = {.choose = step_focus, .board = BOARD_FIND};

static int gap_along(int first_end, int second_start)
{
    return max_int(0, second_start - first_end);
}

bool focus_towards(app *a, point direction)
{
    const scene *s = &a->scene;
    const layout *l = &a->display.layout;
    const rect from = s->focused != NO_ITEM ? layout_item(l, s->focused) : (rect){0};
    int best = NO_ITEM;
    int least = INT_MAX;

    for (int i = 0; i < s->item_count; i++) {
        const rect to = l->items[i];
        const int ahead = direction.x > 0   ? to.left - from.right
                          : direction.x < 0 ? from.left - to.right
                          : direction.y > 0 ? to.top - from.bottom
                                            : from.top - to.bottom;
        const int aside = direction.x != 0
                              ? gap_along(from.bottom, to.top) + gap_along(to.bottom, from.top)
                              : gap_along(from.right, to.left) + gap_along(to.right, from.left);
        const int cost = 8 * ahead + 16 * aside + abs(to.left - from.left) / 8;
        if (i != s->focused && item_takes_focus(&s->items[i]) && ahead >= 0 && cost < least) {
            best = i;
            least = cost;
        }
    }
    if (best != NO_ITEM) {
        focus_item(a, best);
    }
    return best != NO_ITEM;
}

void press_item(app *a, int index)
{
    const item *it = scene_item(&a->scene, index);

    if (it->action != ACTION_NONE && !it->disabled && it->zone != ZONE_RESERVE &&
        it->kind != ITEM_SLIDER) {
        action_run(a, (action_id)it->action, it->value);
    }
}
