/* Selecting a table's rows, as in Windows's own lists. */
#ifndef APP_TABLE_INPUT_H
#define APP_TABLE_INPUT_H

#include "app/core/state.h"

/* `row` is its item. */
void table_click(app *a, int row, keystroke modifiers);

/* False unless a table has the focus, and the key means something to it. */
bool table_key(app *a, keystroke key);

#endif
