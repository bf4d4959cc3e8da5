/* The placement on screen. Each chapter is skipped as soon as its positions are answered. */
#include "app/care/logbook.h"
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/learn/position_order.h"
#include "app/learn/quiz.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "training/course/placement.h"

/* Of each lesson's exercises, the third has a board of middling size. */
enum { ASKED_STAGE = 2 };

typedef struct {
    quiz quiz;
    position_order next;
    int right;
    bool is_over;
    int first_to_do; /* a lesson, once it is over */
} placement_screen;

static void order(placement_screen *p, int question)
{
    if (question < PLACEMENT_QUESTIONS) {
        position_order_place(
            &p->next, p->quiz.base.app,
            (position_wish){.lesson = placement_lesson(question), .stage = ASKED_STAGE});
    }
}

static void update(activity *self)
{
    placement_screen *p = (placement_screen *)self;

    if (p->quiz.state == QUIZ_WAITING && !p->is_over && position_order_is_ready(&p->next) &&
        quiz_ask(&p->quiz, &p->next.made)) {
        order(p, p->right + 1);
        announce(self->app, exercise_task(app_language(self->app), &p->quiz.exercise));
    }
}

static void skip_lessons_before(placement_screen *p, chapter reached)
{
    app *a = p->quiz.base.app;
    progress_log log = {0};

    logbook_read(a, &log);
    for (int i = 0; i < chapter_first_lesson(reached); i++) {
        if (!lesson_is_done(&log, i)) {
            logbook_add(a, lesson_entry(lesson_at(i), PROGRESS_LESSON_SKIPPED));
        }
    }
    logbook_read(a, &log);
    p->first_to_do = lesson_first_not_done(&log);
    progress_log_free(&log);
}

static phrase name_result(const placement_screen *p)
{
    const text_language language = app_language(p->quiz.base.app);

    if (p->first_to_do == NO_LESSON) {
        return SAY(language, "No lesson is left.");
    }
    const chapter c = lesson_at(p->first_to_do)->chapter;
    return SAY(language, "Your place is in chapter {0}: {1}", text_int(c + 1).text,
               chapter_title(language, c));
}

static void moves_on(quiz *q)
{
    quiz_wait(q);
    if (((placement_screen *)q)->is_over) {
        announce(q->base.app, name_result((placement_screen *)q).text);
    }
}

static void judged(quiz *q)
{
    placement_screen *p = (placement_screen *)q;

    p->right += quiz_passed(q);
    p->is_over = !quiz_passed(q) || p->right == PLACEMENT_QUESTIONS;
    skip_lessons_before(p, placement_chapter(p->right));
    if (p->is_over) {
        logbook_add(q->base.app, (progress_entry){.kind = PROGRESS_PLACEMENT});
    }
    if (quiz_passed(q)) {
        moves_on(q);
    }
}

static void start_lesson(activity *self, int unused)
{
    app *a = self->app;
    const int index = ((placement_screen *)self)->first_to_do;

    (void)unused;
    stack_pop(a);
    action_run(a, index != NO_LESSON ? ACTION_LESSON : ACTION_LADDER, index);
}

static void start_again(activity *self, int unused)
{
    (void)unused;
    action_run(self->app, ACTION_PLACEMENT, 0);
}

static void describe_result(const placement_screen *p, scene *s)
{
    const text_language language = app_language(p->quiz.base.app);

    begin_panel(p->quiz.base.app, s, name_result(p).text, ACTION_NONE);
    add_text(s, panel_font(s), TONE_FAINT,
             placement_chapter(p->right) > CHAPTER_ONE_NUMBER
                 ? TR(language,
                      "The lessons that you skip stay open, and a pattern comes back if your "
                      "games show that you need it.")
                 : NULL);
    begin_panel_buttons(s);
    classroom_next(s, TR(language, p->first_to_do != NO_LESSON ? N_("Start") : N_("Puzzle ladder")),
                   start_lesson, ACTION_NONE);
}

static void describe(const activity *self, scene *s)
{
    const placement_screen *p = (const placement_screen *)self;
    const quiz *q = &p->quiz;
    const text_language language = app_language(self->app);
    const phrase count = SAY(language, "{0} of {1} right", text_int(p->right).text,
                             text_int(PLACEMENT_QUESTIONS).text);

    quiz_describe_board(q, s);
    classroom_stage(self, s,
                    &(classroom_words){TR(language, "Find your place in the course"), count.text,
                                       (float)p->right / PLACEMENT_QUESTIONS, quiz_takes_flags(q)},
                    start_again);
    if (q->state == QUIZ_ANSWERED) {
        quiz_describe_answer(q, s, NULL, TR(language, "Continue"));
    } else if (p->is_over) {
        describe_result(p, s);
    } else if (q->state == QUIZ_WAITING) {
        begin_panel(self->app, s, TR(language, "One moment…"), ACTION_NONE);
    } else {
        quiz_begin_question(q, s, TR(language, "Your turn"), p->right > 0,
                            exercise_task(language, &q->exercise));
        add_text(s, FONT_BODY, TONE_FAINT,
                 SAY(language, "Up to {0} positions, each harder. The first miss finds your place.",
                     text_int(PLACEMENT_QUESTIONS).text)
                     .text);
        begin_panel_buttons(s);
        add_action(self->app, s, ACTION_HINT, ICON_NONE, TR(language, "I do not see it"));
    }
}

static void leave(activity *self)
{
    position_order_drop(&((placement_screen *)self)->next);
    quiz_leave(self);
}

static void start(app *a)
{
    static const activity_kind kind = {
        SCREEN_BOARD,         ACTION_LESSONS,        .update = update,
        .describe = describe, .can = quiz_can,       .act = quiz_act,
        .feed = quiz_feed,    .due_ms = quiz_due_ms, .leave = leave};
    placement_screen *p = quiz_open(a, &kind, sizeof *p, judged, moves_on);

    if (p != NULL) {
        order(p, 0);
    }
}

const action_handler open_placement = {.run = start};
