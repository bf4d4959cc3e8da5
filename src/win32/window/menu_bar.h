/* The menu bar, built from the application's list. */
#ifndef WIN32_MENU_BAR_H
#define WIN32_MENU_BAR_H

#include "app/app.h"

#include <windows.h>

/* A command's id is this plus its entry's index. */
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

/* Windows destroys the menu itself, with its window. */
void menu_bar_release(menu_bar *m);

#endif
