/* The system's file calls, as a folder storage needs them. Paths are UTF-8, with '/' or the
 * system's own separator. */
#ifndef OS_DISK_H
#define OS_DISK_H

#include "library/storage.h"
#include "os/os.h"

/* Whether the error says that a file, or a folder on the way to it, is not there. */
bool disk_is_missing(os_error error);

/* Appends what lies from `offset` on. OS_TOO_LARGE if that is more than `limit`. */
os_error disk_read(const char *path, size_t offset, size_t limit, ms_buffer *out);

/* Makes the file if need be, and writes at its end. Processes take turns. */
os_error disk_append(const char *path, ms_bytes bytes, bool flush);

/* Replaces any file of the new name. */
os_error disk_rename(const char *path, const char *new_path);

os_error disk_remove(const char *path);

bool disk_is_folder(const char *path);

/* Where the game keeps its data unless told: the folder `data` beside the program if there is one,
 * which sets `*portable`, or else the user's own. Empty on a system that the game does not run on.
 */
phrase disk_usual_folder(bool *portable);

void disk_make_folder(const char *path);

/* Visits the files, or else the folders. `written` is in microseconds of Unix time. */
os_error disk_list(const char *folder, bool folders, name_visitor visit, void *context);

/* `path` is a file that the system may use for it, if it has no named locks. 0 if the name is held.
 */
storage_claim disk_claim(const char *name, const char *path);
void disk_release(storage_claim claim, const char *path);

/* Whether disk_claim uses its path. */
bool disk_claims_need_files(void);

#endif
