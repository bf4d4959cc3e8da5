/* Text on the clipboard. Each is false if another program keeps holding it. */
#ifndef WIN32_CLIPBOARD_H
#define WIN32_CLIPBOARD_H

#include "minesweeper/formats.h"

#include <windows.h>

bool clipboard_copy(HWND owner, const char *text);

/* Appends UTF-16 with its byte order mark, or nothing if there is no text. */
bool clipboard_paste(HWND owner, ms_buffer *text);

#endif
