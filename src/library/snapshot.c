#include "library/snapshot.h"

#include <string.h>

static read_result read_copy(storage *store, const char *path, size_t offset, size_t limit,
                             ms_buffer *out)
{
    snapshot *s = (snapshot *)store;
    ms_buffer *log = strcmp(path, HISTORY_PATH) == 0 ? &s->list : &s->digests;

    /* Taking the copy had the same limit. */
    (void)limit;
    if (offset == 0 && out->size == 0) {
        ms_buffer_free(out);
        *out = *log;
        *log = (ms_buffer){0};
    }
    return READ_DONE;
}

ms_status snapshot_take(snapshot *s, library *lib)
{
    const ms_status status = keeper_read_log(lib, HISTORY_PATH, 0, &s->list);

    s->store.read = read_copy;
    s->copy.store = &s->store;
    return status == MS_OK ? keeper_read_log(lib, DIGESTS_PATH, 0, &s->digests) : status;
}

void snapshot_free(snapshot *s)
{
    ms_buffer_free(&s->list);
    ms_buffer_free(&s->digests);
}
