/* What a player should work on. docs/progress.md gives the method and the source of its figures. */
#ifndef ANALYSIS_ADVICE
#define ANALYSIS_ADVICE

#include "analysis/form.h"

enum { ADVICE_FEWEST_GAMES = 10, RIVAL_FEWEST_WINS = 3 };

typedef enum { AGAINST_FASTER, AGAINST_OWN_BEST, AGAINST_RIVAL, AGAINST_NOBODY } yardstick;

/* Why players a step faster cannot be the yardstick. */
typedef enum { FITS_THE_DATA, TOO_FEW_WINS, OTHER_BOARD, TOO_FAST, TOO_SLOW } data_fit;

typedef enum { ADVISE_NOTHING, ADVISE_LATER, ADVISE_LOSSES, ADVISE_FIGURE } advice_kind;

typedef struct {
    advice_kind kind;
    form_figure figure; /* a delay, FORM_MOVES or FORM_PACE */
    int games;
    form own;
    data_fit fit;
    yardstick against;
    form other;
    bool same_style; /* only then do the base, the moves and the pace compare */
    int losses;
    int avoidable_losses;
    ms_pattern costliest_gap; /* the pattern that would have saved most games, if several */
    int gap_losses;
} advice;

/* It falls back on the player's own best games where the yardstick that is wished for cannot be
 * had. `rival` is needed for AGAINST_RIVAL only. */
advice advice_of(ms_size size, const form_games *games, yardstick wish, const form_games *rival);

/* Whether both use flags about as much, without which their moves and pace do not compare. */
bool advice_same_style(const form *a, const form *b);

/* As the console tool names it, or "-". */
const char *advice_word(const advice *a);

#endif
