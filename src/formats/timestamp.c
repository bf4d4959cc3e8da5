#include "formats/timestamp.h"

#include "formats/calendar.h"
#include "formats/lines.h"

#include <stdio.h>

enum { YEAR, MONTH, DAY, HOUR, MINUTE, SECOND };

static const int least[TIMESTAMP_FIELDS] = {1970, 1, 1, 0, 0, 0};
static const int most[TIMESTAMP_FIELDS] = {9999, 12, 31, 23, 59, 59};

int64_t timestamp_of(const int fields[TIMESTAMP_FIELDS])
{
    for (int i = 0; i < TIMESTAMP_FIELDS; i++) {
        if (fields[i] < least[i] || fields[i] > most[i]) {
            return 0;
        }
    }
    /* A day past the end of its month runs on into the next. */
    const int day = calendar_day((civil_date){fields[YEAR], fields[MONTH], fields[DAY]});
    return calendar_day_start(day, 0) + (fields[HOUR] * 60 + fields[MINUTE]) * 60 + fields[SECOND];
}

int64_t timestamp_parse(ms_bytes text)
{
    int fields[TIMESTAMP_FIELDS];

    for (int i = 0; i < TIMESTAMP_FIELDS; i++) {
        if (!scan_number(&text, &fields[i])) {
            return 0;
        }
        scan_skip(&text, text.size > 0);
    }
    if (fields[YEAR] < fields[DAY]) {
        const int day = fields[YEAR];
        fields[YEAR] = fields[DAY];
        fields[DAY] = day;
    }
    return timestamp_of(fields);
}

timestamp_text timestamp_format(int64_t unix_s)
{
    timestamp_text result = {""};

    if (unix_s <= 0 || unix_s > timestamp_of(most)) {
        return result;
    }
    const int day = calendar_local_day(unix_s, 0);
    const unsigned second = (unsigned)(unix_s - calendar_day_start(day, 0));
    snprintf(result.text, sizeof result.text, "%.10sT%02u:%02u:%02u", calendar_iso(day).text,
             second / 3600 % 24, second / 60 % 60, second % 60);
    return result;
}
