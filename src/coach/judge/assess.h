/* Judges one move in a position that has just been solved. */
#ifndef COACH_JUDGE_ASSESS_H
#define COACH_JUDGE_ASSESS_H

#include "minesweeper/verdict.h"

/* `odds` are from the solver's latest ms_solve, of `before`. */
ms_status assess_move(ms_solver *solver, const ms_view *before, const ms_odds *odds, ms_move move,
                      bool fatal, ms_verdict *verdict);

#endif
