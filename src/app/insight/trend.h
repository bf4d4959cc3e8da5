/* One figure over a run of games, thinned to what a chart can show. */
#ifndef APP_TREND_H
#define APP_TREND_H

#include "library/index/selection.h"
#include "view/art/canvas.h"

/* Seconds and 3BV/s of each win, and 100 or 0 for each game that began ranked, by whether it was
 * won so. Other programs often keep only wins, so imported games would flatter a win rate. */
typedef enum { TREND_OF_TIME, TREND_OF_SPEED, TREND_OF_WINS, TREND_KINDS } trend_kind;

enum { TREND_POINTS = 200 };

/* Each x is the number of a game among those that count, from 1. */
typedef struct {
    int games;
    int window; /* how many games, up to its own, each average takes */
    int count;
    int average_count;        /* 0 unless there are more games than one window */
    vec values[TREND_POINTS]; /* of evenly spaced games, the first and last among them */
    vec bests[TREND_POINTS];  /* so far, at those games */
    vec averages[TREND_POINTS];
} trend;

/* The games must be in order of date. Fails only for lack of memory. */
ms_status trend_of(const game_selection *games, trend_kind kind, trend *result);

#endif
