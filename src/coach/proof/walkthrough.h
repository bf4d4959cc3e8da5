/* One run of steps that settles several cells, for a lesson to show its whole pattern. */
#ifndef COACH_WALKTHROUGH_H
#define COACH_WALKTHROUGH_H

#include "coach/survey.h"

/* `wanted` has a value per cell; at least one is set, and all that are must be certain. The steps
 * use the numbers of those cells' patterns, so a number may be spare. After MS_OK, free the proof.
 */
ms_status walkthrough_find(ms_solver *solver, const ms_view *view, const bool *wanted,
                           ms_proof *proof);

/* Proves a covered cell that is certain, by the numbers of its pattern; or what a chord opens. */
ms_status walkthrough_prove_cell(survey *s, int cell, ms_proof *proof);

#endif
