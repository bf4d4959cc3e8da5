/* The reference data's players, and how the advice fares on their games. */
#ifndef SUPPORT_REAL_PLAYERS_H
#define SUPPORT_REAL_PLAYERS_H

#include "analysis/advice.h"
#include "analysis/report.h"

enum { MOST_GAMES_OF_A_PLAYER = 25 };

typedef struct {
    const char *name;
    ms_replay games[MOST_GAMES_OF_A_PLAYER]; /* in the order of their files */
    int count;
} real_player;

/* Returns their number, which is 0 without the data. */
int for_each_real_player(void (*visit)(const real_player *player, void *context), void *context);

/* Adds a won Expert game, with `delay_ms` spread over its moves of one part; for PART_BASE, over
 * all its moves. */
void add_delayed_win(ms_solver *solver, const ms_replay *game, time_part part, int32_t delay_ms,
                     form_games *games);

advice advice_on_expert(const form_games *games);

#endif
