/* Tries out which of a position's numbers are enough to prove a claim. */
#ifndef COACH_PREMISES_H
#define COACH_PREMISES_H

#include "solver/workspace.h"

/* The solver's grid holds the position without its numbers, and its trial grid is scratch. */
typedef struct {
    ms_solver *solver;
    const ms_view *view;
    const double *risk; /* from ms_solve */
    int *clues;         /* the set being tried, with room for every cell */
    int *spare;
    uint8_t *flags;   /* per cell, for whichever search is running */
    ms_status status; /* the first failure */
} premises_bench;

typedef struct {
    int cell;
    bool is_mine;
    bool uses_total;
} claim;

/* Flags with a risk of 1 are known mines, unless `in_question`, which may be NULL, has them.
 * Check the status, and close the bench either way. */
premises_bench premises_open(ms_solver *solver, const ms_view *view, const double *risk,
                             const bool *in_question);

void premises_close(premises_bench *b);

/* Keeps the status if it is a lack of memory, and notices cancellation. */
void premises_note(premises_bench *b, ms_status status);

/* Copies the position into the trial grid with only these cells' numbers, and returns it. */
grid *premises_pose(const premises_bench *b, const int *clues, int count);

bool premises_is_clue(const premises_bench *b, int cell);

/* Appends the clues that share an unknown cell with `clue` and have no flag, and flags them. */
int premises_add_linked(premises_bench *b, int clue, int *list, int count);

/* Makes the set the clues linked to a cell, nearest first, then all others if `everything`. */
int premises_gather(premises_bench *b, int cell, bool everything);

typedef bool (*premises_test)(premises_bench *b, const int *clues, int count, claim c);

/* Whether the claim follows in any way at all. */
bool premises_prove(premises_bench *b, const int *clues, int count, claim c);

/* Drops clues from the set, the last ones first, while it passes the test. Returns the count. */
int premises_trim(premises_bench *b, int count, claim c, premises_test test);

/* Lists, in reading order, the known mines that a proof from these clues relies on. */
int premises_known_mines(premises_bench *b, const int *clues, int count, bool uses_total,
                         int *mines);

/* Settles all that a grid's clues decide without the total, except in the worst tangles. */
ms_status premises_settle_all(counter *c, grid *g);

#endif
