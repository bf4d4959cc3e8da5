/* Follows a game as its cells open, and redoes only the reasoning that each move touches. */
#ifndef SOLVER_TRACKER_H
#define SOLVER_TRACKER_H

#include "minesweeper/solver.h"

/* Up to this many unknown cells, ms_solve is as quick. */
enum { TRACKER_FEWEST_UNKNOWN = 480 };

typedef struct tracker tracker;

/* Borrows the solver's memory during its calls. NULL for lack of memory. */
tracker *tracker_create(ms_solver *solver, const ms_view *view);

void tracker_destroy(tracker *t);

void tracker_open(tracker *t, int cell, int number);

/* Takes in what ms_solve proved about the present position. */
void tracker_learn(tracker *t, const double *risk);

/* Whether a covered cell is safe by the two cheap rules, or by anything proved earlier. */
bool tracker_knows_safe(tracker *t, int cell);

/* Proves all that can be proved, and gets ready for the two questions below. MS_OVER_BUDGET if the
 * position is one for ms_solve: small, tangled, or near where the mine total proves things. */
ms_status tracker_catch_up(tracker *t);

/* The first covered cell that is provably safe, or MS_NO_CELL. */
int tracker_first_safe(const tracker *t);

/* As ms_solve gives it, or MS_OVER_BUDGET. */
ms_status tracker_risk(tracker *t, int cell, double *risk);

#endif
