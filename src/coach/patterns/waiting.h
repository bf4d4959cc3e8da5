/* Which pattern a player had to see to settle a cell, whether or not they flag. */
#ifndef COACH_WAITING_H
#define COACH_WAITING_H

#include "coach/patterns/shapes.h"

/* Loads a view for shape_at and shapes_present. Every mine that a single number shows is known,
 * flagged or not. So is each flag that is right by `truth`, which may be NULL. */
ms_status waiting_load(grid *g, const ms_view *view, const ms_layout *truth);

/* The hardest pattern on the easiest way to a covered cell, with mines known as by waiting_load:
 * a cell that is safe once a 1-2 has shown a mine gives 1-2. MS_PATTERN_NONE if nothing settles
 * the cell. The position is solved only if no pattern near the cell does it. */
ms_status waiting_pattern(ms_solver *solver, const ms_view *view, const ms_layout *truth, int cell,
                          ms_pattern *pattern);

#endif
