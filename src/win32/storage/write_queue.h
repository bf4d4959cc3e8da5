/* Slow work for a storage, done in order on a thread that starts with the first of it. One other
 * thread uses the queue. Every wait has a limit. */
#ifndef STORAGE_WRITE_QUEUE_H
#define STORAGE_WRITE_QUEUE_H

#include "library/storage.h"

typedef struct write_queue write_queue;

/* `registry_key` may be NULL, and then values are in the folder. NULL for lack of memory. */
write_queue *write_queue_open(const char *registry_key, const char *folder,
                              void (*wake)(void *context), void *context);

/* If the disk hangs, the queue is left to its thread, and `wake` is never called again. */
void write_queue_close(write_queue *q);

void write_queue_change(write_queue *q, const file_change *change);
void write_queue_flush_value(write_queue *q, const char *key, const char *name);
void write_queue_release(write_queue *q, const char *name, storage_claim claim);

/* Cancels a release that is still waiting, and gives its claim; or 0. */
storage_claim write_queue_reclaim(write_queue *q, const char *name);

/* Waits until no change to a path that starts so is left, or for NULL no work at all. False if the
 * time ran out. */
bool write_queue_wait(write_queue *q, const char *prefix);

write_health write_queue_health(write_queue *q);

#endif
