/* The edit control over the field that has the focus. */
#ifndef WIN32_FIELD_BOX_H
#define WIN32_FIELD_BOX_H

#include "win32/system/app_link.h"
#include "win32/window/painter.h"

typedef struct {
    app_link *link;
    painter *painter;
    HWND edit; /* NULL while there is none */
    HWND caption;
    WNDPROC usual_procedure;
    item_id id;
    uint64_t screen;
    rect box;
} field_box;

/* Creates, moves, focuses or destroys it, as the scene says. */
void field_box_sync(field_box *f, int dpi);

/* Call when the painter's fonts or the theme have changed. */
void field_box_restyle(field_box *f);

/* For EN_CHANGE. */
void field_box_changed(field_box *f);

#endif
