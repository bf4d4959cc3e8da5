/* Hints: the simplest proof on the board, or the best guess. */
#ifndef MINESWEEPER_HINT_H
#define MINESWEEPER_HINT_H

#include "minesweeper/guess.h"
#include "minesweeper/proof.h"

typedef enum { MS_HINT_SAFE, MS_HINT_WRONG_FLAG, MS_HINT_GUESS } ms_hint_kind;

typedef struct {
    ms_hint_kind kind;
    ms_proof proof; /* empty for a guess */
    ms_guess guess; /* only for a guess */
} ms_hint;

/* Among equally simple proofs, takes the one nearest to `near_cell`, which may be MS_NO_CELL.
 * A flag on a provably safe cell comes first. After MS_OK, free the hint's proof. */
ms_status ms_hint_find(ms_solver *solver, const ms_view *view, int near_cell, ms_hint *hint);

#endif
