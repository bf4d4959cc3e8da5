/* All that a player could see of a library, as text to compare. */
#ifndef SUPPORT_LIKENESS_H
#define SUPPORT_LIKENESS_H

#include "support/imports.h"

enum { FIRST_DAY = 20000 };

/* Wins, losses, a name, a star, a deletion, a reset, daily boards, imports, training and a time
 * from the original game, with all of it written. Its games have the ids from 1 to 22. */
game_window window_with_a_life(void);

/* Valid until the next call but one. */
const char *likeness_of(game_window w);

game_record small_daily(uint64_t id, int day, int64_t began_at_s);

#endif
