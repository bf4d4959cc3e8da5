#include "app/ui/job_sheet.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/ui/sheets.h"
#include "app/ui/table.h"
#include "app/ui/widgets.h"

enum { POLL_MS = 10, WIDE_DIP = 720, SKIPPED_DIP = 240 };

static void finish(job *j)
{
    j->over = true;
    j->kind->finish(j);
    announce(j->base.app, j->words.text);
}

static void tick(activity *self)
{
    job *j = (job *)self;

    if (!j->over && !j->kind->advance(j)) {
        finish(j);
    }
}

static int due_ms(const activity *self)
{
    return ((const job *)self)->over ? NEVER : POLL_MS;
}

static bool back(activity *self)
{
    job *j = (job *)self;
    const bool was_over = j->over;

    if (was_over) {
        action_queue(self->app, j->next);
    } else {
        finish(j);
    }
    return !was_over;
}

static phrase skipped_cell(const activity *self, int row, int column, tone *ink)
{
    (void)column;
    *ink = TONE_PLAIN;
    return text_copy(text_list_at(&((const job *)self)->skipped, row));
}

static void describe(const activity *self, scene *s)
{
    const job *j = (const job *)self;
    const text_language language = app_language(self->app);
    const table_column skipped = {.title = TR(language, "What was skipped, and why")};

    add_sheet_title(s, TR(language, j->title));
    add_text(s, FONT_BODY, TONE_PLAIN, j->words.text);
    if (j->over && j->kind->describe_outcome != NULL) {
        j->kind->describe_outcome(j, s);
    }
    if (!j->over) {
        scene_add(s, (item){ITEM_METER, .spoken = TR(language, j->title),
                            .amount = j->done > 0 ? j->done : 0});
    } else if (j->skipped.count > 0) {
        s->items[s->holder].width = fixed(WIDE_DIP);
        add_table(self, s,
                  &(table){skipped.title, &skipped, 1, j->skipped.count, skipped_cell,
                           .height = {0, SKIPPED_DIP, 0}});
    }
    begin_sheet_buttons(s);
    add_sheet_close(s, TR(language, j->over ? N_("OK") : N_("Cancel")))->look =
        j->over ? LOOK_MAIN : LOOK_USUAL;
}

static void leave(activity *self)
{
    job *j = (job *)self;

    if (!j->over) {
        j->kind->finish(j);
        notify(self->app, text_pair(app_language(self->app), N_("{0}: {1}"),
                                    TR(app_language(self->app), j->title), j->words.text)
                              .text);
    }
    if (j->kind->release != NULL) {
        j->kind->release(j);
    }
    text_list_free(&j->skipped);
}

void *job_open(app *a, const job_kind *kind, size_t size, const char *title)
{
    static const activity_kind sheet = {SCREEN_SHEET, .describe = describe, .due_ms = due_ms,
                                        .tick = tick, .back = back,         .leave = leave};
    job *j = activity_create(a, &sheet, size);

    if (j != NULL) {
        j->kind = kind;
        j->title = title;
        sheet_open(&j->base);
    }
    return j;
}
