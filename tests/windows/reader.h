/* A screen reader that walks the UI Automation provider and the MSAA objects as plain COM objects.
 * Windows's side of UI Automation is replaced by functions that write down what they are given.
 * Include it first. */
#ifndef WINDOWS_READER_H
#define WINDOWS_READER_H

#define COBJMACROS
#define INITGUID
#include "win32/accessibility/uia_provider.h"
#include "win32/system/system_calls.h"
#include "windows/harness.h"

#include <oleacc.h>
#include <stdio.h>

enum {
    BUTTON = 50000,
    EDIT = 50004,
    HYPERLINK = 50005,
    IMAGE = 50006,
    LIST_ITEM = 50007,
    LIST = 50008,
    MENU = 50009,
    MENU_ITEM = 50011,
    TAB_ITEM = 50019,
    TEXT_TYPE = 50020,
    DATA_GRID = 50028,
    DATA_ITEM = 50029,
    PANE = 50033,
    HEADER_ITEM = 50035
};

typedef IRawElementProviderSimple simple;
typedef IRawElementProviderFragment fragment;

static simple *root;
static simple *last_focus;
static char heard[8192];

static inline phrase take_string(BSTR text)
{
    const phrase words = narrow(text != NULL ? text : L"");

    SYSTEM_FUNCTION(L"oleaut32.dll", SysFreeString)(text);
    return words;
}

static inline VARIANT property_of(simple *e, int property)
{
    VARIANT value = {0};

    assert_int_equal(IRawElementProviderSimple_GetPropertyValue(e, property, &value), S_OK);
    return value;
}

static inline phrase text_of(simple *e, int property)
{
    return take_string(property_of(e, property).bstrVal);
}

static inline void hear(const char *kind, const char *text)
{
    const size_t used = strlen(heard);

    snprintf(heard + used, sizeof heard - used, "%s %s\n", kind, text);
}

static inline LRESULT WINAPI take_root(HWND window, WPARAM flags, LPARAM id, com_face *given)
{
    (void)window, (void)flags, (void)id;
    if (given != NULL) {
        root = (simple *)given;
        IRawElementProviderSimple_AddRef(root);
    }
    return 1;
}

/* A listener may read the provider at once. */
static inline HRESULT WINAPI take_event(com_face *source, int event)
{
    if (event == UIA_FOCUS_CHANGED) {
        last_focus = (simple *)source;
        IRawElementProviderSimple_AddRef(last_focus);
        hear("focus", text_of((simple *)source, PROPERTY_NAME).text);
    }
    return S_OK;
}

/* NOLINTBEGIN(readability-non-const-parameter): the signature is Windows's. */
static inline HRESULT WINAPI take_notification(com_face *source, int kind, int processing,
                                               BSTR text, BSTR topic)
{
    assert_non_null(source);
    assert_int_equal(kind, UIA_NOTIFICATION_OTHER);
    assert_int_equal(processing, UIA_PROCESS_ALL);
    assert_non_null(topic);
    hear("say", narrow(text).text);
    return S_OK;
}

/* NOLINTEND(readability-non-const-parameter) */

static inline HRESULT WINAPI take_property(com_face *source, int property, VARIANT before,
                                           VARIANT after)
{
    if (property == PROPERTY_TOGGLE_STATE) {
        assert_int_equal(before.lVal, !after.lVal);
        hear(after.lVal ? "on" : "off", text_of((simple *)source, PROPERTY_NAME).text);
    } else if (property == PROPERTY_IS_SELECTED) {
        assert_int_equal(!before.boolVal, !!after.boolVal);
        hear(after.boolVal ? "selected" : "unselected",
             text_of((simple *)source, PROPERTY_NAME).text);
    }
    return S_OK;
}

static inline main_window *open_with_reader(void)
{
    main_window *w = harness_open();

    *uia_library() = (uia_functions){.return_provider = take_root,
                                     .raise_event = take_event,
                                     .raise_property = take_property,
                                     .raise_notification = take_notification};
    assert_int_equal(SendMessageW(w->link.window, WM_GETOBJECT, 0, UIA_ROOT_OBJECT), 1);
    harness_open_board(w, "4x3x2\nHHHH\nHHHH\nH?H?");
    heard[0] = '\0';
    return w;
}

static inline void close_with_reader(main_window *w)
{
    VARIANT value;

    harness_close(w);
    assert_int_equal(IRawElementProviderSimple_GetPropertyValue(root, PROPERTY_NAME, &value),
                     UIA_NOT_AVAILABLE);
    assert_int_equal(IRawElementProviderSimple_Release(root), 0);
}

/* The elements below are never released: the tests are short. */
static inline fragment *fragment_of(simple *e)
{
    fragment *f = NULL;

    assert_int_equal(
        IRawElementProviderSimple_QueryInterface(e, &IID_IRawElementProviderFragment, (void **)&f),
        S_OK);
    IRawElementProviderFragment_Release(f);
    return f;
}

static inline simple *go(simple *from, enum NavigateDirection way)
{
    fragment *to = NULL;
    simple *e = NULL;

    assert_int_equal(IRawElementProviderFragment_Navigate(fragment_of(from), way, &to), S_OK);
    if (to != NULL) {
        IRawElementProviderFragment_QueryInterface(to, &IID_IRawElementProviderSimple, (void **)&e);
    }
    return e;
}

/* The first in the tree, or NULL. */
static inline simple *search(simple *parent, int type, const char *part_of_name)
{
    simple *found = NULL;

    for (simple *e = go(parent, NavigateDirection_FirstChild); e != NULL && found == NULL;
         e = go(e, NavigateDirection_NextSibling)) {
        found = property_of(e, PROPERTY_CONTROL_TYPE).lVal == type &&
                        strstr(text_of(e, PROPERTY_NAME).text, part_of_name) != NULL
                    ? e
                    : search(e, type, part_of_name);
    }
    return found;
}

static inline simple *find(int type, const char *part_of_name)
{
    simple *e = search(root, type, part_of_name);

    if (e == NULL) {
        fail_msg("no element of type %d is named %s", type, part_of_name);
    }
    return e;
}

static inline com_face *pattern_of(simple *e, int pattern)
{
    IUnknown *found = NULL;

    assert_int_equal(IRawElementProviderSimple_GetPatternProvider(e, pattern, &found), S_OK);
    return (com_face *)found;
}

static inline HRESULT invoke(simple *e)
{
    com_face *face = pattern_of(e, PATTERN_INVOKE);

    return ((const action_methods *)face->methods)->act(face);
}

static inline simple *cell_at(int row, int column)
{
    com_face *grid = pattern_of(find(DATA_GRID, ""), PATTERN_GRID);
    com_face *cell = NULL;

    ((const grid_methods *)grid->methods)->cell(grid, row, column, &cell);
    return (simple *)cell;
}

/* Returns how many are under it. */
static inline int walk(simple *parent)
{
    int children = 0;
    int below = 0;

    for (simple *e = go(parent, NavigateDirection_FirstChild); e != NULL;
         e = go(e, NavigateDirection_NextSibling)) {
        struct UiaRect box;
        SAFEARRAY *id = NULL;
        assert_string_not_equal(text_of(e, PROPERTY_NAME).text, "");
        assert_int_equal(IRawElementProviderFragment_get_BoundingRectangle(fragment_of(e), &box),
                         S_OK);
        assert_true(box.width > 0 || property_of(e, PROPERTY_IS_OFFSCREEN).boolVal);
        IRawElementProviderFragment_GetRuntimeId(fragment_of(e), &id);
        assert_int_equal(*(int *)id->pvData, UIA_APPEND_RUNTIME_ID);
        SYSTEM_FUNCTION(L"oleaut32.dll", SafeArrayDestroy)(id);
        assert_int_equal(property_of(go(e, NavigateDirection_Parent), PROPERTY_CONTROL_TYPE).lVal,
                         property_of(parent, PROPERTY_CONTROL_TYPE).lVal);
        below += 1 + walk(e);
        children++;
    }
    for (simple *e = go(parent, NavigateDirection_LastChild); e != NULL;
         e = go(e, NavigateDirection_PreviousSibling)) {
        children--;
    }
    assert_int_equal(children, 0);
    return below;
}

static inline IAccessible *msaa_object(const main_window *w, LONG id)
{
    IAccessible *object = NULL;

    assert_int_equal(SYSTEM_FUNCTION(L"oleacc.dll", AccessibleObjectFromWindow)(
                         w->link.window, (DWORD)id, &IID_IAccessible, (void **)&object),
                     S_OK);
    return object;
}

static inline VARIANT child(long id)
{
    return (VARIANT){.vt = VT_I4, .lVal = id};
}

static inline phrase msaa_name(IAccessible *object, long id)
{
    BSTR text = NULL;

    IAccessible_get_accName(object, child(id), &text);
    return take_string(text);
}

static inline long msaa_count(IAccessible *object)
{
    long count = -1;

    assert_int_equal(IAccessible_get_accChildCount(object, &count), S_OK);
    return count;
}

static inline long msaa_role(IAccessible *object, long id)
{
    VARIANT role = {0};

    assert_int_equal(IAccessible_get_accRole(object, child(id), &role), S_OK);
    return role.lVal;
}

static inline long msaa_state(IAccessible *object, long id)
{
    VARIANT state = {0};

    assert_int_equal(IAccessible_get_accState(object, child(id), &state), S_OK);
    return state.lVal;
}

#endif
