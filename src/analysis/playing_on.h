/* Whether a guess could have been avoided: would logic alone, going on from that position on the
 * real mines, have come to settle the cells that it opened? */
#ifndef ANALYSIS_PLAYING_ON_H
#define ANALYSIS_PLAYING_ON_H

#include "analysis/report_move.h"
#include "generator/trial.h"
#include "minesweeper/verdict.h"

/* Follows one game, since what logic reaches only ever grows. Start from zero, and do not move it.
 */
typedef struct {
    grid reached;
    trial trial;
} playing_on;

/* For a guess that is about to be made on `before`, while some cell is provably safe. Under Fair
 * and Strict it can always be avoided, since waiting would have made it safe. */
ms_status playing_on_avoids(playing_on *p, ms_solver *solver, ms_rule rule, const ms_view *before,
                            const ms_layout *mines, const ms_verdict *guess,
                            guess_outlook *outlook);

/* Call it after each later move, if there are more guesses to ask about. */
void playing_on_note(playing_on *p, const ms_game *game);
void playing_on_free(playing_on *p);

#endif
