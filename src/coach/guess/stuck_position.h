/* A counted position in which nothing is safe, and ways to ask "what if?" about it. */
#ifndef COACH_GUESS_STUCK_POSITION_H
#define COACH_GUESS_STUCK_POSITION_H

#include "coach/guess/endgame.h"
#include "solver/workspace.h"

typedef struct {
    ms_solver *solver;
    const grid *grid;
    grid *trial;
    int32_t *unknown_spots; /* the frontier's first, in its order */
    double *risks;          /* per spot */
    double *tosses;         /* per spot: the chance of dying there in a 50/50 that may yet form */
    double best_safety;
    int64_t work_left;
    ms_status status; /* the first failure of any question */
} stuck_position;

/* Counts the position with every certain mine settled. `*stuck` is false if a cell is safe,
 * nothing is left, or the count is not exact. */
ms_status stuck_count(ms_solver *solver, const ms_view *view, bool *stuck);

/* After a stuck_count that was stuck. Free the position whatever this returns. */
ms_status stuck_init(stuck_position *pos, ms_solver *solver);

void stuck_free(stuck_position *pos);

/* False if too much is left to search. `played` is as for endgame_search. */
bool stuck_search_endgame(const stuck_position *pos, int played, endgame_move *move);

/* Starts a supposition: `trial` becomes a copy of the position, to settle things in. */
void stuck_suppose(stuck_position *pos);

/* The chance that what was settled in `trial` is true. */
double stuck_chance(stuck_position *pos);

/* Whether opening an unknown spot can show only one number, as far as a quick look can tell. */
bool stuck_is_dead(const grid *g, int spot);

#endif
