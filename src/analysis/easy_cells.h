/* Follows what single numbers show, move by move, at the cost of the cells that each move changes.
 * A mine is shown if it touches a number whose covered neighbours are all mines. An easy cell is a
 * covered cell that one number shows to be safe, given right flags and shown mines. */
#ifndef ANALYSIS_EASY_CELLS_H
#define ANALYSIS_EASY_CELLS_H

#include "minesweeper/game.h"

/* In cells, along a straight line: how far from a move the eye is taken to see. */
enum { EASY_NEAR = 3 };

typedef struct easy_cell easy_cell;

typedef struct {
    easy_cell *cells;
    int moves;
} easy_cells;

/* The game must be dealt. Free after MS_OK. */
ms_status easy_begin(easy_cells *e, const ms_game *game);
/* Call it after every move that changes the board. */
void easy_note(easy_cells *e, const ms_game *game);
void easy_free(easy_cells *e);

bool easy_is_safe(const easy_cells *e, const ms_game *game, int cell);
bool easy_is_mine(const easy_cells *e, int cell);

/* Whether the latest move made the cell easy, or left it a shown mine that lacks a flag. */
bool easy_is_new(const easy_cells *e, const ms_game *game, int cell);

/* The nearest easy cell within `radius` of a cell, or MS_NO_CELL. */
int easy_nearest(const easy_cells *e, const ms_game *game, int from, int radius);

static inline int cells_apart_squared(ms_size size, int a, int b)
{
    const int dx = a % size.width - b % size.width;
    const int dy = a / size.width - b / size.width;

    return dx * dx + dy * dy;
}

#endif
