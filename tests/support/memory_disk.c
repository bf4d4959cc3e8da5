#include "support/memory_disk.h"

#include "formats/bytes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { ITEM_FILE, ITEM_VALUE, ITEM_CLAIM } item_kind;
typedef struct process process;

/* One that is gone is kept, since a power cut can bring it back. */
typedef struct item {
    item_kind kind;
    char path[160];
    bool exists;
    ms_buffer bytes;
    value_type type;
    int64_t written;
    const process *holder;
    bool is_folder; /* only in a listing */
    /* What a power cut may go back to. */
    bool unflushed;
    bool existed;
    ms_buffer flushed;
    struct item *next;
} item;

struct memory_disk {
    disk_state state;
    item *items;
    process *processes;
    int64_t clock;
};

struct process {
    medium verbs;
    memory_disk *disk;
    bool dead;
    void (*touched)(void *context);
    void *context;
    process *next;
};

static memory_disk *disk_of(const medium *m)
{
    return ((const process *)m)->disk;
}

static item *find(const medium *m, item_kind kind, const char *path)
{
    item *it = disk_of(m)->items;

    while (it != NULL && (it->kind != kind || strcmp(it->path, path) != 0)) {
        it = it->next;
    }
    return it;
}

static void copy_bytes(ms_buffer *to, ms_bytes from)
{
    to->size = 0;
    write_bytes(to, from.data, from.size);
}

static item *begin_change(medium *m, item_kind kind, const char *path)
{
    item *it = find(m, kind, path);

    if (it == NULL) {
        item **end = &disk_of(m)->items;
        while (*end != NULL) {
            end = &(*end)->next;
        }
        it = *end = calloc(1, sizeof *it);
        it->kind = kind;
        snprintf(it->path, sizeof it->path, "%s", path);
    }
    if (!it->unflushed) {
        it->unflushed = true;
        it->existed = it->exists;
        copy_bytes(&it->flushed, buffer_bytes(&it->bytes));
    }
    it->bytes.size = it->exists ? it->bytes.size : 0;
    it->written = ++disk_of(m)->clock;
    return it;
}

static void drop(medium *m, item_kind kind, const char *path)
{
    if (find(m, kind, path) != NULL) {
        begin_change(m, kind, path)->exists = false;
    }
}

static void tear(item *it, ms_random *luck)
{
    const bool grew =
        it->existed && it->flushed.size <= it->bytes.size &&
        (it->flushed.size == 0 || memcmp(it->flushed.data, it->bytes.data, it->flushed.size) == 0);
    const size_t safe = grew ? it->flushed.size : 0;
    const size_t kept = safe + (size_t)ms_random_below(luck, (int)(it->bytes.size - safe) + 1);

    if (it->kind == ITEM_FILE && kept < it->bytes.size && ms_random_below(luck, 2)) {
        memset(it->bytes.data + kept, 0, it->bytes.size - kept);
    } else {
        it->bytes.size = kept;
    }
}

void memory_disk_cut_power(medium *m)
{
    memory_disk *disk = disk_of(m);

    for (process *p = disk->processes; p != NULL; p = p->next) {
        memory_disk_kill(&p->verbs);
    }
    for (item *it = disk->items; it != NULL; it = it->next) {
        const int fate =
            it->unflushed && it->kind != ITEM_CLAIM ? ms_random_below(&disk->state.luck, 3) : -1;
        if (fate == 0) {
            it->exists = it->existed;
            copy_bytes(&it->bytes, buffer_bytes(&it->flushed));
        } else if (fate == 1 && it->exists) {
            tear(it, &disk->state.luck);
        }
        it->unflushed = false;
    }
    disk->state.power_was_cut = true;
}

static bool is_locked(const disk_state *state, const char *path)
{
    return state->locked[0] != '\0' && strncmp(path, state->locked, strlen(state->locked)) == 0;
}

/* Whether the call goes through. `struck` says that this is the one that the fault is at. */
static bool admit(medium *m, const char *path, bool writes, bool *struck)
{
    const process *p = (const process *)m;
    disk_state *state = &p->disk->state;

    if (p->touched != NULL) {
        p->touched(p->context);
    }
    *struck = !p->dead && ++state->calls == state->fault_call && state->fault != FAULT_NONE;
    if (*struck && state->fault == FAULT_LASTING && writes) {
        snprintf(state->locked, sizeof state->locked, "%.60s", path);
    }
    if (*struck && state->fault == FAULT_DISK_FULL) {
        state->files_fail = true;
        state->appends_fit = state->calls % 2;
    }
    if (*struck && state->fault == FAULT_POWER_CUT && !writes) {
        memory_disk_cut_power(m);
    }
    return !p->dead && !*struck &&
           !(is_locked(state, path) && (writes || state->lock_bars_reading));
}

static bool refuse(medium *m, bool struck, phrase *cause)
{
    const disk_state *state = &disk_of(m)->state;

    *cause = text_copy(state->locked[0] != '\0' ? "Another program has the file open."
                                                : "There is not enough space on the disk.");
    if (struck && state->fault == FAULT_POWER_CUT) {
        memory_disk_cut_power(m);
    }
    return false;
}

static ms_status get_value(medium *m, const char *key, const char *name, stored_value *value)
{
    char path[160];
    bool struck = false;

    snprintf(path, sizeof path, "%s/%s", key, name);
    if (!admit(m, path, false, &struck)) {
        return MS_UNREADABLE;
    }
    const item *found = find(m, ITEM_VALUE, path);
    if (found == NULL || !found->exists) {
        return MS_MISSING;
    }
    value->type = found->type;
    value->size = found->bytes.size;
    memcpy(value->data, value->size > 0 ? found->bytes.data : (const uint8_t *)"", value->size);
    return MS_OK;
}

static bool set_value(medium *m, const char *key, const char *name, const stored_value *value,
                      phrase *cause)
{
    char path[160];
    bool struck = false;

    snprintf(path, sizeof path, "%s/%s", key, name);
    if (!admit(m, path, true, &struck) || (value != NULL && disk_of(m)->state.values_fail)) {
        return refuse(m, struck, cause);
    }
    if (value == NULL) {
        drop(m, ITEM_VALUE, path);
        return true;
    }
    item *made = begin_change(m, ITEM_VALUE, path);
    made->exists = true;
    made->type = value->type;
    copy_bytes(&made->bytes, (ms_bytes){value->data, value->size});
    return true;
}

/* A key outlasts its values. Works from a copy of the names, since the visitor may change things.
 */
static ms_status list(medium *m, item_kind kind, const char *parent, name_visitor visit,
                      void *context)
{
    const size_t length = strlen(parent) + 1;
    ms_buffer names = {0};
    bool struck = false;

    if (!admit(m, parent, false, &struck)) {
        return MS_UNREADABLE;
    }
    for (const item *it = disk_of(m)->items; it != NULL; it = it->next) {
        if (it->kind != kind || strncmp(it->path, parent, length - 1) != 0 ||
            it->path[length - 1] != '/') {
            continue;
        }
        item name = *it;
        char *slash = strchr(name.path + length, '/');
        bool wanted = slash != NULL || it->exists;
        name.is_folder = slash != NULL;
        *(slash != NULL ? slash : &name.path[sizeof name.path - 1]) = '\0';
        for (size_t at = 0; at < names.size && slash != NULL; at += sizeof name) {
            wanted &= strcmp(((const item *)(void *)(names.data + at))->path, name.path) != 0;
        }
        write_bytes(&names, &name, wanted ? sizeof name : 0);
    }
    for (size_t at = 0; at < names.size; at += sizeof(item)) {
        const item *name = (const item *)(void *)(names.data + at);
        visit(context,
              &(found_name){name->path + length, name->is_folder, name->written, name->bytes.size});
    }
    ms_buffer_free(&names);
    return MS_OK;
}

static ms_status list_values(medium *m, const char *key, name_visitor visit, void *context)
{
    return list(m, ITEM_VALUE, key, visit, context);
}

static ms_status list_files(medium *m, const char *folder, name_visitor visit, void *context)
{
    return list(m, ITEM_FILE, folder, visit, context);
}

/* A file system's journal is written in order, so a flush settles every earlier removal. */
static void flush(medium *m, item *file)
{
    for (item *it = disk_of(m)->items; it != NULL; it = it->next) {
        it->unflushed &= it != file && (it->kind != ITEM_FILE || it->exists);
    }
}

static item *write_file(medium *m, const char *path, bool appends, ms_bytes bytes)
{
    item *file = begin_change(m, ITEM_FILE, path);

    file->exists = true;
    file->bytes.size = appends ? file->bytes.size : 0;
    write_bytes(&file->bytes, bytes.data, bytes.size);
    return file;
}

static bool change_file(medium *m, const file_change *change, phrase *cause)
{
    disk_state *state = &disk_of(m)->state;
    const bool appends = change->kind == CHANGE_APPEND;
    bool struck = false;

    if (!admit(m, change->path, true, &struck) ||
        (state->files_fail && (appends ? !state->appends_fit : change->kind == CHANGE_REPLACE))) {
        if (struck && appends && change->bytes.size > 0) {
            const int part = ms_random_below(&state->luck, (int)change->bytes.size);
            write_file(m, change->path, true, (ms_bytes){change->bytes.data, (size_t)part});
        }
        return refuse(m, struck, cause);
    }
    const ms_buffer *old = memory_disk_file(m, change->path);
    if (change->kind <= CHANGE_APPEND) {
        item *file = write_file(m, change->path, appends, change->bytes);
        state->bytes_written += change->bytes.size;
        if (!change->unflushed) {
            flush(m, file);
        }
    } else if (change->kind == CHANGE_RENAME && old != NULL) {
        item *file = write_file(m, change->new_path, false, buffer_bytes(old));
        drop(m, ITEM_FILE, change->path);
        flush(m, file);
    } else {
        drop(m, ITEM_FILE, change->path);
    }
    return true;
}

ms_buffer *memory_disk_file(const medium *m, const char *path)
{
    item *file = find(m, ITEM_FILE, path);
    return file != NULL && file->exists ? &file->bytes : NULL;
}

static ms_status read_file(medium *m, const char *path, size_t offset, size_t limit, ms_buffer *out)
{
    bool struck = false;

    if (!admit(m, path, false, &struck)) {
        return MS_UNREADABLE;
    }
    const ms_buffer *file = memory_disk_file(m, path);
    if (file == NULL || offset >= file->size) {
        return file == NULL ? MS_MISSING : MS_OK;
    }
    if (file->size - offset > limit) {
        return MS_FILE_TOO_LARGE;
    }
    write_bytes(out, file->data + offset, file->size - offset);
    disk_of(m)->state.bytes_read += file->size - offset;
    return MS_OK;
}

static storage_claim claim(medium *m, const char *name)
{
    const process *p = (const process *)m;

    if (p->touched != NULL) {
        p->touched(p->context);
    }
    item *held = begin_change(m, ITEM_CLAIM, name);
    if (p->dead || held->holder != NULL) {
        return 0;
    }
    held->holder = p;
    return 1;
}

static void release(medium *m, const char *name, storage_claim held)
{
    (void)held;
    if (!((process *)m)->dead) {
        find(m, ITEM_CLAIM, name)->holder = NULL;
    }
}

medium *memory_disk_join(const medium *beside, void (*touched)(void *context), void *context)
{
    memory_disk *disk = beside != NULL ? disk_of(beside) : calloc(1, sizeof *disk);
    process *p = malloc(sizeof *p);

    *p = (process){
        {get_value, set_value, list_values, change_file, read_file, list_files, claim, release},
        disk,
        .touched = touched,
        .context = context,
        .next = disk->processes};
    disk->processes = p;
    return &p->verbs;
}

void memory_disk_kill(medium *m)
{
    ((process *)m)->dead = true;
    for (item *it = disk_of(m)->items; it != NULL; it = it->next) {
        it->holder = it->holder != (process *)m ? it->holder : NULL;
    }
}

void memory_disk_leave(medium *m)
{
    memory_disk *disk = disk_of(m);
    process **link = &disk->processes;

    memory_disk_kill(m);
    while (*link != (process *)m) {
        link = &(*link)->next;
    }
    *link = (*link)->next;
    free(m);
    while (disk->processes == NULL && disk->items != NULL) {
        item *gone = disk->items;
        disk->items = gone->next;
        ms_buffer_free(&gone->bytes);
        ms_buffer_free(&gone->flushed);
        free(gone);
    }
    if (disk->processes == NULL) {
        free(disk);
    }
}

disk_state *memory_disk_state(const medium *m)
{
    return &disk_of(m)->state;
}

void memory_disk_mend(medium *m)
{
    disk_state *state = &disk_of(m)->state;

    state->files_fail = state->values_fail = false;
    state->locked[0] = '\0';
    state->fault = FAULT_NONE;
}

void memory_disk_forget_values(medium *m)
{
    for (item *it = disk_of(m)->items; it != NULL; it = it->next) {
        if (it->kind == ITEM_VALUE) {
            it->path[0] = '\0';
        }
    }
}
