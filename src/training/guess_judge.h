/* Judges a guess in an exercise on its exact odds, whatever the cell turns out to hold. */
#ifndef TRAINING_GUESS_JUDGE_H
#define TRAINING_GUESS_JUDGE_H

#include "minesweeper/hint.h"
#include "text/text.h"

typedef enum {
    ASK_PROOF,       /* open a cell that is provably safe, or flag a provable mine */
    ASK_SAFE_CELL,   /* open a cell that is provably safe, with no flag on the board */
    ASK_CHORD,       /* open around a number that has its flags */
    ASK_COIN_TOSS,   /* open a cell of the coin toss */
    ASK_SAFEST_CELL, /* open a cell with the least risk */
    ASK_USEFUL_GUESS /* open a cell with the best chance of winning */
} exercise_question;

static inline bool question_is_guess(exercise_question question)
{
    return question >= ASK_COIN_TOSS;
}

enum { GUESS_MOST_MARKS = 16 };

/* Chances that are equal may differ by rounding. */
#define GUESS_SAME_CHANCE 1e-9

typedef struct {
    bool right;
    phrase remark;
    int best_cells[GUESS_MOST_MARKS]; /* the remark calls them marked */
    int best_count;
} guess_ruling;

/* `question` is a guess's, and `risk` is the view's. Only a covered `cell` can be right.
 * MS_OVER_BUDGET if the position is too large to judge exactly. */
ms_status guess_judge(ms_solver *solver, const ms_view *view, const double *risk,
                      exercise_question question, int cell, text_language language,
                      guess_ruling *ruling);

#endif
