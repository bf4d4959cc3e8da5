/* A month of daily boards, with three marks for each day. */
#ifndef APP_DAILY_CALENDAR_H
#define APP_DAILY_CALENDAR_H

#include "app/core/activity.h"
#include "library/daily_results.h"
#include "training/daily.h"

enum { LONGEST_MONTH = 31 };

typedef struct {
    int start;
    int length;
    int solved; /* boards */
    daily_result results[LONGEST_MONTH][DAILY_LEVELS];
} daily_month;

/* The month that has this day. */
void daily_month_read(daily_month *month, const game_index *index, int day);

typedef struct {
    const daily_month *month;
    int today;
    int chosen;
    item_handler pick; /* gets a day */
    item_handler turn; /* gets -1 or 1 */
} daily_calendar;

void add_daily_calendar(const app *a, scene *s, const daily_calendar *c);

#endif
