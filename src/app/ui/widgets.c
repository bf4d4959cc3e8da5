#include "app/ui/widgets.h"

#include "app/core/dispatch.h"

enum { LIST_DIP = 160, WIDEST_LIST_DIP = 420, FIELD_DIP = 160 };

item *begin_column(scene *s, int gap_dip)
{
    return scene_begin(s, (item){ITEM_COLUMN, .gap_dip = gap_dip});
}

item *begin_row(scene *s, int gap_dip)
{
    return scene_begin(s, (item){ITEM_ROW, .gap_dip = gap_dip});
}

item *begin_grid(scene *s, int least_column_dip, int count)
{
    return scene_begin(
        s, (item){ITEM_GRID, .gap_dip = GAP_CARDS, .cell_dip = least_column_dip, .count = count});
}

item *begin_tile(scene *s, item_kind kind, item_handler press, int value)
{
    return scene_begin(s, (item){kind, LOOK_CARD, .pad_dip = {PAD_CARD, GAP_CARDS},
                                 .gap_dip = kind == ITEM_ROW ? GAP_CARDS : GAP_CONTROLS,
                                 .press = press, .value = value});
}

item *begin_card(scene *s, item_kind kind)
{
    return begin_tile(s, kind, NULL, 0);
}

void add_space(scene *s)
{
    scene_add(s, (item){ITEM_COLUMN, .width = GROW});
}

item *add_text(scene *s, font f, tone ink, const char *text)
{
    return text == NULL || text[0] == '\0'
               ? &s->spare
               : scene_add(s, (item){ITEM_TEXT, .font = f, .tone = ink, .text = text});
}

item *add_captioned(scene *s, font f, const char *text, const char *caption)
{
    begin_column(s, GAP_LINES)->width = GROW;
    item *first = add_text(s, f, TONE_PLAIN, text);
    add_text(s, f >= FONT_HEADING ? FONT_BODY : FONT_SMALL, TONE_FAINT, caption);
    scene_end(s);
    return first;
}

item *add_picture(scene *s, const char *picture, int cell_dip)
{
    return scene_add(s, (item){ITEM_PICTURE, .detail = picture, .cell_dip = cell_dip});
}

item *add_button(scene *s, const char *text, item_handler press, int value)
{
    return scene_add(s, (item){ITEM_BUTTON, .text = text, .press = press, .value = value});
}

item *add_icon_button(scene *s, icon picture, const char *name, item_handler press, int value)
{
    return scene_add(s, (item){ITEM_BUTTON, LOOK_QUIET, .text = name, .tip = name, .icon = picture,
                               .icon_only = true, .press = press, .value = value});
}

item *add_action(const app *a, scene *s, action_id id, icon picture, const char *text)
{
    const phrase title = action_title(&action_table[id], app_language(a));
    const phrase tip = action_tip(a, id);

    return scene_add(s,
                     (item){ITEM_BUTTON, text == NULL ? LOOK_QUIET : LOOK_USUAL,
                            .text = text != NULL ? text : title.text,
                            .tip = tip.text[0] != '\0' ? tip.text : NULL, .icon = picture,
                            .icon_only = text == NULL, .action = (int)id,
                            .value = action_table[id].value, .disabled = !action_enabled(a, id)});
}

void add_setting_switch(const app *a, scene *s, action_id id)
{
    const action *row = &action_table[id];
    const bool is_on = action_ticked(a, id, row->value);

    scene_begin(s,
                (item){ITEM_ROW, LOOK_QUIET, .pad_dip = {GAP_CONTROLS, 4}, .gap_dip = GAP_CONTROLS,
                       .tip = TR(app_language(a), row->about), .action = (int)id,
                       .value = row->value, .toggles = true, .ticked = is_on});
    add_text(s, FONT_BODY, TONE_PLAIN, TR(app_language(a), row->label));
    scene_add(s, (item){ITEM_SWITCH, .ticked = is_on});
    scene_end(s);
}

void begin_tabs(scene *s)
{
    begin_row(s, GAP_TABS)->spoken = s->title;
}

item *add_tab(scene *s, const char *text, bool chosen, item_handler press, int value)
{
    return scene_add(s, (item){ITEM_BUTTON, LOOK_TAB, .text = text, .ticked = chosen,
                               .press = press, .value = value});
}

bool begin_chooser(scene *s, const char *what, const char *choice, item_handler press, int value)
{
    const item *button = scene_begin(
        s, (item){ITEM_BUTTON, LOOK_CHOOSER, .text = choice != NULL ? choice : what,
                  .detail = choice != NULL ? what : NULL, .tip = what != choice ? what : NULL,
                  .icon = choice != NULL ? ICON_NONE : ICON_MORE, .icon_only = choice == NULL,
                  .press = press, .value = value});

    if (s->open_list == 0 || button->id != s->open_list) {
        scene_end(s);
        return false;
    }
    scene_begin(s,
                (item){ITEM_COLUMN, LOOK_POPUP, LAYER_LIST, .width = {LIST_DIP, WIDEST_LIST_DIP, 0},
                       .pad_dip = {4, 4}, .text = what, .scrolls = true});
    return true;
}

void end_chooser(scene *s)
{
    scene_end(s);
    scene_end(s);
}

item *add_option(scene *s, const char *text, bool chosen, item_handler press, int value)
{
    return scene_add(s, (item){ITEM_BUTTON, LOOK_OPTION, .width = GROW, .text = text,
                               .ticked = chosen, .press = press, .value = value});
}

item *add_action_option(const app *a, scene *s, action_id id)
{
    const action *row = &action_table[id];
    const phrase title = action_title(row, app_language(a));

    return scene_add(s, (item){ITEM_BUTTON, LOOK_OPTION, .width = GROW, .text = title.text,
                               .tip = row->about != NULL ? TR(app_language(a), row->about) : NULL,
                               .ticked = action_ticked(a, id, row->value),
                               .disabled = !action_enabled(a, id), .action = (int)id,
                               .value = row->value});
}

void add_choices(const app *a, scene *s, const char *what, const char *const *names, int count,
                 int chosen, item_handler press)
{
    if (begin_chooser(s, TR(app_language(a), what), TR(app_language(a), names[chosen]), press,
                      -1)) {
        for (int i = 0; i < count; i++) {
            add_option(s, TR(app_language(a), names[i]), i == chosen, press, i);
        }
        end_chooser(s);
    }
}

item *add_field(scene *s, const char *name, const char *content, item_handler press, int value)
{
    return scene_add(s, (item){ITEM_FIELD, .width = fixed(FIELD_DIP), .text = name,
                               .detail = content, .press = press, .value = value});
}

item *add_figure(scene *s, const char *title, const char *figure, const char *detail)
{
    item *card = begin_card(s, ITEM_COLUMN);

    card->is_whole = true;
    card->gap_dip = GAP_LINES;
    add_text(s, FONT_BODY, TONE_FAINT, title);
    item *large = add_text(s, FONT_HEADING, TONE_PLAIN, figure);
    add_text(s, FONT_SMALL, TONE_FAINT, detail);
    scene_end(s);
    return large;
}

item *add_marked_meter(scene *s, const char *name, const char *figure, double amount, double mark)
{
    return scene_add(s,
                     (item){ITEM_METER, .text = name, .detail = figure, .tone = TONE_ACCENT,
                            .amount = amount > 0 ? (float)amount : 0,
                            .parts = &(item_part){.amount = (float)mark}, .part_count = mark >= 0});
}

void add_chart(scene *s, const char *title, const chart *c, const char *spoken, int height_dip)
{
    begin_card(s, ITEM_COLUMN)->height = GROW;
    add_text(s, FONT_STRONG, TONE_PLAIN, title);
    scene_add(
        s, (item){ITEM_CHART, .height = {(int16_t)height_dip, 0, 1}, .chart = c, .spoken = spoken});
    scene_end(s);
}

item *add_named_figure(scene *s, const char *name, const char *figure)
{
    item *row = begin_row(s, GAP_CONTROLS);

    row->is_whole = true;
    add_text(s, FONT_SMALL, TONE_FAINT, name)->width = (extent){0, 0, 1};
    add_text(s, FONT_SMALL, TONE_PLAIN, figure);
    scene_end(s);
    return row;
}
