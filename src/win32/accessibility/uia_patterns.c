#include "win32/accessibility/uia_patterns.h"

/* What the element is, or for an entry its row. Blank once it has gone, and for a cell. */
static const item *item_of(com_face *self)
{
    static const item blank = {0};
    const app_link *link = uia_link(self);

    return link != NULL && uia_element(self).kind >= ELEMENT_ITEM
               ? &link_scene(link)->items[uia_element(self).index]
               : &blank;
}

static HRESULT give_number(com_face *self, int number, int *out)
{
    *out = number;
    return uia_presence(self);
}

static HRESULT give_real(com_face *self, double number, double *out)
{
    *out = number;
    return uia_presence(self);
}

static HRESULT STDMETHODCALLTYPE get_zero(com_face *self, int *out)
{
    return give_number(self, 0, out);
}

static HRESULT STDMETHODCALLTYPE get_one(com_face *self, int *out)
{
    return give_number(self, 1, out);
}

/* Pressing, switching, unfolding and selecting. */

static HRESULT STDMETHODCALLTYPE toggle(com_face *self)
{
    return uia_act(self, element_invoke);
}

static HRESULT STDMETHODCALLTYPE invoke(com_face *self)
{
    const HRESULT result = toggle(self);

    if (result == S_OK && uia_library()->raise_event != NULL) {
        uia_library()->raise_event(uia_simple(self), UIA_INVOKED);
    }
    return result;
}

static HRESULT STDMETHODCALLTYPE show(com_face *self)
{
    app_link *link = uia_link(self);

    if (link != NULL) {
        element_show(link, uia_element(self));
    }
    return link != NULL ? S_OK : UIA_NOT_AVAILABLE;
}

static bool is_on(com_face *self)
{
    const app_link *link = uia_link(self);

    return link != NULL && element_is_on(link, uia_element(self));
}

/* Each pattern with a state has 0 for off, and 1 for on. */
static HRESULT STDMETHODCALLTYPE get_state(com_face *self, int *out)
{
    return give_number(self, is_on(self), out);
}

static HRESULT turn(com_face *self, bool on, void (*flip)(app_link *, element))
{
    return is_on(self) == on ? uia_presence(self) : uia_act(self, flip);
}

static HRESULT STDMETHODCALLTYPE expand(com_face *self)
{
    return turn(self, true, element_invoke);
}

static HRESULT STDMETHODCALLTYPE collapse(com_face *self)
{
    return turn(self, false, element_invoke);
}

static HRESULT STDMETHODCALLTYPE select_only(com_face *self)
{
    return uia_act(self, element_select);
}

static HRESULT change_selection(com_face *self, bool on)
{
    const item *it = item_of(self);
    const bool takes_many =
        it->kind == ITEM_TABLE_ROW && link_scene(uia_link(self))->items[it->parent].selects_many;

    return takes_many || is_on(self) == on ? turn(self, on, element_toggle_selected)
                                           : UIA_INVALID_OPERATION;
}

static HRESULT STDMETHODCALLTYPE add_to_selection(com_face *self)
{
    return change_selection(self, true);
}

static HRESULT STDMETHODCALLTYPE remove_from_selection(com_face *self)
{
    return change_selection(self, false);
}

/* NULL for what is chosen among others that nothing names. */
static HRESULT STDMETHODCALLTYPE get_selection_holder(com_face *self, com_face **out)
{
    const app_link *link = uia_link(self);
    const int parent = item_of(self)->parent;
    const bool holds =
        link != NULL && role_has_selection(link_scene(link), &link_scene(link)->items[parent]);

    return uia_give(self, holds ? item_element(parent) : (element){0}, AS_SIMPLE, out);
}

static HRESULT STDMETHODCALLTYPE get_takes_many(com_face *self, int *out)
{
    return give_number(self, item_of(self)->selects_many, out);
}

static HRESULT STDMETHODCALLTYPE get_needs_selection(com_face *self, int *out)
{
    return give_number(self, item_of(self)->kind != ITEM_TABLE && item_of(self)->look != LOOK_POPUP,
                       out);
}

/* The items from `first` up to `end`, or only the selected ones. */
static HRESULT give_items(com_face *self, int first, int end, bool selected, SAFEARRAY **out)
{
    const app_link *link = uia_link(self);
    int found[MAX_ITEMS];
    int count = 0;

    for (int i = first; link != NULL && i < end; i++) {
        found[count] = i;
        count += !selected || (element_is_selectable(link, item_element(i)) &&
                               element_is_on(link, item_element(i)));
    }
    *out = link != NULL ? uia_array(VT_UNKNOWN, count) : NULL;
    for (int i = 0; *out != NULL && i < count; i++) {
        uia_give(self, item_element(found[i]), AS_SIMPLE, (com_face **)(*out)->pvData + i);
    }
    return *out != NULL || link == NULL ? uia_presence(self) : E_OUTOFMEMORY;
}

/* Of a table, among the rows in view. */
static HRESULT STDMETHODCALLTYPE get_selection(com_face *self, SAFEARRAY **out)
{
    const int end = item_of(self)->end;

    return give_items(self, uia_element(self).index + 1, end, true, out);
}

/* Fields and ranges. */

static HRESULT STDMETHODCALLTYPE set_text(com_face *self, const wchar_t *text)
{
    app_link *link = uia_link(self);

    if (uia_readiness(self) != S_OK) {
        return uia_readiness(self);
    }
    return element_set_text(link, uia_element(self), text) ? S_OK : UIA_INVALID_OPERATION;
}

static HRESULT STDMETHODCALLTYPE get_text(com_face *self, BSTR *out)
{
    const app_link *link = uia_link(self);

    *out = link != NULL ? element_string(element_value(link, uia_element(self)).text) : NULL;
    return uia_presence(self);
}

static HRESULT STDMETHODCALLTYPE set_percent(com_face *self, double percent)
{
    app_link *link = uia_link(self);

    if (uia_readiness(self) != S_OK || item_of(self)->press == NULL) {
        return uia_readiness(self) != S_OK ? uia_readiness(self) : UIA_INVALID_OPERATION;
    }
    return element_set_percent(link, uia_element(self), percent) ? S_OK : E_INVALIDARG;
}

static HRESULT STDMETHODCALLTYPE get_percent(com_face *self, double *out)
{
    return give_real(self, 100.0 * item_of(self)->amount, out);
}

static HRESULT STDMETHODCALLTYPE get_is_fixed(com_face *self, int *out)
{
    return give_number(self, item_of(self)->press == NULL, out);
}

static HRESULT STDMETHODCALLTYPE get_most(com_face *self, double *out)
{
    return give_real(self, 100, out);
}

static HRESULT STDMETHODCALLTYPE get_least(com_face *self, double *out)
{
    return give_real(self, 0, out);
}

static double small_step(const item *it)
{
    return it->count > 0 ? 100.0 / it->count : 1;
}

static HRESULT STDMETHODCALLTYPE get_small_step(com_face *self, double *out)
{
    return give_real(self, small_step(item_of(self)), out);
}

static HRESULT STDMETHODCALLTYPE get_large_step(com_face *self, double *out)
{
    const double least = small_step(item_of(self));

    return give_real(self, least > 10 ? least : 10, out);
}

/* The board and tables. */

/* Columns and rows, of the board for any element but a table. */
static point grid_size(com_face *self)
{
    const app_link *link = uia_link(self);
    const item *it = item_of(self);

    if (link == NULL) {
        return (point){0, 0};
    }
    const ms_size board = scene_size(link_scene(link));
    return it->kind == ITEM_TABLE ? (point){role_column_count(link_scene(link), it), it->count}
                                  : (point){board.width, board.height};
}

static HRESULT STDMETHODCALLTYPE get_cell(com_face *self, int row, int column, com_face **out)
{
    const point size = grid_size(self);

    *out = NULL;
    if (row < 0 || row >= size.y || column < 0 || column >= size.x) {
        return uia_link(self) != NULL ? E_INVALIDARG : UIA_NOT_AVAILABLE;
    }
    const element found = item_of(self)->kind == ITEM_TABLE
                              ? element_show_entry(uia_link(self), uia_element(self), row, column)
                              : cell_element(row * size.x + column);
    return found.kind != ELEMENT_NONE ? uia_give(self, found, AS_SIMPLE, out) : UIA_NOT_AVAILABLE;
}

static HRESULT STDMETHODCALLTYPE get_rows(com_face *self, int *out)
{
    return give_number(self, grid_size(self).y, out);
}

static HRESULT STDMETHODCALLTYPE get_columns(com_face *self, int *out)
{
    return give_number(self, grid_size(self).x, out);
}

static point place_of(com_face *self)
{
    const element e = uia_element(self);
    const int width = max_int(1, grid_size(self).x);

    return e.kind == ELEMENT_CELL ? (point){e.index % width, e.index / width}
                                  : (point){e.column, item_of(self)->value};
}

static HRESULT STDMETHODCALLTYPE get_row(com_face *self, int *out)
{
    return give_number(self, place_of(self).y, out);
}

static HRESULT STDMETHODCALLTYPE get_column(com_face *self, int *out)
{
    return give_number(self, place_of(self).x, out);
}

static HRESULT STDMETHODCALLTYPE get_grid(com_face *self, com_face **out)
{
    const app_link *link = uia_link(self);
    const bool is_cell = link != NULL && uia_element(self).kind == ELEMENT_CELL;

    return uia_give(self,
                    item_element(is_cell ? link_scene(link)->board_item : item_of(self)->parent),
                    AS_SIMPLE, out);
}

static HRESULT STDMETHODCALLTYPE get_row_titles(com_face *self, SAFEARRAY **out)
{
    return give_items(self, 0, 0, false, out);
}

/* A table's, or an entry's own. */
static HRESULT STDMETHODCALLTYPE get_column_titles(com_face *self, SAFEARRAY **out)
{
    const item *it = item_of(self);
    const element e = uia_element(self);
    const int first = 1 + (e.kind == ELEMENT_ENTRY ? it->parent + e.column : e.index);

    return give_items(self, first, first + (e.kind == ELEMENT_ENTRY ? 1 : grid_size(self).x), false,
                      out);
}

static bool item_has(const app_link *link, element e, face_kind kind)
{
    const scene *s = link_scene(link);
    const item *it = element_item(link, e);

    switch (kind) {
    case AS_INVOKE:
    case AS_TOGGLE:
        return it->toggles == (kind == AS_TOGGLE) && element_action(link, e).text[0] != '\0';
    case AS_EXPAND:
        return role_unfolds(it);
    case AS_VALUE:
        return it->kind == ITEM_FIELD;
    case AS_RANGE:
        return role_has_range(s, it);
    case AS_GRID:
    case AS_TABLE:
        return it->kind == ITEM_TABLE || (kind == AS_GRID && it->kind == ITEM_BOARD);
    case AS_SELECTION:
        return role_has_selection(s, it);
    case AS_SELECTION_ITEM:
        return role_is_selectable(s, it);
    default:
        return kind == AS_SCROLL_ITEM;
    }
}

const void *uia_pattern_methods(const app_link *link, element e, face_kind kind)
{
    static const action_methods invoked = {UIA_UNKNOWN_METHODS, invoke};
    static const toggle_methods toggled = {UIA_UNKNOWN_METHODS, toggle, get_state};
    static const expand_methods expanded = {UIA_UNKNOWN_METHODS, expand, collapse, get_state};
    static const value_methods value = {UIA_UNKNOWN_METHODS, set_text, get_text, get_zero};
    static const range_methods range = {UIA_UNKNOWN_METHODS, set_percent,   get_percent,
                                        get_is_fixed,        get_most,      get_least,
                                        get_large_step,      get_small_step};
    static const grid_methods grid = {UIA_UNKNOWN_METHODS, get_cell, get_rows, get_columns};
    static const grid_item_methods cell = {
        UIA_UNKNOWN_METHODS, get_row, get_column, get_one, get_one, get_grid};
    static const table_methods titles = {UIA_UNKNOWN_METHODS, get_row_titles, get_column_titles,
                                         get_zero};
    static const action_methods shown = {UIA_UNKNOWN_METHODS, show};
    static const selection_methods selection = {UIA_UNKNOWN_METHODS, get_selection, get_takes_many,
                                                get_needs_selection};
    static const selection_item_methods selected = {UIA_UNKNOWN_METHODS, select_only,
                                                    add_to_selection,    remove_from_selection,
                                                    get_state,           get_selection_holder};
    static const void *const methods[FACE_COUNT] = {
        [AS_INVOKE] = &invoked,    [AS_TOGGLE] = &toggled,      [AS_EXPAND] = &expanded,
        [AS_VALUE] = &value,       [AS_RANGE] = &range,         [AS_GRID] = &grid,
        [AS_GRID_ITEM] = &cell,    [AS_TABLE] = &titles,        [AS_TABLE_ITEM] = &titles,
        [AS_SCROLL_ITEM] = &shown, [AS_SELECTION] = &selection, [AS_SELECTION_ITEM] = &selected};

    if (e.kind == ELEMENT_ITEM) {
        return item_has(link, e, kind) ? methods[kind] : NULL;
    }
    const bool has = kind == AS_GRID_ITEM || kind == AS_SCROLL_ITEM ||
                     kind == (e.kind == ELEMENT_CELL ? AS_INVOKE : AS_TABLE_ITEM);
    return has && e.kind != ELEMENT_WINDOW ? methods[kind] : NULL;
}
