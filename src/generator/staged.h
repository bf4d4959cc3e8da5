/* Builds a board stage by stage, for demands that a whole random board would hardly ever meet.
 * The mines that no number has spoken of yet can be redrawn without changing anything that the
 * player has seen. So each stage redraws them until play reaches one more milestone. */
#ifndef GENERATOR_STAGED_H
#define GENERATOR_STAGED_H

#include "generator/plant.h"

typedef struct staged_goal staged_goal;

struct staged_goal {
    int milestones;
    /* Milestone n, from 0, comes with n * spacing to n * spacing + reach cells open. */
    int spacing;
    int reach;
    int tries;       /* redraws for one milestone, before the board is dropped */
    bool skip_pairs; /* look for milestones only where two numbers settle nothing either */
    bool mends;      /* also a standard level, where the milestones cost too much to throw away */
    ms_pattern planted; /* at each redraw for a milestone */
    int plantings;
    /* Whether the trial, where the simpler rules are stuck, is at a milestone. */
    ms_status (*is_milestone)(const staged_goal *goal, trial *t, bool *is);
    /* The last word on a solvable board. It may play the trial. */
    ms_status (*accepts)(const staged_goal *goal, trial *t, bool *accepted);
    void *context;
};

/* One attempt. After MS_OK, `*found` says whether the trial holds a board that was solved from
 * the start and accepted. `layout` is working space. */
ms_status staged_attempt(trial *t, const staged_goal *goal, ms_random *random, ms_layout *layout,
                         bool *found);

#endif
