#include "ui/wording.h"
#include "win32/dialog.h"
#include "win32/dialogs.h"
#include "win32/files.h"

typedef struct {
    dialog base;
    board_kinds kinds;
    record_table table;
    phrase replay_path; /* of the selected record; empty if it has none */
} best_dialog;

static phrase local_date(int64_t unix_s)
{
    const uint64_t ticks = ((uint64_t)unix_s + UINT64_C(11644473600)) * 10000000;
    const FILETIME moment = {(DWORD)ticks, (DWORD)(ticks >> 32)};
    SYSTEMTIME utc;
    SYSTEMTIME local;
    wchar_t text[64];

    if (FileTimeToSystemTime(&moment, &utc) &&
        SystemTimeToTzSpecificLocalTime(NULL, &utc, &local) &&
        GetDateFormatEx(LOCALE_NAME_USER_DEFAULT, DATE_SHORTDATE, &local, NULL, text,
                        ARRAYSIZE(text), NULL)) {
        return narrow(text);
    }
    return text_copy("");
}

static void update_buttons(best_dialog *b)
{
    const dialog *d = &b->base;
    const int row =
        (int)SendDlgItemMessageW(d->window, ID_LIST, LVM_GETNEXTITEM, (WPARAM)-1, LVNI_SELECTED);

    b->replay_path = row >= 0 && row < b->table.count && !b->table.best[row].imported
                         ? store_replay_path(&d->app->store, b->table.best[row].id)
                         : text_copy("");
    EnableWindow(GetDlgItem(d->window, TXT_BEST_WATCH), b->replay_path.text[0] != '\0');
    EnableWindow(GetDlgItem(d->window, TXT_BEST_RESET), b->table.count > 0);
}

static void show_records(best_dialog *b)
{
    const dialog *d = &b->base;
    text_language language = d->app->strings;
    HWND list = GetDlgItem(d->window, ID_LIST);

    SendMessageW(list, LVM_DELETEALLITEMS, 0, 0);
    b->table = store_load_records(&d->app->store, dialog_chosen_kind(d, &b->kinds));
    for (int row = 0; row < b->table.count; row++) {
        const record *r = &b->table.best[row];
        dialog_set_cell(d, row, 0, text_int(row + 1).text);
        dialog_set_cell(d, row, 1,
                        r->name[0] != '\0' ? r->name : OLD_GET(language, TXT_ANONYMOUS));
        dialog_set_cell(
            d, row, 2,
            (r->imported ? text_int(r->time_ms / 1000) : text_seconds(r->time_ms, 3)).text);
        dialog_set_cell(d, row, 3, r->imported ? "" : text_int(r->bbbv).text);
        dialog_set_cell(d, row, 4,
                        r->imported ? OLD_GET(language, TXT_BEST_IMPORTED)
                                    : local_date(r->won_at_s).text);
        if (row == 0 || r->id == d->app->last_record.id) {
            ListView_SetItemState(list, row, LVIS_SELECTED | LVIS_FOCUSED,
                                  LVIS_SELECTED | LVIS_FOCUSED);
        }
    }
    update_buttons(b);
}

/* With no times under the current rule, show this size under one that has some, such as the
 * original game's. */
static board_kind first_kind(const app_state *app)
{
    const board_kind current = dialog_current_kind(app);

    for (ms_rule rule = MS_RULE_SAFE;
         rule <= MS_RULE_NO_GUESS && store_load_records(&app->store, current).count == 0; rule++) {
        if (store_load_records(&app->store, (board_kind){current.size, rule}).count > 0) {
            return (board_kind){current.size, rule};
        }
    }
    return current;
}

static void reset(best_dialog *b)
{
    app_state *app = b->base.app;
    const board_kind kind = dialog_chosen_kind(&b->base, &b->kinds);
    const phrase question = OLD_SAY(app->strings, TXT_BEST_RESET_QUESTION,
                                wording_board(app->strings, kind.size, kind.rule).text);

    if (app_message(app, question.text, MB_YESNO | MB_ICONWARNING | MB_DEFBUTTON2) == IDYES) {
        const os_error error = store_reset_records(&app->store, kind);
        if (error != OS_OK) {
            app_message(app,
                        OLD_SAY(app->strings, TXT_CANNOT_STORE_REGISTRY, os_describe(error).text).text,
                        MB_ICONWARNING);
        }
        SendMessageW(b->base.window, WM_NEXTDLGCTL,
                     (WPARAM)GetDlgItem(b->base.window, ID_BOARD_KIND), TRUE);
        show_records(b);
    }
}

static INT_PTR handle(dialog *d, UINT message, WPARAM wparam, LPARAM lparam)
{
    static const int titles[] = {TXT_BEST_RANK, TXT_BEST_NAME, TXT_BEST_TIME, TXT_BEST_BBBV,
                                 TXT_BEST_DATE};
    static const int parts[] = {11, 33, -21, -12, -23};
    best_dialog *b = (best_dialog *)d;
    const UINT list_event =
        message == WM_NOTIFY && wparam == ID_LIST ? ((const NMHDR *)lparam)->code : 0;

    if (message == WM_INITDIALOG) {
        store_list_record_kinds(&d->app->store, &b->kinds);
        board_kinds_add(&b->kinds, dialog_current_kind(d->app));
        dialog_list_kinds(d, &b->kinds, first_kind(d->app));
        dialog_add_columns(d, titles, parts, ARRAYSIZE(titles));
        show_records(b);
    } else if (message == WM_COMMAND && wparam == MAKEWPARAM(ID_BOARD_KIND, CBN_SELCHANGE)) {
        show_records(b);
    } else if (message == WM_COMMAND && LOWORD(wparam) == TXT_BEST_RESET) {
        reset(b);
    } else if (list_event == (UINT)LVN_ITEMCHANGED) {
        update_buttons(b);
    } else if (((message == WM_COMMAND && LOWORD(wparam) == TXT_BEST_WATCH) ||
                list_event == (UINT)NM_DBLCLK) &&
               b->replay_path.text[0] != '\0') {
        EndDialog(d->window, TXT_BEST_WATCH);
    }
    return FALSE;
}

void dialog_best_times(app_state *app)
{
    best_dialog b = {.base = {.app = app, .handle = handle}};

    if (dialog_run(&b.base, TXT_BEST_TITLE) == TXT_BEST_WATCH) {
        writer_wait(&app->store.writer);
        files_open(app, b.replay_path.text, false);
    }
}
