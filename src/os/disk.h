/* The system's file calls. Paths are UTF-8, with '/' or the system's own separator. Any thread may
 * call any of them, and none waits for another program. */
#ifndef OS_DISK_H
#define OS_DISK_H

#include "library/storage/medium.h"
#include "os/os.h"

/* Whether the error says that a file, or a folder on the way to it, is not there; that a name is in
 * use; or that another program holds the file, perhaps only for a moment. */
bool disk_is_missing(os_error error);
bool disk_is_taken(os_error error);
bool disk_is_busy(os_error error);

typedef struct {
    uint64_t offset;
    size_t limit;
    bool cut; /* stop at the limit; otherwise more is OS_TOO_LARGE, and is not read */
} disk_span;

/* Appends what lies from the offset on. A pipe is read to its end. */
os_error disk_read(const char *path, disk_span span, ms_buffer *out);

typedef enum {
    DISK_APPEND, /* makes the file if need be */
    DISK_CREATE  /* never touches a file that is there already */
} disk_writing;

/* A failure leaves things as they were, if the system allows. */
os_error disk_write(const char *path, disk_writing how, ms_bytes bytes, bool flush);

/* Replaces any file of the new name. */
os_error disk_rename(const char *path, const char *new_path, bool flush);

os_error disk_remove(const char *path);

bool disk_is_folder(const char *path);

/* Where the game keeps its data unless told: the folder `data` beside the program if there is one,
 * which sets `*portable`, or else the user's own. Empty on a system that the game does not run on.
 */
phrase disk_usual_folder(bool *portable);

void disk_make_folder(const char *path);

/* Visits every file and folder in it. Times are Unix time. */
os_error disk_list(const char *folder, name_visitor visit, void *context);

/* `path` is a file that the system may use for it, if it has no named locks. 0 if the name is held.
 */
storage_claim disk_claim(const char *name, const char *path);
void disk_release(storage_claim claim, const char *path);

/* Whether disk_claim uses its path. */
bool disk_claims_need_files(void);

#endif
