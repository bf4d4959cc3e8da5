/* Runs each task on a thread of its own. */
#ifndef WIN32_WORKERS_H
#define WIN32_WORKERS_H

#include "app/core/task.h"

#include <windows.h>

/* Only asks the window to settle, as after a task. */
enum { WM_WAKE = WM_APP };

typedef struct worker worker;

typedef struct {
    HWND window;
    worker *running;
    bool stopping;
} worker_pool;

void workers_start(worker_pool *pool, task *t);

/* Finishes the tasks that are done, giving a new instant one its moment. Returns whether any was.
 */
bool workers_collect(worker_pool *pool);

/* Ends every task within a few seconds. False if one would not stop, so that its memory must stay.
 */
bool workers_stop(worker_pool *pool);

#endif
