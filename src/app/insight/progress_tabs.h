/* The state of the Progress page, and its tabs. */
#ifndef APP_PROGRESS_TABS_H
#define APP_PROGRESS_TABS_H

#include "app/core/activity.h"
#include "app/insight/bests.h"
#include "app/insight/recap.h"
#include "library/kinds_played.h"

typedef enum {
    TAB_OVERVIEW,
    TAB_BEST_TIMES,
    TAB_EFFICIENCY,
    TAB_PATTERNS,
    TAB_LOSSES,
    TAB_DRILLS,
    TAB_TOTALS,
    TAB_COUNT
} progress_tab;

typedef struct {
    activity base;
    const game_index *index; /* held */
    played_kinds played;
    ms_status status;
    progress_tab tab;
    recap_request asked;
    int chosen_dot; /* of the trend that shows, for the keyboard; counted from the latest */
    bests bests;
    task *reading;
    bool has_figures; /* that answer what is asked */
    recap figures;
} progress_page;

/* `compare` gets a yardstick, or AGAINST_RIVAL plus a place among the rivals. */
void overview_describe(const progress_page *p, item_handler compare, scene *s);
void efficiency_tab_describe(const progress_page *p, scene *s);
void losses_tab_describe(const progress_page *p, scene *s);
void drills_tab_describe(const progress_page *p, scene *s);

/* How often a drill was played, and whether its figure has moved in real games since. */
phrase drills_tab_say_effect(const progress_page *p, int index);

void pattern_table_describe(const progress_page *p, scene *s);
void totals_table_describe(const progress_page *p, scene *s);
void best_times_tab_describe(const progress_page *p, scene *s);

#endif
