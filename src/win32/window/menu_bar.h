/* The menu bar, built from the application's list. */
#ifndef WIN32_MENU_BAR_H
#define WIN32_MENU_BAR_H

#include "app/app.h"

#include <windows.h>

/* An item's id is this plus its entry's index. */
enum { FIRST_MENU_ID = 100 };

typedef struct {
    HMENU handle;
    int width_px; /* to stay on one line */
    bool open;
    bool stale;
} menu_bar;

/* An open menu is only marked stale. */
void menu_bar_rebuild(menu_bar *m, HWND window, const app *a, int dpi);

/* For WM_INITMENUPOPUP. */
void menu_bar_update(const app *a, HMENU popup);

/* For WM_MENUCHAR. Windows finds no access key in a menu that we draw, nor a Latin one on a layout
 * of another script. */
LRESULT menu_bar_find_access_key(const app *a, HMENU menu, wchar_t typed);

/* Windows destroys the menu itself, with its window. */
void menu_bar_release(menu_bar *m);

#endif
