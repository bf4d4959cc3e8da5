#include "app/learn/position_order.h"

#include "app/core/services.h"
#include "training/ladder.h"

typedef struct {
    task base;
    position_wish wish;
    uint64_t seed;
    exercise made;
} making;

static ms_status run(task *t, ms_solver *solver)
{
    making *m = (making *)t;
    const position_wish *w = &m->wish;

    return w->lesson != NULL
               ? lesson_exercise(solver, w->lesson, w->stage, w->again, m->seed, &m->made)
               : ladder_make(solver, w->ladder_step, w->without_flags,
                             (uint64_t)w->ladder_answers << 24 | (uint64_t)w->ladder_step,
                             &m->made);
}

static void finish(task *t)
{
    position_order *o = t->owner;

    if (t->status != MS_OK) {
        notify_failure(o->app, t->status);
        return;
    }
    o->made = ((making *)t)->made;
    ((making *)t)->made = (exercise){0};
}

static void release(task *t)
{
    exercise_free(&((making *)t)->made);
}

void position_order_place(position_order *o, app *a, position_wish wish)
{
    static const task_kind kind = {TASK_AWAITED, run, finish, release};
    making *m = task_create(&kind, sizeof *m, o);

    position_order_drop(o);
    o->app = a;
    if (m != NULL) {
        m->wish = wish;
        m->seed = app_fresh_seed(a);
    }
    start_task(a, m, &o->making);
}

void position_order_drop(position_order *o)
{
    task_cancel(&o->making);
    exercise_free(&o->made);
}
