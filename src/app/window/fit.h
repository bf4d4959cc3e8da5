/* The size of the window and of the cells. A free window follows the scene, and grows so that the
 * board stays under the pointer. In a maximised or snapped one, the cells follow the window. */
#ifndef APP_FIT_H
#define APP_FIT_H

#include "app/core/state.h"

struct window_fit {
    window_state window; /* as last seen */
    bool stale;          /* something other than the scene has changed */
    uint64_t shape;      /* of the scene that was last fitted */
    ms_size size;        /* of the latest board */
    bool zoomed;         /* by hand, for this board: the cells no longer shrink to fit */
    int hand_zoom_px;
    bool scrolls_by_choice; /* the player made the window too small for this board */
    int fixed_zoom_px;      /* by hand in a fixed window, where it is not remembered; or 0 */
    point slack;            /* what the player made the window larger than it needs */
    point page_size;        /* the most that this page has needed, or what the player chose */
    bool page_sized;
    uint64_t page;
    point displacement; /* from where the player left the window */
};

/* Sets the display's request for the new scene, and places the window if it must. */
void fit_to_scene(app *a);

/* The player or Windows moved or sized the window. */
void fit_window_changed(app *a);

void fit_dpi_changed(app *a, int old_dpi);

#endif
