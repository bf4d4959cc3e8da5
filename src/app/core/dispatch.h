/* Carries out actions, and says how they stand. */
#ifndef APP_DISPATCH_H
#define APP_DISPATCH_H

#include "app/core/state.h"

bool action_enabled(const app *a, action_id id);

bool action_ticked(const app *a, action_id id, int value);

/* Does nothing if it is disabled. */
void action_run(app *a, action_id id, int value);

/* The name of its first key, or else its title. For sentences that tell what to press. */
phrase action_key_name(const app *a, action_id id);

/* Its title with its first key, like "Hint (H)". */
phrase action_tip(const app *a, action_id id);

#endif
