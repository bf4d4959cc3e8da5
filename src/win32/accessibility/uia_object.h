/* An element as a COM object with several faces, and what all their methods share. */
#ifndef WIN32_UIA_OBJECT_H
#define WIN32_UIA_OBJECT_H

#include "win32/accessibility/element.h"
#include "win32/accessibility/uia_declarations.h"

typedef enum {
    AS_SIMPLE,
    AS_FRAGMENT,
    AS_ROOT,
    AS_INVOKE, /* from here, the patterns */
    AS_TOGGLE,
    AS_EXPAND,
    AS_VALUE,
    AS_RANGE,
    AS_GRID,
    AS_GRID_ITEM,
    AS_TABLE,
    AS_TABLE_ITEM,
    AS_SCROLL_ITEM,
    AS_SELECTION,
    AS_SELECTION_ITEM,
    FACE_COUNT
} face_kind;

/* The methods of one face of an element, or NULL if it has no such face. */
typedef const void *(*face_finder)(const app_link *link, element e, face_kind kind);

/* The IRawElementProviderSimple of an element that exists, with one reference. NULL for lack of
 * memory. */
com_face *uia_object_create(link_holder *holder, element e, face_finder methods_of);

/* Loads the library at the first call. Tests put their own functions here. */
uia_functions *uia_library(void);

HRESULT STDMETHODCALLTYPE uia_query_interface(com_face *self, REFIID id, void **out);
ULONG STDMETHODCALLTYPE uia_add_reference(com_face *self);
ULONG STDMETHODCALLTYPE uia_release(com_face *self);
HRESULT STDMETHODCALLTYPE uia_get_pattern(com_face *self, int pattern, com_face **out);

#define UIA_UNKNOWN_METHODS                                                                        \
    {                                                                                              \
        uia_query_interface, uia_add_reference, uia_release                                        \
    }

/* NULL unless the element is still there to be read. */
app_link *uia_link(com_face *self);

/* Even while the scene cannot be read. NULL once the window is gone. */
const app_link *uia_window_link(com_face *self);

/* An item may move in the scene, so this holds only after uia_link. */
element uia_element(com_face *self);
uint32_t uia_identity(com_face *self);
com_face *uia_simple(com_face *self);

/* S_OK, or the error of an element that has gone. */
HRESULT uia_presence(com_face *self);

/* Gives another element, or NULL for ELEMENT_NONE. */
HRESULT uia_give(com_face *self, element e, face_kind kind, com_face **out);

/* S_OK, or why the element takes no input. */
HRESULT uia_readiness(com_face *self);

/* Gives the input, if it takes any. */
HRESULT uia_act(com_face *self, void (*input)(app_link *, element));

/* NULL for lack of memory. */
SAFEARRAY *uia_array(VARTYPE type, int count);

#endif
