/* The Settings page, a group at a time. */
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/settings/backup_sheet.h"
#include "app/settings/key_changes.h"
#include "app/settings/keys_group.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "view/layout.h"

#include <string.h>

enum { WIDEST_DIP = 820, PREVIEW_DIP = 200, PREVIEW_CELL_DIP = 24, LINE_DIP = 56 };

static void add_heading(const app *a, scene *s, const char *title)
{
    begin_column(s, 0)->pad_dip.y = 4;
    add_text(s, FONT_HEADING, TONE_PLAIN, TR(app_language(a), title));
    scene_end(s);
}

static void begin_lines(scene *s)
{
    scene_begin(s, (item){ITEM_COLUMN, LOOK_CARD, .pad_dip = {4, 4}});
}

/* Its control follows, and then scene_end. */
static item *begin_line(scene *s, const char *title, const char *about, action_id id)
{
    item *line = scene_begin(s, (item){ITEM_ROW, LOOK_QUIET, .height = {LINE_DIP, 0, 0},
                                       .pad_dip = {GAP_CARDS, GAP_CONTROLS}, .gap_dip = PAD_CARD,
                                       .action = (int)id, .value = action_table[id].value});

    add_captioned(s, FONT_BODY, title, about);
    return line;
}

static void add_switches(const app *a, scene *s, action_id first, action_id last)
{
    for (action_id id = first; id <= last; id++) {
        const action *row = &action_table[id];
        item *line =
            begin_line(s, TR(app_language(a), row->label), TR(app_language(a), row->about), id);
        line->toggles = true;
        line->ticked = action_ticked(a, id, row->value);
        scene_add(s, (item){ITEM_SWITCH, .ticked = line->ticked});
        scene_end(s);
    }
}

/* The line under its title is about what is chosen, unless `about` is given. */
static void add_choice(const app *a, scene *s, const char *title, const char *about,
                       action_id first, action_id last)
{
    const text_language language = app_language(a);
    action_id chosen = first;

    for (action_id id = first; id <= last; id++) {
        chosen = action_ticked(a, id, action_table[id].value) ? id : chosen;
    }
    begin_line(s, TR(language, title),
               TR(language, about != NULL ? about : action_table[chosen].about), ACTION_NONE);
    if (begin_chooser(s, TR(language, title), TR(language, action_table[chosen].label), NULL,
                      (int)first)) {
        for (action_id id = first; id <= last; id++) {
            add_action_option(a, s, id);
        }
        end_chooser(s);
    }
    scene_end(s);
}

static void type_name(activity *self, int field, const char *text)
{
    (void)field;
    settings_set_name(app_change_settings(self->app), text);
}

static void describe_playing(const app *a, scene *s)
{
    const text_language language = app_language(a);

    add_heading(a, s, N_("Playing"));
    begin_lines(s);
    add_choice(a, s, N_("Rule"), NULL, ACTION_RULE_SAFE, ACTION_RULE_STRICT);
    if (app_setting(a, SETTING_RULE) == MS_RULE_NO_GUESS) {
        add_choice(a, s, N_("Hardest step"), NULL, ACTION_LOGIC_ANY, ACTION_LOGIC_FIENDISH);
    }
    add_switches(a, s, ACTION_MARKS, ACTION_SOUND);
    begin_line(s, TR(language, "Your name"),
               TR(language, "It goes with your next games and best times."), ACTION_NONE);
    add_field(s, TR(language, "Your name"), app_settings(a)->name, NULL, 0);
    scene_end(s);
    scene_end(s);
}

/* The first follows Windows. */
static const char *tag_of(int choice)
{
    return choice > 0 ? text_language_tag(text_language_at(choice - 1)) : "";
}

static void choose_language(activity *self, int choice)
{
    settings_set_language(app_change_settings(self->app), tag_of(choice));
    app_restyle(self->app);
}

static void add_languages(const app *a, scene *s)
{
    const text_language language = app_language(a);
    const char *tag = app_settings(a)->language;
    const char *follow = TR(language, "Follow Windows");

    begin_line(s, TR(language, "Language"), TR(language, "All but English are model-translated."),
               ACTION_NONE);
    if (begin_chooser(s, TR(language, "Language"),
                      tag[0] != '\0' ? text_language_name(language) : follow, choose_language,
                      -1)) {
        for (int i = 0; i <= text_language_count(); i++) {
            add_option(s, i > 0 ? text_language_name(text_language_at(i - 1)) : follow,
                       strcmp(tag, tag_of(i)) == 0, choose_language, i);
        }
        end_chooser(s);
    }
    scene_end(s);
}

static void choose_cells(activity *self, int dip)
{
    for (setting which = SETTING_CELL_DIP; which <= SETTING_EXPERT_CELL_DIP; which++) {
        settings_set(app_change_settings(self->app), which, (uint32_t)dip);
    }
}

static void add_cell_sizes(const app *a, scene *s)
{
    static const int sizes[] = {16, 20, DEFAULT_CELL_DIP, 28, ROOMY_CELL_DIP, 40, 48, 64};
    const text_language language = app_language(a);
    const int chosen =
        settings_cell_dip(app_settings(a), settings_unpack_size(app_setting(a, SETTING_BOARD)));

    begin_line(s, TR(language, "Size of the cells"),
               TR(language, "Resizing the game's window changes it for one level."), ACTION_NONE);
    if (begin_chooser(s, TR(language, "Size of the cells"), text_int(chosen).text, choose_cells,
                      0)) {
        for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
            add_option(s, text_int(sizes[i]).text, sizes[i] == chosen, choose_cells, sizes[i]);
        }
        end_chooser(s);
    }
    scene_end(s);
}

static void describe_looks(const app *a, scene *s)
{
    add_heading(a, s, N_("Looks"));
    begin_grid(s, PREVIEW_DIP, 2);
    for (action_id id = ACTION_MODERN; id <= ACTION_CLASSIC; id++) {
        const bool chosen = action_ticked(a, id, action_table[id].value);
        scene_begin(s, (item){ITEM_COLUMN, LOOK_CARD, .pad_dip = {GAP_CARDS, GAP_CARDS},
                              .gap_dip = GAP_CONTROLS, .action = (int)id,
                              .value = action_table[id].value, .centred = true, .ticked = chosen});
        add_picture(s, "001F2../0123.../01F....", PREVIEW_CELL_DIP)->look =
            chosen ? LOOK_USUAL : LOOK_OTHER_STYLE;
        add_text(s, chosen ? FONT_STRONG : FONT_BODY, TONE_PLAIN,
                 TR(app_language(a), action_table[id].label))
            ->centred = true;
        scene_end(s);
    }
    scene_end(s);
    begin_lines(s);
    add_choice(a, s, N_("Light or dark"), N_("High Contrast in Windows overrides this."),
               ACTION_FOLLOW_WINDOWS, ACTION_DARK);
    add_cell_sizes(a, s);
    add_switches(a, s, ACTION_BUTTONS, ACTION_COUNTERS);
    add_languages(a, s);
    scene_end(s);
}

static void describe_data(const app *a, scene *s)
{
    const text_language language = app_language(a);

    add_heading(a, s, N_("Your games and records"));
    begin_lines(s);
    begin_line(s, TR(language, "Back up"),
               TR(language, "Writes games, records, training and settings to one file."),
               ACTION_NONE);
    add_button(s, TR(language, "Back up…"), backup_sheet_ask, false);
    scene_end(s);
    begin_line(s, TR(language, "Restore"),
               TR(language, "Adds a backup's games and records, and on a new install its settings. "
                            "No game is removed."),
               ACTION_NONE);
    add_button(s, TR(language, "Restore…"), backup_sheet_ask, true);
    scene_end(s);
    scene_end(s);
}

static void describe(const activity *self, scene *s)
{
    const app *a = self->app;

    s->items[s->holder].width.most_dip = WIDEST_DIP;
    begin_header(self, s, action_title(&action_table[ACTION_SETTINGS], app_language(a)).text, NULL);
    scene_end(s);
    describe_playing(a, s);
    describe_looks(a, s);
    add_heading(a, s, N_("Mouse and keys"));
    begin_lines(s);
    add_switches(a, s, ACTION_ONE_BUTTON, ACTION_KEYS_FOLLOW_POINTER);
    scene_end(s);
    describe_data(a, s);
    add_heading(a, s, N_("Keys"));
    keys_group_describe((const keys_owner *)self, s);
}

static void open_page(app *a, int afresh)
{
    static const activity_kind kind = {SCREEN_PAGE, ACTION_SETTINGS, .is_place = true,
                                       .describe = describe, .type = type_name};
    keys_owner *page = activity_create(a, &kind, sizeof *page);

    if (page != NULL) {
        page->count = key_changes_list(page->ids);
        stack_push_place(&page->base, afresh);
    }
}

const action_handler show_settings = {.choose = open_page};

static void open_at_keys(app *a)
{
    open_page(a, false);
    focus_on(a, ITEM_TABLE, keys_group_add, 0);
}

const action_handler show_keys = {.run = open_at_keys};
