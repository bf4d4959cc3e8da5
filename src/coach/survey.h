/* A solved position, ready to have things proved about it. */
#ifndef COACH_SURVEY_H
#define COACH_SURVEY_H

#include "coach/proof/prover.h"

typedef struct {
    ms_solver *solver;
    const ms_view *view;
    ms_odds odds;
    bool *wanted;
} survey;

/* Free the survey whatever this returns. */
ms_status survey_take(survey *s, ms_solver *solver, const ms_view *view);

void survey_free(survey *s);

/* Chooses the provably safe cells, or only the flagged ones. Returns whether there are any. */
bool survey_want_safe(survey *s, bool flagged_only);

/* Proves the claim about the simplest of the chosen cells. */
ms_status survey_prove(const survey *s, bool is_mine, int near_cell, ms_proof *proof);

#endif
