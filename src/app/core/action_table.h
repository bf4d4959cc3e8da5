/* The table of actions, and the menus that it makes. */
#ifndef APP_TABLE_H
#define APP_TABLE_H

#include "app/core/action.h"

typedef enum { ROW_MENU, ROW_END, ROW_SEPARATOR, ROW_ACTION } menu_row_kind;

typedef struct {
    menu_row_kind kind;
    int depth;
    const char *label; /* of a menu */
    action_id id;
    int value;
} menu_row;

/* The menus' entries in order, with no ROW_END. False past the last. */
bool menu_row_at(int index, menu_row *row);

#endif
