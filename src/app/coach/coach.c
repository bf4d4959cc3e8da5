#include "app/coach/coach.h"

#include "analysis/playing_on.h"
#include "app/coach/telling.h"
#include "app/core/services.h"
#include "coach/proof/walkthrough.h"
#include "text/explain.h"
#include "text/explain_verdict.h"

#include <stdlib.h>

/* What all kinds of task start with. */
typedef struct {
    task base;
    ms_view view;
} question;

typedef struct {
    question asked;
    ms_odds odds;
} odds_task;

typedef struct {
    odds_task failure; /* solving finds the number to blame for an impossible position */
    int near_cell;
    bool proves_it; /* and not just something near it */
    ms_hint hint;
} hint_task;

typedef struct {
    odds_task failure;
    ms_efficient_hint hint;
} tip_task;

typedef struct {
    question asked;
    ms_move move;
    ms_rule rule;
    ms_layout mines;
    ms_replay replay; /* of a game that was lost so soon that the move may be an opening click */
    guess_excuse excuse;
    ms_verdict verdict;
    ms_proof proof;
} verdict_task;

static void *ask(coach *c, const task_kind *kind, size_t size, const ms_view *view)
{
    question *q = task_create(kind, size, c);

    if (q != NULL && ms_view_copy(&q->view, view) != MS_OK) {
        task_destroy(&q->base);
        return NULL;
    }
    return q;
}

/* Tells the player if the task failed. */
static bool can_show(const question *q, int conflict)
{
    const coach *c = q->base.owner;
    app *a = c->owner->app;

    if (q->base.status != MS_OK) {
        const narrator n = {app_language(a), POINT_BY_SPEECH, &q->view};
        notify(a, explain_solver_failure(&n, q->base.status, conflict).text);
    }
    return q->base.status == MS_OK;
}

static void give_help(const coach *c)
{
    if (c->before_help != NULL) {
        c->before_help(c->owner);
    }
}

static ms_status run_odds(task *t, ms_solver *solver)
{
    odds_task *o = (odds_task *)t;

    o->odds.conflict = MS_NO_CELL;
    o->odds.risk = malloc((size_t)ms_cell_count(o->asked.view.size) * sizeof *o->odds.risk);
    return o->odds.risk != NULL ? ms_solve(solver, &o->asked.view, &o->odds) : MS_NO_MEMORY;
}

static void finish_odds(task *t)
{
    odds_task *o = (odds_task *)t;
    coach *c = t->owner;

    c->shows_odds = can_show(&o->asked, o->odds.conflict);
    if (c->shows_odds) {
        give_help(c);
        c->odds = o->odds;
        o->odds.risk = NULL;
    }
}

static void release_odds(task *t)
{
    ms_view_free(&((question *)t)->view);
    free(((odds_task *)t)->odds.risk);
}

static void update_odds(coach *c, const ms_view *view)
{
    static const task_kind kind = {TASK_INSTANT, run_odds, finish_odds, release_odds};

    task_cancel(&c->odds_task);
    free(c->odds.risk);
    c->odds.risk = NULL;
    if (c->shows_odds && view != NULL) {
        start_task(c->owner->app, ask(c, &kind, sizeof(odds_task), view), &c->odds_task);
    }
}

static bool prove_its_cell(hint_task *h, ms_solver *solver)
{
    survey s;
    const bool proved = survey_take(&s, solver, &h->failure.asked.view) == MS_OK &&
                        (s.odds.risk[h->near_cell] == 0 || s.odds.risk[h->near_cell] == 1) &&
                        walkthrough_prove_cell(&s, h->near_cell, &h->hint.proof) == MS_OK;

    survey_free(&s);
    return proved;
}

static ms_status run_hint(task *t, ms_solver *solver)
{
    hint_task *h = (hint_task *)t;

    h->proves_it = h->proves_it && prove_its_cell(h, solver);
    if (h->proves_it) {
        return MS_OK;
    }
    const ms_status status = ms_hint_find(solver, &h->failure.asked.view, h->near_cell, &h->hint);

    h->failure.odds.conflict = MS_NO_CELL;
    return status == MS_IMPOSSIBLE ? run_odds(t, solver) : status;
}

static void tell(coach *c, const ms_view *view, ms_hint *hint, int first_stage)
{
    click_tip_end(&c->tip);
    if (telling_begin(&c->told, c->owner->app, view, hint, first_stage) != MS_OK) {
        notify_failure(c->owner->app, MS_NO_MEMORY);
    }
}

static void finish_hint(task *t)
{
    hint_task *h = (hint_task *)t;

    if (can_show(&h->failure.asked, h->failure.odds.conflict)) {
        give_help(t->owner);
        /* That some cell is safe is no news on most boards, and where to look implies it. */
        const int first_stage = h->hint.kind == MS_HINT_SAFE ? STAGE_WHERE : STAGE_OUTLOOK;
        tell(t->owner, &h->failure.asked.view, &h->hint, h->proves_it ? 0 : first_stage);
    }
}

static void release_hint(task *t)
{
    release_odds(t);
    ms_proof_free(&((hint_task *)t)->hint.proof);
}

static void ask_hint(coach *c, const ms_view *view, int near_cell, bool proves_it)
{
    static const task_kind kind = {TASK_INSTANT, run_hint, finish_hint, release_hint};
    hint_task *h = ask(c, &kind, sizeof *h, view);

    if (h != NULL) {
        h->near_cell = near_cell;
        h->proves_it = proves_it;
    }
    start_task(c->owner->app, h, &c->hint_task);
}

void coach_explain(coach *c, const ms_view *view, int cell)
{
    ask_hint(c, view, cell, true);
}

static ms_status run_tip(task *t, ms_solver *solver)
{
    tip_task *h = (tip_task *)t;
    const ms_status status = ms_efficient_hint_find(solver, &h->failure.asked.view, &h->hint);

    h->failure.odds.conflict = MS_NO_CELL;
    return status == MS_IMPOSSIBLE ? run_odds(t, solver) : status;
}

static void finish_tip(task *t)
{
    tip_task *h = (tip_task *)t;
    coach *c = t->owner;

    if (can_show(&h->failure.asked, h->failure.odds.conflict)) {
        give_help(c);
        telling_end(&c->told);
        click_tip_begin(&c->tip, c->owner->app, &h->failure.asked.view, &h->hint);
    }
}

static void ask_tip(coach *c, const ms_view *view)
{
    static const task_kind kind = {TASK_INSTANT, run_tip, finish_tip, release_odds};

    start_task(c->owner->app, ask(c, &kind, sizeof(tip_task), view), &c->hint_task);
}

static ms_status find_excuse(verdict_task *v, ms_solver *solver)
{
    playing_on ahead = {0};
    ms_review review;
    ms_status status = MS_OK;
    guess_outlook outlook = {.avoids = true};

    if (v->replay.event_count > 0 && ms_review_game(solver, &v->replay, &review) == MS_OK) {
        const bool hunts = review.count > 0 && review.findings[review.count - 1].hunting;
        v->excuse = hunts ? EXCUSE_HUNTING : EXCUSE_NONE;
        ms_review_free(&review);
    }
    if (v->excuse == EXCUSE_NONE && v->verdict.kind == MS_VERDICT_NEEDLESS_GUESS) {
        status = playing_on_avoids(&ahead, solver, v->rule, &v->asked.view, &v->mines, &v->verdict,
                                   &outlook);
        playing_on_free(&ahead);
    }
    if (!outlook.avoids) {
        /* A safe cell elsewhere is beside the point. */
        v->excuse = EXCUSE_UNSETTLED;
        ms_proof_free(&v->proof);
    }
    return status;
}

static ms_status run_verdict(task *t, ms_solver *solver)
{
    verdict_task *v = (verdict_task *)t;
    const ms_status status =
        ms_judge(solver, &v->asked.view, v->move, true, &v->verdict, &v->proof);

    return status == MS_OK ? find_excuse(v, solver) : status;
}

static phrase verdict_words(const coach *c)
{
    const text_language language = app_language(c->owner->app);

    /* TRANSLATORS: a verdict's name, and then its reason. */
    return text_pair(language, N_("{0}. {1}"),
                     explain_verdict_title(language, &c->verdict, c->excuse).text,
                     explain_verdict_reason(language, &c->verdict, c->excuse).text);
}

static void finish_verdict(task *t)
{
    verdict_task *v = (verdict_task *)t;
    coach *c = t->owner;
    const app *a = c->owner->app;

    if (!can_show(&v->asked, MS_NO_CELL)) {
        return;
    }
    /* From here on, what is told is the verdict's evidence, so a hint asked for meanwhile goes. */
    task_cancel(&c->hint_task);
    telling_end(&c->told);
    c->judged = true;
    c->excuse = v->excuse;
    c->verdict = v->verdict;
    c->before = v->asked.view;
    c->evidence = v->proof;
    v->asked.view = (ms_view){0};
    v->proof = (ms_proof){0};

    const phrase better = explain_better_move(app_language(a), c->before.size, &c->verdict);
    announce(a, text_sentences(app_language(a), verdict_words(c).text,
                               c->excuse != EXCUSE_UNSETTLED ? better.text : "")
                    .text);
}

static void release_verdict(task *t)
{
    ms_view_free(&((question *)t)->view);
    ms_proof_free(&((verdict_task *)t)->proof);
    ms_replay_free(&((verdict_task *)t)->replay);
    ms_layout_free(&((verdict_task *)t)->mines);
}

static void forget_verdict(coach *c)
{
    task_cancel(&c->verdict_task);
    c->judged = c->flag_misleads = false;
    ms_view_free(&c->before);
    ms_proof_free(&c->evidence);
}

/* Near enough to touch a number that the cell touches. */
static bool has_wrong_flag_near(const ms_view *view, const ms_layout *layout, int near_cell)
{
    const int width = view->size.width;

    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        if (view->cells[cell] == MS_FLAG && !layout->mines[cell] &&
            abs(cell % width - near_cell % width) <= 2 &&
            abs(cell / width - near_cell / width) <= 2) {
            return true;
        }
    }
    return false;
}

void coach_judge_loss(coach *c, const ms_view *before, ms_move move, const game_record *record,
                      bool ends_record)
{
    enum { LATEST_HUNTING_MS = 60000 };
    static const task_kind kind = {TASK_INSTANT, run_verdict, finish_verdict, release_verdict};
    const ms_replay *replay = &record->replay;
    verdict_task *v = ask(c, &kind, sizeof *v, before);

    forget_verdict(c);
    /* The proof against a chord is about the flag itself. */
    c->flag_misleads =
        move.kind != MS_MOVE_CHORD && has_wrong_flag_near(before, &replay->layout, move.cell);
    if (v != NULL && ms_layout_copy(&v->mines, &replay->layout) != MS_OK) {
        task_destroy(&v->asked.base);
        v = NULL;
    }
    if (v != NULL) {
        v->move = move;
        v->rule = record->rule;
    }
    if (v != NULL && ends_record &&
        replay->events[replay->event_count - 1].time_ms < LATEST_HUNTING_MS) {
        /* Without memory for it, the move is judged like any other. */
        (void)ms_replay_copy(&v->replay, replay);
    }
    start_task(c->owner->app, v, &c->verdict_task);
}

void coach_follow(coach *c, const ms_view *view, bool opened)
{
    task_cancel(&c->hint_task);
    click_tip_follow(&c->tip, c->owner->app, view);
    if (view != NULL && !c->judged) {
        telling_follow(&c->told, c->owner->app, view);
    } else {
        telling_end(&c->told);
    }
    forget_verdict(c);
    if (opened) {
        update_odds(c, view);
    }
}

void coach_start_over(coach *c, const ms_view *view)
{
    telling_end(&c->told);
    click_tip_end(&c->tip);
    coach_follow(c, view, true);
}

void coach_free(coach *c)
{
    coach_start_over(c, NULL);
}

bool coach_can(const coach *c, const ms_view *view, action_id id)
{
    switch (id) {
    case ACTION_HINT:
        return c->told.open || (c->judged ? c->evidence.step_count > 0 : view != NULL);
    case ACTION_EFFICIENT_HINT:
        return view != NULL;
    case ACTION_HINT_BACK:
    case ACTION_HINT_NEXT:
        return telling_can_step(&c->told, id == ACTION_HINT_BACK ? -1 : 1);
    case ACTION_CLOSE_PANEL:
        return coach_has_panel(c);
    case ACTION_ODDS:
        return view != NULL || c->shows_odds;
    default:
        return false;
    }
}

void coach_act(coach *c, const ms_view *view, int near_cell, action_id id)
{
    if (id == ACTION_ODDS) {
        c->shows_odds = !c->shows_odds;
        update_odds(c, view);
        announce(c->owner->app, TR(app_language(c->owner->app),
                                   c->shows_odds ? N_("Odds shown.") : N_("Odds hidden.")));
    } else if (id == ACTION_CLOSE_PANEL) {
        coach_back(c);
    } else if (id == ACTION_EFFICIENT_HINT) {
        ask_tip(c, view);
    } else if (c->tip.open && click_tip_proved_cell(&c->tip) != MS_NO_CELL) {
        coach_explain(c, view, click_tip_proved_cell(&c->tip));
    } else if (c->told.open) {
        /* Past the last step, the last is said again. */
        telling_step(&c->told, c->owner->app, id == ACTION_HINT_BACK ? -1 : 1);
    } else if (c->judged) {
        ms_hint proved = {.kind = MS_HINT_SAFE, .proof = c->evidence};
        c->evidence = (ms_proof){0};
        tell(c, &c->before, &proved, 0);
    } else if (c->hint_task == NULL) {
        ask_hint(c, view, near_cell, false);
    }
}

bool coach_back(coach *c)
{
    const bool was_open = coach_has_panel(c) || c->hint_task != NULL;

    task_cancel(&c->hint_task);
    if (c->judged && c->told.open) {
        c->evidence = c->told.hint.proof;
        c->told.hint.proof = (ms_proof){0};
    }
    telling_end(&c->told);
    click_tip_end(&c->tip);
    return was_open;
}
