/* Slow work. Each kind is a struct that starts with a `task` and holds copies of all it needs, so
 * that it can run on any thread. */
#ifndef APP_TASK_H
#define APP_TASK_H

#include "minesweeper/solver.h"

#include <stddef.h>

typedef struct task task;

typedef enum {
    TASK_AWAITED,   /* the player is waiting for it */
    TASK_INSTANT,   /* usually done in well under a frame: worth 4 ms to show in the same paint */
    TASK_BACKGROUND /* runs at low priority, and gets a second to finish when the window closes */
} task_urgency;

typedef struct {
    task_urgency urgency;
    /* On any thread. Touches nothing but the task. */
    ms_status (*run)(task *t, ms_solver *solver);
    /* On the window's thread, unless the task was cancelled. */
    void (*finish)(task *t);
    /* Frees what the task holds, but not the task. May be NULL. */
    void (*release)(task *t);
} task_kind;

struct task {
    const task_kind *kind;
    atomic_bool cancelled;
    ms_status status;
    void *owner;
    task **handle; /* the owner's, which is cleared when the task ends; or NULL */
};

/* `size` is that of the kind's struct, which starts zeroed. NULL for lack of memory. */
void *task_create(const task_kind *kind, size_t size, void *owner);

/* On any thread. */
void task_run(task *t);

/* Hands over the result unless the task was cancelled, and destroys it. */
void task_finish(task *t);

/* For one that was never started. Accepts NULL. */
void task_destroy(task *t);

/* Its result will go nowhere. Accepts a handle that is clear, and leaves one. */
void task_cancel(task **handle);

#endif
