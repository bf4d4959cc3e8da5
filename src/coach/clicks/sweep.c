#include "coach/clicks/sweep.h"

#include "coach/clicks/growing.h"
#include "coach/clicks/shortlist.h"
#include "coach/clicks/sweep_order.h"

enum { MOST_PLANS = 1 << 17 };

/* A chord of a plan, and the number of the mark before it. They count from 1. */
typedef struct {
    int32_t before;
    int32_t spot;
} trail_mark;

typedef struct {
    int64_t steps;
    const atomic_bool *cancel;
    shortlist *list;
    growing kept; /* the cheapest first */
    int kept_count;
    growing fresh;
    growing trail;
    int trail_count;
} sweep;

static ms_status advance(sweep *s, const cut *c, int spot)
{
    const int count = 2 * s->kept_count;

    if (s->cancel != NULL && atomic_load(s->cancel)) {
        return MS_CANCELLED;
    }
    if (!growing_reserve(&s->kept, count, sizeof(partial)) ||
        !growing_reserve(&s->fresh, count, sizeof(partial)) ||
        !growing_reserve(&s->trail, s->trail_count + count, sizeof(trail_mark))) {
        return MS_NO_MEMORY;
    }
    partial *kept = s->kept.items;
    partial *fresh = s->fresh.items;
    trail_mark *trail = s->trail.items;
    for (int i = 0; i < s->kept_count; i++) {
        if (count > MOST_PLANS || !partial_extend(c, &kept[i], &fresh[2 * i])) {
            return MS_OVER_BUDGET;
        }
    }
    int kept_count = 0;
    int64_t steps = s->steps;
    const ms_status status = shortlist_weed(s->list, c, fresh, count, kept, &kept_count, &steps);
    s->kept_count = kept_count;
    s->steps = steps;
    for (int i = 0; i < s->kept_count; i++) {
        if (kept[i].chorded) {
            trail[s->trail_count++] = (trail_mark){kept[i].trail, spot};
            kept[i].trail = s->trail_count;
        }
    }
    return status;
}

static ms_status sweep_in_order(sweep *s, const chord_graph *graph, const node_order *order)
{
    cut_walk walk;
    ms_status status = cut_walk_begin(&walk, graph, order->place);

    for (int i = 0; i < graph->node_count && status == MS_OK; i++) {
        const int node = order->nodes[i];
        status = cut_walk_pass(&walk, node) ? advance(s, &walk.now, graph->nodes[node].spot)
                                            : MS_OVER_BUDGET;
    }
    cut_walk_free(&walk);
    return status;
}

static void mark_cheapest(const sweep *s, const chord_graph *graph, chord_map *map)
{
    const partial *cheapest = s->kept.items;
    const trail_mark *trail = s->trail.items;

    for (int n = 0; n < graph->node_count; n++) {
        map->traits[graph->nodes[n].spot] &= (uint8_t)~SPOT_CANDIDATE;
    }
    for (int mark = cheapest->trail; mark > 0 && mark <= s->trail_count;
         mark = trail[mark - 1].before) {
        map->traits[trail[mark - 1].spot] |= SPOT_CANDIDATE;
    }
}

ms_status sweep_choose(chord_map *map, int64_t steps, const atomic_bool *cancel)
{
    sweep s = {steps,
               cancel,
               shortlist_create(),
               {calloc(1, sizeof(partial)), sizeof(partial)},
               .kept_count = 1};
    chord_graph graph = {0};
    node_order order;

    chord_map_reduce(map);
    ms_status status =
        s.list != NULL && s.kept.items != NULL ? chord_graph_of(map, &graph) : MS_NO_MEMORY;
    if (status == MS_OK) {
        status = sweep_order_find(&graph, &order);
    }
    if (status == MS_OK) {
        status = sweep_in_order(&s, &graph, &order);
    }
    if (status == MS_OK) {
        mark_cheapest(&s, &graph, map);
    }
    chord_graph_free(&graph);
    shortlist_destroy(s.list);
    free(s.kept.items);
    free(s.fresh.items);
    free(s.trail.items);
    return status;
}
