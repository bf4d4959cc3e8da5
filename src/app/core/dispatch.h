/* Carries out actions, and says how they stand. */
#ifndef APP_DISPATCH_H
#define APP_DISPATCH_H

#include "app/core/activity.h"
#include "app/core/context.h"
#include "app/core/keymap.h"

bool action_enabled(const app *a, action_id id);

bool action_ticked(const app *a, action_id id, int value);

/* Does nothing if it is disabled. */
void action_run(app *a, action_id id, int value);

/* Runs it once the current input is dealt with. */
void action_queue(app *a, action_id id);

const keymap *action_keys(const app *a);

const key_layout *action_keyboard(const app *a);

/* As keystroke_name, in the player's language and layout. */
phrase action_name_of_key(const app *a, keystroke key);

/* Stores them, and all that names a key follows. False if they are too many to store. */
bool action_set_keys(app *a, const keymap *map);

/* The name of its first key, or else its title. For sentences that tell what to press. */
phrase action_key_name(const app *a, action_id id);

/* Its title with its first key, like "Hint (H)". */
phrase action_tip(const app *a, action_id id);

/* Likewise, with other words in place of its title. */
phrase action_with_key(const app *a, action_id id, const char *text);

#endif
