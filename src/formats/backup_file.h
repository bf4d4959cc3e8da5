/* A backup: numbered parts, each a frame, so that one that is lost, moved or changed shows. */
#ifndef FORMATS_BACKUP_FILE_H
#define FORMATS_BACKUP_FILE_H

#include "formats/bytes.h"

#include <stdatomic.h>

#define BACKUP_TAG "MSWK"

/* These values are stored, and parts come in this order. */
typedef enum {
    BACKUP_SETTING,    /* a name, a value_type (1), and the value; a number has four bytes */
    BACKUP_ENTRIES,    /* a stretch of the rows and facts */
    BACKUP_DIGESTS,    /* a stretch of the digests */
    BACKUP_GAME,       /* an id (8) and a record */
    BACKUP_UNFINISHED, /* the same */
    BACKUP_END
} backup_part;

enum {
    BACKUP_MAX_PART_BYTES = MS_MAX_FILE_BYTES + 16,
    BACKUP_MAX_LOG_BYTES = 512 << 20, /* for the entries, and again for the digests */
    BACKUP_MAX_EXTRAS = 10000         /* settings and unfinished games together */
};

/* Set the first three and zero the rest. `write` appends to the file. */
typedef struct {
    bool (*write)(void *context, ms_bytes bytes);
    void *context;
    const atomic_bool *cancelled; /* may be NULL */
    ms_buffer waiting;
    uint32_t parts;
    ms_status status; /* MS_CANCELLED once it is cancelled, or `write` has failed */
} backup_writer;

/* The part is the two, one after the other. */
void backup_write_part(backup_writer *w, backup_part kind, ms_bytes head, ms_bytes body);

/* Writes the end, and frees what the writer holds. */
ms_status backup_write_end(backup_writer *w);

/* Set the first two and zero the rest. `read` appends up to `count` bytes, and fewer only at the
 * file's end. */
typedef struct {
    bool (*read)(void *context, uint64_t offset, size_t count, ms_buffer *out);
    void *context;
    ms_buffer window;
    size_t at;
    uint64_t window_end;
    uint32_t parts;
    backup_part latest;
} backup_reader;

/* The contents are good until the next call. Stop after BACKUP_END. Fails with MS_UNREADABLE,
 * MS_UNKNOWN_FORMAT, MS_EMPTY_FILE, MS_TRUNCATED, MS_DAMAGED, MS_NEWER_VERSION or MS_NO_MEMORY. */
ms_status backup_read_part(backup_reader *r, backup_part *kind, reader *contents);

/* Frees what it holds, and leaves it at the start. */
void backup_rewind(backup_reader *r);

#endif
