#include "app/settings/keys_group.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/settings/key_changes.h"
#include "app/ui/sheets.h"
#include "app/ui/table.h"
#include "app/ui/widgets.h"
#include "view/ruler.h"

enum { TABLE_DIP = 300 };

typedef struct {
    activity base;
    keys_owner *owner;
    bool refused;
} key_prompt;

static action_id selected(const keys_owner *k)
{
    return k->ids[k->base.rows.cursor];
}

static void keep(activity *self, int unused)
{
    const keys_owner *k = (const keys_owner *)self;
    app *a = self->app;

    (void)unused;
    if (!action_set_keys(a, &k->proposed)) {
        notify(a, TR(app_language(a),
                     "So many changed keys cannot be saved. They last until you exit."));
    }
    announce(
        a,
        text_pair(
            app_language(a), N_("{0}: {1}"), key_changes_title(app_language(a), selected(k)).text,
            key_changes_keys(&k->proposed, action_keyboard(a), app_language(a), selected(k)).text)
            .text);
}

static void propose(keys_owner *k, key_change change)
{
    k->proposed = change.keys;
    if (change.conflict.text[0] == '\0') {
        keep(&k->base, 0);
    } else {
        confirm(&k->base, change.conflict.text, TR(app_language(k->base.app), "Change the keys"),
                keep, 0);
    }
}

static bool take_key(activity *self, keystroke key)
{
    key_prompt *prompt = (key_prompt *)self;
    keys_owner *k = prompt->owner;
    app *a = self->app;

    if (!keystroke_is_usable(key)) {
        prompt->refused = true;
        announce(a, TR(app_language(a), "Windows keeps that key. Press another."));
        return true;
    }
    sheet_close(a);
    if (key != KEY_ESCAPE) {
        propose(k, key_change_add(action_keys(a), action_keyboard(a), app_language(a), selected(k),
                                  key));
    }
    return true;
}

static void describe_prompt(const activity *self, scene *s)
{
    const key_prompt *prompt = (const key_prompt *)self;
    const text_language language = app_language(self->app);

    add_sheet_title(s, TR(language, "Add a key"));
    add_text(s, FONT_BODY, TONE_PLAIN,
             SAY(language, "Press a key for “{0}”, or Esc to cancel.",
                 key_changes_title(language, selected(prompt->owner)).text)
                 .text);
    add_text(s, FONT_BODY, TONE_BAD,
             prompt->refused ? TR(language, "Windows keeps that key. Press another.") : NULL);
    begin_sheet_buttons(s);
    add_sheet_close(s, TR(language, "Cancel"));
}

void keys_group_add(activity *self, int unused)
{
    static const activity_kind kind = {SCREEN_SHEET, .asks_for_a_key = true,
                                       .describe = describe_prompt, .key = take_key};
    key_prompt *prompt = activity_create(self->app, &kind, sizeof *prompt);

    (void)unused;
    if (prompt != NULL) {
        prompt->owner = (keys_owner *)self;
        sheet_open(&prompt->base);
    }
}

static void remove_key(activity *self, int key)
{
    keys_owner *k = (keys_owner *)self;

    k->proposed = *action_keys(self->app);
    keymap_unbind(&k->proposed, selected(k), (keystroke)key);
    keep(self, 0);
}

static void reset_one(activity *self, int unused)
{
    keys_owner *k = (keys_owner *)self;

    (void)unused;
    propose(k, key_change_reset(action_keys(self->app), action_keyboard(self->app),
                                app_language(self->app), selected(k)));
}

static void take_preset(activity *self, int preset)
{
    propose((keys_owner *)self,
            key_change_preset(action_keys(self->app), action_keyboard(self->app),
                              app_language(self->app), (key_preset)preset));
}

static void reset_all(activity *self, int unused)
{
    key_change change = {
        .conflict = SAY(app_language(self->app), "Every action gets its usual keys back.")};

    (void)unused;
    keymap_reset(&change.keys);
    propose((keys_owner *)self, change);
}

static phrase cell(const activity *self, int row, int column, tone *ink)
{
    const action_id id = ((const keys_owner *)self)->ids[row];

    *ink = TONE_PLAIN;
    return column == 0 ? key_changes_title(app_language(self->app), id)
                       : key_changes_keys(action_keys(self->app), action_keyboard(self->app),
                                          app_language(self->app), id);
}

void keys_group_describe(const keys_owner *k, scene *s)
{
    const text_language language = app_language(k->base.app);
    const keystroke *keys = action_keys(k->base.app)->keys[selected(k)];
    const table_column columns[] = {{.title = TR(language, "Action")},
                                    {.title = TR(language, "Keys")}};

    add_table(&k->base, s,
              &(table){TR(language, "Keys"), columns, 2, k->count, cell, fixed(TABLE_DIP),
                       .value = (int)hash_text(0, columns[0].title), .press = keys_group_add});
    begin_row(s, GAP_CONTROLS);
    add_button(s, TR(language, "Add a key…"), keys_group_add, 0);
    if (keys[0] != 0 &&
        begin_chooser(s, TR(language, "Remove"), TR(language, "Remove"), remove_key, 0)) {
        for (int i = 0; i < KEYS_PER_ACTION && keys[i] != 0; i++) {
            add_option(s, action_name_of_key(k->base.app, keys[i]).text, false, remove_key,
                       keys[i]);
        }
        end_chooser(s);
    }
    add_button(s, TR(language, "Reset"), reset_one, 0);
    add_space(s);
    if (begin_chooser(s, TR(language, "All keys"), TR(language, "All keys"), take_preset, -1)) {
        for (key_preset preset = 0; preset < PRESET_COUNT; preset++) {
            const phrase name = key_changes_preset_name(action_keyboard(k->base.app), preset);
            /* TRANSLATORS: four keys, such as WASD. */
            add_option(s, SAY(language, "Move with {0}", name.text).text, false, take_preset,
                       (int)preset);
        }
        add_option(s, TR(language, "Reset all"), false, reset_all, 0);
        end_chooser(s);
    }
    scene_end(s);
}
