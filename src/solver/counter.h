/* Exact reasoning about a whole grid, within a budget of work. */
#ifndef SOLVER_COUNTER_H
#define SOLVER_COUNTER_H

#include "solver/combine.h"

/* Budgets, in units of roughly a nanosecond. */
enum { WORK_FULL = 400000000, WORK_QUICK = 4000000 };

/* The risk of a box whose component was too tangled to count. */
#define RISK_UNCOUNTED (-1.0)

typedef struct {
    frontier frontier;
    trellis trellis;
    trellis_part *parts; /* the components that were counted */
    int part_count;
    double *log_factorials;
    int capacity;
    /* Components past the budget are treated as if their clues were not there. Whatever is
     * certain without those clues is certain with them. */
    combination whole;
} counter;

void counter_free(counter *c);

/* Fills in `whole`. Singles must be exhausted. On MS_IMPOSSIBLE the grid's `conflict` is set if a
 * clue is to blame. Returns MS_OVER_BUDGET only if the components could not be joined. */
ms_status counter_count(counter *c, grid *g, int64_t work);

/* After counter_count: gives every box its risk. */
ms_status counter_weigh(counter *c);

/* After counter_weigh: settles every certain cell and returns how many there were. */
int counter_settle_certain(const counter *c, grid *g);

/* After an exact counter_count, in place of counter_weigh: fills in one of the layouts that fit the
 * grid, each as likely as any other. */
ms_status counter_draw(counter *c, const grid *g, ms_random *random, ms_layout *layout);

/* Settles what the clues decide without the mine total, in the first component that has changed
 * and decides anything. Returns MS_OK and whether there was one; tangled components are passed
 * over. Both cheap rules must be exhausted. */
ms_status counter_settle_locally(counter *c, grid *g, bool *settled);

/* These two count components by themselves into `parts`, leaving the total aside. A box's risk is
 * then 0 or 1 if its clues decide it, and a part too tangled to count has length 0. Both cheap
 * rules must be exhausted. */
ms_status counter_count_changed(counter *c, grid *g);
ms_status counter_count_component(counter *c, grid *g, int clue_spot);

/* Whether the clues can be met, leaving the total aside. Singles must be exhausted. Returns
 * MS_OK, MS_IMPOSSIBLE, or why it could not tell. */
ms_status counter_check_clues(counter *c, grid *g);

/* After counter_weigh: writes the risk of each unknown spot into an array indexed by spot. */
void counter_spread_risks(const counter *c, const grid *g, double *risks);

#endif
