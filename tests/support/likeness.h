/* All that a player could see of a library, as text to compare. */
#ifndef SUPPORT_LIKENESS_H
#define SUPPORT_LIKENESS_H

#include "library/daily_results.h"
#include "support/imports.h"

enum { FIRST_DAY = 20000 };

/* Wins, losses, a name, a star, a deletion, a reset, daily boards, imports, training and a time
 * from the original game, with all of it written. Its games have the ids from 1 to 22. */
game_window window_with_a_life(void);

/* Valid until the next call but one. */
const char *likeness_of(game_window w);

/* Its size is no level's, so it stands for the day's original board. */
game_record small_daily(uint64_t id, int day, int64_t began_at_s);

/* A daily game of a standard level, under way since time 0. Its mines are made up, and differ
 * among fifteen days in a row. */
match *daily_match(uint64_t id, int day, ms_level level);

/* Wins or loses it `time_ms` into the game, and ends it at that time on the wall. */
void end_daily(game_window w, match *m, bool wins, int32_t time_ms, wall_time when);

/* Whole games, which end at noon UTC of `on_day`. The second is lost, undone and then won. */
void play_daily(game_window w, match *m, bool wins, int on_day);
void win_daily_by_undoing(game_window w, match *m, int on_day);

/* Of the day's original board. */
daily_result original_result(const game_index *index, int day);

#endif
