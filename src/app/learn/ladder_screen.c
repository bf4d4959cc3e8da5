/* The puzzle ladder on screen. Both puzzles that can follow are made while the player thinks. */
#include "app/care/logbook.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/learn/position_order.h"
#include "app/learn/quiz.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "training/ladder.h"

typedef struct {
    quiz quiz;
    ladder_place place;
    int asked_step;
    bool was_right;
    position_order after[2]; /* a wrong answer, and a right one */
} ladder_screen;

static void order(ladder_screen *l, bool right, int step)
{
    app *a = l->quiz.base.app;
    position_order_place(
        &l->after[right], a,
        (position_wish){step, l->place.answers + (l->quiz.state == QUIZ_ASKING),
                        .without_flags = app_setting(a, SETTING_DRILLS_WITHOUT_FLAGS)});
}

static phrase name_step(const ladder_screen *l)
{
    const text_language language = app_language(l->quiz.base.app);

    return SAY(language,
               l->place.highest > l->place.step ? N_("Step {0}, your highest {1}") : N_("Step {0}"),
               text_int(l->place.step).text, text_int(l->place.highest).text);
}

static void update(activity *self)
{
    ladder_screen *l = (ladder_screen *)self;
    position_order *next = &l->after[l->was_right];
    const text_language language = app_language(self->app);

    if (l->quiz.state != QUIZ_WAITING || !position_order_is_ready(next) ||
        !quiz_ask(&l->quiz, &next->made)) {
        return;
    }
    l->asked_step = l->place.step;
    order(l, true, ladder_step_after(l->asked_step, true));
    order(l, false, ladder_step_after(l->asked_step, false));
    announce(self->app, SAY(language, "{0}. {1}", name_step(l).text,
                            exercise_task(language, &l->quiz.exercise))
                            .text);
}

static void judged(quiz *q)
{
    ladder_screen *l = (ladder_screen *)q;

    l->was_right = quiz_passed(q);
    l->place.answers++;
    l->place.step = ladder_step_after(l->asked_step, l->was_right);
    l->place.highest = max_int(l->place.highest, l->place.step);
    logbook_add(q->base.app, (progress_entry){PROGRESS_LADDER, .ladder_step = l->place.step});
    /* A right guess comes with its odds, which are worth reading. */
    if (l->was_right && !question_is_guess(q->exercise.question)) {
        quiz_wait(q);
    }
}

/* Only a puzzle that could not be made is ordered again, since a new one must not be a way out. */
static void start_again(activity *self, int unused)
{
    ladder_screen *l = (ladder_screen *)self;

    (void)unused;
    if (l->quiz.state == QUIZ_WAITING) {
        order(l, l->was_right, l->place.step);
    } else if (l->quiz.state == QUIZ_ANSWERED) {
        quiz_wait(&l->quiz);
    }
}

static void describe(const activity *self, scene *s)
{
    const ladder_screen *l = (const ladder_screen *)self;
    const quiz *q = &l->quiz;
    const text_language language = app_language(self->app);
    const float done = (float)min_int(l->place.step - 1, LADDER_GRADED_STEPS) / LADDER_GRADED_STEPS;

    quiz_describe_board(q, s);
    classroom_stage(self, s,
                    &(classroom_words){TR(language, "Puzzle ladder"), name_step(l).text, done,
                                       quiz_takes_flags(q)},
                    start_again);
    if (q->state == QUIZ_ANSWERED) {
        const phrase fall = SAY(language, "Back to step {0}.", text_int(l->place.step).text);
        quiz_describe_answer(q, s, l->place.step < l->asked_step ? fall.text : NULL,
                             TR(language, "Continue"));
    } else if (q->state == QUIZ_WAITING) {
        begin_panel(self->app, s, TR(language, "One moment…"), ACTION_NONE);
    } else {
        quiz_begin_question(q, s, ladder_grade_title(language, ladder_grade_of_step(l->asked_step)),
                            l->was_right, exercise_task(language, &q->exercise));
        add_text(s, FONT_BODY, TONE_FAINT,
                 TR(language, "A right answer climbs a step. A miss, or Show me, drops one."));
        begin_panel_buttons(s);
        add_action(self->app, s, ACTION_HINT, ICON_NONE, TR(language, "Show me"));
    }
}

static void leave(activity *self)
{
    position_order_drop(&((ladder_screen *)self)->after[false]);
    position_order_drop(&((ladder_screen *)self)->after[true]);
    quiz_leave(self);
}

static void start(app *a)
{
    static const activity_kind kind = {
        SCREEN_BOARD,         ACTION_LESSONS,        .update = update,
        .describe = describe, .can = quiz_can,       .act = quiz_act,
        .feed = quiz_feed,    .due_ms = quiz_due_ms, .leave = leave};
    ladder_screen *l = quiz_open(a, &kind, sizeof *l, judged, quiz_wait);
    progress_log log = {0};

    if (l != NULL) {
        logbook_read(a, &log);
        l->place = ladder_place_of(&log);
        progress_log_free(&log);
        order(l, false, l->place.step);
    }
}

const action_handler open_ladder = {.run = start};
