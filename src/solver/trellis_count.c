/* Counts solutions backwards through the graph, then spreads their weights forwards. */
#include "solver/trellis.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { MAX_VALUES = 12 << 20, MAX_LAYER_VALUES = 1 << 20 };

static const uint8_t choose[9][9] = {{1},
                                     {1, 1},
                                     {1, 2, 1},
                                     {1, 3, 3, 1},
                                     {1, 4, 6, 4, 1},
                                     {1, 5, 10, 10, 5, 1},
                                     {1, 6, 15, 20, 15, 6, 1},
                                     {1, 7, 21, 35, 35, 21, 7, 1},
                                     {1, 8, 28, 56, 70, 56, 28, 8, 1}};

double weights_rescale(double *values, size_t count)
{
    double largest = DBL_MIN;

    for (size_t i = 0; i < count; i++) {
        largest = values[i] > largest ? values[i] : largest;
    }
    for (size_t i = 0; i < count; i++) {
        const double scaled = values[i] / largest;
        values[i] = values[i] > 0 && scaled < WEIGHT_FLOOR ? WEIGHT_FLOOR : scaled;
    }
    return largest;
}

double weights_risk(double mine, double safe)
{
    if (mine == 0 || safe == 0) {
        return mine == 0 ? 0 : 1;
    }
    const double risk = mine / (mine + safe);
    if (risk < DBL_MIN) {
        return DBL_MIN;
    }
    return risk < 1 ? risk : 1 - DBL_EPSILON;
}

bool weights_prefer(double weight, double *total, ms_random *random)
{
    *total += weight;
    return weight > 0 && (double)(ms_random_next(random) >> 11) * 0x1p-53 < weight / *total;
}

ms_status trellis_add_values(trellis *t, size_t count, uint32_t *index)
{
    const ms_status status =
        pool_reserve(&t->values, t->values.count + count, sizeof(double), MAX_VALUES);

    if (status == MS_OK) {
        *index = (uint32_t)t->values.count;
        memset(trellis_values(t, *index), 0, count * sizeof(double));
        t->values.count += count;
    }
    return status;
}

static ms_status assign_values(trellis *t, const trellis_part *part)
{
    trellis_node *nodes = t->nodes.items;
    trellis_layer *layer = (trellis_layer *)t->layers.items + part->first_layer;
    size_t next = t->values.count;
    uint32_t first = 0;

    for (int i = 0; i <= part->component.box_count; i++, layer++) {
        layer->first_value = (uint32_t)next;
        for (uint32_t node = layer->first_node; node < layer[1].first_node; node++) {
            nodes[node].values = (uint32_t)next;
            next += nodes[node].length;
        }
        if (next - layer->first_value > MAX_LAYER_VALUES || next > MAX_VALUES) {
            return MS_OVER_BUDGET;
        }
        layer->value_count = (uint32_t)(next - layer->first_value);
    }
    return trellis_add_values(t, next - t->values.count, &first);
}

static inline void add_scaled(double *restrict sum, const double *restrict term, double factor,
                              int length)
{
    for (int k = 0; k < length; k++) {
        sum[k] += factor * term[k];
    }
}

ms_status trellis_count(trellis *t, const frontier *f, trellis_part *part)
{
    const ms_status status = assign_values(t, part);
    if (status != MS_OK) {
        return status;
    }
    const trellis_node *nodes = t->nodes.items;
    const trellis_edge *edges = t->edges.items;
    const trellis_layer *layers = (trellis_layer *)t->layers.items + part->first_layer;
    double *values = t->values.items;

    part->log_scale = 0;
    part->counts = layers[0].first_value;
    values[layers[part->component.box_count].first_value] = 1;
    for (int i = part->component.box_count - 1; i >= 0; i--) {
        const uint8_t *ways = choose[f->boxes[part->component.first_box + i].size];
        for (uint32_t e = layers[i].first_edge; e < layers[i + 1].first_edge; e++) {
            const trellis_node *from = &nodes[edges[e].from];
            const trellis_node *to = &nodes[edges[e].to];
            if (to->length != 0) {
                add_scaled(values + from->values + (to->fewest + edges[e].mines - from->fewest),
                           values + to->values, ways[edges[e].mines], to->length);
            }
        }
        if (part->scaled) {
            part->log_scale +=
                log(weights_rescale(values + layers[i].first_value, layers[i].value_count));
        }
    }
    return MS_OK;
}

/* Carries `before` across one layer into `after`, and returns the weights of the box's mines
 * and safe cells. */
static void weigh_layer(const trellis *t, const trellis_layer *layer, int size,
                        const double *restrict before, double *restrict after, double sums[2])
{
    const trellis_node *nodes = t->nodes.items;
    const trellis_edge *edges = t->edges.items;
    double mine = 0;
    double safe = 0;

    for (uint32_t e = layer->first_edge; e < layer[1].first_edge; e++) {
        const trellis_node *from = &nodes[edges[e].from];
        const trellis_node *to = &nodes[edges[e].to];
        const int mines = edges[e].mines;
        if (to->length == 0) {
            continue;
        }
        const double *source =
            before + (from->values - layer->first_value) + (to->fewest + mines - from->fewest);
        const double *counts = trellis_values(t, to->values);
        double *target = after + (to->values - layer[1].first_value);
        const double ways = choose[size][mines];
        double weight = 0;
        for (int k = 0; k < to->length; k++) {
            target[k] += ways * source[k];
            weight += source[k] * counts[k];
        }
        mine += weight * ways * mines;
        safe += weight * ways * (size - mines);
    }
    sums[0] = mine;
    sums[1] = safe;
}

ms_status trellis_weigh(trellis *t, frontier *f, const trellis_part *part, bool *exact)
{
    const trellis_layer *layer = (trellis_layer *)t->layers.items + part->first_layer;
    const double *before = trellis_values(t, part->weights);

    for (int i = 0; i < part->component.box_count; i++, layer++) {
        frontier_box *box = &f->boxes[part->component.first_box + i];
        pool *next = &t->weights[i % 2];
        const size_t count = layer[1].value_count;
        const ms_status status = pool_reserve(next, count, sizeof(double), MAX_LAYER_VALUES);
        double sums[2];
        if (status != MS_OK) {
            return status;
        }
        memset(next->items, 0, count * sizeof(double));
        weigh_layer(t, layer, box->size, before, next->items, sums);
        box->risk = weights_risk(sums[0], sums[1]);
        if (part->scaled) {
            weights_rescale(next->items, count);
            *exact = *exact && sums[0] + sums[1] > WEIGHT_TRUSTED;
        }
        before = next->items;
    }
    return MS_OK;
}

static trellis_edge draw_edge(const trellis *t, const trellis_layer *layer, uint32_t node, int size,
                              int mines_left, ms_random *random)
{
    const trellis_edge *edges = t->edges.items;
    trellis_edge drawn = {0};
    double total = 0;

    for (uint32_t e = layer->first_edge; e < layer[1].first_edge; e++) {
        const trellis_node *to = (trellis_node *)t->nodes.items + edges[e].to;
        const int k = mines_left - edges[e].mines - to->fewest;
        if (edges[e].from == node && k >= 0 && k < to->length &&
            weights_prefer(choose[size][edges[e].mines] * trellis_values(t, to->values)[k], &total,
                           random)) {
            drawn = edges[e];
        }
    }
    return drawn;
}

void trellis_draw(const trellis *t, const frontier *f, const trellis_part *part, ms_random *random,
                  uint8_t *mines)
{
    const trellis_layer *layer = (trellis_layer *)t->layers.items + part->first_layer;
    uint32_t node = layer->first_node;
    int mines_left = part->drawn;

    for (int i = 0; i < part->component.box_count; i++, layer++) {
        const frontier_box *box = &f->boxes[part->component.first_box + i];
        const trellis_edge edge = draw_edge(t, layer, node, box->size, mines_left, random);
        int in_box = edge.mines;
        for (int k = 0; k < box->size; k++) {
            const bool mine = ms_random_below(random, box->size - k) < in_box;
            mines[f->spots[box->first_spot + k]] = mine;
            in_box -= mine;
        }
        mines_left -= edge.mines;
        node = edge.to;
    }
}
