/* The Fair and Strict rules: what luck does to a move, decided before the move is made.
 *
 * A guess is owed when no cell is provably safe, or when every unproved cell that it opens is a
 * coin toss. Flags are not evidence. A redraw is uniform among the layouts that keep the mine
 * total and every number shown, and that give the move the end that the rule asks for. */
#ifndef COACH_LUCK_H
#define COACH_LUCK_H

#include "minesweeper/verdict.h"

/* These values are stored. */
typedef enum {
    LUCK_NO_GUESS,     /* provably safe or provably fatal, the first click, or no opening at all */
    LUCK_REAL_CHANCES, /* Fair: not owed, so the mines stay where they are */
    LUCK_OWED_SAFE,    /* owed, and safe anyway */
    LUCK_SPARED,       /* owed, and saved by a redraw */
    LUCK_CONDEMNED,    /* Strict: not owed, and lost by a redraw */
    LUCK_UNOWED_MINE,  /* Strict: not owed, and a mine anyway */
    LUCK_PAST_BUDGET   /* the solver could not tell, so nothing is redrawn */
} luck_outcome;

typedef struct {
    luck_outcome outcome;
    ms_layout layout; /* owned: the new mines if luck_redraws(outcome), else zeroed */
} luck_decision;

static inline bool luck_redraws(luck_outcome outcome)
{
    return outcome == LUCK_SPARED || outcome == LUCK_CONDEMNED;
}

/* Takes any move in any phase, and changes nothing in the game. Under the other rules the outcome
 * is always LUCK_NO_GUESS, at no cost. `random` advances only for a redraw. Returns MS_OK,
 * MS_NO_MEMORY or MS_CANCELLED; after a failure the decision is LUCK_PAST_BUDGET. Free
 * `decision->layout` with ms_layout_free. */
ms_status luck_decide(ms_solver *solver, ms_rule rule, const ms_game *before, ms_move move,
                      ms_random *random, luck_decision *decision);

/* Whether a cell is in a coin toss: a group of cells with exactly two arrangements, of equal mine
 * count, which every other cell that is not provably a mine sees alike. MS_OVER_BUDGET if the
 * solver cannot tell. */
ms_status luck_is_coin_toss(ms_solver *solver, const ms_view *view, int cell, bool *is_toss);

#endif
