/* The game's own format, .msr, for unfinished games and for replays: a whole record, and then a
 * journal of what came later, or the row of a game that is committed. */
#ifndef FORMATS_GAME_FILE_H
#define FORMATS_GAME_FILE_H

#include "formats/listing.h"

#define GAME_FILE_TAG "MSWG"
#define GAME_JOURNAL_TAG "MSWJ"

typedef struct {
    uint32_t entries; /* the journal entries that were read */
    bool torn;        /* something unreadable follows them, so nothing may be appended */
} journal_end;

ms_status game_file_write(const game_record *record, ms_buffer *out);

/* Entry `number`, from 1, for the file of a dealt game that has the first `kept` of these events.
 */
ms_status game_file_write_entry(const game_record *record, uint32_t number, int kept,
                                ms_buffer *out);

/* A bad journal entry costs itself and those after it; one that is there twice is read once. `end`
 * may be NULL. After MS_OK, free the record. */
ms_status game_file_read(ms_bytes bytes, game_record *record, journal_end *end);

/* Its replay, to be written in another format. It borrows the record's memory. */
ms_document game_file_document(const game_record *record);

/* What a replay's file consists of, found without unpacking the game. */
typedef struct {
    int version;
    ms_bytes game; /* the file, up to its row */
    bool has_row;
    listing_entry row;
} game_file_parts;

/* Fails if the record's frame is not whole. */
ms_status game_file_split(ms_bytes bytes, game_file_parts *parts);

#endif
