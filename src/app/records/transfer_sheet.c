#include "app/records/transfer_sheet.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/records/export_games.h"
#include "app/records/import_folder.h"
#include "app/records/transfer.h"
#include "app/ui/sheets.h"
#include "app/ui/table.h"
#include "app/ui/widgets.h"

enum { POLL_MS = 10, WIDE_DIP = 720, PROBLEMS_DIP = 240 };

typedef struct {
    activity base;
    transfer transfer;
    bool imports;
    bool over;
    phrase summary;
} transfer_sheet;

static void finish(transfer_sheet *t)
{
    if (!t->over) {
        t->over = true;
        transfer_stop(&t->transfer);
        t->summary = (t->imports ? import_folder_finish : export_games_summary)(&t->transfer);
    }
}

static void tick(activity *self)
{
    transfer_sheet *t = (transfer_sheet *)self;

    if (!t->over && !transfer_continue(&t->transfer)) {
        finish(t);
        announce(self->app, t->summary.text);
    }
}

static int due_ms(const activity *self)
{
    return ((const transfer_sheet *)self)->over ? NEVER : POLL_MS;
}

/* It first stops what is under way, and afterwards leads on to the names that were found. */
static bool back(activity *self)
{
    transfer_sheet *t = (transfer_sheet *)self;
    app *a = self->app;
    const bool imports = t->imports;

    if (!t->over) {
        finish(t);
        announce(a, t->summary.text);
        return true;
    }
    sheet_close(a);
    if (imports && players_need_asking(library_index(app_library(a)))) {
        action_run(a, ACTION_ASK_NAMES, 0);
    }
    return true;
}

static phrase problem_cell(const activity *self, int row, int column, tone *ink)
{
    (void)column;
    *ink = TONE_PLAIN;
    return text_copy(text_list_at(&((const transfer_sheet *)self)->transfer.problems, row));
}

static void describe(const activity *self, scene *s)
{
    const transfer_sheet *t = (const transfer_sheet *)self;
    const transfer *work = &t->transfer;
    const text_language language = app_language(self->app);
    const table_column skipped = {.title = TR(language, "What was skipped, and why")};

    add_sheet_title(s, TR(language, t->imports ? N_("Import") : N_("Export")));
    if (!t->over) {
        scene_add(s, (item){ITEM_METER, .text = transfer_progress(work).text,
                            .amount = (float)work->done / (float)max_int(1, work->total)});
    }
    add_text(s, FONT_BODY, TONE_PLAIN, t->summary.text);
    if (t->over && work->problems.count > 0) {
        s->items[s->holder].width = fixed(WIDE_DIP);
        add_table(self, s,
                  &(table){skipped.title, &skipped, 1, work->problems.count, problem_cell,
                           .height = {0, PROBLEMS_DIP, 0}});
    }
    begin_sheet_buttons(s);
    add_sheet_close(s, TR(language, t->over ? N_("OK") : N_("Cancel")))->look =
        t->over ? LOOK_MAIN : LOOK_USUAL;
}

static void leave(activity *self)
{
    finish((transfer_sheet *)self);
    transfer_close(&((transfer_sheet *)self)->transfer);
}

static transfer *open_sheet(app *a, const char *folder, bool imports)
{
    static const activity_kind kind = {SCREEN_SHEET, .describe = describe, .due_ms = due_ms,
                                       .tick = tick, .back = back,         .leave = leave};
    transfer_sheet *t = activity_create(a, &kind, sizeof *t);

    if (t == NULL) {
        return NULL;
    }
    t->imports = imports;
    transfer_open(&t->transfer, a, folder);
    sheet_open(&t->base);
    return &t->transfer;
}

void transfer_sheet_import(app *a, const char *folder)
{
    transfer *t = open_sheet(a, folder, true);

    if (t != NULL) {
        import_folder_start(t);
    }
}

void transfer_sheet_export(app *a, const char *folder)
{
    const activity *top = stack_top(a);
    transfer *t = top->kind->is_place && top->kind->place == ACTION_LIBRARY
                      ? open_sheet(a, folder, false)
                      : NULL;

    if (t != NULL) {
        export_games_start(t, (const browser *)top);
    }
}
