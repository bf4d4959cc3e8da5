#include "win32/accessibility/element.h"

#include "os/wide.h"
#include "view/speech.h"
#include "win32/system/gdi.h"
#include "win32/system/system_calls.h"

#include <oleacc.h>
#include <stdlib.h>

/* UI Automation's control types, which MinGW's headers lack. */
enum {
    CONTROL_BUTTON = 50000,
    CONTROL_EDIT = 50004,
    CONTROL_HYPERLINK = 50005,
    CONTROL_IMAGE = 50006,
    CONTROL_LIST_ITEM = 50007,
    CONTROL_LIST = 50008,
    CONTROL_MENU = 50009,
    CONTROL_MENU_ITEM = 50011,
    CONTROL_PROGRESS_BAR = 50012,
    CONTROL_SLIDER = 50015,
    CONTROL_TAB_ITEM = 50019,
    CONTROL_TEXT = 50020,
    CONTROL_DATA_GRID = 50028,
    CONTROL_DATA_ITEM = 50029,
    CONTROL_PANE = 50033,
    CONTROL_HEADER_ITEM = 50035
};

static const element whole_window = {ELEMENT_WINDOW, 0};

static const scene *scene_of(const app_link *link)
{
    return app_scene(link->app);
}

int element_cell_count(const scene *s)
{
    return s->layers[LAYER_SHEET] == NO_ITEM ? ms_cell_count(scene_size(s)) : 0;
}

/* The field that has the focus is a window of its own, which Windows describes. */
static bool item_exists(const app_link *link, int index)
{
    const scene *s = scene_of(link);

    return index > ROOT_ITEM && scene_holds(s, max_int(ROOT_ITEM, s->layers[LAYER_SHEET]), index) &&
           (s->items[index].kind != ITEM_FIELD || index != s->focused) &&
           (index == s->board_item ||
            speech_item(s, app_language(link->app), index).text[0] != '\0');
}

bool element_exists(const app_link *link, element e)
{
    if (e.kind == ELEMENT_CELL) {
        return e.index >= 0 && e.index < element_cell_count(scene_of(link));
    }
    return e.kind == ELEMENT_ITEM ? item_exists(link, e.index) : e.kind == ELEMENT_WINDOW;
}

const item *element_item(const app_link *link, element e)
{
    return e.kind == ELEMENT_ITEM ? &scene_of(link)->items[e.index] : NULL;
}

uint32_t element_identity(const app_link *link, element e)
{
    const scene *s = scene_of(link);

    if (e.kind == ELEMENT_ITEM) {
        return s->items[e.index].id;
    }
    return e.kind == ELEMENT_CELL ? (uint32_t)scene_size(s).width : 0;
}

static element_role item_role(const item *it)
{
    static const element_role by_look[LOOK_OTHER_STYLE + 1] = {
        [LOOK_LINK] = {ROLE_SYSTEM_LINK, CONTROL_HYPERLINK},
        [LOOK_TAB] = {ROLE_SYSTEM_PAGETAB, CONTROL_TAB_ITEM},
        [LOOK_PLACE] = {ROLE_SYSTEM_PAGETAB, CONTROL_TAB_ITEM},
        [LOOK_CHOOSER] = {ROLE_SYSTEM_BUTTONMENU, CONTROL_BUTTON},
        [LOOK_OPTION] = {ROLE_SYSTEM_MENUITEM, CONTROL_MENU_ITEM},
        [LOOK_TITLE] = {ROLE_SYSTEM_COLUMNHEADER, CONTROL_HEADER_ITEM}};
    static const element_role by_kind[ITEM_BOARD + 1] = {
        [ITEM_TABLE] = {ROLE_SYSTEM_LIST, CONTROL_LIST},
        [ITEM_TABLE_ROW] = {ROLE_SYSTEM_LISTITEM, CONTROL_LIST_ITEM},
        [ITEM_FIELD] = {ROLE_SYSTEM_TEXT, CONTROL_EDIT},
        [ITEM_METER] = {ROLE_SYSTEM_PROGRESSBAR, CONTROL_PROGRESS_BAR},
        [ITEM_CHART] = {ROLE_SYSTEM_CHART, CONTROL_IMAGE},
        [ITEM_SLIDER] = {ROLE_SYSTEM_SLIDER, CONTROL_SLIDER},
        [ITEM_BOARD] = {ROLE_SYSTEM_TABLE, CONTROL_DATA_GRID}};

    if (by_look[it->look].uia != 0 || by_kind[it->kind].uia != 0) {
        return by_look[it->look].uia != 0 ? by_look[it->look] : by_kind[it->kind];
    }
    if (it->look == LOOK_POPUP) {
        return it->layer == LAYER_LIST ? (element_role){ROLE_SYSTEM_MENUPOPUP, CONTROL_MENU}
                                       : (element_role){ROLE_SYSTEM_DIALOG, CONTROL_PANE};
    }
    return item_can_be_pressed(it) || it->kind == ITEM_BUTTON
               ? (element_role){it->toggles ? ROLE_SYSTEM_CHECKBUTTON : ROLE_SYSTEM_PUSHBUTTON,
                                CONTROL_BUTTON}
               : (element_role){ROLE_SYSTEM_STATICTEXT, CONTROL_TEXT};
}

element_role element_role_of(const app_link *link, element e)
{
    if (e.kind == ELEMENT_ITEM) {
        return item_role(element_item(link, e));
    }
    return e.kind == ELEMENT_CELL ? (element_role){ROLE_SYSTEM_CELL, CONTROL_DATA_ITEM}
                                  : (element_role){ROLE_SYSTEM_PANE, CONTROL_PANE};
}

phrase element_name(const app_link *link, element e)
{
    const scene *s = scene_of(link);
    text_language language = app_language(link->app);

    if (e.kind == ELEMENT_CELL) {
        return speech_cell(s, language, e.index);
    }
    return e.kind == ELEMENT_ITEM && (e.index != s->board_item || s->kind == SCREEN_PAGE)
               ? speech_item(s, language, e.index)
               : speech_screen_name(s, language);
}

phrase element_value(const app_link *link, element e)
{
    const item *it = element_item(link, e);

    if (it != NULL && (it->kind == ITEM_SLIDER || it->kind == ITEM_METER)) {
        return SAY(app_language(link->app), "{0}%", text_int(text_whole_percent(it->amount)).text);
    }
    return text_copy(it != NULL && it->kind == ITEM_FIELD ? it->detail : "");
}

bool element_is_selectable(const app_link *link, element e)
{
    const item *it = element_item(link, e);
    const item *holder = it != NULL ? &scene_of(link)->items[it->parent] : NULL;

    return it != NULL &&
           (it->look == LOOK_TAB || it->look == LOOK_PLACE ||
            (it->ticked && !it->toggles && it->look != LOOK_TITLE) ||
            (it->kind == ITEM_TABLE_ROW && holder->press != NULL && !holder->presses_at_once));
}

phrase element_detail(const app_link *link, element e)
{
    const item *it = element_item(link, e);

    if (e.kind == ELEMENT_CELL) {
        return speech_cell_detail(scene_of(link), app_language(link->app), e.index);
    }
    return text_copy(it != NULL && it->tip != NULL ? it->tip : "");
}

/* Invoking stands for a tap, and is all that a reader without a keyboard can do to a cell. */
static bool invoking_flags(const app_link *link, element e)
{
    const scene *s = scene_of(link);

    return e.kind == ELEMENT_CELL && app_flag_mode(link->app) && s->board.takes_moves &&
           !s->board.hidden && !ms_is_open(scene_cell(s, e.index).state);
}

phrase element_action(const app_link *link, element e)
{
    const item *it = element_item(link, e);
    text_language language = app_language(link->app);

    if (invoking_flags(link, e)) {
        return text_copy(TR(language, "Change mark"));
    }
    if (e.kind == ELEMENT_CELL) {
        return speech_cell_action(scene_of(link), language, e.index);
    }
    const bool is_row = it != NULL && it->kind == ITEM_TABLE_ROW;
    const bool pressed =
        it != NULL && item_can_be_pressed(is_row ? &scene_of(link)->items[it->parent] : it) &&
        it->kind != ITEM_SLIDER && it->kind != ITEM_TABLE && it->kind != ITEM_FIELD;
    /* TRANSLATORS: what a screen reader calls the action of a button. */
    return text_copy(pressed ? TR(language, "Press") : "");
}

static rect client_box(const app_link *link, element e)
{
    const layout *l = app_layout(link->app);

    if (e.kind == ELEMENT_CELL) {
        return layout_cell(l, e.index);
    }
    return e.kind == ELEMENT_ITEM ? l->items[e.index] : l->client;
}

rect element_box(const app_link *link, element e)
{
    return gdi_to_screen(link->window, client_box(link, e));
}

bool element_is_offscreen(const app_link *link, element e)
{
    const layout *l = app_layout(link->app);
    const rect clip = e.kind == ELEMENT_CELL
                          ? rect_overlap(l->viewport, l->clips[scene_of(link)->board_item])
                          : l->clips[e.index];

    return IsIconic(link->window) || !rect_meets(client_box(link, e), clip);
}

bool element_is_enabled(const app_link *link, element e)
{
    const item *it = element_item(link, e);

    return IsWindowEnabled(link->window) && (it == NULL || !it->disabled);
}

bool element_takes_focus(const app_link *link, element e)
{
    const item *it = element_item(link, e);

    return it == NULL || item_takes_focus(it) || it->kind == ITEM_TABLE_ROW;
}

element element_focused(const app_link *link)
{
    const scene *s = scene_of(link);
    const element found =
        s->focused != NO_ITEM && s->focused != s->board_item
            ? (element){ELEMENT_ITEM, s->focused_row != NO_ITEM ? s->focused_row : s->focused}
            : (element){ELEMENT_CELL, s->board.cursor};

    return element_exists(link, found) ? found : whole_window;
}

bool element_has_focus(const app_link *link, element e)
{
    return GetFocus() == link->window && element_equal(e, element_focused(link));
}

element element_parent(const app_link *link, element e)
{
    const scene *s = scene_of(link);

    if (e.kind == ELEMENT_WINDOW) {
        return (element){0};
    }
    int index = e.kind == ELEMENT_CELL ? s->board_item : s->items[e.index].parent;
    while (index > ROOT_ITEM && !item_exists(link, index)) {
        index = s->items[index].parent;
    }
    return index > ROOT_ITEM ? (element){ELEMENT_ITEM, index} : whole_window;
}

element element_at(const app_link *link, point on_screen)
{
    const layout *l = app_layout(link->app);
    const point at = gdi_from_screen(link->window, on_screen);
    const element cell = {ELEMENT_CELL, layout_cell_at(l, scene_of(link), at)};
    const element inner = {ELEMENT_ITEM, layout_innermost_at(l, scene_of(link), at)};

    if (cell.index != MS_NO_CELL) {
        return cell;
    }
    if (inner.index == NO_ITEM) {
        return rect_holds(l->client, at) ? whole_window : (element){0};
    }
    return element_exists(link, inner) ? inner : element_parent(link, inner);
}

/* The first child of `parent` from that item on. */
static element child_from(const app_link *link, element parent, int index, int step)
{
    for (; scene_holds(scene_of(link), parent.index, index); index += step) {
        const element e = {ELEMENT_ITEM, index};
        if (item_exists(link, index) && element_equal(element_parent(link, e), parent)) {
            return e;
        }
    }
    return (element){0};
}

element element_end_child(const app_link *link, element e, int step)
{
    const scene *s = scene_of(link);

    if (e.kind == ELEMENT_ITEM && e.index == s->board_item) {
        return (element){ELEMENT_CELL, step > 0 ? 0 : element_cell_count(s) - 1};
    }
    return e.kind == ELEMENT_CELL
               ? (element){0}
               : child_from(link, e, step > 0 ? e.index : s->items[e.index].end - 1, step);
}

element element_sibling(const app_link *link, element e, int step)
{
    const element next = {e.kind, e.index + step};

    if (e.kind == ELEMENT_ITEM) {
        return child_from(link, element_parent(link, e), next.index, step);
    }
    return e.kind == ELEMENT_CELL && element_exists(link, next) ? next : (element){0};
}

void element_focus(app_link *link, element e)
{
    if (e.kind >= ELEMENT_CELL) {
        link_input(link, (input_event){e.kind == ELEMENT_CELL ? INPUT_FOCUS_CELL : INPUT_FOCUS_ITEM,
                                       .index = e.index});
    }
}

void element_select(app_link *link, element e)
{
    const bool is_row = element_item(link, e)->kind == ITEM_TABLE_ROW;
    link_input(link,
               (input_event){is_row ? INPUT_SELECT_ROW : INPUT_INVOKE_ITEM, .index = e.index});
}

void element_toggle_selected(app_link *link, element e)
{
    link_input(link, (input_event){INPUT_SELECT_ROW, .key = WITH_CONTROL, .index = e.index});
}

void element_invoke(app_link *link, element e)
{
    const input_kind on_cell = invoking_flags(link, e) ? INPUT_FLAG_CELL : INPUT_INVOKE_CELL;

    link_input(link, (input_event){.kind = e.kind == ELEMENT_CELL ? on_cell : INPUT_INVOKE_ITEM,
                                   .index = e.index});
}

BSTR element_string(const char *text)
{
    __typeof__(&SysAllocString) allocate = SYSTEM_FUNCTION(L"oleaut32.dll", SysAllocString);

    return allocate != NULL ? allocate(widen(text).text) : NULL;
}

void link_holder_release(link_holder *holder)
{
    if (InterlockedDecrement(&holder->references) == 0) {
        free(holder);
    }
}
