/* Which rows of a table the player has selected. */
#ifndef APP_ROW_SELECTION_H
#define APP_ROW_SELECTION_H

#include <stdbool.h>
#include <stdint.h>

/* Zeroed, it has the first row. */
typedef struct {
    int cursor;
    int anchor;     /* where a range begins */
    uint8_t *marks; /* one for each of `size` rows; NULL if just the cursor's row is selected */
    int size;
    int marked;
    unsigned changes; /* counts them */
} row_selection;

/* Also frees what it holds. */
void rows_select_only(row_selection *rows, int row);

/* `total` is the table's count of rows. Without memory for more, these select just one. */
void rows_select_range(row_selection *rows, int total, int from, int to, bool adds);
void rows_toggle(row_selection *rows, int total, int row);

/* Moves the cursor, and keeps the selection. */
void rows_move_cursor(row_selection *rows, int total, int row);

bool rows_has(const row_selection *rows, int row);
int rows_count(const row_selection *rows, int total);

/* The selected row after one, from -1 and until -1. */
int rows_next(const row_selection *rows, int total, int after);

#endif
