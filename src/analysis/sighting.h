/* What a player had to see to make a move, or failed to see. */
#ifndef ANALYSIS_SIGHTING_H
#define ANALYSIS_SIGHTING_H

#include "analysis/easy_cells.h"
#include "minesweeper/patterns.h"
#include "minesweeper/verdict.h"

/* A safe cell further than this from a guess is not held against it. */
enum { SAFE_CELL_NEAR = 5 };

typedef struct {
    int cell;
    ms_pattern pattern; /* MS_PATTERN_NONE if nothing settles the cell */
    bool again;         /* another cell of the pattern that was seen last */
} sighting;

/* Follows one game. Set the first two, zero the rest, and free `before` with ms_view_free. */
typedef struct {
    ms_solver *solver;
    const easy_cells *easy;
    ms_view before; /* the position in which a pattern of several numbers was last seen */
    sighting last;
} spotter;

/* For a covered cell that the game's next move rightly opens or flags. */
ms_status spotter_made(spotter *s, const ms_game *game, int cell, sighting *found);

/* For the game's next move, which is an error or a needless guess: the step that would have spared
 * it. For a guess that is the nearest safe cell, or MS_NO_CELL if none is near. */
ms_status spotter_missed(const spotter *s, const ms_game *game, const ms_verdict *verdict,
                         sighting *found);

/* The nearest safe cell within `radius` that one number or a pictured pattern shows, or MS_NO_CELL.
 */
ms_status sighting_nearest_safe(const ms_game *game, int from, int radius, sighting *found);

enum { MOST_CLUES = 8 };

/* The numbers by which that pattern settles a covered cell in one step. None if it does not. */
ms_status sighting_clues(const ms_game *game, int cell, ms_pattern pattern, int clues[MOST_CLUES],
                         int *count);

static inline bool pattern_is_single(ms_pattern pattern)
{
    return pattern == MS_PATTERN_ALL_MINES || pattern == MS_PATTERN_ALL_SAFE;
}

#endif
