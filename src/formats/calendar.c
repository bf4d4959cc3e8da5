#include "formats/calendar.h"

#include <stdio.h>

enum { DAYS_BEFORE_1970 = 719162, DAYS_IN_400_YEARS = 146097, SECONDS_PER_DAY = 86400 };
enum { WEEKDAY_OF_DAY_0 = 3 };

int calendar_month_length(int year, int month)
{
    static const uint8_t lengths[12] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);

    return lengths[month - 1] + (month == 2 && leap);
}

int calendar_day(civil_date date)
{
    const int years = date.year - 1;
    int day = years * 365 + years / 4 - years / 100 + years / 400 + date.day - 1;

    for (int month = 1; month < date.month; month++) {
        day += calendar_month_length(date.year, month);
    }
    return day - DAYS_BEFORE_1970;
}

civil_date calendar_date(int day)
{
    /* The estimate is at most one year short. */
    civil_date date = {(int)(((int64_t)day + DAYS_BEFORE_1970) * 400 / DAYS_IN_400_YEARS) + 1, 1,
                       1};

    date.year += calendar_day((civil_date){date.year + 1, 1, 1}) <= day;
    date.day += day - calendar_day(date);
    while (date.day > calendar_month_length(date.year, date.month)) {
        date.day -= calendar_month_length(date.year, date.month++);
    }
    return date;
}

int calendar_weekday(int day)
{
    return (day % CALENDAR_WEEK + CALENDAR_WEEK + WEEKDAY_OF_DAY_0) % CALENDAR_WEEK;
}

int calendar_local_day(int64_t unix_s, int utc_offset_min)
{
    const int64_t local_s = unix_s + (int64_t)utc_offset_min * 60;

    return (int)(local_s / SECONDS_PER_DAY - (local_s % SECONDS_PER_DAY < 0));
}

int64_t calendar_day_start(int day, int utc_offset_min)
{
    return (int64_t)day * SECONDS_PER_DAY - (int64_t)utc_offset_min * 60;
}

bool calendar_parse(const char *text, int *day)
{
    static const char form[] = "0000-00-00";
    int parts[3] = {0};
    int part = 0;

    for (size_t i = 0; i < sizeof form; i++) {
        if (form[i] == '0' && text[i] >= '0' && text[i] <= '9') {
            parts[part] = parts[part] * 10 + text[i] - '0';
        } else if (text[i] == form[i]) {
            part++;
        } else {
            return false;
        }
    }
    const civil_date date = {parts[0], parts[1], parts[2]};
    if (date.year < 1 || date.month < 1 || date.month > 12 || date.day < 1 ||
        date.day > calendar_month_length(date.year, date.month)) {
        return false;
    }
    *day = calendar_day(date);
    return true;
}

iso_date calendar_iso(int day)
{
    const civil_date date = calendar_date(day);
    iso_date iso;

    snprintf(iso.text, sizeof iso.text, "%04u-%02u-%02u", (unsigned)date.year % 10000,
             (unsigned)date.month % 100, (unsigned)date.day % 100);
    return iso;
}
