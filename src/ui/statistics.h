/* Figures and a chart from the history, for one size and rule. */
#ifndef UI_STATISTICS_H
#define UI_STATISTICS_H

#include "formats/history.h"
#include "ui/old_text.h"
#include "ui/theme.h"

typedef struct {
    ms_size size;
    ms_rule rule;
} board_kind;

typedef struct {
    int played;
    int won;
    int abandoned;
    int streak;
    int best_streak;
    int lost_by[MS_VERDICT_FORCED_GUESS + 1];
    int32_t best_ms;
    int32_t worst_ms;
    int64_t total_ms;
    int timed_wins; /* those that took any time, and so have a speed */
    double best_speed;
    double total_speed;
} statistics;

/* The rows of the table have the ids from TXT_STATS_PLAYED to TXT_STATS_ABANDONED. */
enum { STATISTICS_ROWS = TXT_STATS_ABANDONED - TXT_STATS_PLAYED + 1 };

bool board_kind_equal(board_kind a, board_kind b);

/* Kinds in the order of a list: levels first, then by size. Adds one if it is new and fits. */
enum { MAX_BOARD_KINDS = 1000 };
typedef struct {
    board_kind kinds[MAX_BOARD_KINDS];
    int count;
} board_kinds;

void board_kinds_add(board_kinds *list, board_kind kind);

statistics statistics_of(const history *log, board_kind kind, bool assisted);

phrase statistics_figure(text_language language, const statistics *s, int row);

/* Plots the unassisted winning times in order, from 0 at the bottom to the worst at the top, with
 * a line for the best so far. */
void statistics_chart(canvas c, rect plot, const theme *t, const history *log, board_kind kind);

#endif
