/* How the player usually does on a size of board, for one game to be measured against. */
#ifndef APP_USUAL_H
#define APP_USUAL_H

#include "library/index/game_index.h"

enum { USUAL_GAMES = 100, FEWEST_EASY_MOVES = 5 };

/* Medians of the latest USUAL_GAMES that have the figure. Each is 0 if there are too few. */
typedef struct {
    int32_t easy_ms; /* the wait before a move that one number settles */
    double speed;    /* 3BV/s of wins */
} usual_play;

/* Leaves out the game of this id. It goes through the whole index, so call it in a task. */
usual_play usual_beside(const game_index *index, uint64_t id, ms_size size);

#endif
