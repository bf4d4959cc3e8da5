#include "app/core/row_selection.h"

#include "view/geometry.h"

#include <stdlib.h>

void rows_select_only(row_selection *rows, int row)
{
    free(rows->marks);
    *rows = (row_selection){row, row, .changes = rows->changes + 1};
}

static bool make_marks(row_selection *rows, int total, int row)
{
    if (rows->marks == NULL && (rows->marks = calloc((size_t)total + 1, 1)) != NULL) {
        rows->size = total;
        rows->marked = rows->marks[rows->cursor < total ? rows->cursor : total] = 1;
    }
    if (rows->marks == NULL || rows->size != total) {
        rows_select_only(rows, row);
        return false;
    }
    rows->cursor = row;
    rows->changes++;
    return true;
}

void rows_select_range(row_selection *rows, int total, int from, int to, bool adds)
{
    if (make_marks(rows, total, to)) {
        rows->anchor = from;
        rows->marked = 0;
        for (int row = 0; row < total; row++) {
            const bool inside = row >= min_int(from, to) && row <= max_int(from, to);
            rows->marks[row] = inside || (adds && rows->marks[row]);
            rows->marked += rows->marks[row];
        }
    }
}

void rows_toggle(row_selection *rows, int total, int row)
{
    if (make_marks(rows, total, row)) {
        rows->anchor = row;
        rows->marks[row] ^= 1;
        rows->marked += rows->marks[row] ? 1 : -1;
    }
}

void rows_move_cursor(row_selection *rows, int total, int row)
{
    make_marks(rows, total, row);
}

bool rows_has(const row_selection *rows, int row)
{
    return rows->marks != NULL ? row < rows->size && rows->marks[row] : row == rows->cursor;
}

int rows_count(const row_selection *rows, int total)
{
    return rows->marks != NULL ? rows->marked : rows->cursor < total;
}

int rows_next(const row_selection *rows, int total, int after)
{
    for (int row = after + 1; row < total; row++) {
        if (rows_has(rows, row)) {
            return row;
        }
    }
    return -1;
}
