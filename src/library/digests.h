/* The digest of each listed game, kept in a log of its own so that listing games never reads it. */
#ifndef LIBRARY_DIGESTS_H
#define LIBRARY_DIGESTS_H

#include "analysis/digest.h"
#include "library/selection.h"

typedef struct digest_table digest_table;

/* Keeps it for that end of the game, with the verdict on a loss. NULL says that the game cannot be
 * analysed, as when it has no replay, so that it is not asked for again. */
void digests_store(library *lib, uint64_t id, uint32_t ending, const digest *d);

/* Empty until refreshed. Close it before the library. NULL for lack of memory. */
digest_table *digests_open(library *lib);

void digests_close(digest_table *table);

/* Reads what any window has stored since the last time. Fails as game_index_refresh does. */
ms_status digests_refresh(digest_table *table);

/* False if the game has none, and then `*result` is untouched. */
bool digests_find(const digest_table *table, const listed_game *game, digest *result);

/* For importing: an entry as digests_store makes it, and storing several at once. Storing frees
 * them. */
void digests_write_entry(uint64_t id, uint32_t ending, const digest *d, ms_buffer *entries);
void digests_store_entries(library *lib, ms_buffer *entries);

/* For reading the log: what names one end of a game, and where the next entry's length lies, or -1
 * after the last. */
uint64_t digests_key(uint64_t id, uint32_t ending);
int digests_next_entry(reader *in, uint64_t *key);

#endif
