#include "analysis/report.h"

#include "analysis/solved.h"
#include "analysis/sighting.h"
#include "solver/workspace.h"

#include <stdlib.h>

typedef struct {
    report *out;
    ms_play play;
    ms_review review;
    int next_finding;
    solved_work progress;
    spotter spotter;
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

static ms_status explain_finding(reporter *r, const ms_finding *finding, played_kind *kind,
                                 sighting *found)
{
    *kind = kind_of_finding(finding);
    if (*kind != PLAYED_ERROR && finding->verdict.safety > 0) {
        r->out->luck *= finding->verdict.safety;
        r->out->luck_exact = r->out->luck_exact && finding->verdict.exact;
    }
    if (finding->fatal) {
        r->out->fatal = finding->verdict.kind;
        r->out->lost_to_luck = *kind < PLAYED_GUESSED;
        r->out->fatal_guess =
            *kind == PLAYED_FORCED ? fault_of_guess(&finding->verdict) : GUESS_NO_FAULT;
    }
    return *kind >= PLAYED_GUESSED
               ? spotter_missed(&r->spotter, &r->play.game, &finding->verdict, found)
               : MS_OK;
}

/* Looks at a move before it is made. What it says of one that changes nothing is not used. */
static ms_status explain_move(reporter *r, ms_move move, int event_index, played_kind *kind,
                              sighting *found)
{
    const ms_game *game = &r->play.game;
    const int state = game->view.cells[move.cell];
    const bool opens = move.kind == MS_MOVE_OPEN && (state == MS_COVERED || state == MS_QUESTION);
    const bool flags =
        move.kind != MS_MOVE_OPEN && move.kind != MS_MOVE_CHORD && state == MS_COVERED;

    *kind = PLAYED_MARK;
    *found = (sighting){move.cell, MS_PATTERN_NONE, false};
    if (r->next_finding < r->review.count &&
        r->review.findings[r->next_finding].event_index == event_index) {
        return explain_finding(r, &r->review.findings[r->next_finding++], kind, found);
    }
    if (move.kind == MS_MOVE_CHORD) {
        *kind = PLAYED_SEEN;
        found->pattern = MS_PATTERN_ALL_SAFE;
    } else if (flags && !game->layout.mines[move.cell]) {
        r->out->wrong_flags++;
    } else if (opens || flags) {
        const ms_status status = spotter_made(&r->spotter, game, move.cell, found);
        /* The review found the cell safe, so only the budget can have left it without a name. */
        found->pattern =
            opens && found->pattern == MS_PATTERN_NONE ? MS_PATTERN_OTHER : found->pattern;
        if (found->pattern != MS_PATTERN_NONE) {
            *kind = found->again ? PLAYED_AGAIN : PLAYED_SEEN;
        }
        return status;
    }
    return MS_OK;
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
    played_kind kind = PLAYED_START;
    sighting found = {move.cell, MS_PATTERN_NONE, false};
    ms_status status = MS_OK;

    if (game->phase == MS_PLAYING && move.cell != MS_NO_CELL && move.kind != MS_MOVE_NONE &&
        move.kind != MS_MOVE_SWITCH_MARKS) {
        status = explain_move(r, move, index, &kind, &found);
    }
    ms_play_feed(&r->play, event);
    if (status != MS_OK || game->phase == MS_READY || game->changed_count == 0) {
        return status;
    }
    solved_note(&r->progress, game);
    /* A first click that loses, which other programs allow, is no one's fault. */
    r->out->lost_to_luck = r->out->lost_to_luck || (kind == PLAYED_START && game->phase == MS_LOST);
    return add_move(r, (report_move){.event_index = index,
                                     .time_ms = event.time_ms,
                                     .solved_bbbv = r->progress.solved_bbbv,
                                     .cell = move.cell,
                                     .kind = kind,
                                     .pattern = found.pattern,
                                     .pattern_cell = found.cell});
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
    return MS_OK;
}

static ms_status follow_game(ms_solver *solver, const ms_replay *replay, report *out)
{
    reporter r = {.out = out, .spotter = {.solver = solver}};
    ms_status status = ms_review_game(solver, replay, &r.review);

    if (status == MS_OK) {
        status = ms_replay_begin(replay, &r.play);
    }
    if (status == MS_OK) {
        status = solved_begin(&r.progress, &r.play.game);
    }
    for (int i = 0; i < replay->event_count && status == MS_OK; i++) {
        if (replay->events[i].kind != MS_EVENT_MOVE) {
            status = follow_event(&r, replay->events[i], i);
        }
    }
    ms_review_free(&r.review);
    ms_game_free(&r.play.game);
    solved_free(&r.progress);
    ms_view_free(&r.spotter.before);
    return status == MS_OK && out->move_count > 0 ? sum_moves(out) : status;
}

ms_status report_of(ms_solver *solver, const ms_replay *replay, report *result)
{
    report r = {.luck = 1,
                .luck_exact = true,
                .hesitation_ms =
                    calloc((size_t)ms_cell_count(replay->layout.size), sizeof(int32_t))};
    ms_status status = r.hesitation_ms != NULL ? ms_metrics_of(replay, &r.metrics) : MS_NO_MEMORY;

    if (status == MS_OK) {
        status = follow_game(solver, replay, &r);
    }
    if (status != MS_OK) {
        report_free(&r);
        return status;
    }
    const ms_counter *c = &r.metrics.counter;
    r.time = time_split_of(replay, r.metrics.time_ms);
    r.wasted_clicks = ms_clicks_total(c->clicks) - ms_clicks_total(c->effective) - c->other_changes;
    *result = r;
    return MS_OK;
}

void report_free(report *r)
{
    free(r->moves);
    free(r->hesitation_ms);
    *r = (report){0};
}
