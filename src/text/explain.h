/* Puts proofs, guesses and verdicts into words. */
#ifndef TEXT_EXPLAIN_H
#define TEXT_EXPLAIN_H

#include "minesweeper/verdict.h"
#include "text/errors.h"

/* How cells are pointed at. */
typedef enum { POINT_BY_HIGHLIGHT, POINT_BY_SPEECH, POINT_BY_CONSOLE } pointing;

typedef struct {
    text_language language;
    pointing pointing;
    const ms_view *view;
} narrator;

/* Says which numbers to look at, and names no covered cell. */
phrase explain_where(const narrator *n, const ms_proof *proof);

phrase explain_step(const narrator *n, const ms_proof *proof, int index);

/* A sentence about the outlined cell, from a text that takes its name. */
phrase explain_cell(const narrator *n, const char *text, int cell);

/* Whether a safe move exists. Names no cell. */
phrase explain_outlook(text_language language, const ms_hint *hint);

phrase explain_guess(const narrator *n, const ms_guess *guess);

/* Empty for MS_VERDICT_NONE. */
phrase explain_verdict(const narrator *n, const ms_verdict *verdict);

/* Like explain_status, but for MS_IMPOSSIBLE it points at the number in `conflict`, if any. */
phrase explain_solver_failure(const narrator *n, ms_status status, int conflict);

#endif
