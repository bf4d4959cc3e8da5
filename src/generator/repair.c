#include "generator/repair.h"

#include <stdlib.h>

enum { NEARBY_TRIES = 24, ANYWHERE_TRIES = 4000, CLUES_SAMPLED = 6, PASSES_PER_BOARD = 400 };

static bool beside(const grid *g, int spot, int centre)
{
    return abs(spot / g->stride - centre / g->stride) <= 1 &&
           abs(spot % g->stride - centre % g->stride) <= 1;
}

static void flip(trial *t, int spot)
{
    const int change = t->mines[spot] ? -1 : 1;
    grid *g = t->grid;

    t->mines[spot] = !t->mines[spot];
    for (int d = 0; d < 8; d++) {
        const int next = spot + g->offsets[d];
        t->counts[next] = (uint8_t)(t->counts[next] + change);
        if (g->state[next] == SPOT_CLUE) {
            grid_adjust_clue(g, next, change);
        }
    }
}

static int random_unknown(repairer *r)
{
    for (;;) {
        int32_t *spot = &r->unknown_spots[ms_random_below(r->random, r->unknown_count)];
        if (r->trial->grid->state[*spot] == SPOT_UNKNOWN) {
            return *spot;
        }
        *spot = r->unknown_spots[--r->unknown_count];
    }
}

/* A cell to trade with, away from `centre`: best one that no number has spoken of yet. */
static int find_partner(repairer *r, int centre, bool mine)
{
    const trial *t = r->trial;
    const grid *g = t->grid;
    int fallback = NO_SPOT;

    for (int i = 0; i < NEARBY_TRIES; i++) {
        const int spot = random_unknown(r);
        if (t->mines[spot] == mine && !beside(g, spot, centre)) {
            if (!trial_touches_clue(t, spot)) {
                return spot;
            }
            fallback = spot;
        }
    }
    for (int i = 0; i < ANYWHERE_TRIES && fallback == NO_SPOT; i++) {
        const int spot = grid_spot(g, ms_random_below(r->random, ms_cell_count(g->size)));
        r->trial->effort_left--;
        if (t->mines[spot] == mine && !beside(g, spot, centre) && !beside(g, spot, t->start_spot)) {
            fallback = spot;
        }
    }
    return fallback;
}

/* Returns whether what the trial knows still holds. */
static bool trade(repairer *r, int spot, int centre)
{
    trial *t = r->trial;
    const int partner = find_partner(r, centre, !t->mines[spot]);

    if (partner == NO_SPOT) {
        return false;
    }
    r->removed += t->mines[spot] ? 1 : -1;
    flip(t, spot);
    flip(t, partner);
    return t->grid->state[spot] == SPOT_UNKNOWN && t->grid->state[partner] == SPOT_UNKNOWN;
}

/* Of a few stuck clues, the one that takes the fewest trades to decide. */
static int choose_clue(repairer *r, bool fill)
{
    grid *g = r->trial->grid;
    int32_t *clues = g->lists[LIST_CLUES];
    int best = NO_SPOT;
    int fewest = 9;

    for (int sampled = 0; sampled < CLUES_SAMPLED && g->lengths[LIST_CLUES] > 0;) {
        int32_t *clue = &clues[ms_random_below(r->random, g->lengths[LIST_CLUES])];
        if (g->around[*clue] == 0) {
            *clue = clues[--g->lengths[LIST_CLUES]];
            continue;
        }
        const int need = (int)g->need[*clue];
        const int trades = fill ? grid_bit_counts[g->around[*clue]] - need : need;
        if (trades < fewest) {
            fewest = trades;
            best = *clue;
        }
        sampled++;
    }
    return best;
}

/* No number touches what is left, so it is walled in by mines: take one out of the wall. */
static void breach_wall(repairer *r)
{
    const grid *g = r->trial->grid;

    for (int i = 0; i < ANYWHERE_TRIES; i++) {
        const int wall = random_unknown(r) + g->offsets[ms_random_below(r->random, 8)];
        if (g->state[wall] == SPOT_MINE && trial_touches_clue(r->trial, wall)) {
            trade(r, wall, wall);
            return;
        }
    }
}

/* Empties or fills a clue's unknown cells, by turns, so that no mines drift ahead of the solver
 * towards the edges. Returns whether the trial can go on. */
static bool repair_once(repairer *r)
{
    const grid *g = r->trial->grid;
    const bool fill = r->removed > 0;
    const int clue = choose_clue(r, fill);
    bool valid = true;

    if (clue == NO_SPOT) {
        breach_wall(r);
        return false;
    }
    for (unsigned mask = g->around[clue]; mask != 0;) {
        const int spot = clue + g->offsets[grid_take_direction(&mask)];
        if (r->trial->mines[spot] != fill && !beside(g, spot, r->trial->start_spot)) {
            valid = trade(r, spot, clue) && valid;
        }
    }
    return valid;
}

/* Plays the board once from the start, repairing as it goes. `*clean` says that it was cleared
 * without a repair; otherwise it must be played again, since a repair changes numbers that
 * earlier steps relied on. */
static ms_status repair_pass(repairer *r, bool *clean)
{
    trial *t = r->trial;

    trial_restart(t);
    ms_status status = trial_advance(t);
    *clean = trial_cleared(t);
    r->unknown_count = 0;
    for (int spot = 0; spot < t->grid->span && !*clean; spot++) {
        if (t->grid->state[spot] == SPOT_UNKNOWN) {
            r->unknown_spots[r->unknown_count++] = spot;
        }
    }
    for (int repairs_left = r->unknown_count;
         repairs_left > 0 && status == MS_OK && !trial_cleared(t) && repair_once(r);
         repairs_left--) {
        status = trial_advance(t);
    }
    return status;
}

ms_status repair_board(repairer *r, bool *solvable)
{
    ms_status status = MS_OK;

    r->removed = 0;
    for (int pass = 0; pass < PASSES_PER_BOARD && status == MS_OK && !*solvable; pass++) {
        status = trial_may_go_on(r->trial);
        if (status == MS_OK) {
            status = repair_pass(r, solvable);
        }
    }
    return status;
}
