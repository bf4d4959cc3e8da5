/* The state of the report's page, and what it shows. */
#ifndef APP_REPORT_SCENE_H
#define APP_REPORT_SCENE_H

#include "analysis/report.h"
#include "app/core/activity.h"
#include "app/insight/usual.h"

enum { CURVE_POINTS = 300 };

typedef struct {
    activity base;
    game_record record;
    ms_play end;
    bool is_own; /* so it is measured against the player's usual */
    task *analysis;
    ms_status failure;
    uint8_t *heat; /* NULL until the analysis is in, with all below */
    report report;
    usual_play usual;
    vec curve[CURVE_POINTS]; /* in pairs: before a move, and after it */
    int curve_count;
    vec usual_line[2];
} report_page;

/* The handlers get a cell, and a place among the slowest moves. */
void report_describe(const report_page *p, item_handler show_cell, item_handler show_moment,
                     scene *s);

/* How long a move was waited for, and what it was. */
phrase report_name_wait(text_language language, const report_move *m, int32_t wait_ms);

/* The move on a cell that was waited for longest, or NULL if there was none. */
const report_move *report_move_on(const report *r, int cell);

#endif
