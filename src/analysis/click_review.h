/* A game's clicks beside the least, and what lies between them. */
#ifndef ANALYSIS_CLICK_REVIEW_H
#define ANALYSIS_CLICK_REVIEW_H

#include "analysis/waste.h"

typedef struct {
    int clicks;
    int bbbv; /* that the set-up left */
    bool won;
    waste waste;
    ms_plan plan; /* for all that the game's set-up left to do */
    int in_sight; /* the waste, and the other moves */

    /* The rest is of a win, and otherwise 0. */
    int hinted;      /* by the efficient hint, from the same start; 0 on too large a board */
    int other_moves; /* what that saves beyond the waste */
    /* With `in_sight`, all the clicks beyond the plan's. Without `hinted`, it is only the rest. */
    int in_hindsight;
} click_review;

/* `cancel` is the solver's, and may be NULL. After MS_OK, free the review. */
ms_status click_review_of(ms_solver *solver, const atomic_bool *cancel, const ms_replay *replay,
                          bool auto_flags, click_review *review);

void click_review_free(click_review *review);

#endif
