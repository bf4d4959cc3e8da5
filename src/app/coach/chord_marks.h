/* How a chord is shown on a board, wherever one is spoken of. */
#ifndef APP_CHORD_MARKS_H
#define APP_CHORD_MARKS_H

#include "minesweeper/clicks.h"
#include "view/scene.h"

/* Circles its number, crosses the mines to flag and ticks what it opens. Accepts NULL. */
void mark_chord(uint8_t *highlights, const ms_chord *chord);

#endif
