/* How the player usually does on a size of board, for one game to be measured against. */
#ifndef APP_USUAL_H
#define APP_USUAL_H

#include "library/library.h"

/* The games that show what the player can do alone, as a filter's `groups`. */
#define UNAIDED_GROUPS (1U << GROUP_RANKED | 1U << GROUP_IMPORTED)

enum { USUAL_GAMES = 100, FEWEST_EASY_MOVES = 5 };

/* Medians of the latest USUAL_GAMES that have the figure. Each is 0 if there are too few. */
typedef struct {
    int32_t easy_ms; /* the wait before a move that one number settles */
    double speed;    /* 3BV/s of wins */
} usual_play;

/* Leaves out the game of this id. It reads the whole library, so give it a snapshot in a task. */
usual_play usual_beside(library *lib, uint64_t id, ms_size size);

#endif
