/* Clearing a board in few clicks: the least with the mines known, and advice without them. */
#ifndef MINESWEEPER_CLICKS_H
#define MINESWEEPER_CLICKS_H

#include "minesweeper/game.h"
#include "minesweeper/guess.h"

/* A few seconds' work, and a thousand times what a usual Expert board needs. */
enum { MS_FEWEST_STEPS = 60000000 };

typedef struct {
    ms_move *moves; /* each opens, marks or chords, and is one click */
    int count;
    bool exact; /* no plan is shorter; otherwise it is the best that was found */
} ms_plan;

/* Plans to win. `setup` is NULL, or has an ms_cell_state per cell: work that is done already.
 * The search for a proof stops after `steps`. Once another thread sets `*cancel`, the call soon
 * returns MS_CANCELLED; `cancel` may be NULL. After MS_OK, free the plan. */
ms_status ms_fewest_clicks(const ms_layout *layout, const uint8_t *setup, int64_t steps,
                           const atomic_bool *cancel, ms_plan *plan);

void ms_plan_free(ms_plan *plan);

typedef enum {
    MS_EFFICIENT_CHORD,      /* the move is a chord, or a flag that it needs */
    MS_EFFICIENT_OPEN,       /* a safe cell */
    MS_EFFICIENT_WRONG_FLAG, /* the move takes a flag off a safe cell */
    MS_EFFICIENT_GUESS       /* nothing is safe; the move may first take a flag off the guess */
} ms_efficient_kind;

/* Why it is that move. The first is all that a wrong flag or a guess has. */
typedef enum {
    MS_BECAUSE_APPRAISED,      /* none of the others holds */
    MS_BECAUSE_IT_SAVES,       /* the chord opens more cells than it takes clicks */
    MS_BECAUSE_FLAG_IS_SHARED, /* it does not, but a new flag also serves `other_cell` */
    MS_BECAUSE_FLAG_MAY_SERVE, /* or may do so, once more is known */
    MS_BECAUSE_BLANK,          /* the cell is sure to be a zero */
    MS_BECAUSE_MAYBE_BLANK,    /* it can be */
    MS_BECAUSE_MAYBE_CHORD,    /* it can show `hoped_number`, and a chord on it would then save */
    MS_BECAUSE_NO_CHORD_SAVES  /* no chord that opens it opens more cells than it takes clicks */
} ms_efficient_reason;

/* A chord, with the mines to flag for it. */
typedef struct {
    int cell;
    int flags[8];
    int flag_count;
    int opened[8];
    int opened_count;
} ms_chord;

typedef struct {
    ms_efficient_kind kind;
    ms_move move; /* the next click */
    ms_efficient_reason reason;
    ms_chord chord; /* of MS_EFFICIENT_CHORD, or the one that is hoped for */
    int other_cell;
    int hoped_number;
    ms_guess guess;
} ms_efficient_hint;

/* The safe move that is expected to leave the fewest clicks. It depends on the view alone, and
 * counts only on flags that are provably right. Fails as ms_solve and ms_best_guess do. */
ms_status ms_efficient_hint_find(ms_solver *solver, const ms_view *view, ms_efficient_hint *hint);

#endif
