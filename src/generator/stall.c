#include "generator/stall.h"

#include "coach/patterns/shapes.h"

/* Longer chains are no longer something that a person sees. */
enum { SHORT_CHAIN = 4 };

bool stall_can_ask_for(ms_pattern pattern)
{
    return pattern > MS_PATTERN_NONE && pattern < MS_PATTERN_OTHER;
}

static bool takes_two_numbers(ms_pattern pattern)
{
    return ms_pattern_harder(pattern, MS_PATTERN_TRIANGLE) == MS_PATTERN_TRIANGLE;
}

static bool shows_chain(const grid *g)
{
    chain links;

    for (int spot = 0; spot < g->span; spot++) {
        if (g->state[spot] == SPOT_UNKNOWN && g->around[spot] != 0xFF &&
            chain_find(g, spot, SHORT_CHAIN, &links) &&
            shape_at(g, spot, SHAPES_PICTURED).pattern == MS_PATTERN_NONE) {
            return true;
        }
    }
    return false;
}

bool stall_shows(const grid *g, ms_pattern pattern)
{
    return pattern == MS_PATTERN_CHAIN ? shows_chain(g)
                                       : (shapes_present(g, SHAPES_PICTURED) >> pattern & 1) != 0;
}

/* A quick look that turns most positions down. Only clues that have changed can be in a pair. */
static bool pairs_allow(const grid *g, ms_pattern pattern)
{
    const bool wants_pair = takes_two_numbers(pattern);

    for (int i = 0; i < g->lengths[LIST_PAIRS]; i++) {
        const int spot = g->lists[LIST_PAIRS][i];
        grid_pair pair;
        if (g->around[spot] != 0 && grid_find_pair(g, spot, &pair) &&
            (!wants_pair || shape_of_pair(g, &pair) == pattern)) {
            return wants_pair;
        }
    }
    return !wants_pair;
}

/* The numbers nearby whose cells all lie among this clue's. */
static int count_inner_clues(const grid *g, int spot)
{
    const uint64_t cells = grid_window(g->around[spot], 0, 0);
    int count = 0;

    for (uint64_t near = grid_live_clues_near(g, spot); near != 0; near &= near - 1) {
        const int dx = __builtin_ctzll(near) % 8 - 2;
        const int dy = __builtin_ctzll(near) / 8 - 2;
        count += (grid_window(g->around[spot + dy * g->stride + dx], dx, dy) & ~cells) == 0;
    }
    return count;
}

/* Whether a clue could be the middle one of a pattern of three numbers. */
static bool may_be_middle(const grid *g, int spot, ms_pattern pattern)
{
    enum { TOP_LEFT = 0x2F, TOP_RIGHT = 0x97, BOTTOM_LEFT = 0xE9, BOTTOM_RIGHT = 0xF4 };
    const unsigned cells = g->around[spot];

    if (pattern == MS_PATTERN_1_2_1_APART) {
        return g->need[spot] >= 2 && grid_bit_counts[cells] >= 5 && count_inner_clues(g, spot) >= 2;
    }
    return g->need[spot] == (pattern == MS_PATTERN_1_3_1_CORNER ? 3 : 2) &&
           (cells == TOP_LEFT || cells == TOP_RIGHT || cells == BOTTOM_LEFT ||
            cells == BOTTOM_RIGHT);
}

bool stall_may_show(const grid *g, ms_pattern pattern)
{
    if (takes_two_numbers(pattern)) {
        return pairs_allow(g, pattern);
    }
    bool may = pattern == MS_PATTERN_CHAIN || pattern == MS_PATTERN_MINE_COUNT;
    for (int i = 0; i < g->lengths[LIST_CLUES] && !may; i++) {
        may = may_be_middle(g, g->lists[LIST_CLUES][i], pattern);
    }
    return may;
}

ms_status stall_offers_only(trial *t, grid *scratch, ms_pattern pattern, bool *only)
{
    const grid *g = t->grid;

    *only = stall_may_show(g, pattern) && (takes_two_numbers(pattern) || pairs_allow(g, pattern));
    if (*only && pattern == MS_PATTERN_MINE_COUNT) {
        bool settled = true;
        grid_copy(scratch, g);
        grid_apply_rules(scratch);
        const ms_status status = counter_settle_locally(&t->solver->counter, scratch, &settled);
        *only = !settled;
        return status;
    }
    if (*only) {
        const pattern_set present = shapes_present(g, SHAPES_PICTURED);
        *only =
            pattern == MS_PATTERN_CHAIN ? present == 0 && shows_chain(g) : present == 1U << pattern;
    }
    return MS_OK;
}

int stall_apply_one_kind(grid *g, bool mines)
{
    const int before = g->unknown;

    for (int unknown = -1; unknown != g->unknown;) {
        unknown = g->unknown;
        for (int spot = 0; spot < g->span; spot++) {
            if (grid_is_live_clue(g, spot) &&
                g->need[spot] == (mines ? grid_bit_counts[g->around[spot]] : 0)) {
                grid_settle_around(g, spot, g->around[spot], mines);
            }
        }
    }
    return before - g->unknown;
}
