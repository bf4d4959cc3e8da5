/* The dark theme on Windows's own frames and controls. */
#ifndef WIN32_DARK_H
#define WIN32_DARK_H

#include "view/art/theme.h"

#include <windows.h>

/* High contrast needs no help: Windows's controls follow it themselves. */
static inline bool dark_applies(const theme *t)
{
    return t->dark && !t->plain;
}

void dark_style_title(HWND window, bool dark);
void dark_style_control(HWND control, bool dark);

/* The answer to a WM_CTLCOLOR message. */
HBRUSH dark_colour_control(HDC dc, colour ink, colour paper);

#endif
