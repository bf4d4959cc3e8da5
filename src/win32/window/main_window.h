/* The game's window, from its start to its end. */
#ifndef WIN32_MAIN_WINDOW_H
#define WIN32_MAIN_WINDOW_H

#include "win32/window/window_parts.h"

/* Still hidden. Without a registry key, everything is kept in the folder. NULL for lack of memory.
 */
main_window *main_window_create(const char *registry_key, const char *data_folder);

void main_window_show(main_window *w, int show);

/* Returns when the window has closed. */
void main_window_run(void);

/* After the window has closed. */
void main_window_free(main_window *w);

#endif
