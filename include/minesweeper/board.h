/* Sizes, mine layouts and the player's view. A cell is row * width + column, counted from 0. */
#ifndef MINESWEEPER_BOARD_H
#define MINESWEEPER_BOARD_H

#include "minesweeper/random.h"
#include "minesweeper/status.h"

#include <stdbool.h>
#include <stdint.h>

enum { MS_MAX_SIDE = 255, MS_NO_CELL = -1 };

typedef struct {
    int width;
    int height;
    int mines;
} ms_size;

typedef enum { MS_BEGINNER, MS_INTERMEDIATE, MS_EXPERT, MS_CUSTOM } ms_level;

/* How much luck a game has. These values are stored. */
typedef enum {
    MS_RULE_SAFE,     /* the first click is no mine */
    MS_RULE_OPENING,  /* nor are its neighbours */
    MS_RULE_NO_GUESS, /* and logic alone clears the board */
    MS_RULE_FAIR,     /* an opening, and a guess that cannot be avoided always survives */
    MS_RULE_STRICT    /* as Fair, and any other guess always loses */
} ms_rule;

/* What a cell shows. The values 0 to 8 are open cells with that number. */
typedef enum {
    MS_COVERED = 9,
    MS_FLAG,
    MS_QUESTION,
    MS_EXPLODED,
    MS_MINE,
    MS_WRONG_FLAG
} ms_cell_state;

/* Where the mines are: 1 for a mine, 0 for a safe cell. */
typedef struct {
    ms_size size;
    uint8_t *mines;
} ms_layout;

/* What the player sees: one ms_cell_state per cell. */
typedef struct {
    ms_size size;
    uint8_t *cells;
} ms_view;

static inline int ms_cell_count(ms_size size)
{
    return size.width * size.height;
}

static inline bool ms_is_open(int state)
{
    return state < MS_COVERED;
}

/* MS_BAD_SIZE unless both sides are 1 to 255; MS_TOO_MANY_MINES unless a safe cell is left. */
ms_status ms_size_check(ms_size size);

bool ms_size_equal(ms_size a, ms_size b);

/* The level must not be MS_CUSTOM. */
ms_size ms_level_size(ms_level level);

ms_level ms_level_of(ms_size size);

/* MS_NO_CELL if the place is off the board. */
int ms_cell_at(ms_size size, int column, int row);

/* Lists the touching cells in reading order and returns their count. */
int ms_neighbours(ms_size size, int cell, int neighbours[8]);

/* Checks the size and allocates a layout with no mine placed yet. */
ms_status ms_layout_init(ms_layout *layout, ms_size size);

ms_status ms_layout_copy(ms_layout *copy, const ms_layout *layout);

/* Like every free function here, accepts a zeroed value and leaves one. */
void ms_layout_free(ms_layout *layout);

/* Places the mines uniformly, keeping `start` safe. Any rule but MS_RULE_SAFE keeps its
 * neighbours safe too, if the mines leave room. `start` must be on the board. */
void ms_layout_deal(ms_layout *layout, ms_rule rule, int start, ms_random *random);

/* Fills one byte per cell with its number, or with MS_MINE. */
void ms_layout_numbers(const ms_layout *layout, uint8_t *numbers);

/* Checks the size and allocates a view with every cell covered. */
ms_status ms_view_init(ms_view *view, ms_size size);

ms_status ms_view_copy(ms_view *copy, const ms_view *view);

void ms_view_free(ms_view *view);

#endif
