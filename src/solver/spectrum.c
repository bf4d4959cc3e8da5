#include "solver/spectrum.h"

#include <math.h>
#include <stdlib.h>

/* Terms under exp(-NEGLIGIBLE) are left out. */
enum { NEGLIGIBLE = 32 };
static const double full_turn = 6.283185307179586;
/* Rounding errors are near 1e-16, so a chance this large has ten good digits. */
static const double least_trusted_chance = 1e-5;

/* The chances of a part's mine counts, taken by itself under a tilt. */
typedef struct {
    double chances[SPECTRUM_MAX_LENGTH];
    double mean;
    double variance;
} spread;

static void find_spread(const spectrum_part *part, double tilt, spread *out)
{
    double largest = -HUGE_VAL;
    double sum = 0;

    for (int k = 0; k < part->length; k++) {
        largest = fmax(largest, part->log_counts[k] + tilt * k);
    }
    for (int k = 0; k < part->length; k++) {
        sum += out->chances[k] = exp(part->log_counts[k] + tilt * k - largest);
    }
    out->mean = out->variance = 0;
    for (int k = 0; k < part->length; k++) {
        out->chances[k] /= sum;
        out->mean += out->chances[k] * k;
        out->variance += out->chances[k] * k * k;
    }
    out->variance -= out->mean * out->mean;
}

/* Finite even at zero, so that what was added can be taken away. */
static double complex finite_log(double complex z)
{
    return log(creal(z) * creal(z) + cimag(z) * cimag(z) + 1e-300) / 2 + I * carg(z);
}

static double complex log_at(const double *coefficients, int length, double complex z)
{
    double complex value = 0;

    for (int k = length; k > 0; k--) {
        value = value * z + coefficients[k - 1];
    }
    return finite_log(value);
}

static void multiply(spectrum *s, const spectrum_part *part, int power)
{
    spread own;

    if (part->length > 1) {
        find_spread(part, s->tilt, &own);
        s->mean += power * own.mean;
        s->variance += power * own.variance;
        for (int j = 0; j < s->point_count; j++) {
            s->logs[j] += power * log_at(own.chances, part->length, s->roots[j]);
        }
    }
}

static void account(spectrum *s, const spectrum_part *part, int sign)
{
    s->unusable += sign * (part->length == 0);
    s->spot_count += sign * part->spot_count;
    s->fewest += sign * part->fewest;
    s->slack += sign * (part->length - 1);
    s->longest = part->length > s->longest ? part->length : s->longest;
    multiply(s, part, sign);
}

void spectrum_free(spectrum *s)
{
    for (size_t i = 0; i < s->parts.count; i++) {
        free(((spectrum_part *)s->parts.items)[i].log_counts);
    }
    free(s->parts.items);
}

ms_status spectrum_add(spectrum *s, int anchor, const trellis *t, const trellis_part *part)
{
    spectrum_part added = {anchor, part->component.spot_count, part->fewest,
                           part->length <= SPECTRUM_MAX_LENGTH ? part->length : 0, NULL};
    const ms_status status = pool_reserve(&s->parts, s->parts.count + 1, sizeof added, SIZE_MAX);

    added.log_counts = malloc(((size_t)added.length + 1) * sizeof *added.log_counts);
    if (status != MS_OK || added.log_counts == NULL) {
        free(added.log_counts);
        return MS_NO_MEMORY;
    }
    for (int k = 0; k < added.length; k++) {
        const double count = trellis_values(t, part->counts)[k];
        added.log_counts[k] = count > 0 ? log(count) : -HUGE_VAL;
    }
    ((spectrum_part *)s->parts.items)[s->parts.count++] = added;
    account(s, &added, 1);
    return MS_OK;
}

void spectrum_remove(spectrum *s, int index)
{
    spectrum_part *parts = s->parts.items;

    account(s, &parts[index], -1);
    free(parts[index].log_counts);
    parts[index] = parts[--s->parts.count];
}

/* Of an interior cell, taken by itself. */
static double mine_chance(const spectrum *s)
{
    return 1 / (1 + exp(-s->tilt));
}

static double interior_variance(const spectrum *s)
{
    return (s->interior - 1) * mine_chance(s) * (1 - mine_chance(s));
}

static double excess(const spectrum *s)
{
    return s->mean + s->interior * mine_chance(s) - s->spare;
}

static double deviation(const spectrum *s)
{
    return sqrt(s->variance + interior_variance(s));
}

/* Sums that lie a period apart are confused. By Bernstein's inequality, none this far from the
 * total matters. */
static double period_needed(const spectrum *s)
{
    return sqrt(2.0 * NEGLIGIBLE) * deviation(s) + (2.0 * NEGLIGIBLE / 3 + 1) * s->longest +
           fabs(excess(s));
}

/* The interior alone damps the product by exp(-variance * (1 - cos(angle))) at least. */
static int points_needed(const spectrum *s, double variance)
{
    const double angle = acos(fmax(1 - NEGLIGIBLE / variance, -1));
    return (int)(angle / full_turn * s->period) + 1;
}

static void multiply_all(spectrum *s)
{
    s->mean = s->variance = 0;
    s->longest = 1;
    for (size_t i = 0; i < s->parts.count; i++) {
        const spectrum_part *part = (spectrum_part *)s->parts.items + i;
        s->longest = part->length > s->longest ? part->length : s->longest;
        multiply(s, part, 1);
    }
}

/* With room to spare, so that it lasts for many moves. */
static void retune(spectrum *s)
{
    double step = 4;

    s->point_count = 0;
    s->tilt = 0;
    for (int round = 0; round < 14; round++) {
        multiply_all(s);
        s->tilt += excess(s) < 0 ? step : -step;
        step /= 2;
    }
    multiply_all(s);
    s->period = (int)(period_needed(s) * 1.4) | 1;
    const int points = points_needed(s, interior_variance(s) * 0.7);
    s->point_count = points < SPECTRUM_MAX_POINTS ? points : SPECTRUM_MAX_POINTS;
    for (int j = 0; j < s->point_count; j++) {
        s->roots[j] = cexp(I * (full_turn * j / s->period));
        s->logs[j] = 0;
    }
    multiply_all(s);
}

static bool is_tuned(const spectrum *s)
{
    return fabs(excess(s)) <= 2 * deviation(s) && s->period >= period_needed(s) &&
           s->point_count >= points_needed(s, interior_variance(s));
}

bool spectrum_tune(spectrum *s, int unknown, int mines)
{
    s->interior = unknown - s->spot_count;
    s->spare = mines - s->fewest;
    /* Whatever one part and one interior cell hold, the rest can then make up the total. */
    if (s->unusable > 0 || s->interior <= s->longest + 1 || s->spare <= s->longest ||
        s->spare >= s->slack + s->interior - s->longest - 1) {
        return false;
    }
    if (!is_tuned(s)) {
        retune(s);
    }
    return is_tuned(s);
}

/* The chances that everything but one part or interior cell, whose own chances are given, leaves
 * it 0, 1... mines. False if the total is too unlikely for them to be precise. */
static bool find_rest(const spectrum *s, const double *own, int length, int interior, double *rest)
{
    const double cell[2] = {1 - mine_chance(s), mine_chance(s)};
    double total = 0;

    for (int k = 0; k < length; k++) {
        rest[k] = 0;
    }
    for (int j = 0; j < s->point_count; j++) {
        const double turn = full_turn * (double)((int64_t)j * s->spare % s->period) / s->period;
        double complex term = cexp(s->logs[j] - log_at(own, length, s->roots[j]) +
                                   interior * log_at(cell, 2, s->roots[j]) - I * turn);
        for (int k = 0; k < length; k++) {
            /* Each root but the first stands for its conjugate too. */
            rest[k] += creal(term) * (j > 0 ? 2 : 1) / s->period;
            term *= s->roots[j];
        }
    }
    for (int k = 0; k < length; k++) {
        total += own[k] * rest[k];
    }
    return total > least_trusted_chance;
}

bool spectrum_interior_risk(const spectrum *s, double *risk)
{
    const double own[2] = {1 - mine_chance(s), mine_chance(s)};
    double rest[2];

    if (!find_rest(s, own, 2, s->interior, rest)) {
        return false;
    }
    *risk =
        weights_risk(fmax(own[1] * rest[1], WEIGHT_FLOOR), fmax(own[0] * rest[0], WEIGHT_FLOOR));
    return true;
}

bool spectrum_weigh(const spectrum *s, const spectrum_part *part, double *weights)
{
    const double largest = fmax(0, s->tilt * (part->length - 1));
    spread own;

    find_spread(part, s->tilt, &own);
    const bool precise = find_rest(s, own.chances, part->length, s->interior, weights);
    for (int k = 0; k < part->length; k++) {
        weights[k] = fmax(weights[k] * exp(s->tilt * k - largest), WEIGHT_FLOOR);
    }
    return precise && fabs(s->tilt) * part->length < -log(WEIGHT_TRUSTED);
}
