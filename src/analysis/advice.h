/* What a player should work on. docs/progress.md gives the method and the source of its figures. */
#ifndef ANALYSIS_ADVICE_H
#define ANALYSIS_ADVICE_H

#include "analysis/form.h"

enum { ADVICE_FEWEST_GAMES = 10, RIVAL_FEWEST_WINS = 3 };

typedef enum { AGAINST_FASTER, AGAINST_OWN_BEST, AGAINST_RIVAL, AGAINST_NOBODY } yardstick;

/* Whether players a step faster can be the yardstick. The first two can. */
typedef enum { FITS_THE_DATA, AT_ITS_EDGE, TOO_FEW_WINS, OTHER_BOARD, TOO_FAST, TOO_SLOW } data_fit;

typedef struct {
    yardstick against;
    form other;
    bool same_style; /* only then do the base, the moves and the pace compare */
} comparison;

typedef enum { ADVISE_NOTHING, ADVISE_LATER, ADVISE_LOSSES, ADVISE_FIGURE } advice_kind;

typedef struct {
    advice_kind kind;
    form_figure figure; /* a delay, FORM_MOVES or FORM_PACE */
    int games;
    form own;
    data_fit fit;
    comparison with; /* players a step faster, or else the player's best games */
    int losses;
    int avoidable_losses;
    int poor_guesses;         /* that lost, where a search of the endgame found a better one */
    ms_pattern costliest_gap; /* the pattern that would have saved most games, if several */
    int gap_losses;
} advice;

advice advice_of(ms_size size, const form_games *games);

/* Another yardstick for the same games; or the advice's own, where that cannot be had. `rival` is
 * needed for AGAINST_RIVAL only. */
comparison advice_compare(const advice *a, const form_games *games, yardstick wish,
                          const form_games *rival);

/* Whether both use flags about as much, without which their moves and pace do not compare. */
bool advice_same_style(const form *a, const form *b);

/* As the console tool names it, or "-". */
const char *advice_word(const advice *a);

#endif
