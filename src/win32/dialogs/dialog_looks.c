#include "win32/dialogs/dialog_looks.h"

#include "resource.h"
#include "win32/system/dark.h"
#include "win32/system/gdi.h"

#include <commctrl.h>

/* Every header is of one class. */
static WNDPROC usual_header_procedure;

static colour shade(const theme *t, float amount)
{
    return colour_mix(t->panel, t->text, amount);
}

static void draw_text(HDC dc, const wchar_t *text, RECT box, UINT format, colour ink)
{
    SetBkMode(dc, TRANSPARENT);
    SetTextColor(dc, to_colorref(ink));
    DrawTextW(dc, text, -1, &box, format | DT_SINGLELINE | DT_VCENTER);
}

static void draw_button(const dialog *d, const NMCUSTOMDRAW *draw)
{
    const theme *t = &d->colours;
    HWND control = draw->hdr.hwndFrom;
    const bool stands_out = draw->uItemState & (CDIS_FOCUS | CDIS_DEFAULT);
    const bool hides_key = SendMessageW(control, WM_QUERYUISTATE, 0, 0) & UISF_HIDEACCEL;
    const rect box = from_win_rect(draw->rc);
    wchar_t text[128] = L"";

    GetWindowTextW(control, text, ARRAYSIZE(text));
    gdi_fill(draw->hdc, box, shade(t, draw->uItemState & (CDIS_HOT | CDIS_SELECTED) ? 0.2F : 0.1F));
    gdi_frame(draw->hdc, box, dip_to_px(draw->uItemState & CDIS_FOCUS ? 2 : 1, d->dpi),
              stands_out ? t->primary : shade(t, 0.3F));
    draw_text(draw->hdc, text, draw->rc, DT_CENTER | (hides_key ? DT_HIDEPREFIX : 0),
              shade(t, IsWindowEnabled(control) ? 1 : 0.45F));
}

static void draw_sort_arrow(const dialog *d, HDC dc, RECT box, bool up)
{
    const int height = dip_to_px(4, d->dpi);
    const int middle = (box.left + box.right) / 2;

    for (int row = 0; row < height; row++) {
        const int half = up ? row : height - 1 - row;
        gdi_fill(dc, rect_sized(middle - half, box.top + row, 2 * half + 1, 1),
                 shade(&d->colours, 0.7F));
    }
}

static void draw_header(const dialog *d, HWND header, HDC dc)
{
    HGDIOBJ old = SelectObject(dc, d->font);

    gdi_fill(dc, gdi_client_box(header), shade(&d->colours, 0.14F));
    for (int i = 0; i < Header_GetItemCount(header); i++) {
        wchar_t text[128] = L"";
        RECT box;
        HDITEMW column = {
            .mask = HDI_TEXT | HDI_FORMAT, .pszText = text, .cchTextMax = ARRAYSIZE(text)};
        if (Header_GetItem(header, i, &column) && Header_GetItemRect(header, i, &box)) {
            InflateRect(&box, -dip_to_px(5, d->dpi), 0);
            draw_text(dc, text, box, column.fmt & HDF_RIGHT ? DT_RIGHT : DT_LEFT, d->colours.text);
            if (column.fmt & (HDF_SORTUP | HDF_SORTDOWN)) {
                draw_sort_arrow(d, dc, box, column.fmt & HDF_SORTUP);
            }
        }
    }
    SelectObject(dc, old);
}

static LRESULT CALLBACK header_procedure(HWND header, UINT message, WPARAM wparam, LPARAM lparam)
{
    PAINTSTRUCT paint;

    if (message == WM_PAINT && BeginPaint(header, &paint) != NULL) {
        draw_header((const dialog *)GetWindowLongPtrW(GetAncestor(header, GA_ROOT), DWLP_USER),
                    header, paint.hdc);
        EndPaint(header, &paint);
        return 0;
    }
    return CallWindowProcW(usual_header_procedure, header, message, wparam, lparam);
}

void dialog_looks_apply(dialog *d)
{
    /* A themed check box takes no notice of the text's colour. */
    static const wchar_t *const styles[PART_SPACE + 1] = {[PART_EDIT] = L"DarkMode_CFD",
                                                          [PART_COMBO] = L"DarkMode_CFD",
                                                          [PART_CHECK] = L"",
                                                          [PART_LIST] = L"DarkMode_Explorer"};
    const theme *t = &d->colours;

    if (!dark_applies(t)) {
        return;
    }
    dark_style_title(d->window, true);
    for (int i = 0; i < d->part_count; i++) {
        if (styles[d->plan->parts[i].kind] != NULL) {
            dark_style_control(d->controls[i], styles[d->plan->parts[i].kind]);
        }
    }
    if (d->list != NULL) {
        SendMessageW(d->list, LVM_SETBKCOLOR, 0, to_colorref(t->card));
        SendMessageW(d->list, LVM_SETTEXTBKCOLOR, 0, to_colorref(t->card));
        SendMessageW(d->list, LVM_SETTEXTCOLOR, 0, to_colorref(t->text));
        usual_header_procedure = (WNDPROC)SetWindowLongPtrW(
            ListView_GetHeader(d->list), GWLP_WNDPROC, (LONG_PTR)header_procedure);
    }
}

static int index_of_control(const dialog *d, HWND control, part_kind kind)
{
    for (int i = 0; i < d->part_count; i++) {
        if (d->controls[i] == control && d->plan->parts[i].kind == kind) {
            return i;
        }
    }
    return -1;
}

static HBRUSH colour_control(const dialog *d, UINT message, HDC dc, HWND control)
{
    const theme *t = &d->colours;
    const int note = t->plain ? -1 : index_of_control(d, control, PART_NOTE);
    const bool is_field = message == WM_CTLCOLOREDIT || message == WM_CTLCOLORLISTBOX;
    const colour ink = note < 0 ? t->text : theme_tone(t, d->faulty[note] ? TONE_BAD : TONE_FAINT);

    if (dark_applies(t)) {
        return dark_colour_control(dc, ink, is_field ? t->card : t->panel);
    }
    return note >= 0 ? dark_colour_control(dc, ink, to_colorref(GetSysColor(COLOR_BTNFACE))) : NULL;
}

static void draw_icon(const dialog *d, const DRAWITEMSTRUCT *asked)
{
    const int side = asked->rcItem.right;
    HICON picture =
        LoadImageW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(ID_ICON), IMAGE_ICON, side, side, 0);

    gdi_fill(asked->hDC, from_win_rect(asked->rcItem),
             dark_applies(&d->colours) ? d->colours.panel
                                       : to_colorref(GetSysColor(COLOR_BTNFACE)));
    DrawIconEx(asked->hDC, 0, 0, picture, side, side, 0, NULL, DI_NORMAL);
    DestroyIcon(picture);
}

INT_PTR dialog_looks_handle(const dialog *d, UINT message, WPARAM wparam, LPARAM lparam)
{
    const NMCUSTOMDRAW *draw = (const NMCUSTOMDRAW *)lparam;

    if (message >= WM_CTLCOLORMSGBOX && message <= WM_CTLCOLORSTATIC) {
        return (INT_PTR)colour_control(d, message, (HDC)wparam, (HWND)lparam);
    }
    if (message == WM_DRAWITEM) {
        draw_icon(d, (const DRAWITEMSTRUCT *)lparam);
        return TRUE;
    }
    if (message == WM_NOTIFY && dark_applies(&d->colours) &&
        draw->hdr.code == (UINT)NM_CUSTOMDRAW &&
        index_of_control(d, draw->hdr.hwndFrom, PART_BUTTON) >= 0 &&
        draw->dwDrawStage == CDDS_PREPAINT) {
        draw_button(d, draw);
        SetWindowLongPtrW(d->window, DWLP_MSGRESULT, CDRF_SKIPDEFAULT);
        return TRUE;
    }
    return FALSE;
}
