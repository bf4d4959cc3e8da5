#include "app/input/table_input.h"

#include "app/core/row_selection.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/input/focus.h"
#include "app/input/scrolling.h"
#include "view/items/table.h"

static void go_to_row(app *a, const item *table, int row, keystroke modifiers, bool toggles)
{
    row_selection *rows = &stack_front(a)->rows;

    if (table->selects_many && modifiers & WITH_SHIFT) {
        rows_select_range(rows, table->count, min_int(rows->anchor, table->count - 1), row,
                          modifiers & WITH_CONTROL);
    } else if (table->selects_many && modifiers & WITH_CONTROL) {
        (toggles ? rows_toggle : rows_move_cursor)(rows, table->count, row);
    } else {
        rows_select_only(rows, row);
    }
    a->focus = table->id;
    a->reveal_row = true;
}

void table_click(app *a, int row, keystroke modifiers)
{
    const item *it = &a->scene.items[row];
    go_to_row(a, &a->scene.items[it->parent], it->value, modifiers, true);
}

/* 0 for a key that does not move the cursor. */
static int rows_moved_by(const app *a, keystroke bare, int count)
{
    const scroller *sc = layout_scroller(&a->display.layout, a->scene.focused);
    const int page =
        sc == NULL ? 1 : max_int(1, rect_height(sc->view) / table_row_px(&a->display.ruler) - 1);

    switch (bare) {
    case KEY_UP:
    case KEY_DOWN:
        return bare == KEY_UP ? -1 : 1;
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN:
        return bare == KEY_PAGE_UP ? -page : page;
    case KEY_HOME:
    case KEY_END:
        return bare == KEY_HOME ? -count : count;
    default:
        return 0;
    }
}

bool table_key(app *a, keystroke key)
{
    const scene *s = &a->scene;
    const item *table = &s->items[max_int(ROOT_ITEM, s->focused)];
    row_selection *rows = &stack_front(a)->rows;
    const keystroke bare = key & 0xFF;

    if (table->kind != ITEM_TABLE || table->count == 0) {
        return false;
    }
    const int by = rows_moved_by(a, bare, table->count);
    const int cursor = min_int(rows->cursor, table->count - 1);
    if (by != 0 || (bare == KEY_SPACE && !table->presses_at_once)) {
        const int row = clamp_int(cursor + by, 0, table->count - 1);
        if (row == cursor && key != (WITH_CONTROL | KEY_SPACE)) {
            announce(a, TR(a->language, by != 0 ? N_("Edge of the list.") : N_("Selected.")));
        }
        go_to_row(a, table, row, key, by == 0);
    } else if (key == (WITH_CONTROL | 'A') && table->selects_many) {
        rows_select_range(rows, table->count, 0, table->count - 1, false);
        rows->cursor = cursor;
        announce(a, SAY(a->language, "{0} selected", text_int(table->count).text).text);
    } else if (key == KEY_LEFT || key == KEY_RIGHT) {
        const int step = 2 * table_row_px(&a->display.ruler);
        return scrolling_by(a, s->focused, (point){key == KEY_LEFT ? -step : step, 0});
    } else {
        return false;
    }
    return true;
}
