/* Text that goes out and comes in by the clipboard. */
#ifndef APP_SHARING_H
#define APP_SHARING_H

#include "app/core/activity.h"

/* Each tells the player if another program holds the clipboard, and then returns false. */
bool sharing_copy(app *a, const char *text);
bool sharing_paste(app *a, ms_buffer *text);

/* Copies and frees a code that was just written, and remarks `done` if that worked. */
bool sharing_copy_code(app *a, ms_buffer *code, const char *done);

#endif
