/* What the application asks of Windows. */
#ifndef WIN32_SERVICES_H
#define WIN32_SERVICES_H

#include "win32/window/window_parts.h"

platform services_for(main_window *w);

/* A sound plays from the application's memory. */
void services_stop_sound(main_window *w);

#endif
