/* A player's form: what a run of their games on one size of board comes to, on average. */
#ifndef ANALYSIS_FORM_H
#define ANALYSIS_FORM_H

#include "analysis/digest.h"
#include "formats/listing.h"

/* The first are the time_parts. Times are in milliseconds a game. */
typedef enum {
    FORM_LAST_CELLS = PART_COUNT,
    FORM_LEVEL, /* the adjusted time */
    FORM_MOVES,
    FORM_PACE, /* the wait before a move of the flow */
    FORM_FLAG_SHARE,
    FORM_FIGURES
} form_figure;

typedef struct {
    float figures[FORM_FIGURES];
} form_win;

/* Old habits say little of today's. */
enum { FORM_GAMES = 100, FORM_FEWEST_TO_COMPARE = 5 };

/* Start from zero. Wins and losses are each taken up to FORM_GAMES. */
typedef struct {
    int games; /* all that were won or lost */
    int win_count;
    int waiting_wins; /* that would count, once their replays are analysed */
    form_win wins[FORM_GAMES];
    int loss_count;                 /* those with a verdict */
    int lost_by[LISTING_VERDICTS];  /* by that verdict */
    int poor_guesses;               /* losses on a forced guess that was not the best */
    int lost_for[MS_PATTERN_COUNT]; /* by the pattern that would have saved the game */
} form_games;

/* Whether adding the game would use its digest. */
bool form_wants_digest(const form_games *games, const listed_game *game);
/* `d` may be NULL. A win counts only with a digest that has a budget. */
void form_add_game(form_games *games, const listed_game *game, const digest *d);

typedef struct {
    int wins;
    double mean[FORM_FIGURES];
    double error[FORM_FIGURES]; /* the standard error of the mean */
} form;

/* Up to a tenth of the wins are left out, if they held an interruption. */
form form_of(const form_games *games);
/* While the later half of the wins is clearly at another level than the earlier, keeps only that
 * half, down to `fewest`. The games must have been added the latest first. */
void form_drop_outdated(form_games *games, int fewest);

/* Of the best quarter of the wins. */
form form_of_best(const form_games *games);

/* How much lower the figure has become, if that is more than chance would give; or else 0. */
double form_clear_gain(const form *earlier, const form *later, form_figure figure);

/* Sorts the values. There must be one. */
float form_median(float *values, int count);

#endif
