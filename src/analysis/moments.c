#include "analysis/moments.h"

#include "analysis/sighting.h"

#include <stdlib.h>

/* A wait is long if it is twice the game's plain wait, and this much more. */
enum { LEAST_DELAY_MS = 300, MOST_LONG_WAITS = 6, FEWEST_FLOW_MOVES = 5 };
/* A wait this long is not put down to the position. */
enum { SHORTEST_BREAK_MS = 120000 };
enum { SHORT_RUN = 4, LONG_RUN = 10, LEADING_WAITS = 3 };

typedef struct {
    const report *report;
    int32_t plain_ms;
    moments *out;
} finder;

/* Higher for a move that is a better pick; 0 for one that will not do. */
typedef int64_t (*move_worth)(const finder *f, const report_move *m);

static bool is_taken(const finder *f, const report_move *m)
{
    for (int i = 0; i < f->out->count; i++) {
        if (f->out->all[i].move == m) {
            return true;
        }
    }
    return false;
}

static int64_t worth_of_loss(const finder *f, const report_move *m)
{
    (void)f;
    return m->finding != NULL && m->finding->fatal;
}

static int64_t worth_of_wait(const finder *f, const report_move *m)
{
    const int32_t delay_ms = m->wait_ms - f->plain_ms;

    return delay_ms >= f->plain_ms && delay_ms >= LEAST_DELAY_MS ? delay_ms : 0;
}

/* The latest, since a flag that is soon taken back does no harm. */
static int64_t worth_of_wrong_flag(const finder *f, const report_move *m)
{
    return m->is_wrong_flag ? m - f->report->moves + 1 : 0;
}

static int64_t worth_of_flag_that_lost(const finder *f, const report_move *m)
{
    const report *r = f->report;
    const int last_cell = r->moves[r->move_count - 1].cell;

    return r->fatal == MS_VERDICT_WRONG_FLAG &&
                   cells_apart_squared(r->size, m->cell, last_cell) <= 2
               ? worth_of_wrong_flag(f, m)
               : 0;
}

static int64_t worth_of_guess(const finder *f, const report_move *m)
{
    (void)f;
    return m->finding != NULL && m->kind != PLAYED_HUNT
               ? 1 + (int64_t)(1e6 * (1 - m->finding->verdict.safety))
               : 0;
}

/* Fast players take small risks on purpose, so only a large one leads. */
static int64_t worth_of_guess_beside_a_safe_cell(const finder *f, const report_move *m)
{
    return m->kind == PLAYED_GUESSED && m->pattern_cell != MS_NO_CELL &&
                   m->finding->verdict.safety < 0.6
               ? worth_of_guess(f, m)
               : 0;
}

/* The hardest. One with no name may well have been a lucky click. */
static int64_t worth_of_quick_pattern(const finder *f, const report_move *m)
{
    int hardness = MS_PATTERN_COUNT - 1;

    if (m->kind != PLAYED_SEEN || m->part != PART_PATTERNS || m->pattern >= MS_PATTERN_CHAIN ||
        m->wait_ms > f->plain_ms * INT64_C(3) / 2) {
        return 0;
    }
    while (ms_pattern_in_order(hardness) != m->pattern) {
        hardness--;
    }
    return hardness;
}

static int run_length(const report *r)
{
    return r->move_count > 4 * LONG_RUN ? LONG_RUN : SHORT_RUN;
}

static int64_t worth_of_run(const finder *f, const report_move *m)
{
    const report *r = f->report;
    const int length = run_length(r);

    if (r->move_count <= 2 * length || m + length > r->moves + r->move_count) {
        return 0;
    }
    for (int i = 0; i < length; i++) {
        if (m[i].kind != PLAYED_SEEN && m[i].kind != PLAYED_AGAIN) {
            return 0;
        }
    }
    return (int64_t)INT32_MAX + 1 - (m[length - 1].time_ms - m[-1].time_ms);
}

static moment_kind kind_of_wait(const report_move *m)
{
    const bool went_looking = m->is_far && m->leaves_easy_cell;

    if (m->wait_ms >= SHORTEST_BREAK_MS) {
        return MOMENT_BREAK;
    }
    switch (m->part) {
    case PART_PATTERNS:
        return went_looking ? MOMENT_LEFT_EASY : (m->is_far ? MOMENT_FAR_PATTERN : MOMENT_STALLED);
    case PART_OPENINGS:
        return MOMENT_OPENING;
    case PART_REACTING:
        return MOMENT_REACTED;
    case PART_RELOCATING:
        if (m->easy_cell == MS_NO_CELL) {
            return m->safe_left <= LAST_CELLS ? MOMENT_LAST_CELLS : MOMENT_SEARCHED;
        }
        return went_looking ? MOMENT_LEFT_EASY : MOMENT_PAUSED;
    default:
        return MOMENT_PAUSED;
    }
}

static moment moment_of(const finder *f, const report_move *m, moment_kind kind)
{
    moment made = {kind,
                   m,
                   m->pattern != MS_PATTERN_NONE ? m->pattern_cell : MS_NO_CELL,
                   m->pattern,
                   run_length(f->report),
                   worth_of_wait(f, m) > 0};

    if (m->finding != NULL || m->is_wrong_flag) {
        made.kind = m->finding != NULL ? MOMENT_JUDGED : MOMENT_WRONG_FLAG;
    } else if (kind == MOMENT_PAUSED) {
        made.kind = kind_of_wait(m);
    }
    if (made.kind == MOMENT_LEFT_EASY || made.kind == MOMENT_PAUSED) {
        made.cell = m->easy_cell;
        made.pattern = MS_PATTERN_ALL_SAFE;
    }
    return made;
}

/* Adds up to `most` moments, the best first. MOMENT_PAUSED stands for any long wait. */
static void pick(finder *f, move_worth worth, moment_kind kind, int most)
{
    const report *r = f->report;

    for (; most > 0 && f->out->count < MOST_MOMENTS; most--) {
        const report_move *best = NULL;
        int64_t most_worth = 0;
        for (const report_move *m = r->moves; m < r->moves + r->move_count; m++) {
            const int64_t its = worth(f, m);
            if (its > most_worth && !is_taken(f, m)) {
                best = m;
                most_worth = its;
            }
        }
        if (best == NULL) {
            return;
        }
        f->out->all[f->out->count++] = moment_of(f, best, kind);
    }
}

/* Returns how many of them lead. */
static int pick_all(finder *f)
{
    moments *out = f->out;

    pick(f, worth_of_loss, MOMENT_JUDGED, 1);
    pick(f, worth_of_flag_that_lost, MOMENT_WRONG_FLAG, 1);
    pick(f, worth_of_wait, MOMENT_PAUSED, LEADING_WAITS - out->count);
    pick(f, worth_of_guess_beside_a_safe_cell, MOMENT_JUDGED, 1);
    const int faults = out->count;
    pick(f, worth_of_quick_pattern, MOMENT_QUICK_PATTERN, 1);
    pick(f, worth_of_run, MOMENT_QUICK_RUN, 1);
    const int leading = faults + (out->count > faults);
    pick(f, worth_of_wait, MOMENT_PAUSED, MOST_LONG_WAITS - LEADING_WAITS);
    pick(f, worth_of_guess, MOMENT_JUDGED, MOST_MOMENTS);
    pick(f, worth_of_wrong_flag, MOMENT_WRONG_FLAG, MOST_MOMENTS);
    /* A list is not cut short for the sake of one. */
    return out->count <= LEADING_MOMENTS ? out->count : leading;
}

/* What only the position can tell: a pattern that was passed over, or why a flag was wrong. */
static ms_status look_closer(const ms_game *game, moment *m)
{
    const bool is_flag = m->kind == MOMENT_WRONG_FLAG;
    const bool went_away =
        (m->kind == MOMENT_SEARCHED || m->kind == MOMENT_FAR_PATTERN) && m->move->is_far;
    sighting found = {MS_NO_CELL, MS_PATTERN_NONE, false};
    ms_status status = MS_OK;

    if (is_flag || went_away) {
        status = sighting_nearest_safe(game, is_flag ? m->move->cell : m->move[-1].cell,
                                       is_flag ? 0 : EASY_NEAR, &found);
    }
    if (found.cell != MS_NO_CELL &&
        (is_flag || (found.cell != m->move->cell && !pattern_is_single(found.pattern)))) {
        m->kind = is_flag ? m->kind : MOMENT_LEFT_PATTERN;
        m->cell = found.cell;
        m->pattern = found.pattern;
    }
    return status;
}

static ms_status look_at_positions(const ms_replay *replay, moments *list)
{
    ms_play play;
    ms_status status = ms_replay_begin(replay, &play);
    int position = 0;

    if (status != MS_OK) {
        return status;
    }
    for (moment *m = list->all; m < list->all + list->count && status == MS_OK; m++) {
        while (position < m->move->event_index) {
            ms_play_feed(&play, replay->events[position++]);
        }
        status = look_closer(&play.game, m);
    }
    ms_game_free(&play.game);
    return status;
}

static int by_move(const void *a, const void *b)
{
    return ((const moment *)a)->move->event_index - ((const moment *)b)->move->event_index;
}

/* A short game may have too little flow to go by. */
static int32_t plain_wait_ms(const report *r)
{
    return r->flow_moves >= FEWEST_FLOW_MOVES ? r->budget.parts_ms[PART_BASE] / r->budget.moves
                                              : r->easy.median_ms;
}

ms_status moments_of(const report *r, const ms_replay *replay, moments *result)
{
    finder f = {r, plain_wait_ms(r), result};
    const report_move *leaders[LEADING_MOMENTS];

    result->count = 0;
    result->leading_count = pick_all(&f);
    for (int i = 0; i < result->leading_count; i++) {
        leaders[i] = result->all[i].move;
    }
    qsort(result->all, (size_t)result->count, sizeof *result->all, by_move);
    for (int i = 0; i < result->leading_count; i++) {
        for (result->leading[i] = 0; result->all[result->leading[i]].move != leaders[i];) {
            result->leading[i]++;
        }
    }
    return look_at_positions(replay, result);
}
