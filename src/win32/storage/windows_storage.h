/* The game's storage: files in a folder, written in order on a background thread, and values in the
 * registry or the folder. */
#ifndef STORAGE_WINDOWS_STORAGE_H
#define STORAGE_WINDOWS_STORAGE_H

#include "library/library.h"

/* The key is under HKEY_CURRENT_USER; without one, values are kept in the folder. Opening does no
 * I/O and starts no thread. `wake` is called on the background thread after a write has failed, and
 * must only post a message. NULL for lack of memory. */
storage *windows_storage_open(const char *registry_key, const char *folder,
                              void (*wake)(void *context), void *context);

/* Waits, within a limit, until all is written. Close the library first. Accepts NULL. */
void windows_storage_close(storage *s);

/* Copies the original game's times from its key, the first time it is called. */
void windows_storage_import_old_times(library *lib, const char *old_key);

#endif
