/* Where the library keeps things. Values change at once. Files change later, when a worker gets to
 * them, and a change that fails is tried again until it works. Reading and listing see every change
 * that was asked for, and never wait for one. One thread asks for changes; any may read. */
#ifndef LIBRARY_STORAGE_H
#define LIBRARY_STORAGE_H

#include "library/storage/medium.h"

typedef struct storage storage;

/* The prefix that every path starts with. */
#define EVERY_PATH ""

/* The claim that is held while an exclusive change is made. */
#define EXCLUSIVE_CLAIM "exclusive-change"

enum { STORAGE_LONGEST_WAIT_MS = 30000 };

/* How soon a change that keeps failing is worth an alarm. */
typedef enum {
    WORTH_KEEPING, /* in a moment, unless there was an alarm for this outage */
    WORTH_A_GAME,  /* in a moment, whatever came before */
    WORTH_LITTLE,  /* after seconds: it can be made again */
    WORTH_ONE_TRY  /* never: it only tidies up. Changes to other paths go ahead of it. */
} change_worth;

/* Changes to one path are made in order, and a failure holds up only those that depend on it. */
typedef struct {
    file_change change;
    change_worth worth;
    const char *after; /* waits for the earlier changes to every path that starts so; or NULL */
    const char *spare; /* where a replacement's bytes stay for as long as it fails; or NULL */
    /* The change is dropped if the file has another size by then, since it would undo what another
     * process wrote. Or NULL. */
    const size_t *expected_size;
    /* Of all processes' exclusive changes, one is made at a time. So none comes between another's
     * look at the size and its writing. */
    bool exclusive;
} file_order;

typedef struct {
    unsigned alarms;   /* only rises */
    bool failing;      /* since the latest alarm */
    unsigned given_up; /* of those that were worth one try */
    phrase cause;      /* the system's sentence for the latest failure */
} write_health;

/* Whoever makes the changes. Only `wait` is required. */
typedef struct {
    void *context;
    void (*lock)(void *context);
    void (*unlock)(void *context);
    void (*wake)(void *context); /* there is work */
    /* Returns once storage_is_settled for the prefix, or when the time is up. */
    void (*wait)(void *context, storage *s, const char *prefix, int limit_ms);
} storage_worker;

/* The medium stays the caller's. NULL for lack of memory. */
storage *storage_open(medium *m, storage_worker worker);

/* Drops what is not written, and lets go of the claims that waited for it. Accepts NULL. */
void storage_close(storage *s);

medium *storage_medium(const storage *s);
void *storage_worker_context(const storage *s);

/* Copies the order. False, with an alarm, for lack of memory. */
bool storage_change(storage *s, const file_order *order);

/* As a medium reads. Bytes that have yet to be appended go to `waiting`, which may be `out`; some
 * of them may be in the file by now too, so a log's entries must be safe to read twice. */
ms_status storage_read(storage *s, const char *path, size_t offset, size_t limit, ms_buffer *out,
                       ms_buffer *waiting);

/* Whether the file is there and not empty. */
bool storage_has_content(storage *s, const char *path);

/* Only files. A folder that is not there is empty. */
ms_status storage_list_files(storage *s, const char *folder, name_visitor visit, void *context);

/* Gives 0 if the name is held. A release waits for the changes asked for before it to the paths
 * that start with `after`. */
storage_claim storage_take_claim(storage *s, const char *name);
void storage_release_claim(storage *s, const char *name, storage_claim claim, const char *after);

/* How many changes are not made yet, to the paths that start so. Those that are worth one try count
 * only for EVERY_PATH. */
int storage_waiting(storage *s, const char *prefix);

/* Whether there is none, or they have failed for so long that waiting is no use. */
bool storage_is_settled(storage *s, const char *prefix);

/* Gives what has failed another try, and waits until that is so. True if all were made. */
bool storage_wait(storage *s, const char *prefix, int limit_ms);

write_health storage_file_health(storage *s);
write_health storage_value_health(const storage *s);

/* NULL removes the value. */
bool storage_set(storage *s, const char *key, const char *name, const stored_value *value);

/* For the worker. Makes or tries one change; false if there is none that can be tried now. */
bool storage_work(storage *s);

/* Then: how long to pause before storage_retry, or -1 if nothing has failed. */
int storage_pause_ms(storage *s);
void storage_retry(storage *s);

/* For a worker without a thread: works until all is settled. `pause` may be NULL. */
void storage_work_through(storage *s, void (*pause)(int ms));

#endif
