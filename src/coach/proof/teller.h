/* Writes down a proof's steps and marks, keeping a grid of what they have settled so far. */
#ifndef COACH_TELLER_H
#define COACH_TELLER_H

#include "coach/proof/premises.h"
#include "minesweeper/proof.h"

typedef struct {
    premises_bench *bench; /* failures go to its status */
    const ms_proof *proof;
    grid *g;    /* has only the proof's clues */
    int target; /* a spot */
    bool supposing;
    pool steps;
    pool marks;
    ms_step spare; /* takes the place of a step for which there was no memory */
} teller;

/* The step lasts until the next one is added. */
ms_step *teller_add_step(teller *t, ms_step_kind kind, ms_pattern pattern, int first_amount,
                         int second_amount);

/* These add to the latest step. */
void teller_mark(teller *t, int spot, ms_role role);
void teller_mark_around(teller *t, int spot, unsigned directions, ms_role role);

/* These settle the cells too, and mark them as proved or, while supposing, as supposed. */
void teller_settle(teller *t, int spot, bool mine);
void teller_settle_around(teller *t, int spot, unsigned directions, bool mine);

static inline int teller_clue(const teller *t, int index)
{
    return grid_spot(t->g, t->proof->clues[index]);
}

#endif
