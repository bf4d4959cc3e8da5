#include "win32/accessibility/msaa.h"

#include "view/speech.h"
#include "win32/system/system_calls.h"

#include <oleacc.h>
#include <stdlib.h>

/* Each one's WM_GETOBJECT id, but for the client's. */
enum { CLIENT, OBJECT_COUNT = ITEMS_ID + 1 };

typedef struct {
    IAccessible face; /* first, so that COM's pointer is ours */
    msaa *owner;
    bool locked;
} msaa_object;

struct msaa {
    msaa_object objects[OBJECT_COUNT];
    link_holder *holder;
    const announcements *said;
    LONG references;
};

/* What a call is about. */
typedef struct {
    msaa *owner;
    app_link *link;
    const scene *scene;
    int object;
    int child;       /* CHILDID_SELF for the object itself */
    element element; /* ELEMENT_NONE for an announcement, or an item that says nothing */
} subject;

static msaa *owner_of(IAccessible *self)
{
    return ((msaa_object *)self)->owner;
}

/* With no board in reach, the client has the items for children. */
static bool has_cells(const subject *s)
{
    return s->object == CLIENT && element_cell_count(s->scene) > 0;
}

static int child_count(const subject *s)
{
    if (has_cells(s)) {
        return element_cell_count(s->scene);
    }
    return s->object != ANNOUNCER_ID ? s->scene->item_count - 1 : KEPT_ANNOUNCEMENTS;
}

static int child_id(element e)
{
    if (e.kind == ELEMENT_ITEM) {
        return e.index;
    }
    return e.kind == ELEMENT_CELL ? e.index + 1 : CHILDID_SELF;
}

static element child_element(const subject *s)
{
    const element e = has_cells(s) ? cell_element(s->child - 1) : item_element(s->child);

    if (s->object != ANNOUNCER_ID && s->child == CHILDID_SELF) {
        return WHOLE_WINDOW;
    }
    return s->object != ANNOUNCER_ID && element_exists(s->link, e) ? e : (element){0};
}

/* `child` may be NULL for the object itself. */
static HRESULT resolve(IAccessible *self, const VARIANT *child, subject *s)
{
    msaa *m = owner_of(self);
    app_link *link = m->holder->link;

    if (link == NULL || link_scene(link) == NULL) {
        return link == NULL ? CO_E_OBJNOTCONNECTED : RPC_E_SERVERCALL_RETRYLATER;
    }
    *s = (subject){.owner = m,
                   .link = link,
                   .scene = link_scene(link),
                   .object = (int)((msaa_object *)self - m->objects)};
    if (child != NULL && (child->vt != VT_I4 || child->lVal < 0 || child->lVal > child_count(s))) {
        return E_INVALIDARG;
    }
    s->child = child != NULL ? child->lVal : CHILDID_SELF;
    s->element = child_element(s);
    return S_OK;
}

static VARIANT number(long value)
{
    return (VARIANT){.vt = VT_I4, .lVal = value};
}

static HRESULT STDMETHODCALLTYPE query_interface(IAccessible *self, REFIID id, void **out)
{
    const bool ours = IsEqualIID(id, &IID_IUnknown) || IsEqualIID(id, &IID_IDispatch) ||
                      IsEqualIID(id, &IID_IAccessible);

    *out = ours ? self : NULL;
    if (ours) {
        self->lpVtbl->AddRef(self);
    }
    return ours ? S_OK : E_NOINTERFACE;
}

static ULONG STDMETHODCALLTYPE add_reference(IAccessible *self)
{
    return (ULONG)InterlockedIncrement(&owner_of(self)->references);
}

static ULONG STDMETHODCALLTYPE release(IAccessible *self)
{
    msaa *m = owner_of(self);
    const LONG left = InterlockedDecrement(&m->references);

    if (left == 0) {
        link_holder_release(m->holder);
        free(m);
    }
    return (ULONG)left;
}

static bool is_client(const subject *s)
{
    return s->object == CLIENT && s->child == CHILDID_SELF;
}

static phrase ask_element(const subject *s, phrase (*say)(const app_link *, element))
{
    return s->element.kind != ELEMENT_NONE ? say(s->link, s->element) : text_copy("");
}

static phrase name_of(const subject *s)
{
    const announcements *said = s->owner->said;
    const int latest = (said->count + KEPT_ANNOUNCEMENTS - 1) % KEPT_ANNOUNCEMENTS;

    return s->object == ANNOUNCER_ID ? said->texts[s->child > 0 ? s->child - 1 : latest]
                                     : ask_element(s, element_name);
}

static phrase value_of(const subject *s)
{
    return is_client(s) ? speech_counters(s->scene, app_language(s->link->app))
                        : ask_element(s, element_value);
}

static phrase description_of(const subject *s)
{
    return is_client(s) ? speech_description(s->scene, app_language(s->link->app))
                        : ask_element(s, element_detail);
}

static phrase action_of(const subject *s)
{
    return ask_element(s, element_action);
}

static HRESULT answer(IAccessible *self, VARIANT child, BSTR *out, phrase (*say)(const subject *))
{
    subject s;
    const HRESULT result = resolve(self, &child, &s);
    const phrase text = result == S_OK ? say(&s) : text_copy("");

    *out = text.text[0] != '\0' ? element_string(text.text) : NULL;
    if (text.text[0] == '\0') {
        return result != S_OK ? result : S_FALSE;
    }
    return *out != NULL ? S_OK : E_OUTOFMEMORY;
}

static HRESULT STDMETHODCALLTYPE get_name(IAccessible *self, VARIANT child, BSTR *out)
{
    return answer(self, child, out, name_of);
}

static HRESULT STDMETHODCALLTYPE get_value(IAccessible *self, VARIANT child, BSTR *out)
{
    return answer(self, child, out, value_of);
}

static HRESULT STDMETHODCALLTYPE get_description(IAccessible *self, VARIANT child, BSTR *out)
{
    return answer(self, child, out, description_of);
}

static HRESULT STDMETHODCALLTYPE get_default_action(IAccessible *self, VARIANT child, BSTR *out)
{
    return answer(self, child, out, action_of);
}

/* The standard object is made on the spot. Asking the window for it would send a message, and
 * marshal the answer, from inside the reader's call. */
static HRESULT STDMETHODCALLTYPE get_parent(IAccessible *self, IDispatch **out)
{
    subject s;
    const HRESULT result = resolve(self, NULL, &s);
    __typeof__(&CreateStdAccessibleObject) create =
        result == S_OK ? SYSTEM_FUNCTION(L"oleacc.dll", CreateStdAccessibleObject) : NULL;

    *out = NULL;
    if (create == NULL) {
        return result != S_OK ? result : S_FALSE;
    }
    return create(s.link->window, OBJID_WINDOW, &IID_IDispatch, (void **)out);
}

static HRESULT STDMETHODCALLTYPE get_child_count(IAccessible *self, long *out)
{
    subject s;
    const HRESULT result = resolve(self, NULL, &s);

    *out = result == S_OK ? child_count(&s) : 0;
    return result;
}

/* The children are simple elements, with no objects of their own. */
static HRESULT STDMETHODCALLTYPE get_child(IAccessible *self, VARIANT child, IDispatch **out)
{
    subject s;
    const HRESULT result = resolve(self, &child, &s);

    *out = NULL;
    return result == S_OK ? S_FALSE : result;
}

static long msaa_role_of(const subject *s)
{
    if (s->element.kind == ELEMENT_NONE) {
        return s->object == ANNOUNCER_ID ? ROLE_SYSTEM_ALERT : ROLE_SYSTEM_WHITESPACE;
    }
    return is_client(s) && has_cells(s) ? ROLE_SYSTEM_TABLE
                                        : element_role_of(s->link, s->element).msaa;
}

static HRESULT STDMETHODCALLTYPE get_role(IAccessible *self, VARIANT child, VARIANT *out)
{
    subject s;
    const HRESULT result = resolve(self, &child, &s);

    *out = result == S_OK ? number(msaa_role_of(&s)) : (VARIANT){0};
    return result;
}

static long state_of(const subject *s)
{
    const element e = s->element;

    if (e.kind == ELEMENT_NONE || (e.kind == ELEMENT_WINDOW && s->object != CLIENT)) {
        return STATE_SYSTEM_READONLY |
               (s->object != ANNOUNCER_ID && s->child > 0 ? STATE_SYSTEM_INVISIBLE : 0);
    }
    const item *it = element_item(s->link, e);
    const bool selectable = element_is_selectable(s->link, e);
    const bool is_on = element_is_on(s->link, e);
    long turned = !is_on ? 0 : (selectable ? STATE_SYSTEM_SELECTED : STATE_SYSTEM_CHECKED);
    if (it != NULL && role_unfolds(it)) {
        turned = is_on ? STATE_SYSTEM_EXPANDED : STATE_SYSTEM_COLLAPSED;
    }
    return (element_takes_focus(s->link, e) ? STATE_SYSTEM_FOCUSABLE : 0) |
           (element_has_focus(s->link, e) ? STATE_SYSTEM_FOCUSED : 0) |
           (element_is_offscreen(s->link, e) ? STATE_SYSTEM_OFFSCREEN : 0) |
           (it != NULL && it->disabled ? STATE_SYSTEM_UNAVAILABLE : 0) |
           (selectable ? STATE_SYSTEM_SELECTABLE : 0) |
           (it != NULL && it->selects_many ? STATE_SYSTEM_MULTISELECTABLE : 0) | turned;
}

static HRESULT STDMETHODCALLTYPE get_state(IAccessible *self, VARIANT child, VARIANT *out)
{
    subject s;
    const HRESULT result = resolve(self, &child, &s);

    *out = result == S_OK ? number(state_of(&s)) : (VARIANT){0};
    return result;
}

/* An element that is not the object's own child is given as the object itself. */
static VARIANT own_child(const subject *s, element e)
{
    return number(e.kind == (has_cells(s) ? ELEMENT_CELL : ELEMENT_ITEM) ? child_id(e)
                                                                         : CHILDID_SELF);
}

static HRESULT STDMETHODCALLTYPE get_focus(IAccessible *self, VARIANT *out)
{
    subject s;
    const HRESULT result = resolve(self, NULL, &s);
    const bool focused = result == S_OK && s.object != ANNOUNCER_ID && GetFocus() == s.link->window;

    *out = focused ? own_child(&s, element_focused(s.link)) : (VARIANT){0};
    return result == S_OK && !focused ? S_FALSE : result;
}

/* Of several rows, the first in view. */
static HRESULT STDMETHODCALLTYPE get_selection(IAccessible *self, VARIANT *out)
{
    subject s;
    const HRESULT result = resolve(self, NULL, &s);

    *out = (VARIANT){0};
    for (int i = 1;
         result == S_OK && !has_cells(&s) && s.object != ANNOUNCER_ID && i < s.scene->item_count;
         i++) {
        if (s.scene->items[i].kind == ITEM_TABLE_ROW && s.scene->items[i].ticked) {
            *out = number(i);
            return S_OK;
        }
    }
    return result == S_OK ? S_FALSE : result;
}

static HRESULT act(IAccessible *self, const VARIANT *child, void (*input)(app_link *, element))
{
    subject s;
    const HRESULT result = resolve(self, child, &s);

    if (result != S_OK || s.element.kind < ELEMENT_CELL ||
        !element_takes_input(s.link, s.element)) {
        return result != S_OK ? result : DISP_E_MEMBERNOTFOUND;
    }
    input(s.link, s.element);
    return S_OK;
}

static HRESULT STDMETHODCALLTYPE select_child(IAccessible *self, long flags, VARIANT child)
{
    subject s;

    if (resolve(self, &child, &s) == S_OK && s.element.kind == ELEMENT_ITEM &&
        element_is_selectable(s.link, s.element) && flags & ~SELFLAG_TAKEFOCUS) {
        const bool stays =
            flags & (element_item(s.link, s.element)->ticked ? SELFLAG_ADDSELECTION
                                                             : SELFLAG_REMOVESELECTION);
        return stays
                   ? S_OK
                   : act(self, &child,
                         flags & SELFLAG_TAKESELECTION ? element_select : element_toggle_selected);
    }
    return flags & SELFLAG_TAKEFOCUS ? act(self, &child, element_focus) : DISP_E_MEMBERNOTFOUND;
}

static HRESULT STDMETHODCALLTYPE do_default_action(IAccessible *self, VARIANT child)
{
    return act(self, &child, element_invoke);
}

/* A slider takes its own kind of value back: a whole percentage, with or without its sign. */
static HRESULT STDMETHODCALLTYPE put_value(IAccessible *self, VARIANT child, BSTR text)
{
    subject s;
    const HRESULT result = resolve(self, &child, &s);
    wchar_t *end = text;
    const long percent = text != NULL ? wcstol(text, &end, 10) : 0;

    if (result != S_OK || s.element.kind != ELEMENT_ITEM ||
        !element_takes_input(s.link, s.element)) {
        return result != S_OK ? result : DISP_E_MEMBERNOTFOUND;
    }
    return element_set_text(s.link, s.element, text != NULL ? text : L"") ||
                   (end != text && element_set_percent(s.link, s.element, percent))
               ? S_OK
               : E_INVALIDARG;
}

static HRESULT STDMETHODCALLTYPE get_location(IAccessible *self, long *left, long *top, long *width,
                                              long *height, VARIANT child)
{
    subject s;
    const HRESULT result = resolve(self, &child, &s);
    const rect box = result == S_OK ? element_box(s.link, s.element) : (rect){0};

    *left = box.left;
    *top = box.top;
    *width = rect_width(box);
    *height = rect_height(box);
    return result;
}

/* 0 if there is nothing that way. */
static int child_towards(const subject *s, long direction)
{
    const ms_size size = scene_size(s->scene);
    const int cell = s->child - 1;

    if (direction == NAVDIR_FIRSTCHILD || direction == NAVDIR_LASTCHILD) {
        return s->child > 0 ? 0
                            : min_int(direction == NAVDIR_LASTCHILD ? INT_MAX : 1, child_count(s));
    }
    if (s->child > 0 && (direction == NAVDIR_NEXT || direction == NAVDIR_PREVIOUS)) {
        const int next = s->child + (direction == NAVDIR_NEXT ? 1 : -1);
        return next <= child_count(s) ? next : 0;
    }
    if (s->element.kind != ELEMENT_CELL) {
        return 0;
    }
    return 1 +
           ms_cell_at(size,
                      cell % size.width + (direction == NAVDIR_RIGHT) - (direction == NAVDIR_LEFT),
                      cell / size.width + (direction == NAVDIR_DOWN) - (direction == NAVDIR_UP));
}

static HRESULT STDMETHODCALLTYPE navigate(IAccessible *self, long direction, VARIANT start,
                                          VARIANT *out)
{
    subject s;
    const HRESULT result = resolve(self, &start, &s);
    const int child = result == S_OK ? child_towards(&s, direction) : 0;

    *out = child > 0 ? number(child) : (VARIANT){0};
    return result == S_OK && child == 0 ? S_FALSE : result;
}

static HRESULT STDMETHODCALLTYPE hit_test(IAccessible *self, long x, long y, VARIANT *out)
{
    subject s;
    const HRESULT result = resolve(self, NULL, &s);
    const element found = result == S_OK && s.object != ANNOUNCER_ID
                              ? element_at(s.link, (point){x, y})
                              : (element){0};

    *out = found.kind != ELEMENT_NONE ? own_child(&s, found) : (VARIANT){0};
    return result == S_OK && found.kind == ELEMENT_NONE ? S_FALSE : result;
}

/* The rest are members that these objects do not have. COM fixes their parameters. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters,readability-non-const-parameter) */

static HRESULT STDMETHODCALLTYPE get_type_count(IAccessible *self, UINT *out)
{
    *out = 0;
    return S_OK;
}

static HRESULT STDMETHODCALLTYPE get_type(IAccessible *self, UINT index, LCID locale,
                                          ITypeInfo **out)
{
    *out = NULL;
    return E_NOTIMPL;
}

static HRESULT STDMETHODCALLTYPE get_ids(IAccessible *self, REFIID id, LPOLESTR *names, UINT count,
                                         LCID locale, DISPID *out)
{
    return E_NOTIMPL;
}

static HRESULT STDMETHODCALLTYPE invoke(IAccessible *self, DISPID member, REFIID id, LCID locale,
                                        WORD flags, DISPPARAMS *arguments, VARIANT *out,
                                        EXCEPINFO *exception, UINT *bad_argument)
{
    return E_NOTIMPL;
}

static HRESULT STDMETHODCALLTYPE get_no_text(IAccessible *self, VARIANT child, BSTR *out)
{
    *out = NULL;
    return S_FALSE;
}

static HRESULT STDMETHODCALLTYPE get_help_topic(IAccessible *self, BSTR *file, VARIANT child,
                                                long *topic)
{
    *topic = 0;
    return get_no_text(self, child, file);
}

static HRESULT STDMETHODCALLTYPE put_name(IAccessible *self, VARIANT child, BSTR text)
{
    return E_NOTIMPL;
}

/* NOLINTEND(misc-unused-parameters,readability-non-const-parameter) */

msaa *msaa_create(link_holder *holder, const announcements *said)
{
    static IAccessibleVtbl methods = {
        query_interface,    add_reference,     release,      get_type_count,
        get_type,           get_ids,           invoke,       get_parent,
        get_child_count,    get_child,         get_name,     get_value,
        get_description,    get_role,          get_state,    get_no_text,
        get_help_topic,     get_no_text,       get_focus,    get_selection,
        get_default_action, select_child,      get_location, navigate,
        hit_test,           do_default_action, put_name,     put_value};
    msaa *m = malloc(sizeof *m);

    if (m != NULL) {
        *m = (msaa){.holder = holder, .said = said, .references = 1};
        InterlockedIncrement(&holder->references);
        for (int i = 0; i < OBJECT_COUNT; i++) {
            m->objects[i] = (msaa_object){.face = {&methods}, .owner = m};
        }
    }
    return m;
}

/* Without the lock, COM would take its stub down on this thread each time a reader lets go of the
 * object, and that waits for the calls in progress with no limit. */
LRESULT msaa_get_object(msaa *m, WPARAM flags, LONG id)
{
    __typeof__(&LresultFromObject) marshal = SYSTEM_FUNCTION(L"oleacc.dll", LresultFromObject);
    __typeof__(&CoLockObjectExternal) lock = SYSTEM_FUNCTION(L"ole32.dll", CoLockObjectExternal);
    msaa_object *object = &m->objects[id == OBJID_CLIENT ? CLIENT : id];
    IUnknown *unknown = (IUnknown *)&object->face;

    if (marshal == NULL || lock == NULL || !system_start_com()) {
        return 0;
    }
    const LRESULT reference = marshal(&IID_IAccessible, flags, unknown);
    object->locked = object->locked || SUCCEEDED(lock(unknown, TRUE, FALSE));
    return reference;
}

/* For the same reason the locks stay until the process ends. */
void msaa_release(msaa *m)
{
    release(&m->objects[CLIENT].face);
}

void msaa_notify(HWND window, DWORD event, element e)
{
    NotifyWinEvent(event, window, e.kind == ELEMENT_ITEM ? ITEMS_ID : OBJID_CLIENT, child_id(e));
}
