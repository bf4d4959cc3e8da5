#include "app/care/upkeep.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "library/care/backlog.h"
#include "library/care/survey.h"
#include "library/players.h"

#include <string.h>

enum { GAMES_PER_STEP = 32 };

typedef struct {
    task base;
    uint32_t ending;
    game_record record;
    digest digest;
} ended_task;

typedef struct {
    task base;
    storage *store;
    backlog rest; /* handed on from step to step */
    made_digest made[GAMES_PER_STEP];
    int made_count;
} backlog_task;

typedef struct {
    task base;
    survey *survey;
} survey_task;

static ms_status analyse_ended(task *t, ms_solver *solver)
{
    ended_task *e = (ended_task *)t;
    return digest_of(solver, &e->record.replay, e->record.rule, &e->digest);
}

static void store_ended(task *t)
{
    const ended_task *e = (const ended_task *)t;

    app_guidance(t->owner)->games_awaited--;
    app_outdate_next_step(t->owner);
    if (t->status == MS_OK) {
        library_store_digests(app_library(t->owner),
                              &(made_digest){e->record.id, e->ending, e->digest}, 1);
    }
}

static void release_ended(task *t)
{
    record_free(&((ended_task *)t)->record);
}

void upkeep_game_ended(app *a, const game_record *record, uint32_t ending)
{
    static const task_kind kind = {TASK_BACKGROUND, analyse_ended, store_ended, release_ended};
    ended_task *e = task_create(&kind, sizeof *e, a);

    if (e == NULL || record_copy(&e->record, record) != MS_OK) {
        task_destroy((task *)e);
        return;
    }
    e->ending = ending;
    app_guidance(a)->games_awaited++;
    start_task(a, e, NULL);
    if (*app_owes_a_survey(a)) {
        *app_owes_a_survey(a) = false;
        upkeep_start(a);
    }
}

/* A game that cannot be analysed now waits for a later launch. */
static ms_status analyse_some(task *t, ms_solver *solver)
{
    backlog_task *b = (backlog_task *)t;

    for (int i = 0; i < GAMES_PER_STEP && b->rest.count > 0 && !t->cancelled; i++) {
        b->made_count += backlog_analyse(b->store, solver, b->rest.games[--b->rest.count],
                                         &b->made[b->made_count]) == MS_OK;
    }
    return MS_OK;
}

static void release_backlog(task *t)
{
    backlog_free(&((backlog_task *)t)->rest);
}

static void store_some(task *t);

/* Takes over the backlog. */
static void analyse_rest(app *a, backlog *rest)
{
    static const task_kind kind = {TASK_BACKGROUND, analyse_some, store_some, release_backlog};
    backlog_task *b = rest->count > 0 ? task_create(&kind, sizeof *b, a) : NULL;

    if (b == NULL) {
        backlog_free(rest);
        return;
    }
    b->store = library_storage(app_library(a));
    b->rest = *rest;
    *rest = (backlog){0};
    start_task(a, b, NULL);
}

static void store_some(task *t)
{
    backlog_task *b = (backlog_task *)t;

    library_store_digests(app_library(t->owner), b->made, b->made_count);
    if (b->rest.count == 0) {
        app_outdate_next_step(t->owner);
    }
    if (t->status == MS_OK) {
        analyse_rest(t->owner, &b->rest);
    }
}

static phrase say_losses(text_language language, const finding *findings, int count)
{
    int replays = 0;
    int days = 0;
    int gone = 0;
    bool training = false;
    bool other = false;

    for (const finding *f = findings; count > 0; f++, count--) {
        const bool of_replay = f->kind == FOUND_DAMAGED_REPLAY || f->kind == FOUND_MISSING_REPLAY;
        const bool of_day = f->kind == FOUND_DAMAGED_DAILY;
        const bool of_training = strcmp(f->place.text, TRAINING_PATH) == 0;
        replays += f->lost && of_replay;
        days += f->lost && of_day;
        training |= f->lost && of_training;
        gone += f->kind == FOUND_RECORDS_GONE ? f->count : 0;
        other |= f->lost && !of_replay && !of_day && !of_training;
    }
    const phrase lost_replays = SAY_COUNT(language, replays, "{0} replay is lost.",
                                          "{0} replays are lost.", text_int(replays).text);
    const phrase lost_days = SAY_COUNT(language, days, "{0} daily result is lost.",
                                       "{0} daily results are lost.", text_int(days).text);
    phrase all = text_sentences(language, replays > 0 ? lost_replays.text : "",
                                days > 0 ? lost_days.text : "");
    all = text_sentences(language, all.text,
                         training ? TR(language, "Some training progress is lost.") : "");
    if (gone > 0) {
        const phrase lost_records =
            SAY_COUNT(language, gone, "{0} game or other record is lost.",
                      "{0} games or other records are lost.", text_int(gone).text);
        return text_sentences(language, lost_records.text, all.text);
    }
    return text_sentences(language, all.text,
                          other ? TR(language, "Some games or other records are lost.") : "");
}

static ms_status run_survey(task *t, ms_solver *solver)
{
    (void)solver;
    return survey_run(((survey_task *)t)->survey, &t->cancelled);
}

static bool is_between_games(const app *a)
{
    const match *m = activity_board(stack_top(a)).match;
    return stack_depth(a) == 1 && stack_front(a) == stack_top(a) && m != NULL &&
           !match_clock_runs(m);
}

static void finish_survey(task *t)
{
    survey *s = ((survey_task *)t)->survey;
    app *a = t->owner;
    backlog lacking = {0};
    int count = 0;

    app_guidance(a)->surveyed = true;
    app_outdate_next_step(a);
    *app_owes_a_survey(a) = t->status != MS_OK || !survey_repair(s);
    if (*app_owes_a_survey(a)) {
        return;
    }
    const finding *findings = survey_findings(s, &count);
    const phrase losses = say_losses(app_language(a), findings, count);
    if (losses.text[0] != '\0') {
        notify(a, text_sentences(app_language(a),
                                 TR(app_language(a),
                                    "Your records were damaged, and have been rebuilt "
                                    "as far as possible."),
                                 losses.text)
                      .text);
    }
    const game_index *index = library_index(app_library(a));
    if (losses.text[0] == '\0' && is_between_games(a) && players_need_asking(index)) {
        action_run(a, ACTION_ASK_NAMES, 0);
    }
    (void)backlog_find(index, &lacking);
    analyse_rest(a, &lacking);
}

static void release_survey(task *t)
{
    survey_destroy(((survey_task *)t)->survey);
}

void upkeep_start(app *a)
{
    static const task_kind kind = {TASK_BACKGROUND, run_survey, finish_survey, release_survey};
    survey_task *s = task_create(&kind, sizeof *s, a);

    if (s != NULL && (s->survey = survey_create(app_library(a), SURVEY_QUICK)) != NULL) {
        start_task(a, s, NULL);
    } else {
        task_destroy((task *)s);
    }
}
