#include "analysis/moments.h"

#include <stdlib.h>

/* A wait is long if it is twice the game's plain wait, and this much more. */
enum { LEAST_DELAY_MS = 300, MOST_LONG_WAITS = 6, FEWEST_FLOW_MOVES = 5 };
/* A wait this long is not put down to the position. */
enum { SHORTEST_BREAK_MS = 120000 };
enum { QUICKEST_READING_MS = 300, NEXT_DOOR = 2 };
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

/* The hardest. One with no name, or too quick to have been read, may well have been a lucky click.
 */
static int64_t worth_of_quick_pattern(const finder *f, const report_move *m)
{
    int hardness = MS_PATTERN_COUNT - 1;

    if (m->kind != PLAYED_SEEN || m->part != PART_PATTERNS || m->pattern >= MS_PATTERN_CHAIN ||
        m->wait_ms < QUICKEST_READING_MS ||
        (m->wait_ms > f->plain_ms * INT64_C(3) / 2 && m->wait_ms > 2 * QUICKEST_READING_MS) ||
        worth_of_wait(f, m) > 0) {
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

static moment_kind kind_of_wait(const report *r, const report_move *m)
{
    const bool went_looking = m->is_far && m->leaves_easy_cell;

    if (m->wait_ms >= SHORTEST_BREAK_MS || (m->kind == PLAYED_MARK && !went_looking)) {
        return MOMENT_WAITED;
    }
    switch (m->part) {
    case PART_PATTERNS:
        return went_looking ? MOMENT_LEFT_EASY : (m->is_far ? MOMENT_FAR_PATTERN : MOMENT_STALLED);
    case PART_OPENINGS:
        return MOMENT_OPENING;
    case PART_REACTING:
        return MOMENT_REACTED;
    case PART_RELOCATING:
        if (m->easy_cell == MS_NO_CELL &&
            cells_apart_squared(r->size, m->cell, m[-1].cell) <= NEXT_DOOR * NEXT_DOOR) {
            return MOMENT_WAITED;
        }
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
                   .run_moves = run_length(f->report),
                   .is_slow = worth_of_wait(f, m) > 0};

    if (m->finding != NULL || m->is_wrong_flag) {
        made.kind = m->finding != NULL ? MOMENT_JUDGED : MOMENT_WRONG_FLAG;
    } else if (kind == MOMENT_PAUSED) {
        made.kind = kind_of_wait(f->report, m);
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

/* A pattern that was passed over, or one that shows why a flag was wrong. */
static ms_status find_pattern(const ms_game *game, moment *m)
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

static int wrong_flag_beside(const ms_game *game, int cell)
{
    int around[8];

    for (int i = ms_neighbours(game->view.size, cell, around); i-- > 0;) {
        if (game->view.cells[around[i]] == MS_FLAG && !game->layout.mines[around[i]]) {
            return around[i];
        }
    }
    return cell;
}

/* The report takes a right flag for knowledge, but a moment must not: it may have been a guess. */
static void keep_to_what_is_proved(const ms_game *game, const double *risk, moment *m)
{
    const report_move *move = m->move;

    if (m->cell != MS_NO_CELL && risk[m->cell] > 0 && risk[m->cell] < 1) {
        m->kind =
            m->kind > MOMENT_WRONG_FLAG && m->kind < MOMENT_QUICK_RUN ? MOMENT_WAITED : m->kind;
        m->cell = MS_NO_CELL;
        m->pattern = MS_PATTERN_NONE;
    }
    m->marked_cell = m->kind == MOMENT_JUDGED || m->cell == MS_NO_CELL ? move->cell : m->cell;
    if (m->kind == MOMENT_JUDGED && move->finding->verdict.kind == MS_VERDICT_WRONG_FLAG) {
        const bool is_proved_wrong = m->cell != MS_NO_CELL && game->view.cells[m->cell] == MS_FLAG;
        m->marked_cell = is_proved_wrong ? m->cell : wrong_flag_beside(game, move->cell);
    } else if (m->kind == MOMENT_WRONG_FLAG && risk[move->cell] == 0) {
        m->cell = move->cell;
    }
}

static ms_status look_closer(ms_solver *solver, const ms_game *game, double *risk, moment *m)
{
    ms_status status = ms_solve(solver, &game->view, &(ms_odds){.risk = risk});

    status = status == MS_OK ? find_pattern(game, m) : status;
    if (status == MS_OK) {
        keep_to_what_is_proved(game, risk, m);
    }
    return status == MS_OK && m->cell == m->marked_cell && m->kind != MOMENT_QUICK_RUN &&
                   m->kind != MOMENT_WAITED
               ? sighting_clues(game, m->cell, m->pattern, m->clues, &m->clue_count)
               : status;
}

static ms_status look_at_positions(ms_solver *solver, const ms_replay *replay, moments *list)
{
    double *risk = malloc((size_t)ms_cell_count(replay->layout.size) * sizeof *risk);
    ms_play play = {0};
    ms_status status = risk != NULL ? ms_replay_begin(replay, &play) : MS_NO_MEMORY;
    int position = 0;

    for (moment *m = list->all; m < list->all + list->count && status == MS_OK; m++) {
        while (position < m->move->event_index) {
            ms_play_feed(&play, replay->events[position++]);
        }
        m->marked_cell = m->move->cell;
        if (m->cell != MS_NO_CELL || m->kind != MOMENT_JUDGED || moment_is_fatal(m)) {
            status = look_closer(solver, &play.game, risk, m);
        }
    }
    ms_game_free(&play.game);
    free(risk);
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

ms_status moments_of(ms_solver *solver, const report *r, const ms_replay *replay, moments *result)
{
    finder f = {r, plain_wait_ms(r), result};
    int leading_events[LEADING_MOMENTS] = {0};

    result->count = result->leading_count = 0;
    if (r->move_count == 0) {
        return MS_OK;
    }
    result->leading_count = pick_all(&f);
    for (int i = 0; i < result->leading_count; i++) {
        leading_events[i] = result->all[i].move->event_index;
    }
    qsort(result->all, (size_t)result->count, sizeof *result->all, by_move);
    for (int i = 0; i < result->leading_count; i++) {
        for (result->leading[i] = 0;
             result->all[result->leading[i]].move->event_index != leading_events[i];) {
            result->leading[i]++;
        }
    }
    return look_at_positions(solver, replay, result);
}
