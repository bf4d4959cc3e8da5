#include "app/learn/lesson_screen.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/learn/classroom.h"
#include "app/learn/logbook.h"
#include "app/learn/quiz.h"
#include "app/learn/round.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "text/pattern_guide.h"
#include "training/lesson.h"
#include "training/ways.h"

typedef struct {
    quiz quiz;
    int index;
    lesson_stage stage;
    int attempt;
    const char *sentence; /* in English */
    int next_index;       /* once this lesson is done; -1 if all are */
    ways ways;            /* of the position that shows the idea of a guess */
    int way_shown;        /* from 1, or 0 for none */
    task *opening;
} lesson_screen;

typedef struct {
    task base;
    const lesson *lesson;
    lesson_stage stage;
    int attempt;
    lesson_page page;
} page_task;

static const char *stage_title(const lesson_screen *l)
{
    static const char *const titles[LESSON_STAGES] = {N_("The idea"), N_("Your turn"),
                                                      N_("Find it in a real game")};
    return TR(app_language(l->quiz.base.app), titles[l->stage]);
}

static phrase lesson_place(const lesson_screen *l)
{
    return SAY(app_language(l->quiz.base.app), "Lesson {0} of {1}", text_int(l->index + 1).text,
               text_int(lesson_count()).text);
}

static phrase lesson_line(const lesson_screen *l)
{
    const text_language language = app_language(l->quiz.base.app);

    return text_fields(language, lesson_place(l).text, lesson_title(language, lesson_at(l->index)));
}

static phrase sentence_of(const lesson_screen *l)
{
    const text_language language = app_language(l->quiz.base.app);
    int with_mine = 0;

    if (l->way_shown == 0) {
        return text_sentences(language,
                              l->attempt > 0 && l->stage != LESSON_SHOW
                                  ? TR(language, "The same position, turned.")
                                  : "",
                              TR(language, l->sentence));
    }
    for (int way = 0; way < l->ways.count; way++) {
        with_mine += ways_has_mine(&l->ways, way, l->quiz.exercise.key_cell);
    }
    return SAY(language,
               "The question marks show one way that the mines could lie. The cell with marked "
               "corners is a mine in {0} of the {1}.",
               text_int(with_mine).text, text_int(l->ways.count).text);
}

static phrase spoken(const lesson_screen *l)
{
    return marked_cells_speak(&l->quiz.marked, l->quiz.base.app, &l->quiz.game.view,
                              sentence_of(l).text);
}

static void show_next_way(activity *self, int unused)
{
    lesson_screen *l = (lesson_screen *)self;
    ms_mark marks[WAYS_MOST_CELLS];
    int count = 0;

    (void)unused;
    l->way_shown = l->way_shown % l->ways.count + 1;
    for (int i = 0; i < l->ways.cell_count; i++) {
        if (ways_has_mine(&l->ways, l->way_shown - 1, l->ways.cells[i])) {
            marks[count++] = (ms_mark){l->ways.cells[i], MS_ROLE_SUPPOSED_MINE};
        }
    }
    marked_cells_set(&l->quiz.marked, marks, count);
    announce(l->quiz.base.app, spoken(l).text);
}

static ms_status run_page(task *t, ms_solver *solver)
{
    page_task *p = (page_task *)t;
    return lesson_open(solver, p->lesson, p->stage, p->attempt, text_english, &p->page);
}

static void finish_page(task *t)
{
    page_task *p = (page_task *)t;
    lesson_screen *l = t->owner;
    app *a = l->quiz.base.app;

    if (t->status != MS_OK) {
        notify_failure(a, t->status);
    } else if (quiz_ask(&l->quiz, &p->page.exercise)) {
        const phrase title = l->stage == LESSON_SHOW ? lesson_line(l) : text_copy(stage_title(l));
        l->sentence = p->page.sentence;
        if (l->stage == LESSON_SHOW && l->quiz.exercise.question != ASK_PROOF) {
            l->ways = ways_of(&l->quiz.exercise.view);
        }
        marked_cells_set(&l->quiz.marked, p->page.marks, p->page.mark_count);
        announce(a, text_fields(app_language(a), title.text, spoken(l).text).text);
    }
}

static void release_page(task *t)
{
    exercise_free(&((page_task *)t)->page.exercise);
}

static void open_page(lesson_screen *l, int index, lesson_stage stage, int attempt)
{
    static const task_kind kind = {TASK_INSTANT, run_page, finish_page, release_page};
    page_task *p = task_create(&kind, sizeof *p, l);

    quiz_wait(&l->quiz);
    l->index = index;
    l->ways.count = l->way_shown = 0;
    if (p != NULL) {
        p->lesson = lesson_at(index);
        p->stage = l->stage = stage;
        p->attempt = l->attempt = attempt;
    }
    start_task(l->quiz.base.app, p, &l->opening);
}

static bool is_done(const lesson_screen *l)
{
    return l->stage == LESSON_HIDDEN && l->quiz.state == QUIZ_ANSWERED && quiz_passed(&l->quiz);
}

static void judged(quiz *q)
{
    lesson_screen *l = (lesson_screen *)q;
    app *a = q->base.app;
    progress_log log = {0};

    if (is_done(l)) {
        logbook_add(a, lesson_done_entry(lesson_at(l->index), 0));
        logbook_read(a, &log);
        l->next_index = lesson_next(&log, l->index);
        progress_log_free(&log);
        announce(a, TR(app_language(a), "Lesson done"));
    }
}

static void moves_on(quiz *q)
{
    lesson_screen *l = (lesson_screen *)q;
    app *a = q->base.app;

    if (is_done(l) && l->next_index < 0) {
        stack_pop(a);
        action_run(a, ACTION_LESSONS, 0);
    } else if (is_done(l)) {
        open_page(l, l->next_index, LESSON_SHOW, 0);
    } else if (quiz_passed(q) || (l->stage == LESSON_SHOW && q->answer_cell == MS_NO_CELL)) {
        open_page(l, l->index, l->stage + 1, 0);
    } else {
        open_page(l, l->index, l->stage, l->attempt + 1);
    }
}

static void go_to_stage(activity *self, int stage)
{
    open_page((lesson_screen *)self, ((lesson_screen *)self)->index, (lesson_stage)stage, 0);
}

static void try_it(activity *self, int unused)
{
    (void)unused;
    go_to_stage(self, LESSON_TRY);
}

static void drill(activity *self, int pattern)
{
    round_start(self->app, pattern);
}

static void describe_question(const lesson_screen *l, scene *s)
{
    const app *a = l->quiz.base.app;
    const text_language language = app_language(a);
    const lesson *taught = lesson_at(l->index);
    const bool shows = l->stage == LESSON_SHOW;

    begin_panel(a, s,
                l->way_shown == 0 ? stage_title(l)
                                  : SAY(language, "Way {0} of {1}", text_int(l->way_shown).text,
                                        text_int(l->ways.count).text)
                                        .text,
                ACTION_NONE);
    if (l->quiz.state == QUIZ_WAITING) {
        return;
    }
    add_text(s, panel_font(s), TONE_PLAIN, sentence_of(l).text)->spoken =
        scene_keep(s, spoken(l).text);
    if (taught->question == ASK_PROOF) {
        add_text(s, FONT_BODY, TONE_FAINT,
                 shows ? TR(language, "A tick marks a safe cell, and a cross a mine.")
                       : pattern_idea(language, taught->pattern));
    }
    begin_panel_buttons(s);
    if (!shows || taught->question == ASK_PROOF) {
        add_action(a, s, ACTION_HINT, ICON_NONE, TR(language, shows ? N_("Why?") : N_("Show me")));
    }
    if (l->ways.count > 0) {
        add_button(s, TR(language, l->way_shown == 0 ? N_("Show the ways") : N_("Another way")),
                   show_next_way, 0);
        s->board.outlined_cell = l->way_shown > 0 ? l->quiz.exercise.key_cell : MS_NO_CELL;
    }
    if (shows) {
        classroom_next(s, TR(language, "Next"), try_it, ACTION_NONE);
    }
}

static void describe_end(const lesson_screen *l, scene *s)
{
    const text_language language = app_language(l->quiz.base.app);
    const ms_pattern pattern = lesson_at(l->index)->pattern;
    const bool has_next = l->next_index >= 0;
    item *title = begin_panel(l->quiz.base.app, s, TR(language, "Lesson done"), ACTION_NONE);

    title->tone = TONE_GOOD;
    title->icon = ICON_TICK;
    add_text(s, panel_font(s), TONE_PLAIN,
             l->quiz.exercise.question != ASK_PROOF ? l->quiz.remark.text : NULL);
    add_text(
        s, panel_font(s), TONE_FAINT,
        has_next
            ? SAY(language, "Up next: {0}", lesson_title(language, lesson_at(l->next_index))).text
            : TR(language, "You have done every lesson."));
    begin_panel_buttons(s);
    if (pattern != MS_PATTERN_NONE) {
        add_button(s, TR(language, "Drill it"), drill, (int)pattern);
    }
    classroom_next(s, TR(language, has_next ? N_("Next lesson") : N_("Lessons")), NULL,
                   ACTION_HINT_NEXT);
}

static void describe(const activity *self, scene *out)
{
    const lesson_screen *l = (const lesson_screen *)self;
    const quiz *q = &l->quiz;
    const text_language language = app_language(self->app);
    const bool passed = q->state == QUIZ_ANSWERED && quiz_passed(q);
    const bool goes_on = passed || (l->stage == LESSON_SHOW && q->answer_cell == MS_NO_CELL);
    const phrase place = lesson_place(l);

    quiz_describe_board(q, out);
    classroom_stage(self, out,
                    &(classroom_words){lesson_title(language, lesson_at(l->index)), place.text,
                                       (float)((int)l->stage + passed) / LESSON_STAGES, true},
                    go_to_stage);
    if (is_done(l)) {
        describe_end(l, out);
    } else if (q->state == QUIZ_ANSWERED) {
        quiz_describe_answer(q, out,
                             passed && q->exercise.question == ASK_PROOF
                                 ? TR(language, "One move is enough.")
                                 : NULL,
                             TR(language, goes_on ? N_("Next") : N_("Try again")));
    } else {
        describe_question(l, out);
    }
}

static void leave(activity *self)
{
    task_cancel(&((lesson_screen *)self)->opening);
    quiz_leave(self);
}

void lesson_screen_open(app *a, int index)
{
    static const activity_kind kind = {SCREEN_BOARD,    ACTION_LESSONS,  .describe = describe,
                                       .can = quiz_can, .act = quiz_act, .feed = quiz_feed,
                                       .leave = leave};
    lesson_screen *l = activity_create(a, &kind, sizeof *l);

    if (l != NULL) {
        l->quiz.judged = judged;
        l->quiz.moves_on = moves_on;
        classroom_enter(&l->quiz.base);
        open_page(l, index, LESSON_SHOW, 0);
    }
}
