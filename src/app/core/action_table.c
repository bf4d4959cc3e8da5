#include "app/core/action_table.h"

#include "app/core/settings.h"

#define ACTION(id, handler, ...) extern const action_handler handler;
/* NOLINTBEGIN(readability-redundant-declaration): rows share handlers. */
#include "app/actions/all.def"
/* NOLINTEND(readability-redundant-declaration) */

const action action_table[ACTION_COUNT] = {
#define ACTION(id, answerer, ...)                                                                  \
    [ACTION_##id] = {.name = #id, .handler = &(answerer), .label = __VA_ARGS__},
#include "app/actions/all.def"
};

static const struct {
    uint8_t kind;
    uint8_t id;
    const char *label;
} rows[] = {
#define ACTION(id, ...) {ROW_ACTION, ACTION_##id, NULL},
#define MENU(label) {ROW_MENU, ACTION_NONE, label},
#define END_MENU {ROW_END, ACTION_NONE, NULL},
#define SEPARATOR {ROW_SEPARATOR, ACTION_NONE, NULL},
#include "app/actions/all.def"
};

_Static_assert(ACTION_COUNT <= UINT8_MAX, "a row holds an id in a byte");

bool menu_row_at(int index, menu_row *row)
{
    int depth = 0;

    for (size_t i = 0; i < sizeof rows / sizeof *rows && index >= 0; i++) {
        const bool listed = rows[i].kind != ROW_END && (depth > 0 || rows[i].kind == ROW_MENU);
        if (listed && index-- == 0) {
            *row = (menu_row){rows[i].kind, depth, rows[i].label, rows[i].id,
                              action_table[rows[i].id].value};
            return true;
        }
        depth += (rows[i].kind == ROW_MENU) - (rows[i].kind == ROW_END);
    }
    return false;
}
