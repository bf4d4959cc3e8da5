#include "minesweeper/verdict.h"

#include "coach/survey.h"

#include <math.h>
#include <stdlib.h>

/* The cells that a move asks to open. */
static int list_opened(const ms_view *view, ms_move move, int cells[8])
{
    int count = 0;

    if (move.kind == MS_MOVE_OPEN) {
        cells[0] = move.cell;
        return 1;
    }
    const int around = ms_neighbours(view->size, move.cell, cells);
    for (int i = 0; i < around; i++) {
        if (!ms_is_open(view->cells[cells[i]]) && view->cells[cells[i]] != MS_FLAG) {
            cells[count++] = cells[i];
        }
    }
    return count;
}

/* The cells of a chord are far from independent, so count the layouts that spare them all.
 * Leaves `*safety` alone if that cannot be done exactly. */
static void find_joint_safety(ms_solver *solver, const int *cells, int count, double *safety)
{
    grid *g = &solver->grid;
    const double log_layouts = solver->counter.whole.log_layouts;

    for (int i = 0; i < count; i++) {
        if (g->state[grid_spot(g, cells[i])] == SPOT_UNKNOWN) {
            grid_settle(g, grid_spot(g, cells[i]), false);
        }
    }
    const ms_status status =
        grid_apply_rules(g) ? counter_count(&solver->counter, g, WORK_FULL) : MS_IMPOSSIBLE;
    if (status == MS_IMPOSSIBLE) {
        *safety = 0;
    } else if (status == MS_OK && solver->counter.whole.exact) {
        *safety = fmin(*safety, exp(solver->counter.whole.log_layouts - log_layouts));
    }
}

static ms_verdict assess(const survey *s, ms_move move, bool fatal)
{
    ms_verdict verdict = {.move = move, .safest_cell = MS_NO_CELL, .exact = s->odds.exact};
    int cells[8];
    const int count = list_opened(s->view, move, cells);
    double worst = 0;
    double lowest = 2;

    for (int cell = 0; cell < ms_cell_count(s->view->size); cell++) {
        if (!ms_is_open(s->view->cells[cell]) && s->odds.risk[cell] < lowest) {
            lowest = s->odds.risk[cell];
            verdict.safest_cell = cell;
        }
    }
    for (int i = 0; i < count; i++) {
        worst = fmax(worst, s->odds.risk[cells[i]]);
    }
    verdict.best_safety = 1 - lowest;
    verdict.safety = 1 - worst;
    if (count > 1 && worst > 0 && worst < 1 && verdict.exact) {
        find_joint_safety(s->solver, cells, count, &verdict.safety);
    }
    if (worst == 0) {
        verdict.kind = MS_VERDICT_NONE;
    } else if (fatal && move.kind == MS_MOVE_CHORD) {
        verdict.kind = MS_VERDICT_WRONG_FLAG;
    } else if (worst == 1) {
        verdict.kind = MS_VERDICT_PROVABLE_MINE;
    } else {
        verdict.kind = lowest == 0 ? MS_VERDICT_NEEDLESS_GUESS : MS_VERDICT_FORCED_GUESS;
    }
    return verdict;
}

static ms_status find_evidence(survey *s, ms_verdict *verdict, ms_proof *proof)
{
    ms_status status = MS_OK;

    *proof = (ms_proof){0};
    if (verdict->kind == MS_VERDICT_PROVABLE_MINE) {
        s->wanted[verdict->move.cell] = true;
        status = survey_prove(s, true, verdict->move.cell, proof);
    } else if (verdict->kind == MS_VERDICT_NEEDLESS_GUESS) {
        survey_want_safe(s, false);
        status = survey_prove(s, false, verdict->move.cell, proof);
        verdict->safest_cell = proof->cell;
    }
    return status;
}

ms_status ms_judge(ms_solver *solver, const ms_view *before, ms_move move, bool fatal,
                   ms_verdict *verdict, ms_proof *proof)
{
    survey s;
    ms_status status = survey_take(&s, solver, before);

    if (move.cell < 0 || move.cell >= ms_cell_count(before->size)) {
        status = MS_OFF_BOARD;
    }
    if (status == MS_OK) {
        ms_verdict result = assess(&s, move, fatal);
        status = proof != NULL ? find_evidence(&s, &result, proof) : MS_OK;
        *verdict = status == MS_OK ? result : *verdict;
    }
    survey_free(&s);
    return status;
}

typedef struct {
    ms_solver *solver;
    ms_play play;
    ms_view before;
    survey latest; /* a cell once proved safe stays so, which spares most moves a solve */
    pool findings;
} reviewer;

static bool known_safe(const reviewer *r, ms_move move)
{
    const ms_game *game = &r->play.game;
    /* The cells asked for come first among the changes. Checking some of the flood fill's too
     * costs at worst a needless solve. */
    const int count = move.kind == MS_MOVE_OPEN ? 1 : 8;

    for (int i = 0; i < count && i < game->changed_count; i++) {
        if (r->latest.view == NULL || r->latest.odds.risk[game->changed[i]] != 0) {
            return false;
        }
    }
    return true;
}

static ms_status review_move(reviewer *r, ms_move move, ms_finding finding)
{
    ms_game_view_before_move(&r->play.game, &r->before);
    survey_free(&r->latest);
    ms_status status = survey_take(&r->latest, r->solver, &r->before);
    if (status != MS_OK) {
        return status;
    }
    finding.verdict = assess(&r->latest, move, finding.fatal);
    if (finding.verdict.kind != MS_VERDICT_NONE) {
        status = pool_reserve(&r->findings, r->findings.count + 1, sizeof finding, UINT16_MAX);
        if (status == MS_OK) {
            ((ms_finding *)r->findings.items)[r->findings.count++] = finding;
        }
    }
    return solver_cancelled(r->solver) ? MS_CANCELLED : status;
}

ms_status ms_review_game(ms_solver *solver, const ms_replay *replay, ms_review *review)
{
    reviewer r = {.solver = solver};
    ms_status status = ms_replay_begin(replay, &r.play);

    if (status == MS_OK) {
        status = ms_view_init(&r.before, replay->layout.size);
    }
    for (int i = 0; i < replay->event_count && status == MS_OK; i++) {
        const bool started = r.play.game.phase == MS_PLAYING;
        const ms_move move = ms_play_feed(&r.play, replay->events[i]);
        if (started && (move.kind == MS_MOVE_OPEN || move.kind == MS_MOVE_CHORD) &&
            r.play.game.changed_count > 0 && !known_safe(&r, move)) {
            status = review_move(&r, move,
                                 (ms_finding){.event_index = i,
                                              .time_ms = replay->events[i].time_ms,
                                              .fatal = r.play.game.phase == MS_LOST});
        }
    }
    ms_game_free(&r.play.game);
    ms_view_free(&r.before);
    survey_free(&r.latest);
    if (status != MS_OK) {
        free(r.findings.items);
        return status;
    }
    *review = (ms_review){r.findings.items, (int)r.findings.count};
    return MS_OK;
}

void ms_review_free(ms_review *review)
{
    free(review->findings);
    *review = (ms_review){0};
}
