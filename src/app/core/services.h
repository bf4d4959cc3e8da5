/* What activities and handlers ask of the application. */
#ifndef APP_SERVICES_H
#define APP_SERVICES_H

#include "app/core/activity.h"
#include "app/core/context.h"

/* For screen readers only. */
void announce(const app *a, const char *text);

/* A passing line, shown and spoken. */
void remark(app *a, const char *text);
const char *current_remark(const app *a);
void clear_remark(app *a);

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

void clear_focus(app *a);

/* If the player has sound on. */
void play_tune(app *a, bool won);

/* The sooner of two delays, either of which may be NEVER. */
int sooner(int a_ms, int b_ms);

#endif
