/* A storage's state: the changes that are not made yet, oldest first. */
#ifndef LIBRARY_QUEUE_H
#define LIBRARY_QUEUE_H

#include "library/storage/storage.h"

#include <string.h>

typedef struct {
    char text[64];
} short_path;

typedef struct queued_change {
    change_kind kind;
    change_worth worth;
    bool unflushed;
    short_path path; /* a release has its claim's name here */
    short_path new_path;
    bool has_after;
    short_path after;
    short_path spare;
    bool has_expected_size;
    size_t expected_size;
    bool exclusive;
    bool is_release;
    storage_claim claim; /* 0 once it was taken back */
    int failures;
    bool resting; /* it has failed since the latest storage_retry */
    bool spare_written;
    struct queued_change *next;
    size_t size;
    uint8_t bytes[];
} queued_change;

struct storage {
    medium *medium;
    storage_worker worker;
    write_health values;
    /* The worker's lock guards the rest. */
    queued_change *first;
    queued_change *last;
    int retries; /* since a change failed for the first time */
    write_health files;
};

static inline void queue_lock(const storage *s)
{
    if (s->worker.lock != NULL) {
        s->worker.lock(s->worker.context);
    }
}

static inline void queue_unlock(const storage *s)
{
    if (s->worker.unlock != NULL) {
        s->worker.unlock(s->worker.context);
    }
}

static inline bool path_starts_with(const short_path *path, const char *prefix)
{
    return strncmp(path->text, prefix, strlen(prefix)) == 0;
}

#endif
