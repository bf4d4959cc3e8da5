/* What many games say about a player, from their digests. docs/analysis.md gives the method. */
#ifndef ANALYSIS_PROFILE_H
#define ANALYSIS_PROFILE_H

#include "analysis/digest.h"
#include "minesweeper/patterns.h"

/* Fewer games, or fewer meetings with a pattern, are too few to tell. */
enum { PROFILE_FEWEST_GAMES = 5, PROFILE_FEWEST_MEETINGS = 10 };

typedef struct {
    int met; /* seen or missed */
    int missed;
    int games; /* in which it was seen */
    double met_per_game;
    int32_t median_ms; /* to see it, or MS_NO_TIME if it was never seen */
    /* What its waits take beyond the pace of the same games. Never negative, and 0 for the patterns
     * of one number, which set that pace. */
    double cost_s_per_game;
    double mean_ms;       /* of the games' medians, */
    double mean_error_ms; /* and its standard error */
    bool enough;
} profile_pattern;

typedef struct {
    int games;
    bool enough;
    int32_t easy_median_ms; /* the usual pace on one-number moves, or MS_NO_TIME */
    profile_pattern patterns[MS_PATTERN_COUNT];
    ms_pattern by_cost[MS_PATTERN_COUNT]; /* those met: with enough to tell first, then by cost */
    int pattern_count;
} profile;

typedef enum { TREND_TOO_FEW, TREND_NO_CLEAR_CHANGE, TREND_FASTER, TREND_SLOWER } profile_trend;

/* Takes pointers, so that any choice of games will do. Fails only for lack of memory. */
ms_status profile_of(const digest *const *games, int count, profile *result);

/* The named pattern that costs most time, if there are enough games to tell; or MS_PATTERN_NONE. */
ms_pattern profile_costliest(const profile *p);

/* How the time to see a pattern changed from one span of games to a later one. A change is clear
 * if it is at least twice its standard error. */
profile_trend profile_compare(const profile *earlier, const profile *later, ms_pattern pattern);

#endif
