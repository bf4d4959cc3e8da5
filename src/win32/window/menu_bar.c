#include "win32/window/menu_bar.h"

#include "os/wide.h"
#include "win32/system/dark.h"
#include "win32/window/dark_menu.h"

#include <limits.h>

enum { BAR_SLACK_DIP = 6 };

static HMENU build(const app *a)
{
    HMENU bar = CreateMenu();
    HMENU popup = NULL;
    menu_entry entry;

    for (int i = 0; bar != NULL && app_menu_entry(a, i, &entry); i++) {
        wide_phrase text = widen(entry.label.text);
        MENUITEMINFOW made = {.cbSize = sizeof made,
                              .fMask = MIIM_FTYPE | MIIM_ID | MIIM_STRING,
                              .fType = entry.is_choice ? MFT_RADIOCHECK : 0,
                              .wID = (UINT)(FIRST_MENU_ID + i),
                              .dwTypeData = text.text};
        if (entry.kind == ENTRY_MENU) {
            popup = CreatePopupMenu();
            made.fMask |= MIIM_SUBMENU;
            made.hSubMenu = popup;
            InsertMenuItemW(bar, UINT_MAX, TRUE, &made);
        } else if (entry.kind == ENTRY_SEPARATOR) {
            AppendMenuW(popup, MF_SEPARATOR, 0, NULL);
        } else {
            InsertMenuItemW(popup, UINT_MAX, TRUE, &made);
        }
    }
    return bar;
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
        /* The system menu's commands have no entry. */
        const int index = (int)GetMenuItemID(popup, i) - FIRST_MENU_ID;
        if (app_menu_entry(a, index, &entry)) {
            EnableMenuItem(popup, (UINT)i,
                           MF_BYPOSITION | (app_menu_enabled(a, &entry) ? 0U : MF_GRAYED));
            CheckMenuItem(popup, (UINT)i,
                          MF_BYPOSITION | (app_menu_ticked(a, &entry) ? MF_CHECKED : 0U));
        }
    }
}

LRESULT menu_bar_find_access_key(const app *a, HMENU menu, wchar_t typed)
{
    const wchar_t key = LOBYTE(VkKeyScanW(typed));
    MENUITEMINFOW info = {.cbSize = sizeof info, .fMask = MIIM_ID};
    menu_entry entry;

    for (UINT i = 0; GetMenuItemInfoW(menu, i, TRUE, &info); i++) {
        if (!app_menu_entry(a, (int)info.wID - FIRST_MENU_ID, &entry)) {
            continue;
        }
        const wide_phrase text = widen(entry.label.text);
        const wchar_t *mark = wcschr(text.text, L'&');
        if (mark != NULL && (CompareStringOrdinal(mark + 1, 1, &typed, 1, TRUE) == CSTR_EQUAL ||
                             (key >= 'A' && key <= 'Z' && key == (mark[1] & ~0x20)))) {
            return MAKELRESULT(i, MNC_EXECUTE);
        }
    }
    return MAKELRESULT(0, MNC_IGNORE);
}

void menu_bar_release(menu_bar *m)
{
    dark_menu_release(m->handle);
    m->handle = NULL;
}
