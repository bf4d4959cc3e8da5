/* The window's two sizes, and the size of the cells. A free window hugs the game, and grows around
 * it so that the board stays under the pointer. In a maximised or snapped one, and in the large
 * one, the cells follow the window. */
#ifndef APP_FIT_H
#define APP_FIT_H

#include "app/window/fit_state.h"

/* Sets the display's request for the new scene, and places the window if it must. */
void fit_to_scene(app *a);

/* The player or Windows moved or sized the window. */
void fit_window_changed(app *a);

void fit_dpi_changed(app *a, int old_dpi);

/* The smallest client that the player may drag the window to. */
point fit_smallest_size(const app *a);

/* Makes this the zoom of the game's level. */
void fit_remember_zoom(app *a, int cell_px);

#endif
