/* Best times as values: one each, so that damage to one cannot reach another, and windows that
 * rank times alike need no lock. */
#ifndef LIBRARY_STORED_TIMES_H
#define LIBRARY_STORED_TIMES_H

#include "formats/best_time.h"
#include "library/index/board_kind.h"
#include "library/index/game_index.h"
#include "library/storage/storage.h"

#define TIMES_KEY "BestTimes"

/* Adds the kinds that have a key, with or without times. */
void stored_times_list_kinds(storage *s, game_kinds *kinds);

/* Calls `visit` with each value, or with NULL for one that is damaged. False if it passed over one
 * that is newer, or cannot be read just now. */
typedef void (*time_visitor)(void *context, const char *name, const best_time *t);
bool stored_times_visit(storage *s, game_kind kind, time_visitor visit, void *context);

bool stored_times_write(storage *s, game_kind kind, const best_time *t);

/* The row that stands for a time with no game. It borrows the name. */
listed_game stored_times_row(game_kind kind, const best_time *t);

typedef enum {
    TIMES_COUNT,
    TIMES_UPDATE, /* leaves damaged values, and the times that the index has never heard of */
    TIMES_REPAIR  /* leaves only the latter, unless their games have come back unfinished */
} time_treatment;

/* Gives how many values are wrong or missing, and treats them. */
int stored_times_compare(storage *s, const game_index *index, game_kind kind,
                         const best_table *table, time_treatment how);

#endif
