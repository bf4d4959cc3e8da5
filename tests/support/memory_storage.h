/* The real storage on a disk in memory. As in the game, a change waits in its queue after it is
 * asked for: until somebody waits for it, another window uses the disk, or a test looks. */
#ifndef SUPPORT_MEMORY_STORAGE_H
#define SUPPORT_MEMORY_STORAGE_H

#include "library/storage/values.h"
#include "support/memory_disk.h"

storage *memory_storage_create(void);

/* Another window on the same data, which lasts until every window is destroyed. */
storage *memory_storage_share(storage *s);

/* Its changes are made first, unless it was killed. */
void memory_storage_destroy(storage *s);

/* From now on its changes wait for storage_work or storage_wait alone. */
void memory_storage_hold(storage *s);

/* Time passes: its changes are made, and those that fail are tried until there is an alarm. */
void memory_storage_work(storage *s);

/* As if the process had died: its claims are dropped, and whatever it does later is lost; if it is
 * held, so are its waiting changes. Its library and the storage must still be closed. Carry on with
 * memory_storage_share. */
void memory_storage_kill(storage *s);

disk_state *memory_storage_disk(storage *s);

/* A full disk, for every window. */
void memory_storage_fail(storage *s, bool files, bool values);

int memory_storage_count_files(storage *s, const char *folder);
int memory_storage_count_values(storage *s, const char *key);

/* The file itself, to look at or to damage; NULL if there is none. */
ms_buffer *memory_storage_file(storage *s, const char *path);

/* At once, as another program would. Putting takes over the bytes. */
void memory_storage_put(storage *s, const char *path, ms_buffer *bytes);
void memory_storage_remove(storage *s, const char *path);

#endif
