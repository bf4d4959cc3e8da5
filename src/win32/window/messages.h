/* The main window's procedure. It finds its main_window in GWLP_USERDATA. */
#ifndef WIN32_MESSAGES_H
#define WIN32_MESSAGES_H

#include "win32/window/window_parts.h"

LRESULT CALLBACK messages_procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam);

void messages_open_file(main_window *w, const wchar_t *path);

#endif
