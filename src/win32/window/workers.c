#include "win32/window/workers.h"

#include <stdlib.h>

enum { INSTANT_MS = 4, BACKGROUND_MS = 1000, CANCEL_MS = 3000 };

struct worker {
    task *task;
    HWND window;
    HANDLE thread;
    atomic_bool done;
    bool waited_for;
    worker *next;
};

static DWORD WINAPI work(void *argument)
{
    worker *w = argument;
    HWND window = w->window;

    if (w->task->kind->urgency == TASK_BACKGROUND) {
        SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
    }
    task_run(w->task);
    w->done = true;
    PostMessageW(window, WM_WAKE, 0, 0);
    return 0;
}

void workers_start(worker_pool *pool, task *t)
{
    worker *w = calloc(1, sizeof *w);

    if (w == NULL) {
        t->cancelled = true;
        task_finish(t);
        return;
    }
    w->task = t;
    w->window = pool->window;
    w->next = pool->running;
    pool->running = w;
    if (pool->stopping) {
        t->cancelled = true;
    } else {
        w->thread = CreateThread(NULL, 0, work, w, 0, NULL);
    }
    if (w->thread == NULL) {
        t->status = MS_NO_MEMORY;
        w->done = true;
    }
}

bool workers_collect(worker_pool *pool)
{
    bool any = false;

    for (worker **place = &pool->running; *place != NULL;) {
        worker *w = *place;
        if (!w->waited_for && !w->done && w->task->kind->urgency == TASK_INSTANT &&
            !w->task->cancelled) {
            WaitForSingleObject(w->thread, INSTANT_MS);
        }
        w->waited_for = true;
        if (!w->done) {
            place = &w->next;
            continue;
        }
        *place = w->next;
        if (w->thread != NULL) {
            CloseHandle(w->thread);
        }
        task_finish(w->task);
        free(w);
        any = true;
        /* Finishing one task may have started another. */
        place = &pool->running;
    }
    return any;
}

static void cancel_and_wait(const worker_pool *pool, bool background_too, DWORD limit_ms)
{
    const ULONGLONG deadline = GetTickCount64() + limit_ms;

    for (const worker *w = pool->running; w != NULL; w = w->next) {
        if (w->task->kind->urgency != TASK_BACKGROUND || (background_too && !w->done)) {
            w->task->cancelled = true;
        }
    }
    for (const worker *w = pool->running; w != NULL; w = w->next) {
        const ULONGLONG now = GetTickCount64();
        if (!w->done && now < deadline) {
            WaitForSingleObject(w->thread, (DWORD)(deadline - now));
        }
    }
}

bool workers_stop(worker_pool *pool)
{
    pool->stopping = true;
    cancel_and_wait(pool, false, BACKGROUND_MS);
    cancel_and_wait(pool, true, CANCEL_MS);
    workers_collect(pool);
    return pool->running == NULL;
}
