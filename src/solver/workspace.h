/* The inside of ms_solver, for the generator and the coach. */
#ifndef SOLVER_WORKSPACE_H
#define SOLVER_WORKSPACE_H

#include "minesweeper/solver.h"
#include "solver/counter.h"

struct ms_solver {
    grid grid;
    counter counter;
    grid trial; /* for supposing things about `grid` */
    counter trial_counter;
    const atomic_bool *cancel;
};

static inline bool solver_cancelled(const ms_solver *solver)
{
    return solver->cancel != NULL && *solver->cancel;
}

/* Loads the view into `grid` and applies the two cheap rules. ms_solve starts so. */
ms_status solver_load(ms_solver *solver, const ms_view *view);

/* The rest of ms_solve. */
ms_status solver_find_odds(ms_solver *solver, ms_odds *odds);

/* Starts a supposition about the loaded position: `trial` becomes a copy of `grid`. */
ms_status solver_suppose(ms_solver *solver);

/* Counts `trial` with `counter`. Returns MS_IMPOSSIBLE if no layout fits, and MS_OVER_BUDGET
 * unless the count is exact. */
ms_status solver_count_supposed(ms_solver *solver);

#endif
