/* Time, dates and the region's habits. A `context` is unused: it makes these fit the platform. */
#ifndef WIN32_CLOCKS_H
#define WIN32_CLOCKS_H

#include "app/core/platform.h"

int64_t clocks_steady_ms(void *context);
wall_time clocks_wall(void *context);
phrase clocks_format_date(void *context, text_language language, int day, date_style style);
int clocks_first_weekday(void *context);
char clocks_list_separator(void *context);

/* The short date of a moment, in this PC's time zone. */
phrase clocks_local_date(int64_t unix_s);

#endif
