/* The rules about luck, worked out from a list of every layout. Shares no code with the solver. */
#ifndef SUPPORT_LAYOUTS_H
#define SUPPORT_LAYOUTS_H

#include "minesweeper/game.h"
#include "support/oracle.h"

/* Sets of cells are bit masks. */
typedef struct {
    ms_size size;
    uint64_t layouts[ORACLE_MAX_LAYOUTS];
    int count;
    uint64_t safe; /* covered, and a mine in no layout */
    uint64_t mines;
    uint64_t tosses;
} layout_list;

/* The result lasts until the next call. */
const layout_list *layouts_of(const ms_view *view);

uint64_t layout_bits(const ms_layout *layout);

uint64_t neighbour_bits(ms_size size, int cell);

/* A seeded game on a board of up to 24 cells, with some of its safe cells open and no flag. */
ms_game small_game(ms_random *random);

#endif
