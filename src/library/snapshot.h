/* A copy of the list and the digests as they are now, so that another thread can work through a
 * large library while the window's goes on. */
#ifndef LIBRARY_SNAPSHOT_H
#define LIBRARY_SNAPSHOT_H

#include "library/keeper.h"

/* Start from zero, and do not move it. */
typedef struct {
    storage store;
    library copy; /* for refreshing one game_index and one digest_table, which take the bytes */
    ms_buffer list;
    ms_buffer digests;
} snapshot;

/* Reads the bytes and parses nothing. Fails as game_index_refresh does. Free it in any case. */
ms_status snapshot_take(snapshot *s, library *lib);

void snapshot_free(snapshot *s);

#endif
