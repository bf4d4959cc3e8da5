/* Names the step that settles a cell, from the numbers near it. For hot loops: nothing is allocated
 * or solved. Known mines are the grid's SPOT_MINE cells, so the caller decides what is known. */
#ifndef COACH_SHAPES_H
#define COACH_SHAPES_H

#include "coach/patterns/chain.h"
#include "minesweeper/patterns.h"

/* How far to look. Each costs several times the one before, and changes no name that it gave. */
typedef enum { SHAPES_SINGLES, SHAPES_PICTURED, SHAPES_CHAINS } shape_reach;

typedef struct {
    ms_pattern pattern;
    bool is_mine;
    int clues[CHAIN_MAX_LINKS]; /* spots; they settle the cell, but one may be spare or repeated */
    int clue_count;
} shape;

/* Bit n stands for the ms_pattern n. */
typedef uint32_t pattern_set;

enum { SINGLE_PATTERNS = 1 << MS_PATTERN_ALL_MINES | 1 << MS_PATTERN_ALL_SAFE };

/* The first name that fits an unknown spot, or MS_PATTERN_NONE. Never mine-count or other. */
shape shape_at(const grid *g, int spot, shape_reach reach);

/* The names of all cells. The position needs each of them if none is in SINGLE_PATTERNS. */
pattern_set shapes_present(const grid *g, shape_reach reach);

/* The name of what two numbers decide, which is a wall's if both belong to it. */
ms_pattern shape_of_pair(const grid *g, const grid_pair *pair);

#endif
