#include "formats/timestamp.h"

#include "formats/lines.h"

#include <stdio.h>

enum { YEAR, MONTH, DAY, HOUR, MINUTE, SECOND };
enum { DAYS_TO_1970 = 719469 };

static const int least[TIMESTAMP_FIELDS] = {1970, 1, 1, 0, 0, 0};
static const int most[TIMESTAMP_FIELDS] = {9999, 12, 31, 23, 59, 59};

int64_t timestamp_of(const int fields[TIMESTAMP_FIELDS])
{
    for (int i = 0; i < TIMESTAMP_FIELDS; i++) {
        if (fields[i] < least[i] || fields[i] > most[i]) {
            return 0;
        }
    }
    /* A year that starts in March ends with its leap day. */
    const int year = fields[YEAR] - (fields[MONTH] < 3);
    const int64_t days = year * 365 + year / 4 - year / 100 + year / 400 +
                         ((fields[MONTH] + 9) % 12 * 153 + 2) / 5 + fields[DAY] - DAYS_TO_1970;
    return ((days * 24 + fields[HOUR]) * 60 + fields[MINUTE]) * 60 + fields[SECOND];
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
    int f[TIMESTAMP_FIELDS] = {1970, 1, 1, 0, 0, 0};

    if (unix_s <= 0 || unix_s > timestamp_of(most)) {
        return result;
    }
    /* Each field in turn is raised as far as it can go without passing the time. */
    for (int i = 0; i < TIMESTAMP_FIELDS; i++) {
        do {
            f[i]++;
        } while (f[i] <= most[i] && timestamp_of(f) <= unix_s);
        f[i]--;
    }
    snprintf(result.text, sizeof result.text, "%04u-%02u-%02uT%02u:%02u:%02u",
             (unsigned)f[YEAR] % 10000, (unsigned)f[MONTH] % 100, (unsigned)f[DAY] % 100,
             (unsigned)f[HOUR] % 100, (unsigned)f[MINUTE] % 100, (unsigned)f[SECOND] % 100);
    return result;
}
