#include "solver/combine.h"

#include <math.h>

/* Weights by mine count, as an index into the trellis's values. */
typedef struct {
    uint32_t at;
    int length;
} series;

typedef struct {
    trellis *t;
    trellis_part *parts;
    int part_count;
    combination *c;
    int spare;       /* mines beyond the fewest that the parts hold */
    int fewest;      /* mines in the interior */
    series interior; /* from `fewest` up */
    double tilt;
} joining;

static double log_choose(const combination *c, int mines)
{
    return c->log_factorials[c->interior] - c->log_factorials[mines] -
           c->log_factorials[c->interior - mines];
}

/* Relative to the first, by ratios, which are more precise than logarithms. */
static void fill_plain_interior(const joining *j)
{
    double *ways = trellis_values(j->t, j->interior.at);

    ways[0] = 1;
    for (int k = 1; k < j->interior.length; k++) {
        ways[k] = ways[k - 1] * (j->c->interior - j->fewest - k + 1) / (j->fewest + k);
    }
}

static double largest_tilted(const double *logs, int length, double tilt)
{
    double largest = -HUGE_VAL;

    for (int k = 0; k < length; k++) {
        largest = logs[k] + tilt * k > largest ? logs[k] + tilt * k : largest;
    }
    return largest;
}

static double tilted_mean(const double *logs, int length, double tilt)
{
    const double largest = largest_tilted(logs, length, tilt);
    double sum = 0;
    double moment = 0;

    for (int k = 0; k < length; k++) {
        const double exponent = logs[k] + tilt * k - largest;
        const double weight = exponent > -20 ? exp(exponent) : 0;
        sum += weight;
        moment += weight * k;
    }
    return moment / sum;
}

/* Turns logarithms into tilted weights of at most 1, and returns the log of the divisor. */
static double apply_tilt(double *logs, int length, double tilt)
{
    const double largest = largest_tilted(logs, length, tilt);

    for (int k = 0; k < length; k++) {
        logs[k] = logs[k] == -HUGE_VAL ? 0 : fmax(exp(logs[k] + tilt * k - largest), WEIGHT_FLOOR);
    }
    return largest;
}

/* On a large board the counts span thousands of digits. Weighing each mine by exp(tilt) changes
 * no ratio between whole layouts, and the right tilt makes the mine total the likeliest sum, so
 * that only negligible weights fall out of range. The parts' `weights` hold the result. */
static void tilt_towards_total(joining *j)
{
    double *interior = trellis_values(j->t, j->interior.at);
    double step = 16;

    for (int k = 0; k < j->interior.length; k++) {
        interior[k] = log_choose(j->c, j->fewest + k) - log_choose(j->c, j->fewest);
    }
    for (int p = 0; p < j->part_count; p++) {
        const double *counts = trellis_values(j->t, j->parts[p].counts);
        double *logs = trellis_values(j->t, j->parts[p].weights);
        for (int k = 0; k < j->parts[p].length; k++) {
            logs[k] = counts[k] > 0 ? log(counts[k]) : -HUGE_VAL;
        }
    }
    for (int round = 0; round < 10; round++) {
        double mean = j->fewest + tilted_mean(interior, j->interior.length, j->tilt);
        for (int p = 0; p < j->part_count; p++) {
            if (j->parts[p].length > 1) {
                mean += tilted_mean(trellis_values(j->t, j->parts[p].weights), j->parts[p].length,
                                    j->tilt);
            }
        }
        j->tilt += mean < j->spare ? step : -step;
        step /= 2;
    }
    j->c->log_layouts += apply_tilt(interior, j->interior.length, j->tilt);
    j->c->log_layouts -= j->tilt * (j->spare - j->fewest);
    for (int p = 0; p < j->part_count; p++) {
        j->c->log_layouts +=
            apply_tilt(trellis_values(j->t, j->parts[p].weights), j->parts[p].length, j->tilt);
    }
}

static double *factor_of(const joining *j, const trellis_part *part)
{
    return trellis_values(j->t, j->c->wide ? part->weights : part->counts);
}

/* Appends the running products one after another, and leaves the last in `*product`. */
static ms_status multiply_parts(joining *j, series *product, double *constant)
{
    ms_status status = trellis_add_values(j->t, 1, &product->at);

    product->length = 1;
    if (status != MS_OK) {
        return status;
    }
    *trellis_values(j->t, product->at) = 1;
    for (int p = 0; p < j->part_count; p++) {
        const trellis_part *part = &j->parts[p];
        series next = {0, product->length + part->length - 1};
        if (part->length == 1) {
            *constant *= factor_of(j, part)[0];
            continue;
        }
        status = trellis_add_values(j->t, (size_t)next.length, &next.at);
        if (status != MS_OK) {
            return status;
        }
        const double *factor = factor_of(j, part);
        const double *restrict before = trellis_values(j->t, product->at);
        double *restrict after = trellis_values(j->t, next.at);
        for (int k = 0; k < part->length; k++) {
            for (int i = 0; i < product->length; i++) {
                after[i + k] += factor[k] * before[i];
            }
        }
        if (j->c->wide) {
            j->c->log_layouts += log(weights_rescale(after, (size_t)next.length));
        }
        *product = next;
    }
    return MS_OK;
}

/* Replaces the product of all parts by the interior's weight for each of its mine counts. */
static double meet_interior(const joining *j, series product)
{
    const double *ways = trellis_values(j->t, j->interior.at);
    double *values = trellis_values(j->t, product.at);
    double total = 0;
    double mine = 0;
    double safe = 0;

    for (int i = 0; i < product.length; i++) {
        const int mines = j->spare - i;
        const bool fits = mines >= j->fewest && mines < j->fewest + j->interior.length;
        const double rest = fits ? ways[mines - j->fewest] : 0;
        total += values[i] * rest;
        mine += fits ? values[i] * rest * mines : 0;
        safe += fits ? values[i] * rest * (j->c->interior - mines) : 0;
        values[i] = rest;
    }
    j->c->interior_risk = weights_risk(mine, safe);
    return total;
}

static void remove_tilt(const joining *j, double *weights, int length)
{
    for (int k = 0; k < length; k++) {
        weights[k] = weights[k] > 0 ? log(weights[k]) : -HUGE_VAL;
    }
    apply_tilt(weights, length, j->tilt);
}

/* Walks back through the running products. Each is used once, then overwritten by the weight of
 * everything after it. */
static ms_status weigh_parts(const joining *j, series rest)
{
    uint32_t scratch = 0;
    const ms_status status = trellis_add_values(j->t, (size_t)rest.length, &scratch);

    for (int p = j->part_count - 1; p >= 0 && status == MS_OK; p--) {
        const trellis_part *part = &j->parts[p];
        double *weights = trellis_values(j->t, part->weights);
        if (part->length == 1) {
            weights[0] = 1;
            continue;
        }
        const int length = rest.length - part->length + 1;
        const double *after = trellis_values(j->t, rest.at);
        const double *factor = factor_of(j, part);
        double *before = trellis_values(j->t, rest.at - (uint32_t)length);
        double *sums = trellis_values(j->t, scratch);
        for (int k = 0; k < part->length; k++) {
            sums[k] = 0;
        }
        for (int i = 0; i < length; i++) {
            double weight = 0;
            for (int k = 0; k < part->length; k++) {
                sums[k] += before[i] * after[i + k];
                weight += factor[k] * after[i + k];
            }
            before[i] = weight;
        }
        for (int k = 0; k < part->length; k++) {
            weights[k] = sums[k];
        }
        if (j->c->wide) {
            weights_rescale(before, (size_t)length);
            remove_tilt(j, weights, part->length);
        }
        rest = (series){rest.at - (uint32_t)length, length};
    }
    return status;
}

static ms_status prepare(joining *j)
{
    int slack = 0;
    uint32_t next = 0;

    for (int p = 0; p < j->part_count; p++) {
        j->spare -= j->parts[p].fewest;
        slack += j->parts[p].length - 1;
        j->c->log_layouts += j->parts[p].log_scale;
    }
    j->fewest = j->spare > slack ? j->spare - slack : 0;
    j->interior.length = (j->spare < j->c->interior ? j->spare : j->c->interior) - j->fewest + 1;
    if (j->interior.length <= 0) {
        return MS_IMPOSSIBLE;
    }
    const ms_status status = trellis_add_values(
        j->t, (size_t)slack + (size_t)(j->part_count + j->interior.length), &next);
    for (int p = 0; p < j->part_count; p++) {
        j->parts[p].weights = next;
        next += (uint32_t)j->parts[p].length;
    }
    j->interior.at = next;
    j->c->log_layouts += log_choose(j->c, j->fewest);
    return status;
}

static ms_status join(joining *j, series *product, double *constant)
{
    j->spare = j->c->mines;
    j->c->log_layouts = 0;
    const ms_status status = prepare(j);
    if (status != MS_OK) {
        return status;
    }
    if (j->c->wide) {
        tilt_towards_total(j);
    } else {
        fill_plain_interior(j);
    }
    return multiply_parts(j, product, constant);
}

ms_status combine_parts(trellis *t, trellis_part *parts, int part_count, combination *c)
{
    joining j = {.t = t, .parts = parts, .part_count = part_count, .c = c};
    series product = {0};
    double constant = 1;
    const ms_status status = join(&j, &product, &constant);

    if (status != MS_OK) {
        return status;
    }
    const double total = meet_interior(&j, product);
    if (total == 0) {
        return MS_IMPOSSIBLE;
    }
    c->log_layouts += log(total * constant);
    c->exact = !c->wide || total > WEIGHT_TRUSTED;
    return weigh_parts(&j, product);
}

/* Splits `mines` between a factor and a product, and returns the factor's share. */
static int draw_share(const joining *j, const double *factor, int length, series product, int mines,
                      ms_random *random)
{
    const double *rest = trellis_values(j->t, product.at);
    double total = 0;
    int share = 0;

    for (int k = 0; k < length && k <= mines; k++) {
        if (mines - k < product.length &&
            weights_prefer(factor[k] * rest[mines - k], &total, random)) {
            share = k;
        }
    }
    return share;
}

ms_status combine_draw(trellis *t, trellis_part *parts, int part_count, const combination *c,
                       ms_random *random)
{
    combination scratch = *c;
    joining j = {.t = t, .parts = parts, .part_count = part_count, .c = &scratch};
    series product = {0};
    double constant = 1;

    /* Weighing overwrote the running products, so they are made again in the same room. */
    t->values.count = part_count > 0 ? parts[0].weights : 0;
    const ms_status status = join(&j, &product, &constant);
    if (status != MS_OK) {
        return status;
    }
    int mines = j.spare - j.fewest;
    mines -=
        draw_share(&j, trellis_values(t, j.interior.at), j.interior.length, product, mines, random);
    for (int p = part_count - 1; p >= 0; p--) {
        int share = 0;
        if (parts[p].length > 1) {
            product.length -= parts[p].length - 1;
            product.at -= (uint32_t)product.length;
            share =
                draw_share(&j, factor_of(&j, &parts[p]), parts[p].length, product, mines, random);
        }
        parts[p].drawn = parts[p].fewest + share;
        mines -= share;
    }
    return MS_OK;
}
