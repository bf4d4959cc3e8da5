/* The player's own files, whole. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include "library/care/backup_files.h"
#include "library/import_search.h"
#include "os/disk.h"

/* Appends the file to `out`. Refuses one past `limit` without reading it. */
os_error files_read(const char *path, size_t limit, ms_buffer *out);

/* What opening the file for reading gives. */
os_error files_probe(const char *path);

/* Writes a sibling file, flushes it and renames it, so that a failure leaves the old file. */
os_error files_replace(const char *path, ms_bytes bytes);

/* The same in two steps, for a file that is written in parts: a fresh name beside it, and moving
 * that into place, which waits a moment for a virus scanner. A failure removes the sibling. */
sibling_path files_sibling(const char *path);
os_error files_move_into_place(const char *sibling, const char *path, bool flush);

/* For importing and exporting many games. */
extern const player_files player_folders;

extern const backup_files backups_on_disk;

#endif
