#include "win32/storage/write_queue.h"

#include "formats/name.h"
#include "os/folder_storage.h"
#include "win32/storage/registry_values.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* A wait ends when no write has finished for the first, or at the second. */
enum { STALL_MS = 5000, LONGEST_WAIT_MS = 30000 };

typedef enum { WORK_CHANGE, WORK_FLUSH_VALUE, WORK_RELEASE } work_kind;

typedef struct work {
    work_kind kind;
    file_change change; /* for a value, its paths are the key and the name; for a claim, the name */
    storage_claim claim;
    char paths[2][128];
    struct work *next;
    uint8_t bytes[];
} work;

struct write_queue {
    storage *folder; /* the thread's own */
    phrase registry_key;
    HANDLE thread;
    SRWLOCK lock; /* guards the rest */
    CONDITION_VARIABLE changed;
    void (*wake)(void *context);
    void *context;
    work *first;
    work *last;
    bool stopping;
    write_health health;
    unsigned refused; /* changes for which there was no memory or thread */
};

write_queue *write_queue_open(const char *registry_key, const char *folder,
                              void (*wake)(void *context), void *context)
{
    write_queue *q = calloc(1, sizeof *q);
    storage *own = folder_storage_open(folder, FOLDER_WRITABLE);

    if (q == NULL || own == NULL) {
        folder_storage_close(own);
        free(q);
        return NULL;
    }
    name_copy(q->registry_key.text, sizeof q->registry_key.text, registry_key ? registry_key : "");
    q->folder = own;
    q->wake = wake;
    q->context = context;
    return q;
}

static void perform(write_queue *q, const work *w)
{
    if (w->kind == WORK_CHANGE) {
        q->folder->change(q->folder, &w->change);
    } else if (w->kind == WORK_FLUSH_VALUE && q->registry_key.text[0] != '\0') {
        registry_value_flush(q->registry_key.text);
    } else if (w->kind == WORK_FLUSH_VALUE) {
        folder_storage_flush_value(q->folder, w->paths[0], w->paths[1]);
    }
}

/* With the lock held, so that a claim is either taken back or let go, and never half of each. */
static void finish(write_queue *q, work *w)
{
    const unsigned failures = q->health.failures;

    if (w->claim != 0) {
        q->folder->release(q->folder, w->paths[0], w->claim);
    }
    q->health = q->folder->health(q->folder).files;
    if (q->health.failures != failures && q->wake != NULL) {
        q->wake(q->context);
    }
    q->first = w->next;
    free(w);
    WakeAllConditionVariable(&q->changed);
}

static DWORD WINAPI run(void *argument)
{
    write_queue *q = argument;

    AcquireSRWLockExclusive(&q->lock);
    while (q->first != NULL || !q->stopping) {
        work *w = q->first;
        if (w == NULL) {
            /* Idle, and nobody waits for it. */
            SleepConditionVariableSRW(&q->changed, &q->lock, INFINITE, 0);
            continue;
        }
        ReleaseSRWLockExclusive(&q->lock);
        perform(q, w);
        AcquireSRWLockExclusive(&q->lock);
        finish(q, w);
    }
    ReleaseSRWLockExclusive(&q->lock);
    return 0;
}

static bool add(write_queue *q, work_kind kind, const file_change *change, storage_claim claim)
{
    if (q->thread == NULL) {
        q->thread = CreateThread(NULL, 0, run, q, 0, NULL);
    }
    work *w = q->thread != NULL ? malloc(sizeof *w + change->bytes.size) : NULL;
    if (w == NULL) {
        return false;
    }
    *w = (work){.kind = kind, .change = *change, .claim = claim};
    name_copy(w->paths[0], sizeof w->paths[0], change->path);
    name_copy(w->paths[1], sizeof w->paths[1], change->new_path != NULL ? change->new_path : "");
    if (change->bytes.size > 0) {
        memcpy(w->bytes, change->bytes.data, change->bytes.size);
    }
    w->change.path = w->paths[0];
    w->change.new_path = w->paths[1];
    w->change.bytes.data = w->bytes;
    AcquireSRWLockExclusive(&q->lock);
    *(q->first != NULL ? &q->last->next : &q->first) = w;
    q->last = w;
    ReleaseSRWLockExclusive(&q->lock);
    WakeAllConditionVariable(&q->changed);
    return true;
}

void write_queue_change(write_queue *q, const file_change *change)
{
    q->refused += !add(q, WORK_CHANGE, change, 0);
}

void write_queue_flush_value(write_queue *q, const char *key, const char *name)
{
    add(q, WORK_FLUSH_VALUE, &(file_change){.path = key, .new_path = name}, 0);
}

void write_queue_release(write_queue *q, const char *name, storage_claim claim)
{
    AcquireSRWLockExclusive(&q->lock);
    const bool idle = q->first == NULL;
    ReleaseSRWLockExclusive(&q->lock);
    if (idle || !add(q, WORK_RELEASE, &(file_change){.path = name}, claim)) {
        q->folder->release(q->folder, name, claim);
    }
}

storage_claim write_queue_reclaim(write_queue *q, const char *name)
{
    storage_claim claim = 0;

    AcquireSRWLockExclusive(&q->lock);
    for (work *w = q->first; w != NULL && claim == 0; w = w->next) {
        if (w->kind == WORK_RELEASE && strcmp(w->paths[0], name) == 0) {
            claim = w->claim;
            w->claim = 0;
        }
    }
    ReleaseSRWLockExclusive(&q->lock);
    return claim;
}

static bool has_work(const write_queue *q, const char *prefix)
{
    for (const work *w = q->first; w != NULL; w = w->next) {
        if (prefix == NULL ||
            (w->kind == WORK_CHANGE && (strncmp(w->paths[0], prefix, strlen(prefix)) == 0 ||
                                        strncmp(w->paths[1], prefix, strlen(prefix)) == 0))) {
            return true;
        }
    }
    return false;
}

bool write_queue_wait(write_queue *q, const char *prefix)
{
    const ULONGLONG deadline = GetTickCount64() + LONGEST_WAIT_MS;
    bool in_time = true;

    AcquireSRWLockExclusive(&q->lock);
    while (in_time && has_work(q, prefix)) {
        in_time = SleepConditionVariableSRW(&q->changed, &q->lock, STALL_MS, 0) &&
                  GetTickCount64() < deadline;
    }
    ReleaseSRWLockExclusive(&q->lock);
    return in_time;
}

write_health write_queue_health(write_queue *q)
{
    AcquireSRWLockExclusive(&q->lock);
    write_health health = q->health;
    ReleaseSRWLockExclusive(&q->lock);
    health.failures += q->refused;
    health.alarms += q->refused;
    if (q->refused > 0 && !health.failing) {
        name_copy(health.detail, sizeof health.detail, os_describe(ERROR_NOT_ENOUGH_MEMORY).text);
    }
    return health;
}

void write_queue_close(write_queue *q)
{
    if (q == NULL) {
        return;
    }
    const bool drained = write_queue_wait(q, NULL);
    AcquireSRWLockExclusive(&q->lock);
    q->stopping = true;
    q->wake = NULL;
    ReleaseSRWLockExclusive(&q->lock);
    WakeAllConditionVariable(&q->changed);
    if (q->thread != NULL) {
        const bool ended = drained && WaitForSingleObject(q->thread, STALL_MS) == WAIT_OBJECT_0;
        CloseHandle(q->thread);
        if (!ended) {
            return;
        }
    }
    folder_storage_close(q->folder);
    free(q);
}
