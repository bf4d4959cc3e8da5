#include "coach/clicks/chord_graph.h"

#include <stdlib.h>

typedef struct {
    const chord_map *map;
    chord_graph *graph;
    uint16_t *tie_of; /* the number + 1 of each spot's mine or lone number, node, and of each hub */
} builder;

enum { OF_ITEM, OF_NODE, OF_HUB, OF_COUNT };

static void tie_to(const builder *b, chord_node *node, int key, tie_kind kind)
{
    chord_graph *graph = b->graph;

    if (b->tie_of[key] == 0) {
        graph->ties[graph->tie_count++].kind = (uint8_t)kind;
        b->tie_of[key] = (uint16_t)graph->tie_count;
    }
    node->ties[node->tie_count++] = (uint16_t)(b->tie_of[key] - 1);
    graph->ties[b->tie_of[key] - 1].count++;
}

static void find_ties(const builder *b, chord_node *node)
{
    uint16_t hubs[MAP_MOST_HUBS];

    for (int i = 0; i < 9; i++) {
        const int spot = chord_map_beside(b->map, node->spot, i);
        const uint8_t traits = b->map->traits[spot];
        if ((traits & SPOT_CANDIDATE) && spot != node->spot) {
            tie_to(b, node, spot * OF_COUNT + OF_NODE, TIE_TOUCH);
        }
        if (traits & (SPOT_MINE | SPOT_LONE)) {
            tie_to(b, node, spot * OF_COUNT + OF_ITEM, traits & SPOT_MINE ? TIE_MINE : TIE_LONE);
        }
    }
    for (int i = chord_map_hubs(b->map, node->spot, hubs); i-- > 0;) {
        tie_to(b, node, hubs[i] * OF_COUNT + OF_HUB, TIE_HUB);
    }
}

static void list_members(const chord_graph *graph)
{
    uint16_t *next = graph->members;

    for (int t = 0; t < graph->tie_count; t++) {
        chord_tie *tie = &graph->ties[t];
        tie->members = next;
        next += tie->count;
        tie->count = tie->kind == TIE_TOUCH;
        tie->members[0] = (uint16_t)t;
    }
    for (int n = 0; n < graph->node_count; n++) {
        for (int i = 1; i < graph->nodes[n].tie_count; i++) {
            chord_tie *tie = &graph->ties[graph->nodes[n].ties[i]];
            tie->members[tie->count++] = (uint16_t)n;
        }
    }
}

ms_status chord_graph_of(const chord_map *map, chord_graph *graph)
{
    size_t nodes = 0;

    *graph = (chord_graph){.stride = map->stride};
    for (int spot = 0; spot < map->count; spot++) {
        nodes += map->traits[spot] & SPOT_CANDIDATE;
    }
    if (nodes > GRAPH_MOST_NODES) {
        return MS_OVER_BUDGET;
    }
    const builder b = {map, graph, calloc((size_t)map->count * OF_COUNT, sizeof *b.tie_of)};
    graph->nodes = calloc(nodes + 1, sizeof *graph->nodes);
    graph->ties = calloc(nodes * NODE_MOST_TIES + 1, sizeof *graph->ties);
    graph->members = calloc(nodes * NODE_MOST_TIES + 1, sizeof *graph->members);
    if (b.tie_of == NULL || graph->nodes == NULL || graph->ties == NULL || graph->members == NULL) {
        free(b.tie_of);
        return MS_NO_MEMORY;
    }
    for (int spot = 0; spot < map->count; spot++) {
        if (map->traits[spot] & SPOT_CANDIDATE) {
            chord_node *node = &graph->nodes[graph->node_count++];
            node->spot = spot;
            tie_to(&b, node, spot * OF_COUNT + OF_NODE, TIE_TOUCH);
        }
    }
    for (int n = 0; n < graph->node_count; n++) {
        find_ties(&b, &graph->nodes[n]);
    }
    list_members(graph);
    free(b.tie_of);
    return MS_OK;
}

void chord_graph_free(chord_graph *graph)
{
    free(graph->nodes);
    free(graph->ties);
    free(graph->members);
    *graph = (chord_graph){0};
}
