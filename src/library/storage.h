/* Where the library keeps things: verbs with no policy. Keys and paths are relative, with '/'
 * between their parts. One thread uses a storage; other windows have their own on the same data. */
#ifndef LIBRARY_STORAGE_H
#define LIBRARY_STORAGE_H

#include "minesweeper/formats.h"

typedef struct storage storage;

/* A number is a uint32_t as it lies in memory; text is UTF-8 without a terminator. These values
 * are stored. */
typedef enum { VALUE_NUMBER, VALUE_TEXT, VALUE_BYTES } value_type;
enum { MAX_TEXT_BYTES = 4096, MAX_VALUE_BYTES = MAX_TEXT_BYTES + 1 };

typedef struct {
    value_type type;
    size_t size;
    uint8_t data[MAX_VALUE_BYTES];
} stored_value;

typedef enum { READ_DONE, READ_MISSING, READ_TOO_LARGE, READ_FAILED } read_result;

typedef enum {
    CHANGE_REPLACE, /* all or nothing */
    CHANGE_APPEND,
    CHANGE_REMOVE, /* a file that is not there counts as removed */
    CHANGE_RENAME
} change_kind;

typedef struct {
    change_kind kind;
    const char *path;
    const char *new_path;
    ms_bytes bytes;
    bool unflushed; /* need not have reached the disk before the next change */
    bool vital;     /* its failure counts in `alarms`, whatever came before */
} file_change;

/* How writing has gone. The counts only rise. */
typedef struct {
    unsigned failures;
    unsigned alarms; /* failures that were vital, or the first since a write worked */
    bool failing;
    char detail[512]; /* the system's sentence for the latest failure */
} write_health;

typedef struct {
    write_health files;
    write_health values;
} storage_health;

/* Of two files, the later written has the larger `written`. It is 0 for keys and values. */
typedef void (*name_visitor)(void *context, const char *name, int64_t written);

/* A hold on a name, which ends with the process at the latest. 0 is none. */
typedef uintptr_t storage_claim;

struct storage {
    /* Values change at once. Setting NULL removes one. A `durable` one soon reaches the disk. */
    bool (*get)(storage *s, const char *key, const char *name, stored_value *value);
    bool (*set)(storage *s, const char *key, const char *name, const stored_value *value,
                bool durable);
    /* The visitor may remove the value that it is given. */
    void (*list_values)(storage *s, const char *key, name_visitor visit, void *context);
    void (*list_keys)(storage *s, const char *key, name_visitor visit, void *context);

    /* Files may change later, but in order, and reading and listing see every change asked for.
     * Reading appends what lies from `offset` on, unless that is more than `limit`. */
    void (*change)(storage *s, const file_change *change);
    read_result (*read)(storage *s, const char *path, size_t offset, size_t limit, ms_buffer *out);
    void (*list_files)(storage *s, const char *folder, name_visitor visit, void *context);

    /* Gives 0 if the name is held. A release follows the changes asked for before it. */
    storage_claim (*claim)(storage *s, const char *name);
    void (*release)(storage *s, const char *name, storage_claim claim);

    /* Waits, within a limit, for every change. */
    void (*flush)(storage *s);
    storage_health (*health)(storage *s);
};

/* For implementations. `failure` is the system's sentence, or NULL if the write worked. */
void write_health_note(write_health *health, const char *failure, bool vital);
void write_health_note_change(write_health *health, const char *failure, const file_change *change);

/* A value of another type counts as none, and getting none leaves the result alone. */
bool storage_get_number(storage *s, const char *key, const char *name, uint32_t *number);
bool storage_set_number(storage *s, const char *key, const char *name, uint32_t number);
bool storage_get_text(storage *s, const char *key, const char *name, char *text, size_t capacity);
void storage_set_text(storage *s, const char *key, const char *name, const char *text);
bool storage_get_bytes(storage *s, const char *key, const char *name, stored_value *value);

/* Sets a durable value, unless the buffer failed. Frees the buffer. */
bool storage_set_bytes(storage *s, const char *key, const char *name, ms_buffer *bytes);

/* Whether the file is there and not empty. */
bool storage_has_content(storage *s, const char *path);

static inline ms_bytes value_bytes(const stored_value *value)
{
    return (ms_bytes){value->data, value->size};
}

#endif
