/* UI Automation's view of an element. One whose element has left the scene only fails. */
#ifndef WIN32_UIA_PROVIDER_H
#define WIN32_UIA_PROVIDER_H

#include "win32/accessibility/element.h"
#include "win32/accessibility/uia_declarations.h"

/* Loads the library at the first call. Tests put their own functions here. */
uia_functions *uia_library(void);

/* An IRawElementProviderSimple for an element that exists, with one reference. NULL for lack of
 * memory. */
com_face *uia_provider_create(link_holder *holder, element e);

void uia_provider_release(com_face *face);

#endif
