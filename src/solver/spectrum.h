/* Weighs the mine total against parts that come and go, at a cost that does not grow with their
 * number.
 *
 * Joining parts multiplies their counts as polynomials. Here the product is kept only as its values
 * at a few roots of unity, where a part is added or removed by one addition of logarithms. The
 * coefficients near the total follow by Fourier inversion. Every mine is weighed so that the total
 * is about the likeliest sum, and then what the inversion leaves out is under exp(-32). */
#ifndef SOLVER_SPECTRUM_H
#define SOLVER_SPECTRUM_H

#include "solver/trellis.h"

#include <complex.h>

enum { SPECTRUM_MAX_POINTS = 1024, SPECTRUM_MAX_LENGTH = 256 };

typedef struct {
    int anchor; /* one of its spots */
    int spot_count;
    int fewest;
    int length; /* 0 if it is too tangled or too long to use */
    double *log_counts;
} spectrum_part;

/* Start from zero. */
typedef struct {
    pool parts; /* of spectrum_part */
    int unusable;
    int spot_count;
    int fewest;
    int slack;   /* how many more mines than the fewest the parts can hold */
    int longest; /* no part is longer */
    int interior;
    int spare; /* mines beyond the fewest */
    /* The rest holds for one tilt, the log of a mine's weight. */
    double tilt;
    double mean;
    double variance;
    int period;
    int point_count;
    double complex roots[SPECTRUM_MAX_POINTS];
    double complex logs[SPECTRUM_MAX_POINTS];
} spectrum;

void spectrum_free(spectrum *s);

/* Takes a counted part, or one of length 0. */
ms_status spectrum_add(spectrum *s, int anchor, const trellis *t, const trellis_part *part);

/* The last part takes its place. */
void spectrum_remove(spectrum *s, int index);

/* Gets ready for the questions below. True only if the total proves nothing about any cell. */
bool spectrum_tune(spectrum *s, int unknown, int mines);

/* These return false if the result would not be precise. */
bool spectrum_interior_risk(const spectrum *s, double *risk);

/* What each of a part's solutions weighs on the whole board, by its mine count. */
bool spectrum_weigh(const spectrum *s, const spectrum_part *part, double *weights);

#endif
