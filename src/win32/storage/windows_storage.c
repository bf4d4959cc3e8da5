#include "win32/storage/windows_storage.h"

#include "formats/name.h"
#include "library/best_times.h"
#include "os/folder_storage.h"
#include "win32/storage/registry_values.h"
#include "win32/storage/write_queue.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    storage verbs;
    storage *folder; /* for all that is done at once */
    write_queue *queue;
    const char *key; /* NULL, or `key_text` */
    phrase key_text;
    write_health values;
} windows_storage;

static windows_storage *windows_of(storage *s)
{
    return (windows_storage *)s;
}

static bool get_value(storage *s, const char *key, const char *name, stored_value *value)
{
    const windows_storage *w = windows_of(s);

    return w->key != NULL ? registry_value_get(w->key, key, name, value)
                          : w->folder->get(w->folder, key, name, value);
}

static bool set_value(storage *s, const char *key, const char *name, const stored_value *value,
                      bool durable)
{
    windows_storage *w = windows_of(s);
    const os_error error = w->key != NULL ? registry_value_set(w->key, key, name, value) : OS_OK;
    const bool done =
        w->key != NULL ? error == OS_OK : w->folder->set(w->folder, key, name, value, false);

    if (!done) {
        write_health_note(&w->values,
                          w->key != NULL ? os_describe(error).text
                                         : w->folder->health(w->folder).values.detail,
                          durable);
    } else if (value != NULL) {
        write_health_note(&w->values, NULL, durable);
    }
    if (done && durable) {
        write_queue_flush_value(w->queue, key, name);
    }
    return done;
}

static void list_values(storage *s, const char *key, name_visitor visit, void *context)
{
    const windows_storage *w = windows_of(s);

    if (w->key != NULL) {
        registry_value_list(w->key, key, false, visit, context);
    } else {
        w->folder->list_values(w->folder, key, visit, context);
    }
}

static void list_keys(storage *s, const char *key, name_visitor visit, void *context)
{
    const windows_storage *w = windows_of(s);

    if (w->key != NULL) {
        registry_value_list(w->key, key, true, visit, context);
    } else {
        w->folder->list_keys(w->folder, key, visit, context);
    }
}

static void change_file(storage *s, const file_change *change)
{
    write_queue_change(windows_of(s)->queue, change);
}

static read_result read_file(storage *s, const char *path, size_t offset, size_t limit,
                             ms_buffer *out)
{
    const windows_storage *w = windows_of(s);

    return write_queue_wait(w->queue, path) ? w->folder->read(w->folder, path, offset, limit, out)
                                            : READ_FAILED;
}

static void list_files(storage *s, const char *folder, name_visitor visit, void *context)
{
    const windows_storage *w = windows_of(s);

    write_queue_wait(w->queue, folder);
    w->folder->list_files(w->folder, folder, visit, context);
}

static storage_claim claim(storage *s, const char *name)
{
    const windows_storage *w = windows_of(s);
    const storage_claim kept = write_queue_reclaim(w->queue, name);

    return kept != 0 ? kept : w->folder->claim(w->folder, name);
}

static void release(storage *s, const char *name, storage_claim held)
{
    write_queue_release(windows_of(s)->queue, name, held);
}

static void flush(storage *s)
{
    write_queue_wait(windows_of(s)->queue, NULL);
}

static storage_health health(storage *s)
{
    return (storage_health){write_queue_health(windows_of(s)->queue), windows_of(s)->values};
}

storage *windows_storage_open(const char *registry_key, const char *folder,
                              void (*wake)(void *context), void *context)
{
    windows_storage *w = calloc(1, sizeof *w);

    if (w == NULL) {
        return NULL;
    }
    w->verbs = (storage){get_value,  set_value, list_values, list_keys, change_file, read_file,
                         list_files, claim,     release,     flush,     health};
    w->folder = folder_storage_open(folder, FOLDER_WRITABLE);
    w->queue = write_queue_open(registry_key, folder, wake, context);
    if (registry_key != NULL) {
        name_copy(w->key_text.text, sizeof w->key_text.text, registry_key);
        w->key = w->key_text.text;
    }
    if (w->folder == NULL || w->queue == NULL) {
        windows_storage_close(&w->verbs);
        return NULL;
    }
    return &w->verbs;
}

void windows_storage_close(storage *s)
{
    if (s != NULL) {
        write_queue_close(windows_of(s)->queue);
        folder_storage_close(windows_of(s)->folder);
        free(s);
    }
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
        if (registry_value_get(old_key, "", time_name, &value) && value.type == VALUE_NUMBER &&
            value.size == sizeof *seconds) {
            memcpy(&seconds[level], value.data, sizeof *seconds);
        }
        if (registry_value_get(old_key, "", name_name, &value) && value.type == VALUE_TEXT) {
            name_clean(value_bytes(&value), names[level]);
        }
    }
    best_times_take_old(lib, seconds, (const char *const[]){names[0], names[1], names[2]});
}
