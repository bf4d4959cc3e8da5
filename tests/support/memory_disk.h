/* A disk and a registry in memory, shared by several processes, which can fail as real ones do. */
#ifndef SUPPORT_MEMORY_DISK_H
#define SUPPORT_MEMORY_DISK_H

#include "library/storage/medium.h"
#include "minesweeper/random.h"

typedef struct memory_disk memory_disk;

typedef enum {
    FAULT_NONE,
    FAULT_ONCE,      /* the call fails; an append may leave some of its bytes */
    FAULT_LASTING,   /* and so does every write to that file or value, until memory_disk_mend */
    FAULT_DISK_FULL, /* and so does all writing, though at every other call appends still fit */
    FAULT_POWER_CUT  /* every process dies, and what was not flushed is lost, torn or kept */
} fault_kind;

/* Read and set the fields freely. */
typedef struct {
    bool files_fail; /* a full disk: writing fails, and removing and renaming still work */
    bool appends_fit;
    bool values_fail;
    char locked[64]; /* nothing can be written to the paths that start so; empty for none */
    bool lock_bars_reading;

    fault_kind fault;
    int fault_call; /* the number of the call at which it strikes */
    ms_random luck;

    int calls;
    bool power_was_cut;
    size_t bytes_written;
    size_t bytes_read;
} disk_state;

/* A process's way to a disk: a new one, or the one that `beside` uses. `touched` is called before
 * each of its calls. The disk lasts until every process is freed. */
medium *memory_disk_join(const medium *beside, void (*touched)(void *context), void *context);
void memory_disk_leave(medium *m);

disk_state *memory_disk_state(const medium *m);

/* Its claims are dropped, and whatever it does later fails. */
void memory_disk_kill(medium *m);

void memory_disk_cut_power(medium *m);

/* Ends every fault and lock. */
void memory_disk_mend(medium *m);

/* The file itself, to look at or to damage; NULL if there is none. */
ms_buffer *memory_disk_file(const medium *m, const char *path);

/* As on another computer. */
void memory_disk_forget_values(medium *m);

#endif
