/* Between the view's geometry, colours and text, and GDI's. */
#ifndef WIN32_GDI_H
#define WIN32_GDI_H

#include "text/text.h"
#include "view/art/canvas.h"

#include <windows.h>

/* Swapping red and blue is its own inverse, so this also converts back. */
static inline COLORREF to_colorref(colour c)
{
    return RGB(c >> 16 & 0xFF, c >> 8 & 0xFF, c & 0xFF);
}

static inline RECT to_win_rect(rect r)
{
    return (RECT){r.left, r.top, r.right, r.bottom};
}

static inline rect from_win_rect(RECT r)
{
    return (rect){r.left, r.top, r.right, r.bottom};
}

rect gdi_window_box(HWND window);
rect gdi_client_box(HWND window);
rect gdi_to_screen(HWND window, rect box);
point gdi_from_screen(HWND window, point at);
rect gdi_work_area(HWND window);
void gdi_move(HWND window, rect box);

void gdi_fill(HDC dc, rect box, colour paint);
void gdi_frame(HDC dc, rect box, int width, colour paint);

/* The language's face, or else that of Windows's messages. The caller deletes it. */
HFONT gdi_create_font(text_language language, int height_px, bool bold);

#endif
