/* ZiNi: a greedy player who always takes the chord that saves the most clicks. The board is kept
 * column by column inside a border, so that a lower spot wins a tie and no edge needs a test. */
#include "minesweeper/metrics.h"

#include <stdlib.h>

typedef enum { BORDER, MINE, ZERO, LONE, SHORE /* a number beside a zero */ } spot_role;

enum { SPOT_BITS = 17, SPOT_MASK = (1 << SPOT_BITS) - 1 };

typedef struct {
    uint8_t role;
    bool covered; /* and, for a mine, without a flag */
    bool stale;
    int opening; /* for a zero: the first spot of its opening */
} spot;

typedef struct {
    spot *spots;
    int count;
    int steps[8];
    int *queue;
    int *stale;
    int stale_count;
    int *best; /* a tournament of keys: spot s is leaf count + s, and the winner is at 1 */
    bool human;
    int clicks;
} greedy;

static int premium(const greedy *g, int at)
{
    const spot *self = &g->spots[at];
    int openings[8];
    int opening_count = 0;
    int total = self->covered && self->role == SHORE ? -2 : -1;

    if (self->role < LONE || (g->human && self->covered)) {
        return -1;
    }
    for (int i = 0; i < 8; i++) {
        const spot *other = &g->spots[at + g->steps[i]];
        if (!other->covered) {
            continue;
        }
        total += (other->role == LONE) - (other->role == MINE);
        if (other->role == ZERO) {
            int known = 0;
            while (known < opening_count && openings[known] != other->opening) {
                known++;
            }
            openings[known] = other->opening;
            opening_count += known == opening_count;
        }
    }
    return total + opening_count;
}

static void make_stale(greedy *g, int at)
{
    if (!g->spots[at].stale && g->spots[at].role >= LONE) {
        g->spots[at].stale = true;
        g->stale[g->stale_count++] = at;
    }
}

/* The spot with the highest premium, or 0 if every premium is negative. */
static int best_spot(greedy *g)
{
    while (g->stale_count > 0) {
        const int at = g->stale[--g->stale_count];
        const int gain = premium(g, at);
        int key = gain < 0 ? 0 : gain << SPOT_BITS | (SPOT_MASK - at);
        g->spots[at].stale = false;
        for (int node = g->count + at; node > 0 && g->best[node] != key; node /= 2) {
            g->best[node] = key;
            key = key > g->best[node ^ 1] ? key : g->best[node ^ 1];
        }
    }
    return g->best[1] == 0 ? 0 : SPOT_MASK - (g->best[1] & SPOT_MASK);
}

/* Opens a safe spot, spreading from zeros, or flags a mine. False if that was done already. */
static bool settle(greedy *g, int start)
{
    int length = g->spots[start].covered;

    g->queue[0] = start;
    g->spots[start].covered = false;
    for (int next = 0; next < length; next++) {
        const int at = g->queue[next];
        make_stale(g, at);
        for (int i = 0; i < 8; i++) {
            const int other = at + g->steps[i];
            make_stale(g, other);
            if (g->spots[at].role == ZERO && g->spots[other].covered) {
                g->spots[other].covered = false;
                g->queue[length++] = other;
            }
        }
    }
    return length > 0;
}

static void label_opening(const greedy *g, int start)
{
    int length = 1;

    g->queue[0] = start;
    g->spots[start].opening = start;
    for (int next = 0; next < length; next++) {
        for (int i = 0; i < 8; i++) {
            spot *other = &g->spots[g->queue[next] + g->steps[i]];
            if (other->role == LONE) {
                other->role = SHORE;
            } else if (other->role == ZERO && other->opening == 0) {
                other->opening = start;
                g->queue[length++] = g->queue[next] + g->steps[i];
            }
        }
    }
}

static int spot_of(ms_size size, int cell)
{
    return (cell % size.width + 1) * (size.height + 2) + cell / size.width + 1;
}

static void lay_out(greedy *g, const ms_layout *layout, const uint8_t *setup)
{
    const int cells = ms_cell_count(layout->size);

    for (int cell = 0; cell < cells; cell++) {
        g->spots[spot_of(layout->size, cell)] =
            (spot){.role = layout->mines[cell] ? MINE : ZERO, .covered = true};
    }
    for (int at = 0; at < g->count; at++) {
        for (int i = 0; i < 8 && g->spots[at].role == MINE; i++) {
            spot *other = &g->spots[at + g->steps[i]];
            other->role = other->role == ZERO ? LONE : other->role;
        }
    }
    for (int at = 0; at < g->count; at++) {
        if (g->spots[at].role == ZERO && g->spots[at].opening == 0) {
            label_opening(g, at);
        }
        make_stale(g, at);
    }
    for (int cell = 0; cell < cells && setup != NULL; cell++) {
        if (layout->mines[cell] ? setup[cell] == MS_FLAG : ms_is_open(setup[cell])) {
            settle(g, spot_of(layout->size, cell));
        }
    }
}

static void play_out(greedy *g)
{
    for (int at = 0; at < g->count && g->human; at++) {
        g->clicks += g->spots[at].role == ZERO && settle(g, at);
    }
    for (int first = 0; first < g->count;) {
        const int at = best_spot(g);
        if (at != 0) {
            g->clicks += settle(g, at) + 1;
            for (int i = 0; i < 8; i++) {
                const int other = at + g->steps[i];
                g->clicks += settle(g, other) && g->spots[other].role == MINE;
            }
        } else {
            const uint8_t role = g->spots[first].role;
            g->clicks += (role == ZERO || role == LONE) && settle(g, first);
            first++;
        }
    }
}

/* Negative for lack of memory. */
static int count_clicks(const ms_layout *layout, const uint8_t *setup, bool human)
{
    const int column = layout->size.height + 2;
    const int count = column * (layout->size.width + 2);
    greedy g = {.spots = calloc((size_t)count, sizeof *g.spots),
                .count = count,
                .steps = {-column - 1, -column, 1 - column, -1, 1, column - 1, column, column + 1},
                .queue = calloc((size_t)count * 4, sizeof *g.queue),
                .human = human,
                .clicks = -1};

    if (g.spots != NULL && g.queue != NULL) {
        g.stale = g.queue + count;
        g.best = g.stale + count;
        g.clicks = 0;
        lay_out(&g, layout, setup);
        play_out(&g);
    }
    free(g.spots);
    free(g.queue);
    return g.clicks;
}

ms_status ms_zini_of(const ms_layout *layout, const uint8_t *setup, ms_zini *zini)
{
    const ms_zini found = {count_clicks(layout, setup, false), count_clicks(layout, setup, true)};

    if (found.zini < 0 || found.human_zini < 0) {
        return MS_NO_MEMORY;
    }
    *zini = found;
    return MS_OK;
}
