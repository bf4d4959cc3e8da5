/* The things in a scene that a screen reader can meet. MSAA and UI Automation both read these. */
#ifndef WIN32_ELEMENT_H
#define WIN32_ELEMENT_H

#include "view/roles.h"
#include "win32/system/app_link.h"

#include <wtypes.h>

typedef enum {
    ELEMENT_NONE,
    ELEMENT_WINDOW,
    ELEMENT_CELL,
    ELEMENT_ITEM,
    ELEMENT_ENTRY /* a cell of a table */
} element_kind;

typedef struct {
    element_kind kind;
    int index;  /* of a cell, an item, or an entry's row as an item */
    int column; /* of an entry */
} element;

/* How each interface names a kind of element. */
typedef struct {
    int msaa;
    int uia;
} element_role;

static inline element item_element(int index)
{
    return (element){ELEMENT_ITEM, index, 0};
}

static inline element cell_element(int cell)
{
    return (element){ELEMENT_CELL, cell, 0};
}

#define WHOLE_WINDOW ((element){.kind = ELEMENT_WINDOW})

static inline bool element_equal(element a, element b)
{
    return a.kind == b.kind && a.index == b.index && a.column == b.column;
}

/* None under a sheet. */
int element_cell_count(const scene *s);

/* All of these need a link whose scene can be read, and but for the first an element that exists.
 */
bool element_exists(const app_link *link, element e);

/* Differs when another thing has taken the element's place. */
uint32_t element_identity(const app_link *link, element e);

/* NULL unless it is an item. */
const item *element_item(const app_link *link, element e);

element_role element_role_of(const app_link *link, element e);
phrase element_name(const app_link *link, element e);

/* The same, but without a cell's place, which UI Automation's readers take from the grid. */
phrase element_bare_name(const app_link *link, element e);

/* What to call it, if UI Automation has no word. Otherwise empty. */
phrase element_type_name(const app_link *link, element e);

phrase element_detail(const app_link *link, element e);

/* What a field holds, or a range's percentage. Empty for any other. */
phrase element_value(const app_link *link, element e);

bool element_is_selectable(const app_link *link, element e);

/* Selected, switched on, or unfolded. */
bool element_is_on(const app_link *link, element e);

/* What invoking it does. Empty if nothing. */
phrase element_action(const app_link *link, element e);

/* In screen pixels. */
rect element_box(const app_link *link, element e);
bool element_is_offscreen(const app_link *link, element e);
bool element_is_enabled(const app_link *link, element e);
bool element_takes_focus(const app_link *link, element e);

/* It is enabled, and lies behind no open list. */
bool element_takes_input(const app_link *link, element e);

/* Where the keyboard is within the scene, whether or not the window has it. */
element element_focused(const app_link *link);
bool element_has_focus(const app_link *link, element e);

element element_at(const app_link *link, point on_screen);

/* The tree is the scene's, less the items that say nothing, the board holds its cells, and a row
 * its entries. While a sheet is open, it is all there is. Each gives ELEMENT_NONE where there is
 * none. `step` is 1 or -1. */
element element_parent(const app_link *link, element e);
element element_end_child(const app_link *link, element e, int step);
element element_sibling(const app_link *link, element e, int step);

/* These are inputs. */
void element_focus(app_link *link, element e);
void element_invoke(app_link *link, element e);
void element_select(app_link *link, element e);

/* Adds it to the selection, or takes it out. */
void element_toggle_selected(app_link *link, element e);

/* Scrolls it into view. */
void element_show(app_link *link, element e);

/* Likewise a table's row, and gives that row's entry; or ELEMENT_NONE if there is none. */
element element_show_entry(app_link *link, element table, int row, int column);

/* False, and nothing changes, unless it is a slider and that is from 0 to 100. */
bool element_set_percent(app_link *link, element e, double percent);

/* As if it were typed over what a field holds. False if it is no field. */
bool element_set_text(app_link *link, element e, const wchar_t *text);

/* A BSTR for the caller to free; NULL for lack of memory. */
BSTR element_string(const char *text);

/* Readers may keep COM objects after the window has gone, so those reach it through this. */
typedef struct {
    app_link *link; /* NULL once the window is gone */
    LONG references;
} link_holder;

void link_holder_release(link_holder *holder);

#endif
