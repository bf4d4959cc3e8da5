/* Parts of a scene's board in few words. They count flags as the eye would, and deduce nothing. */
#ifndef APP_READING_H
#define APP_READING_H

#include "view/scene.h"

/* A longer row or column is read only this far, around the cell. */
enum { MAX_CELLS_READ = 30 };

bool reading_is_number(const scene *s, int cell);

/* Neither open nor flagged. */
bool reading_is_covered(const scene *s, int cell);

/* A number that touches a covered cell, or too many flags. */
bool reading_is_unfinished(const scene *s, int cell);

/* Of a number, like "Needs 1. Covered: up, up right." */
phrase reading_needs(const scene *s, text_language language, int cell);

/* Like "Above: 1, 2, covered. Left: 1. Right: flag. Below: empty 3 times. Needs 1." */
phrase reading_neighbours(const scene *s, text_language language, int cell);

/* The cell's row or column, like "Row 2: empty 4 times, 1, flag, 2 needs 1, covered, covered." */
phrase reading_line(const scene *s, text_language language, int cell, bool column);

#endif
