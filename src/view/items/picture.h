/* A small board that illustrates something. Rows are joined by '/'. A digit is an open number, 'x'
 * an open cell that does not matter, 'F' a flag, '*' a mine and '!' one that went off. '.' is
 * covered, 'S' provably safe, 'M' provably a mine, and 'o' one of a group. A space is no cell. */
#ifndef VIEW_PICTURE_H
#define VIEW_PICTURE_H

#include "view/art/theme.h"

point picture_size(const char *picture, int cell_px);

void picture_draw(canvas c, point at, const theme *t, const char *picture, int cell_px);

#endif
