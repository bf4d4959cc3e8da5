#include "app/learn/lesson_idea.h"

#include "app/core/services.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"

#include <string.h>

typedef struct {
    task base;
    const lesson *lesson;
    lesson_example example;
} example_task;

static bool is_guess(const lesson_idea_view *v)
{
    return v->quiz->ways.count > 0;
}

/* Unless a proof is being told. */
static phrase sentence_of(const lesson_idea_view *v)
{
    const text_language language = app_language(v->quiz->base.app);
    const int key = v->quiz->exercise.key_cell;

    if (v->sums_up) {
        return text_copy(lesson_idea(language, v->lesson));
    }
    if (v->quiz->way == 0) {
        return SAY(language, "No cell here is certain. Count the ways that the mines could lie.");
    }
    return SAY(language,
               "The question marks show one way that the mines could lie. So far, the cell with "
               "marked corners is a mine in {0} of the {1} shown.",
               text_int(ways_with_mine(&v->quiz->ways, v->quiz->way, key)).text,
               text_int(v->quiz->way).text);
}

static const marked_cells *marks_of(const lesson_idea_view *v)
{
    return v->sums_up ? &v->quiz->marked : &v->quiz->way_marks;
}

static phrase spoken(const lesson_idea_view *v)
{
    return marked_cells_speak(marks_of(v), v->quiz->base.app, &v->quiz->game.view,
                              sentence_of(v).text);
}

static void mark_and_say(lesson_idea_view *v, int way)
{
    quiz_show_way(v->quiz, way);
    marked_cells_set(&v->quiz->marked, v->marks, v->sums_up ? v->mark_count : 0);
    announce(v->quiz->base.app, spoken(v).text);
}

static ms_status run_example(task *t, ms_solver *solver)
{
    return lesson_show(solver, ((example_task *)t)->lesson, &((example_task *)t)->example);
}

static void finish_example(task *t)
{
    lesson_example *example = &((example_task *)t)->example;
    lesson_idea_view *v = t->owner;
    quiz *q = v->quiz;
    app *a = q->base.app;
    ms_hint hint = {.kind = MS_HINT_SAFE, .proof = example->steps};

    if (t->status != MS_OK) {
        notify_failure(a, t->status);
        return;
    }
    if (!quiz_ask(q, &example->exercise)) {
        return;
    }
    quiz_wait(q);
    memcpy(v->marks, example->marks, sizeof v->marks);
    v->mark_count = example->mark_count;
    announce(a, lesson_title(app_language(a), v->lesson));
    if (question_is_guess(q->exercise.question)) {
        mark_and_say(v, 0);
        return;
    }
    example->steps = (ms_proof){0};
    v->sums_up = telling_begin(&q->told, a, &q->exercise.view, &hint, STAGE_WHERE) != MS_OK;
    q->told.names_no_pattern = true;
}

static void release_example(task *t)
{
    lesson_example_free(&((example_task *)t)->example);
}

void lesson_idea_open(lesson_idea_view *v, quiz *q, const lesson *l)
{
    static const task_kind kind = {TASK_INSTANT, run_example, finish_example, release_example};
    example_task *e = task_create(&kind, sizeof *e, v);

    lesson_idea_close(v);
    quiz_wait(q);
    v->quiz = q;
    v->lesson = l;
    if (e != NULL) {
        e->lesson = l;
    }
    start_task(q->base.app, e, &v->opening);
}

static bool has_step_before_sum(const lesson_idea_view *v, int direction)
{
    return is_guess(v)
               ? v->quiz->way + direction >= 0 && v->quiz->way + direction <= v->quiz->ways.count
               : telling_can_step(&v->quiz->told, direction);
}

bool lesson_idea_can_step(const lesson_idea_view *v, int direction)
{
    return v->mark_count > 0 && (v->sums_up ? direction < 0 && has_step_before_sum(v, 0)
                                            : direction > 0 || has_step_before_sum(v, direction));
}

void lesson_idea_step(lesson_idea_view *v, int direction)
{
    const int within = v->sums_up ? 0 : direction;

    v->sums_up = !has_step_before_sum(v, within);
    if (v->sums_up || is_guess(v)) {
        mark_and_say(v, v->quiz->way + (v->sums_up ? 0 : within));
    } else {
        telling_step(&v->quiz->told, v->quiz->base.app, within);
    }
}

void lesson_idea_describe(const lesson_idea_view *v, scene *s)
{
    const quiz *q = v->quiz;
    const app *a = q->base.app;
    const text_language language = app_language(a);
    phrase title = v->quiz->way > 0 ? SAY(language, "Way {0} of {1}", text_int(v->quiz->way).text,
                                          text_int(v->quiz->ways.count).text)
                                    : telling_place(&q->told, a);

    if (v->sums_up || title.text[0] == '\0') {
        title = SAY(language, v->sums_up ? N_("The idea") : N_("An example"));
    }
    begin_panel(a, s, title.text, ACTION_NONE);
    if (v->mark_count == 0) {
        return;
    }
    if (!v->sums_up && !is_guess(v)) {
        telling_add_words(&q->told, a, s, classroom_font(s));
        return;
    }
    s->board.highlights = marks_of(v)->highlights;
    s->board.outlined_cell = v->quiz->way > 0 && !v->sums_up ? q->exercise.key_cell : MS_NO_CELL;
    add_text(s, classroom_font(s), TONE_PLAIN, sentence_of(v).text)->spoken =
        scene_keep(s, spoken(v).text);
    add_text(s, FONT_BODY, TONE_FAINT,
             v->sums_up ? lesson_also_called(language, v->lesson).text : NULL);
}

void lesson_idea_close(lesson_idea_view *v)
{
    task_cancel(&v->opening);
    *v = (lesson_idea_view){0};
}
