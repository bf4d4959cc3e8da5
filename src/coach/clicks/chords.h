/* What a chord would take and open. */
#ifndef COACH_CHORDS_H
#define COACH_CHORDS_H

#include "minesweeper/clicks.h"

/* By the true mines. Cells that are flagged already are left out. */
ms_chord chord_on_mines(const ms_view *view, const ms_layout *layout, int cell);

/* By the odds, if the proved mines are all that the cell touches. Returns how many those are, or -1
 * if a flag that is not proved stands in the way. */
int chord_on_proved_mines(const ms_view *view, const double *risk, int cell, ms_chord *chord);

/* Whether all that it opens is proved safe. */
bool chord_is_safe(const ms_chord *chord, const double *risk);

/* Against a click on each cell that it opens. */
static inline int chord_saving(const ms_chord *chord)
{
    return chord->opened_count - chord->flag_count - 1;
}

#endif
