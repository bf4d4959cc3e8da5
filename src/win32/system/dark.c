#include "win32/system/dark.h"

#include "win32/system/gdi.h"
#include "win32/system/system_calls.h"

#include <dwmapi.h>
#include <uxtheme.h>

enum { DARK_TITLE = 20, DARK_TITLE_BEFORE_2004 = 19, KEPT_BRUSHES = 4 };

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

void dark_style_control(HWND control, const wchar_t *style)
{
    __typeof__(&SetWindowTheme) set =
        control != NULL ? SYSTEM_FUNCTION(L"uxtheme.dll", SetWindowTheme) : NULL;

    if (set != NULL) {
        set(control, style, style != NULL && style[0] == L'\0' ? style : NULL);
    }
}

/* A control uses the brush after the message returns, so the latest few stay alive. */
static HBRUSH brush_of(colour paint)
{
    static struct {
        colour paint;
        HBRUSH brush;
    } kept[KEPT_BRUSHES];
    static int next;

    for (int i = 0; i < KEPT_BRUSHES; i++) {
        if (kept[i].brush != NULL && kept[i].paint == paint) {
            return kept[i].brush;
        }
    }
    next = (next + 1) % KEPT_BRUSHES;
    if (kept[next].brush != NULL) {
        DeleteObject(kept[next].brush);
    }
    kept[next].paint = paint;
    kept[next].brush = CreateSolidBrush(to_colorref(paint));
    return kept[next].brush;
}

HBRUSH dark_colour_control(HDC dc, colour ink, colour paper)
{
    SetTextColor(dc, to_colorref(ink));
    SetBkColor(dc, to_colorref(paper));
    return brush_of(paper);
}
