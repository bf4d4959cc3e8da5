/* Measures a dialog's parts, and places them and the dialog. */
#ifndef WIN32_DIALOG_LAYOUT_H
#define WIN32_DIALOG_LAYOUT_H

#include "win32/dialogs/dialog_plan.h"

/* Renews the font. */
void dialog_layout_set_dpi(dialog *d, int dpi);

int dialog_layout_text_width(const dialog *d, const char *text);

/* What a list's column needs for its first rows, and for one more unless that is -1. */
int dialog_layout_column_width(dialog *d, int column, int also_row);

/* Sizes the dialog, and centres it on its owner. */
void dialog_layout_open(dialog *d);

/* Makes room for texts that have changed. Does nothing before the dialog has opened. */
void dialog_layout_grow(dialog *d);

/* For the messages about size and DPI. */
bool dialog_layout_handle(dialog *d, UINT message, WPARAM wparam, LPARAM lparam);

#endif
