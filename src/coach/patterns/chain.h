/* Direct arguments in which each number hands a count of mines on to the next. */
#ifndef COACH_CHAIN_H
#define COACH_CHAIN_H

#include "solver/grid.h"

enum { CHAIN_MAX_LINKS = 8 };

/* One number's say about a group of its cells: they hold at least, or at most, so many mines. */
typedef struct {
    int clue;       /* a spot */
    unsigned group; /* directions from the clue */
    int mines;
    bool at_most;
    int next; /* the link that uses this count, which is an earlier one */
} chain_link;

/* Link 0 is the number that settles the cell, and only its `clue` is set. The groups that one link
 * uses do not overlap. */
typedef struct {
    chain_link links[CHAIN_MAX_LINKS];
    int count;
    bool is_mine;
} chain;

/* Finds a shortest chain, of 2 to `longest` links, that settles an unknown spot without settling
 * a group on the way. Whether there is one does not depend on how the board is turned. */
bool chain_find(const grid *g, int spot, int longest, chain *found);

/* Directions from `from`, as directions from `to`. Cells that do not touch `to` are dropped. */
unsigned chain_seen_from(const grid *g, int to, int from, unsigned directions);

#endif
