/* What the player sees around a cell. */
#ifndef COACH_SURROUNDINGS_H
#define COACH_SURROUNDINGS_H

#include "minesweeper/game.h"

typedef struct {
    int covered[8]; /* without a flag, in reading order */
    int covered_count;
    int flags;
} surroundings;

surroundings look_around(const ms_view *view, int cell);

/* If it does not, no number says anything of it. */
bool view_touches_open_cell(const ms_view *view, int cell);

#endif
