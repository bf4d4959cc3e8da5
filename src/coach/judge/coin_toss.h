/* Recognises coin tosses exactly: groups of cells with two arrangements, of equal mine count,
 * which every other cell that is not provably a mine sees alike. */
#ifndef COACH_JUDGE_COIN_TOSS_H
#define COACH_JUDGE_COIN_TOSS_H

#include "minesweeper/solver.h"

/* Whether a risk is one half, but for rounding. */
bool coin_toss_is_even(double risk);

/* A quick test that every coin toss passes. It reads the risks up to two cells away. */
bool coin_toss_is_possible(ms_size size, const double *risk, int cell);

/* `risk` is the exact result of the solver's latest ms_solve. Overwrites the solver's count.
 * MS_OVER_BUDGET if it cannot tell. */
ms_status coin_toss_check(ms_solver *solver, const double *risk, int cell, bool *is_toss);

#endif
