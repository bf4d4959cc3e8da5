#include "analysis/digest.h"

#include "analysis/report.h"
#include "analysis/sighting.h"

#include <assert.h>
#include <string.h>

/* A stall is a wait of at least a second, and of so many times the player's pace. */
enum { SHORTEST_STALL_MS = 1000, STALL_FACTOR = 3 };

static_assert((int)MS_PATTERN_COUNT <= DIGEST_PATTERNS, "a digest has room for every pattern");

static uint8_t clamp8(int value)
{
    return (uint8_t)(value < UINT8_MAX ? value : UINT8_MAX);
}

static uint16_t clamp16(int value)
{
    return (uint16_t)(value < UINT16_MAX ? value : UINT16_MAX);
}

/* Higher for a move that is more worth practising; 0 if it is not. */
static int64_t worth(const report *r, const report_move *m)
{
    if (m->pattern == MS_PATTERN_NONE) {
        return 0;
    }
    if (m->kind >= PLAYED_GUESSED) {
        return (int64_t)m->kind << 32 | m->wait_ms;
    }
    const bool stalled = m->kind == PLAYED_SEEN && !pattern_is_single(m->pattern) &&
                         m->wait_ms >= SHORTEST_STALL_MS &&
                         m->wait_ms / STALL_FACTOR >= r->easy.median_ms;
    return stalled ? m->wait_ms : 0;
}

static bool is_taken(const digest *d, const report_move *m)
{
    for (int i = 0; i < d->moment_count; i++) {
        if (d->moments[i].cell == m->pattern_cell) {
            return true;
        }
    }
    return false;
}

static void choose_moments(const report *r, digest *d)
{
    static const uint8_t kinds[PLAYED_KINDS] = {[PLAYED_SEEN] = PUZZLE_STALLED,
                                                [PLAYED_GUESSED] = PUZZLE_GUESSED,
                                                [PLAYED_ERROR] = PUZZLE_ERRED};

    for (int round = 0; round < DIGEST_MOMENTS; round++) {
        const report_move *best = NULL;
        for (int i = 0; i < r->move_count; i++) {
            const report_move *m = &r->moves[i];
            best = worth(r, m) > (best != NULL ? worth(r, best) : 0) && !is_taken(d, m) ? m : best;
        }
        if (best != NULL) {
            d->moments[d->moment_count++] =
                (digest_moment){best->event_index, (uint16_t)best->pattern_cell,
                                (uint8_t)best->pattern, kinds[best->kind]};
        }
    }
}

static void condense(const report *r, digest *d)
{
    const ms_counter *counter = &r->metrics.counter;

    memset(d, 0, sizeof *d);
    d->time_ms = r->metrics.time_ms;
    d->budget = r->budget;
    d->traced = r->traced;
    d->path_px = counter->path_px < UINT32_MAX ? (uint32_t)counter->path_px : UINT32_MAX;
    d->luck = (float)r->luck;
    d->effective_clicks = clamp16(ms_clicks_total(counter->effective));
    d->wasted_clicks = clamp16(r->wasted_clicks);
    d->zini = clamp16(r->metrics.zini.zini);
    d->human_zini = clamp16(r->metrics.zini.human_zini);
    d->easy_moves = clamp16(r->easy.count);
    d->easy_median_ms = clamp16(r->easy.median_ms);
    d->easy_mean_ms = clamp16(r->easy.mean_ms);
    d->errors = clamp8(r->played[PLAYED_ERROR]);
    d->wrong_flags = clamp8(r->wrong_flags);
    d->needless_guesses = clamp8(r->played[PLAYED_GUESSED]);
    d->forced_guesses = clamp8(r->played[PLAYED_FORCED] + r->played[PLAYED_EARLY]);
    d->coin_tosses = clamp8(r->played[PLAYED_TOSS]);
    d->opening_guesses = clamp8(r->played[PLAYED_HUNT]);
    d->fatal = (uint8_t)r->fatal;
    d->lost_to_luck = r->lost_to_luck;
    d->fatal_guess = (uint8_t)r->fatal_guess;
    d->used_flags = counter->used_flags;
    d->left_clicks = counter->clicks.left;
    d->right_clicks = counter->clicks.right;
    d->chords = counter->clicks.chord;
    d->chorded = counter->effective.chord > 0;
    d->openings = (uint16_t)r->metrics.measures.openings;
    d->islands = (uint16_t)r->metrics.measures.islands;
    for (int i = 0; i < MS_PATTERN_COUNT; i++) {
        const report_pattern *p = &r->patterns[i];
        d->patterns[i] = (digest_pattern){clamp8(p->seen.count), clamp8(p->missed),
                                          clamp16(p->seen.median_ms), clamp16(p->seen.mean_ms)};
    }
    choose_moments(r, d);
}

/* By the proof that the coach tells of that move, so that both lead to the same lesson. */
static ms_status find_cause(ms_solver *solver, const ms_replay *replay, const report_move *fatal,
                            digest *d)
{
    ms_play play;
    ms_verdict verdict;
    ms_proof proof;
    ms_status status = ms_replay_begin(replay, &play);

    if (status != MS_OK) {
        return status;
    }
    ms_replay_seek(replay, fatal->event_index, &play);
    const ms_move move =
        ms_gesture_feed(&play.gesture, &play.game.view, replay->events[fatal->event_index]);
    status = ms_judge(solver, &play.game.view, move, true, &verdict, &proof);
    if (status == MS_OK) {
        d->fatal_pattern = (uint8_t)proof.pattern;
        ms_proof_free(&proof);
    }
    ms_game_free(&play.game);
    return status;
}

ms_status digest_of(ms_solver *solver, const ms_replay *replay, ms_rule rule, digest *result)
{
    report r;
    digest made;
    ms_status status = report_of(solver, replay, rule, &r);

    if (status != MS_OK) {
        return status;
    }
    condense(&r, &made);
    if (r.fatal != MS_VERDICT_NONE && r.move_count > 0) {
        const report_move *last = &r.moves[r.move_count - 1];
        made.lost_to_toss = last->kind == PLAYED_TOSS;
        status = last->kind >= PLAYED_GUESSED ? find_cause(solver, replay, last, &made) : MS_OK;
    }
    report_free(&r);
    if (status == MS_OK) {
        *result = made;
    }
    return status;
}
