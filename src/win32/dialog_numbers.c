/* Custom and Go To: a few numbers, each with its limits or its fault beside it. */
#include "ui/commands.h"
#include "ui/field.h"
#include "ui/input.h"
#include "win32/accessible.h"
#include "win32/appearance.h"
#include "win32/dialog.h"
#include "win32/dialogs.h"

enum { MINES_FIELD = 2 };

typedef struct {
    dialog base;
    int count;
    int values[3];
    int most[3];
    bool on_board; /* the numbers name a cell */
    bool faulty[3];
    bool filling;
} number_dialog;

/* Returns the first faulty field, or -1. Faults are shown only when asked, or where they were. */
static int check_fields(number_dialog *n, bool show_faults)
{
    int first_fault = -1;

    for (int i = 0; i < n->count; i++) {
        const int least = i == MINES_FIELD ? 0 : 1;
        wchar_t typed[64] = L"";
        if (i == MINES_FIELD) {
            n->most[i] =
                (first_fault < 0 ? n->values[0] * n->values[1] : MS_MAX_SIDE * MS_MAX_SIDE) - 1;
        }
        GetDlgItemTextW(n->base.window, ID_FIELD + i, typed, ARRAYSIZE(typed));
        int fault = field_parse(narrow(typed).text, least, n->most[i], &n->values[i]);
        fault = n->on_board && fault >= TXT_FIELD_TOO_SMALL ? TXT_FIELD_OFF_BOARD : fault;
        n->faulty[i] = fault != 0 && (show_faults || n->faulty[i]);
        const phrase note = OLD_SAY(n->base.app->strings, n->faulty[i] ? fault : TXT_FIELD_RANGE,
                                text_int(least).text, text_int(n->most[i]).text);
        dialog_set_text(&n->base, ID_FIELD_NOTE + i, note.text);
        if (fault != 0 && first_fault < 0) {
            first_fault = i;
            if (show_faults) {
                accessible_announce(n->base.app, note.text);
            }
        }
    }
    return first_fault;
}

static INT_PTR colour_note(const number_dialog *n, HDC dc, int field)
{
    const theme *t = &n->base.app->ui.theme;
    HBRUSH brush = appearance_control_brush(n->base.app, WM_CTLCOLORSTATIC, dc);

    if (field < 0 || field >= n->count || t->plain) {
        return 0;
    }
    SetTextColor(dc, to_colorref(n->faulty[field] ? t->digits[2] : t->faint_text));
    SetBkMode(dc, TRANSPARENT);
    return (INT_PTR)(brush != NULL ? brush : GetSysColorBrush(COLOR_BTNFACE));
}

static INT_PTR handle(dialog *d, UINT message, WPARAM wparam, LPARAM lparam)
{
    number_dialog *n = (number_dialog *)d;

    if (message == WM_INITDIALOG) {
        n->filling = true;
        for (int i = 0; i < n->count; i++) {
            SetDlgItemInt(d->window, ID_FIELD + i, (UINT)n->values[i], FALSE);
        }
        n->filling = false;
        check_fields(n, false);
    } else if (message == WM_CTLCOLORSTATIC) {
        return colour_note(n, (HDC)wparam, GetDlgCtrlID((HWND)lparam) - ID_FIELD_NOTE);
    } else if (message == WM_COMMAND && HIWORD(wparam) == EN_CHANGE && !n->filling) {
        check_fields(n, false);
    } else if (message == WM_COMMAND && LOWORD(wparam) == IDOK) {
        const int fault = check_fields(n, true);
        if (fault >= 0) {
            SendMessageW(d->window, WM_NEXTDLGCTL, (WPARAM)GetDlgItem(d->window, ID_FIELD + fault),
                         TRUE);
            accessible_sync(d->app);
        }
        return fault >= 0;
    }
    return FALSE;
}

void dialog_custom(app_state *app)
{
    const ms_size last = settings_unpack_size(app->ui.settings.values[SETTING_CUSTOM_BOARD]);
    number_dialog n = {.base = {.app = app, .handle = handle},
                       .count = 3,
                       .values = {last.width, last.height, last.mines},
                       .most = {MS_MAX_SIDE, MS_MAX_SIDE}};

    if (dialog_run(&n.base, TXT_CUSTOM_TITLE) == IDOK) {
        command_choose_size(app_input(app), (ms_size){n.values[0], n.values[1], n.values[2]});
    }
}

void dialog_go_to(app_state *app)
{
    const ms_size size = ui_view(&app->ui)->size;
    number_dialog n = {.base = {.app = app, .handle = handle},
                       .count = 2,
                       .values = {app->ui.cursor / size.width + 1, app->ui.cursor % size.width + 1},
                       .most = {size.height, size.width},
                       .on_board = true};

    if (dialog_run(&n.base, TXT_GO_TO_TITLE) == IDOK &&
        ms_size_equal(size, ui_view(&app->ui)->size)) {
        keyboard_go_to(app_input(app), ms_cell_at(size, n.values[1] - 1, n.values[0] - 1));
    }
}
