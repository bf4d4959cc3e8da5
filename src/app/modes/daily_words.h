/* What the page and the strip both say of daily boards. */
#ifndef APP_DAILY_WORDS_H
#define APP_DAILY_WORDS_H

#include "app/core/activity.h"
#include "library/daily_results.h"

/* These differ in shape, and not by colour alone. */
typedef enum { MARK_OPEN, MARK_SOLVED, MARK_STAR, MARK_COUNT } daily_mark;

daily_mark daily_mark_of(daily_result result);

/* Its icon, before a text that may be NULL. */
item *add_daily_mark(scene *s, daily_mark mark, const char *text);

/* Like "Solved". */
const char *daily_name_mark(text_language language, daily_mark mark);

/* Like "Expert". */
phrase daily_name_level(text_language language, ms_level level);

/* Like "First try: 42.10 s", "Solved" or "Not played". */
phrase daily_name_result(text_language language, daily_result result);

/* Like "3 days". */
phrase daily_name_days(text_language language, int days);

/* Like "Streak: 3 days". Empty unless the day is part of the streak that is running. */
phrase daily_name_streak(const app *a, int day);

/* A button whose press should call daily_share. */
item *add_daily_share(const app *a, scene *s, item_handler press, int value, bool copied);

/* Copies a board's result, over a picture of the seven days up to it. It is made from results
 * alone, so it tells nothing of the mines. */
bool daily_share(app *a, int day, ms_level level);

#endif
