#include "app/input/focus.h"

#include "app/core/dispatch.h"
#include "app/core/row_selection.h"
#include "app/core/stack.h"

#include <limits.h>
#include <stdlib.h>

void focus_item(app *a, int index)
{
    const scene *s = &a->scene;

    if (index != NO_ITEM && s->items[index].kind == ITEM_TABLE_ROW) {
        row_selection *rows = &stack_front(a)->rows;
        const int count = s->items[s->items[index].parent].count;
        if (rows_count(rows, count) > 1) {
            rows_move_cursor(rows, count, s->items[index].value);
        } else {
            rows_select_only(rows, s->items[index].value);
        }
        a->reveal_row = true;
        index = s->items[index].parent;
    }
    const bool on_board = index != NO_ITEM && index == s->board_item;
    a->focus = index == NO_ITEM || (on_board && s->kind != SCREEN_PAGE) ? 0 : s->items[index].id;
    a->reveal_focus = true;
    a->cursor_shown = on_board || (a->cursor_shown && s->kind != SCREEN_PAGE);
}

bool focus_is_on_board(const scene *s)
{
    return scene_front(s) == ROOT_ITEM && s->board_item != NO_ITEM &&
           s->focused == (s->kind == SCREEN_PAGE ? s->board_item : NO_ITEM);
}

/* Text that scrolls is a stop too, if nothing in it is. */
static bool is_stop(const app *a, int index)
{
    const scene *s = &a->scene;
    const scroller *sc = layout_scroller(&a->display.layout, index);
    bool stops = sc != NULL && sc->limit.y > 0;

    for (int i = index + 1; stops && i < s->items[index].end; i++) {
        stops = !item_takes_focus(&s->items[i]);
    }
    return stops || item_takes_focus(&s->items[index]);
}

/* The rail comes last, though it stands first. */
static int start_of_ring(const scene *s)
{
    for (int i = 0; scene_front(s) == ROOT_ITEM && i < s->item_count; i++) {
        if (s->kind == SCREEN_PAGE ? s->items[i].look == LOOK_PAGE : i == s->board_item) {
            return i;
        }
    }
    return scene_front(s);
}

/* Of a table's titles, Tab stops only at the one that sorts it. The arrows reach the rest. */
static void step_focus(app *a, int direction)
{
    const scene *s = &a->scene;
    const int first = scene_front(s);
    const int ring = s->items[first].end - first;
    int index = s->focused != NO_ITEM ? s->focused : start_of_ring(s);

    for (int tried = 0; tried < ring; tried++) {
        index = first + (index - first + direction + ring) % ring;
        if (is_stop(a, index) && (s->items[index].look != LOOK_TITLE || s->items[index].ticked)) {
            focus_item(a, index);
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
    const rect from = l->items[s->focused];
    const bool on_rail = s->items[s->focused].look == LOOK_PLACE;
    int best = NO_ITEM;
    int least = INT_MAX;

    for (int i = scene_front(s); i < s->items[scene_front(s)].end; i++) {
        const rect to = l->items[i];
        const int ahead = direction.x > 0   ? to.left - from.right
                          : direction.x < 0 ? from.left - to.right
                          : direction.y > 0 ? to.top - from.bottom
                                            : from.top - to.bottom;
        const int aside = direction.x != 0
                              ? gap_along(from.bottom, to.top) + gap_along(to.bottom, from.top)
                              : gap_along(from.right, to.left) + gap_along(to.right, from.left);
        const int detour = direction.x != 0 && aside > 0 ? rect_width(l->client) : 0;
        const int cost = 8 * (ahead + detour) + 16 * aside + abs(to.left - from.left) / 8;
        const bool crosses = direction.y != 0 && on_rail != (s->items[i].look == LOOK_PLACE);
        if (i != s->focused && item_takes_focus(&s->items[i]) && !crosses && ahead >= 0 &&
            cost < least) {
            best = i;
            least = cost;
        }
    }
    if (best != NO_ITEM) {
        focus_item(a, best);
    }
    return best != NO_ITEM;
}

static int wished_item(const scene *s, focus_wish wish)
{
    for (int i = scene_front(s); wish.set && i < s->items[scene_front(s)].end; i++) {
        const item *it = &s->items[i];
        if (it->kind == wish.kind && it->press == wish.press &&
            (it->value == wish.value || it->kind == ITEM_TABLE)) {
            return i;
        }
    }
    return NO_ITEM;
}

/* Of a list or a sheet that has just opened. */
static int first_focus(const scene *s)
{
    int best = NO_ITEM;
    int best_claim = 0;

    for (int i = scene_front(s) + 1; i < s->items[scene_front(s)].end; i++) {
        const item *it = &s->items[i];
        const int claim = 1 + (it->look == LOOK_MAIN) + 2 * (it->kind == ITEM_FIELD || it->ticked);
        if (item_takes_focus(it) && claim > best_claim) {
            best = i;
            best_claim = claim;
        }
    }
    return best;
}

/* On a page, the keyboard stays near a control that has gone. */
static int nearest_survivor(const app *a, const scene *s)
{
    int index = a->focus != 0 && a->focus_shown && s->kind == SCREEN_PAGE
                    ? min_int(a->focused_index, s->item_count)
                    : NO_ITEM;

    while (index > NO_ITEM && (index == s->item_count || !item_takes_focus(&s->items[index]) ||
                               s->items[index].kind == ITEM_FIELD)) {
        index--;
    }
    return index;
}

void focus_describe(app *a, scene *s)
{
    activity *top = stack_top(a);
    const int wished = wished_item(s, a->wish);

    a->wish.set = false;
    a->open_list = s->layers[LAYER_LIST] != NO_ITEM ? a->open_list : 0;
    s->focused = wished != NO_ITEM ? wished : scene_find(s, a->focus);
    if (!scene_holds(s, scene_front(s), s->focused)) {
        s->focused = scene_front(s) != ROOT_ITEM ? first_focus(s) : nearest_survivor(a, s);
    }
    a->focused_index = s->focused;
    const item_id id = s->focused != NO_ITEM ? s->items[s->focused].id : 0;
    a->reveal_focus = a->reveal_focus || id != a->focus;
    a->focus = id;
    s->focus_shown = a->focus_shown;
    for (int i = s->focused + 1; id != 0 && i < s->items[s->focused].end; i++) {
        const bool is_row = s->items[i].kind == ITEM_TABLE_ROW && s->items[i].parent == s->focused;
        s->focused_row =
            is_row && s->items[i].value == stack_front(a)->rows.cursor ? i : s->focused_row;
    }
    top->cursor = clamp_int(top->cursor, 0, ms_cell_count(scene_size(s)) - 1);
    s->board.cursor = a->cursor_shown && focus_is_on_board(s) ? top->cursor : MS_NO_CELL;
}

bool close_list(app *a)
{
    const bool was_open = a->open_list != 0;

    a->focus = was_open ? a->focus_before_list : a->focus;
    a->open_list = 0;
    return was_open;
}

void press_item(app *a, int index)
{
    const scene *s = &a->scene;
    const item *it = &s->items[index];
    activity *front = stack_front(a);

    if (it->kind == ITEM_TABLE_ROW) {
        focus_item(a, index);
        it = &s->items[it->parent];
    }
    if (it->disabled || it->kind == ITEM_SLIDER || !scene_holds(s, scene_front(s), index) ||
        (it->kind == ITEM_TABLE && it->count == 0)) {
        return;
    }
    /* A list of switches stays open for the next. */
    if (it->look != LOOK_OPTION || !it->toggles) {
        close_list(a);
    }
    if (it->look == LOOK_CHOOSER) {
        a->focus_before_list = a->focus;
        a->open_list = it->id;
    } else if (it->press != NULL) {
        it->press(front, it->kind == ITEM_TABLE ? front->rows.cursor : it->value);
    } else if (it->action != ACTION_NONE) {
        const item_id stays = it->look == LOOK_PLACE && a->focus == it->id ? it->id : 0;
        action_run(a, (action_id)it->action, it->value);
        a->focus = stays != 0 ? stays : a->focus;
    }
}
