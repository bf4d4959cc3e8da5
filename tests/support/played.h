/* Positions as they arise in play. */
#ifndef SUPPORT_PLAYED_H
#define SUPPORT_PLAYED_H

#include "minesweeper/solver.h"

typedef void (*position_visitor)(const ms_view *view, const ms_layout *layout, void *context);

/* Plays a whole game as someone who takes all that single numbers give, and visits each position
 * where that runs out. It goes on from there with one safe cell, by luck if none is provable. */
void visit_stuck_positions(ms_solver *solver, ms_size size, uint64_t seed, bool flags,
                           position_visitor visit, void *context);

#endif
