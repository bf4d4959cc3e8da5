#include "app/settings/backup_sheet.h"

#include "app/care/safekeeping.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/ui/sheets.h"
#include "app/ui/widgets.h"
#include "formats/calendar.h"

enum { POLL_MS = 10 };

typedef struct {
    activity base;
    safekeeping *work;
    bool restores;
    bool over;
    bool reloaded;
} backup_sheet;

static void take_settings(backup_sheet *b)
{
    if (!b->reloaded && safekeeping_state_of(b->work).took_settings) {
        b->reloaded = true;
        app_reload_settings(b->base.app);
    }
}

static void tick(activity *self)
{
    backup_sheet *b = (backup_sheet *)self;

    if (!b->over && !safekeeping_continue(b->work)) {
        b->over = true;
        announce(self->app, safekeeping_state_of(b->work).words.text);
    }
    take_settings(b);
}

static int due_ms(const activity *self)
{
    return ((const backup_sheet *)self)->over ? NEVER : POLL_MS;
}

static void describe(const activity *self, scene *s)
{
    const backup_sheet *b = (const backup_sheet *)self;
    const text_language language = app_language(self->app);
    const safekeeping_state state = safekeeping_state_of(b->work);

    add_sheet_title(s, TR(language, state.failed ? N_("That did not work")
                                                 : (b->restores ? N_("Restore") : N_("Back up"))));
    add_text(s, FONT_BODY, TONE_PLAIN, state.words.text);
    if (!b->over) {
        scene_add(s, (item){ITEM_METER, .amount = state.done > 0 ? state.done : 0});
    }
    begin_sheet_buttons(s);
    add_sheet_close(s, TR(language, b->over ? N_("OK") : N_("Cancel")))->look =
        b->over ? LOOK_MAIN : LOOK_USUAL;
}

static void leave(activity *self)
{
    safekeeping_close(((backup_sheet *)self)->work);
}

static void open_sheet(app *a, const char *path, bool restores)
{
    static const activity_kind kind = {SCREEN_SHEET, .describe = describe, .due_ms = due_ms,
                                       .tick = tick, .leave = leave};
    backup_sheet *b = activity_create(a, &kind, sizeof *b);

    if (b == NULL) {
        return;
    }
    b->restores = restores;
    b->work = (restores ? safekeeping_restore : safekeeping_back_up)(a, path);
    if (b->work != NULL) {
        sheet_open(&b->base);
    } else {
        activity_destroy(&b->base);
        notify_failure(a, MS_NO_MEMORY);
    }
}

static void back_up_to(app *a, const char *path)
{
    open_sheet(a, path, false);
}

static void restore_from(app *a, const char *path)
{
    open_sheet(a, path, true);
}

void backup_sheet_ask(activity *self, int restores)
{
    const phrase name = text_pair(text_english, "{0}-{1}", "minesweeper",
                                  calendar_iso(app_local_day(self->app)).text);

    ask_file(self->app, backup_file_types, restores ? NULL : name.text,
             restores ? restore_from : back_up_to);
}
