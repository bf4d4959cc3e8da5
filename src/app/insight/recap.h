/* What the kept games of one board and one span of days come to. */
#ifndef APP_RECAP_H
#define APP_RECAP_H

#include "analysis/profile.h"
#include "app/insight/trend.h"
#include "library/index/totals.h"
#include "library/library.h"

typedef enum { SPAN_TODAY, SPAN_WEEK, SPAN_MONTH, SPAN_ALL, SPAN_COUNT } day_span;

typedef enum {
    LOSS_LUCK,
    LOSS_GUESS, /* a needless one */
    LOSS_ERROR,
    LOSS_UNJUDGED,
    LOSS_CAUSES
} loss_cause;

/* Old habits say little of today's, so a profile takes only the latest games of its span. */
enum { PROFILE_MOST_GAMES = 2000, RECAP_GROUPS = GROUP_OTHERS };

typedef struct {
    game_totals groups[RECAP_GROUPS];
    game_totals all;  /* the player's own */
    int ranked_tries; /* the games that began ranked */
    /* The rest is of UNAIDED_GROUPS. The losses and the trend of wins take the forfeits too. */
    game_totals totals;
    int losses[LOSS_CAUSES];
    trend trends[TREND_KINDS];
    profile patterns;
    /* Against the span before; for all time, the later half against the earlier. */
    profile_trend changes[MS_PATTERN_COUNT];
} recap;

/* On any thread. `board` has a size, and perhaps a kind. Fails only for lack of memory. */
ms_status recap_take(const game_index *index, game_filter board, day_span span, wall_time now,
                     recap *result);

#endif
