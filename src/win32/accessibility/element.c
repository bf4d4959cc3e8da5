#include "win32/accessibility/element.h"

#include "os/wide.h"
#include "view/speech.h"
#include "win32/accessibility/uia_declarations.h"
#include "win32/system/gdi.h"
#include "win32/system/system_calls.h"

#include <oleacc.h>
#include <stdlib.h>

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
    if (e.kind == ELEMENT_ENTRY) {
        return item_exists(link, e.index) && e.column >= 0 &&
               e.column < scene_of(link)->items[e.index].part_count;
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

    if (e.kind >= ELEMENT_ITEM) {
        return s->items[e.index].id;
    }
    return e.kind == ELEMENT_CELL ? (uint32_t)scene_size(s).width : 0;
}

element_role element_role_of(const app_link *link, element e)
{
    static const element_role roles[ROLE_COUNT] = {
        [ROLE_TEXT] = {ROLE_SYSTEM_STATICTEXT, CONTROL_TEXT},
        [ROLE_BUTTON] = {ROLE_SYSTEM_PUSHBUTTON, CONTROL_BUTTON},
        [ROLE_TOGGLE] = {ROLE_SYSTEM_CHECKBUTTON, CONTROL_BUTTON},
        [ROLE_LINK] = {ROLE_SYSTEM_LINK, CONTROL_HYPERLINK},
        [ROLE_CHOOSER] = {ROLE_SYSTEM_BUTTONMENU, CONTROL_BUTTON},
        [ROLE_MENU] = {ROLE_SYSTEM_MENUPOPUP, CONTROL_MENU},
        [ROLE_OPTION] = {ROLE_SYSTEM_MENUITEM, CONTROL_MENU_ITEM},
        [ROLE_TABS] = {ROLE_SYSTEM_PAGETABLIST, CONTROL_TAB},
        [ROLE_TAB] = {ROLE_SYSTEM_PAGETAB, CONTROL_TAB_ITEM},
        [ROLE_TABLE] = {ROLE_SYSTEM_LIST, CONTROL_LIST},
        [ROLE_COLUMN_TITLE] = {ROLE_SYSTEM_COLUMNHEADER, CONTROL_HEADER_ITEM},
        [ROLE_ROW] = {ROLE_SYSTEM_LISTITEM, CONTROL_LIST_ITEM},
        [ROLE_FIELD] = {ROLE_SYSTEM_TEXT, CONTROL_EDIT},
        [ROLE_PROGRESS] = {ROLE_SYSTEM_PROGRESSBAR, CONTROL_PROGRESS_BAR},
        [ROLE_SLIDER] = {ROLE_SYSTEM_SLIDER, CONTROL_SLIDER},
        [ROLE_CHART] = {ROLE_SYSTEM_CHART, CONTROL_IMAGE},
        [ROLE_BOARD] = {ROLE_SYSTEM_TABLE, CONTROL_DATA_GRID},
        [ROLE_SHEET] = {ROLE_SYSTEM_DIALOG, CONTROL_PANE}};

    if (e.kind >= ELEMENT_ITEM) {
        return roles[e.kind == ELEMENT_ITEM ? role_of(scene_of(link), element_item(link, e))
                                            : ROLE_TEXT];
    }
    /* NVDA would say "data item" at every step, but is silent about a custom control. */
    return e.kind == ELEMENT_CELL ? (element_role){ROLE_SYSTEM_CELL, CONTROL_CUSTOM}
                                  : (element_role){ROLE_SYSTEM_PANE, CONTROL_PANE};
}

phrase element_type_name(const app_link *link, element e)
{
    const item *it = element_item(link, e);

    if (e.kind == ELEMENT_CELL) {
        return SAY_IN(app_language(link->app), "kind of control", "cell");
    }
    return it != NULL && it->kind == ITEM_CHART
               ? SAY_IN(app_language(link->app), "kind of control", "chart")
               : text_copy("");
}

phrase element_name(const app_link *link, element e)
{
    const scene *s = scene_of(link);
    text_language language = app_language(link->app);

    if (e.kind == ELEMENT_CELL) {
        return speech_cell(s, language, e.index);
    }
    if (e.kind == ELEMENT_ENTRY) {
        return text_copy(s->items[e.index].parts[e.column].text);
    }
    return e.kind == ELEMENT_ITEM && (e.index != s->board_item || s->kind == SCREEN_PAGE)
               ? speech_item(s, language, e.index)
               : speech_screen_name(s, language);
}

phrase element_bare_name(const app_link *link, element e)
{
    return e.kind == ELEMENT_CELL
               ? speech_cell_state(scene_of(link), app_language(link->app), e.index)
               : element_name(link, e);
}

phrase element_value(const app_link *link, element e)
{
    const item *it = element_item(link, e);

    if (it != NULL && role_has_range(scene_of(link), it)) {
        return SAY(app_language(link->app), "{0}%", text_int(text_whole_percent(it->amount)).text);
    }
    return text_copy(it != NULL && it->kind == ITEM_FIELD ? it->detail : "");
}

bool element_is_selectable(const app_link *link, element e)
{
    return e.kind == ELEMENT_ITEM && role_is_selectable(scene_of(link), element_item(link, e));
}

bool element_is_on(const app_link *link, element e)
{
    return e.kind == ELEMENT_ITEM && role_is_on(scene_of(link), element_item(link, e));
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
    if (e.kind == ELEMENT_ENTRY) {
        const rect title = l->items[scene_of(link)->items[e.index].parent + 1 + e.column];
        return (rect){title.left, l->items[e.index].top, title.right, l->items[e.index].bottom};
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

static bool holds_open_list(const app_link *link, element e)
{
    return e.kind == ELEMENT_ITEM && element_item(link, e)->id == scene_of(link)->open_list;
}

bool element_is_enabled(const app_link *link, element e)
{
    const item *it = element_item(link, e);

    return IsWindowEnabled(link->window) && (it == NULL || !it->disabled);
}

bool element_takes_input(const app_link *link, element e)
{
    const scene *s = scene_of(link);

    return element_is_enabled(link, e) &&
           (e.kind == ELEMENT_WINDOW || holds_open_list(link, e) ||
            scene_holds(s, scene_front(s), e.kind == ELEMENT_CELL ? s->board_item : e.index));
}

bool element_takes_focus(const app_link *link, element e)
{
    const item *it = element_item(link, e);

    return it == NULL ? e.kind != ELEMENT_ENTRY
                      : item_takes_focus(it) || it->kind == ITEM_TABLE_ROW;
}

element element_focused(const app_link *link)
{
    const scene *s = scene_of(link);
    const element found =
        s->focused != NO_ITEM && s->focused != s->board_item
            ? item_element(s->focused_row != NO_ITEM ? s->focused_row : s->focused)
            : cell_element(s->board.cursor);

    return element_exists(link, found) ? found : WHOLE_WINDOW;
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
    if (e.kind == ELEMENT_ENTRY) {
        return item_element(e.index);
    }
    int index = e.kind == ELEMENT_CELL ? s->board_item : s->items[e.index].parent;
    while (index > ROOT_ITEM && !item_exists(link, index)) {
        index = s->items[index].parent;
    }
    return index > ROOT_ITEM ? item_element(index) : WHOLE_WINDOW;
}

element element_at(const app_link *link, point on_screen)
{
    const layout *l = app_layout(link->app);
    const point at = gdi_from_screen(link->window, on_screen);
    const element cell = cell_element(layout_cell_at(l, scene_of(link), at));
    const element inner = item_element(layout_innermost_at(l, scene_of(link), at));

    if (cell.index != MS_NO_CELL) {
        return cell;
    }
    if (inner.index == NO_ITEM) {
        return rect_holds(l->client, at) ? WHOLE_WINDOW : (element){0};
    }
    return element_exists(link, inner) ? inner : element_parent(link, inner);
}

/* The first child of `parent` from that item on. */
static element child_from(const app_link *link, element parent, int index, int step)
{
    for (; scene_holds(scene_of(link), parent.index, index); index += step) {
        const element e = item_element(index);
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
        return cell_element(step > 0 ? 0 : element_cell_count(s) - 1);
    }
    if (e.kind == ELEMENT_ITEM && s->items[e.index].kind == ITEM_TABLE_ROW) {
        return (element){ELEMENT_ENTRY, e.index, step > 0 ? 0 : s->items[e.index].part_count - 1};
    }
    return e.kind == ELEMENT_CELL || e.kind == ELEMENT_ENTRY
               ? (element){0}
               : child_from(link, e, step > 0 ? e.index : s->items[e.index].end - 1, step);
}

element element_sibling(const app_link *link, element e, int step)
{
    if (e.kind == ELEMENT_ITEM) {
        return child_from(link, element_parent(link, e), e.index + step, step);
    }
    *(e.kind == ELEMENT_ENTRY ? &e.column : &e.index) += step;
    return e.kind != ELEMENT_WINDOW && element_exists(link, e) ? e : (element){0};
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
    const input_kind on_item = holds_open_list(link, e) ? INPUT_CANCEL : INPUT_INVOKE_ITEM;

    link_input(link, (input_event){e.kind == ELEMENT_CELL ? on_cell : on_item, .index = e.index});
}

void element_show(app_link *link, element e)
{
    link_input(link, (input_event){e.kind == ELEMENT_CELL ? INPUT_SHOW_CELL : INPUT_SHOW_ITEM,
                                   .index = e.index, .value = -1});
}

static element find_entry(const app_link *link, item_id table_id, int row, int column)
{
    const scene *s = scene_of(link);
    const int table = scene_find(s, table_id);

    for (int i = table + 1; table != NO_ITEM && i < s->items[table].end; i++) {
        const element e = {ELEMENT_ENTRY, i, column};
        if (s->items[i].value == row && element_exists(link, e)) {
            return e;
        }
    }
    return (element){0};
}

element element_show_entry(app_link *link, element table, int row, int column)
{
    const item_id id = element_identity(link, table);

    if (find_entry(link, id, row, 0).kind == ELEMENT_NONE) {
        link_input(link, (input_event){INPUT_SHOW_ITEM, .index = table.index, .value = row});
    }
    return find_entry(link, id, row, column);
}

bool element_set_percent(app_link *link, element e, double percent)
{
    const item *it = element_item(link, e);

    return it != NULL && it->kind == ITEM_SLIDER && it->press != NULL && percent >= 0 &&
           percent <= 100 &&
           link_input(link, (input_event){INPUT_SET_SLIDER, .index = e.index,
                                          .value = (int)(percent * SLIDER_RANGE / 100)});
}

/* With the focus, the field becomes an edit control, which applies its own limit. */
bool element_set_text(app_link *link, element e, const wchar_t *text)
{
    if (e.kind != ELEMENT_ITEM || element_item(link, e)->kind != ITEM_FIELD ||
        link->phase != LINK_IDLE) {
        return false;
    }
    const item_id id = element_identity(link, e);
    element_focus(link, e);
    HWND edit = scene_of(link)->focused == scene_find(scene_of(link), id)
                    ? FindWindowExW(link->window, NULL, L"EDIT", NULL)
                    : NULL;
    if (edit != NULL) {
        SendMessageW(edit, EM_SETSEL, 0, -1);
        SendMessageW(edit, EM_REPLACESEL, TRUE, (LPARAM)text);
    }
    return edit != NULL;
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
