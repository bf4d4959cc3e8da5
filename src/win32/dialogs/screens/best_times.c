#include "app/records/bests.h"
#include "app/ui/game_words.h"
#include "win32/dialogs/dialog.h"
#include "win32/dialogs/screens.h"
#include "win32/system/clocks.h"

enum { ID_KIND = FIRST_PART_ID, ID_LIST, ID_WATCH, ID_RESET, ID_VIEW, ID_NOTE };

typedef struct {
    bests model;
    uint64_t chosen_game;
} best_dialog;

static phrase cell_text(dialog *d, int row, int column)
{
    const bests *b = &((best_dialog *)d->context)->model;
    return row < b->count ? bests_cell(b, row, (bests_column)column) : text_copy("");
}

static void list_choices(dialog *d, const bests *b)
{
    for (int i = 0; i < b->kinds.count; i++) {
        dialog_add_choice(d, ID_KIND, bests_kind_name(b, i).text);
    }
    for (bests_view view = 0; view < BESTS_VIEW_COUNT; view++) {
        dialog_add_choice(d, ID_VIEW, bests_view_name(b, view).text);
    }
    dialog_choose(d, ID_KIND, b->kind);
    dialog_choose(d, ID_VIEW, (int)b->view);
    dialog_reserve(d, ID_NOTE, words_pause_note(d->language).text);
}

static void show_times(dialog *d, const bests *b)
{
    dialog_set_rows(d, b->count);
    if (b->count > 0) {
        dialog_select_row(d, bests_latest_row(b));
    }
    dialog_set_note(d, ID_NOTE, bests_note(b).text, false);
}

static void handle(dialog *d, dialog_event event)
{
    best_dialog *own = d->context;
    bests *b = &own->model;

    if (event.kind == DIALOG_STARTED) {
        list_choices(d, b);
        show_times(d, b);
    } else if (event.id == ID_KIND || event.id == ID_VIEW) {
        bests_choose(b, dialog_chosen(d, ID_KIND), (bests_view)dialog_chosen(d, ID_VIEW));
        show_times(d, b);
    } else if (event.id == ID_RESET && modal_ask(d->host, bests_reset_question(b).text)) {
        bests_reset(b);
        dialog_focus(d, ID_KIND);
        show_times(d, b);
    }
    const bool watchable = bests_watchable(b, dialog_selected_row(d, -1), &own->chosen_game);
    if (watchable && (event.id == ID_WATCH || event.kind == DIALOG_ACTIVATED)) {
        dialog_close(d, ID_WATCH);
    }
    dialog_enable(d, ID_WATCH, watchable);
    dialog_enable(d, ID_RESET, bests_can_reset(b));
}

void screen_best_times(modal_host *host)
{
    static const dialog_part parts[] = {
        {PART_LABEL, .text = N_("&Board:")},
        {PART_COMBO, .id = ID_KIND},
        {PART_LABEL, .text = N_("&Show:"), .starts_row = true},
        {PART_COMBO, .id = ID_VIEW},
        {PART_LABEL, .text = N_("&Times:"), .starts_row = true},
        {PART_LIST, ID_LIST, .starts_row = true, .width_dip = 440, .height_dip = 236},
        {PART_NOTE, ID_NOTE, .starts_row = true},
        {PART_BUTTON, ID_WATCH, N_("&Watch"), .starts_row = true},
        {PART_BUTTON, ID_RESET, .text = N_("&Reset…")},
        {.kind = PART_SPACE},
        {PART_BUTTON, IDCANCEL, N_("Close"), .is_default = true},
        {0}};
    static const dialog_column columns[] = {[BEST_RANK] = {.title = N_("No.")},
                                            [BEST_NAME] = {N_("Name"), .stretches = true},
                                            [BEST_TIME] = {N_("Time (s)"), .right_aligned = true},
                                            [BEST_BBBV] = {"3BV", .right_aligned = true},
                                            [BEST_SPEED] = {"3BV/s", .right_aligned = true},
                                            [BEST_DATE] = {N_("Date"), .right_aligned = true},
                                            {0}};
    static const dialog_plan plan = {N_("Best Times"),   parts,
                                     .resizable = true,  .handle = handle,
                                     .columns = columns, .cell_text = cell_text};
    best_dialog own = {0};

    if (bests_open(&own.model, host->link->app, clocks_local_date) &&
        dialog_run(host, &plan, &own) == ID_WATCH && link_begin(host->link)) {
        app_watch_game(host->link->app, own.chosen_game);
        link_end(host->link);
    }
    bests_close(&own.model);
}
