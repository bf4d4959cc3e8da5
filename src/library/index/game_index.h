/* All that is known of every game, in memory. An index that somebody holds never changes, so any
 * thread may ask it; only the window's thread may hold and release one. */
#ifndef LIBRARY_GAME_INDEX_H
#define LIBRARY_GAME_INDEX_H

#include "analysis/digest.h"
#include "formats/listing.h"

typedef struct game_index game_index;

/* Keeps it as it is, with every pointer into it, until it is released. Gives its argument. */
const game_index *game_index_hold(const game_index *index);

/* Accepts NULL. */
void game_index_release(const game_index *index);

/* In their turn, with those that listed_is_shown leaves out. */
const listed_game *game_index_rows(const game_index *index, int *count);

/* NULL if there is none. The second leaves out what lists do not show. */
const listed_game *game_index_row(const game_index *index, uint64_t id);
const listed_game *game_index_find(const game_index *index, uint64_t id);

/* The shown game of this identity, or NULL. */
const listed_game *game_index_find_same(const game_index *index, uint64_t identity);

/* For sorting: where a row's player comes among the index's, in any letter case of ASCII. */
int game_index_player_order(const listed_game *row);

/* In the order in which they were first heard of. */
int game_index_fact_count(const game_index *index);
fact game_index_fact_at(const game_index *index, int place);

/* False, and a fact with no serial, value or bytes, if there is none. `found` may be NULL. */
bool game_index_fact(const game_index *index, fact_kind kind, uint64_t key, fact *found);

/* The earliest try of either kind at that board; and the day's earliest FACT_OLD_DAILY_TRY. */
bool game_index_first_try(const game_index *index, int day, ms_level level, fact *found);
bool game_index_old_try(const game_index *index, int day, fact *found);

/* The listing_daily_key of a daily game; and whether a win has it, even a deleted one. */
uint64_t game_index_daily_key(const listed_game *row);
bool game_index_lists_daily_win(const game_index *index, uint64_t key);

/* The key of a FACT_OWN_NAME. */
uint64_t game_index_name_key(const char *name);

/* Whether that end of the game has a digest. `result` may be NULL, and is untouched after false. */
bool game_index_digest(const game_index *index, const listed_game *game, digest *result);

/* The same but quicker, without the budget, moments and patterns. `result` is not NULL. */
bool game_index_figures(const game_index *index, const listed_game *game, digest *result);

/* Reading many digests waits on memory. Announcing a few games at a time overlaps the waits. */
void game_index_expect_digests(const game_index *index, const listed_game *const *games, int count);

/* Of several digests, the highest version holds. 0 if there is none. */
int game_index_digest_version(const game_index *index, const listed_game *game);

#endif
