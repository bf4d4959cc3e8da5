/* How each day's board went. The first attempt counts, however it ends; a later one does not. */
#ifndef LIBRARY_DAILY_RESULTS_H
#define LIBRARY_DAILY_RESULTS_H

#include "game/record.h"

typedef struct library library;

/* These values are stored. */
typedef enum {
    DAILY_UNTRIED,
    DAILY_UNDER_WAY,
    DAILY_WON,
    DAILY_LOST,
    DAILY_GIVEN_UP,
    DAILY_WON_WITH_HELP
} daily_state;

typedef struct {
    daily_state state;
    uint64_t id; /* of the attempt that counts */
    int32_t time_ms;
} daily_result;

/* Days count from 1970-01-01. */
daily_result daily_result_of(library *lib, int day);

/* The days won in a row without help, up to today; or up to yesterday while today is open. */
int daily_streak(library *lib, int today);

/* For the library itself. Does nothing for another game than a day's first attempt. */
void daily_note(library *lib, const game_record *record, daily_state state);

#endif
