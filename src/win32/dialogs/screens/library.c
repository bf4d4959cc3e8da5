#include "app/files/saving.h"
#include "app/ui/game_words.h"
#include "library/players.h"
#include "os/wide.h"
#include "win32/dialogs/dialog.h"
#include "win32/dialogs/dialog_layout.h"
#include "win32/dialogs/file_dialogs.h"
#include "win32/dialogs/screens.h"
#include "win32/dialogs/transfer_dialog.h"

#include <commctrl.h>
#include <stdlib.h>
#include <string.h>

enum {
    ID_FILTER = FIRST_PART_ID, /* one for each browser_filter */
    ID_STARRED = ID_FILTER + FILTER_STARRED,
    ID_SHOW_ALL,
    ID_SUMMARY,
    ID_ORDER, /* a list's titles cannot be reached by keyboard */
    ID_DESCENDING,
    ID_LIST,
    ID_DETAILS,
    ID_SHOW, /* one for each game_showing */
    ID_STAR = ID_SHOW + SHOW_REPORT + 1,
    ID_EXPORT,
    ID_DELETE,
    ID_NAMES,
    ID_IMPORT
};
enum { FILTER_LABEL_DIP = 40, FILTER_DIP = 150, WIDTH_DIP = 860 };

typedef struct {
    browser model;
    HWND window;
    bool fitted;
    game_record chosen; /* to show once the dialog has closed */
} library_box;

/* The star comes first, and the rest follow in game_column's order. */
static game_column column_at(int place)
{
    return place == 0 ? COLUMN_STAR : (game_column)(place - 1);
}

static browser *model_of(const dialog *d)
{
    return &((library_box *)d->context)->model;
}

static phrase cell_text(dialog *d, int row, int place)
{
    const browser *b = model_of(d);
    return row < b->shown.count ? words_cell(d->app, b->shown.games[row], column_at(place))
                                : text_copy("");
}

/* The plan has room for any text, so nothing is laid out again and the columns stay as they are. */
static void set_line(const dialog *d, int id, const char *text)
{
    if (strcmp(dialog_text(d, id).text, text) != 0) {
        SetDlgItemTextW(d->window, id, widen(text).text);
    }
}

static void show_selection(dialog *d)
{
    const browser *b = model_of(d);

    set_line(d, ID_SUMMARY, browser_summary(b).text);
    set_line(d, ID_DETAILS, browser_details(b).text);
    set_line(d, ID_STAR, TR(d->language, browser_would_unstar(b) ? N_("Un&star") : N_("&Star")));
    for (int id = ID_SHOW; id < ID_STAR; id++) {
        dialog_enable(d, id, browser_can_show(b));
    }
    dialog_enable(d, ID_STAR, b->selected_count > 0);
    dialog_enable(d, ID_EXPORT, browser_can_export(b));
    dialog_enable(d, ID_DELETE, b->selected_count > 0);
    dialog_enable(d, ID_SHOW_ALL, browser_is_filtered(&b->view));
}

static void show_order(const dialog *d)
{
    const browser *b = model_of(d);
    const int arrow = b->view.descending ? HDF_SORTDOWN : HDF_SORTUP;
    HWND header = ListView_GetHeader(d->list);

    for (int place = 0; place < FIRST_FIGURE_COLUMN; place++) {
        HDITEMW title = {.mask = HDI_FORMAT};
        Header_GetItem(header, place, &title);
        const int change = (title.fmt & (HDF_SORTUP | HDF_SORTDOWN)) ^
                           (column_at(place) == b->view.column ? arrow : 0);
        if (column_at(place) == b->view.column) {
            dialog_choose(d, ID_ORDER, place);
            dialog_tick(d, ID_DESCENDING, b->view.descending);
        }
        if (change != 0) {
            title.fmt ^= change;
            Header_SetItem(header, place, &title);
        }
    }
}

/* Not the player's doing, so the dialog does not hear of it. */
static void tell_list(dialog *d, UINT message, int wparam, LPARAM lparam)
{
    const bool was_quiet = d->quiet;

    d->quiet = true;
    SendMessageW(d->list, message, (WPARAM)wparam, lparam);
    d->quiet = was_quiet;
}

/* Row -1 is all. Touching only the selection lets the list keep it as ranges, not row by row. */
static void set_state(dialog *d, int row, UINT state)
{
    const LVITEMW change = {.state = state, .stateMask = LVIS_SELECTED | state};
    tell_list(d, LVM_SETITEMSTATE, row, (LPARAM)&change);
}

/* -1 unless just one row is selected, and it has the focus. */
static int lone_row(const dialog *d)
{
    const int focused = ListView_GetSelectedCount(d->list) == 1
                            ? ListView_GetNextItem(d->list, -1, LVNI_FOCUSED)
                            : -1;
    return focused >= 0 && ListView_GetItemState(d->list, focused, LVIS_SELECTED) ? focused : -1;
}

/* A filter may bring longer words than the column has had, such as the cause of a loss. */
static void widen_columns(dialog *d, int row)
{
    for (int place = 0; place < FIRST_FIGURE_COLUMN; place++) {
        const int needed = dialog_layout_column_width(d, place, row);
        if (needed > ListView_GetColumnWidth(d->list, place)) {
            tell_list(d, LVM_SETCOLUMNWIDTH, place, needed);
        }
    }
}

/* The columns are fitted to the first rows that the list gets, and only grow afterwards. */
static void show_rows(dialog *d)
{
    library_box *box = d->context;
    const browser *b = &box->model;

    tell_list(d, WM_SETREDRAW, FALSE, 0);
    /* Clearing all rows can mean visiting each. */
    set_state(d, lone_row(d), 0);
    tell_list(d, LVM_SETITEMCOUNT, b->shown.count, 0);
    if (b->selected_count > 0) {
        set_state(d, b->selected[0], LVIS_SELECTED | LVIS_FOCUSED);
        tell_list(d, LVM_SETSELECTIONMARK, 0, b->selected[0]);
    }
    for (int i = 1; i < b->selected_count; i++) {
        set_state(d, b->selected[i], LVIS_SELECTED);
    }
    show_order(d);
    if (box->fitted && b->selected_count > 0) {
        widen_columns(d, b->selected[0]);
    }
    tell_list(d, WM_SETREDRAW, TRUE, 0);
    RedrawWindow(d->list, NULL, NULL, RDW_INVALIDATE | RDW_ERASE | RDW_FRAME | RDW_ALLCHILDREN);
    if (!box->fitted && b->shown.count > 0) {
        box->fitted = true;
        dialog_layout_grow(d);
    }
    if (b->selected_count > 0 && d->laid_out) {
        tell_list(d, LVM_ENSUREVISIBLE, b->selected[0], FALSE);
    }
}

/* Adds only the choices that are new, such as the years that an import brought. */
static void show_filters(dialog *d)
{
    const browser *b = model_of(d);

    for (browser_filter f = 0; f < FILTER_STARRED; f++) {
        const int id = ID_FILTER + (int)f;
        for (int i = (int)SendDlgItemMessageW(d->window, id, CB_GETCOUNT, 0, 0);
             i < browser_choice_count(&b->view, f); i++) {
            const phrase name = browser_choice_name(&b->view, f, i);
            SendDlgItemMessageW(d->window, id, CB_ADDSTRING, 0, (LPARAM)widen(name.text).text);
            dialog_reserve(d, id, name.text);
        }
        dialog_choose(d, id, b->view.choices[f]);
    }
    dialog_tick(d, ID_STARRED, b->view.choices[FILTER_STARRED]);
    show_rows(d);
}

/* Searching can mean asking about every row, so the usual cases go without. */
static int next_selected(void *context, int after)
{
    const dialog *d = context;
    const int count = (int)ListView_GetSelectedCount(d->list);
    const int alone = lone_row(d);

    if (count == model_of(d)->shown.count) {
        return after + 1;
    }
    if (count == 0 || alone >= 0) {
        return after < 0 ? alone : -1;
    }
    return dialog_selected_row(d, after);
}

static bool load_selected(dialog *d, game_record *record)
{
    phrase problem;

    if (!browser_can_show(model_of(d))) {
        return false;
    }
    const bool loaded =
        browser_load(d->app, browser_selected_game(model_of(d), 0), record, &problem);
    if (!loaded) {
        modal_warn(d->host, problem.text);
    }
    return loaded;
}

static void export_one(dialog *d)
{
    game_record record;
    phrase problem;

    if (!load_selected(d, &record)) {
        return;
    }
    char *path =
        file_dialog_save(d->host, replay_file_types, saving_replay_name(d->app, &record).text);
    if (path != NULL && !saving_write_replay(d->app, &record, path, &problem)) {
        modal_warn(d->host, problem.text);
    }
    free(path);
    record_free(&record);
}

static void move_games(dialog *d, bool importing)
{
    browser *b = model_of(d);
    const phrase summary =
        importing ? transfer_dialog_import(d->host) : transfer_dialog_export(d->host, b);

    if (summary.text[0] != '\0') {
        if (importing && !d->host->f2_pressed &&
            players_need_asking(library_index(app_library(d->app)))) {
            screen_names(d->host);
        }
        browser_tell(b, summary.text, importing);
        if (importing) {
            ((library_box *)d->context)->fitted = false;
            show_filters(d);
        }
        modal_announce(d->host, summary.text);
    }
}

static void press(dialog *d, int id)
{
    browser *b = model_of(d);

    if (id >= ID_SHOW && id < ID_STAR) {
        if (load_selected(d, &((library_box *)d->context)->chosen)) {
            dialog_close(d, id);
        }
    } else if (id == ID_SHOW_ALL) {
        browser_show_all(b);
        ((library_box *)d->context)->fitted = false;
        show_filters(d);
        dialog_focus(d, ID_LIST);
    } else if (id == ID_STAR) {
        browser_star(b);
        InvalidateRect(d->list, NULL, FALSE);
    } else if (id == ID_EXPORT && b->selected_count == 1) {
        export_one(d);
    } else if (id == ID_EXPORT || id == ID_IMPORT) {
        move_games(d, id == ID_IMPORT);
    } else if (id == ID_NAMES) {
        screen_names(d->host);
        browser_tell(b, "", true);
        show_rows(d);
    } else if (id == ID_DELETE && b->selected_count > 0 &&
               modal_ask(d->host, browser_delete_question(b).text)) {
        browser_delete(b);
        show_rows(d);
    }
}

static void on_list_event(dialog *d, dialog_event event)
{
    browser *b = model_of(d);
    const int key = event.kind == DIALOG_LIST_KEY ? event.index : 0;

    if (key == 'A' && GetKeyState(VK_CONTROL) < 0) {
        set_state(d, -1, LVIS_SELECTED);
    }
    browser_select(b, next_selected, d);
    if (event.kind == DIALOG_SORTED) {
        browser_sort(b, column_at(event.index));
        show_rows(d);
    } else if (event.kind == DIALOG_ACTIVATED || key == VK_DELETE) {
        press(d, key == VK_DELETE ? ID_DELETE : ID_SHOW);
    }
}

static void handle(dialog *d, dialog_event event)
{
    if (event.kind == DIALOG_STARTED) {
        ((library_box *)d->context)->window = d->window;
        dialog_reserve(d, ID_STAR, TR(d->language, "Un&star"));
        for (int place = 0; place < FIRST_FIGURE_COLUMN; place++) {
            dialog_add_choice(d, ID_ORDER, TR(d->language, d->plan->columns[place].title));
        }
        show_filters(d);
        dialog_focus(d, model_of(d)->total > 0 ? ID_LIST : ID_IMPORT);
    } else if (event.id >= ID_FILTER && event.id <= ID_STARRED) {
        browser_choose(model_of(d), (browser_filter)(event.id - ID_FILTER),
                       event.id == ID_STARRED ? dialog_ticked(d, event.id)
                                              : dialog_chosen(d, event.id));
        show_rows(d);
    } else if (event.id == ID_ORDER || event.id == ID_DESCENDING) {
        const game_column column = column_at(dialog_chosen(d, ID_ORDER));
        if (event.id == ID_DESCENDING || column != model_of(d)->view.column) {
            browser_sort(model_of(d), column);
            show_rows(d);
        }
    } else if (event.id == ID_LIST) {
        on_list_event(d, event);
    } else if (event.kind == DIALOG_PRESSED) {
        press(d, event.id);
    } else {
        KillTimer(d->window, NEWS_TIMER);
    }
    show_selection(d);
}

#define FILTER_PARTS(filter, label, first)                                                         \
    {PART_LABEL, .text = (label), .starts_row = (first), .width_dip = FILTER_LABEL_DIP},           \
    {                                                                                              \
        PART_COMBO, ID_FILTER + (filter), .width_dip = FILTER_DIP                                  \
    }

static const dialog_part parts[] = {
    FILTER_PARTS(FILTER_LEVEL, N_("&Level:"), false),
    FILTER_PARTS(FILTER_RULE, N_("R&ule:"), false),
    FILTER_PARTS(FILTER_RESULT, N_("Resul&t:"), false),
    {PART_CHECK, ID_STARRED, .text = N_("Starred &only")},
    FILTER_PARTS(FILTER_DATE, N_("&Date:"), true),
    FILTER_PARTS(FILTER_FLAGS, N_("&Flags:"), false),
    FILTER_PARTS(FILTER_GROUP, N_("&Kind:"), false),
    {PART_BUTTON, ID_SHOW_ALL, .text = N_("Show &All")},
    {PART_LABEL, .text = N_("Sort &by:"), .starts_row = true},
    {PART_COMBO, ID_ORDER, .width_dip = FILTER_DIP},
    {PART_CHECK, ID_DESCENDING, .text = N_("Desce&nding")},
    {PART_LABEL, .text = N_("&Games:"), .starts_row = true},
    {PART_NOTE, .id = ID_SUMMARY},
    {PART_LIST, ID_LIST, N_("Games"), .starts_row = true, .multiple = true, .width_dip = WIDTH_DIP,
     .height_dip = 360},
    {PART_TEXT, ID_DETAILS, .starts_row = true, .width_dip = WIDTH_DIP, .height_dip = 34},
    {PART_BUTTON, ID_SHOW + SHOW_REPLAY, N_("&Watch"), .starts_row = true, .is_default = true},
    {PART_BUTTON, ID_SHOW + SHOW_REVIEW, .text = N_("Re&view")},
    {PART_BUTTON, ID_SHOW + SHOW_REPORT, .text = N_("&Report")},
    {PART_BUTTON, ID_STAR, .text = N_("&Star")},
    {PART_BUTTON, ID_EXPORT, .text = N_("E&xport…")},
    {PART_BUTTON, ID_DELETE, .text = N_("D&elete…")},
    {.kind = PART_SPACE},
    {PART_BUTTON, ID_NAMES, .text = N_("&Your Names…")},
    {PART_BUTTON, ID_IMPORT, .text = N_("&Import Folder…")},
    {PART_BUTTON, IDCANCEL, .text = N_("Close")},
    {0}};

void screen_library(modal_host *host)
{
    static const dialog_column columns[FIRST_FIGURE_COLUMN + 1] = {
        {.title = "★"},
        {.title = N_("Date")},
        {.title = N_("Level")},
        {.title = N_("Rule")},
        {.title = N_("Result")},
        {N_("Time (s)"), .right_aligned = true},
        {"3BV", .right_aligned = true},
        {"3BV/s", .right_aligned = true},
        {"IOE", .right_aligned = true},
        {N_("Clicks"), .right_aligned = true},
        {.title = N_("Flags")},
        {.title = N_("Kind")},
        {N_("Name"), .stretches = true}};
    static const dialog_plan plan = {N_("Library"),      parts,
                                     .resizable = true,  .handle = handle,
                                     .columns = columns, .cell_text = cell_text,
                                     .sortable = true};
    library_box box = {0};

    browser_open(&box.model, host->link->app, listener_for_dialog(&box.window));
    const int pressed = dialog_run(host, &plan, &box);
    browser_close(&box.model);
    if (pressed != IDCANCEL && link_begin(host->link)) {
        browser_show(host->link->app, &box.chosen, (game_showing)(pressed - ID_SHOW));
        link_end(host->link);
    } else {
        record_free(&box.chosen);
    }
}
