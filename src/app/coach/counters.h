/* The counters beside the board. */
#ifndef APP_COUNTERS_H
#define APP_COUNTERS_H

#include "analysis/solved.h"
#include "app/core/activity.h"
#include "minesweeper/metrics.h"

/* Start from zero. It costs nothing while the counters are hidden. */
typedef struct {
    ms_play play; /* its own, which follows the record */
    solved_work solved;
    ms_counter counter;
    ms_measures board;
    ms_zini zini;
    int position;
    int redraw_count;
} counters;

/* Catches up with the record's first `position` events. Call counters_free when they change. */
void counters_follow(counters *c, const app *a, const game_record *record, int position);

void counters_free(counters *c);

/* What is left blank: all that depends on the hidden mines, or the path of a pointer that was not
 * recorded. */
typedef enum { BLANK_NOTHING, BLANK_SECRETS, BLANK_PATH } counters_blank;

void counters_describe(const counters *c, const app *a, int32_t time_ms, counters_blank blank,
                       scene *s);

#endif
