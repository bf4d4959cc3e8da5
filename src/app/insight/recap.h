/* What the kept games of one kind of board and one span of days come to. */
#ifndef APP_RECAP_H
#define APP_RECAP_H

#include "analysis/profile.h"
#include "app/insight/trend.h"
#include "library/library.h"
#include "library/index/totals.h"

typedef enum { SPAN_TODAY, SPAN_WEEK, SPAN_MONTH, SPAN_ALL, SPAN_COUNT } day_span;

typedef enum {
    LOSS_LUCK,
    LOSS_GUESS, /* a needless one */
    LOSS_ERROR,
    LOSS_UNJUDGED,
    LOSS_CAUSES
} loss_cause;

/* Old habits say little of today's, so a profile takes only the latest games of its span. */
enum { PROFILE_MOST_GAMES = 2000, RECAP_GROUPS = GROUP_IMPORTED + 1 };

typedef struct {
    game_kind kind;
    int played;
} played_board;

/* The player's own games. Start from zero, with a held index. */
typedef struct {
    const game_index *index;
    uint8_t *causes;      /* a loss_cause for each lost row of the index */
    played_board *boards; /* the most played first */
    int board_count;
    unsigned groups;  /* a bit for each game_group that has a game */
    game_kind latest; /* of the game that ended last, if there is a board */
} recap_source;

typedef struct {
    game_totals groups[RECAP_GROUPS];
    /* The rest is of UNAIDED_GROUPS. */
    game_totals totals;
    int losses[LOSS_CAUSES];
    trend trends[TREND_KINDS];
    profile patterns;
    /* Against the span before; for all time, the later half against the earlier. */
    profile_trend changes[MS_PATTERN_COUNT];
} recap;

/* On any thread. After a failure the source has no boards. Close it in any case. */
ms_status recap_read(recap_source *source);

/* Releases the index, and leaves the source zeroed. */
void recap_close(recap_source *source);

/* Fails only for lack of memory. */
ms_status recap_take(const recap_source *source, game_kind kind, day_span span, wall_time now,
                     recap *result);

#endif
