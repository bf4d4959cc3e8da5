#include "view/roles.h"

static bool is_tab(const item *it)
{
    return it->look == LOOK_TAB || it->look == LOOK_PLACE;
}

item_role role_of(const scene *s, const item *it)
{
    static const uint8_t by_look[LOOK_OTHER_STYLE + 1] = {
        [LOOK_LINK] = ROLE_LINK,     [LOOK_TAB] = ROLE_TAB,
        [LOOK_PLACE] = ROLE_TAB,     [LOOK_CHOOSER] = ROLE_CHOOSER,
        [LOOK_OPTION] = ROLE_OPTION, [LOOK_TITLE] = ROLE_COLUMN_TITLE};
    static const uint8_t by_kind[ITEM_BOARD + 1] = {
        [ITEM_TABLE] = ROLE_TABLE, [ITEM_TABLE_ROW] = ROLE_ROW, [ITEM_FIELD] = ROLE_FIELD,
        [ITEM_CHART] = ROLE_CHART, [ITEM_SLIDER] = ROLE_SLIDER, [ITEM_BOARD] = ROLE_BOARD};

    if (by_look[it->look] != ROLE_TEXT || by_kind[it->kind] != ROLE_TEXT) {
        return by_look[it->look] != ROLE_TEXT ? by_look[it->look] : by_kind[it->kind];
    }
    if (it->look == LOOK_POPUP) {
        return it->layer == LAYER_LIST ? ROLE_MENU : ROLE_SHEET;
    }
    if (item_can_be_pressed(it) || it->kind == ITEM_BUTTON) {
        return it->toggles ? ROLE_TOGGLE : ROLE_BUTTON;
    }
    if (it->kind == ITEM_METER && it->detail == NULL) {
        return ROLE_PROGRESS;
    }
    return it + 1 < &s->items[it->end] && is_tab(it + 1) ? ROLE_TABS : ROLE_TEXT;
}

static bool is_heading(const scene *s, const item *it)
{
    return it->kind == ITEM_TEXT && font_is_bold(it->font) && !scene_is_within_whole(s, it);
}

int role_heading_level(const scene *s, const item *it)
{
    int level = 1;

    if (!is_heading(s, it)) {
        return 0;
    }
    for (const item *before = &s->items[max_int(ROOT_ITEM, s->layers[LAYER_SHEET])]; before < it;
         before++) {
        if (is_heading(s, before)) {
            const bool holds_it =
                level > 1 && before->font > FONT_STRONG && it->font == FONT_STRONG;
            level = max_int(level, holds_it ? 3 : 2);
        }
    }
    return level;
}

bool role_is_selectable(const scene *s, const item *it)
{
    if (it->kind == ITEM_TABLE_ROW) {
        return role_has_selection(s, &s->items[it->parent]);
    }
    return is_tab(it) || (it->ticked && !it->toggles && !it->unfolds && it->look != LOOK_TITLE);
}

bool role_has_selection(const scene *s, const item *it)
{
    const item_role r = role_of(s, it);

    return r == ROLE_TABLE ? it->press != NULL && !it->presses_at_once
                           : r == ROLE_TABS || r == ROLE_MENU;
}

bool role_has_range(const scene *s, const item *it)
{
    return it->kind == ITEM_SLIDER || role_of(s, it) == ROLE_PROGRESS;
}

bool role_is_on(const scene *s, const item *it)
{
    return it->look == LOOK_CHOOSER ? s->open_list == it->id : it->ticked && it->look != LOOK_TITLE;
}

int role_column_count(const scene *s, const item *table)
{
    const item *title = table + 1;

    while (title < &s->items[table->end] && title->look == LOOK_TITLE) {
        title++;
    }
    return (int)(title - table) - 1;
}
