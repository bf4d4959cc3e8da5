/* How fast a won game got through its board: what a ghost in a race is made of. */
#ifndef MINESWEEPER_PACE_H
#define MINESWEEPER_PACE_H

#include "minesweeper/replay.h"

enum { MS_PACE_STEPS = 20 };

/* The 3BV is cut into `steps` equal shares, rounded up: as many as it has, up to MS_PACE_STEPS.
 * Between two shares the pace is taken to be even. */
typedef struct {
    int bbbv;
    int steps;                    /* 0 if there is no pace */
    int32_t at_ms[MS_PACE_STEPS]; /* when each share was solved; the last is the game's time */
} ms_pace;

/* MS_NO_MOVES unless the replay is won; MS_UNSUPPORTED_MODE if it begins from a set-up. */
ms_status ms_pace_of(const ms_replay *replay, ms_pace *pace);

/* The rest need a pace with steps. */

/* When that much of the 3BV was solved. */
int32_t ms_pace_time_ms(const ms_pace *pace, int solved_bbbv);

/* The share of the 3BV solved by then, from 0 to 1. */
double ms_pace_share(const ms_pace *pace, int32_t time_ms);

/* How far a player who has solved that much by then is ahead of the pace; negative if behind, and
 * 0 while the two have solved the same. At the finish it is the difference of the times. */
int32_t ms_pace_lead_ms(const ms_pace *pace, int solved_bbbv, int32_t time_ms);

#endif
