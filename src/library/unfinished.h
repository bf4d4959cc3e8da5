/* Unfinished games: a file each, held by at most one window. Values mark what must hold at once,
 * and even if the file cannot be written: that a game has ended, or has lost its rank. */
#ifndef LIBRARY_UNFINISHED_H
#define LIBRARY_UNFINISHED_H

#include "game/match.h"
#include "library/keeper.h"

/* The match's record with its clock read, and with all that the library knows against its rank.
 * It borrows the match's memory. */
game_record unfinished_snapshot(library *lib, const match *m, int64_t now_ms);

void unfinished_save(library *lib, const match *m, int64_t now_ms);

void unfinished_let_go(library *lib, uint64_t id);

/* From now on the game is not unfinished, even if the process dies at once. */
void unfinished_retire(library *lib, const game_record *record);

void unfinished_note_shown(library *lib, const ms_layout *mines);

/* Finds the newest that no window holds, and takes it unless `taken` is NULL. */
bool unfinished_find(library *lib, match **taken);

/* Lets go of all, and removes the marks that have done their work. */
void unfinished_close(library *lib);

#endif
