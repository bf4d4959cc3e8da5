#include "win32/system/gdi.h"

#include "os/wide.h"

rect gdi_window_box(HWND window)
{
    RECT box = {0};

    GetWindowRect(window, &box);
    return from_win_rect(box);
}

rect gdi_client_box(HWND window)
{
    RECT box = {0};

    GetClientRect(window, &box);
    return from_win_rect(box);
}

rect gdi_to_screen(HWND window, rect box)
{
    POINT corner = {0, 0};

    ClientToScreen(window, &corner);
    return rect_moved(box, corner.x, corner.y);
}

point gdi_from_screen(HWND window, point at)
{
    POINT place = {at.x, at.y};

    ScreenToClient(window, &place);
    return (point){place.x, place.y};
}

rect gdi_work_area(HWND window)
{
    MONITORINFO monitor = {.cbSize = sizeof monitor};

    return GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &monitor)
               ? from_win_rect(monitor.rcWork)
               : gdi_window_box(window);
}

void gdi_move(HWND window, rect box)
{
    SetWindowPos(window, NULL, box.left, box.top, rect_width(box), rect_height(box),
                 SWP_NOZORDER | SWP_NOACTIVATE);
}

void gdi_fill(HDC dc, rect box, colour paint)
{
    const RECT area = to_win_rect(box);

    SetDCBrushColor(dc, to_colorref(paint));
    FillRect(dc, &area, GetStockObject(DC_BRUSH));
}

void gdi_frame(HDC dc, rect box, int width, colour paint)
{
    gdi_fill(dc, (rect){box.left, box.top, box.right, box.top + width}, paint);
    gdi_fill(dc, (rect){box.left, box.bottom - width, box.right, box.bottom}, paint);
    gdi_fill(dc, (rect){box.left, box.top, box.left + width, box.bottom}, paint);
    gdi_fill(dc, (rect){box.right - width, box.top, box.right, box.bottom}, paint);
}

HFONT gdi_create_font(text_language language, int height_px, bool bold)
{
    NONCLIENTMETRICSW metrics = {.cbSize = sizeof metrics};
    LOGFONTW *wanted = &metrics.lfMessageFont;

    /* If this fails, the zeroed description still gives a default font. */
    SystemParametersInfoW(SPI_GETNONCLIENTMETRICS, sizeof metrics, &metrics, 0);
    wanted->lfHeight = -height_px;
    wanted->lfWidth = 0;
    wanted->lfWeight = bold ? FW_BOLD : FW_NORMAL;
    if (text_language_font(language) != NULL) {
        lstrcpynW(wanted->lfFaceName, widen(text_language_font(language)).text, LF_FACESIZE);
    }
    if (text_language_charset(language) != 0) {
        wanted->lfCharSet = (BYTE)text_language_charset(language);
    }
    return CreateFontIndirectW(wanted);
}
