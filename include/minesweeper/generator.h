/* Boards that can be solved from the first click without a guess. */
#ifndef MINESWEEPER_GENERATOR_H
#define MINESWEEPER_GENERATOR_H

#include "minesweeper/patterns.h"

/* The hardest step that a board needs. These values are stored. */
typedef enum {
    MS_LOGIC_ANY,
    MS_LOGIC_EASY,   /* one number at a time */
    MS_LOGIC_MEDIUM, /* two numbers together */
    MS_LOGIC_HARD,   /* more numbers, or the mine total */
    /* Such steps again and again, from early on. Only for dealing: ms_grade calls it hard. */
    MS_LOGIC_FIENDISH
} ms_logic;

/* Effort is counted in cells worked on, never in time. */
enum { MS_EFFORT_INSTANT = 100000, MS_EFFORT_FULL = 300000000 };

typedef struct {
    int start;
    ms_logic logic;
    uint64_t seed;
    int32_t effort;
} ms_deal;

/* The quota in the promise of ms_generate_needing, from 1 to 3. */
int ms_pattern_quota(ms_size size, ms_pattern pattern);

/* Fills `layout`, which gives the size, with a board that was verified by solving it from
 * `start`. The first click follows the opening rule. The standard levels are uniform among such
 * boards, unless they are fiendish.
 * The same request gives the same board on every platform, whatever the effort.
 * Returns MS_NO_SUCH_BOARD when the effort runs out, and then the mines are meaningless. */
ms_status ms_generate(ms_solver *solver, const ms_deal *deal, ms_layout *layout);

/* As ms_generate, which it is for MS_PATTERN_NONE. Otherwise the deal's logic is ignored, and the
 * board needs no guess and keeps one promise, in terms of the rows of ms_patterns_find:
 * - all-mines, all-safe: such rows alone clear it. Once the first all-safe rows have run out, that
 *   takes at least the quota of rounds, each of all-mines rows until there are none and then of
 *   all-safe rows until there are none.
 * - mine-count: the other rows, in any order, stop short of a win with a mine still unflagged.
 * - Any other: a stall is a position where no single number settles anything. A player does all
 *   that single numbers allow, and at each stall takes together all rows but those of other and
 *   mine-count, or those if nothing else is on offer. At least the quota of stalls have a row
 *   of the pattern. Another order of play may meet it less often.
 * A later release may give another board for the same request. */
ms_status ms_generate_needing(ms_solver *solver, const ms_deal *deal, ms_pattern pattern,
                              ms_layout *layout);

/* The hardest step needed to clear the board from `start`, or MS_NO_SUCH_BOARD if a guess is. */
ms_status ms_grade(ms_solver *solver, const ms_layout *layout, int start, ms_logic *logic);

#endif
