/* Puts proofs and guesses into words. */
#ifndef TEXT_EXPLAIN_H
#define TEXT_EXPLAIN_H

#include "minesweeper/verdict.h"
#include "text/errors.h"
#include "text/step_wording.h"

/* Says which numbers to look at, and names no covered cell. */
phrase explain_where(const narrator *n, const ms_proof *proof);

/* A guess has one step. */
int explain_hint_step_count(const ms_hint *hint);

/* Asks for the flags to go that the step proves wrong, if there are any. */
phrase explain_wrong_flags(const narrator *n, const ms_proof *proof, int index);

/* All that is to be shown for a step: its reasoning, its pattern's name, and any flag to remove. */
phrase explain_hint_step(const narrator *n, const ms_hint *hint, int index);

/* Whether a safe move exists. Names no cell. */
phrase explain_outlook(text_language language, const ms_hint *hint);

phrase explain_guess(const narrator *n, const ms_guess *guess);

/* Like explain_status, but for MS_IMPOSSIBLE it points at the number in `conflict`, if any. */
phrase explain_solver_failure(const narrator *n, ms_status status, int conflict);

#endif
