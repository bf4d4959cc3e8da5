/* What a backup needs of the player's own folders. */
#ifndef LIBRARY_BACKUP_FILES_H
#define LIBRARY_BACKUP_FILES_H

#include "formats/bytes.h"
#include "text/text.h"

typedef struct {
    char text[4200];
} sibling_path;

/* The system's calls, for any thread. Each failure sets `cause` to a sentence. */
typedef struct {
    /* Appends up to `count` bytes. Fails with MS_MISSING or MS_UNREADABLE. */
    ms_status (*read)(const char *path, uint64_t offset, size_t count, ms_buffer *out,
                      phrase *cause);
    /* Makes the file if need be. */
    bool (*append)(const char *path, ms_bytes bytes, bool flush, phrase *cause);
    /* Replaces any file of the new name. */
    bool (*rename)(const char *path, const char *new_path, phrase *cause);
    void (*remove)(const char *path);
    /* A fresh name in the same folder. */
    sibling_path (*sibling)(const char *path);
} backup_files;

#endif
