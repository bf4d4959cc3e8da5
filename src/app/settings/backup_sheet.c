#include "app/settings/backup_sheet.h"

#include "app/care/safekeeping.h"
#include "app/core/services.h"
#include "app/ui/job_sheet.h"
#include "formats/calendar.h"

typedef struct {
    job base;
    safekeeping *work;
    bool restores;
    bool reloaded;
    bool ended;
} backup_job;

static void follow(backup_job *b)
{
    const safekeeping_state state = safekeeping_state_of(b->work);

    b->base.words = state.words;
    b->base.done = state.done;
    b->base.title = state.failed ? N_("That did not work") : b->base.title;
    if (state.took_settings && !b->reloaded) {
        b->reloaded = true;
        app_reload_settings(b->base.base.app);
    }
}

static bool advance(job *j)
{
    backup_job *b = (backup_job *)j;

    b->ended = !safekeeping_continue(b->work);
    follow(b);
    return !b->ended;
}

static void finish(job *j)
{
    backup_job *b = (backup_job *)j;

    safekeeping_close(b->work);
    if (!b->ended) {
        j->words = SAY(app_language(j->base.app),
                       b->restores ? N_("The restore is not complete. Run it again to finish.")
                                   : N_("Stopped."));
    }
}

static void start(app *a, const char *path, bool restores)
{
    static const job_kind kind = {.advance = advance, .finish = finish};
    safekeeping *work = (restores ? safekeeping_restore : safekeeping_back_up)(a, path);
    backup_job *b = work != NULL
                        ? job_open(a, &kind, sizeof *b, restores ? N_("Restore") : N_("Back up"))
                        : NULL;

    if (b == NULL) {
        safekeeping_close(work);
        notify_failure(a, MS_NO_MEMORY);
        return;
    }
    b->work = work;
    b->restores = restores;
    follow(b);
}

static void back_up_to(app *a, const char *path)
{
    start(a, path, false);
}

static void restore_from(app *a, const char *path)
{
    start(a, path, true);
}

void backup_sheet_ask(activity *self, int restores)
{
    const phrase name = text_pair(text_english, "{0}-{1}", "minesweeper",
                                  calendar_iso(app_local_day(self->app)).text);

    ask_file(self->app, backup_file_types, restores ? NULL : name.text,
             restores ? restore_from : back_up_to);
}
