/* Committed games: a file each, which ends with the game's row. Putting that file in place is the
 * one step that makes a game count. */
#ifndef LIBRARY_REPLAYS_H
#define LIBRARY_REPLAYS_H

#include "library/index/game_index.h"
#include "library/storage/storage.h"
#include "library/stored_names.h"

/* A game waits among the unfinished under this ending while its own place refuses it. */
#define SPARE_ENDING ".ended"

/* Version 1 kept the last game under this name. */
#define OLD_LAST_NAME "last-game.msr"

stored_name replays_path(uint64_t id);
stored_name replays_spare_path(uint64_t id);

/* `game` is a record as game_file_write gives it, and `known` the row that this one replaces, if
 * any; a deleted game comes back. Appends the entry for the list. */
void replays_commit(storage *s, const listed_game *known, listed_game row, ms_bytes game,
                    change_worth worth, ms_buffer *entries);

/* Once the facts that were asked for are stored. */
void replays_remove(storage *s, const listed_game *row);

/* Appends the file, wherever it is, and gives that place. MS_MISSING if there is none. */
ms_status replays_read(storage *s, uint64_t id, ms_buffer *file, stored_name *place);

/* The place alone; empty if there is none. */
stored_name replays_find(storage *s, uint64_t id);

/* After MS_OK, free the record. */
ms_status replays_load(storage *s, uint64_t id, game_record *record);

/* Which end of the game is committed; 0 if none. False if that cannot be told just now. */
bool replays_committed_end(storage *s, uint64_t id, uint32_t *ending);

/* The last game's id is kept as a value, so that a launch needs no index. */
bool replays_could_be_last(const listed_game *row);
void replays_set_last(storage *s, uint64_t id);
void replays_store_last(storage *s, const game_index *index);
bool replays_have_last(storage *s);
ms_status replays_load_last(storage *s, game_record *record);

#endif
