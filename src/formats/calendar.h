/* Gregorian dates. A day is counted from 1970-01-01, which is day 0. */
#ifndef FORMATS_CALENDAR_H
#define FORMATS_CALENDAR_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int year;
    int month; /* 1 to 12 */
    int day;   /* 1 to 31 */
} civil_date;

enum { CALENDAR_MONDAY = 0, CALENDAR_SUNDAY = 6, CALENDAR_WEEK = 7 };

typedef struct {
    char text[16];
} iso_date;

/* These two hold for the years 1 to 9999. */
int calendar_day(civil_date date);
civil_date calendar_date(int day);

/* From CALENDAR_MONDAY to CALENDAR_SUNDAY. */
int calendar_weekday(int day);

int calendar_month_length(int year, int month);

/* The day on the wall of a place that is `utc_offset_min` ahead of UTC. */
int calendar_local_day(int64_t unix_s, int utc_offset_min);

/* The Unix time at which the day begins there. */
int64_t calendar_day_start(int day, int utc_offset_min);

/* Exactly YYYY-MM-DD, and a date that exists. */
bool calendar_parse(const char *text, int *day);

iso_date calendar_iso(int day);

#endif
