#include "win32/dialogs/transfer_dialog.h"

#include "app/records/export_games.h"
#include "app/records/import_folder.h"
#include "os/files.h"
#include "os/wide.h"
#include "win32/dialogs/dialog.h"
#include "win32/dialogs/file_dialogs.h"
#include "win32/system/gdi.h"

#include <commctrl.h>
#include <stdlib.h>

enum { ID_TEXT = FIRST_PART_ID, ID_BAR, ID_LIST };

typedef struct {
    transfer model;
    HWND window;
    HWND bar;
    phrase summary;
} transfer_box;

/* Unlike a posted message, a timer waits its turn behind input. */
static void wake_dialog(void *context)
{
    HWND window = *(HWND *)context;

    if (window != NULL) {
        SetTimer(window, NEWS_TIMER, USER_TIMER_MINIMUM, NULL);
    }
}

listener listener_for_dialog(HWND *window)
{
    return (listener){wake_dialog, (void *)window};
}

static void show_progress(dialog *d, dialog_event event)
{
    transfer_box *box = d->context;
    transfer *t = &box->model;
    HWND place = GetDlgItem(d->window, ID_BAR);

    KillTimer(d->window, NEWS_TIMER);
    if (event.kind == DIALOG_STARTED) {
        box->window = d->window;
        box->bar = CreateWindowW(PROGRESS_CLASSW, L"", WS_CHILD | WS_VISIBLE | PBS_SMOOTH, 0, 0, 0,
                                 0, place, NULL, NULL, NULL);
        wake_dialog((void *)&box->window);
    } else if (!transfer_continue(t)) {
        dialog_close(d, IDOK);
    }
    SetDlgItemTextW(d->window, ID_TEXT, widen(transfer_progress(t).text).text);
    gdi_move(box->bar, gdi_client_box(place));
    SendMessageW(box->bar, PBM_SETRANGE32, 0, max_int(1, t->total));
    SendMessageW(box->bar, PBM_SETPOS, (WPARAM)t->done, 0);
}

static void show_problems(dialog *d, dialog_event event)
{
    const transfer_box *box = d->context;

    if (event.kind == DIALOG_STARTED) {
        dialog_set_text(d, ID_TEXT, box->summary.text);
        dialog_set_rows(d, box->model.problems.count);
    }
}

static phrase problem_text(dialog *d, int row, int column)
{
    (void)column;
    return text_copy(text_list_at(&((transfer_box *)d->context)->model.problems, row));
}

/* Exports if there is a source. */
static phrase run(modal_host *host, const char *title, const browser *source)
{
    static const dialog_part progress_parts[] = {
        {PART_LABEL, ID_TEXT, .width_dip = 340},
        {PART_NOTE, ID_BAR, .starts_row = true},
        {PART_SPACE, .starts_row = true},
        {PART_BUTTON, IDCANCEL, N_("Cancel"), .is_default = true},
        {0}};
    static const dialog_part problem_parts[] = {
        {PART_TEXT, ID_TEXT, .width_dip = 680},
        {PART_LIST, ID_LIST, N_("Problems"), .starts_row = true, .height_dip = 200},
        {PART_SPACE, .starts_row = true},
        {PART_BUTTON, IDCANCEL, N_("Close"), .is_default = true},
        {0}};
    static const dialog_column columns[] = {{N_("Problems"), .stretches = true}, {0}};
    char *folder = file_dialog_pick_folder(host);
    transfer_box box = {0};

    if (folder == NULL) {
        return box.summary;
    }
    transfer_open(&box.model, host->link->app, &player_folders, folder,
                  listener_for_dialog(&box.window));
    free(folder);
    if (source != NULL) {
        export_games_start(&box.model, source);
    } else {
        import_folder_start(&box.model);
    }
    dialog_run(host, &(dialog_plan){title, progress_parts, .handle = show_progress}, &box);
    transfer_stop(&box.model);
    box.summary = (source != NULL ? export_games_summary : import_folder_finish)(&box.model);
    if (box.model.problems.count > 0 && !host->f2_pressed) {
        dialog_run(host,
                   &(dialog_plan){title, problem_parts, .resizable = true, .handle = show_problems,
                                  .columns = columns, .cell_text = problem_text},
                   &box);
    }
    transfer_close(&box.model);
    return box.summary;
}

phrase transfer_dialog_import(modal_host *host)
{
    return run(host, N_("Import"), NULL);
}

phrase transfer_dialog_export(modal_host *host, const browser *source)
{
    return run(host, N_("Export"), source);
}
