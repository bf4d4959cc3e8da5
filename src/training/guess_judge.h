/* Judges a guess in an exercise on its exact odds, whatever the cell turns out to hold. */
#ifndef TRAINING_GUESS_JUDGE_H
#define TRAINING_GUESS_JUDGE_H

#include "minesweeper/hint.h"
#include "text/text.h"

typedef enum {
    ASK_PROOF,       /* open a cell that is provably safe, or flag a provable mine */
    ASK_COIN_TOSS,   /* open a cell of the coin toss */
    ASK_SAFEST_CELL, /* open a cell with the least risk */
    ASK_USEFUL_GUESS /* open a cell with the best chance of winning */
} exercise_question;

enum { GUESS_MOST_MARKS = 16 };

typedef struct {
    bool right;
    phrase remark;
    int best_cells[GUESS_MOST_MARKS]; /* the remark calls them marked */
    int best_count;
} guess_ruling;

/* `question` is not ASK_PROOF, `risk` is the view's, and `cell` is covered. MS_OVER_BUDGET if the
 * position is too large to judge exactly. */
ms_status guess_judge(ms_solver *solver, const ms_view *view, const double *risk,
                      exercise_question question, int cell, text_language language,
                      guess_ruling *ruling);

#endif
