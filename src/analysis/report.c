#include "analysis/report.h"

#include "analysis/playing_on.h"
#include "analysis/sighting.h"
#include "analysis/solved.h"
#include "analysis/time_parts.h"
#include "solver/workspace.h"

#include <stdlib.h>

typedef struct {
    report *out;
    const ms_replay *replay;
    ms_rule rule;
    ms_play play;
    int next_finding;
    solved_work progress;
    easy_cells easy;
    playing_on ahead;
    spotter spotter;
    int idle_clicks;
    int move_capacity;
} reporter;

static played_kind kind_of_finding(const ms_finding *finding)
{
    const ms_verdict *verdict = &finding->verdict;

    if (verdict->coin_toss) {
        return PLAYED_TOSS;
    }
    if (verdict->kind == MS_VERDICT_PROVABLE_MINE || verdict->kind == MS_VERDICT_WRONG_FLAG) {
        return PLAYED_ERROR;
    }
    if (finding->hunting) {
        return PLAYED_HUNT;
    }
    return verdict->kind == MS_VERDICT_NEEDLESS_GUESS ? PLAYED_GUESSED : PLAYED_FORCED;
}

static guess_fault fault_of_guess(const ms_verdict *verdict)
{
    /* Chances that are equal may differ by rounding. */
    const bool riskier = verdict->safety < verdict->best_safety - 1e-9;

    if (verdict->given_away == 0) {
        return GUESS_NO_FAULT;
    }
    return riskier ? GUESS_TOO_RISKY : GUESS_TOLD_LESS;
}

static ms_status explain_finding(reporter *r, report_move *m, sighting *found)
{
    const ms_game *game = &r->play.game;
    const ms_verdict *verdict = &m->finding->verdict;
    ms_status status = MS_OK;

    m->kind = kind_of_finding(m->finding);
    if (m->kind == PLAYED_GUESSED) {
        status = playing_on_avoids(&r->ahead, r->spotter.solver, r->rule, &game->view,
                                   &game->layout, verdict, &m->outlook);
        m->kind = m->outlook.avoids ? PLAYED_GUESSED : PLAYED_EARLY;
    }
    if (m->kind != PLAYED_ERROR && verdict->safety > 0) {
        r->out->luck *= verdict->safety;
        r->out->luck_exact = r->out->luck_exact && verdict->exact;
    }
    if (m->finding->fatal) {
        r->out->fatal = verdict->kind;
        r->out->lost_to_luck = m->kind < PLAYED_GUESSED;
        r->out->fatal_guess = m->kind == PLAYED_FORCED ? fault_of_guess(verdict) : GUESS_NO_FAULT;
    }
    return status == MS_OK && m->kind >= PLAYED_GUESSED
               ? spotter_missed(&r->spotter, game, verdict, found)
               : status;
}

/* Looks at a move before it is made. What it says of one that changes nothing is not used. */
static ms_status explain_move(reporter *r, report_move *m)
{
    const ms_game *game = &r->play.game;
    const ms_review *review = &r->out->review;
    const int state = game->view.cells[m->cell];
    const bool opens = m->action == MS_MOVE_OPEN && (state == MS_COVERED || state == MS_QUESTION);
    const bool flags = report_move_is_mark(m) && state == MS_COVERED;
    sighting found = {m->cell, MS_PATTERN_NONE, false};
    ms_status status = MS_OK;

    m->kind = PLAYED_MARK;
    if (r->next_finding < review->count &&
        review->findings[r->next_finding].event_index == m->event_index) {
        m->finding = &review->findings[r->next_finding++];
        status = explain_finding(r, m, &found);
    } else if (m->action == MS_MOVE_CHORD) {
        m->kind = PLAYED_SEEN;
        found.pattern = MS_PATTERN_ALL_SAFE;
    } else if (flags && !game->layout.mines[m->cell]) {
        m->is_wrong_flag = true;
        r->out->wrong_flags++;
    } else if (opens || flags) {
        status = spotter_made(&r->spotter, game, m->cell, &found);
        /* The review found the cell safe, so only the budget can have left it without a name. */
        found.pattern =
            opens && found.pattern == MS_PATTERN_NONE ? MS_PATTERN_OTHER : found.pattern;
        if (found.pattern != MS_PATTERN_NONE) {
            m->kind = found.again ? PLAYED_AGAIN : PLAYED_SEEN;
        }
    }
    m->pattern = found.pattern;
    m->pattern_cell = found.cell;
    if (r->out->move_count > 0) {
        time_parts_place(r->replay, game, &r->easy, &r->out->moves[r->out->move_count - 1], m);
    }
    return status;
}

static ms_status add_move(reporter *r, report_move move)
{
    report *out = r->out;

    if (out->move_count == r->move_capacity) {
        report_move *grown = realloc(out->moves, ((size_t)out->move_count * 2 + 64) * sizeof move);
        if (grown == NULL) {
            return MS_NO_MEMORY;
        }
        out->moves = grown;
        r->move_capacity = out->move_count * 2 + 64;
    }
    move.time_ms = move.time_ms < out->metrics.time_ms ? move.time_ms : out->metrics.time_ms;
    move.wait_ms = out->move_count > 0 ? move.time_ms - out->moves[out->move_count - 1].time_ms : 0;
    move.kind = out->move_count == 0 && move.kind <= PLAYED_MARK ? PLAYED_START : move.kind;
    out->moves[out->move_count++] = move;
    out->played[move.kind]++;
    out->patterns[move.pattern].missed +=
        move.kind >= PLAYED_GUESSED && move.pattern != MS_PATTERN_NONE;
    out->hesitation_ms[move.cell] += move.wait_ms;
    return solver_cancelled(r->spotter.solver) ? MS_CANCELLED : MS_OK;
}

static ms_status follow_event(reporter *r, ms_event event, int index)
{
    const ms_game *game = &r->play.game;
    ms_gesture buttons = r->play.gesture;
    const ms_move move = ms_gesture_feed(&buttons, &game->view, event);
    const bool is_click = move.kind != MS_MOVE_NONE && move.kind != MS_MOVE_SWITCH_MARKS;
    report_move m = {index,
                     event.time_ms,
                     .cell = move.cell,
                     .pattern_cell = move.cell,
                     .action = move.kind,
                     .safe_left = game->safe_left,
                     .idle_clicks = r->idle_clicks,
                     .easy_cell = MS_NO_CELL};
    const ms_status status = game->phase == MS_PLAYING && is_click && move.cell != MS_NO_CELL
                                 ? explain_move(r, &m)
                                 : MS_OK;

    ms_play_feed(&r->play, event);
    r->idle_clicks = game->changed_count > 0 ? 0 : r->idle_clicks + is_click;
    if (status != MS_OK || game->changed_count == 0) {
        return status;
    }
    easy_note(&r->easy, game);
    if (game->phase == MS_READY) {
        return MS_OK;
    }
    solved_note(&r->progress, game);
    playing_on_note(&r->ahead, game);
    /* A first click that loses, which other programs allow, is no one's fault. */
    r->out->lost_to_luck =
        r->out->lost_to_luck || (m.kind == PLAYED_START && game->phase == MS_LOST);
    m.solved_bbbv = r->progress.solved_bbbv;
    m.opened = m.safe_left - game->safe_left;
    m.leaves_easy_cell = m.easy_cell != MS_NO_CELL && !ms_is_open(game->view.cells[m.easy_cell]);
    return add_move(r, m);
}

static int compare_waits(const void *a, const void *b)
{
    return (*(const int32_t *)a > *(const int32_t *)b) -
           (*(const int32_t *)a < *(const int32_t *)b);
}

/* `patterns` has a bit for each pattern to include, and `waits` room for every move. */
static report_waits sum_waits(const report *r, uint32_t patterns, int32_t *waits)
{
    int64_t total_ms = 0;
    int count = 0;

    for (const report_move *m = r->moves; m < r->moves + r->move_count; m++) {
        if (m->kind == PLAYED_SEEN && (patterns >> m->pattern & 1)) {
            waits[count++] = m->wait_ms;
            total_ms += m->wait_ms;
        }
    }
    if (count == 0) {
        return (report_waits){0};
    }
    qsort(waits, (size_t)count, sizeof *waits, compare_waits);
    return (report_waits){count,
                          (int32_t)(((int64_t)waits[(count - 1) / 2] + waits[count / 2]) / 2),
                          (int32_t)(total_ms / count)};
}

static void note_if_slow(report *r, int index)
{
    int at = r->slowest_count;

    for (; at > 0 && r->moves[r->slowest[at - 1]].wait_ms < r->moves[index].wait_ms; at--) {
        if (at < REPORT_SLOWEST) {
            r->slowest[at] = r->slowest[at - 1];
        }
    }
    if (at < REPORT_SLOWEST && r->moves[index].wait_ms > 0) {
        r->slowest[at] = index;
        r->slowest_count += r->slowest_count < REPORT_SLOWEST;
    }
}

static ms_status sum_moves(report *r)
{
    int32_t *waits = malloc((size_t)r->move_count * sizeof *waits);

    if (waits == NULL) {
        return MS_NO_MEMORY;
    }
    r->easy = sum_waits(r, 1U << MS_PATTERN_ALL_MINES | 1U << MS_PATTERN_ALL_SAFE, waits);
    for (int pattern = 0; pattern < MS_PATTERN_COUNT; pattern++) {
        r->patterns[pattern].seen = sum_waits(r, 1U << pattern, waits);
    }
    for (int i = 0; i < r->move_count; i++) {
        note_if_slow(r, i);
    }
    free(waits);
    const int32_t until_ms =
        r->metrics.phase >= MS_WON ? r->metrics.time_ms : r->moves[r->move_count - 1].time_ms;
    r->flow_moves = time_parts_sum(r->moves, r->move_count, until_ms, &r->budget);
    return MS_OK;
}

static ms_status follow_game(ms_solver *solver, const ms_replay *replay, ms_rule rule, report *out)
{
    reporter r = {out, replay, rule, .spotter = {.solver = solver, .easy = &r.easy}};
    ms_status status = ms_review_game(solver, replay, &out->review);

    status = status == MS_OK ? ms_replay_begin(replay, &r.play) : status;
    status = status == MS_OK ? solved_begin(&r.progress, &r.play.game) : status;
    status = status == MS_OK ? easy_begin(&r.easy, &r.play.game) : status;
    for (int i = 0; i < replay->event_count && status == MS_OK; i++) {
        if (replay->events[i].kind != MS_EVENT_MOVE) {
            status = follow_event(&r, replay->events[i], i);
        }
    }
    ms_game_free(&r.play.game);
    solved_free(&r.progress);
    easy_free(&r.easy);
    playing_on_free(&r.ahead);
    ms_view_free(&r.spotter.before);
    return status == MS_OK && out->move_count > 0 ? sum_moves(out) : status;
}

/* Keys, fingers and recorders that keep only the clicks jump from place to place. A mouse leaves
 * several events on its way to most clicks. */
static bool is_traced(const ms_replay *replay, int moves)
{
    int steps = 0;

    for (int i = 1; i < replay->event_count; i++) {
        const ms_event *e = &replay->events[i];
        steps += e->kind == MS_EVENT_MOVE && e[-1].kind == MS_EVENT_MOVE;
    }
    return steps >= moves && steps > 0;
}

ms_status report_of(ms_solver *solver, const ms_replay *replay, ms_rule rule, report *result)
{
    report r = {.size = replay->layout.size,
                .luck = 1,
                .luck_exact = true,
                .hesitation_ms =
                    calloc((size_t)ms_cell_count(replay->layout.size), sizeof(int32_t))};
    ms_status status = r.hesitation_ms != NULL ? ms_metrics_of(replay, &r.metrics) : MS_NO_MEMORY;

    if (status == MS_OK) {
        status = follow_game(solver, replay, rule, &r);
    }
    if (status != MS_OK) {
        report_free(&r);
        return status;
    }
    const ms_counter *c = &r.metrics.counter;
    r.traced = is_traced(replay, r.move_count);
    r.wasted_clicks = ms_clicks_total(c->clicks) - ms_clicks_total(c->effective) - c->other_changes;
    *result = r;
    return MS_OK;
}

void report_free(report *r)
{
    ms_review_free(&r->review);
    free(r->moves);
    free(r->hesitation_ms);
    *r = (report){0};
}
