#include "win32/accessibility/uia_provider.h"

#include "win32/accessibility/uia_patterns.h"

/* COM then brings every call to the window's thread. */
static HRESULT STDMETHODCALLTYPE get_options(com_face *self, int *out)
{
    (void)self;
    *out = ProviderOptions_ServerSideProvider | ProviderOptions_UseComThreading;
    return S_OK;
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

static VARIANT number(int value)
{
    return (VARIANT){.vt = VT_I4, .lVal = value};
}

/* A reader cannot count a table's rows, since only those in view are elements. */
static VARIANT place_in_set(const scene *s, const item *it, bool of_all)
{
    int count = 0;

    if (it != NULL && it->kind == ITEM_TABLE_ROW) {
        count = of_all ? s->items[it->parent].count : it->value + 1;
    } else if (it != NULL && role_of(s, it) == ROLE_TAB) {
        const item *end = of_all ? &s->items[s->items[it->parent].end] : it + 1;
        for (const item *other = &s->items[it->parent]; other < end; other++) {
            count += other->look == it->look;
        }
    }
    return count > 0 ? number(count) : (VARIANT){0};
}

static VARIANT property_of(const app_link *link, element e, int property)
{
    const item *it = element_item(link, e);

    switch (property) {
    case PROPERTY_CONTROL_TYPE:
        return number(element_role_of(link, e).uia);
    case PROPERTY_TYPE_NAME:
        return words(element_type_name(link, e));
    case PROPERTY_NAME:
        return words(element_bare_name(link, e));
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
        return number(UIA_NO_HEADING + (it != NULL ? role_heading_level(link_scene(link), it) : 0));
    case PROPERTY_POSITION_IN_SET:
    case PROPERTY_SIZE_OF_SET:
        return place_in_set(link_scene(link), it, property == PROPERTY_SIZE_OF_SET);
    default:
        return (VARIANT){0};
    }
}

/* The root stands for the whole window, whose properties Windows supplies. */
static HRESULT STDMETHODCALLTYPE get_property(com_face *self, int property, VARIANT *out)
{
    const app_link *link = uia_link(self);
    const element e = uia_element(self);

    *out = link != NULL && e.kind != ELEMENT_WINDOW ? property_of(link, e, property) : (VARIANT){0};
    return uia_presence(self);
}

static HRESULT STDMETHODCALLTYPE get_host(com_face *self, com_face **out)
{
    const app_link *link = uia_window_link(self);

    *out = NULL;
    if (link == NULL || uia_element(self).kind != ELEMENT_WINDOW ||
        uia_library()->host_provider == NULL) {
        return link != NULL ? S_OK : UIA_NOT_AVAILABLE;
    }
    return uia_library()->host_provider(link->window, out);
}

static HRESULT STDMETHODCALLTYPE navigate(com_face *self, enum NavigateDirection way,
                                          com_face **out)
{
    const app_link *link = uia_link(self);
    const element from = uia_element(self);
    element to = {0};

    if (link != NULL && way == NavigateDirection_Parent) {
        to = element_parent(link, from);
    } else if (link != NULL && way >= NavigateDirection_FirstChild) {
        to = element_end_child(link, from, way == NavigateDirection_FirstChild ? 1 : -1);
    } else if (link != NULL) {
        to = element_sibling(link, from, way == NavigateDirection_NextSibling ? 1 : -1);
    }
    return uia_give(self, to, AS_FRAGMENT, out);
}

static HRESULT STDMETHODCALLTYPE get_runtime_id(com_face *self, SAFEARRAY **out)
{
    const element e = uia_element(self);
    const int parts[] = {UIA_APPEND_RUNTIME_ID, (int)e.kind,
                         e.kind == ELEMENT_CELL ? e.index : e.column, (int)uia_identity(self)};

    *out = NULL;
    if (e.kind == ELEMENT_WINDOW) {
        return S_OK;
    }
    *out = uia_array(VT_I4, ARRAYSIZE(parts));
    if (*out == NULL) {
        return E_OUTOFMEMORY;
    }
    memcpy((*out)->pvData, parts, sizeof parts);
    return S_OK;
}

static HRESULT STDMETHODCALLTYPE get_bounds(com_face *self, struct UiaRect *out)
{
    const app_link *link = uia_link(self);
    const element e = uia_element(self);
    const rect box = link != NULL && e.kind != ELEMENT_WINDOW && !element_is_offscreen(link, e)
                         ? element_box(link, e)
                         : (rect){0};

    *out = (struct UiaRect){box.left, box.top, rect_width(box), rect_height(box)};
    return uia_presence(self);
}

static HRESULT STDMETHODCALLTYPE get_embedded_roots(com_face *self, SAFEARRAY **out)
{
    (void)self;
    *out = NULL;
    return S_OK;
}

static HRESULT STDMETHODCALLTYPE set_focus(com_face *self)
{
    return uia_act(self, element_focus);
}

static HRESULT STDMETHODCALLTYPE get_root(com_face *self, com_face **out)
{
    return uia_give(self, WHOLE_WINDOW, AS_ROOT, out);
}

/* The root answers NULL for itself. */
static HRESULT give_below_root(com_face *self, element e, com_face **out)
{
    return uia_give(self, e.kind != ELEMENT_WINDOW ? e : (element){0}, AS_FRAGMENT, out);
}

static HRESULT STDMETHODCALLTYPE from_point(com_face *self, double x, double y, com_face **out)
{
    const app_link *link = uia_link(self);

    return give_below_root(
        self, link != NULL ? element_at(link, (point){(int)x, (int)y}) : (element){0}, out);
}

static HRESULT STDMETHODCALLTYPE get_focus(com_face *self, com_face **out)
{
    const app_link *link = uia_link(self);

    return give_below_root(self, link != NULL ? element_focused(link) : (element){0}, out);
}

static const void *methods_of(const app_link *link, element e, face_kind kind)
{
    static const simple_methods simple = {UIA_UNKNOWN_METHODS, get_options, uia_get_pattern,
                                          get_property, get_host};
    static const fragment_methods fragment = {
        UIA_UNKNOWN_METHODS, navigate,  get_runtime_id, get_bounds,
        get_embedded_roots,  set_focus, get_root};
    static const root_methods root = {UIA_UNKNOWN_METHODS, from_point, get_focus};

    switch (kind) {
    case AS_SIMPLE:
        return &simple;
    case AS_FRAGMENT:
        return &fragment;
    case AS_ROOT:
        return e.kind == ELEMENT_WINDOW ? &root : NULL;
    default:
        return uia_pattern_methods(link, e, kind);
    }
}

com_face *uia_provider_create(link_holder *holder, element e)
{
    return uia_object_create(holder, e, methods_of);
}
