#include "app/ui/table.h"

#include "app/core/row_selection.h"
#include "app/core/services.h"
#include "view/items/table.h"

enum { LEAST_WIDTH_DIP = 240 };

static int column_value(const table *t, int place)
{
    return t->sort != NULL ? t->columns[place].value : place;
}

static void add_titles(const table *t, scene *s)
{
    for (int c = 0; c < t->column_count; c++) {
        const bool sorted = t->sort != NULL && column_value(t, c) == t->sorted_by;
        scene_add(s, (item){ITEM_BUTTON, LOOK_TITLE, .text = t->columns[c].title,
                            .spoken = t->columns[c].spoken, .tip = t->columns[c].tip,
                            .icon = sorted ? (t->descending ? ICON_DOWN : ICON_UP) : ICON_NONE,
                            .at_end = t->columns[c].at_end, .ticked = sorted, .press = t->sort,
                            .value = t->sort != NULL ? column_value(t, c) : 0});
    }
}

static void add_row(const activity *owner, const table *t, int row, scene *s)
{
    item *it = scene_add(s, (item){ITEM_TABLE_ROW, .value = row,
                                   .ticked = t->press != NULL && !t->presses_at_once &&
                                             rows_has(&owner->rows, row)});
    item_part *cells = scene_take(s, (size_t)t->column_count * sizeof *cells);

    for (int c = 0; cells != NULL && c < t->column_count; c++) {
        cells[c] = (item_part){0};
        cells[c].text = scene_keep(s, t->cell(owner, row, column_value(t, c), &cells[c].tone).text);
    }
    it->parts = cells;
    it->part_count = cells != NULL ? t->column_count : 0;
}

item *add_table(const activity *owner, scene *s, const table *t)
{
    item *it = scene_begin(
        s, (item){ITEM_TABLE, .width = {LEAST_WIDTH_DIP, 0, 1}, .height = t->height,
                  .count = t->row_count, .text = t->name, .press = t->press, .value = t->value,
                  .selects_many = t->selects_many, .presses_at_once = t->presses_at_once});
    const int tallest_dip =
        t->height.most_dip > 0 ? t->height.most_dip : max_int(s->room_dip.y, t->height.least_dip);
    const bool scrolls = t->height.grow > 0 || t->height.most_dip > 0;
    /* With a row beyond each end, from which a screen reader can scroll on. */
    const int first =
        scrolls ? clamp_int(first_row_in_view(owner->app, it) - 1, 0, t->row_count) : 0;
    const int end =
        scrolls ? min_int(t->row_count, first + tallest_dip / TABLE_ROW_DIP + 2) : t->row_count;
    const int cursor = owner->rows.cursor;

    add_titles(t, s);
    /* A screen reader keeps its place on the cursor's row, even out of view. */
    if (cursor < first) {
        add_row(owner, t, cursor, s);
    }
    for (int row = first; row < end; row++) {
        add_row(owner, t, row, s);
    }
    if (cursor >= end && cursor < t->row_count) {
        add_row(owner, t, cursor, s);
    }
    scene_end(s);
    return it;
}
