/* An index and the logs behind it. Facts have their home in the log of facts, or of training, and
 * rows in the replays. The list has a copy of them all, so it can be made again, and they from it.
 */
#ifndef LIBRARY_LEDGER_H
#define LIBRARY_LEDGER_H

#include "library/index/index_building.h"
#include "library/storage/storage.h"

/* The first three are followed; the log of facts is read only to check it. */
typedef enum { LOG_LIST, LOG_DIGESTS, LOG_TRAINING, LOG_FACTS, LOG_COUNT } log_kind;

typedef struct {
    size_t offset;
    uint8_t anchor[4]; /* the bytes before it, which show whether the log was written anew */
    size_t size;       /* of the file at the latest look, with what waited to be appended */
} log_place;

typedef struct {
    game_index *index;
    log_place places[LOG_COUNT];
} ledger;

/* Start from zero, and free both buffers. */
typedef struct {
    bool is_empty_file;
    size_t damaged_bytes;
    ms_buffer original; /* all of it, if any is damaged */
    ms_buffer newer;    /* the entries of later releases */
} log_inspection;

const char *ledger_path(log_kind log);

/* Takes in what any window has added to a log. `inspection` may be NULL. A log that is not there
 * is empty. Otherwise it fails as storage_read does, and the index stays usable. */
ms_status ledger_follow(ledger *l, storage *s, log_kind log, log_inspection *inspection);

/* Appends the entry that gives a fact this value, unless it has it. */
void ledger_write_change(const game_index *index, fact wanted, ms_buffer *entries);

/* Each puts entries into the index at once, asks for them to be stored, and frees them. Facts that
 * go with rows are stored only after the games that were committed before. With a NULL ledger they
 * reach an index only when it next follows the list, as another window's do. */
void ledger_add_derived(ledger *l, storage *s, log_kind log, ms_buffer *entries);
void ledger_add_facts(ledger *l, storage *s, ms_buffer *entries, bool with_rows);

/* False if the piece is too large, or for lack of memory. */
bool ledger_add_training(ledger *l, storage *s, ms_bytes piece);

/* Asks for the pieces of training that only the other index has to be stored. */
void ledger_join_training(storage *s, const game_index *ours, const game_index *other);

/* Whether the row has its home in the log of facts. */
static inline bool ledger_row_is_fact(const listed_game *row)
{
    return row->deleted || !row->in_replay;
}

/* Asks for the facts that `stored` lacks to be added to the log of facts. */
void ledger_complete_facts(const ledger *l, storage *s, const game_index *stored);

/* Writes a log anew from the index, with the `newer` entries at its end. If it has changed since it
 * was last followed, it is left for the next survey. */
void ledger_rewrite(ledger *l, storage *s, log_kind log, ms_bytes newer);

/* How many rows and facts there are. It never falls, unless something is lost. */
uint32_t ledger_count(const game_index *index);

#endif
