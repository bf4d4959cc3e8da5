/* Follows the solved 3BV move by move, at the cost of the cells that each move opens. */
#ifndef ANALYSIS_SOLVED_H
#define ANALYSIS_SOLVED_H

#include "minesweeper/game.h"

typedef struct {
    int bbbv; /* both leave out what was solved at the beginning */
    int solved_bbbv;
    int *opening; /* for a zero, the first cell of its opening; otherwise MS_NO_CELL */
    int *covered; /* by that first cell: the opening's covered cells, with its border */
} solved_work;

/* The game must be dealt. Free after MS_OK. */
ms_status solved_begin(solved_work *p, const ms_game *game);

/* Call it after every move. The mines must not have changed. */
void solved_note(solved_work *p, const ms_game *game);

void solved_free(solved_work *p);

#endif
