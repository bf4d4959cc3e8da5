/* What follows every input: the link's two steps, and then the application's requests. */
#ifndef WIN32_PRESENTER_H
#define WIN32_PRESENTER_H

#include "win32/window/window_parts.h"

/* `context` is the main_window. */
void presenter_refresh(void *context);
void presenter_show(void *context);

/* For WM_RUN_REQUEST. A request is posted, so that no modal loop runs inside a screen reader's
 * call or a message that another program sent. */
void presenter_run_request(main_window *w);

void presenter_stop_watching(main_window *w);

#endif
