/* UI Automation's view of an element. One whose element has left the scene only fails. */
#ifndef WIN32_UIA_PROVIDER_H
#define WIN32_UIA_PROVIDER_H

#include "win32/accessibility/uia_object.h"

/* An IRawElementProviderSimple for an element that exists, to be ended by uia_release. NULL for
 * lack of memory. */
com_face *uia_provider_create(link_holder *holder, element e);

#endif
