/* Chooses what Practise asks, from the player's own games and their progress. */
#ifndef APP_WEAK_SPOTS_H
#define APP_WEAK_SPOTS_H

#include "app/core/activity.h"
#include "training/practise.h"

typedef void (*plan_taker)(void *owner, ms_status status, const practise_plan *plan);

/* Calls `take` later, unless the task that `handle` holds is cancelled. Games that cannot be read
 * are left out, and so are other players'. */
void weak_spots_plan(app *a, plan_taker take, void *owner, task **handle);

#endif
