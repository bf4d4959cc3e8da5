/* Tells a proof as steps that a person can follow: directly if it can, by supposition if not. */
#ifndef COACH_STEPS_H
#define COACH_STEPS_H

#include "coach/proof/premises.h"
#include "minesweeper/proof.h"

/* Fills in the steps, marks and pattern of a proof whose clues are chosen. They are to be freed
 * even if the bench's status is then a failure. `further` is NULL, or says for each cell whether
 * the steps are to go on and settle it too; the proof is then about the last of those. */
void steps_narrate(premises_bench *b, ms_proof *proof, const bool *further);

#endif
