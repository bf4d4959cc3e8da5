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

#include <math.h>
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
    PROGRESS_BAR = 50012,
    SLIDER = 50015,
    TAB = 50018,
    TAB_ITEM = 50019,
    TEXT_TYPE = 50020,
    CUSTOM = 50025,
    DATA_GRID = 50028,
    PANE = 50033,
    HEADER_ITEM = 50035
};

typedef IRawElementProviderSimple simple;
typedef IRawElementProviderFragment fragment;

static simple *root;
static simple *last_focus;
static char heard[8192];
static phrase last_topic;

static inline phrase take_string(BSTR text)
{
    const phrase words = narrow(text != NULL ? text : L"");

    SYSTEM_FUNCTION(L"oleaut32.dll", SysFreeString)(text);
    return words;
}

static inline VARIANT property_of(simple *e, int property)
{
    VARIANT value = {0};

    assert_int_equal(e != NULL ? IRawElementProviderSimple_GetPropertyValue(e, property, &value)
                               : E_POINTER,
                     S_OK);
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

static inline com_face *pattern_of(simple *e, int pattern)
{
    IUnknown *found = NULL;

    assert_int_equal(e != NULL ? IRawElementProviderSimple_GetPatternProvider(e, pattern, &found)
                               : E_POINTER,
                     S_OK);
    return (com_face *)found;
}

/* The methods of a pattern that the element must have. */
#define METHODS(type, face) ((const type *)present(face)->methods)

static inline com_face *present(com_face *face)
{
    assert_non_null(face);
    return face;
}

static inline int ask_number(com_face *face, number_method ask)
{
    int number = -1;

    assert_int_equal(ask(face, &number), S_OK);
    return number;
}

/* By NVDA's rules, for what a grid holds: the name, the role unless the control is a custom one,
 * the help text, and whichever coordinate has changed. */
static inline phrase focus_speech(simple *e)
{
    static point last = {-1, -1};
    com_face *cell = pattern_of(e, PATTERN_GRID_ITEM);
    phrase all = text_of(e, PROPERTY_NAME);

    if (cell == NULL) {
        last = (point){-1, -1};
        return all;
    }
    const point at = {ask_number(cell, METHODS(grid_item_methods, cell)->column),
                      ask_number(cell, METHODS(grid_item_methods, cell)->row)};
    const phrase parts[] = {
        text_copy(property_of(e, PROPERTY_CONTROL_TYPE).lVal != CUSTOM ? "its role" : ""),
        text_of(e, PROPERTY_HELP_TEXT),
        at.y != last.y ? SAY(text_english, "row {0}", text_int(at.y + 1).text) : text_copy(""),
        at.x != last.x ? SAY(text_english, "column {0}", text_int(at.x + 1).text) : text_copy("")};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        all = text_pair(text_english, "{0}, {1}", all.text, parts[i].text);
    }
    last = at;
    return all;
}

/* A listener may read the provider at once. */
static inline HRESULT WINAPI take_event(com_face *source, int event)
{
    if (event == UIA_FOCUS_CHANGED) {
        last_focus = (simple *)source;
        IRawElementProviderSimple_AddRef(last_focus);
        hear("focus", focus_speech((simple *)source).text);
    } else if (event >= UIA_ELEMENT_ADDED && event <= UIA_ELEMENT_SELECTED) {
        static const char *const kinds[] = {"added", "removed", "only"};
        hear(kinds[event - UIA_ELEMENT_ADDED], text_of((simple *)source, PROPERTY_NAME).text);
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
    /* NVDA would drop the one before, if that were still in its queue. */
    assert_string_not_equal(narrow(topic).text, last_topic.text);
    last_topic = narrow(topic);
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
    } else if (property == PROPERTY_EXPANDED_STATE) {
        hear(after.lVal ? "expanded" : "collapsed", text_of((simple *)source, PROPERTY_NAME).text);
    } else if (property == PROPERTY_RANGE_VALUE) {
        assert_int_equal(after.vt, VT_R8);
        hear("value", text_int(lround(after.dblVal)).text);
    } else {
        assert_string_equal(narrow(after.bstrVal).text, text_of((simple *)source, property).text);
        hear(property == PROPERTY_NAME ? "name" : "help", narrow(after.bstrVal).text);
    }
    return S_OK;
}

static inline void attach_reader(main_window *w)
{
    *uia_library() = (uia_functions){.return_provider = take_root,
                                     .raise_event = take_event,
                                     .raise_property = take_property,
                                     .raise_notification = take_notification};
    assert_int_equal(SendMessageW(w->link.window, WM_GETOBJECT, 0, UIA_ROOT_OBJECT), 1);
    heard[0] = last_topic.text[0] = '\0';
}

/* As if the window had long been in front. */
static inline main_window *open_with_reader(void)
{
    main_window *w = harness_open();

    attach_reader(w);
    w->readers.quiet_until_ms = 0;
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

static inline HRESULT invoke(simple *e)
{
    com_face *face = pattern_of(e, PATTERN_INVOKE);

    return METHODS(action_methods, face)->act(face);
}

static inline simple *item_of_grid(simple *holder, int row, int column)
{
    com_face *grid = pattern_of(holder, PATTERN_GRID);
    com_face *cell = NULL;

    METHODS(grid_methods, grid)->cell(grid, row, column, &cell);
    return (simple *)cell;
}

static inline simple *cell_at(int row, int column)
{
    return item_of_grid(find(DATA_GRID, ""), row, column);
}

/* Ends the array, and returns its length. Its first element is kept, if there is one. */
static inline int take_elements(SAFEARRAY *array, simple **first)
{
    const int count = (int)array->rgsabound[0].cElements;

    if (count > 0) {
        *first = *(simple **)array->pvData;
        IRawElementProviderSimple_AddRef(*first);
    }
    SYSTEM_FUNCTION(L"oleaut32.dll", SafeArrayDestroy)(array);
    return count;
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
        assert_true(text_of(e, PROPERTY_NAME).text[0] != '\0' ||
                    pattern_of(e, PATTERN_TABLE_ITEM) != NULL);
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
