/* The dates in replay files. No format names a time zone, so all are taken as UTC. */
#ifndef FORMATS_TIMESTAMP_H
#define FORMATS_TIMESTAMP_H

#include "minesweeper/formats.h"

/* Like 2021-05-23T17:55:44. */
typedef struct {
    char text[24];
} timestamp_text;

enum { TIMESTAMP_FIELDS = 6, TIMESTAMP_DATE_LENGTH = 10 };

/* Unix time from the year, month, day, hour, minute and second. 0, which stands for unknown, unless
 * they are in range and the year is 1970 to 9999. */
int64_t timestamp_of(const int fields[TIMESTAMP_FIELDS]);

/* Reads that form or 23.5.2021.17:55:44, and ignores what follows. 0 if it is neither. */
int64_t timestamp_parse(ms_bytes text);

/* Empty for an unknown time or one out of range. */
timestamp_text timestamp_format(int64_t unix_s);

#endif
