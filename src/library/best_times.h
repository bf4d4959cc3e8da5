/* The ten best times of each kind. They follow from the index, and are stored as values too. */
#ifndef LIBRARY_BEST_TIMES_H
#define LIBRARY_BEST_TIMES_H

#include "formats/best_time.h"
#include "library/index/board_kind.h"
#include "library/lookup.h"
#include "library/stored_times.h"

/* Whether the game is in the running for one. */
bool best_times_admit(const listed_game *row);

best_time best_time_of_row(const listed_game *row);

best_table best_times_of(const game_index *index, game_kind kind);

/* The ten best of all the tables of that size, whatever their rule and flags. */
best_table best_times_of_size(const game_index *index, ms_size size);

/* Whether any other game of its size is in the running, whatever its kind. */
bool best_times_has_another(const game_index *index, const listed_game *game);

/* Start from zero. A table for each kind that has a time. */
typedef struct {
    game_kinds kinds;
    best_table *tables;
} all_best_times;

/* Fails only for lack of memory. Free it in any case. */
ms_status best_times_of_all(const game_index *index, all_best_times *all);
void best_times_free_all(all_best_times *all);

/* Takes every game of the kind that is listed so far out of the running. The games stay. */
void best_times_reset(library *lib, game_kind kind);

/* Whether the original game's times have yet to be offered. */
bool best_times_want_old(library *lib);

/* Takes the original game's time and name for each level; 0 seconds where there is none. */
void best_times_take_old(library *lib, const uint32_t seconds[MS_CUSTOM],
                         const char *const names[MS_CUSTOM]);

/* As stored_times_compare, for every kind that has a time or a key. -1 for lack of memory. */
int best_times_compare_all(storage *s, const game_index *index, time_treatment how);

/* Bring the values up to date. During a survey they do nothing: its repair does it. */
void best_times_store(library *lib, game_kind kind);
void best_times_store_all(library *lib);

#endif
