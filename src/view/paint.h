/* Draws a scene. */
#ifndef VIEW_PAINT_H
#define VIEW_PAINT_H

#include "view/display.h"

/* Paints every pixel of the canvas. The display must be up to date with the scene. */
void paint_scene(display *d, const scene *s, canvas c, label_drawer draw_label, void *context);

#endif
