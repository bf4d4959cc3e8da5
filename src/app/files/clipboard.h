#ifndef APP_CLIPBOARD_H
#define APP_CLIPBOARD_H

#include "app/core/state.h"

/* Each tells the player if another program holds the clipboard, and then returns false. */
bool clipboard_copy(app *a, const char *text);
bool clipboard_paste(app *a, ms_buffer *text);

/* Copies and frees a code that was just written, and remarks `done` if that worked. */
bool clipboard_copy_code(app *a, ms_buffer *code, const char *done);

#endif
