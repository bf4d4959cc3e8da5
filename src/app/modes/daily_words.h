/* What the calendar and the strip both say of a day's board. */
#ifndef APP_DAILY_WORDS_H
#define APP_DAILY_WORDS_H

#include "app/core/activity.h"
#include "library/daily_results.h"

static inline bool daily_is_over(daily_result result)
{
    return result.state > DAILY_UNDER_WAY;
}

/* Like "medium logic". */
const char *daily_name_logic(text_language language, int day);

/* Like "Expert · medium logic". */
phrase daily_name_board(text_language language, int day);

/* Like "Won in 42.10 s" or "Not played". */
phrase daily_name_result(text_language language, daily_result result);

/* Like "3 days". */
phrase daily_name_days(text_language language, int days);

/* Like "Streak: 3 days". Empty unless there is one, and the day is today. */
phrase daily_name_streak(const app *a, int day);

/* A button whose press should call daily_share. */
item *add_daily_share(const app *a, scene *s, item_handler press, bool copied);

/* Copies a line about the day's first attempt, which tells nothing of the mines. */
bool daily_share(app *a, int day);

#endif
