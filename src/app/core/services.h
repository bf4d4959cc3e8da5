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
const char *current_notice(const app *a);

/* Saves if a name is suggested, and opens if that is NULL. */
void ask_file(app *a, const file_type *types, const char *suggestion,
              void (*chosen)(app *a, const char *path));

void ask_folder(app *a, void (*chosen)(app *a, const char *path));

/* Cancels what `handle` held, and has it hold this task while that runs. With no handle, the task
 * always finishes. A NULL task is reported as a lack of memory. */
void start_task(app *a, void *new_task, task **handle);

/* Scrolls the block between two cells into view, once the next scene is laid out. */
void reveal_cells(app *a, int first, int last);

/* Likewise the cursor's row of the table in front. */
void reveal_cursor_row(app *a);

/* Likewise as much as fits of the item that `is_unfolded`. */
void reveal_unfolded(app *a);

/* The first row that shows, of a table that scrolls. */
int first_row_in_view(const app *a, const item *table);

/* Of text wrapped to this width, both in dips that grow with the text. */
int text_height_dip(const app *a, font f, const char *text, int width_dip);

/* Gives the keyboard to that item of the next scene. */
void focus_on(app *a, item_kind kind, item_handler press, int value);
bool focus_is_on(const app *a, item_handler press);
void clear_focus(app *a);

/* Then a screen reader itself says what becomes of the cell. */
bool focus_is_on_cell(const app *a, int cell);

/* If the player has sound on. */
void play_tune(app *a, bool won);

/* The sooner of two delays, either of which may be NEVER. */
int sooner(int a_ms, int b_ms);

#endif
