#include "win32/storage/windows_storage.h"

#include "formats/name.h"
#include "library/best_times.h"
#include "library/storage/values.h"
#include "os/data_folder.h"
#include "os/registry.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* A wait ends early when no change has been tried for this long. */
enum { STALL_MS = 5000 };

typedef struct {
    storage *storage;
    HANDLE thread;
    SRWLOCK queue; /* the storage's own; never held while the next is taken */
    SRWLOCK lock;  /* guards the rest */
    CONDITION_VARIABLE changed;
    bool has_work;
    bool stopping;
    void (*tell)(void *context);
    void *context;
} writer;

static void lock_queue(void *context)
{
    AcquireSRWLockExclusive(&((writer *)context)->queue);
}

static void unlock_queue(void *context)
{
    ReleaseSRWLockExclusive(&((writer *)context)->queue);
}

static void work(writer *w)
{
    write_health before = storage_file_health(w->storage);

    while (storage_work(w->storage)) {
        const write_health now = storage_file_health(w->storage);
        AcquireSRWLockExclusive(&w->lock);
        if ((now.alarms != before.alarms || now.failing != before.failing) && w->tell != NULL) {
            w->tell(w->context);
        }
        ReleaseSRWLockExclusive(&w->lock);
        WakeAllConditionVariable(&w->changed);
        before = now;
    }
}

static DWORD WINAPI run(void *argument)
{
    writer *w = argument;
    ULONGLONG retry_at = 0;

    for (bool stopping = false; !stopping;) {
        work(w);
        const int pause_ms = storage_pause_ms(w->storage);
        const ULONGLONG now = GetTickCount64();
        const ULONGLONG wanted = pause_ms < 0 ? 0 : now + (ULONGLONG)pause_ms;
        retry_at = retry_at == 0 || wanted < retry_at ? wanted : retry_at;
        AcquireSRWLockExclusive(&w->lock);
        if (!w->has_work && !w->stopping && (retry_at == 0 || retry_at > now)) {
            /* With nothing to try again it is idle, and nobody waits for it. */
            SleepConditionVariableSRW(&w->changed, &w->lock,
                                      retry_at == 0 ? INFINITE : (DWORD)(retry_at - now), 0);
        }
        w->has_work = false;
        stopping = w->stopping;
        ReleaseSRWLockExclusive(&w->lock);
        if (retry_at != 0 && GetTickCount64() >= retry_at) {
            retry_at = 0;
            storage_retry(w->storage);
        }
    }
    return 0;
}

static void wake(void *context)
{
    writer *w = context;

    w->thread = w->thread != NULL ? w->thread : CreateThread(NULL, 0, run, w, 0, NULL);
    if (w->thread == NULL) {
        storage_work_through(w->storage, NULL);
    }
    AcquireSRWLockExclusive(&w->lock);
    w->has_work = true;
    ReleaseSRWLockExclusive(&w->lock);
    WakeAllConditionVariable(&w->changed);
}

static void wait_until_settled(void *context, storage *s, const char *prefix, int limit_ms)
{
    writer *w = context;
    const ULONGLONG deadline = GetTickCount64() + (ULONGLONG)limit_ms;
    bool in_time = true;

    AcquireSRWLockExclusive(&w->lock);
    while (in_time && !storage_is_settled(s, prefix)) {
        const ULONGLONG now = GetTickCount64();
        in_time = now < deadline &&
                  SleepConditionVariableSRW(
                      &w->changed, &w->lock,
                      deadline - now < STALL_MS ? (DWORD)(deadline - now) : STALL_MS, 0);
    }
    ReleaseSRWLockExclusive(&w->lock);
}

storage *windows_storage_open(const char *registry_key, const char *folder,
                              void (*tell)(void *context), void *context)
{
    writer *w = calloc(1, sizeof *w);
    medium *m = w != NULL ? data_folder_open(folder, registry_key) : NULL;
    const storage_worker worker = {w, lock_queue, unlock_queue, wake, wait_until_settled};
    storage *s = m != NULL ? storage_open(m, worker) : NULL;

    if (s == NULL) {
        free(m);
        free(w);
        return NULL;
    }
    *w = (writer){.storage = s, .tell = tell, .context = context};
    return s;
}

void windows_storage_close(storage *s)
{
    if (s == NULL) {
        return;
    }
    writer *w = storage_worker_context(s);
    (void)storage_wait(s, EVERY_PATH, STORAGE_LONGEST_WAIT_MS);
    AcquireSRWLockExclusive(&w->lock);
    w->stopping = true;
    w->tell = NULL;
    ReleaseSRWLockExclusive(&w->lock);
    WakeAllConditionVariable(&w->changed);
    if (w->thread != NULL) {
        const bool ended = WaitForSingleObject(w->thread, STALL_MS) == WAIT_OBJECT_0;
        CloseHandle(w->thread);
        if (!ended) {
            return;
        }
    }
    data_folder_close_storage(s);
    free(w);
}

void windows_storage_import_old_times(library *lib, const char *old_key)
{
    uint32_t seconds[MS_CUSTOM] = {0};
    char names[MS_CUSTOM][MS_NAME_BYTES] = {""};

    if (!best_times_want_old(lib)) {
        return;
    }
    for (int level = 0; level < MS_CUSTOM; level++) {
        const char time_name[] = {'T', 'i', 'm', 'e', (char)('1' + level), '\0'};
        const char name_name[] = {'N', 'a', 'm', 'e', (char)('1' + level), '\0'};
        stored_value value;
        if (registry->get(old_key, "", time_name, &value) == MS_OK && value.type == VALUE_NUMBER &&
            value.size == sizeof *seconds) {
            memcpy(&seconds[level], value.data, sizeof *seconds);
        }
        if (registry->get(old_key, "", name_name, &value) == MS_OK && value.type == VALUE_TEXT) {
            name_clean(value_bytes(&value), names[level]);
        }
    }
    best_times_take_old(lib, seconds, (const char *const[]){names[0], names[1], names[2]});
}
