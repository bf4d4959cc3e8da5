/* What each safe move stands to gain, as far as the odds tell. A covered cell is *worth* its chance
 * of being a zero or a lone number, since only those cost a click of their own. The *gain* of a
 * chord is the worth that it opens, less its click and its new flags. */
#ifndef COACH_PROSPECTS_H
#define COACH_PROSPECTS_H

#include "minesweeper/board.h"

enum { MOVE_TRAITS = 12, NEIGHBOUR_TRAITS = 20, MOST_NEIGHBOURS = 24 };

/* A safe click, or a chord with the flags that it still needs. */
typedef struct {
    int cell;
    bool is_chord;
    int flags[8];
    int flag_count;
    int opened[8];
    int opened_count;
    float gain;
    float traits[MOVE_TRAITS];
    /* One row for each other cell whose chord this move would change. */
    float neighbours[MOST_NEIGHBOURS][NEIGHBOUR_TRAITS];
    int neighbour_count;
} prospect;

typedef struct prospects prospects;

/* `risk` is as ms_solve gives it. NULL for lack of memory; otherwise free() it. */
prospects *prospects_of(const ms_view *view, const double *risk);

/* False if the cell offers no safe move that opens anything. */
bool prospects_describe(const prospects *all, int cell, prospect *move);

#endif
