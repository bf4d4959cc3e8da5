/* What a storage needs of the system: verbs with no policy, which are done when they return. Keys
 * and paths are relative, with '/' between their parts. Any thread may call any of them. */
#ifndef LIBRARY_MEDIUM_H
#define LIBRARY_MEDIUM_H

#include "minesweeper/formats.h"
#include "text/text.h"

/* A number is a uint32_t as it lies in memory; text is UTF-8 without a terminator. These values
 * are stored. */
typedef enum { VALUE_NUMBER, VALUE_TEXT, VALUE_BYTES } value_type;
enum { MAX_TEXT_BYTES = 4096, MAX_VALUE_BYTES = MAX_TEXT_BYTES + 1 };

typedef struct {
    value_type type;
    size_t size;
    uint8_t data[MAX_VALUE_BYTES];
} stored_value;

typedef enum {
    CHANGE_REPLACE, /* all or nothing, unless the power fails before it is flushed */
    CHANGE_APPEND,
    CHANGE_REMOVE, /* a file that is not there counts as removed, */
    CHANGE_RENAME  /* or as renamed */
} change_kind;

typedef struct {
    change_kind kind;
    const char *path;
    const char *new_path;
    ms_bytes bytes;
    bool unflushed; /* need not have reached the disk before the next change */
} file_change;

/* Only a file has the last two. */
typedef struct {
    const char *name;
    bool is_folder; /* or a key */
    int64_t written_us;
    uint64_t size;
} found_name;

typedef void (*name_visitor)(void *context, const found_name *found);

/* A hold on a name, which ends with the process at the latest. 0 is none. */
typedef uintptr_t storage_claim;

typedef struct medium medium;

/* Reading gives MS_MISSING for what is not there, and MS_UNREADABLE for what cannot be read just
 * now. Writing gives false, and the system's sentence in `cause`. */
struct medium {
    /* Also MS_DAMAGED or MS_NEWER_VERSION. */
    ms_status (*get)(medium *m, const char *key, const char *name, stored_value *value);
    /* NULL removes the value. */
    bool (*set)(medium *m, const char *key, const char *name, const stored_value *value,
                phrase *cause);
    /* Values and subkeys. The visitor may remove the value that it is given. */
    ms_status (*list_values)(medium *m, const char *key, name_visitor visit, void *context);

    bool (*change)(medium *m, const file_change *change, phrase *cause);
    /* Appends what lies from `offset` on; MS_FILE_TOO_LARGE if that is more than `limit`. */
    ms_status (*read)(medium *m, const char *path, size_t offset, size_t limit, ms_buffer *out);
    ms_status (*list_files)(medium *m, const char *folder, name_visitor visit, void *context);

    /* Gives 0 if the name is held. */
    storage_claim (*claim)(medium *m, const char *name);
    void (*release)(medium *m, const char *name, storage_claim claim);
};

#endif
