/* Unfinished games, each held by at most one window. */
#ifndef LIBRARY_UNFINISHED_H
#define LIBRARY_UNFINISHED_H

#include "game/match.h"
#include "library/lookup.h"

/* The match's record with its clock read, and with all that the library knows against its rank.
 * It borrows the match's memory. */
game_record unfinished_snapshot(library *lib, const match *m, int64_t now_ms);

void unfinished_save(library *lib, const match *m, int64_t now_ms);

/* Lets any window take it. */
void unfinished_put_aside(library *lib, const match *m);

/* Removes its journal once the game's commit has happened. If that never does, the game comes back
 * unfinished; after a loss it is unranked then, since its mines have been seen. */
void unfinished_retire(library *lib, const game_record *record, bool lost);

/* Whether another game of its size is unfinished, in any window, and its end bears on a streak.
 * One that cannot be read does not count. */
bool unfinished_other_ranks(library *lib, const game_record *record);

/* The stored games that showing mines could unrank. Whoever shows many reads them once. */
typedef struct {
    game_record *records;
    int count;
} ranked_games;

ranked_games unfinished_read_ranked(library *lib);

/* As library_note_mines_shown, but reads no file. */
void unfinished_note_shown(library *lib, const ranked_games *at_stake, const ms_layout *mines);

/* Accepts a zeroed list and leaves one. */
void unfinished_free_ranked(ranked_games *games);

/* The newest that no window holds, or NULL. */
match *unfinished_take(library *lib);

bool unfinished_any_waits(library *lib);

/* Lets go of all, and removes the marks that have done their work. */
void unfinished_close(library *lib);

#endif
