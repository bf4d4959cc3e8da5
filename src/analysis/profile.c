#include "analysis/profile.h"

#include "analysis/sighting.h"

#include <math.h>
#include <stdlib.h>

enum { SPLIT = 256, PACE = MS_PATTERN_COUNT };

/* Finds a weighted median of 16-bit values in two passes, by the high byte and then the low. */
typedef struct {
    int64_t weights[SPLIT];
    int64_t total;
    int64_t below; /* the weight under `high` */
    int high;
} median_search;

typedef struct {
    median_search medians[PACE + 1];
    double squares[MS_PATTERN_COUNT];
} workings;

static void offer(median_search *m, int pass, uint16_t value, int weight)
{
    if (pass == 0) {
        m->weights[value / SPLIT] += weight;
        m->total += weight;
    } else if (value / SPLIT == m->high) {
        m->weights[value % SPLIT] += weight;
    }
}

/* The byte at which half of the weight is reached. Empties the weights for the next pass. */
static int take_byte(median_search *m)
{
    int byte = 0;

    while (byte < SPLIT - 1 && 2 * (m->below + m->weights[byte]) < m->total) {
        m->below += m->weights[byte++];
    }
    for (int i = 0; i < SPLIT; i++) {
        m->weights[i] = 0;
    }
    return byte;
}

static void find_medians(const digest *const *games, int count, workings *w, profile *p)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int g = 0; g < count; g++) {
            for (int i = 0; i < MS_PATTERN_COUNT; i++) {
                const digest_pattern *met = &games[g]->patterns[i];
                offer(&w->medians[i], pass, met->median_ms, met->seen);
            }
            offer(&w->medians[PACE], pass, games[g]->easy_median_ms, games[g]->easy_moves);
        }
        for (int i = 0; i <= PACE; i++) {
            median_search *m = &w->medians[i];
            m->high = m->high * SPLIT + take_byte(m);
            *(i == PACE ? &p->easy_median_ms : &p->patterns[i].median_ms) =
                m->total > 0 ? m->high : MS_NO_TIME;
        }
    }
}

static void add_game(const digest *d, workings *w, profile *p)
{
    for (int i = 0; i < MS_PATTERN_COUNT; i++) {
        const digest_pattern *met = &d->patterns[i];
        profile_pattern *sum = &p->patterns[i];
        sum->met += met->seen + met->missed;
        sum->missed += met->missed;
        if (met->seen > 0) {
            const int pace_ms = d->easy_moves > 0 ? d->easy_mean_ms : met->mean_ms;
            sum->games++;
            sum->cost_s_per_game += met->seen * (met->mean_ms - pace_ms) / 1000.0;
            sum->mean_ms += met->median_ms;
            w->squares[i] += (double)met->median_ms * met->median_ms;
        }
    }
}

static void average(profile_pattern *sum, double squares, int games)
{
    sum->met_per_game = (double)sum->met / games;
    sum->cost_s_per_game = fmax(sum->cost_s_per_game / games, 0);
    sum->enough = sum->games >= PROFILE_FEWEST_GAMES && sum->met >= PROFILE_FEWEST_MEETINGS;
    if (sum->games > 1) {
        sum->mean_ms /= sum->games;
        sum->mean_error_ms =
            sqrt(fmax(squares / sum->games - sum->mean_ms * sum->mean_ms, 0) / (sum->games - 1));
    }
}

static void rank_pattern(profile *p, ms_pattern pattern)
{
    const profile_pattern *self = &p->patterns[pattern];
    int at = p->pattern_count++;

    for (; at > 0; at--) {
        const profile_pattern *other = &p->patterns[p->by_cost[at - 1]];
        if (other->enough != self->enough ? other->enough
                                          : other->cost_s_per_game >= self->cost_s_per_game) {
            break;
        }
        p->by_cost[at] = p->by_cost[at - 1];
    }
    p->by_cost[at] = pattern;
}

ms_status profile_of(const digest *const *games, int count, profile *result)
{
    workings *w = calloc(1, sizeof *w);

    if (w == NULL) {
        return MS_NO_MEMORY;
    }
    *result = (profile){.games = count, .enough = count >= PROFILE_FEWEST_GAMES};
    for (int g = 0; g < count; g++) {
        add_game(games[g], w, result);
    }
    find_medians(games, count, w, result);
    for (int index = 1; index < MS_PATTERN_COUNT; index++) {
        const ms_pattern pattern = ms_pattern_in_order(index);
        profile_pattern *sum = &result->patterns[pattern];
        if (sum->met > 0) {
            sum->cost_s_per_game = pattern_is_single(pattern) ? 0 : sum->cost_s_per_game;
            average(sum, w->squares[pattern], count);
            rank_pattern(result, pattern);
        }
    }
    free(w);
    return MS_OK;
}

ms_pattern profile_costliest(const profile *p)
{
    /* Less would be shown as 0.00 s. */
    const double least_cost_s = 0.005;

    for (int i = 0; i < p->pattern_count && p->enough; i++) {
        const profile_pattern *met = &p->patterns[p->by_cost[i]];
        if (met->enough && met->cost_s_per_game >= least_cost_s &&
            p->by_cost[i] != MS_PATTERN_OTHER) {
            return p->by_cost[i];
        }
    }
    return MS_PATTERN_NONE;
}

profile_trend profile_compare(const profile *earlier, const profile *later, ms_pattern pattern)
{
    const profile_pattern *then = &earlier->patterns[pattern];
    const profile_pattern *now = &later->patterns[pattern];
    const double change_ms = now->mean_ms - then->mean_ms;

    if (!then->enough || !now->enough) {
        return TREND_TOO_FEW;
    }
    /* The medians are what a player is shown, so they must tell the same story. */
    if (change_ms * (now->median_ms - then->median_ms) <= 0 ||
        fabs(change_ms) < 2 * hypot(then->mean_error_ms, now->mean_error_ms)) {
        return TREND_NO_CLEAR_CHANGE;
    }
    return change_ms < 0 ? TREND_FASTER : TREND_SLOWER;
}
