/* Builds a dialog from its plan. Every size comes from the measured text, so that no language, DPI
 * or Text size clips it. */
#ifndef WIN32_DIALOG_H
#define WIN32_DIALOG_H

#include "win32/dialogs/dialog_plan.h"

/* Returns what dialog_close was given, or IDCANCEL. */
int dialog_run(modal_host *host, const dialog_plan *plan, void *context);

void dialog_close(const dialog *d, int result);

/* Text here is UTF-8, already translated. The dialog grows if it must. */
void dialog_set_text(dialog *d, int id, const char *text);
phrase dialog_text(const dialog *d, int id);

/* Keeps room for a text that the part may get later. */
void dialog_reserve(dialog *d, int id, const char *text);

void dialog_set_note(dialog *d, int id, const char *text, bool is_fault);

/* A part that has the focus passes it on when it is disabled. */
void dialog_enable(const dialog *d, int id, bool enabled);
void dialog_focus(const dialog *d, int id);

void dialog_tick(const dialog *d, int id, bool ticked);
bool dialog_ticked(const dialog *d, int id);

void dialog_clear_choices(const dialog *d, int id);
void dialog_add_choice(dialog *d, int id, const char *text);
void dialog_choose(const dialog *d, int id, int index);

/* 0 if none is chosen. */
int dialog_chosen(const dialog *d, int id);

/* Has the list ask for its cells again, with none selected. */
void dialog_set_rows(dialog *d, int count);

/* Selects only this row, and shows it. */
void dialog_select_row(dialog *d, int row);

/* The next selected row; start from -1. -1 after the last. */
int dialog_selected_row(const dialog *d, int after);

#endif
