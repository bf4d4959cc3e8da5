/* What all modal windows share: the clock stops around them, and F2 closes them and goes on to the
 * application. */
#ifndef WIN32_MODAL_H
#define WIN32_MODAL_H

#include "win32/accessibility/screen_readers.h"

typedef struct {
    app_link *link;
    screen_readers *readers;
    HWND top; /* the innermost of our own dialogs, or NULL */
    int depth;
    HHOOK hook;
    bool passes_f2; /* a file dialog renames with it */
    bool f2_pressed;
} modal_host;

/* These nest. The first returns the window that should own the new one. */
HWND modal_begin(modal_host *host);
void modal_end(modal_host *host);

void modal_warn(modal_host *host, const char *text);

/* Yes or No, with No as the default. */
bool modal_ask(modal_host *host, const char *question);

/* Has screen readers say it. */
void modal_announce(modal_host *host, const char *text);

#endif
