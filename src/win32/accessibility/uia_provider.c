#include "win32/accessibility/uia_provider.h"

#include "win32/system/system_calls.h"

#include <stdlib.h>

typedef enum {
    AS_SIMPLE,
    AS_FRAGMENT,
    AS_ROOT,
    AS_INVOKE,
    AS_TOGGLE,
    AS_VALUE,
    AS_GRID,
    AS_GRID_ITEM,
    AS_SCROLL_ITEM,
    AS_SELECTION,
    AS_SELECTION_ITEM,
    FACE_COUNT
} face_kind;

typedef struct provider provider;

typedef struct {
    com_face face; /* first, so that COM's pointer is ours */
    provider *owner;
} provider_face;

struct provider {
    provider_face faces[FACE_COUNT];
    link_holder *holder;
    element element;
    uint32_t identity;
    unsigned offered; /* a bit per face; COM lets no object change its interfaces */
    LONG references;
};

static const struct {
    IID id;
    int pattern;
} interfaces[FACE_COUNT] = {
    {{0xd6dd68d1, 0x86fd, 0x4332, {0x86, 0x66, 0x9a, 0xbe, 0xde, 0xa2, 0xd2, 0x4c}}, 0},
    {{0xf7063da8, 0x8359, 0x439c, {0x92, 0x97, 0xbb, 0xc5, 0x29, 0x9a, 0x7d, 0x87}}, 0},
    {{0x620ce2a5, 0xab8f, 0x40a9, {0x86, 0xcb, 0xde, 0x3c, 0x75, 0x59, 0x9b, 0x58}}, 0},
    {{0x54fcb24b, 0xe18e, 0x47a2, {0xb4, 0xd3, 0xec, 0xcb, 0xe7, 0x75, 0x99, 0xa2}},
     PATTERN_INVOKE},
    {{0x56d00bd0, 0xc4f4, 0x433c, {0xa8, 0x36, 0x1a, 0x52, 0xa5, 0x7e, 0x08, 0x92}},
     PATTERN_TOGGLE},
    {{0xc7935180, 0x6fb3, 0x4201, {0xb1, 0x74, 0x7d, 0xf7, 0x3a, 0xdb, 0xf6, 0x4a}}, PATTERN_VALUE},
    {{0xb17d6187, 0x0907, 0x464b, {0xa1, 0x68, 0x0e, 0xf1, 0x7a, 0x15, 0x72, 0xb1}}, PATTERN_GRID},
    {{0xd02541f1, 0xfb81, 0x4d64, {0xae, 0x32, 0xf5, 0x20, 0xf8, 0xa6, 0xdb, 0xd1}},
     PATTERN_GRID_ITEM},
    {{0x2360c714, 0x4bf1, 0x4b26, {0xba, 0x65, 0x9b, 0x21, 0x31, 0x61, 0x27, 0xeb}},
     PATTERN_SCROLL_ITEM},
    {{0xfb8b03af, 0x3bdf, 0x48d4, {0xbd, 0x36, 0x1a, 0x65, 0x79, 0x3b, 0xe1, 0x68}},
     PATTERN_SELECTION},
    {{0x2acad808, 0xb2d4, 0x452d, {0xa4, 0x07, 0x91, 0xff, 0x1a, 0xd1, 0x67, 0xb2}},
     PATTERN_SELECTION_ITEM}};

uia_functions *uia_library(void)
{
    static uia_functions functions;
    static bool loaded;

#define LOAD(member, name)                                                                         \
    functions.member = (__typeof__(functions.member))system_function(L"uiautomationcore.dll", name)
    if (!loaded) {
        loaded = true;
        LOAD(return_provider, "UiaReturnRawElementProvider");
        LOAD(host_provider, "UiaHostProviderFromHwnd");
        LOAD(clients_listen, "UiaClientsAreListening");
        LOAD(raise_event, "UiaRaiseAutomationEvent");
        LOAD(raise_property, "UiaRaiseAutomationPropertyChangedEvent");
        LOAD(raise_structure, "UiaRaiseStructureChangedEvent");
        LOAD(raise_notification, "UiaRaiseNotificationEvent");
    }
    return &functions;
}

static provider *owner_of(com_face *self)
{
    return ((provider_face *)self)->owner;
}

/* NULL unless the element is still there to be read. An item may have moved in the scene. */
static app_link *link_of(com_face *self)
{
    provider *p = owner_of(self);
    app_link *link = p->holder->link;

    if (link == NULL || link_scene(link) == NULL) {
        return NULL;
    }
    if (p->element.kind == ELEMENT_ITEM) {
        p->element.index = scene_find(link_scene(link), p->identity);
    }
    return element_exists(link, p->element) && element_identity(link, p->element) == p->identity
               ? link
               : NULL;
}

static HRESULT availability(const app_link *link)
{
    return link != NULL ? S_OK : UIA_NOT_AVAILABLE;
}

/* Windows may ask for the root in the middle of a change, and must not be told that it is gone. */
static HRESULT presence(com_face *self)
{
    const provider *p = owner_of(self);

    return availability(p->element.kind == ELEMENT_WINDOW ? p->holder->link : link_of(self));
}

static ULONG STDMETHODCALLTYPE add_reference(com_face *self)
{
    return (ULONG)InterlockedIncrement(&owner_of(self)->references);
}

static ULONG STDMETHODCALLTYPE release(com_face *self)
{
    provider *p = owner_of(self);
    const LONG left = InterlockedDecrement(&p->references);

    if (left == 0) {
        link_holder_release(p->holder);
        free(p);
    }
    return (ULONG)left;
}

void uia_provider_release(com_face *face)
{
    release(face);
}

static com_face *share(com_face *self, face_kind kind)
{
    provider *p = owner_of(self);

    if (kind == FACE_COUNT || !(p->offered >> kind & 1)) {
        return NULL;
    }
    add_reference(self);
    return &p->faces[kind].face;
}

static HRESULT STDMETHODCALLTYPE query_interface(com_face *self, REFIID id, void **out)
{
    face_kind kind = AS_SIMPLE;

    while (kind < FACE_COUNT && !IsEqualIID(id, &IID_IUnknown) &&
           !IsEqualIID(id, &interfaces[kind].id)) {
        kind++;
    }
    *out = share(self, kind);
    return *out != NULL ? S_OK : E_NOINTERFACE;
}

/* Gives another element, or NULL for ELEMENT_NONE. */
static HRESULT give(com_face *self, element e, face_kind kind, com_face **out)
{
    *out = NULL;
    if (presence(self) != S_OK || e.kind == ELEMENT_NONE) {
        return presence(self);
    }
    com_face *made = uia_provider_create(owner_of(self)->holder, e);
    *out = made != NULL ? &owner_of(made)->faces[kind].face : NULL;
    return made != NULL ? S_OK : E_OUTOFMEMORY;
}

/* COM then brings every call to the window's thread. */
static HRESULT STDMETHODCALLTYPE get_options(com_face *self, int *out)
{
    (void)self;
    *out = ProviderOptions_ServerSideProvider | ProviderOptions_UseComThreading;
    return S_OK;
}

static HRESULT STDMETHODCALLTYPE get_pattern(com_face *self, int pattern, com_face **out)
{
    face_kind kind = AS_INVOKE;

    while (kind < FACE_COUNT && interfaces[kind].pattern != pattern) {
        kind++;
    }
    *out = link_of(self) != NULL ? share(self, kind) : NULL;
    return presence(self);
}

static VARIANT truth(bool value)
{
    return (VARIANT){.vt = VT_BOOL, .boolVal = value ? VARIANT_TRUE : VARIANT_FALSE};
}

static VARIANT words(phrase text)
{
    BSTR string = text.text[0] != '\0' ? element_string(text.text) : NULL;

    return (VARIANT){.vt = string != NULL ? VT_BSTR : VT_EMPTY, .bstrVal = string};
}

static bool is_heading(const item *it)
{
    return it != NULL && it->kind == ITEM_TEXT && it->font >= FONT_HEADING;
}

/* The first heading of a page or a sheet is its title. */
static int heading_level(const scene *s, const item *it)
{
    const item *first = &s->items[max_int(ROOT_ITEM, s->layers[LAYER_SHEET])];

    if (!is_heading(it)) {
        return 0;
    }
    while (first < it && !is_heading(first)) {
        first++;
    }
    return first == it ? 1 : 2;
}

/* A reader cannot count for itself: only the rows in view are elements, and the rail's places are
 * siblings of the tabs. */
static VARIANT place_in_set(const scene *s, const item *it, bool of_all)
{
    int count = 0;

    if (it != NULL && it->kind == ITEM_TABLE_ROW) {
        count = of_all ? s->items[it->parent].count : it->value + 1;
    } else if (it != NULL && (it->look == LOOK_TAB || it->look == LOOK_PLACE)) {
        const item *end = of_all ? &s->items[s->items[it->parent].end] : it + 1;
        for (const item *other = &s->items[it->parent]; other < end; other++) {
            count += other->look == it->look;
        }
    }
    return (VARIANT){.vt = count > 0 ? VT_I4 : VT_EMPTY, .lVal = count};
}

static VARIANT property_of(const app_link *link, element e, int property)
{
    switch (property) {
    case PROPERTY_CONTROL_TYPE:
        return (VARIANT){.vt = VT_I4, .lVal = element_role_of(link, e).uia};
    case PROPERTY_NAME:
        return words(element_name(link, e));
    case PROPERTY_HELP_TEXT:
        return words(element_detail(link, e));
    case PROPERTY_HAS_FOCUS:
        return truth(element_has_focus(link, e));
    case PROPERTY_TAKES_FOCUS:
        return truth(element_takes_focus(link, e));
    case PROPERTY_IS_ENABLED:
        return truth(element_is_enabled(link, e));
    case PROPERTY_IS_OFFSCREEN:
        return truth(element_is_offscreen(link, e));
    case PROPERTY_HEADING_LEVEL:
        return (VARIANT){.vt = VT_I4,
                         .lVal = UIA_NO_HEADING +
                                 heading_level(link_scene(link), element_item(link, e))};
    case PROPERTY_POSITION_IN_SET:
    case PROPERTY_SIZE_OF_SET:
        return place_in_set(link_scene(link), element_item(link, e),
                            property == PROPERTY_SIZE_OF_SET);
    default:
        return (VARIANT){0};
    }
}

/* The root stands for the whole window, whose properties Windows supplies. */
static HRESULT STDMETHODCALLTYPE get_property(com_face *self, int property, VARIANT *out)
{
    const app_link *link = link_of(self);
    const element e = owner_of(self)->element;

    *out = link != NULL && e.kind != ELEMENT_WINDOW ? property_of(link, e, property) : (VARIANT){0};
    return presence(self);
}

static HRESULT STDMETHODCALLTYPE get_host(com_face *self, com_face **out)
{
    const provider *p = owner_of(self);
    const app_link *link = p->holder->link;

    *out = NULL;
    if (link == NULL || p->element.kind != ELEMENT_WINDOW || uia_library()->host_provider == NULL) {
        return availability(link);
    }
    return uia_library()->host_provider(link->window, out);
}

static HRESULT STDMETHODCALLTYPE navigate(com_face *self, enum NavigateDirection way,
                                          com_face **out)
{
    const app_link *link = link_of(self);
    const element from = owner_of(self)->element;
    element to = {0};

    if (link != NULL && way == NavigateDirection_Parent) {
        to = element_parent(link, from);
    } else if (link != NULL && way >= NavigateDirection_FirstChild) {
        to = element_end_child(link, from, way == NavigateDirection_FirstChild ? 1 : -1);
    } else if (link != NULL) {
        to = element_sibling(link, from, way == NavigateDirection_NextSibling ? 1 : -1);
    }
    return give(self, to, AS_FRAGMENT, out);
}

static HRESULT STDMETHODCALLTYPE get_runtime_id(com_face *self, SAFEARRAY **out)
{
    const provider *p = owner_of(self);
    const int parts[] = {UIA_APPEND_RUNTIME_ID, (int)p->element.kind,
                         p->element.kind == ELEMENT_CELL ? p->element.index : 0, (int)p->identity};

    *out = NULL;
    if (p->element.kind == ELEMENT_WINDOW) {
        return S_OK;
    }
    __typeof__(&SafeArrayCreateVector) create =
        SYSTEM_FUNCTION(L"oleaut32.dll", SafeArrayCreateVector);
    *out = create != NULL ? create(VT_I4, 0, ARRAYSIZE(parts)) : NULL;
    if (*out == NULL) {
        return E_OUTOFMEMORY;
    }
    memcpy((*out)->pvData, parts, sizeof parts);
    return S_OK;
}

static HRESULT STDMETHODCALLTYPE get_bounds(com_face *self, struct UiaRect *out)
{
    const app_link *link = link_of(self);
    const element e = owner_of(self)->element;
    const rect box = link != NULL && e.kind != ELEMENT_WINDOW && !element_is_offscreen(link, e)
                         ? element_box(link, e)
                         : (rect){0};

    *out = (struct UiaRect){box.left, box.top, rect_width(box), rect_height(box)};
    return presence(self);
}

static HRESULT STDMETHODCALLTYPE get_embedded_roots(com_face *self, SAFEARRAY **out)
{
    (void)self;
    *out = NULL;
    return S_OK;
}

static HRESULT act(com_face *self, void (*input)(app_link *, element))
{
    app_link *link = link_of(self);

    if (link == NULL || !element_is_enabled(link, owner_of(self)->element)) {
        return link == NULL ? UIA_NOT_AVAILABLE : UIA_NOT_ENABLED;
    }
    input(link, owner_of(self)->element);
    return S_OK;
}

/* The view also follows the focus. */
static HRESULT STDMETHODCALLTYPE set_focus(com_face *self)
{
    return act(self, element_focus);
}

static HRESULT STDMETHODCALLTYPE toggle(com_face *self)
{
    return act(self, element_invoke);
}

static HRESULT STDMETHODCALLTYPE invoke(com_face *self)
{
    const HRESULT result = act(self, element_invoke);

    if (result == S_OK && uia_library()->raise_event != NULL) {
        uia_library()->raise_event(&owner_of(self)->faces[AS_SIMPLE].face, UIA_INVOKED);
    }
    return result;
}

static HRESULT STDMETHODCALLTYPE get_root(com_face *self, com_face **out)
{
    return give(self, (element){ELEMENT_WINDOW, 0}, AS_ROOT, out);
}

/* The root answers NULL for itself. */
static HRESULT give_below_root(com_face *self, element e, com_face **out)
{
    return give(self, e.kind != ELEMENT_WINDOW ? e : (element){0}, AS_FRAGMENT, out);
}

static HRESULT STDMETHODCALLTYPE from_point(com_face *self, double x, double y, com_face **out)
{
    const app_link *link = link_of(self);

    return give_below_root(
        self, link != NULL ? element_at(link, (point){(int)x, (int)y}) : (element){0}, out);
}

static HRESULT STDMETHODCALLTYPE get_focus(com_face *self, com_face **out)
{
    const app_link *link = link_of(self);

    return give_below_root(self, link != NULL ? element_focused(link) : (element){0}, out);
}

static const item *item_of(com_face *self)
{
    return link_of(self) != NULL ? element_item(link_of(self), owner_of(self)->element) : NULL;
}

static HRESULT STDMETHODCALLTYPE get_toggle_state(com_face *self, int *out)
{
    *out = item_of(self) != NULL && item_of(self)->ticked;
    return availability(link_of(self));
}

static HRESULT STDMETHODCALLTYPE set_value(com_face *self, const wchar_t *value)
{
    (void)self, (void)value;
    return UIA_INVALID_OPERATION;
}

static HRESULT STDMETHODCALLTYPE get_value(com_face *self, BSTR *out)
{
    *out = link_of(self) != NULL
               ? element_string(element_value(link_of(self), owner_of(self)->element).text)
               : NULL;
    return availability(link_of(self));
}

/* For a span, and for being read-only. */
static HRESULT STDMETHODCALLTYPE get_one(com_face *self, int *out)
{
    *out = 1;
    return availability(link_of(self));
}

static ms_size size_of(com_face *self)
{
    return link_of(self) != NULL ? scene_size(link_scene(link_of(self))) : (ms_size){1, 1, 0};
}

static HRESULT STDMETHODCALLTYPE get_cell(com_face *self, int row, int column, com_face **out)
{
    const int cell = ms_cell_at(size_of(self), column, row);

    *out = NULL;
    return cell == MS_NO_CELL && link_of(self) != NULL
               ? E_INVALIDARG
               : give(self, (element){ELEMENT_CELL, cell}, AS_SIMPLE, out);
}

static HRESULT STDMETHODCALLTYPE get_rows(com_face *self, int *out)
{
    *out = size_of(self).height;
    return availability(link_of(self));
}

static HRESULT STDMETHODCALLTYPE get_columns(com_face *self, int *out)
{
    *out = size_of(self).width;
    return availability(link_of(self));
}

static HRESULT STDMETHODCALLTYPE get_row(com_face *self, int *out)
{
    *out = owner_of(self)->element.index / size_of(self).width;
    return availability(link_of(self));
}

static HRESULT STDMETHODCALLTYPE get_column(com_face *self, int *out)
{
    *out = owner_of(self)->element.index % size_of(self).width;
    return availability(link_of(self));
}

static HRESULT STDMETHODCALLTYPE get_container(com_face *self, com_face **out)
{
    const app_link *link = link_of(self);

    return give(self, link != NULL ? element_parent(link, owner_of(self)->element) : (element){0},
                AS_SIMPLE, out);
}

static HRESULT STDMETHODCALLTYPE get_zero(com_face *self, int *out)
{
    *out = 0;
    return availability(link_of(self));
}

static HRESULT STDMETHODCALLTYPE get_takes_many(com_face *self, int *out)
{
    *out = item_of(self) != NULL && item_of(self)->selects_many;
    return availability(link_of(self));
}

/* Of the rows in view. */
static HRESULT STDMETHODCALLTYPE get_selection(com_face *self, SAFEARRAY **out)
{
    __typeof__(&SafeArrayCreateVector) create =
        SYSTEM_FUNCTION(L"oleaut32.dll", SafeArrayCreateVector);
    const item *list = item_of(self);
    int rows[MAX_ITEMS];
    ULONG count = 0;

    for (int i = owner_of(self)->element.index + 1; list != NULL && i < list->end; i++) {
        const item *it = element_item(link_of(self), (element){ELEMENT_ITEM, i});
        rows[count] = i;
        count += it->kind == ITEM_TABLE_ROW && it->ticked;
    }
    *out = list != NULL && create != NULL ? create(VT_UNKNOWN, 0, count) : NULL;
    for (ULONG i = 0; *out != NULL && i < count; i++) {
        ((com_face **)(*out)->pvData)[i] =
            uia_provider_create(owner_of(self)->holder, (element){ELEMENT_ITEM, rows[i]});
    }
    return *out != NULL || list == NULL ? availability(link_of(self)) : E_OUTOFMEMORY;
}

static HRESULT STDMETHODCALLTYPE select_only(com_face *self)
{
    return act(self, element_select);
}

static HRESULT STDMETHODCALLTYPE add_to_selection(com_face *self)
{
    return item_of(self) != NULL && item_of(self)->ticked ? S_OK
                                                          : act(self, element_toggle_selected);
}

static HRESULT STDMETHODCALLTYPE remove_from_selection(com_face *self)
{
    return item_of(self) != NULL && !item_of(self)->ticked ? S_OK
                                                           : act(self, element_toggle_selected);
}

static unsigned faces_offered(const app_link *link, element e)
{
    static const unsigned by_kind[ELEMENT_ITEM + 1] = {
        [ELEMENT_WINDOW] = 1U << AS_ROOT,
        [ELEMENT_CELL] = 1U << AS_GRID_ITEM | 1U << AS_INVOKE | 1U << AS_SCROLL_ITEM};
    const item *it = element_item(link, e);
    unsigned offered = 1U << AS_SIMPLE | 1U << AS_FRAGMENT | by_kind[e.kind];

    if (it != NULL &&
        (it->kind == ITEM_SLIDER || it->kind == ITEM_METER || it->kind == ITEM_FIELD)) {
        offered |= 1U << AS_VALUE;
    }
    if (it != NULL && (it->kind == ITEM_BOARD || it->kind == ITEM_TABLE)) {
        offered |= 1U << (it->kind == ITEM_BOARD ? AS_GRID : AS_SELECTION);
    }
    if (element_is_selectable(link, e)) {
        offered |= 1U << AS_SELECTION_ITEM;
    }
    if (it != NULL && element_action(link, e).text[0] != '\0') {
        offered |= 1U << (it->toggles ? AS_TOGGLE : AS_INVOKE) | 1U << AS_SCROLL_ITEM;
    }
    return offered;
}

com_face *uia_provider_create(link_holder *holder, element e)
{
#define UNKNOWN                                                                                    \
    {                                                                                              \
        query_interface, add_reference, release                                                    \
    }
    static const simple_methods simple = {UNKNOWN, get_options, get_pattern, get_property,
                                          get_host};
    static const fragment_methods fragment = {
        UNKNOWN, navigate, get_runtime_id, get_bounds, get_embedded_roots, set_focus, get_root};
    static const root_methods root = {UNKNOWN, from_point, get_focus};
    static const action_methods invoked = {UNKNOWN, invoke};
    static const toggle_methods toggled = {UNKNOWN, toggle, get_toggle_state};
    static const value_methods value = {UNKNOWN, set_value, get_value, get_one};
    static const grid_methods grid = {UNKNOWN, get_cell, get_rows, get_columns};
    static const grid_item_methods cell = {UNKNOWN, get_row, get_column,
                                           get_one, get_one, get_container};
    static const action_methods scrolled = {UNKNOWN, set_focus};
    static const selection_methods selection = {UNKNOWN, get_selection, get_takes_many, get_zero};
    static const selection_item_methods selected = {UNKNOWN,          select_only,
                                                    add_to_selection, remove_from_selection,
                                                    get_toggle_state, get_container};
    static const void *const methods[FACE_COUNT] = {&simple,   &fragment,  &root,    &invoked,
                                                    &toggled,  &value,     &grid,    &cell,
                                                    &scrolled, &selection, &selected};
    provider *p = malloc(sizeof *p);

    if (p == NULL) {
        return NULL;
    }
    *p = (provider){.holder = holder,
                    .element = e,
                    .identity = element_identity(holder->link, e),
                    .offered = faces_offered(holder->link, e),
                    .references = 1};
    InterlockedIncrement(&holder->references);
    for (face_kind kind = 0; kind < FACE_COUNT; kind++) {
        p->faces[kind] = (provider_face){{methods[kind]}, p};
    }
    return &p->faces[AS_SIMPLE].face;
}
