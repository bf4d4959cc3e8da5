#include "support/memory_storage.h"

#include "formats/bytes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { ITEM_FILE, ITEM_VALUE, ITEM_CLAIM } item_kind;
typedef struct handle handle;

typedef struct item {
    item_kind kind;
    char path[160];
    ms_buffer bytes;
    value_type type;
    int64_t written;
    const handle *holder;
    struct item *next;
} item;

typedef struct {
    item *items;
    int handles;
    bool files_fail;
    bool values_fail;
    int64_t clock;
    size_t bytes_written;
    size_t bytes_read;
    int flushes;
} disk;

struct handle {
    storage verbs;
    disk *data;
    storage_health health;
    bool dead;
};

static const char *const disk_full = "There is not enough space on the disk.";

static disk *disk_of(const storage *s)
{
    return ((const handle *)s)->data;
}

static item **find(storage *s, item_kind kind, const char *path)
{
    item **link = &disk_of(s)->items;

    while (*link != NULL && ((*link)->kind != kind || strcmp((*link)->path, path) != 0)) {
        link = &(*link)->next;
    }
    return link;
}

static item *make(storage *s, item_kind kind, const char *path)
{
    item **link = find(s, kind, path);

    if (*link == NULL) {
        *link = calloc(1, sizeof **link);
        (*link)->kind = kind;
        snprintf((*link)->path, sizeof(*link)->path, "%s", path);
    }
    (*link)->written = ++disk_of(s)->clock;
    return *link;
}

static void drop(item **link)
{
    item *gone = *link;

    if (gone != NULL) {
        *link = gone->next;
        ms_buffer_free(&gone->bytes);
        free(gone);
    }
}

static bool get_value(storage *s, const char *key, const char *name, stored_value *value)
{
    char path[160];

    snprintf(path, sizeof path, "%s/%s", key, name);
    const item *found = *find(s, ITEM_VALUE, path);
    if (found != NULL) {
        *value = (stored_value){.type = found->type, .size = found->bytes.size};
        memcpy(value->data, value->size > 0 ? found->bytes.data : (const uint8_t *)"", value->size);
    }
    return found != NULL;
}

static bool set_value(storage *s, const char *key, const char *name, const stored_value *value,
                      bool durable)
{
    handle *h = (handle *)s;
    char path[160];

    snprintf(path, sizeof path, "%s/%s", key, name);
    if (h->dead) {
        return false;
    }
    if (value == NULL) {
        drop(find(s, ITEM_VALUE, path));
        return true;
    }
    write_health_note(&h->health.values, h->data->values_fail ? disk_full : NULL, durable);
    if (!h->data->values_fail) {
        item *made = make(s, ITEM_VALUE, path);
        made->type = value->type;
        made->bytes.size = 0;
        write_bytes(&made->bytes, value->data, value->size);
    }
    return !h->data->values_fail;
}

/* Works from a copy of the names, since the visitor may change things. */
static void list(storage *s, item_kind kind, const char *parent, bool folders, name_visitor visit,
                 void *context)
{
    const size_t length = strlen(parent);
    item *names = NULL;
    int count = 0;

    for (const item *it = disk_of(s)->items; it != NULL; it = it->next) {
        if (it->kind != kind || strncmp(it->path, parent, length) != 0 || it->path[length] != '/' ||
            (strchr(it->path + length + 1, '/') != NULL) != folders) {
            continue;
        }
        item name = *it;
        bool seen = false;
        name.path[length + 1 + strcspn(name.path + length + 1, "/")] = '\0';
        for (int i = 0; i < count; i++) {
            seen = seen || strcmp(names[i].path, name.path) == 0;
        }
        item *grown = seen ? NULL : realloc(names, ((size_t)count + 1) * sizeof name);
        if (grown != NULL) {
            names = grown;
            names[count++] = name;
        }
    }
    for (int i = 0; i < count; i++) {
        visit(context, names[i].path + length + 1, kind == ITEM_FILE ? names[i].written : 0);
    }
    free(names);
}

static void list_values(storage *s, const char *key, name_visitor visit, void *context)
{
    list(s, ITEM_VALUE, key, false, visit, context);
}

static void list_keys(storage *s, const char *key, name_visitor visit, void *context)
{
    list(s, ITEM_VALUE, key, true, visit, context);
}

static void list_files(storage *s, const char *folder, name_visitor visit, void *context)
{
    list(s, ITEM_FILE, folder, false, visit, context);
}

static void change_file(storage *s, const file_change *change)
{
    handle *h = (handle *)s;
    const bool fails = h->data->files_fail && change->kind <= CHANGE_APPEND;

    write_health_note_change(&h->health.files, fails ? disk_full : NULL, change);
    if (h->dead || fails) {
        return;
    }
    if (change->kind == CHANGE_REMOVE) {
        drop(find(s, ITEM_FILE, change->path));
    } else if (change->kind != CHANGE_RENAME) {
        item *file = make(s, ITEM_FILE, change->path);
        file->bytes.size = change->kind == CHANGE_APPEND ? file->bytes.size : 0;
        write_bytes(&file->bytes, change->bytes.data, change->bytes.size);
        h->data->bytes_written += change->bytes.size;
        h->data->flushes += !change->unflushed;
    } else if (*find(s, ITEM_FILE, change->path) != NULL) {
        drop(find(s, ITEM_FILE, change->new_path));
        item *file = *find(s, ITEM_FILE, change->path);
        snprintf(file->path, sizeof file->path, "%s", change->new_path);
    }
}

ms_buffer *memory_storage_file(storage *s, const char *path)
{
    item *file = *find(s, ITEM_FILE, path);
    return file != NULL ? &file->bytes : NULL;
}

static read_result read_file(storage *s, const char *path, size_t offset, size_t limit,
                             ms_buffer *out)
{
    const ms_buffer *file = memory_storage_file(s, path);

    if (file == NULL || offset >= file->size) {
        return file == NULL ? READ_MISSING : READ_DONE;
    }
    if (file->size - offset > limit) {
        return READ_TOO_LARGE;
    }
    write_bytes(out, file->data + offset, file->size - offset);
    disk_of(s)->bytes_read += file->size - offset;
    return READ_DONE;
}

static storage_claim claim(storage *s, const char *name)
{
    if (((handle *)s)->dead || *find(s, ITEM_CLAIM, name) != NULL) {
        return 0;
    }
    make(s, ITEM_CLAIM, name)->holder = (handle *)s;
    return 1;
}

static void release(storage *s, const char *name, storage_claim held)
{
    (void)held;
    if (!((handle *)s)->dead) {
        drop(find(s, ITEM_CLAIM, name));
    }
}

static void flush(storage *s)
{
    (void)s;
}

static storage_health health(storage *s)
{
    return ((handle *)s)->health;
}

static storage *open_handle(disk *data)
{
    handle *h = calloc(1, sizeof *h);

    h->verbs = (storage){get_value,  set_value, list_values, list_keys, change_file, read_file,
                         list_files, claim,     release,     flush,     health};
    h->data = data;
    data->handles++;
    return &h->verbs;
}

storage *memory_storage_create(void)
{
    return open_handle(calloc(1, sizeof(disk)));
}

storage *memory_storage_share(storage *s)
{
    return open_handle(disk_of(s));
}

void memory_storage_kill(storage *s)
{
    ((handle *)s)->dead = true;
    for (item **link = &disk_of(s)->items; *link != NULL;) {
        if ((*link)->holder == (handle *)s) {
            drop(link);
        } else {
            link = &(*link)->next;
        }
    }
}

void memory_storage_destroy(storage *s)
{
    disk *data = disk_of(s);

    memory_storage_kill(s);
    free(s);
    if (--data->handles == 0) {
        while (data->items != NULL) {
            drop(&data->items);
        }
        free(data);
    }
}

void memory_storage_fail(storage *s, bool files, bool values)
{
    disk_of(s)->files_fail = files;
    disk_of(s)->values_fail = values;
}

size_t memory_storage_bytes_written(const storage *s)
{
    return disk_of(s)->bytes_written;
}

size_t memory_storage_bytes_read(const storage *s)
{
    return disk_of(s)->bytes_read;
}

int memory_storage_flushes(const storage *s)
{
    return disk_of(s)->flushes;
}

static void count_name(void *context, const char *name, int64_t written)
{
    (void)name;
    (void)written;
    ++*(int *)context;
}

int memory_storage_count_files(storage *s, const char *folder)
{
    int count = 0;

    list_files(s, folder, count_name, &count);
    return count;
}

int memory_storage_count_values(storage *s, const char *key)
{
    int count = 0;

    list_values(s, key, count_name, &count);
    return count;
}
