#include "coach/guess/unavoidable.h"

#include <math.h>

enum { MAX_CHAIN = 24, MAX_MISSING_MINES = 2 };

/* A pair or a 2x2 block, with the cells that would tell its two arrangements apart. */
typedef struct {
    int cell_count;
    int8_t cells[4][2]; /* mines and safe cells by turns */
    int witness_count;
    int8_t witnesses[6][2];
} shape;

static const shape shapes[] = {
    {2, {{0, 0}, {1, 0}}, 6, {{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}},
    {2, {{0, 0}, {0, 1}}, 6, {{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}},
    {4, {{0, 0}, {1, 0}, {1, 1}, {0, 1}}, 4, {{-1, -1}, {2, -1}, {-1, 2}, {2, 2}}}};

typedef struct {
    int spots[MAX_CHAIN];
    int signs[MAX_CHAIN];
    int length;
} chain;

static int sign_in(const chain *c, int spot)
{
    for (int i = 0; i < c->length; i++) {
        if (c->spots[i] == spot) {
            return c->signs[i];
        }
    }
    return 0;
}

/* Follows clues that have one mine in two cells, so that the cells alternate. */
static void follow_chain(const grid *g, int start, chain *c)
{
    *c = (chain){{start}, {1}, 1};
    for (int i = 0; i < c->length; i++) {
        for (int d = 0; d < 8; d++) {
            const int clue = c->spots[i] + g->offsets[d];
            if (g->state[clue] != SPOT_CLUE || grid_bit_counts[g->around[clue]] != 2) {
                continue;
            }
            const int other = clue + g->offsets[__builtin_ctz(g->around[clue] & ~(0x80U >> d))];
            if (sign_in(c, other) == 0 && c->length < MAX_CHAIN) {
                c->spots[c->length] = other;
                c->signs[c->length++] = -c->signs[i];
            }
        }
    }
}

static bool chain_is_toss(const grid *g, const chain *c)
{
    int balance = 0;

    for (int i = 0; i < c->length; i++) {
        balance += c->signs[i];
        for (int d = 0; d < 8; d++) {
            const int witness = c->spots[i] + g->offsets[d];
            int seen = 0;
            if (g->state[witness] == SPOT_MINE || g->state[witness] == SPOT_OUTSIDE ||
                sign_in(c, witness) != 0) {
                continue;
            }
            for (int e = 0; e < 8; e++) {
                seen += sign_in(c, witness + g->offsets[e]);
            }
            if (seen != 0) {
                return false;
            }
        }
    }
    return balance == 0;
}

static int find_chain(const stuck_position *pos)
{
    for (int i = 0; i < pos->solver->counter.frontier.spot_count; i++) {
        const int spot = pos->unknown_spots[i];
        chain c;
        if (fabs(pos->risks[spot] - 0.5) < 1e-9 && !stuck_is_dead(pos->grid, spot)) {
            follow_chain(pos->grid, spot, &c);
            if (chain_is_toss(pos->grid, &c)) {
                return spot;
            }
        }
    }
    return NO_SPOT;
}

static int spot_in(const grid *g, int origin, const int8_t step[2])
{
    return origin + step[1] * g->stride + step[0];
}

/* Lists the witnesses that are not known to be mines. Negative if the shape cannot be a toss. */
static int list_missing(const grid *g, const shape *s, int origin, int missing[6])
{
    int count = 0;

    for (int i = 1; i < s->cell_count; i++) {
        if (g->state[spot_in(g, origin, s->cells[i])] != SPOT_UNKNOWN) {
            return -1;
        }
    }
    for (int i = 0; i < s->witness_count; i++) {
        const int spot = spot_in(g, origin, s->witnesses[i]);
        if (g->state[spot] == SPOT_CLUE) {
            return -1;
        }
        missing[count] = spot;
        count += g->state[spot] == SPOT_UNKNOWN;
    }
    return count;
}

static int weigh_shape(stuck_position *pos, const shape *s, int origin)
{
    const grid *g = pos->grid;
    int missing[6] = {0};
    const int missing_count = list_missing(g, s, origin, missing);

    if (missing_count < 0 || missing_count > MAX_MISSING_MINES) {
        return NO_SPOT;
    }
    stuck_suppose(pos);
    for (int i = 0; i < missing_count; i++) {
        grid_settle(pos->trial, missing[i], true);
    }
    for (int i = 0; i < s->cell_count; i++) {
        grid_settle(pos->trial, spot_in(g, origin, s->cells[i]), i % 2 == 0);
    }
    const double chance = stuck_chance(pos);
    for (int i = 0; i < s->cell_count; i++) {
        const int spot = spot_in(g, origin, s->cells[i]);
        if (chance > pos->risks[spot] * (1 - 1e-9) && !stuck_is_dead(g, spot)) {
            return spot;
        }
        pos->tosses[spot] += chance;
    }
    return NO_SPOT;
}

int unavoidable_find(stuck_position *pos)
{
    int found = find_chain(pos);

    for (int i = 0; i < pos->grid->unknown && found == NO_SPOT && pos->work_left > 0; i++) {
        for (size_t s = 0; s < sizeof shapes / sizeof *shapes && found == NO_SPOT; s++) {
            found = weigh_shape(pos, &shapes[s], pos->unknown_spots[i]);
        }
    }
    return found;
}
