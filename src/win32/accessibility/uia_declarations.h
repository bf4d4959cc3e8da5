/* What MinGW's headers lack of UI Automation, under names of our own so that newer ones agree. */
#ifndef WIN32_UIA_DECLARATIONS_H
#define WIN32_UIA_DECLARATIONS_H

#include <windows.h>

#include <ole2.h>
#include <uiautomationcore.h>

enum { UIA_ROOT_OBJECT = -25, UIA_APPEND_RUNTIME_ID = 3 };

#define UIA_NOT_ENABLED ((HRESULT)0x80040200)
#define UIA_NOT_AVAILABLE ((HRESULT)0x80040201)
#define UIA_INVALID_OPERATION ((HRESULT)0x80131509)

enum {
    PATTERN_INVOKE = 10000,
    PATTERN_SELECTION = 10001,
    PATTERN_VALUE = 10002,
    PATTERN_RANGE_VALUE = 10003,
    PATTERN_EXPAND_COLLAPSE = 10005,
    PATTERN_GRID = 10006,
    PATTERN_GRID_ITEM = 10007,
    PATTERN_SELECTION_ITEM = 10010,
    PATTERN_TABLE = 10012,
    PATTERN_TABLE_ITEM = 10013,
    PATTERN_TOGGLE = 10015,
    PATTERN_SCROLL_ITEM = 10017
};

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
    CONTROL_TAB = 50018,
    CONTROL_TAB_ITEM = 50019,
    CONTROL_TEXT = 50020,
    CONTROL_CUSTOM = 50025,
    CONTROL_DATA_GRID = 50028,
    CONTROL_PANE = 50033,
    CONTROL_HEADER_ITEM = 50035
};

enum {
    UIA_FOCUS_CHANGED = 20005,
    UIA_INVOKED = 20009,
    UIA_ELEMENT_ADDED = 20010,
    UIA_ELEMENT_REMOVED = 20011,
    UIA_ELEMENT_SELECTED = 20012
};

enum {
    PROPERTY_CONTROL_TYPE = 30003,
    PROPERTY_TYPE_NAME = 30004,
    PROPERTY_NAME = 30005,
    PROPERTY_HAS_FOCUS = 30008,
    PROPERTY_TAKES_FOCUS = 30009,
    PROPERTY_IS_ENABLED = 30010,
    PROPERTY_HELP_TEXT = 30013,
    PROPERTY_IS_OFFSCREEN = 30022,
    PROPERTY_RANGE_VALUE = 30047,
    PROPERTY_EXPANDED_STATE = 30070,
    PROPERTY_IS_SELECTED = 30079,
    PROPERTY_TOGGLE_STATE = 30086,
    PROPERTY_POSITION_IN_SET = 30152,
    PROPERTY_SIZE_OF_SET = 30153,
    PROPERTY_HEADING_LEVEL = 30173
};

enum { UIA_NO_HEADING = 80050, UIA_CHILDREN_INVALIDATED = 2 };
enum { UIA_NOTIFICATION_OTHER = 4, UIA_PROCESS_ALL = 2 };

/* An interface pointer points at a pointer to its methods. */
typedef struct {
    const void *methods;
} com_face;

typedef struct {
    HRESULT(STDMETHODCALLTYPE *query_interface)(com_face *, REFIID, void **);
    ULONG(STDMETHODCALLTYPE *add_reference)(com_face *);
    ULONG(STDMETHODCALLTYPE *release)(com_face *);
} unknown_methods;

typedef HRESULT(STDMETHODCALLTYPE *action_method)(com_face *);
typedef HRESULT(STDMETHODCALLTYPE *number_method)(com_face *, int *);
typedef HRESULT(STDMETHODCALLTYPE *real_method)(com_face *, double *);
typedef HRESULT(STDMETHODCALLTYPE *array_method)(com_face *, SAFEARRAY **);
typedef HRESULT(STDMETHODCALLTYPE *object_method)(com_face *, com_face **);

/* IRawElementProviderSimple */
typedef struct {
    unknown_methods unknown;
    number_method options;
    HRESULT(STDMETHODCALLTYPE *pattern)(com_face *, int, com_face **);
    HRESULT(STDMETHODCALLTYPE *property)(com_face *, int, VARIANT *);
    object_method host;
} simple_methods;

/* IRawElementProviderFragment */
typedef struct {
    unknown_methods unknown;
    HRESULT(STDMETHODCALLTYPE *navigate)(com_face *, enum NavigateDirection, com_face **);
    array_method runtime_id;
    HRESULT(STDMETHODCALLTYPE *bounds)(com_face *, struct UiaRect *);
    array_method embedded_roots;
    action_method set_focus;
    object_method root;
} fragment_methods;

/* IRawElementProviderFragmentRoot */
typedef struct {
    unknown_methods unknown;
    HRESULT(STDMETHODCALLTYPE *from_point)(com_face *, double, double, com_face **);
    object_method focus;
} root_methods;

/* IInvokeProvider and IScrollItemProvider */
typedef struct {
    unknown_methods unknown;
    action_method act;
} action_methods;

/* IToggleProvider */
typedef struct {
    unknown_methods unknown;
    action_method toggle;
    number_method state;
} toggle_methods;

/* IValueProvider */
typedef struct {
    unknown_methods unknown;
    HRESULT(STDMETHODCALLTYPE *set)(com_face *, const wchar_t *);
    HRESULT(STDMETHODCALLTYPE *value)(com_face *, BSTR *);
    number_method is_read_only;
} value_methods;

/* IRangeValueProvider */
typedef struct {
    unknown_methods unknown;
    HRESULT(STDMETHODCALLTYPE *set)(com_face *, double);
    real_method value;
    number_method is_read_only;
    real_method most;
    real_method least;
    real_method large_step;
    real_method small_step;
} range_methods;

/* IExpandCollapseProvider */
typedef struct {
    unknown_methods unknown;
    action_method expand;
    action_method collapse;
    number_method state;
} expand_methods;

/* ISelectionProvider */
typedef struct {
    unknown_methods unknown;
    array_method selection;
    number_method takes_many;
    number_method is_required;
} selection_methods;

/* ISelectionItemProvider */
typedef struct {
    unknown_methods unknown;
    action_method select;
    action_method add;
    action_method remove;
    number_method is_selected;
    object_method container;
} selection_item_methods;

/* IGridProvider */
typedef struct {
    unknown_methods unknown;
    HRESULT(STDMETHODCALLTYPE *cell)(com_face *, int row, int column, com_face **);
    number_method rows;
    number_method columns;
} grid_methods;

/* IGridItemProvider */
typedef struct {
    unknown_methods unknown;
    number_method row;
    number_method column;
    number_method row_span;
    number_method column_span;
    object_method grid;
} grid_item_methods;

/* ITableProvider; ITableItemProvider lacks the last. */
typedef struct {
    unknown_methods unknown;
    array_method row_titles;
    array_method column_titles;
    number_method reads_by_column;
} table_methods;

/* The functions of uiautomationcore.dll. Any may be missing. */
typedef struct {
    LRESULT(WINAPI *return_provider)(HWND, WPARAM, LPARAM, com_face *);
    HRESULT(WINAPI *host_provider)(HWND, com_face **);
    BOOL(WINAPI *clients_listen)(void);
    HRESULT(WINAPI *raise_event)(com_face *, int event);
    HRESULT(WINAPI *raise_property)(com_face *, int property, VARIANT before, VARIANT after);
    HRESULT(WINAPI *raise_structure)(com_face *, int change, int *runtime_id, int length);
    HRESULT(WINAPI *raise_notification)
    (com_face *, int kind, int processing, BSTR text, BSTR topic);
    HRESULT(WINAPI *disconnect_all)(void);
} uia_functions;

#endif
