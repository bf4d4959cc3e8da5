#include "win32/window/dark_menu.h"

#include "win32/system/gdi.h"

#include <oleacc.h>
#include <stdlib.h>

enum { GUTTER_DIP = 26, ITEM_DIP = 23, SEPARATOR_DIP = 7, BAR_PADDING_DIP = 12, KEY_GAP_DIP = 24 };
enum { POPUP_CLASS = 0x8000, MOST_FRAME_PX = 12 };

/* Screen readers find the text of an owner-drawn item through its first member. */
typedef struct {
    MSAAMENUINFO spoken;
    colour paper;
    colour ink;
    bool on_bar;
    bool is_choice;
    wchar_t text[];
} dark_item;

static HHOOK frame_hook;

static colour shade(const dark_item *it, float amount)
{
    return colour_mix(it->paper, it->ink, amount);
}

static void adopt_items(HMENU menu, const theme *t, bool on_bar)
{
    for (int i = 0; i < GetMenuItemCount(menu); i++) {
        const int length = GetMenuStringW(menu, (UINT)i, NULL, 0, MF_BYPOSITION);
        dark_item *it = calloc(1, sizeof *it + ((size_t)length + 1) * sizeof(wchar_t));
        MENUITEMINFOW info = {.cbSize = sizeof info, .fMask = MIIM_FTYPE | MIIM_SUBMENU};
        if (it == NULL || !GetMenuItemInfoW(menu, (UINT)i, TRUE, &info)) {
            free(it);
            continue;
        }
        GetMenuStringW(menu, (UINT)i, it->text, length + 1, MF_BYPOSITION);
        it->spoken = (MSAAMENUINFO){MSAA_MENU_SIG, (DWORD)length, it->text};
        it->paper = t->panel;
        it->ink = t->text;
        it->on_bar = on_bar;
        it->is_choice = info.fType & MFT_RADIOCHECK;
        info.fMask = MIIM_FTYPE | MIIM_DATA;
        info.fType |= MFT_OWNERDRAW;
        info.dwItemData = (ULONG_PTR)it;
        SetMenuItemInfoW(menu, (UINT)i, TRUE, &info);
        if (info.hSubMenu != NULL) {
            adopt_items(info.hSubMenu, t, false);
        }
    }
}

void dark_menu_adopt(HMENU bar, const theme *t)
{
    const MENUINFO info = {.cbSize = sizeof info,
                           .fMask = MIM_BACKGROUND | MIM_APPLYTOSUBMENUS,
                           .hbrBack = CreateSolidBrush(to_colorref(t->panel))};

    SetMenuInfo(bar, &info);
    adopt_items(bar, t, true);
}

static dark_item *item_at(HMENU menu, int position)
{
    MENUITEMINFOW info = {.cbSize = sizeof info, .fMask = MIIM_DATA | MIIM_FTYPE};
    const bool ours =
        GetMenuItemInfoW(menu, (UINT)position, TRUE, &info) && info.fType & MFT_OWNERDRAW;

    return ours ? (dark_item *)info.dwItemData : NULL;
}

static void release_items(HMENU menu)
{
    for (int i = 0; i < GetMenuItemCount(menu); i++) {
        free(item_at(menu, i));
        if (GetSubMenu(menu, i) != NULL) {
            release_items(GetSubMenu(menu, i));
        }
    }
}

void dark_menu_release(HMENU bar)
{
    MENUINFO info = {.cbSize = sizeof info, .fMask = MIM_BACKGROUND};

    if (item_at(bar, 0) != NULL && GetMenuInfo(bar, &info)) {
        DeleteObject(info.hbrBack);
        release_items(bar);
    }
}

void dark_menu_measure(painter *p, int dpi, MEASUREITEMSTRUCT *asked)
{
    const dark_item *it = (const dark_item *)asked->itemData;
    RECT box = {0};

    SelectObject(p->dc, painter_font(p, FONT_SMALL));
    DrawTextW(p->dc, it->text, -1, &box, DT_SINGLELINE | DT_CALCRECT);
    /* Windows adds the width of a check mark to what it is told. */
    const int padding = it->on_bar
                            ? max_int(0, dip_to_px(BAR_PADDING_DIP, dpi) -
                                             GetSystemMetricsForDpi(SM_CXMENUCHECK, (UINT)dpi))
                            : dip_to_px(GUTTER_DIP + KEY_GAP_DIP, p->text_dpi);
    asked->itemWidth = (UINT)(box.right + padding);
    asked->itemHeight =
        (UINT)dip_to_px(it->text[0] != L'\0' ? ITEM_DIP : SEPARATOR_DIP, p->text_dpi);
}

static void draw_marks(canvas c, const DRAWITEMSTRUCT *asked, colour ink)
{
    const dark_item *it = (const dark_item *)asked->itemData;
    const rect box = from_win_rect(asked->rcItem);
    const pen left = pen_in(c, box);

    if (it->text[0] == L'\0') {
        canvas_fill(c, rect_sized(box.left, (box.top + box.bottom) / 2, rect_width(box), 1),
                    shade(it, 0.2F));
    } else if (asked->itemState & ODS_CHECKED && it->is_choice) {
        pen_disc(left, (vec){56, 50}, 14, ink);
    } else if (asked->itemState & ODS_CHECKED) {
        pen_stroke(left, POINTS({36, 52}, {50, 66}, {76, 36}), 7, ink);
    }
}

static void draw_item(painter *p, canvas c, void *context)
{
    const DRAWITEMSTRUCT *asked = context;
    const dark_item *it = (const dark_item *)asked->itemData;
    const colour ink = shade(it, asked->itemState & (ODS_GRAYED | ODS_DISABLED) ? 0.45F : 1);
    const UINT format =
        DT_SINGLELINE | DT_VCENTER | (asked->itemState & ODS_NOACCEL ? DT_HIDEPREFIX : 0);
    const int label_length = (int)wcscspn(it->text, L"\t");
    RECT box = asked->rcItem;

    canvas_fill(c, c.area, shade(it, asked->itemState & (ODS_SELECTED | ODS_HOTLIGHT) ? 0.14F : 0));
    draw_marks(c, asked, ink);
    SelectObject(p->dc, painter_font(p, FONT_SMALL));
    SetTextColor(p->dc, to_colorref(ink));
    InflateRect(&box, it->on_bar ? 0 : -dip_to_px(GUTTER_DIP, p->text_dpi), 0);
    DrawTextW(p->dc, it->text, label_length, &box,
              format | DT_NOCLIP | (it->on_bar ? DT_CENTER : 0));
    if (it->text[label_length] == L'\t') {
        box.right += dip_to_px(GUTTER_DIP / 2, p->text_dpi);
        DrawTextW(p->dc, it->text + label_length + 1, -1, &box, format | DT_RIGHT);
    }
}

void dark_menu_draw(painter *p, const DRAWITEMSTRUCT *asked)
{
    painter_draw(p, asked->hDC, from_win_rect(asked->rcItem), draw_item, (void *)asked);
}

void dark_menu_finish_bar(HWND window)
{
    HMENU menu = GetMenu(window);
    const dark_item *it = item_at(menu, 0);
    MENUBARINFO bar = {.cbSize = sizeof bar};
    HDC dc = it != NULL && GetMenuBarInfo(window, OBJID_MENU, 0, &bar) ? GetWindowDC(window) : NULL;

    if (dc == NULL) {
        return;
    }
    const rect outer = gdi_window_box(window);
    const rect client = gdi_to_screen(window, gdi_client_box(window));
    SetWindowOrgEx(dc, outer.left, outer.top, NULL);
    for (int i = 0; i < GetMenuItemCount(menu); i++) {
        RECT box = {0};
        GetMenuItemRect(window, menu, (UINT)i, &box);
        ExcludeClipRect(dc, box.left, box.top, box.right, box.bottom);
    }
    gdi_fill(dc, (rect){client.left, bar.rcBar.top, client.right, client.top}, it->paper);
    ReleaseDC(window, dc);
}

/* Accepts any window. `given` is the DC of a WM_PRINT, or NULL. */
static BOOL CALLBACK cover_frame(HWND window, LPARAM given)
{
    HMENU menu = GetClassLongPtrW(window, GCW_ATOM) == POPUP_CLASS
                     ? (HMENU)SendMessageW(window, MN_GETHMENU, 0, 0)
                     : NULL;
    const dark_item *it = menu != NULL ? item_at(menu, 0) : NULL;
    RECT first;

    if (it == NULL || !GetMenuItemRect(NULL, menu, 0, &first)) {
        return TRUE;
    }
    const rect outer = gdi_window_box(window);
    const rect box = rect_moved(outer, -outer.left, -outer.top);
    HDC dc = given != 0 ? (HDC)given : GetWindowDC(window);
    gdi_frame(dc, box, clamp_int(first.left - outer.left, 1, MOST_FRAME_PX), it->paper);
    gdi_frame(dc, box, 1, shade(it, 0.25F));
    if (given == 0) {
        ReleaseDC(window, dc);
    }
    return TRUE;
}

/* A menu that fades in is printed to a bitmap first. */
static LRESULT CALLBACK after_message(int code, WPARAM wparam, LPARAM lparam)
{
    const CWPRETSTRUCT *sent = (const CWPRETSTRUCT *)lparam;

    if (code == HC_ACTION && (sent->message == WM_NCPAINT || sent->message == WM_PRINT)) {
        cover_frame(sent->hwnd, sent->message == WM_PRINT ? (LPARAM)sent->wParam : 0);
    }
    return CallNextHookEx(NULL, code, wparam, lparam);
}

void dark_menu_watch_frames(HMENU bar, bool watch)
{
    if (frame_hook != NULL) {
        UnhookWindowsHookEx(frame_hook);
    }
    frame_hook =
        watch && item_at(bar, 0) != NULL
            ? SetWindowsHookExW(WH_CALLWNDPROCRET, after_message, NULL, GetCurrentThreadId())
            : NULL;
}

void dark_menu_finish_frames(void)
{
    if (frame_hook != NULL) {
        EnumThreadWindows(GetCurrentThreadId(), cover_frame, 0);
    }
}
