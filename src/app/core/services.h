/* What activities and handlers ask of the application. */
#ifndef APP_SERVICES_H
#define APP_SERVICES_H

#include "app/core/state.h"

/* For screen readers only. */
void announce(const app *a, const char *text);

/* A passing line, shown and spoken. */
void remark(app *a, const char *text);

/* Shown and spoken, and it stays until the player closes it. */
void notify(app *a, const char *text);
void notify_failure(app *a, ms_status status);

/* A message box, for something that the player asked for and cannot have. */
void warn(app *a, const char *text);

void ask_dialog(app *a, const char *name);

/* Saves if a name is suggested, and opens if that is NULL. */
void ask_file(app *a, const file_type *types, const char *suggestion,
              void (*chosen)(app *a, const char *path));

/* Cancels what `handle` held, and has it hold this task while that runs. With no handle, the task
 * always finishes. A NULL task is reported as a lack of memory. */
void start_task(app *a, void *new_task, task **handle);

/* Scrolls the block between two cells into view, once the next scene is laid out. */
void reveal_cells(app *a, int first, int last);

/* Puts the keyboard's focus on the first item with this action and value, or on the field if the
 * action is ACTION_NONE. */
void focus_on(app *a, item_kind kind, action_id id, int value);

/* Days since 1970-01-01, by the local clock. */
int local_day(const app *a);

/* The sooner of two delays, either of which may be NEVER. */
int sooner(int a_ms, int b_ms);

#endif
