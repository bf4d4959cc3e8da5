/* The game's data on disk: files in a folder, and values in the registry or in that folder. */
#ifndef OS_DATA_FOLDER_H
#define OS_DATA_FOLDER_H

#include "library/storage/storage.h"

/* `registry_key` is NULL for values in the folder. Touches nothing yet; the folder is made with the
 * first write. The caller frees the result, which is NULL for lack of memory. */
medium *data_folder_open(const char *folder, const char *registry_key);

/* A storage on it with no thread: changes are made only within storage_wait. NULL for lack of
 * memory. */
storage *data_folder_open_storage(const char *folder, const char *registry_key);

/* Drops what was not waited for. Accepts NULL. */
void data_folder_close_storage(storage *s);

#endif
