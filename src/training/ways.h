/* Every way that the mines can lie in a small position, for a lesson to show one by one. */
#ifndef TRAINING_WAYS_H
#define TRAINING_WAYS_H

#include "minesweeper/game.h"

enum { WAYS_MOST = 12, WAYS_MOST_CELLS = 12 };

typedef struct {
    int cells[WAYS_MOST_CELLS]; /* the covered ones */
    int cell_count;
    uint16_t mines[WAYS_MOST]; /* for each way, a bit for each of `cells` */
    int count;
} ways;

/* Takes the flags for mines. Lists none if the position is past either limit. */
ways ways_of(const ms_view *view);

bool ways_has_mine(const ways *w, int way, int cell);

/* In how many of the first `count` ways the cell is a mine. */
int ways_with_mine(const ways *w, int count, int cell);

#endif
