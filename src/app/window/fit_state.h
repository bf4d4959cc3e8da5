/* What is kept of the window between scenes. */
#ifndef APP_FIT_STATE_H
#define APP_FIT_STATE_H

#include "app/core/state.h"

typedef enum { PANEL_UNPLACED, PANEL_RIGHT, PANEL_LEFT, PANEL_BELOW } panel_side;

struct window_fit {
    window_state window; /* as last seen */
    bool stale;          /* something other than the scene has changed */
    uint64_t shape;      /* of the scene that was last fitted */
    point displacement;  /* from where the player left the window */
    point not_chosen[2]; /* its sizes before and while it was fixed, which Windows passes through */
    ms_size passing_size; /* the board that `passing_zoom_px` is for */
    int passing_zoom_px;  /* by hand where the cells follow the window; or 0 */

    /* Of the free game window. */
    ms_size size;
    int zoom_px;            /* by hand, for this board: the cells no longer shrink to fit; or 0 */
    bool scrolls_by_choice; /* the player made the window too small for this board */
    point slack;            /* what the player made the window larger than it needs */
    point extras;           /* what a panel or sheet adds */
    panel_side panel_side;
};

#endif
