/* Tables, which ask only for the rows in view. */
#ifndef APP_UI_TABLE_H
#define APP_UI_TABLE_H

#include "app/core/activity.h"

typedef struct {
    const char *title; /* translated, as is the tip */
    bool at_end;
    const char *tip;
    int value;          /* what `cell` and `sort` get; without `sort`, they get its place */
    const char *spoken; /* for a title that is only a sign */
} table_column;

typedef struct {
    const char *name;
    const table_column *columns;
    int column_count;
    int row_count;
    phrase (*cell)(const activity *owner, int row, int column, tone *ink);
    /* Zeroed, it is as tall as its rows. It scrolls if this grows or has a most. */
    extent height;
    /* Another value starts it afresh: at the top, and with its columns at their narrowest. */
    int value;

    item_handler press; /* gets a row; if NULL, no row shows as selected */
    bool selects_many;
    bool presses_at_once;

    item_handler sort; /* gets a column; may be NULL */
    int sorted_by;
    bool descending;
} table;

/* Its selection is the owner's `rows`. */
item *add_table(const activity *owner, scene *s, const table *t);

#endif
