#include "app/records/analysing.h"

#include "app/core/services.h"
#include "library/backlog.h"
#include "library/digests.h"

/* Looking for a replay happens on the window's thread, so a step looks for only a few. */
enum { TRIES_PER_STEP = 8 };

typedef struct {
    task base;
    backlog rest; /* handed on from step to step */
    bool loaded;
    lacking_game game;
    game_record record;
    digest digest;
} digest_task;

static void release(task *t)
{
    digest_task *d = (digest_task *)t;

    record_free(&d->record);
    backlog_free(&d->rest);
}

static ms_status analyse(task *t, ms_solver *solver)
{
    digest_task *d = (digest_task *)t;
    return d->loaded ? digest_of(solver, &d->record.replay, &d->digest) : MS_OK;
}

/* A game that can never be analysed is marked so; one that cannot just now waits for a later
 * launch. The first release did not number a game's ends. */
static void load_next(library *lib, digest_task *d, ms_buffer *hopeless)
{
    const lacking_game game = d->game = d->rest.games[--d->rest.count];
    const ms_status status = library_load_game(lib, game.id, &d->record);

    d->loaded = status == MS_OK && (game.ending == 0 || game.ending == d->record.ends_undone + 1);
    if (!d->loaded && status != MS_CANCELLED && status != MS_NO_MEMORY &&
        status != MS_NEWER_VERSION) {
        digests_write_entry(game.id, game.ending, NULL, hopeless);
        record_free(&d->record);
    }
}

static void finish_step(task *t)
{
    static const task_kind step = {TASK_BACKGROUND, analyse, finish_step, release};
    digest_task *d = (digest_task *)t;
    app *a = t->owner;
    ms_buffer hopeless = {0};

    if (t->status == MS_OK && d->loaded) {
        digests_store(a->library, d->game.id, d->game.ending, &d->digest);
    }
    digest_task *next = d->rest.count > 0 ? task_create(&step, sizeof *next, a) : NULL;
    if (next == NULL) {
        return;
    }
    next->rest = d->rest;
    d->rest = (backlog){0};
    for (int i = 0; i < TRIES_PER_STEP && !next->loaded && next->rest.count > 0; i++) {
        load_next(a->library, next, &hopeless);
    }
    digests_store_entries(a->library, &hopeless);
    start_task(a, next, NULL);
}

void analysing_game_ended(app *a, const game_record *record, uint32_t ending)
{
    static const task_kind kind = {TASK_BACKGROUND, analyse, finish_step, release};
    digest_task *d = task_create(&kind, sizeof *d, a);

    if (d == NULL || record_copy(&d->record, record) != MS_OK) {
        task_destroy((task *)d);
        return;
    }
    d->loaded = true;
    d->game = (lacking_game){record->id, ending};
    start_task(a, d, NULL);
}

static ms_status survey(task *t, ms_solver *solver)
{
    (void)solver;
    return backlog_survey(&((digest_task *)t)->rest);
}

static void finish_survey(task *t)
{
    const backlog *found = &((digest_task *)t)->rest;

    if (t->status == MS_OK && found->count == 0) {
        backlog_store_marks(((app *)t->owner)->library, found);
    }
    finish_step(t);
}

void analysing_catch_up(app *a)
{
    static const task_kind kind = {TASK_BACKGROUND, survey, finish_survey, release};
    digest_task *d = task_create(&kind, sizeof *d, a);

    if (d != NULL && backlog_read(a->library, &d->rest)) {
        start_task(a, d, NULL);
    } else {
        task_destroy((task *)d);
    }
}
