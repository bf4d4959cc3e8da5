/* The yardstick for the least clicks: an annealing that toggles one chord at a time, and cools
 * evenly from 0.40 to 0.12. It takes boards up to Expert's size. */
#ifndef BENCH_ANNEALING_H
#define BENCH_ANNEALING_H

#include "minesweeper/measure.h"

#include <math.h>
#include <stddef.h>

enum { ANNEAL_CELLS = 30 * 16, ANNEAL_MOST_LINKS = 128 };

/* A node is a number, or the first cell of an opening, which is always chosen. */
typedef struct {
    int16_t links[ANNEAL_CELLS][ANNEAL_MOST_LINKS];
    int link_count[ANNEAL_CELLS];
    int16_t items[ANNEAL_CELLS][9]; /* the mines and lone numbers that it touches */
    int item_count[ANNEAL_CELLS];
    int price[ANNEAL_CELLS]; /* of touching it: 1 for a mine, and -1 for a lone number */
    int touched[ANNEAL_CELLS];
    bool chosen[ANNEAL_CELLS];
    int seen[ANNEAL_CELLS];
    int search;
} annealing;

static inline void anneal_link(annealing *a, int from, int to)
{
    for (int i = 0; i < a->link_count[from]; i++) {
        if (a->links[from][i] == to) {
            return;
        }
    }
    a->links[from][a->link_count[from]++] = (int16_t)to;
    a->links[to][a->link_count[to]++] = (int16_t)from;
}

/* Returns how many numbers it has listed. */
static inline int anneal_set_up(annealing *a, const ms_layout *layout, int *numbers)
{
    const int cells = ms_cell_count(layout->size);
    uint8_t shown[ANNEAL_CELLS];
    int node[ANNEAL_CELLS];
    int around[8];
    int count = 0;

    ms_layout_numbers(layout, shown);
    for (int cell = 0; cell < cells; cell++) {
        node[cell] = cell;
        a->price[cell] = shown[cell] == MS_MINE ? 1 : -(shown[cell] > 0);
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int cell = 0; cell < cells; cell++) {
            for (int i = shown[cell] == 0 ? ms_neighbours(layout->size, cell, around) : 0;
                 i-- > 0;) {
                a->price[around[i]] = 0;
                if (shown[around[i]] == 0 && node[around[i]] < node[cell]) {
                    node[cell] = node[around[i]];
                    changed = true;
                }
            }
        }
    }
    for (int cell = 0; cell < cells; cell++) {
        a->chosen[cell] = shown[cell] == 0;
        if (shown[cell] == 0 || shown[cell] == MS_MINE) {
            continue;
        }
        numbers[count++] = cell;
        a->items[cell][0] = (int16_t)cell;
        a->item_count[cell] = a->price[cell] != 0;
        for (int i = ms_neighbours(layout->size, cell, around); i-- > 0;) {
            a->items[cell][a->item_count[cell]] = (int16_t)around[i];
            a->item_count[cell] += a->price[around[i]] != 0;
            if (shown[around[i]] != MS_MINE) {
                anneal_link(a, cell, node[around[i]]);
            }
        }
    }
    return count;
}

/* The groups that a node would join. The last of them need not be searched. */
static inline int anneal_groups_beside(annealing *a, int node)
{
    int starts[9] = {0};
    int queue[ANNEAL_CELLS];
    int count = 0;
    int groups = 0;

    for (int i = 0; i < a->link_count[node]; i++) {
        starts[count] = a->links[node][i];
        count += a->chosen[starts[count]];
    }
    a->seen[node] = ++a->search;
    for (int i = 0; i < count; i++) {
        int length = a->seen[starts[i]] != a->search;
        groups += length;
        queue[0] = starts[i];
        a->seen[starts[i]] = a->search;
        for (int next = 0; next < length && i < count - 1; next++) {
            for (int k = 0; k < a->link_count[queue[next]]; k++) {
                const int other = a->links[queue[next]][k];
                if (a->chosen[other] && a->seen[other] != a->search) {
                    a->seen[other] = a->search;
                    queue[length++] = other;
                }
            }
        }
    }
    return groups;
}

/* The fewest clicks that it finds. */
static inline int anneal(const ms_layout *layout, int steps)
{
    static annealing a;
    ms_random random = ms_random_from_seed(1);
    ms_measures measures = {0};
    int numbers[ANNEAL_CELLS] = {0};

    a = (annealing){0};
    (void)ms_measure(layout, NULL, &measures);
    const int count = anneal_set_up(&a, layout, numbers);
    int clicks = measures.bbbv;
    int best = clicks;
    for (int step = 0; step < steps; step++) {
        const uint64_t drawn = ms_random_next(&random);
        const int node = numbers[(drawn >> 32) * (uint64_t)count >> 32];
        const int was = a.chosen[node];
        int change = 2 - anneal_groups_beside(&a, node);
        for (int i = 0; i < a.item_count[node]; i++) {
            change += a.touched[a.items[node][i]] == was ? a.price[a.items[node][i]] : 0;
        }
        change = was ? -change : change;
        if (change <= 0 ||
            (uint32_t)drawn < UINT32_MAX * exp(-change / (0.40 - 0.28 * step / steps))) {
            a.chosen[node] = !was;
            for (int i = 0; i < a.item_count[node]; i++) {
                a.touched[a.items[node][i]] += was ? -1 : 1;
            }
            clicks += change;
            best = clicks < best ? clicks : best;
        }
    }
    return best;
}

#endif
