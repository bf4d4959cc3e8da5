#include "app/core/task.h"

#include <stdlib.h>

void *task_create(const task_kind *kind, size_t size, void *owner)
{
    task *t = calloc(1, size);

    if (t != NULL) {
        t->kind = kind;
        t->owner = owner;
    }
    return t;
}

void task_run(task *t)
{
    ms_solver *solver = ms_solver_create(&t->cancelled);

    t->status = solver != NULL ? t->kind->run(t, solver) : MS_NO_MEMORY;
    ms_solver_destroy(solver);
}

void task_finish(task *t)
{
    if (t->handle != NULL) {
        *t->handle = NULL;
    }
    if (!t->cancelled) {
        t->kind->finish(t);
    }
    task_destroy(t);
}

void task_destroy(task *t)
{
    if (t != NULL && t->kind->release != NULL) {
        t->kind->release(t);
    }
    free(t);
}

void task_cancel(task **handle)
{
    if (*handle != NULL) {
        (*handle)->cancelled = true;
        (*handle)->handle = NULL;
        *handle = NULL;
    }
}
