/* The patterns that players know by name, and the cells that they settle. */
#ifndef MINESWEEPER_PATTERNS_H
#define MINESWEEPER_PATTERNS_H

#include "minesweeper/solver.h"

/* These values are stored. PLUS settles several cells; in C the first number has cells of its own;
 * R shows once known mines are subtracted from the numbers. */
typedef enum {
    MS_PATTERN_NONE,
    MS_PATTERN_1_1,
    MS_PATTERN_1_2,
    MS_PATTERN_1_2_1,
    MS_PATTERN_1_2_2_1,
    MS_PATTERN_ALL_MINES,
    MS_PATTERN_ALL_SAFE,
    MS_PATTERN_1_1_PLUS,
    MS_PATTERN_1_2_PLUS,
    MS_PATTERN_1_2C,
    MS_PATTERN_1_2C_PLUS,
    MS_PATTERN_1_1R,
    MS_PATTERN_1_2R,
    MS_PATTERN_1_2_1R,
    MS_PATTERN_1_2_2_1R,
    MS_PATTERN_HOLE,
    MS_PATTERN_TRIANGLE,
    MS_PATTERN_1_3_1_CORNER,
    MS_PATTERN_2_2_2_CORNER,
    MS_PATTERN_1_2_1_APART,
    MS_PATTERN_CHAIN,
    MS_PATTERN_MINE_COUNT,
    MS_PATTERN_OTHER
} ms_pattern;

/* One more than the last pattern. It can grow. */
enum { MS_PATTERN_COUNT = MS_PATTERN_OTHER + 1 };

/* Such as "1-2C+". It is the same in every language, and "-" for MS_PATTERN_NONE. */
const char *ms_pattern_name(ms_pattern pattern);

/* MS_PATTERN_NONE unless the name is exactly a pattern's. */
ms_pattern ms_pattern_from_name(const char *name);

/* The patterns from the easiest to the hardest, for `index` from 0 (MS_PATTERN_NONE) to
 * MS_PATTERN_COUNT - 1. */
ms_pattern ms_pattern_in_order(int index);

/* Whichever comes later in that order. */
ms_pattern ms_pattern_harder(ms_pattern a, ms_pattern b);

/* The clues and known mines, with the total if `uses_total`, prove the claim about `cell`, and
 * no clue can be dropped. Known mines are flagged cells that are provably mines. */
typedef struct {
    int cell;
    bool is_mine;
    ms_pattern pattern;
    bool uses_total;
    const int *clues;
    int clue_count;
    const int *known_mines;
    int known_mine_count;
} ms_pattern_row;

typedef struct {
    ms_pattern_row *rows; /* in reading order */
    int count;
    int *cells; /* what the rows' lists point into */
} ms_pattern_table;

/* A row for each cell that one step settles. Known mines have none, and nor do cells that follow
 * by named patterns only once another cell is settled. Turning or mirroring the board changes no
 * name. Fails as ms_solve does. After MS_OK, free the table. */
ms_status ms_patterns_find(ms_solver *solver, const ms_view *view, ms_pattern_table *table);

void ms_pattern_table_free(ms_pattern_table *table);

/* Whether some row has this pattern and, unless it is a pattern of one number, no single number
 * settles anything. */
ms_status ms_pattern_needed(ms_solver *solver, const ms_view *view, ms_pattern pattern,
                            bool *needed);

#endif
