/* A medium on which every file and value is the same bytes, and nothing that is written stays. */
#ifndef FUZZ_FLAT_MEDIUM_H
#define FUZZ_FLAT_MEDIUM_H

#include "fuzz.h"
#include "library/storage/storage.h"

typedef struct {
    medium verbs;
    ms_bytes bytes;
} flat_medium;

static ms_status flat_get(medium *m, const char *key, const char *name, stored_value *value)
{
    const ms_bytes bytes = ((flat_medium *)m)->bytes;

    (void)key, (void)name;
    value->type = VALUE_BYTES;
    value->size = bytes.size < MAX_VALUE_BYTES ? bytes.size : MAX_VALUE_BYTES;
    memcpy(value->data, bytes.data, value->size);
    return MS_OK;
}

static bool flat_set(medium *m, const char *key, const char *name, const stored_value *value,
                     phrase *cause)
{
    (void)m, (void)key, (void)name, (void)value, (void)cause;
    return true;
}

static ms_status flat_list(medium *m, const char *parent, name_visitor visit, void *context)
{
    static const char *const names[] = {"0000000000000002.msr", "0000000000000004.ended",
                                        "last-game.msr", "20810", "5x3x2 opening"};

    (void)parent;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        visit(context, &(found_name){names[i], i == 4, 1, ((flat_medium *)m)->bytes.size});
    }
    return MS_OK;
}

/* No path is ever made of what was read. */
static bool flat_change(medium *m, const file_change *change, phrase *cause)
{
    (void)m, (void)cause;
    require(strspn(change->path, "abcdefghijklmnopqrstuvwxyz0123456789./-") ==
                strlen(change->path) &&
            strstr(change->path, "..") == NULL);
    return true;
}

static ms_status flat_read(medium *m, const char *path, size_t offset, size_t limit, ms_buffer *out)
{
    const ms_bytes bytes = ((flat_medium *)m)->bytes;
    const size_t left = bytes.size > offset ? bytes.size - offset : 0;

    (void)path;
    write_bytes(out, bytes.data + bytes.size - left, left <= limit ? left : 0);
    return left <= limit ? MS_OK : MS_FILE_TOO_LARGE;
}

static storage_claim flat_claim(medium *m, const char *name)
{
    (void)m, (void)name;
    return 1;
}

static void flat_release(medium *m, const char *name, storage_claim claim)
{
    (void)m, (void)name, (void)claim;
}

static void flat_wait(void *context, storage *s, const char *prefix, int limit_ms)
{
    (void)context, (void)prefix, (void)limit_ms;
    storage_work_through(s, NULL);
}

static inline storage *flat_storage(flat_medium *m, ms_bytes bytes)
{
    *m = (flat_medium){{flat_get, flat_set, flat_list, flat_change, flat_read, flat_list,
                        flat_claim, flat_release},
                       bytes};
    return storage_open(&m->verbs, (storage_worker){.wait = flat_wait});
}

#endif
