/* Plays a candidate board by logic alone. The numbers of cells are seen only once proved safe. */
#ifndef GENERATOR_TRIAL_H
#define GENERATOR_TRIAL_H

#include "minesweeper/generator.h"
#include "solver/workspace.h"

typedef struct {
    ms_solver *solver;
    grid *grid;
    int start_spot;
    uint8_t *counts; /* per spot: mines around it, also for a mine */
    uint8_t *mines;  /* per spot */
    ms_logic limit;
    ms_logic hardest; /* since the last restart */
    int64_t effort_left;
} trial;

ms_status trial_init(trial *t, ms_solver *solver, ms_size size, int start, ms_logic limit);

void trial_free(trial *t);

void trial_set_layout(trial *t, const ms_layout *layout);

/* After a change to `mines`. */
void trial_recount(trial *t);

void trial_get_layout(const trial *t, ms_layout *layout);

/* Covers everything and clicks the start. */
void trial_restart(trial *t);

/* Deduces until the board is cleared or stuck. */
ms_status trial_advance(trial *t);

/* Plays from the start. */
ms_status trial_check(trial *t, bool *solvable);

/* Charges for one more pass: MS_OK, MS_CANCELLED, or MS_NO_SUCH_BOARD once the effort is spent. */
ms_status trial_may_go_on(trial *t);

/* Settles all that the numbers and the total prove now, but opens nothing. Singles must be
 * exhausted. A position too tangled to count exactly makes no progress. */
ms_status trial_prove_all(trial *t, bool *progress);

/* Opens the cells that were settled as safe and not opened. */
void trial_open_safe(trial *t);

bool trial_touches_clue(const trial *t, int spot);

/* The cells known to be safe. */
static inline int trial_opened(const trial *t)
{
    const grid *g = t->grid;
    return ms_cell_count(g->size) - g->unknown - (g->size.mines - g->mines_left);
}

/* Whether every safe cell is open. */
static inline bool trial_cleared(const trial *t)
{
    return t->grid->unknown == t->grid->mines_left;
}

#endif
