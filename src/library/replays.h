/* The replays of listed games: a file each. */
#ifndef LIBRARY_REPLAYS_H
#define LIBRARY_REPLAYS_H

#include "library/keeper.h"

/* Where a replay is written. */
stored_name replays_path(uint64_t id);

/* Where it is; empty if there is none, as for most games that the first release listed. */
stored_name replays_find(library *lib, uint64_t id);

void replays_write(library *lib, const game_record *record);
void replays_remove(library *lib, uint64_t id);

/* MS_NO_MOVES if there is none. After MS_OK, free the record. */
ms_status replays_load(library *lib, uint64_t id, game_record *record);

void replays_set_last(library *lib, uint64_t id);
bool replays_have_last(library *lib);
ms_status replays_load_last(library *lib, game_record *record);

#endif
