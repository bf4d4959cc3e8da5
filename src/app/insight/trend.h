/* One figure over a run of games, thinned to what a chart can show. */
#ifndef APP_TREND
#define APP_TREND

#include "library/index/selection.h"
#include "view/art/canvas.h"

/* The adjusted seconds, the 3BV/s and the percent efficiency of each win, and 100 or 0 for each
 * game that began ranked, by whether it was won so. Other programs often keep only wins, so imports
 * would flatter a win rate.
 */
typedef enum {
    TREND_OF_LEVEL,
    TREND_OF_SPEED,
    TREND_OF_EFFICIENCY,
    TREND_OF_WINS,
    TREND_KINDS
} trend_kind;

enum { TREND_POINTS = 200 };

/* Each x is the number of a game among those that count, from 1. Good for as long as its index. */
typedef struct {
    int games;
    int count;
    const listed_game *shown[TREND_POINTS]; /* evenly spaced, the first and last among them */
    vec dots[TREND_POINTS];
    float ceiling;  /* a dot above it would flatten the rest */
    int window;     /* of a win rate: how many games, up to its own, each point takes */
    int line_count; /* 0 if there are too few games for a line */
    vec line[TREND_POINTS];
} trend;

/* The games must be in order of date. Fails only for lack of memory. */
ms_status trend_of(const game_index *index, game_selection games, trend_kind kind, trend *result);

#endif
