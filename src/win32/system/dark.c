#include "win32/system/dark.h"

#include "win32/system/gdi.h"
#include "win32/system/system_calls.h"

#include <dwmapi.h>
#include <uxtheme.h>

enum { DARK_TITLE = 20, DARK_TITLE_BEFORE_2004 = 19 };

void dark_style_title(HWND window, bool dark)
{
    __typeof__(&DwmSetWindowAttribute) set = SYSTEM_FUNCTION(L"dwmapi.dll", DwmSetWindowAttribute);
    const BOOL value = dark;

    if (set != NULL && FAILED(set(window, DARK_TITLE, &value, sizeof value))) {
        set(window, DARK_TITLE_BEFORE_2004, &value, sizeof value);
    }
    if (GetActiveWindow() == window && IsWindowVisible(window)) {
        /* Windows 10 repaints a title bar only when its activation changes. */
        SendMessageW(window, WM_NCACTIVATE, FALSE, 0);
        SendMessageW(window, WM_NCACTIVATE, TRUE, 0);
    }
}

void dark_style_control(HWND control, bool dark)
{
    __typeof__(&SetWindowTheme) set = SYSTEM_FUNCTION(L"uxtheme.dll", SetWindowTheme);

    if (set != NULL) {
        set(control, dark ? L"DarkMode_Explorer" : NULL, NULL);
    }
}

HBRUSH dark_colour_control(HDC dc, colour ink, colour paper)
{
    SetTextColor(dc, to_colorref(ink));
    SetBkColor(dc, to_colorref(paper));
    SetDCBrushColor(dc, to_colorref(paper));
    return GetStockObject(DC_BRUSH);
}
