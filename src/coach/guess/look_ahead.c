#include "coach/guess/look_ahead.h"

#include <math.h>
#include <stdlib.h>

/* These were tuned on Expert; docs/performance.md gives the seeds. */
enum { MAX_CANDIDATES = 64, FOLLOW_UPS = 3, MAX_BLIND_NEAR_CLUES = 5, MAX_BLIND_ELSEWHERE = 3 };
static const double follow_up_weights[FOLLOW_UPS] = {0.7, 0.2, 0.1};
static const double candidate_share_of_best = 0.85;
static const double toss_weight = 0.9;

typedef struct {
    int spot;
    int blind;    /* neighbours that no clue touches */
    double bonus; /* for heading off coin tosses */
    double bound; /* the score if the next move were sure to be safe */
} candidate;

static void offer(double best[FOLLOW_UPS], double safety)
{
    int at = FOLLOW_UPS - 1;

    if (safety > best[at]) {
        for (; at > 0 && best[at - 1] < safety; at--) {
            best[at] = best[at - 1];
        }
        best[at] = safety;
    }
}

static double blend(const double best[FOLLOW_UPS])
{
    double sum = 0;
    double safety = 0;

    for (int i = 0; i < FOLLOW_UPS; i++) {
        safety = best[i] > 0 ? best[i] : safety;
        sum += follow_up_weights[i] * safety;
    }
    return sum;
}

/* A blend of the safest moves in the supposed position: several good ones are worth more than
 * one, which may lead nowhere. */
static double follow_up_safety(stuck_position *pos, int opened)
{
    const grid *g = pos->trial;
    counter *c = &pos->solver->trial_counter;
    double best[FOLLOW_UPS] = {0};
    const int freed =
        (pos->grid->unknown - pos->grid->mines_left) - (g->unknown - g->mines_left) - 1;

    if (g->unknown == g->mines_left) {
        return 1;
    }
    for (int i = 0, seen = 0; seen < freed; i++) {
        const int spot = pos->unknown_spots[i];
        if (g->state[spot] == SPOT_SAFE && spot != opened) {
            seen++;
            offer(best, stuck_is_dead(g, spot) ? 0 : 1);
        }
    }
    if (best[FOLLOW_UPS - 1] < 1) {
        pos->status = counter_weigh(c);
        for (int b = 0; b < c->frontier.box_count; b++) {
            const frontier_box *box = &c->frontier.boxes[b];
            for (int i = 0; i < box->size && 1 - box->risk > best[FOLLOW_UPS - 1]; i++) {
                const int spot = c->frontier.spots[box->first_spot + i];
                offer(best, stuck_is_dead(g, spot) ? 0 : 1 - box->risk);
            }
        }
        for (int i = 0; i < c->whole.interior && i < FOLLOW_UPS; i++) {
            offer(best, 1 - c->whole.interior_risk);
        }
    }
    /* With nothing left to learn, the rest is a blind pick among the layouts. */
    return best[0] > 0 ? blend(best) : exp(-c->whole.log_layouts);
}

/* 0 for a cell that can show only one number or cannot reach `to_beat`. */
static double score(stuck_position *pos, const candidate *c, double to_beat)
{
    const grid *g = pos->grid;
    const double safety = 1 - pos->risks[c->spot];
    const int most = grid_bit_counts[g->around[c->spot]];
    double expected = 0;
    double unseen = safety;
    double survival = 0;

    for (unsigned mask = g->around[c->spot]; mask != 0;) {
        expected += pos->risks[c->spot + g->offsets[grid_take_direction(&mask)]];
    }
    /* Outwards from the likeliest number, so that a weak candidate is dropped soonest. */
    const int middle = (int)(expected + 0.5);
    for (int i = 0; i <= 2 * most && unseen > 1e-9; i++) {
        const int mines = middle + (i % 2 != 0 ? (i + 1) / 2 : -i / 2);
        if (mines < 0 || mines > most) {
            continue;
        }
        stuck_suppose(pos);
        grid_settle(pos->trial, c->spot, false);
        grid_add_clue(pos->trial, c->spot, mines - g->need[c->spot]);
        const double chance = stuck_chance(pos);
        if (chance > safety - 1e-9) {
            return 0;
        }
        survival += chance > 0 ? chance * follow_up_safety(pos, c->spot) : 0;
        unseen -= chance;
        if ((survival + unseen) * c->bonus <= to_beat) {
            return 0;
        }
    }
    return survival * c->bonus;
}

static bool ranks_before(const candidate *a, const candidate *b)
{
    return a->bound > b->bound || (a->bound == b->bound && a->blind < b->blind);
}

static int list_candidates(const stuck_position *pos, candidate list[MAX_CANDIDATES + 1])
{
    const grid *g = pos->grid;
    const frontier *f = &pos->solver->counter.frontier;
    int count = 0;

    for (int i = 0; i < g->unknown; i++) {
        const int spot = pos->unknown_spots[i];
        const double risk = pos->risks[spot];
        const double toss = fmin(pos->tosses[spot], fmin(risk, 1 - risk));
        candidate next = {spot, 0, 1 + toss_weight * toss / (1 - risk), 0};
        next.bound = (1 - risk) * next.bonus;
        if (next.bound < pos->best_safety * candidate_share_of_best) {
            continue;
        }
        for (unsigned mask = g->around[spot]; mask != 0;) {
            next.blind += !frontier_holds(f, spot + g->offsets[grid_take_direction(&mask)]);
        }
        /* Away from the clues, only a cell with few strange neighbours is likely to tell much. */
        const bool near_clues = next.blind < grid_bit_counts[g->around[spot]];
        if (!frontier_holds(f, spot) &&
            next.blind > (near_clues ? MAX_BLIND_NEAR_CLUES : MAX_BLIND_ELSEWHERE)) {
            continue;
        }
        int at = count;
        for (; at > 0 && ranks_before(&next, &list[at - 1]); at--) {
            list[at] = list[at - 1];
        }
        list[at] = next;
        count += count < MAX_CANDIDATES;
    }
    return count;
}

int look_ahead_choose(stuck_position *pos)
{
    candidate list[MAX_CANDIDATES + 1];
    const int count = list_candidates(pos, list);
    double best_score = 0;
    int best = NO_SPOT;

    for (int i = 0; i < count && list[i].bound > best_score && pos->work_left > 0; i++) {
        const double next = score(pos, &list[i], best_score + 1e-9);
        if (next > 0 && pos->status == MS_OK) {
            best_score = next;
            best = list[i].spot;
        }
    }
    return best;
}
