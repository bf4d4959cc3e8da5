#include "app/records/analysing.h"

#include "analysis/digest.h"
#include "app/core/services.h"

typedef struct {
    task base;
    game_record record;
    uint32_t ending;
    digest digest;
} digest_task;

static ms_status run(task *t, ms_solver *solver)
{
    digest_task *d = (digest_task *)t;
    return digest_of(solver, &d->record.replay, &d->digest);
}

static void finish(task *t)
{
    const digest_task *d = (const digest_task *)t;
    const app *a = t->owner;

    if (t->status == MS_OK && d->digest.fatal != MS_VERDICT_NONE) {
        library_set_verdict(a->library, d->record.id, d->ending, (ms_verdict_kind)d->digest.fatal);
    }
}

static void release(task *t)
{
    record_free(&((digest_task *)t)->record);
}

void analysing_game_ended(app *a, const game_record *record, uint32_t ending)
{
    static const task_kind kind = {TASK_BACKGROUND, run, finish, release};
    digest_task *d = task_create(&kind, sizeof *d, a);

    if (d == NULL || record_copy(&d->record, record) != MS_OK) {
        task_destroy((task *)d);
        return;
    }
    d->ending = ending;
    start_task(a, d, NULL);
}
