#include "app/care/safekeeping.h"

#include "app/core/services.h"
#include "app/care/upkeep.h"
#include "library/care/errand.h"
#include "text/errors.h"

#include <stdlib.h>

const file_type backup_file_types[] = {
    {N_("Minesweeper backup"), "*.msbackup"}, {N_("All files"), "*.*"}, {NULL, NULL}};

struct safekeeping {
    app *app;
    const platform *host;
    errand_kind kind;
    errand *errand;
    task *work; /* until it has ended, even if it is cancelled */
    bool over;
    bool closed; /* so the work frees all this */
};

static safekeeping *create(app *a, errand_kind kind, const char *path)
{
    const platform *host = app_host(a);
    safekeeping *s = malloc(sizeof *s);
    errand *e = errand_create(kind, app_library(a), host->backups, path, settings_names);

    if (s == NULL || e == NULL) {
        errand_destroy(e);
        free(s);
        return NULL;
    }
    *s = (safekeeping){a, host, kind, .errand = e};
    return s;
}

safekeeping *safekeeping_back_up(app *a, const char *path)
{
    return create(a, ERRAND_BACKUP, path);
}

safekeeping *safekeeping_restore(app *a, const char *path)
{
    return create(a, ERRAND_RESTORE, path);
}

static void free_if_unused(safekeeping *s)
{
    if (s->closed && s->work == NULL) {
        errand_destroy(s->errand);
        free(s);
    }
}

static ms_status run_work(task *t, ms_solver *solver)
{
    (void)solver;
    errand_work(((safekeeping *)t->owner)->errand, &t->cancelled);
    return MS_OK;
}

/* The next step takes the result from the errand. */
static void finish_work(task *t)
{
    (void)t;
}

static void release_work(task *t)
{
    safekeeping *s = t->owner;

    s->work = NULL;
    free_if_unused(s);
}

bool safekeeping_continue(safekeeping *s)
{
    static const task_kind kind = {TASK_AWAITED, run_work, finish_work, release_work};

    if (s->over || s->work != NULL) {
        return !s->over;
    }
    const errand_need need = errand_step(s->errand, s->host->clock_ms(s->host->context));
    if (need == ERRAND_WORK) {
        s->work = task_create(&kind, sizeof *s->work, s);
        start_task(s->app, s->work, NULL);
    }
    s->over = need == ERRAND_OVER;
    if (s->over && errand_outcome_of(s->errand)->restored.lacks_digests) {
        upkeep_start(s->app);
    }
    return !s->over;
}

static void add(text_language language, phrase *words, const char *sentence)
{
    *words = text_sentences(language, words->text, sentence);
}

static phrase say_failure(text_language language, const errand_outcome *o)
{
    phrase cause = o->cause.text[0] != '\0' ? o->cause : explain_status(language, o->status);

    if (o->status == MS_UNKNOWN_FORMAT) {
        cause = SAY(language, "It is not a backup, and was left alone.");
    } else if (o->status == MS_FILE_TOO_LARGE) {
        cause = SAY(language, "There is more than a backup can hold.");
    }
    return o->place[0] != '\0' ? explain_in_file(language, o->place, cause.text) : cause;
}

static phrase say_backup(text_language language, const errand_outcome *o)
{
    const saved_backup *saved = &o->saved;
    phrase words = SAY_COUNT(language, saved->games, "Backed up {0} game.", "Backed up {0} games.",
                             text_int(saved->games).text);

    if (saved->replay_gaps > 0) {
        add(language, &words,
            SAY_COUNT(language, saved->replay_gaps, "{0} replay cannot be read, and was left out.",
                      "{0} replays cannot be read, and were left out.",
                      text_int(saved->replay_gaps).text)
                .text);
    }
    if (saved->gaps > saved->replay_gaps) {
        add(language, &words, TR(language, "Some records cannot be read, and were left out."));
    }
    if (o->status != MS_OK) {
        words = say_failure(language, o);
        add(language, &words, TR(language, "No backup was made."));
    }
    if (saved->earlier.text[0] != '\0') {
        add(language, &words,
            SAY(language, "The earlier backup may hold more, so it is kept as {0}.",
                saved->earlier.text)
                .text);
    }
    return words;
}

static phrase say_restore(text_language language, const errand_outcome *o)
{
    const int added = o->restored.added + o->restored.unfinished;
    phrase words =
        SAY_COUNT(language, added, "Added {0} game.", "Added {0} games.", text_int(added).text);

    if (o->status != MS_OK) {
        words = say_failure(language, o);
        add(language, &words,
            o->began_adding ? TR(language, "The restore is not complete. Run it again to finish.")
                            : TR(language, "Nothing was restored."));
    } else {
        add(language, &words,
            o->restored.took_settings ? TR(language, "The settings were restored.")
                                      : TR(language, "The backup's settings were not used, since "
                                                     "you have games or settings here already."));
    }
    if (o->found_losses) {
        add(language, &words,
            TR(language, "Your records were damaged, and have been rebuilt as far as possible."));
    }
    return words;
}

safekeeping_state safekeeping_state_of(const safekeeping *s)
{
    const text_language language = app_language(s->app);
    const bool restores = s->kind == ERRAND_RESTORE;
    safekeeping_state state = {.done = s->over ? 1 : errand_progress(s->errand),
                               .took_settings = errand_took_settings(s->errand)};

    if (s->over) {
        const errand_outcome *o = errand_outcome_of(s->errand);
        state.words = restores ? say_restore(language, o) : say_backup(language, o);
        state.failed = o->status != MS_OK;
    } else {
        state.words = restores ? SAY(language, "Restoring…") : SAY(language, "Backing up…");
    }
    return state;
}

void safekeeping_close(safekeeping *s)
{
    if (s == NULL) {
        return;
    }
    if (s->work != NULL) {
        s->work->cancelled = true;
    }
    errand_abandon(s->errand);
    s->closed = true;
    free_if_unused(s);
}
