/* The efficient hint's judgement without its reasons, for going through a whole game. */
#ifndef COACH_EFFICIENT_H
#define COACH_EFFICIENT_H

#include "minesweeper/clicks.h"

/* The move of ms_efficient_hint_find, with its kind and chord but no reason. For a guess it has
 * only the kind. `risk` is as ms_solve gives it. Fails only for lack of memory. */
ms_status efficient_choose(const ms_view *view, const double *risk, ms_efficient_hint *hint);

/* Whether a click on the cell and a chord on the number are both proved safe, and the click is
 * expected to leave no more clicks. Fails likewise. */
ms_status efficient_prefers_click(const ms_view *view, const double *risk, int cell, int number,
                                  bool *prefers);

#endif
