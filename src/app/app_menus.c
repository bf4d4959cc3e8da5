/* The menu bar, as app.h offers it. */
#include "app/app.h"

#include "app/core/dispatch.h"
#include "app/core/state.h"
#include "app/core/action_table.h"

#include <stdio.h>

static phrase label_of(const app *a, const menu_row *row)
{
    const action *entry = &action_table[row->id];
    const ms_size size = settings_unpack_size((uint32_t)row->value);
    phrase beside = keystroke_name(a->language, a->keymap.keys[row->id][0]);
    phrase whole;

    if (entry->shows_size) {
        /* TRANSLATORS: a board's width, height and mines. */
        beside = SAY(a->language, "{0}×{1}, {2}", text_int(size.width).text,
                     text_int(size.height).text, text_int(size.mines).text);
    }
    snprintf(whole.text, sizeof whole.text, "%.500s%s%.500s", TR(a->language, entry->label),
             beside.text[0] != '\0' ? "\t" : "", beside.text);
    return whole;
}

bool app_menu_entry(const app *a, int index, menu_entry *entry)
{
    menu_row row;

    if (!menu_row_at(index, &row)) {
        return false;
    }
    entry->depth = row.depth;
    if (row.kind == ROW_ACTION) {
        entry->kind = action_table[row.id].handler->is_choice ? ENTRY_CHOICE : ENTRY_COMMAND;
        entry->label = label_of(a, &row);
    } else {
        entry->kind = row.kind == ROW_MENU ? ENTRY_SUBMENU : ENTRY_SEPARATOR;
        entry->label = text_copy(row.kind == ROW_MENU ? TR(a->language, row.label) : "");
    }
    return true;
}

bool app_menu_enabled(const app *a, int index)
{
    menu_row row;
    return menu_row_at(index, &row) && (row.kind == ROW_MENU || action_enabled(a, row.id));
}

bool app_menu_ticked(const app *a, int index)
{
    menu_row row;
    return menu_row_at(index, &row) && action_ticked(a, row.id, row.value);
}
