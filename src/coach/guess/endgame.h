/* Lists the few layouts that are left in a region and searches every way to play them. */
#ifndef COACH_GUESS_ENDGAME_H
#define COACH_GUESS_ENDGAME_H

#include "solver/grid.h"

enum { ENDGAME_MAX_CELLS = 64, ENDGAME_MAX_LAYOUTS = 2000 };

typedef struct {
    int spot; /* NO_SPOT if no cell can teach anything */
    double win_chance;
    double played_win_chance;
} endgame_move;

/* `spots` are unknown, hold exactly `mines`, and touch no unknown spot or live clue that has
 * others. `played` is one of them, whose own chance is wanted too, or NO_SPOT; with one, the
 * search is shorter. MS_OVER_BUDGET if the layouts or the search are too many. */
ms_status endgame_search(const grid *g, const int32_t *spots, int count, int mines, int played,
                         endgame_move *move);

#endif
