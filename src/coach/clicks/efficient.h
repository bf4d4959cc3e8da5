/* The efficient move by itself, for playing many in a row. */
#ifndef COACH_EFFICIENT_H
#define COACH_EFFICIENT_H

#include "minesweeper/clicks.h"

/* The move of ms_efficient_hint_find, with its kind and chord but no reason. For a guess it has
 * only the kind. `risk` is as ms_solve gives it. Fails only for lack of memory. */
ms_status efficient_choose(const ms_view *view, const double *risk, ms_efficient_hint *hint);

#endif
