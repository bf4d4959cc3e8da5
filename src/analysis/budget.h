/* Where a game's time goes, and its time on an average board. docs/analysis.md gives the method. */
#ifndef ANALYSIS_BUDGET_H
#define ANALYSIS_BUDGET_H

#include "minesweeper/board.h"

#include <stdbool.h>
#include <stdint.h>

/* A move of the flow belongs to the base. The others are delays. These values are stored. */
typedef enum {
    PART_BASE,
    PART_RELOCATING,
    PART_REACTING,
    PART_PATTERNS,
    PART_OPENINGS,
    PART_GUESSING,
    PART_HUNTING,
    PART_COUNT
} time_part;

/* With no more safe cells than this left, relocating is a hunt for the last ones. */
enum { LAST_CELLS = 5 };

typedef struct {
    int32_t moves; /* after the first click */
    int32_t flag_moves;
    int32_t parts_ms[PART_COUNT]; /* a delay can be negative */
    int32_t last_cells_ms;        /* a share of PART_RELOCATING */
} time_budget;

/* Only Expert has had the games to fit a formula to. */
static inline bool budget_adjusts(ms_size size)
{
    return ms_level_of(size) == MS_EXPERT;
}

/* What a win on a whole board would have taken on an average one; or its time, unless that size is
 * adjusted. */
double budget_adjusted_ms(ms_size size, int32_t time_ms, int bbbv, int zini);

/* As in the console tool, such as "relocating". */
const char *budget_part_word(time_part part);

#endif
