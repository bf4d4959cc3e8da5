#include "coach/clicks/chording.h"

#include "coach/clicks/sweep.h"

#include <stdlib.h>
#include <string.h>

enum {
    PATCH_SIDE = 14,
    PATCH_MARGIN = 6, /* groups that are joined further off than this count as apart */
    PATCH_STEPS = 400000,
    PASSES = 4,
    UNNUMBERED_HUB = UINT16_MAX
};

typedef struct {
    int left;
    int top;
    int right; /* the first column and row beyond it */
    int bottom;
} patch;

typedef struct {
    const ms_game *game;
    const atomic_bool *cancel;
    bool *chorded;
    chord_map map;
    patch mapped;
    int *queue;
} chooser;

static patch patch_widened(patch p, int by, ms_size size)
{
    return (patch){p.left > by ? p.left - by : 0, p.top > by ? p.top - by : 0,
                   p.right + by < size.width ? p.right + by : size.width,
                   p.bottom + by < size.height ? p.bottom + by : size.height};
}

static int spot_at(const chooser *c, int column, int row)
{
    return (row - c->mapped.top + MAP_BORDER) * c->map.stride + column - c->mapped.left +
           MAP_BORDER;
}

static void place_cell(const chooser *c, int cell, int spot, bool in_patch)
{
    const uint8_t state = c->game->view.cells[cell];
    const uint8_t number = c->game->numbers[cell];

    if (number == MS_MINE) {
        c->map.traits[spot] = state == MS_FLAG ? 0 : SPOT_MINE;
    } else if (number == 0 && !ms_is_open(state)) {
        c->map.hub[spot] = UNNUMBERED_HUB;
    } else {
        c->map.traits[spot] =
            (ms_is_open(state) ? SPOT_OPEN : SPOT_LONE) | (in_patch ? SPOT_CANDIDATE : 0);
        c->map.hub[spot] = !in_patch && c->chorded[cell] ? UNNUMBERED_HUB : NO_HUB;
    }
}

/* A hub opens its rim, and its chords have had their flags. */
static void number_hub(const chooser *c, int start, uint16_t number)
{
    const chord_map *map = &c->map;
    bool open = false;
    int length = 1;

    c->queue[0] = start;
    map->hub[start] = number;
    for (int next = 0; next < length; next++) {
        open = open || (map->traits[c->queue[next]] & SPOT_OPEN);
        for (int i = 0; i < 9; i++) {
            const int spot = chord_map_beside(map, c->queue[next], i);
            map->traits[spot] &= (uint8_t) ~(SPOT_MINE | SPOT_LONE);
            if (map->hub[spot] == UNNUMBERED_HUB) {
                map->hub[spot] = number;
                c->queue[length++] = spot;
            }
        }
    }
    while (open && length > 0) {
        map->hub[c->queue[--length]] = HUB_OPEN;
    }
}

static void draw_map(chooser *c, patch p)
{
    const ms_size size = c->game->view.size;
    const patch m = c->mapped = patch_widened(p, PATCH_MARGIN, size);
    uint16_t hubs = FIRST_HUB;

    c->map.stride = m.right - m.left + 2 * MAP_BORDER;
    c->map.count = c->map.stride * (m.bottom - m.top + 2 * MAP_BORDER);
    memset(c->map.traits, 0, (size_t)c->map.count);
    memset(c->map.hub, 0, (size_t)c->map.count * sizeof *c->map.hub);
    for (int row = m.top; row < m.bottom; row++) {
        for (int column = m.left; column < m.right; column++) {
            place_cell(c, row * size.width + column, spot_at(c, column, row),
                       row >= p.top && row < p.bottom && column >= p.left && column < p.right);
        }
    }
    for (int spot = 0; spot < c->map.count; spot++) {
        if (c->map.hub[spot] == UNNUMBERED_HUB) {
            number_hub(c, spot, hubs++);
        }
    }
}

/* Changes nothing unless it returns MS_OK. */
static ms_status choose_in(chooser *c, patch p, int64_t steps)
{
    draw_map(c, p);
    const ms_status status = sweep_choose(&c->map, steps, c->cancel);

    for (int row = p.top; row < p.bottom && status == MS_OK; row++) {
        for (int column = p.left; column < p.right; column++) {
            c->chorded[row * c->game->view.size.width + column] =
                c->map.traits[spot_at(c, column, row)] & SPOT_CANDIDATE;
        }
    }
    return status;
}

/* Each pass lays its patches across the seams of those before. */
static ms_status choose_by_patches(chooser *c)
{
    static const uint8_t shifts[PASSES] = {0, 7, 3, 10};
    const ms_size size = c->game->view.size;

    for (int pass = 0; pass < PASSES; pass++) {
        for (int top = -shifts[pass]; top < size.height; top += PATCH_SIDE) {
            for (int left = -shifts[pass]; left < size.width; left += PATCH_SIDE) {
                const patch p = {left, top, left + PATCH_SIDE, top + PATCH_SIDE};
                const ms_status status = choose_in(c, patch_widened(p, 0, size), PATCH_STEPS);
                if (status != MS_OK && status != MS_OVER_BUDGET) {
                    return status;
                }
            }
        }
    }
    return MS_OK;
}

ms_status chording_choose(const ms_game *game, int64_t steps, const atomic_bool *cancel,
                          bool *chorded, bool *exact)
{
    const ms_size size = game->view.size;
    const size_t spots =
        (size_t)(size.width + 2 * MAP_BORDER) * (size_t)(size.height + 2 * MAP_BORDER);
    chooser c = {game,
                 cancel,
                 chorded,
                 {.traits = malloc(spots), .hub = malloc(spots * sizeof(uint16_t))},
                 .queue = malloc(spots * sizeof(int))};
    ms_status status = MS_NO_MEMORY;

    memset(chorded, 0, (size_t)ms_cell_count(size) * sizeof *chorded);
    if (c.map.traits != NULL && c.map.hub != NULL && c.queue != NULL) {
        status = choose_in(&c, (patch){0, 0, size.width, size.height}, steps);
    }
    *exact = status == MS_OK;
    if (status == MS_OVER_BUDGET) {
        status = choose_by_patches(&c);
    }
    free(c.map.traits);
    free(c.map.hub);
    free(c.queue);
    return status;
}
