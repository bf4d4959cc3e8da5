/* Seeded games, recorded a whole move to an event. */
#ifndef SUPPORT_RECORDED_GAMES_H
#define SUPPORT_RECORDED_GAMES_H

#include "minesweeper/replay.h"
#include "minesweeper/solver.h"

/* Opens what is provably safe, and otherwise the best guess. A lucky player takes some other safe
 * cell where that guess would lose, and so always wins. */
ms_replay recorded_logician(ms_solver *solver, ms_size size, uint64_t seed, bool lucky);

/* Opens safe cells at random, without a thought. */
ms_replay recorded_scatter(ms_size size, int clicks, uint64_t seed);

/* Opens, flags and chords at random and without a mistake, but may lose after `moves` of those. */
ms_replay recorded_gambler(ms_size size, int moves, uint64_t seed);

#endif
