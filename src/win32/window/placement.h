/* The window's frame and place. The application chooses every size. */
#ifndef WIN32_PLACEMENT_H
#define WIN32_PLACEMENT_H

#include "app/app.h"

#include <windows.h>

typedef struct {
    HWND window;
    int dpi;
    bool changing; /* Windows is in the middle of moving it */
    bool dragging; /* the player is moving or sizing the window */
} placement;

/* All but the menu's width. */
window_state placement_state(const placement *p);

void placement_place(const placement *p, rect client);

point placement_outer_size(point client, int dpi);

/* For Windows before 1903: a snapped window's own size differs from the one it would return to. */
bool placement_looks_snapped(rect shown, rect restored);

void placement_restore(const placement *p, const settings *stored);
void placement_remember(const placement *p, app *a);

#endif
