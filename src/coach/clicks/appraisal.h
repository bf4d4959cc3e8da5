/* A small network that corrects a move's gain for what it does to the chords around it. One layer
 * looks at each neighbour, and a second at the move with the sum and the most of what the first
 * saw. tests/tools/train_appraisal.c finds its weights. */
#ifndef COACH_APPRAISAL_H
#define COACH_APPRAISAL_H

#include "coach/clicks/prospects.h"

enum {
    APPRAISAL_UNITS = 32,
    APPRAISAL_SUMS = MOVE_TRAITS, /* where each part of the second layer's input starts */
    APPRAISAL_MOSTS = APPRAISAL_SUMS + APPRAISAL_UNITS,
    APPRAISAL_INPUTS = APPRAISAL_MOSTS + APPRAISAL_UNITS,
    APPRAISAL_SECOND_ROW = NEIGHBOUR_TRAITS, /* where each layer's rows of weights start */
    APPRAISAL_LAST_ROW = APPRAISAL_SECOND_ROW + APPRAISAL_INPUTS,
    APPRAISAL_ROWS,
    APPRAISAL_WEIGHT_SCALE = 2048 /* of the stored integers */
};

#define APPRAISAL_SUM_SHARE 0.25F

typedef struct {
    float rows[APPRAISAL_ROWS][APPRAISAL_UNITS];
} appraisal_weights;

/* What each unit made of a move, which training needs. */
typedef struct {
    float first[MOST_NEIGHBOURS][APPRAISAL_UNITS];
    float inputs[APPRAISAL_INPUTS];
    float second[APPRAISAL_UNITS];
} appraisal_trace;

void appraisal_load(appraisal_weights *weights);

/* The higher, the fewer clicks the move is expected to leave. */
float appraise(const appraisal_weights *weights, const prospect *move, appraisal_trace *trace);

#endif
