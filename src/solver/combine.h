/* Joins the components and the cells that touch no clue through the mine total. */
#ifndef SOLVER_COMBINE_H
#define SOLVER_COMBINE_H

#include "solver/trellis.h"

/* Up to this many unknown cells, every count fits a double without scaling. */
enum { COMBINE_PLAIN_CELLS = 900 };

typedef struct {
    int interior; /* unknown cells outside the parts */
    int mines;
    bool wide;                    /* more than COMBINE_PLAIN_CELLS unknown cells */
    const double *log_factorials; /* up to `interior` */
    double log_layouts;           /* the results start here */
    double interior_risk;
    bool exact;
} combination;

/* Fills in each part's `weights`, and the results. MS_IMPOSSIBLE if the total cannot be met. */
ms_status combine_parts(trellis *t, trellis_part *parts, int part_count, combination *c);

/* After combine_parts, and in place of its `weights`: chooses each part's `drawn`, as likely as the
 * whole layouts that have those mine counts. */
ms_status combine_draw(trellis *t, trellis_part *parts, int part_count, const combination *c,
                       ms_random *random);

#endif
