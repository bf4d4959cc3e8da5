/* What a move puts at stake: the cells that it asks to open, and their chances together. */
#ifndef COACH_JUDGE_STAKE_H
#define COACH_JUDGE_STAKE_H

#include "minesweeper/game.h"
#include "minesweeper/solver.h"

typedef struct {
    int cells[8];
    int count;
} stake;

/* For an opening or a chord on the board, whether or not the rules let it happen. */
stake stake_of_move(const ms_view *view, ms_move move);

/* Leaves out the cells that are provably safe. */
stake stake_unproved(const stake *s, const double *risk);

/* The rest take unproved cells, none of them provably a mine, after an exact ms_solve. They
 * overwrite the solver's count, and return MS_OVER_BUDGET if they cannot tell. */

/* Counts the layouts in which the cell at `first_mine` is the first with a mine; `s->count` stands
 * for none. MS_IMPOSSIBLE if there is no such layout. */
ms_status stake_count_layouts(ms_solver *solver, const stake *s, int first_mine);

ms_status stake_is_coin_toss(ms_solver *solver, const stake *s, const double *risk, bool *is_toss);

#endif
