/* The order of a sweep. Its cost grows exponentially with the ties that cross a cut, so this looks
 * for the order that crosses fewest. Only integers are used, so that every platform finds one plan.
 */
#ifndef COACH_SWEEP_ORDER_H
#define COACH_SWEEP_ORDER_H

#include "coach/clicks/chord_graph.h"

typedef struct {
    uint16_t nodes[GRAPH_MOST_NODES];
    uint16_t place[GRAPH_MOST_NODES]; /* of each node */
} node_order;

/* Fails only for lack of memory. */
ms_status sweep_order_find(const chord_graph *graph, node_order *order);

#endif
