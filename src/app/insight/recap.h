/* What the kept games of one board and one span of days come to. */
#ifndef APP_RECAP
#define APP_RECAP

#include "analysis/advice.h"
#include "analysis/profile.h"
#include "app/insight/trend.h"
#include "library/index/totals.h"
#include "library/library.h"
#include "training/drill_record.h"

typedef enum { SPAN_TODAY, SPAN_WEEK, SPAN_MONTH, SPAN_ALL, SPAN_COUNT } day_span;

enum { RECAP_GROUPS = GROUP_OTHERS, MOST_RIVALS = 100 };

typedef struct {
    game_filter board; /* a size, and a kind unless all rules are meant */
    day_span span;
    yardstick wish;
    char rival[MS_NAME_BYTES];
    wall_time now;
    drill_record drills[DRILLED_FIGURES];
} recap_request;

/* The wins before a drill's first round, and after it, whatever the span. */
typedef struct {
    form before;
    form since;
} drill_effect;

/* Good for as long as its index. */
typedef struct {
    game_totals groups[RECAP_GROUPS];
    game_totals all;  /* the player's own */
    int ranked_tries; /* the games that began ranked */

    /* The rest is of UNAIDED_GROUPS. The losses and the trend of wins take the forfeits too. */
    game_totals totals;
    int lost_by[LISTING_VERDICTS];
    trend trends[TREND_KINDS];
    const listed_game *most_efficient; /* win; or NULL */
    profile patterns;
    advice advice;
    comparison marks;     /* the one that was asked for */
    bool awaits_analysis; /* of some of the latest wins */

    /* Against the span before; for all time, the latest games against the first. */
    profile_trend changes[MS_PATTERN_COUNT];
    form earlier;
    form later;
    drill_effect effects[DRILLED_FIGURES];

    const char *rivals[MOST_RIVALS]; /* other players with enough wins on the size */
    int rival_count;
} recap;

/* On any thread. Fails only for lack of memory. */
ms_status recap_take(const game_index *index, const recap_request *request, recap *result);

#endif
