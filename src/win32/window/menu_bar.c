#include "win32/window/menu_bar.h"

#include "os/wide.h"
#include "win32/system/dark.h"
#include "win32/window/dark_menu.h"

enum { BAR_SLACK_DIP = 6, MAX_DEPTH = 4 };

static HMENU build(const app *a)
{
    HMENU parents[MAX_DEPTH + 1] = {CreateMenu()};
    menu_entry entry;

    for (int i = 0; parents[0] != NULL && app_menu_entry(a, i, &entry); i++) {
        wide_phrase text = widen(entry.kind != ENTRY_SEPARATOR ? entry.label.text : "");
        const int depth = min_int(entry.depth, MAX_DEPTH - 1);
        MENUITEMINFOW info = {.cbSize = sizeof info,
                              .fMask = MIIM_FTYPE | MIIM_ID | MIIM_STRING,
                              .fType = entry.kind == ENTRY_CHOICE ? MFT_RADIOCHECK : 0,
                              .wID = (UINT)(FIRST_MENU_ID + i),
                              .dwTypeData = text.text};
        if (entry.kind == ENTRY_SEPARATOR) {
            info.fMask = MIIM_FTYPE;
            info.fType = MFT_SEPARATOR;
        } else if (entry.kind == ENTRY_SUBMENU) {
            info.fMask |= MIIM_SUBMENU;
            info.hSubMenu = parents[depth + 1] = CreatePopupMenu();
        }
        InsertMenuItemW(parents[depth], UINT_MAX, TRUE, &info);
    }
    return parents[0];
}

void menu_bar_rebuild(menu_bar *m, HWND window, const app *a, int dpi)
{
    HMENU old = m->handle;

    m->stale = m->open;
    if (m->open) {
        return;
    }
    m->handle = build(a);
    if (dark_applies(app_theme(a))) {
        dark_menu_adopt(m->handle, app_theme(a));
    }
    SetMenu(window, m->handle);
    m->width_px = dip_to_px(BAR_SLACK_DIP, dpi);
    for (int i = 0; i < GetMenuItemCount(m->handle); i++) {
        RECT box = {0};
        GetMenuItemRect(window, m->handle, (UINT)i, &box);
        m->width_px += box.right - box.left;
    }
    if (old != NULL) {
        dark_menu_release(old);
        DestroyMenu(old);
    }
}

void menu_bar_update(const app *a, HMENU popup)
{
    menu_entry entry;

    for (int i = 0; i < GetMenuItemCount(popup); i++) {
        /* Submenus and the system menu's commands have no entry that is a command. */
        const int index = (int)GetMenuItemID(popup, i) - FIRST_MENU_ID;
        if (index >= 0 && app_menu_entry(a, index, &entry)) {
            EnableMenuItem(popup, (UINT)i,
                           MF_BYPOSITION | (app_menu_enabled(a, index) ? 0U : MF_GRAYED));
            CheckMenuItem(popup, (UINT)i,
                          MF_BYPOSITION | (app_menu_ticked(a, index) ? MF_CHECKED : 0U));
        }
    }
}

void menu_bar_release(menu_bar *m)
{
    dark_menu_release(m->handle);
    m->handle = NULL;
}
