/* UI Automation's control patterns: what a reader can ask of an element, and do to it. */
#ifndef WIN32_UIA_PATTERNS_H
#define WIN32_UIA_PATTERNS_H

#include "win32/accessibility/uia_object.h"

/* NULL if the element lacks that pattern. */
const void *uia_pattern_methods(const app_link *link, element e, face_kind kind);

#endif
