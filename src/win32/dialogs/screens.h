/* The dialogs that the application asks for by name. screens/NAME.c defines screen_NAME, and the
 * build lists the files. */
#ifndef WIN32_SCREENS_H
#define WIN32_SCREENS_H

#include "win32/dialogs/modal.h"

#define SCREEN(name) void screen_##name(modal_host *host);
#include "screen_list.h"
#undef SCREEN

/* False if there is none of that name. */
bool screens_run(modal_host *host, const char *name);

#endif
