/* A storage that keeps everything in one folder, values too, and writes before it returns. */
#ifndef OS_FOLDER_STORAGE_H
#define OS_FOLDER_STORAGE_H

#include "library/storage.h"

typedef enum {
    FOLDER_WRITABLE,
    FOLDER_READ_ONLY /* changes nothing, and can claim nothing */
} folder_mode;

/* Touches no file yet; the folder is made with the first write. NULL for lack of memory. */
storage *folder_storage_open(const char *folder, folder_mode mode);

/* Accepts NULL. */
void folder_storage_close(storage *s);

/* Waits until a value that was set is on the disk. */
void folder_storage_flush_value(storage *s, const char *key, const char *name);

#endif
