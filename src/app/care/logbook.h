/* The trainer's progress in the library. No screen keeps a copy that it writes back, so windows
 * never undo each other's work. */
#ifndef APP_LOGBOOK_H
#define APP_LOGBOOK_H

#include "app/core/activity.h"
#include "training/progress.h"

/* Replaces `log` with what all windows have stored. Tells the player if it cannot be read. */
void logbook_read(app *a, progress_log *log);

/* Stores the entry with the date and time. */
void logbook_add(app *a, progress_entry entry);

#endif
