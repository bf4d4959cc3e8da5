/* The puzzle ladder: positions graded by the easiest proof that they offer. */
#ifndef TRAINING_LADDER_H
#define TRAINING_LADDER_H

#include "training/progress.h"

typedef enum {
    GRADE_ONE_NUMBER,
    GRADE_TWO_NUMBERS,
    GRADE_KNOWN_MINES,
    GRADE_CORNERS,
    GRADE_CHAIN,
    GRADE_LONG_CHAIN,
    GRADE_MINE_TOTAL,
    GRADE_BEST_GUESS, /* nothing can be proved */
    GRADE_COUNT
} ladder_grade;

/* Steps count from 1. Past the last grade's, they go round the hardest four for ever. */
enum { LADDER_STEPS_PER_GRADE = 3, LADDER_GRADED_STEPS = GRADE_COUNT * LADDER_STEPS_PER_GRADE };

typedef struct {
    int step;
    int highest; /* 0 before the first answer */
    int answers;
} ladder_place;

ladder_place ladder_place_of(const progress_log *log);

int ladder_step_after(int step, bool right);

ladder_grade ladder_grade_of_step(int step);

/* Of a proof with this pattern and so many numbers. */
ladder_grade ladder_grade_of_proof(ms_pattern pattern, int clue_count);

const char *ladder_grade_title(text_language language, ladder_grade grade);

/* A position whose easiest proof has the step's grade. Within a grade, a higher step has a larger
 * board. Without flags, that is the grade once the mines that single numbers show are known. After
 * MS_OK, free the exercise. */
ms_status ladder_make(ms_solver *solver, int step, bool without_flags, uint64_t seed, exercise *e);

#endif
