/* The digits, drawn as strokes so that they look the same at every size and on every machine. */
#ifndef VIEW_GLYPH_H
#define VIEW_GLYPH_H

#include "view/art/canvas.h"

/* Draws digits and any of "?~%-" around `centre`. `height` is that of the strokes' centre lines,
 * and `weight` their width. */
void glyph_draw(pen p, const char *text, vec centre, float height, float weight, colour paint);

#endif
