/* Best times. Each is stored by itself, so that damage to one cannot reach another. */
#ifndef FORMATS_BEST_TIME_H
#define FORMATS_BEST_TIME_H

#include "minesweeper/formats.h"

enum { BEST_TIMES_KEPT = 10 };

typedef struct {
    uint64_t id; /* the game's, which also names its replay */
    int64_t won_at_s;
    int32_t time_ms;
    int bbbv;
    bool imported;
    bool from_winmine; /* imported, in whole seconds, and with no date, 3BV or replay */
    bool had_pause;
    char name[MS_NAME_BYTES];
} best_time;

typedef struct {
    best_time best[BEST_TIMES_KEPT];
    int count;
} best_table;

ms_status best_time_write(const best_time *t, ms_buffer *out);

ms_status best_time_read(ms_bytes bytes, best_time *t);

/* Returns the rank from 1, or 0 if the time is not among the best. */
int best_table_insert(best_table *table, const best_time *t);

#endif
