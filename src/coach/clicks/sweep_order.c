#include "coach/clicks/sweep_order.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMOOTHINGS = 20, /* and this many more for each time round the directions */
    MORE_SMOOTHINGS = 30,
    SIFT_REACH = 20,
    WIDEST = 127,
    WORK_PER_TRY = 5000000,
    MOST_TRIES = 40
};

typedef struct {
    const chord_graph *graph;
    node_order order;
    int width[GRAPH_MOST_NODES + 1]; /* ties across the cut before each place */
    int32_t depth[GRAPH_MOST_NODES];
    int32_t *tie_depth;
    int64_t work[WIDEST + 1]; /* of a step at each width: a quarter more for each tie */
} search;

static int64_t work_at(const search *s, int width)
{
    return s->work[width < WIDEST ? width : WIDEST];
}

static int32_t mean_of(const int32_t *values, const uint16_t *places, int count)
{
    int32_t sum = 0;

    for (int i = 0; i < count; i++) {
        sum += values[places[i]];
    }
    return count > 0 ? sum / count : 0;
}

/* Draws each node towards those that it is tied to, which bends the cuts towards the gaps. */
static void smooth(search *s)
{
    const chord_graph *graph = s->graph;

    for (int t = 0; t < graph->tie_count; t++) {
        s->tie_depth[t] = mean_of(s->depth, graph->ties[t].members, graph->ties[t].count);
    }
    for (int n = 0; n < graph->node_count; n++) {
        s->depth[n] = mean_of(s->tie_depth, graph->nodes[n].ties, graph->nodes[n].tie_count);
    }
}

static void order_along(search *s, int across, int down, int smoothings)
{
    const chord_graph *graph = s->graph;
    node_order *order = &s->order;

    for (int n = 0; n < graph->node_count; n++) {
        const int spot = graph->nodes[n].spot;
        s->depth[n] = (spot % graph->stride * across + spot / graph->stride * down) * 64;
    }
    for (int i = 0; i < smoothings; i++) {
        smooth(s);
    }
    for (int n = 0; n < graph->node_count; n++) {
        int at = n;
        for (; at > 0 && s->depth[order->nodes[at - 1]] > s->depth[n]; at--) {
            order->nodes[at] = order->nodes[at - 1];
        }
        order->nodes[at] = (uint16_t)n;
    }
    for (int at = 0; at < graph->node_count; at++) {
        order->place[order->nodes[at]] = (uint16_t)at;
    }
}

/* The first and last place of a tie's members other than `except`. False if there is none. */
static bool span_of(const search *s, int tie, int except, int *first, int *last)
{
    const chord_tie *t = &s->graph->ties[tie];

    *first = GRAPH_MOST_NODES;
    *last = -1;
    for (int m = 0; m < t->count; m++) {
        const int at = s->order.place[t->members[m]];
        *first = at < *first && at != except ? at : *first;
        *last = at > *last && at != except ? at : *last;
    }
    return *last >= 0;
}

static void measure_widths(search *s)
{
    int first;
    int last;

    memset(s->width, 0, sizeof s->width);
    for (int t = 0; t < s->graph->tie_count; t++) {
        span_of(s, t, -1, &first, &last);
        s->width[first + 1]++;
        s->width[last + 1]--;
    }
    for (int at = 0; at < s->graph->node_count; at++) {
        s->width[at + 1] += s->width[at];
    }
}

/* Moves a node to the best place nearby. */
static void sift(search *s, int node)
{
    const chord_node *n = &s->graph->nodes[node];
    const int from = s->order.place[node];
    const int low = from > SIFT_REACH ? from - SIFT_REACH : 0;
    const int high =
        from + SIFT_REACH < s->graph->node_count ? from + SIFT_REACH : s->graph->node_count - 1;
    int widening[2 * SIFT_REACH + 2] = {
        0}; /* of each cut from `low` on, if the node is before it */
    int first;
    int last;

    for (int i = 0; i < n->tie_count; i++) {
        if (span_of(s, n->ties[i], from, &first, &last)) {
            widening[0]++;
            widening[first < low ? 0 : (first < high ? first : high) + 1 - low] -= first <= high;
            widening[last < low ? 0 : (last < high ? last : high) + 1 - low] -= last <= high;
        }
    }
    for (int at = low; at <= high; at++) {
        widening[at + 1 - low] += widening[at - low];
    }
    int to = from;
    int64_t best = 0;
    int64_t change = 0;
    for (int at = from + 1; at <= high; at++) {
        change += work_at(s, s->width[at + 1] - widening[at + 1 - low]) - work_at(s, s->width[at]);
        to = change < best ? at : to;
        best = change < best ? change : best;
    }
    change = 0;
    for (int at = from - 1; at >= low; at--) {
        change += work_at(s, s->width[at] + widening[at - low]) - work_at(s, s->width[at + 1]);
        to = change < best ? at : to;
        best = change < best ? change : best;
    }
    for (int at = from; at < to; at++) {
        s->width[at + 1] = s->width[at + 2] - widening[at + 2 - low];
        s->order.nodes[at] = s->order.nodes[at + 1];
        s->order.place[s->order.nodes[at]] = (uint16_t)at;
    }
    for (int at = from; at > to; at--) {
        s->width[at] = s->width[at - 1] + widening[at - 1 - low];
        s->order.nodes[at] = s->order.nodes[at - 1];
        s->order.place[s->order.nodes[at]] = (uint16_t)at;
    }
    s->order.nodes[to] = (uint16_t)node;
    s->order.place[node] = (uint16_t)to;
}

static int64_t improve(search *s)
{
    int64_t work = 0;

    measure_widths(s);
    for (int node = 0; node < s->graph->node_count; node++) {
        sift(s, node);
    }
    for (int at = 1; at < s->graph->node_count; at++) {
        work += work_at(s, s->width[at]);
    }
    return work;
}

ms_status sweep_order_find(const chord_graph *graph, node_order *order)
{
    static const int8_t directions[][2] = {{8, 0}, {8, 5},  {8, -5}, {0, 8},
                                           {5, 8}, {5, -8}, {8, 2},  {8, -2}};
    enum { DIRECTIONS = sizeof directions / sizeof *directions };
    search s = {.graph = graph,
                .tie_depth = calloc((size_t)graph->tie_count + 1, sizeof(int32_t)),
                .work = {16}};
    int64_t least = INT64_MAX;

    if (s.tie_depth == NULL) {
        return MS_NO_MEMORY;
    }
    for (int width = 0; width < WIDEST; width++) {
        s.work[width + 1] = s.work[width] + s.work[width] / 4;
    }
    /* The dearer the sweep looks, the more tries it is worth. */
    for (int i = 0; i < MOST_TRIES && least / WORK_PER_TRY >= i; i++) {
        order_along(&s, directions[i % DIRECTIONS][0], directions[i % DIRECTIONS][1],
                    SMOOTHINGS + i / DIRECTIONS * MORE_SMOOTHINGS);
        const int64_t work = improve(&s);
        if (work < least) {
            least = work;
            *order = s.order;
        }
    }
    free(s.tie_depth);
    return MS_OK;
}
