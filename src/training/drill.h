/* Endless positions, found by playing random boards until one needs the pattern. */
#ifndef TRAINING_DRILL_H
#define TRAINING_DRILL_H

#include "training/exercise.h"

/* The positions of a round have one size, so that the board stays put from one to the next. */
enum { DRILL_SIDE = 8 };

/* A round ends with the first answer after this much time spent answering. */
enum { DRILL_ROUND_MS = 60000 };

/* The patterns that can be drilled, from the easiest. */
int drill_pattern_count(void);
ms_pattern drill_pattern_at(int index);

typedef struct {
    /* MS_PATTERN_NONE gives a mix, in which the patterns that are common in play are common too. */
    ms_pattern pattern;
    /* ASK_PROOF flags the known mines. ASK_SAFE_CELL gives no flag: single numbers show the mines
     * that the pattern needs, and with single numbers it leads to a safe cell. ASK_CHORD is for
     * MS_PATTERN_ALL_SAFE. */
    exercise_question question;
    /* From 6 to 16; the rarest patterns take at least 7. A side of 9 is well into a Beginner game,
     * and one of 16 into an Intermediate game. */
    int side;
    bool long_chain; /* for MS_PATTERN_CHAIN: no proof has fewer than DRILL_LONG_CHAIN numbers */
    bool last_mine;  /* for MS_PATTERN_MINE_COUNT: one mine is left */
} drill_order;

enum { DRILL_LONG_CHAIN = 5 };

/* A position that needs the pattern and offers little else. The order and the seed alone decide it.
 * MS_NO_SUCH_BOARD for a pattern that is not listed. After MS_OK, free the exercise. */
ms_status drill_make(ms_solver *solver, drill_order order, uint64_t seed, exercise *drill);

#endif
