/* Every listed game, in memory, for as long as a screen needs them. Nothing else reads the list. */
#ifndef LIBRARY_GAME_INDEX_H
#define LIBRARY_GAME_INDEX_H

#include "formats/listing.h"

typedef struct library library;
typedef struct game_index game_index;

/* Empty until refreshed. Close it before the library. NULL for lack of memory. */
game_index *game_index_open(library *lib);

void game_index_close(game_index *index);

/* Reads what any window has listed or changed since the last time; pointers to rows go stale.
 * After MS_NO_MEMORY, MS_FILE_TOO_LARGE or MS_CANCELLED (unreadable just now) the index stays
 * usable. */
ms_status game_index_refresh(game_index *index);

/* A refresh in its two halves. The second touches only the index, so any thread may do it. */
ms_status game_index_fetch(game_index *index);
ms_status game_index_parse(game_index *index);

/* In the order in which they first ended, the deleted among them. */
const listed_game *game_index_rows(const game_index *index, int *count);

/* NULL if there is none, or it is deleted. */
const listed_game *game_index_find(const game_index *index, uint64_t id);

/* For sorting: where a row's player comes among the index's, in any letter case of ASCII. */
int game_index_player_order(const listed_game *row);

/* These change the rows at once, leave pointers good, pass over an unknown id, and wait for the
 * disk once for all. Deleting takes a game's replay and best time too. */
void game_index_star(game_index *index, const uint64_t *ids, int count, bool starred);
void game_index_delete(game_index *index, const uint64_t *ids, int count);

#endif
