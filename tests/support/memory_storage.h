/* A storage in memory, so that tests run the library's own code on a fake disk. */
#ifndef SUPPORT_MEMORY_STORAGE_H
#define SUPPORT_MEMORY_STORAGE_H

#include "library/storage.h"

storage *memory_storage_create(void);

/* Another window on the same data, which lasts until every handle is destroyed. */
storage *memory_storage_share(storage *s);

void memory_storage_destroy(storage *s);

/* As if the process had died: its claims are dropped, and whatever it does later is lost. Its
 * library and the handle must still be closed. Carry on with memory_storage_share. */
void memory_storage_kill(storage *s);

/* A full disk, for every handle: writing fails, and removing and renaming still work. */
void memory_storage_fail(storage *s, bool files, bool values);

/* The bytes written to files so far, and read from them, by every handle. */
size_t memory_storage_bytes_written(const storage *s);
size_t memory_storage_bytes_read(const storage *s);

/* How many changes have waited for the disk. */
int memory_storage_flushes(const storage *s);

int memory_storage_count_files(storage *s, const char *folder);
int memory_storage_count_values(storage *s, const char *key);

/* The file itself, to look at or to damage; NULL if there is none. */
ms_buffer *memory_storage_file(storage *s, const char *path);

#endif
