#include "support/memory_storage.h"

#include "formats/bytes.h"

#include <stdlib.h>

/* Enough for the slowest alarm. */
enum { RETRIES = 12 };

typedef struct window {
    storage *store;
    bool held;
    struct window *next;
} window;

static window *windows;
static bool working;

static window *window_of(const storage *s)
{
    return storage_worker_context(s);
}

static void work(storage *s, int retries)
{
    const bool was_working = working;

    working = true;
    storage_work_through(s, NULL);
    for (; retries > 0 && storage_pause_ms(s) >= 0; retries--) {
        storage_retry(s);
        storage_work_through(s, NULL);
    }
    working = was_working;
}

static void let_others_work(void *context)
{
    for (const window *w = windows; w != NULL && !working; w = w->next) {
        if (w != context && !w->held) {
            work(w->store, 0);
        }
    }
}

static void wait(void *context, storage *s, const char *prefix, int limit_ms)
{
    (void)context, (void)prefix, (void)limit_ms;
    work(s, 0);
}

static storage *open_window(const medium *beside)
{
    window *w = calloc(1, sizeof *w);

    w->store = storage_open(memory_disk_join(beside, let_others_work, w),
                            (storage_worker){.context = w, .wait = wait});
    w->next = windows;
    windows = w;
    return w->store;
}

storage *memory_storage_create(void)
{
    return open_window(NULL);
}

storage *memory_storage_share(storage *s)
{
    return open_window(storage_medium(s));
}

void memory_storage_hold(storage *s)
{
    window_of(s)->held = true;
}

void memory_storage_work(storage *s)
{
    if (!window_of(s)->held) {
        work(s, RETRIES);
    }
}

void memory_storage_kill(storage *s)
{
    memory_storage_work(s);
    memory_storage_hold(s);
    memory_disk_kill(storage_medium(s));
}

void memory_storage_destroy(storage *s)
{
    medium *m = storage_medium(s);
    window *gone = window_of(s);
    window **link = &windows;

    memory_storage_work(s);
    while (*link != gone) {
        link = &(*link)->next;
    }
    *link = gone->next;
    storage_close(s);
    memory_disk_leave(m);
    free(gone);
}

disk_state *memory_storage_disk(storage *s)
{
    memory_storage_work(s);
    let_others_work(window_of(s));
    return memory_disk_state(storage_medium(s));
}

void memory_storage_fail(storage *s, bool files, bool values)
{
    disk_state *state = memory_storage_disk(s);

    state->files_fail = files;
    state->values_fail = values;
}

ms_buffer *memory_storage_file(storage *s, const char *path)
{
    memory_storage_disk(s);
    return memory_disk_file(storage_medium(s), path);
}

static void change_now(storage *s, const file_change *change)
{
    phrase cause;

    memory_storage_disk(s);
    storage_medium(s)->change(storage_medium(s), change, &cause);
}

void memory_storage_put(storage *s, const char *path, ms_buffer *bytes)
{
    change_now(s, &(file_change){CHANGE_REPLACE, path, .bytes = buffer_bytes(bytes)});
    ms_buffer_free(bytes);
}

void memory_storage_remove(storage *s, const char *path)
{
    change_now(s, &(file_change){CHANGE_REMOVE, .path = path});
}

static void count_name(void *context, const found_name *found)
{
    *(int *)context += !found->is_folder;
}

int memory_storage_count_files(storage *s, const char *folder)
{
    int count = 0;

    memory_storage_disk(s);
    storage_medium(s)->list_files(storage_medium(s), folder, count_name, &count);
    return count;
}

int memory_storage_count_values(storage *s, const char *key)
{
    int count = 0;

    storage_list_values(s, key, count_name, &count);
    return count;
}
