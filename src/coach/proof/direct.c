#include "coach/proof/direct.h"

#include "coach/patterns/shapes.h"

enum { MANY_FULL_CLUES = 4 };

static bool is_full(const grid *g, int spot)
{
    return g->around[spot] != 0 && (int)g->need[spot] == grid_bit_counts[g->around[spot]];
}

/* A run of obvious mines is one step, so that the interesting part is not buried. */
static bool tell_pinned_mines(teller *t)
{
    const int mines_before = t->g->mines_left;
    int full = 0;

    for (int i = 0; i < t->proof->clue_count; i++) {
        full += is_full(t->g, teller_clue(t, i));
    }
    if (full < MANY_FULL_CLUES || t->supposing) {
        return false;
    }
    ms_step *step = teller_add_step(t, MS_STEP_PINNED, MS_PATTERN_ALL_MINES, 0, 0);
    for (int i = 0; i < t->proof->clue_count; i++) {
        const int spot = teller_clue(t, i);
        if (is_full(t->g, spot)) {
            teller_mark(t, spot, MS_ROLE_CLUE);
            teller_settle_around(t, spot, t->g->around[spot], true);
        }
    }
    step->amounts[0] = mines_before - t->g->mines_left;
    return true;
}

bool tell_single(teller *t)
{
    if (tell_pinned_mines(t)) {
        return true;
    }
    for (int i = 0; i < t->proof->clue_count; i++) {
        const int spot = teller_clue(t, i);
        const bool full = is_full(t->g, spot);
        if (full || (t->g->around[spot] != 0 && t->g->need[spot] == 0)) {
            teller_add_step(t, full ? MS_STEP_FULL : MS_STEP_SATISFIED,
                            full ? MS_PATTERN_ALL_MINES : MS_PATTERN_ALL_SAFE, t->g->need[spot], 0);
            teller_mark(t, spot, MS_ROLE_CLUE);
            teller_settle_around(t, spot, t->g->around[spot], full);
            return true;
        }
    }
    return false;
}

/* A wall has numbers that the proof does without, so those in line are lent for the naming. */
static ms_pattern name_pair(const teller *t, const grid_pair *pair)
{
    grid *g = t->g;
    const uint8_t *shown = t->bench->view->cells;
    const int along = pair->needy - pair->sated;
    const bool in_line = along == 1 || along == -1 || along == g->stride || along == -g->stride;
    int lent[2];
    int count = 0;

    for (int i = 1; i <= 2 && in_line; i++) {
        const int spot = pair->needy + i * along;
        if (g->state[spot] == SPOT_SAFE && ms_is_open(shown[grid_cell(g, spot)])) {
            g->state[spot] = SPOT_CLUE;
            g->need[spot] = (int8_t)(g->need[spot] + shown[grid_cell(g, spot)]);
            lent[count++] = spot;
        }
    }
    const ms_pattern pattern = shape_of_pair(g, pair);
    for (int i = 0; i < count; i++) {
        g->state[lent[i]] = SPOT_SAFE;
        g->need[lent[i]] = (int8_t)(g->need[lent[i]] - shown[grid_cell(g, lent[i])]);
    }
    return pattern;
}

bool tell_pair(teller *t)
{
    const grid *g = t->g;
    grid_pair pair;

    for (int i = 0; i < t->proof->clue_count; i++) {
        if (!grid_find_pair(g, teller_clue(t, i), &pair)) {
            continue;
        }
        /* The sentence starts from the number that limits the shared cells. */
        const int first = pair.mines == 0 ? pair.needy : pair.sated;
        const int second = pair.mines == 0 ? pair.sated : pair.needy;
        teller_add_step(t, MS_STEP_PAIR, name_pair(t, &pair), g->need[first], g->need[second]);
        teller_mark(t, first, MS_ROLE_CLUE);
        teller_mark(t, second, MS_ROLE_SECOND_CLUE);
        teller_mark_around(t, pair.needy, g->around[pair.needy] & ~pair.mines, MS_ROLE_SHARED);
        teller_settle_around(t, pair.needy, pair.mines, true);
        teller_settle_around(t, pair.sated, pair.safe, false);
        return true;
    }
    return false;
}

/* The target if a chain settles it, else the spot with the shortest chain, else NO_SPOT. */
static int choose_chain(const premises_bench *b, const grid *g, int target, chain *best)
{
    int chosen = NO_SPOT;
    int longest = CHAIN_MAX_LINKS;
    chain found;

    if (chain_find(g, target, longest, best)) {
        return target;
    }
    for (int spot = 0; spot < g->span; spot++) {
        if (g->state[spot] != SPOT_UNKNOWN || g->around[spot] == 0xFF) {
            continue;
        }
        const double risk = b->risk[grid_cell(g, spot)];
        if ((risk == 0 || risk == 1) && chain_find(g, spot, longest, &found)) {
            *best = found;
            chosen = spot;
            longest = found.count - 1;
        }
    }
    return chosen;
}

/* Marks the groups that a link is handed, and returns them as directions from its clue. */
static unsigned mark_counted(teller *t, const chain *c, int index, ms_step *step)
{
    const int clue = c->links[index].clue;
    unsigned counted = 0;

    for (int i = index + 1; i < c->count; i++) {
        if (c->links[i].next == index) {
            counted |= chain_seen_from(t->g, clue, c->links[i].clue, c->links[i].group);
            step->counted += c->links[i].mines;
        }
    }
    teller_mark(t, clue, MS_ROLE_CLUE);
    teller_mark_around(t, clue, counted, MS_ROLE_COUNTED);
    return counted;
}

bool tell_chain(teller *t)
{
    const grid *g = t->g;
    chain c;
    const int spot = choose_chain(t->bench, g, t->target, &c);

    if (spot == NO_SPOT) {
        return false;
    }
    const ms_pattern pictured = shape_at(g, spot, SHAPES_PICTURED).pattern;
    const ms_pattern pattern = pictured == MS_PATTERN_NONE ? MS_PATTERN_CHAIN : pictured;
    for (int i = c.count - 1; i > 0; i--) {
        const chain_link *link = &c.links[i];
        mark_counted(t, &c, i,
                     teller_add_step(t, link->at_most ? MS_STEP_AT_MOST : MS_STEP_AT_LEAST, pattern,
                                     link->mines, g->need[link->clue]));
        teller_mark_around(t, link->clue, link->group, MS_ROLE_SHARED);
    }
    const int end = c.links[0].clue;
    const unsigned counted =
        mark_counted(t, &c, 0, teller_add_step(t, MS_STEP_CHAIN_END, pattern, g->need[end], 0));
    teller_settle_around(t, end, g->around[end] & ~counted, c.is_mine);
    return true;
}

bool follows_directly(premises_bench *b, const int *clues, int count, claim c)
{
    grid *g = premises_pose(b, clues, count);
    const int target = grid_spot(g, c.cell);
    chain links;

    premises_note(b, MS_OK);
    while (grid_apply_rules(g) && g->state[target] == SPOT_UNKNOWN) {
        const int spot = choose_chain(b, g, target, &links);
        if (spot == NO_SPOT) {
            return false;
        }
        grid_settle(g, spot, links.is_mine);
    }
    return true;
}
