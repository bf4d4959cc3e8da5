/* Drills of flow: runs of many moves on a real board, in which one number always shows a safe cell.
 */
#ifndef TRAINING_FLOW_H
#define TRAINING_FLOW_H

#include "analysis/easy_cells.h"
#include "training/topic.h"

typedef struct {
    ms_game game;
    easy_cells easy;
    int start_cell; /* is given as safe, and must be opened first; or MS_NO_CELL */
    int moves_left;
} flow_run;

typedef enum {
    FLOW_IGNORED, /* a flag, the start, or a move that does nothing */
    FLOW_RIGHT,
    FLOW_UNPROVED, /* these two are not played */
    FLOW_MINE      /* provably so */
} flow_answer;

/* For a topic of flow. Free the run after MS_OK. */
ms_status flow_begin(int topic, uint64_t seed, flow_run *run);
/* Accepts a zeroed run and leaves one. */
void flow_free(flow_run *run);

/* Judges a move on what the player sees, and plays it if it is right. */
ms_status flow_play(ms_solver *solver, flow_run *run, ms_move move, flow_answer *answer);

/* The start cell, or the easy cell nearest to `near_cell`; MS_NO_CELL once the run is over. */
int flow_next_cell(const flow_run *run, int near_cell);

/* What to do. */
const char *flow_task(text_language language, int topic);

#endif
