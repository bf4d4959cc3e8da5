/* The menu bar, as app.h offers it. */
#include "app/app.h"

#include "app/core/dispatch.h"
#include "app/core/state.h"

static const struct {
    entry_kind kind;
    action_id id;
    const char *label;
} rows[] = {
#define ACTION(id, ...) {ENTRY_COMMAND, ACTION_##id, NULL},
#define MENU(label) {ENTRY_MENU, ACTION_NONE, label},
#define SEPARATOR {ENTRY_SEPARATOR, ACTION_NONE, NULL},
#include "app/actions/menus.def"
};

static phrase label_of(const app *a, action_id id)
{
    const action *row = &action_table[id];
    const ms_size size = settings_unpack_size((uint32_t)row->value);
    phrase beside = action_name_of_key(a, a->keymap.keys[id][0]);

    if (row->shows_size) {
        /* TRANSLATORS: a board's width, height and mines. */
        beside = SAY(a->language, "{0}×{1}, {2}", text_int(size.width).text,
                     text_int(size.height).text, text_int(size.mines).text);
    }
    return text_pair(text_english, "{0}\t{1}", TR(a->language, row->label), beside.text);
}

bool app_menu_entry(const app *a, int index, menu_entry *entry)
{
    if (index < 0 || (size_t)index >= sizeof rows / sizeof *rows) {
        return false;
    }
    const action_id id = rows[index].id;
    *entry = (menu_entry){rows[index].kind, id,
                          .is_choice = id >= ACTION_BEGINNER && id <= ACTION_CUSTOM};
    if (entry->kind != ENTRY_SEPARATOR) {
        entry->label =
            entry->kind == ENTRY_MENU ? SAY(a->language, rows[index].label) : label_of(a, id);
    }
    return true;
}

bool app_menu_enabled(const app *a, const menu_entry *entry)
{
    return action_enabled(a, entry->action);
}

bool app_menu_ticked(const app *a, const menu_entry *entry)
{
    return action_ticked(a, entry->action, action_table[entry->action].value);
}
