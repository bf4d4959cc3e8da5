/* Gives each move of a game its part of the time budget, and sums them. */
#ifndef ANALYSIS_TIME_PARTS_H
#define ANALYSIS_TIME_PARTS_H

#include "analysis/easy_cells.h"
#include "analysis/report_move.h"

/* For a move that has its kind and pattern, and is about to be made. `before` is the move before.
 */
void time_parts_place(const ms_replay *replay, const ms_game *game, const easy_cells *easy,
                      const report_move *before, report_move *move);

/* The moves begin with the first click, and the parts add up to `time_ms`. Returns how many moves
 * were of the flow. */
int time_parts_sum(const report_move *moves, int count, int32_t time_ms, time_budget *b);

#endif
