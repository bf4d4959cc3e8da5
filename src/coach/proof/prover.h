/* Finds the proof about a cell that is easiest to follow. */
#ifndef COACH_PROVER_H
#define COACH_PROVER_H

#include "minesweeper/proof.h"
#include "solver/workspace.h"

typedef struct {
    const ms_view *view;
    const double *risk; /* from ms_solve */
    const bool *wanted; /* per cell: a proof for any one of these will do */
    bool is_mine;       /* what is claimed of them */
    int near_cell;
} proof_request;

/* At least one cell must be wanted, and all that are must be certain. */
ms_status prover_find(ms_solver *solver, const proof_request *request, ms_proof *proof);

#endif
