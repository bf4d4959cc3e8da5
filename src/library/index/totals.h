/* Figures about the games of an index that pass a filter. */
#ifndef LIBRARY_TOTALS_H
#define LIBRARY_TOTALS_H

#include "library/index/selection.h"

typedef struct {
    int played;
    int won;
    int abandoned;
    int forfeited;                 /* see totals_is_forfeit */
    int lost_by[LISTING_VERDICTS]; /* by ms_verdict_kind; MS_VERDICT_NONE if not judged */
    /* Ranked wins in a row. Any other end of a game that began ranked ends a streak, also if it
     * was deleted or the filter's groups, outcomes, star or player leave it out. The rest of the
     * filter says which games the streak is among: with a size and no kind, a level's under all
     * rules. A win out of turn adds nothing. */
    int streak;
    int best_streak;
    int32_t best_ms; /* the rest is of wins, and 0 without one */
    int32_t worst_ms;
    int64_t won_ms;
    int timed_wins; /* those that took any time, and so have a speed */
    double best_speed;
    double total_speed;
    double best_efficiency;
    double total_efficiency;
} game_totals;

/* Whether the game began ranked, and then took help or had its mines shown. However it ended, it is
 * a try at a ranked win that failed, and a win rate that left it out would flatter. */
bool totals_is_forfeit(const listed_game *game);

game_totals totals_of(const game_index *index, const game_filter *filter);

/* Among the wins that set times; NULL where there is none. A tie goes to the earlier.
 * Good for as long as the index. */
typedef struct {
    const listed_game *without_flags;
    const listed_game *by_speed;
    game_selection by_bbbv; /* the fastest on each 3BV that was won, by rising 3BV */
} other_bests;

/* Of those that pass the filter, whatever its outcomes and groups. Fails only for lack of memory.
 * After MS_OK, free `by_bbbv`. */
ms_status totals_other_bests(const game_index *index, const game_filter *filter,
                             other_bests *bests);

#endif
