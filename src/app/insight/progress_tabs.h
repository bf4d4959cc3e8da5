/* The state of the Progress page, and its tabs. */
#ifndef APP_PROGRESS_TABS_H
#define APP_PROGRESS_TABS_H

#include "app/core/activity.h"
#include "app/insight/bests.h"
#include "app/insight/recap.h"
#include "library/kinds_played.h"

typedef enum { TAB_OVERVIEW, TAB_BEST_TIMES, TAB_PATTERNS, TAB_TOTALS, TAB_COUNT } progress_tab;

typedef struct {
    activity base;
    const game_index *index; /* held */
    played_kinds played;
    ms_status status;
    progress_tab tab;
    game_filter board; /* a size, and a kind unless all rules are meant */
    day_span span;
    bests bests;
    task *reading;
    bool has_figures; /* of this board and span */
    recap figures;
} progress_page;

void overview_describe(const progress_page *p, scene *s);
void pattern_table_describe(const progress_page *p, scene *s);
void totals_table_describe(const progress_page *p, scene *s);
void best_times_tab_describe(const progress_page *p, scene *s);

#endif
