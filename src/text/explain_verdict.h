/* Puts verdicts, and what the Fair and Strict rules did, into words. None of them names a key, or
 * relies on how the board is marked. */
#ifndef TEXT_EXPLAIN_VERDICT_H
#define TEXT_EXPLAIN_VERDICT_H

#include "coach/luck.h"
#include "text/text.h"

/* Why a guess that was made while some cell was safe is no fault. */
typedef enum {
    EXCUSE_NONE,
    EXCUSE_HUNTING,
    EXCUSE_UNSETTLED /* playing on would not have settled its cell */
} guess_excuse;

/* The first three are empty for MS_VERDICT_NONE. */

/* A heading, such as "Coin toss". */
phrase explain_verdict_title(text_language language, const ms_verdict *verdict,
                             guess_excuse excuse);

/* A sentence or two to go under it. */
phrase explain_verdict_reason(text_language language, const ms_verdict *verdict,
                              guess_excuse excuse);

/* Where the better move was, for those who cannot see it marked. Empty if there was none. */
phrase explain_better_move(text_language language, ms_size size, const ms_verdict *verdict);

/* The cell of that move, or MS_NO_CELL. */
int verdict_better_cell(const ms_verdict *verdict);

/* Empty for LUCK_NO_GUESS. */
phrase explain_luck(text_language language, luck_outcome outcome);

#endif
