/* A lesson: its idea, its exercises, and then its drill. */
#include "app/care/guidance.h"
#include "app/care/logbook.h"
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/learn/click_screen.h"
#include "app/learn/drills.h"
#include "app/learn/lesson_idea.h"
#include "app/learn/next_step_card.h"
#include "app/learn/position_order.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"

enum { SHOWS_IDEA = -1 };

typedef struct {
    quiz quiz;
    const lesson *lesson;
    lesson_idea_view idea;
    position_order next;
    int stage; /* the exercise, from 0; or SHOWS_IDEA */
    int done;  /* exercises, also before it was last left */
} lesson_screen;

static bool is_passed(const lesson_screen *l)
{
    return l->stage + 1 == lesson_exercise_count(l->lesson) && l->quiz.state == QUIZ_ANSWERED &&
           quiz_passed(&l->quiz);
}

static phrase say_task(const lesson_screen *l)
{
    const text_language language = app_language(l->quiz.base.app);
    return text_sentences(language, lesson_task(language, l->lesson, &l->quiz.exercise),
                          classroom_how(l->quiz.base.app, l->lesson->topic).text);
}

static void update(activity *self)
{
    lesson_screen *l = (lesson_screen *)self;

    if (is_passed(l)) {
        guidance_update(self->app, true);
    } else if (l->stage != SHOWS_IDEA && l->quiz.state == QUIZ_WAITING &&
               position_order_is_ready(&l->next) && quiz_ask(&l->quiz, &l->next.made)) {
        announce(self->app, say_task(l).text);
    }
}

static void order(lesson_screen *l, int stage, bool again)
{
    position_order_place(&l->next, l->quiz.base.app,
                         (position_wish){.lesson = l->lesson, .stage = stage, .again = again});
}

static void judged(quiz *q)
{
    lesson_screen *l = (lesson_screen *)q;

    if (is_passed(l)) {
        logbook_add(q->base.app, lesson_entry(l->lesson, PROGRESS_LESSON_DONE));
        announce(q->base.app, TR(app_language(q->base.app), "Lesson passed"));
    } else {
        progress_entry entry = lesson_entry(l->lesson, PROGRESS_EXERCISE);
        entry.exercises_done = l->done = l->stage + quiz_passed(q);
        logbook_add(q->base.app, entry);
        order(l, l->done, !quiz_passed(q));
    }
}

static void start_drill(activity *self, int unused)
{
    app *a = self->app;
    const int topic = ((lesson_screen *)self)->lesson->topic;

    (void)unused;
    stack_pop(a);
    drills_start(a, topic);
}

static void moves_on(quiz *q)
{
    lesson_screen *l = (lesson_screen *)q;

    if (is_passed(l)) {
        start_drill(&q->base, 0);
    } else {
        l->stage = l->done;
        quiz_wait(q);
    }
}

static void show_idea(activity *self, int unused)
{
    lesson_screen *l = (lesson_screen *)self;
    progress_log log = {0};

    (void)unused;
    logbook_read(self->app, &log);
    const progress_entry *begun = progress_in_lesson(&log, l->lesson->name);
    l->done =
        begun != NULL ? min_int(begun->exercises_done, lesson_exercise_count(l->lesson) - 1) : 0;
    order(l, l->done, begun != NULL);
    progress_log_free(&log);
    l->stage = SHOWS_IDEA;
    lesson_idea_open(&l->idea, &l->quiz, l->lesson);
}

static bool can(const activity *self, action_id id)
{
    const lesson_screen *l = (const lesson_screen *)self;

    if (l->stage != SHOWS_IDEA) {
        return quiz_can(self, id);
    }
    return id == ACTION_HINT_BACK
               ? lesson_idea_can_step(&l->idea, -1)
               : id == ACTION_HINT || id == ACTION_HINT_NEXT || id == ACTION_CLOSE_PANEL;
}

static void act(activity *self, action_id id)
{
    lesson_screen *l = (lesson_screen *)self;
    const int direction = id == ACTION_HINT_BACK ? -1 : 1;

    if (l->stage != SHOWS_IDEA) {
        quiz_act(self, id);
    } else if (id != ACTION_CLOSE_PANEL && lesson_idea_can_step(&l->idea, direction)) {
        lesson_idea_step(&l->idea, direction);
    } else if (l->idea.opening == NULL) {
        lesson_idea_close(&l->idea);
        quiz_wait(&l->quiz);
        l->stage = l->done;
    }
}

static void describe_idea(const lesson_screen *l, scene *s)
{
    const app *a = l->quiz.base.app;
    const char *onward = l->done > 0 ? N_("Continue") : N_("Try it");

    lesson_idea_describe(&l->idea, s);
    if (l->done > 0) {
        add_text(
            s, FONT_BODY, TONE_FAINT,
            SAY(app_language(a), "You will go on from exercise {0}.", text_int(l->done + 1).text)
                .text);
    }
    begin_panel_buttons(s);
    if (lesson_idea_can_step(&l->idea, -1)) {
        add_action(a, s, ACTION_HINT_BACK, ICON_PREVIOUS, NULL);
    }
    if (!l->idea.sums_up) {
        add_action(a, s, ACTION_CLOSE_PANEL, ICON_NONE, TR(app_language(a), "Skip"));
    }
    classroom_next(s, TR(app_language(a), l->idea.sums_up ? onward : N_("Next step")), NULL,
                   ACTION_HINT_NEXT);
}

static void describe_question(const lesson_screen *l, scene *s)
{
    const app *a = l->quiz.base.app;
    const text_language language = app_language(a);
    const phrase title = SAY(language, "Exercise {0} of {1}", text_int(l->stage + 1).text,
                             text_int(lesson_exercise_count(l->lesson)).text);

    if (l->quiz.state == QUIZ_WAITING) {
        begin_panel(a, s, title.text, ACTION_NONE);
        return;
    }
    quiz_begin_question(&l->quiz, s, title.text, false, say_task(l).text);
    classroom_add_reminder(
        s, question_is_guess(l->quiz.exercise.question) ? NULL : lesson_emblem(l->lesson),
        lesson_reminder(language, l->lesson));
    begin_panel_buttons(s);
    add_action(a, s, ACTION_HINT, ICON_NONE, TR(language, "Show me"));
}

static void describe_end(const lesson_screen *l, scene *s)
{
    const app *a = l->quiz.base.app;
    const text_language language = app_language(a);
    item *title = begin_panel(a, s, TR(language, "Lesson passed"), ACTION_NONE);

    title->tone = TONE_GOOD;
    title->icon = ICON_TICK;
    add_text(s, classroom_font(s), TONE_PLAIN,
             question_is_guess(l->quiz.exercise.question) ? l->quiz.remark.text : NULL);
    add_text(s, classroom_font(s), TONE_PLAIN,
             TR(language, "Now get faster at it, in a one-minute drill."));
    add_text(s, FONT_BODY, TONE_FAINT, TR(language, "Or go straight on:"));
    add_next_step_link(a, s);
    begin_panel_buttons(s);
    classroom_next(s, TR(language, "Start the drill"), NULL, ACTION_HINT_NEXT);
}

static void describe(const activity *self, scene *s)
{
    const lesson_screen *l = (const lesson_screen *)self;
    const quiz *q = &l->quiz;
    const text_language language = app_language(self->app);
    const bool right = q->state == QUIZ_ANSWERED && quiz_passed(q);
    const float done = is_passed(l) ? 1 : (float)l->done / (float)lesson_exercise_count(l->lesson);
    const phrase place = classroom_chapter(language, l->lesson);

    quiz_describe_board(q, s);
    classroom_stage(self, s,
                    &(classroom_words){lesson_title(language, l->lesson), place.text, done,
                                       quiz_takes_flags(q)},
                    show_idea);
    if (l->stage == SHOWS_IDEA) {
        describe_idea(l, s);
    } else if (is_passed(l)) {
        describe_end(l, s);
    } else if (q->state == QUIZ_ANSWERED) {
        const char *note = right ? N_("One move is enough.")
                                 : N_("A new position follows, for you to solve alone.");
        quiz_describe_answer(q, s, TR(language, note),
                             TR(language, right ? N_("Next") : N_("Try another")));
    } else {
        describe_question(l, s);
    }
}

static void leave(activity *self)
{
    lesson_idea_close(&((lesson_screen *)self)->idea);
    position_order_drop(&((lesson_screen *)self)->next);
    quiz_leave(self);
}

static void start(app *a, int index)
{
    static const activity_kind kind = {SCREEN_BOARD,         ACTION_LESSONS, .update = update,
                                       .describe = describe, .can = can,     .act = act,
                                       .feed = quiz_feed,    .leave = leave};

    if (topic_counts_clicks(lesson_at(index)->topic)) {
        click_screen_open(a, lesson_at(index));
        return;
    }
    lesson_screen *l = quiz_open(a, &kind, sizeof *l, judged, moves_on);
    if (l != NULL) {
        l->lesson = lesson_at(index);
        show_idea(&l->quiz.base, 0);
    }
}

const action_handler open_lesson = {.choose = start};
