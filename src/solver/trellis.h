/* Counts the solutions of one component. Each box is a layer of a graph whose nodes are what the
 * partly covered clues still need; a path from the root to the end is a way to fill the boxes.
 *
 * Only sums and products of positive numbers occur, and none is allowed to underflow, so a
 * weight is zero exactly when no solution has it. */
#ifndef SOLVER_TRELLIS_H
#define SOLVER_TRELLIS_H

#include "solver/frontier.h"

#include <stdatomic.h>

/* Positive weights are never scaled below this, so that products of two stay positive. */
#define WEIGHT_FLOOR 1e-140
/* A total under this may owe too much to the floor to be called exact. */
#define WEIGHT_TRUSTED 1e-120

typedef struct {
    uint64_t key;
    uint32_t values; /* index of its solution counts, one per mine count */
    uint16_t fewest; /* mines from here to the end */
    uint16_t length; /* 0 for a dead end */
} trellis_node;

typedef struct {
    uint32_t from;
    uint32_t to : 28;
    uint32_t mines : 4;
} trellis_edge;

typedef struct {
    uint32_t first_node;
    uint32_t first_edge;
    uint32_t first_value;
    uint32_t value_count;
} trellis_layer;

typedef struct {
    void *items;
    size_t count;
    size_t capacity;
} pool;

typedef struct {
    pool nodes;
    pool edges;
    pool layers;
    pool values; /* doubles */
    pool table;  /* node indexes, for finding a key */
    pool weights[2];
    int64_t work_left;
    const atomic_bool *cancel;
} trellis;

/* One component's place in the trellis. */
typedef struct {
    frontier_component component;
    uint32_t first_layer;
    int fewest; /* mines */
    int length;
    uint32_t counts;  /* index into `values` of the solutions with fewest, fewest + 1... mines */
    uint32_t weights; /* likewise, of what each such solution weighs on the whole board */
    int drawn;        /* mines, after combine_draw */
    bool scaled;      /* the counts would overflow, so each layer is rescaled */
    double log_scale; /* true counts are exp(log_scale) times the stored ones */
} trellis_part;

void trellis_reset(trellis *t, int64_t work);

void trellis_free(trellis *t);

/* Gives the memory back if it is much. Whatever was counted is then gone. */
void trellis_trim(trellis *t);

/* Appends `count` zeroed values and gives the index of the first. */
ms_status trellis_add_values(trellis *t, size_t count, uint32_t *index);

static inline double *trellis_values(const trellis *t, uint32_t index)
{
    return (double *)t->values.items + index;
}

/* Builds the graph with at most `max_nodes` nodes and finds its dead ends and mine counts.
 * On MS_IMPOSSIBLE sets `*conflict` to a clue's spot. */
ms_status trellis_build(trellis *t, frontier *f, size_t max_nodes, trellis_part *part,
                        int *conflict);

/* Gives each box a risk of 0 or 1 if the clues alone decide it, and 0.5 otherwise. */
void trellis_prove(const trellis *t, frontier *f, const trellis_part *part);

/* Fills in `counts`. */
ms_status trellis_count(trellis *t, const frontier *f, trellis_part *part);

/* Gives each box its risk, from `weights`. Clears `*exact` if precision was lost. */
ms_status trellis_weigh(trellis *t, frontier *f, const trellis_part *part, bool *exact);

/* After trellis_count: chooses one of the solutions with `part->drawn` mines, uniformly, and sets
 * its mines in an array indexed by spot. */
void trellis_draw(const trellis *t, const frontier *f, const trellis_part *part, ms_random *random,
                  uint8_t *mines);

/* Offers one more choice to a weighted draw, and says whether it replaces the one held so far.
 * `*total` starts at 0. */
bool weights_prefer(double weight, double *total, ms_random *random);

/* Scales the largest value to 1, keeps positive ones above the floor, and returns the divisor. */
double weights_rescale(double *values, size_t count);

/* mine / (mine + safe), but 0 or 1 only if one of them is 0. */
double weights_risk(double mine, double safe);

/* Makes room for `count` items in all. MS_OVER_BUDGET past `limit`. */
ms_status pool_grow(pool *p, size_t count, size_t item_bytes, size_t limit);

static inline ms_status pool_reserve(pool *p, size_t count, size_t item_bytes, size_t limit)
{
    return count <= p->capacity ? MS_OK : pool_grow(p, count, item_bytes, limit);
}

#endif
