/* For whoever owns an index. Taking something that it knows already, or knows better, changes
 * nothing. After any taking, settle it before it is asked. */
#ifndef LIBRARY_INDEX_BUILDING_H
#define LIBRARY_INDEX_BUILDING_H

#include "library/index/game_index.h"

/* Held once. NULL for lack of memory. */
game_index *game_index_create(void);

/* Puts a copy in its place if somebody else holds it too. False for lack of memory. */
bool game_index_own(game_index **index);

/* Rows may be found by id in between, but pointers to them go stale. */
void game_index_take_row(game_index *index, const listed_game *row);
void game_index_take_fact(game_index *index, const fact *f);

/* These give how many bytes are dealt with; the rest may still be on its way. */
size_t game_index_take_entries(game_index *index, ms_bytes entries);
size_t game_index_take_digests(game_index *index, ms_bytes entries);

/* MS_NO_MEMORY if anything was left out for that reason, ever. */
ms_status game_index_settle(game_index *index);

/* Whether taking it would change anything. */
bool game_index_lacks_row(const game_index *index, const listed_game *row);
bool game_index_lacks_fact(const game_index *index, const fact *f);

/* Whether it took a digest and then one of a higher version in its place. */
bool game_index_has_replaced_digests(const game_index *index);

/* For a game that ends then, or 0 for one that ended elsewhere. */
int64_t game_index_next_turn(const game_index *index, int64_t now_s);

/* Every row and fact, and every digest that is not replaced, as entries. */
void game_index_write_entries(const game_index *index, ms_buffer *out);
void game_index_write_digests(const game_index *index, ms_buffer *out);

#endif
