#include "win32/dialog.h"
#include "win32/dialogs.h"
#include "win32/files.h"
#include "win32/painter.h"

#include <stdlib.h>

typedef struct {
    dialog base;
    history log;
    board_kinds kinds;
    statistics unassisted;
} statistics_dialog;

static void show_figures(statistics_dialog *s)
{
    const dialog *d = &s->base;
    const board_kind kind = dialog_chosen_kind(d, &s->kinds);
    const statistics assisted = statistics_of(&s->log, kind, true);

    s->unassisted = statistics_of(&s->log, kind, false);
    SendDlgItemMessageW(d->window, ID_LIST, LVM_DELETEALLITEMS, 0, 0);
    for (int row = 0; row < STATISTICS_ROWS; row++) {
        dialog_set_cell(d, row, 0, OLD_GET(d->app->strings, TXT_STATS_PLAYED + row));
        dialog_set_cell(d, row, 1, statistics_figure(d->app->strings, &s->unassisted, row).text);
        dialog_set_cell(d, row, 2, statistics_figure(d->app->strings, &assisted, row).text);
    }
    InvalidateRect(GetDlgItem(d->window, ID_CHART), NULL, FALSE);
}

typedef struct {
    const statistics_dialog *dialog;
    canvas picture;
    rect plot;
} chart;

static void draw_chart_tile(app_state *app, canvas c, const void *context)
{
    const chart *ch = context;
    const statistics *s = &ch->dialog->unassisted;
    RECT box = to_win_rect(ch->picture.area);

    canvas_copy(c, (point){0, 0}, ch->picture);
    SelectObject(app->tools.dc, (HFONT)SendMessageW(ch->dialog->base.window, WM_GETFONT, 0, 0));
    SetTextColor(app->tools.dc, to_colorref(app->ui.theme.faint_text));
    if (s->won == 0) {
        DrawTextW(app->tools.dc, app_text(app, TXT_STATS_NO_WINS).text, -1, &box,
                  DT_SINGLELINE | DT_CENTER | DT_VCENTER);
    }
    for (int half = 0; half <= 2 && s->won > 0; half++) {
        const int y = ch->plot.bottom - rect_height(ch->plot) * half / 2;
        box = (RECT){0, y - ch->plot.top, ch->plot.left - ch->plot.top / 2, y + ch->plot.top};
        DrawTextW(app->tools.dc, widen(text_seconds((int64_t)s->worst_ms * half / 2, 2).text).text,
                  -1, &box, DT_SINGLELINE | DT_RIGHT | DT_VCENTER | DT_NOCLIP);
    }
    /* The dialog's font dies with it. */
    SelectObject(app->tools.dc, app->tools.font);
}

/* Plotted once and then copied, since every tile would otherwise walk the whole history. */
static void draw_chart(const statistics_dialog *s, const DRAWITEMSTRUCT *item)
{
    app_state *app = s->base.app;
    const theme *t = &app->ui.theme;
    const rect area = from_win_rect(item->rcItem);
    const int margin = dip_to_px(11, (int)GetDpiForWindow(s->base.window));
    chart ch = {s,
                {malloc((size_t)rect_width(area) * (size_t)rect_height(area) * sizeof(colour)),
                 rect_width(area), area},
                {5 * margin, margin, area.right - margin, area.bottom - margin}};

    if (ch.picture.pixels == NULL) {
        return;
    }
    canvas_fill(ch.picture, area, t->dark || t->plain ? t->open : 0xFFFFFF);
    canvas_frame(ch.picture, area, 1, t->plain ? t->text : t->grid);
    if (s->unassisted.won > 0) {
        statistics_chart(ch.picture, ch.plot, t, &s->log, dialog_chosen_kind(&s->base, &s->kinds));
    }
    painter_paint_with(app, item->hDC, area, draw_chart_tile, &ch);
    free(ch.picture.pixels);
}

static INT_PTR handle(dialog *d, UINT message, WPARAM wparam, LPARAM lparam)
{
    static const int titles[] = {TXT_STATS_FIGURE, TXT_STATS_UNASSISTED, TXT_STATS_ASSISTED};
    static const int parts[] = {50, -25, -25};
    statistics_dialog *s = (statistics_dialog *)d;

    if (message == WM_INITDIALOG) {
        for (int i = 0; i < s->log.count; i++) {
            board_kinds_add(&s->kinds,
                            (board_kind){s->log.entries[i].size, s->log.entries[i].rule});
        }
        dialog_list_kinds(d, &s->kinds, dialog_current_kind(d->app));
        dialog_add_columns(d, titles, parts, ARRAYSIZE(titles));
        show_figures(s);
    } else if (message == WM_COMMAND && wparam == MAKEWPARAM(ID_BOARD_KIND, CBN_SELCHANGE)) {
        show_figures(s);
    } else if (message == WM_COMMAND && LOWORD(wparam) == TXT_STATS_EXPORT) {
        files_export_history(d->app, &s->log);
    } else if (message == WM_DRAWITEM && wparam == ID_CHART) {
        draw_chart(s, (const DRAWITEMSTRUCT *)lparam);
        return TRUE;
    }
    return FALSE;
}

void dialog_statistics(app_state *app)
{
    statistics_dialog s = {.base = {.app = app, .handle = handle}};
    const os_error error = store_load_history(&app->store, &s.log);

    if (error != OS_OK) {
        app_message(
            app,
            OLD_SAY(app->strings, TXT_ERR_IN_FILE, app->store.folder.text, os_describe(error).text)
                .text,
            MB_ICONWARNING);
        return;
    }
    dialog_run(&s.base, TXT_STATS_TITLE);
    history_free(&s.log);
}
