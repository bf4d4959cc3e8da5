/* "At most so many mines" is "at least so many safe cells", so one search serves both. */
#include "coach/patterns/chain.h"

/* To show: among these cells of a link's clue, at least `wanted` are mines, or are safe. */
typedef struct goal {
    int link;
    unsigned cells;
    int wanted;
    bool mines;
    const struct goal *then;
} goal;

typedef struct {
    const grid *g;
    chain *chain;
    int longest;
    bool cut_short; /* a longer chain might succeed */
} search;

unsigned chain_seen_from(const grid *g, int to, int from, unsigned directions)
{
    unsigned seen = 0;

    while (directions != 0) {
        const int offset = from + g->offsets[grid_take_direction(&directions)] - to;
        for (int d = 0; d < 8; d++) {
            seen |= (unsigned)(g->offsets[d] == offset) << d;
        }
    }
    return seen;
}

/* How many of a clue's unknown cells are mines, or are safe. */
static int quota(const grid *g, int clue, bool mines)
{
    return mines ? g->need[clue] : grid_bit_counts[g->around[clue]] - g->need[clue];
}

static bool reach(search *s, const goal *aim, int pending);

/* Tries each count that the clue (dx, dy) away could give towards the goal. */
static bool reach_through(search *s, const goal *aim, int pending, int dx, int dy)
{
    const grid *g = s->g;
    const int index = s->chain->count;
    const int clue = s->chain->links[aim->link].clue + dy * g->stride + dx;
    const uint64_t shared = grid_window(aim->cells, 0, 0) & grid_window(g->around[clue], dx, dy);
    const unsigned group = grid_mask(shared, dx, dy);
    const int size = grid_bit_counts[group];
    const int unaided = size - quota(g, clue, !aim->mines);

    if (unaided >= size) {
        return false;
    }
    for (int given = aim->wanted < size ? aim->wanted : size - 1; given > 0; given--) {
        const goal rest = {aim->link, aim->cells & ~grid_mask(shared, 0, 0), aim->wanted - given,
                           aim->mines, aim->then};
        const goal *after = rest.wanted > 0 ? &rest : aim->then;
        const goal aid = {index, g->around[clue] & ~group, given - unaided, !aim->mines, after};
        if (rest.wanted > 0 && rest.wanted >= grid_bit_counts[rest.cells]) {
            break;
        }
        s->chain->links[index] =
            (chain_link){clue, group, aim->mines ? given : size - given, !aim->mines, aim->link};
        s->chain->count = index + 1;
        if (reach(s, aid.wanted > 0 ? &aid : after,
                  pending - 1 + (rest.wanted > 0) + (aid.wanted > 0))) {
            return true;
        }
    }
    s->chain->count = index;
    return false;
}

/* Each pending goal takes a link, so recursion is at most CHAIN_MAX_LINKS deep. */
static bool reach(search *s, const goal *aim, int pending)
{
    if (aim == NULL) {
        return true;
    }
    if (aim->wanted >= grid_bit_counts[aim->cells]) {
        return false;
    }
    if (s->chain->count + pending > s->longest) {
        s->cut_short = true;
        return false;
    }
    uint64_t near = grid_live_clues_near(s->g, s->chain->links[aim->link].clue);
    for (; near != 0; near &= near - 1) {
        const int bit = __builtin_ctzll(near);
        if (reach_through(s, aim, pending, bit % 8 - 2, bit / 8 - 2)) {
            return true;
        }
    }
    return false;
}

bool chain_find(const grid *g, int spot, int longest, chain *found)
{
    search s = {g, found, 2, true};

    for (; s.longest <= longest && s.cut_short; s.longest++) {
        s.cut_short = false;
        for (int i = 0; i < 16; i++) {
            const int clue = spot + g->offsets[i % 8];
            const bool is_mine = i >= 8;
            const goal aim = {0, g->around[clue] & ~(0x80U >> i % 8), quota(g, clue, !is_mine),
                              !is_mine, NULL};
            found->links[0] = (chain_link){.clue = clue};
            found->count = 1;
            found->is_mine = is_mine;
            if (g->state[clue] == SPOT_CLUE && aim.wanted > 0 && reach(&s, &aim, 1)) {
                return true;
            }
        }
    }
    return false;
}
