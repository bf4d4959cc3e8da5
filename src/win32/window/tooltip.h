/* Windows's tooltip, for the item under the pointer. */
#ifndef WIN32_TOOLTIP_H
#define WIN32_TOOLTIP_H

#include "win32/system/app_link.h"

typedef struct {
    HWND control; /* made on first use */
    rect box;
    uint64_t text_hash;
    bool dark;
    bool for_pen;
} tooltip;

void tooltip_sync(tooltip *t, const app_link *link, int text_dpi, bool pen_hovers);

#endif
