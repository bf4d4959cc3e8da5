/* Windows's scroll bars, in the places that the layout leaves for them. */
#ifndef WIN32_SCROLL_BARS_H
#define WIN32_SCROLL_BARS_H

#include "win32/system/app_link.h"

typedef struct {
    app_link *link;
    HWND bars[2]; /* horizontal and vertical, each made on first use */
    rect boxes[2];
    bool dark[2];
} scroll_bars;

void scroll_bars_sync(scroll_bars *s);

/* For WM_HSCROLL and WM_VSCROLL. */
void scroll_bars_handle(const scroll_bars *s, bool vertical, int code);

#endif
