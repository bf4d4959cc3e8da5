/* A map's candidates, and the ties that make one's worth depend on another. */
#ifndef COACH_CHORD_GRAPH_H
#define COACH_CHORD_GRAPH_H

#include "coach/clicks/chord_map.h"

enum { GRAPH_MOST_NODES = 1024, NODE_MOST_TIES = 24 };

typedef enum {
    TIE_MINE,
    TIE_LONE,
    TIE_HUB,
    TIE_TOUCH /* a candidate, which is its first member, and those that it touches */
} tie_kind;

typedef struct {
    uint8_t kind;
    uint16_t count;
    uint16_t *members;
} chord_tie;

typedef struct {
    int spot;
    uint8_t tie_count;
    uint16_t ties[NODE_MOST_TIES]; /* its own TIE_TOUCH comes first */
} chord_node;

typedef struct {
    int stride;
    int node_count;
    int tie_count;
    chord_node *nodes;
    chord_tie *ties; /* node n's TIE_TOUCH is number n */
    uint16_t *members;
} chord_graph;

/* MS_OVER_BUDGET past GRAPH_MOST_NODES. Free the graph whatever this returns. */
ms_status chord_graph_of(const chord_map *map, chord_graph *graph);

void chord_graph_free(chord_graph *graph);

#endif
