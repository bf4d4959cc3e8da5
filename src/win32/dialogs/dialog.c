#include "win32/dialogs/dialog.h"

#include "os/wide.h"
#include "win32/dialogs/dialog_layout.h"
#include "win32/dialogs/dialog_looks.h"
#include "win32/system/gdi.h"
#include "win32/system/system_calls.h"

#include <commctrl.h>
#include <string.h>

enum { UNNAMED_ID = 0x7FFF, DISABLE_DPI_SCALING = 1 };

static void tell(dialog *d, dialog_event_kind kind, int id, int index)
{
    if (!d->quiet || kind == DIALOG_STARTED) {
        d->plan->handle(d, (dialog_event){kind, id, index});
    }
}

static HWND create_control(const dialog *d, const dialog_part *part)
{
    static const struct {
        const wchar_t *class_name;
        DWORD style;
    } kinds[] = {[PART_LABEL] = {WC_STATICW, SS_LEFT},
                 [PART_NOTE] = {WC_STATICW, SS_NOPREFIX},
                 [PART_TEXT] = {WC_STATICW, SS_NOPREFIX | SS_EDITCONTROL},
                 [PART_ICON] = {WC_STATICW, SS_OWNERDRAW},
                 [PART_EDIT] = {WC_EDITW, WS_TABSTOP | WS_BORDER | ES_AUTOHSCROLL},
                 [PART_COMBO] = {WC_COMBOBOXW, WS_TABSTOP | WS_VSCROLL | CBS_DROPDOWNLIST},
                 [PART_CHECK] = {WC_BUTTONW, WS_TABSTOP | BS_AUTOCHECKBOX},
                 [PART_LIST] = {WC_LISTVIEWW, WS_TABSTOP | WS_BORDER | LVS_REPORT | LVS_OWNERDATA |
                                                  LVS_SHOWSELALWAYS},
                 [PART_BUTTON] = {WC_BUTTONW, WS_TABSTOP}};

    if (part->kind == PART_SPACE) {
        return NULL;
    }
    DWORD style = WS_CHILD | WS_VISIBLE | kinds[part->kind].style;
    style |= part->is_default ? BS_DEFPUSHBUTTON : 0U;
    if (part->kind == PART_LIST) {
        style |=
            (part->multiple ? 0U : LVS_SINGLESEL) | (d->plan->sortable ? 0U : LVS_NOSORTHEADER);
    }
    return CreateWindowW(kinds[part->kind].class_name,
                         widen(part->text != NULL ? TR(d->language, part->text) : "").text, style,
                         0, 0, 100, 100, d->window,
                         (HMENU)(INT_PTR)(part->id != 0 ? part->id : UNNAMED_ID), NULL, NULL);
}

static void add_columns(const dialog *d)
{
    SendMessageW(d->list, LVM_SETEXTENDEDLISTVIEWSTYLE, 0,
                 LVS_EX_FULLROWSELECT | LVS_EX_DOUBLEBUFFER | LVS_EX_LABELTIP);
    for (const dialog_column *c = d->plan->columns; c->title != NULL; c++) {
        wide_phrase title = widen(TR(d->language, c->title));
        const LVCOLUMNW column = {.mask = LVCF_TEXT | LVCF_FMT,
                                  .fmt = c->right_aligned ? LVCFMT_RIGHT : LVCFMT_LEFT,
                                  .pszText = title.text};
        SendMessageW(d->list, LVM_INSERTCOLUMNW, (WPARAM)(c - d->plan->columns), (LPARAM)&column);
    }
}

static void start(dialog *d, HWND window)
{
    /* Since 1703, Windows would otherwise scale the controls too. */
    BOOL(WINAPI * set_scaling)
    (HWND, int, int) = (BOOL(WINAPI *)(HWND, int, int))system_function(
        L"user32.dll", "SetDialogDpiChangeBehavior");

    if (set_scaling != NULL) {
        set_scaling(window, DISABLE_DPI_SCALING, DISABLE_DPI_SCALING);
    }
    d->window = d->host->top = window;
    d->quiet = true;
    SetWindowTextW(window, widen(TR(d->language, d->plan->title)).text);
    for (const dialog_part *part = d->plan->parts;
         part->kind != PART_END && d->part_count < MAX_PARTS; part++) {
        HWND control = d->controls[d->part_count++] = create_control(d, part);
        if (part->kind == PART_LIST) {
            d->list = control;
            add_columns(d);
        } else if (part->is_default) {
            SendMessageW(window, DM_SETDEFID, (WPARAM)part->id, 0);
        }
    }
    dialog_looks_apply(d);
    dialog_layout_set_dpi(d, (int)GetDpiForWindow(GetWindow(window, GW_OWNER)));
    tell(d, DIALOG_STARTED, 0, 0);
    d->quiet = false;
    dialog_layout_open(d);
    if (!IsChild(window, GetFocus())) {
        SendMessageW(window, WM_NEXTDLGCTL, (WPARAM)GetNextDlgTabItem(window, NULL, FALSE), TRUE);
    }
}

static void on_command(dialog *d, int id, int code, HWND control)
{
    if (id == IDCANCEL) {
        dialog_close(d, IDCANCEL);
    } else if (code == BN_CLICKED && (control == NULL || IsWindowEnabled(control))) {
        tell(d, DIALOG_PRESSED, id, 0);
    } else if (code == EN_CHANGE || code == CBN_SELCHANGE) {
        tell(d, DIALOG_CHANGED, id, 0);
    }
}

static void on_list_notice(dialog *d, NMHDR *notice)
{
    const int id = (int)notice->idFrom;
    LVITEMW *wanted = &((NMLVDISPINFOW *)notice)->item;

    if (notice->code == (UINT)LVN_GETDISPINFOW && wanted->mask & LVIF_TEXT) {
        lstrcpynW(wanted->pszText,
                  widen(d->plan->cell_text(d, wanted->iItem, wanted->iSubItem).text).text,
                  wanted->cchTextMax);
    } else if (notice->code == (UINT)LVN_ODFINDITEMW) {
        SetWindowLongPtrW(d->window, DWLP_MSGRESULT, -1);
    } else if (notice->code == (UINT)LVN_ITEMCHANGED || notice->code == (UINT)LVN_ODSTATECHANGED) {
        tell(d, DIALOG_CHANGED, id, 0);
    } else if (notice->code == (UINT)NM_DBLCLK && ((NMITEMACTIVATE *)notice)->iItem >= 0) {
        tell(d, DIALOG_ACTIVATED, id, ((NMITEMACTIVATE *)notice)->iItem);
    } else if (notice->code == (UINT)LVN_COLUMNCLICK) {
        tell(d, DIALOG_SORTED, id, ((NMLISTVIEW *)notice)->iSubItem);
    } else if (notice->code == (UINT)LVN_KEYDOWN) {
        tell(d, DIALOG_LIST_KEY, id, ((NMLVKEYDOWN *)notice)->wVKey);
    }
}

static INT_PTR CALLBACK dialog_procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    dialog *d = (dialog *)GetWindowLongPtrW(window, DWLP_USER);

    if (message == WM_INITDIALOG) {
        SetWindowLongPtrW(window, DWLP_USER, lparam);
        start((dialog *)lparam, window);
        return FALSE;
    }
    if (d == NULL) {
        return FALSE;
    }
    if (message == WM_COMMAND) {
        on_command(d, LOWORD(wparam), HIWORD(wparam), (HWND)lparam);
    } else if (message == WM_TIMER) {
        tell(d, DIALOG_TIMER, (int)wparam, 0);
    } else if (message == WM_NOTIFY && d->list != NULL && ((NMHDR *)lparam)->hwndFrom == d->list) {
        on_list_notice(d, (NMHDR *)lparam);
        return ((NMHDR *)lparam)->code == (UINT)LVN_ODFINDITEMW;
    } else if (!dialog_layout_handle(d, message, wparam, lparam)) {
        return dialog_looks_handle(d, message, wparam, lparam);
    }
    return TRUE;
}

int dialog_run(modal_host *host, const dialog_plan *plan, void *context)
{
    /* No menu, no class and no title follow the header. */
    const struct {
        _Alignas(DWORD) DLGTEMPLATE header;
        WORD names[3];
    } empty = {.header = {.style = WS_POPUP | WS_CAPTION | WS_SYSMENU | WS_CLIPCHILDREN |
                                   (plan->resizable ? WS_THICKFRAME : 0) | DS_MODALFRAME,
                          .cx = 50,
                          .cy = 50}};
    app *a = host->link->app;
    dialog d = {.plan = plan,
                .context = context,
                .host = host,
                .app = a,
                .language = app_language(a),
                .colours = *app_theme(a)};
    HWND outer = host->top;

    system_start_controls();
    const INT_PTR result = DialogBoxIndirectParamW(GetModuleHandleW(NULL), &empty.header,
                                                   modal_begin(host), dialog_procedure, (LPARAM)&d);
    host->top = outer;
    DeleteObject(d.font);
    modal_end(host);
    return result > 0 ? (int)result : IDCANCEL;
}

void dialog_close(const dialog *d, int result)
{
    EndDialog(d->window, result);
}

static int index_of(const dialog *d, int id)
{
    int index = d->part_count - 1;

    while (index > 0 && d->plan->parts[index].id != id) {
        index--;
    }
    return index;
}

static LRESULT send_quietly(dialog *d, HWND control, UINT message, WPARAM wparam, LPARAM lparam)
{
    const bool was_quiet = d->quiet;

    d->quiet = true;
    const LRESULT answer = SendMessageW(control, message, wparam, lparam);
    d->quiet = was_quiet;
    return answer;
}

void dialog_set_text(dialog *d, int id, const char *text)
{
    if (strcmp(dialog_text(d, id).text, text) != 0) {
        send_quietly(d, GetDlgItem(d->window, id), WM_SETTEXT, 0, (LPARAM)widen(text).text);
        dialog_layout_grow(d);
    }
}

phrase dialog_text(const dialog *d, int id)
{
    wchar_t text[sizeof(phrase) / 3] = L"";

    GetDlgItemTextW(d->window, id, text, ARRAYSIZE(text));
    return narrow(text);
}

void dialog_reserve(dialog *d, int id, const char *text)
{
    int *reserved = &d->reserved_dip[index_of(d, id)];
    const int width_px = dialog_layout_text_width(d, text);

    *reserved = max_int(*reserved, width_px * USER_DEFAULT_SCREEN_DPI / d->text_dpi + 2);
}

void dialog_set_note(dialog *d, int id, const char *text, bool is_fault)
{
    d->faulty[index_of(d, id)] = is_fault;
    dialog_set_text(d, id, text);
    InvalidateRect(GetDlgItem(d->window, id), NULL, TRUE);
}

void dialog_enable(const dialog *d, int id, bool enabled)
{
    HWND control = GetDlgItem(d->window, id);

    if (!enabled && GetFocus() == control) {
        SendMessageW(d->window, WM_NEXTDLGCTL, 0, FALSE);
    }
    EnableWindow(control, enabled);
}

void dialog_focus(const dialog *d, int id)
{
    SendMessageW(d->window, WM_NEXTDLGCTL, (WPARAM)GetDlgItem(d->window, id), TRUE);
}

void dialog_tick(const dialog *d, int id, bool ticked)
{
    CheckDlgButton(d->window, id, ticked ? BST_CHECKED : BST_UNCHECKED);
}

bool dialog_ticked(const dialog *d, int id)
{
    return IsDlgButtonChecked(d->window, id) == BST_CHECKED;
}

void dialog_clear_choices(const dialog *d, int id)
{
    SendDlgItemMessageW(d->window, id, CB_RESETCONTENT, 0, 0);
}

void dialog_add_choice(dialog *d, int id, const char *text)
{
    SendDlgItemMessageW(d->window, id, CB_ADDSTRING, 0, (LPARAM)widen(text).text);
    dialog_reserve(d, id, text);
    dialog_layout_grow(d);
}

void dialog_choose(const dialog *d, int id, int index)
{
    SendDlgItemMessageW(d->window, id, CB_SETCURSEL, (WPARAM)index, 0);
}

int dialog_chosen(const dialog *d, int id)
{
    return max_int(0, (int)SendDlgItemMessageW(d->window, id, CB_GETCURSEL, 0, 0));
}

static void set_row_state(dialog *d, int row, UINT state)
{
    const LVITEMW change = {.state = state, .stateMask = LVIS_SELECTED | LVIS_FOCUSED};

    send_quietly(d, d->list, LVM_SETITEMSTATE, (WPARAM)row, (LPARAM)&change);
}

void dialog_set_rows(dialog *d, int count)
{
    set_row_state(d, -1, 0);
    send_quietly(d, d->list, LVM_SETITEMCOUNT, (WPARAM)count, 0);
    InvalidateRect(d->list, NULL, TRUE);
    dialog_layout_grow(d);
}

void dialog_select_row(dialog *d, int row)
{
    set_row_state(d, -1, 0);
    set_row_state(d, row, LVIS_SELECTED | LVIS_FOCUSED);
    if (d->laid_out) {
        SendMessageW(d->list, LVM_ENSUREVISIBLE, (WPARAM)row, FALSE);
    }
}

int dialog_selected_row(const dialog *d, int after)
{
    return (int)SendMessageW(d->list, LVM_GETNEXTITEM, (WPARAM)after, LVNI_SELECTED);
}
