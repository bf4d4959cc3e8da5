/* Backing up and restoring in the window, with no screen of its own. */
#ifndef APP_SAFEKEEPING_H
#define APP_SAFEKEEPING_H

#include "app/core/platform.h"

typedef struct safekeeping safekeeping;

/* NULL for lack of memory. They copy the path. No game may end until it is over or closed. */
safekeeping *safekeeping_back_up(app *a, const char *path);
safekeeping *safekeeping_restore(app *a, const char *path);

/* Call on every tick. Does a bounded step or starts the next task. False once all is over. */
bool safekeeping_continue(safekeeping *s);

typedef struct {
    phrase words;
    float done; /* from 0 to 1, or negative if unknown */
    bool failed;
    /* The stored settings have changed. They go before the games, so this is set early, and holds
     * for a restore that then fails or is cancelled. */
    bool took_settings;
} safekeeping_state;

/* The progress, and at the end the outcome. */
safekeeping_state safekeeping_state_of(const safekeeping *s);

/* Cancels what is under way, and does not wait: its task must still end before the library
 * closes. Accepts NULL. */
void safekeeping_close(safekeeping *s);

extern const file_type backup_file_types[];

#endif
