/* Windows documents no dark menus, so in the dark theme they are drawn here. */
#ifndef WIN32_DARK_MENU_H
#define WIN32_DARK_MENU_H

#include "win32/window/painter.h"

void dark_menu_adopt(HMENU bar, const theme *t);

/* Accepts any menu. */
void dark_menu_release(HMENU bar);

/* For WM_MEASUREITEM and WM_DRAWITEM. */
void dark_menu_measure(painter *p, int dpi, MEASUREITEMSTRUCT *asked);
void dark_menu_draw(painter *p, const DRAWITEMSTRUCT *asked);

/* Covers the light line under the bar, after Windows has painted the window's frame. */
void dark_menu_finish_bar(HWND window);

/* From when a menu opens until it closes, its light frame is painted over. */
void dark_menu_watch_frames(HMENU bar, bool watch);

/* For WM_ENTERIDLE. */
void dark_menu_finish_frames(void);

#endif
