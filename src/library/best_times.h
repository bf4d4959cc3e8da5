/* The ten best times of each kind. A time that drops off, or is reset, leaves its game kept. */
#ifndef LIBRARY_BEST_TIMES_H
#define LIBRARY_BEST_TIMES_H

#include "formats/best_time.h"
#include "library/board_kind.h"

typedef struct library library;

best_table best_times_of(library *lib, game_kind kind);

/* Adds the kinds that have a time. */
void best_times_list_kinds(library *lib, game_kinds *kinds);

void best_times_reset(library *lib, game_kind kind);

/* Whether the original game's times have yet to be offered. */
bool best_times_want_old(library *lib);

/* Takes the original game's time and name for each level; 0 seconds where there is none. */
void best_times_take_old(library *lib, const uint32_t seconds[MS_CUSTOM],
                         const char *const names[MS_CUSTOM]);

/* The rest is for the library itself. Adding takes the times of the win's kind, just read, and
 * gives the rank, or 0 if the time is not kept. */
int best_times_add(library *lib, const best_table *before, const listed_game *win);
void best_times_remove(library *lib, const listed_game *win);
void best_times_rename(library *lib, const listed_game *win, const char *player);

#endif
