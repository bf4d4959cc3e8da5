/* The game's storage: its changes are made on a thread that starts with the first of them. */
#ifndef STORAGE_WINDOWS_STORAGE_H
#define STORAGE_WINDOWS_STORAGE_H

#include "library/library.h"

/* As data_folder_open. `tell` is called on the background thread when writing starts or stops
 * failing, and must only post a message. NULL for lack of memory. */
storage *windows_storage_open(const char *registry_key, const char *folder,
                              void (*tell)(void *context), void *context);

/* Waits, within a limit, until all is written. If the disk hangs, the storage is left to its
 * thread, and `tell` is never called again. Close the library first. Accepts NULL. */
void windows_storage_close(storage *s);

/* Copies the original game's times from its key, the first time it is called. */
void windows_storage_import_old_times(library *lib, const char *old_key);

#endif
