/* The game's own format, .msr, for unfinished games and for replays: a whole record, and then a
 * journal of what came later. */
#ifndef FORMATS_GAME_FILE_H
#define FORMATS_GAME_FILE_H

#include "game/record.h"
#include "minesweeper/formats.h"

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

/* A bad journal entry costs itself and those after it. `end` may be NULL. After MS_OK, free the
 * record. */
ms_status game_file_read(ms_bytes bytes, game_record *record, journal_end *end);

#endif
