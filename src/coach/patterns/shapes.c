#include "coach/patterns/shapes.h"

#include <stdlib.h>

/* Sets of directions. */
enum { TOP = 0x07, LEFT = 0x29, RIGHT = 0x94, BOTTOM = 0xE0 };

/* Where several names fit, the lowest wins. */
static const uint8_t precedence[MS_PATTERN_COUNT] = {
    [MS_PATTERN_ALL_MINES] = 1,    [MS_PATTERN_ALL_SAFE] = 1,      [MS_PATTERN_1_2_2_1] = 2,
    [MS_PATTERN_1_2_2_1R] = 3,     [MS_PATTERN_1_2_1] = 4,         [MS_PATTERN_1_2_1R] = 5,
    [MS_PATTERN_HOLE] = 6,         [MS_PATTERN_TRIANGLE] = 7,      [MS_PATTERN_1_1] = 8,
    [MS_PATTERN_1_1_PLUS] = 9,     [MS_PATTERN_1_2] = 10,          [MS_PATTERN_1_2_PLUS] = 11,
    [MS_PATTERN_1_2C] = 12,        [MS_PATTERN_1_2C_PLUS] = 13,    [MS_PATTERN_1_1R] = 14,
    [MS_PATTERN_1_2R] = 15,        [MS_PATTERN_1_3_1_CORNER] = 16, [MS_PATTERN_2_2_2_CORNER] = 17,
    [MS_PATTERN_1_2_1_APART] = 18, [MS_PATTERN_CHAIN] = 19,        [MS_PATTERN_NONE] = 20};

static void offer(shape *best, const shape *candidate)
{
    if (precedence[candidate->pattern] < precedence[best->pattern]) {
        *best = *candidate;
    }
}

static bool needs(const grid *g, int spot, int mines)
{
    return g->state[spot] == SPOT_CLUE && g->need[spot] == mines;
}

static bool settles_alone(const grid *g, int clue)
{
    return g->need[clue] == 0 || (int)g->need[clue] == grid_bit_counts[g->around[clue]];
}

static bool touches(const grid *g, int clue, int spot)
{
    const int gap = abs(clue - spot);
    return gap == 1 || abs(gap - g->stride) <= 1;
}

static bool is_reduced(const grid *g, const int *clues, int count)
{
    for (int i = 0; i < 8 * count; i++) {
        if (g->state[clues[i / 8] + g->offsets[i % 8]] == SPOT_MINE) {
            return true;
        }
    }
    return false;
}

/* The 1-2-1 or 1-2-2-1 in which this clue is a 2. Its clues are listed along the wall. */
static shape wall_through(const grid *g, int two)
{
    const unsigned side = g->around[two];
    const int along = side == TOP || side == BOTTOM ? 1 : g->stride;
    shape wall = {0};

    if (!needs(g, two, 2) || (along != 1 && side != LEFT && side != RIGHT)) {
        return wall;
    }
    const int first =
        needs(g, two - along, 2) && g->around[two - along] == side ? two - along : two;
    const bool twice = needs(g, first + along, 2) && g->around[first + along] == side;
    if (needs(g, first - along, 1) && needs(g, first + (1 + twice) * along, 1)) {
        for (; wall.clue_count < 3 + twice; wall.clue_count++) {
            wall.clues[wall.clue_count] = first + (wall.clue_count - 1) * along;
        }
        if (is_reduced(g, wall.clues, wall.clue_count)) {
            wall.pattern = twice ? MS_PATTERN_1_2_2_1R : MS_PATTERN_1_2_1R;
        } else {
            wall.pattern = twice ? MS_PATTERN_1_2_2_1 : MS_PATTERN_1_2_1;
        }
    }
    return wall;
}

/* A wall settles every cell of its numbers. Its mines touch one 1 and every 2. */
static void offer_wall(const grid *g, int spot, int two, shape *best)
{
    shape wall = wall_through(g, two);
    int ones = 0;
    int twos = 0;

    for (int i = 0; i < wall.clue_count; i++) {
        *(i == 0 || i == wall.clue_count - 1 ? &ones : &twos) += touches(g, wall.clues[i], spot);
    }
    if (ones + twos > 0) {
        wall.is_mine = ones == 1 && twos == wall.clue_count - 2;
        offer(best, &wall);
    }
}

/* The number in the middle has five cells: two beside each side, and the tip. */
static void offer_corner(const grid *g, int spot, int middle, shape *best)
{
    const unsigned cells = g->around[middle];
    const unsigned level = (cells & TOP) == TOP ? TOP : BOTTOM;
    const unsigned upright = (cells & LEFT) == LEFT ? LEFT : RIGHT;

    if (cells != (level | upright) || g->state[middle] != SPOT_CLUE) {
        return;
    }
    const int a = middle + (upright == LEFT ? 1 : -1);
    const int b = middle + (level == TOP ? g->stride : -g->stride);
    const bool beside = touches(g, a, spot) || touches(g, b, spot);
    if (beside == touches(g, middle, spot)) {
        return;
    }
    if (needs(g, middle, 3) && needs(g, a, 1) && needs(g, b, 1)) {
        offer(best, &(shape){MS_PATTERN_1_3_1_CORNER, !beside, {middle, a, b}, 3});
    } else if (needs(g, middle, 2) && needs(g, a, 2) && needs(g, b, 2) &&
               grid_bit_counts[g->around[a]] == 3 && grid_bit_counts[g->around[b]] == 3) {
        offer(best, &(shape){MS_PATTERN_2_2_2_CORNER, beside, {middle, a, b}, 3});
    }
}

/* The front number sees only the two cells on either side of the way in. */
static bool is_hole(const grid *g, int front, int inner)
{
    static const uint8_t flanks[4] = {0x05, 0x21, 0x84, 0xA0};
    const int ways[4] = {-g->stride, -1, 1, g->stride};

    for (int i = 0; i < 4; i++) {
        if (g->around[front] == flanks[i]) {
            return inner == front + ways[i] || inner == front + 2 * ways[i];
        }
    }
    return false;
}

static ms_pattern pair_name(const grid *g, const grid_pair *pair)
{
    const int mines = grid_bit_counts[pair->mines];

    if (mines == 0 && is_hole(g, pair->needy, pair->sated)) {
        return MS_PATTERN_HOLE;
    }
    if (grid_bit_counts[g->around[pair->needy]] - mines >= 3) {
        return MS_PATTERN_TRIANGLE;
    }
    if (is_reduced(g, (const int[]){pair->needy, pair->sated}, 2)) {
        return mines == 0 ? MS_PATTERN_1_1R : MS_PATTERN_1_2R;
    }
    if (mines == 0) {
        return grid_bit_counts[pair->safe] == 1 ? MS_PATTERN_1_1 : MS_PATTERN_1_1_PLUS;
    }
    if (pair->safe == 0) {
        return mines == 1 ? MS_PATTERN_1_2 : MS_PATTERN_1_2_PLUS;
    }
    return mines == 1 ? MS_PATTERN_1_2C : MS_PATTERN_1_2C_PLUS;
}

ms_pattern shape_of_pair(const grid *g, const grid_pair *pair)
{
    const shape wall = wall_through(g, pair->needy);

    for (int i = 0; i < wall.clue_count; i++) {
        if (wall.clues[i] == pair->sated) {
            return wall.pattern;
        }
    }
    return pair_name(g, pair);
}

/* Two of the numbers whose cells all lie among a clue's may account for its mines. */
static void offer_apart(const grid *g, int clue, const int *inner, const unsigned *groups,
                        int count, shape *best)
{
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            if ((groups[i] & groups[j]) == 0 &&
                g->need[inner[i]] + g->need[inner[j]] == g->need[clue]) {
                offer(best, &(shape){MS_PATTERN_1_2_1_APART, false, {clue, inner[i], inner[j]}, 3});
            }
        }
    }
}

/* What a clue beside the spot decides with the clues that share its other cells. */
static void offer_overlaps(const grid *g, int spot, int clue, shape *best)
{
    int inner[24];
    unsigned groups[24];
    int inner_count = 0;

    for (uint64_t near = grid_live_clues_near(g, clue); near != 0; near &= near - 1) {
        const int dx = __builtin_ctzll(near) % 8 - 2;
        const int dy = __builtin_ctzll(near) / 8 - 2;
        const int other = clue + dy * g->stride + dx;
        const uint64_t shared =
            grid_window(g->around[clue], 0, 0) & grid_window(g->around[other], dx, dy);
        if (shared == 0 || touches(g, other, spot) || settles_alone(g, other)) {
            continue;
        }
        const unsigned own = g->around[clue] & ~grid_mask(shared, 0, 0);
        const unsigned others = g->around[other] & ~grid_mask(shared, dx, dy);
        const int excess = g->need[clue] - g->need[other];
        const bool is_mine = excess == grid_bit_counts[own];
        if (is_mine || -excess == grid_bit_counts[others]) {
            const grid_pair pair = is_mine ? (grid_pair){clue, other, own, others}
                                           : (grid_pair){other, clue, others, own};
            offer(best, &(shape){pair_name(g, &pair), is_mine, {clue, other}, 2});
        } else if (others == 0) {
            inner[inner_count] = other;
            groups[inner_count++] = g->around[clue] & ~own;
        }
    }
    offer_apart(g, clue, inner, groups, inner_count, best);
}

static void offer_pictured(const grid *g, int spot, shape *best)
{
    for (int d = 0; d < 8; d++) {
        if (g->state[spot + g->offsets[d]] == SPOT_CLUE) {
            offer_overlaps(g, spot, spot + g->offsets[d], best);
        }
    }
    for (uint64_t near = grid_live_clues_near(g, spot); near != 0; near &= near - 1) {
        const int bit = __builtin_ctzll(near);
        const int clue = spot + (bit / 8 - 2) * g->stride + bit % 8 - 2;
        if (g->need[clue] >= 2) {
            offer_wall(g, spot, clue, best);
            offer_corner(g, spot, clue, best);
        }
    }
}

shape shape_at(const grid *g, int spot, shape_reach reach)
{
    shape best = {0};
    bool beside_clue = false;
    chain links;

    for (int d = 0; d < 8; d++) {
        const int clue = spot + g->offsets[d];
        if (g->state[clue] == SPOT_CLUE && settles_alone(g, clue)) {
            const bool is_mine = g->need[clue] != 0;
            return (shape){
                is_mine ? MS_PATTERN_ALL_MINES : MS_PATTERN_ALL_SAFE, is_mine, {clue}, 1};
        }
        beside_clue = beside_clue || g->state[clue] == SPOT_CLUE;
    }
    if (!beside_clue || reach == SHAPES_SINGLES) {
        return best;
    }
    offer_pictured(g, spot, &best);
    if (best.pattern == MS_PATTERN_NONE && reach == SHAPES_CHAINS &&
        chain_find(g, spot, CHAIN_MAX_LINKS, &links)) {
        best = (shape){MS_PATTERN_CHAIN, links.is_mine, {0}, links.count};
        for (int i = 0; i < links.count; i++) {
            best.clues[i] = links.links[i].clue;
        }
    }
    return best;
}

pattern_set shapes_present(const grid *g, shape_reach reach)
{
    pattern_set present = 0;

    for (int spot = 0; spot < g->span; spot++) {
        if (g->state[spot] == SPOT_UNKNOWN && g->around[spot] != 0xFF) {
            present |= 1U << shape_at(g, spot, reach).pattern;
        }
    }
    return present & ~(1U << MS_PATTERN_NONE);
}
