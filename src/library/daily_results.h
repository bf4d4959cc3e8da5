/* How each day's board went. The first attempt counts, however it ends; a later one does not. Which
 * one was first is a fact, and its result follows from its game. */
#ifndef LIBRARY_DAILY_RESULTS_H
#define LIBRARY_DAILY_RESULTS_H

#include "library/lookup.h"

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
daily_result daily_result_of(const game_index *index, int day);

/* The days won in a row without help, up to today; or up to yesterday while today is open. */
int daily_streak(const game_index *index, int today);

/* Whether a game other than this one had these mines, or they were ever shown. */
bool daily_board_is_known(const game_index *index, const ms_layout *mines, uint64_t except_id);

/* The rest is for the library itself. */

/* The entry for an attempt. `so_far` is its result for as long as its game is not listed. */
void daily_write_try(int day, int64_t began_at_s, daily_result so_far, ms_buffer *entries);

/* Each does nothing unless it is news, and could matter to a daily board. */
void daily_note_try(library *lib, const game_record *record);
void daily_note_seen(library *lib, const ms_layout *mines);

#endif
