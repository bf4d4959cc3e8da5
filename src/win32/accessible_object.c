#include "win32/accessible_object.h"

#include "ui/input.h"
#include "ui/moves.h"
#include "ui/session.h"
#include "ui/wording.h"

#include <stdlib.h>

/* What a call is about. */
typedef struct {
    accessible *owner;
    app_state *app;
    game_ui *ui;
    bool is_board;
    int index; /* of the cell or announcement; -1 for the object itself */
} subject;

static accessible *owner_of(IAccessible *self)
{
    return ((accessible_object *)self)->owner;
}

static int child_count(const subject *s)
{
    return s->is_board ? ms_cell_count(ui_view(s->ui)->size) : KEPT_ANNOUNCEMENTS;
}

/* `child` may be NULL for the object itself. */
static HRESULT resolve(IAccessible *self, const VARIANT *child, subject *s)
{
    accessible *a = owner_of(self);

    if (a->app == NULL) {
        return CO_E_OBJNOTCONNECTED;
    }
    *s = (subject){a, a->app, app_input(a->app), self == &a->board.interface_, -1};
    if (child != NULL && (child->vt != VT_I4 || child->lVal < 0 || child->lVal > child_count(s))) {
        return E_INVALIDARG;
    }
    s->index = child != NULL ? child->lVal - 1 : -1;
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
    const LONG left = InterlockedDecrement(&owner_of(self)->references);

    if (left == 0) {
        free(owner_of(self));
    }
    return (ULONG)left;
}

static phrase name_of(const subject *s)
{
    const ms_size size = ui_view(s->ui)->size;
    const int latest = (s->owner->announced + KEPT_ANNOUNCEMENTS - 1) % KEPT_ANNOUNCEMENTS;

    if (!s->is_board) {
        return s->owner->announcements[s->index >= 0 ? s->index : latest];
    }
    return s->index >= 0 ? wording_cell(s->ui, s->index)
                         : OLD_SAY(s->ui->language, TXT_SPEECH_BOARD, text_int(size.height).text,
                               text_int(size.width).text);
}

static phrase value_of(const subject *s)
{
    return s->is_board && s->index < 0 ? wording_counters(s->ui) : text_copy("");
}

static phrase description_of(const subject *s)
{
    if (!s->is_board || s->index >= 0) {
        return s->is_board ? wording_cell_detail(s->ui, s->index) : text_copy("");
    }
    const phrase status =
        text_fields(s->ui->language, wording_status(s->ui, false).text,
                  wording_message(s->ui, POINT_BY_SPEECH).text);
    return text_fields(s->ui->language, status.text,
                     wording_panel(s->ui, POINT_BY_SPEECH).text);
}

static phrase action_of(const subject *s)
{
    if (!s->is_board || s->index < 0) {
        return text_copy("");
    }
    const int state = ui_is_paused(s->ui) ? MS_COVERED : ui_view(s->ui)->cells[s->index];
    const int covered_action = state == MS_FLAG ? TXT_SPEECH_ACTION_UNFLAG : TXT_SPEECH_ACTION_OPEN;
    return text_copy(
        OLD_GET(s->ui->language, ms_is_open(state) ? TXT_SPEECH_ACTION_CHORD : covered_action));
}

static HRESULT answer(IAccessible *self, VARIANT child, BSTR *out, phrase (*say)(const subject *))
{
    __typeof__(&SysAllocString) allocate = SYSTEM_FUNCTION(L"oleaut32.dll", SysAllocString);
    subject s;
    const HRESULT result = resolve(self, &child, &s);
    const phrase text = result == S_OK ? say(&s) : text_copy("");

    *out = text.text[0] != '\0' && allocate != NULL ? allocate(widen(text.text).text) : NULL;
    if (result != S_OK || text.text[0] == '\0') {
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

static HRESULT STDMETHODCALLTYPE get_parent(IAccessible *self, IDispatch **out)
{
    __typeof__(&AccessibleObjectFromWindow) find =
        SYSTEM_FUNCTION(L"oleacc.dll", AccessibleObjectFromWindow);
    subject s;
    const HRESULT result = resolve(self, NULL, &s);

    *out = NULL;
    if (result != S_OK || find == NULL) {
        return result != S_OK ? result : S_FALSE;
    }
    return find(s.app->window, (DWORD)OBJID_WINDOW, &IID_IDispatch, (void **)out);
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

static HRESULT STDMETHODCALLTYPE get_role(IAccessible *self, VARIANT child, VARIANT *out)
{
    subject s;
    const HRESULT result = resolve(self, &child, &s);

    *out = (VARIANT){0};
    if (result == S_OK) {
        const long on_board = s.index < 0 ? ROLE_SYSTEM_TABLE : ROLE_SYSTEM_CELL;
        *out = number(s.is_board ? on_board : ROLE_SYSTEM_ALERT);
    }
    return result;
}

static int focused_index(const subject *s)
{
    return s->ui->cursor_shown ? s->ui->cursor : -1;
}

static HRESULT STDMETHODCALLTYPE get_state(IAccessible *self, VARIANT child, VARIANT *out)
{
    subject s;
    const HRESULT result = resolve(self, &child, &s);

    *out = result == S_OK ? number(STATE_SYSTEM_READONLY) : (VARIANT){0};
    if (result == S_OK && s.is_board) {
        const layout *l = &s.ui->layout;
        const bool focused = GetFocus() == s.app->window && s.index == focused_index(&s);
        const bool hidden = s.index >= 0 && !rect_meets(layout_cell(l, s.index), l->viewport);
        *out = number(STATE_SYSTEM_FOCUSABLE | (focused ? STATE_SYSTEM_FOCUSED : 0) |
                      (hidden ? STATE_SYSTEM_OFFSCREEN : 0));
    }
    return result;
}

static HRESULT STDMETHODCALLTYPE get_focus(IAccessible *self, VARIANT *out)
{
    subject s;
    const HRESULT result = resolve(self, NULL, &s);
    const bool focused = result == S_OK && s.is_board && GetFocus() == s.app->window;

    *out = focused ? number(focused_index(&s) + 1) : (VARIANT){0};
    return result == S_OK && !focused ? S_FALSE : result;
}

static HRESULT resolve_cell(IAccessible *self, const VARIANT *child, subject *s)
{
    const HRESULT result = resolve(self, child, s);
    return result == S_OK && (!s->is_board || s->index < 0) ? DISP_E_MEMBERNOTFOUND : result;
}

static HRESULT STDMETHODCALLTYPE select_child(IAccessible *self, long flags, VARIANT child)
{
    subject s;
    const HRESULT result =
        flags & SELFLAG_TAKEFOCUS ? resolve_cell(self, &child, &s) : DISP_E_MEMBERNOTFOUND;

    if (result == S_OK) {
        keyboard_go_to(s.ui, s.index);
        app_sync(s.app);
    }
    return result;
}

static HRESULT STDMETHODCALLTYPE do_default_action(IAccessible *self, VARIANT child)
{
    subject s;
    const HRESULT result = resolve_cell(self, &child, &s);

    if (result != S_OK) {
        return result;
    }
    keyboard_go_to(s.ui, s.index);
    if (ui_is_paused(s.ui)) {
        session_set_paused(s.ui, false);
    } else if (ui_view(s.ui)->cells[s.index] == MS_FLAG) {
        moves_mark(s.ui, s.index);
    } else {
        moves_activate(s.ui, s.index);
    }
    app_sync(s.app);
    return S_OK;
}

static HRESULT STDMETHODCALLTYPE get_location(IAccessible *self, long *left, long *top, long *width,
                                              long *height, VARIANT child)
{
    subject s;
    const HRESULT result = resolve(self, &child, &s);
    RECT box = {0};

    if (result == S_OK) {
        const layout *l = &s.ui->layout;
        const rect on_board = s.index >= 0 ? layout_cell(l, s.index) : l->client;
        box = to_win_rect(s.is_board ? on_board : l->status);
        MapWindowPoints(s.app->window, NULL, (POINT *)&box, 2);
    }
    *left = box.left;
    *top = box.top;
    *width = box.right - box.left;
    *height = box.bottom - box.top;
    return result;
}

/* -1 if there is nothing that way. */
static int index_towards(const subject *s, long direction)
{
    const ms_size size = ui_view(s->ui)->size;

    if (direction == NAVDIR_FIRSTCHILD || direction == NAVDIR_LASTCHILD) {
        return s->index >= 0 ? -1 : (direction == NAVDIR_LASTCHILD) * (child_count(s) - 1);
    }
    if (s->index < 0 || !s->is_board) {
        return -1;
    }
    if (direction == NAVDIR_NEXT || direction == NAVDIR_PREVIOUS) {
        const int next = s->index + (direction == NAVDIR_NEXT ? 1 : -1);
        return next < child_count(s) ? next : -1;
    }
    return ms_cell_at(
        size, s->index % size.width + (direction == NAVDIR_RIGHT) - (direction == NAVDIR_LEFT),
        s->index / size.width + (direction == NAVDIR_DOWN) - (direction == NAVDIR_UP));
}

static HRESULT STDMETHODCALLTYPE navigate(IAccessible *self, long direction, VARIANT start,
                                          VARIANT *out)
{
    subject s;
    const HRESULT result = resolve(self, &start, &s);
    const int index = result == S_OK ? index_towards(&s, direction) : -1;

    *out = index >= 0 ? number(index + 1) : (VARIANT){0};
    return result == S_OK && index < 0 ? S_FALSE : result;
}

static HRESULT STDMETHODCALLTYPE hit_test(IAccessible *self, long x, long y, VARIANT *out)
{
    subject s;
    const HRESULT result = resolve(self, NULL, &s);
    POINT at = {x, y};

    *out = (VARIANT){0};
    if (result != S_OK || !s.is_board || !ScreenToClient(s.app->window, &at) ||
        !rect_holds(s.ui->layout.client, (point){at.x, at.y})) {
        return result != S_OK ? result : S_FALSE;
    }
    *out = number(layout_cell_at(&s.ui->layout, (point){at.x, at.y}) + 1);
    return S_OK;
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

static HRESULT STDMETHODCALLTYPE get_selection(IAccessible *self, VARIANT *out)
{
    *out = (VARIANT){0};
    return S_FALSE;
}

static HRESULT STDMETHODCALLTYPE put_text(IAccessible *self, VARIANT child, BSTR text)
{
    return E_NOTIMPL;
}

/* NOLINTEND(misc-unused-parameters,readability-non-const-parameter) */

accessible *accessible_create(app_state *app)
{
    static IAccessibleVtbl methods = {
        query_interface,    add_reference,     release,      get_type_count,
        get_type,           get_ids,           invoke,       get_parent,
        get_child_count,    get_child,         get_name,     get_value,
        get_description,    get_role,          get_state,    get_no_text,
        get_help_topic,     get_no_text,       get_focus,    get_selection,
        get_default_action, select_child,      get_location, navigate,
        hit_test,           do_default_action, put_text,     put_text};
    accessible *a = calloc(1, sizeof *a);

    if (a != NULL) {
        a->board = a->announcer = (accessible_object){{&methods}, a};
        a->app = app;
        a->references = 1;
        a->focused_cell = MS_NO_CELL;
    }
    return a;
}
