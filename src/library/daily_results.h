/* How the daily boards went, and the streak. Which try at a board was first is a fact; the rest
 * follows from the games. Days count from 1970-01-01, and no level here is MS_CUSTOM. */
#ifndef LIBRARY_DAILY_RESULTS_H
#define LIBRARY_DAILY_RESULTS_H

#include "library/lookup.h"

/* These values are stored. */
typedef enum {
    DAILY_UNTRIED,
    DAILY_UNDER_WAY,
    DAILY_WON, /* which earns the star */
    DAILY_LOST,
    DAILY_GIVEN_UP,
    DAILY_WON_WITH_HELP
} daily_state;

typedef struct {
    daily_state state; /* these three are of the first try */
    uint64_t id;
    int32_t time_ms;
    bool solved; /* at any try, on any day */
} daily_result;

daily_result daily_result_of(const game_index *index, int day, ms_level level);

/* Whether any of the day's boards was begun. */
bool daily_day_is_tried(const game_index *index, int day);

/* Whether the day counts for the streak: one of its boards was won in time, as listed_is_in_time
 * says, or it has a star from a release with one board a day. */
bool daily_day_is_kept(const game_index *index, int day);

/* The days kept in a row up to today; or up to yesterday while today is not. */
int daily_streak(const game_index *index, int today);

/* Goes through all facts, so ask it once for a screen. */
int daily_longest_streak(const game_index *index);

/* The highest level that the player won without help in their latest games, or else Beginner. */
ms_level daily_suited_level(const game_index *index);

/* Whether a game other than this one had these mines, or they were ever shown. */
bool daily_board_is_known(const game_index *index, const ms_layout *mines, uint64_t except_id);

/* The rest is for the library itself. */

/* The entry for a try, as the releases with one board a day wrote it. `so_far` is its result for as
 * long as its game is not listed. */
void daily_write_old_try(int day, int64_t began_at_s, daily_result so_far, ms_buffer *entries);
void daily_write_try(int day, ms_level level, int64_t began_at_s, uint64_t id, ms_buffer *entries);

/* Each does nothing unless it is news, and could matter to a daily board. */
void daily_note_try(library *lib, const game_record *record);
void daily_note_unlisted_end(library *lib, const listed_game *end);
void daily_note_seen(library *lib, const ms_layout *mines);

#endif
