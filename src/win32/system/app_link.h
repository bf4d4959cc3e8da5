/* The one way into the application. Windows calls a window procedure from inside many of its own
 * functions, and COM does likewise, so any part may be entered while another is changing the
 * application. The link then holds the input back, and withholds the scene. */
#ifndef WIN32_APP_LINK_H
#define WIN32_APP_LINK_H

#include "app/app.h"

#include <windows.h>

typedef enum {
    LINK_CLOSED, /* before the application starts, and after it ends */
    LINK_IDLE,
    LINK_CHANGING, /* from an input until its app_refresh has returned */
    LINK_SHOWING   /* the window is catching up with the scene */
} link_phase;

enum { MAX_HELD_INPUTS = 16 };

typedef struct {
    app *app;
    HWND window;
    DWORD thread;
    link_phase phase;
    void *context;
    void (*refresh)(void *context); /* ends in app_refresh */
    void (*show)(void *context);
    input_event held[MAX_HELD_INPUTS];
    int held_count;
} app_link;

/* For a change other than an input_event. After true, make one change and call link_end. */
bool link_begin(app_link *link);

/* Refreshes the scene and shows it, and then gives the inputs that were held back. */
void link_end(app_link *link);

/* Returns false for a key that means nothing. */
bool link_input(app_link *link, input_event event);

/* Refreshes and shows, unless that is under way. */
void link_settle(app_link *link);

/* NULL while it must not be read, and on any other thread. */
const scene *link_scene(const app_link *link);

#endif
