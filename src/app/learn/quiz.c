#include "app/learn/quiz.h"

#include "app/coach/telling.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/learn/classroom.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "text/explain.h"
#include "training/drill.h"

/* Nobody reads a position this fast: such a move is the second half of a double click. */
enum { QUICKEST_ANSWER_MS = 200 };

enum { PRAISE_MS = 900 };

typedef struct {
    task base;
    exercise exercise;
    ms_move move; /* MS_MOVE_NONE asks to be shown */
    text_language language;
    judgement result;
} judge_task;

static bool is_guess(const quiz *q)
{
    return question_is_guess(q->exercise.question);
}

static bool is_on_screen(const quiz *q)
{
    return stack_top(q->base.app) == &q->base;
}

void *quiz_open(app *a, const activity_kind *kind, size_t size, void (*judged)(quiz *q),
                void (*moves_on)(quiz *q))
{
    quiz *q = activity_create(a, kind, size);

    if (q != NULL) {
        q->judged = judged;
        q->moves_on = moves_on;
        classroom_enter(&q->base);
    }
    return q;
}

void quiz_wait(quiz *q)
{
    task_cancel(&q->judging);
    telling_end(&q->told);
    marked_cells_set(&q->marked, NULL, 0);
    q->gesture = (ms_gesture){0};
    q->answer_cell = MS_NO_CELL;
    q->made_good = false;
    q->objection.text[0] = '\0';
    q->way = 0;
    q->state = QUIZ_WAITING;
}

void quiz_leave(activity *self)
{
    quiz *q = (quiz *)self;

    quiz_wait(q);
    exercise_free(&q->exercise);
    ms_game_free(&q->game);
    q->game = (ms_game){0};
}

bool quiz_ask(quiz *q, exercise *e)
{
    ms_game game;

    if (exercise_begin(e, &game) != MS_OK) {
        exercise_free(e);
        quiz_wait(q);
        notify_failure(q->base.app, MS_NO_MEMORY);
        return false;
    }
    const ms_size size = game.view.size;
    quiz_leave(&q->base);
    q->exercise = *e;
    *e = (exercise){0};
    q->game = game;
    q->ways = is_guess(q) ? ways_of(&game.view) : (ways){0};
    q->state = QUIZ_ASKING;
    q->asked_ms = app_now_ms(q->base.app);
    q->base.cursor = ms_cell_at(size, size.width / 2, size.height / 2);
    if (is_on_screen(q)) {
        stack_renew(&q->base);
        reveal_cells(q->base.app, q->exercise.key_cell, q->exercise.key_cell);
    }
    return true;
}

bool quiz_passed(const quiz *q)
{
    return q->grade == ANSWER_RIGHT && q->answer_cell != MS_NO_CELL;
}

bool quiz_takes_flags(const quiz *q)
{
    return q->exercise.question == ASK_PROOF;
}

void quiz_show_way(quiz *q, int way)
{
    ms_mark marks[WAYS_MOST_CELLS];
    int count = 0;

    q->way = way;
    for (int i = 0; i < q->ways.cell_count && way > 0; i++) {
        if (ways_has_mine(&q->ways, way - 1, q->ways.cells[i])) {
            marks[count++] = (ms_mark){q->ways.cells[i], MS_ROLE_SUPPOSED_MINE};
        }
    }
    marked_cells_set(&q->way_marks, marks, count);
}

static ms_status run_judge(task *t, ms_solver *solver)
{
    judge_task *j = (judge_task *)t;

    return j->move.kind == MS_MOVE_NONE
               ? exercise_reveal(solver, &j->exercise, j->language, &j->result)
               : exercise_judge(solver, &j->exercise, j->move, j->language, &j->result);
}

static phrase spoken_remark(const quiz *q)
{
    return marked_cells_speak(&q->marked, q->base.app, &q->exercise.view, q->remark.text);
}

static bool takes_moves(const quiz *q)
{
    return q->state == QUIZ_ANSWERED ? !quiz_passed(q) && !q->made_good : q->state != QUIZ_WAITING;
}

static void object(quiz *q, const char *why)
{
    app *a = q->base.app;

    q->objection =
        text_sentences(app_language(a), why,
                       q->exercise.question == ASK_CHORD ? classroom_how(a, TOPIC_CHORD).text : "");
    announce(a, q->objection.text);
}

/* No mark is left lying on the number that the move shows. */
static void play(quiz *q, ms_move move)
{
    ms_game_apply(&q->game, move);
    if (move.kind != MS_MOVE_NONE && move.cell < MARKED_BOARD_CELLS) {
        q->marked.highlights[move.cell] = HIGHLIGHT_NONE;
    }
}

static void make_good(quiz *q, const judgement *result)
{
    app *a = q->base.app;

    if (result->grade != ANSWER_RIGHT) {
        object(q, TR(app_language(a), "Not that one."));
        return;
    }
    play(q, result->shown);
    q->made_good = true;
    q->way = 0;
    q->remark = result->remark;
    telling_end(&q->told);
    announce(a, spoken_remark(q).text);
}

static void take_answer(quiz *q, int cell, judgement *result)
{
    app *a = q->base.app;

    marked_cells_set(&q->marked, result->marks, result->mark_count);
    q->state = QUIZ_ANSWERED;
    q->gesture = (ms_gesture){0};
    q->answer_cell = cell;
    q->grade = result->grade;
    q->remark = result->remark;
    if (quiz_passed(q)) {
        play(q, result->shown);
    }
    announce(a, spoken_remark(q).text);
    if (result->proof.step_count > 0) {
        ms_hint hint = {.kind = MS_HINT_SAFE, .proof = result->proof};
        result->proof = (ms_proof){0};
        if (telling_begin(&q->told, a, &q->exercise.view, &hint, 0) != MS_OK) {
            notify_failure(a, MS_NO_MEMORY);
        }
    }
    q->judged(q);
}

static void finish_judge(task *t)
{
    judge_task *j = (judge_task *)t;
    quiz *q = t->owner;

    q->objection.text[0] = '\0';
    q->state = q->state == QUIZ_JUDGING ? QUIZ_ASKING : q->state;
    if (t->status != MS_OK) {
        notify_failure(q->base.app, t->status);
    } else if (j->result.grade == ANSWER_IGNORED) {
        object(q, j->result.remark.text);
    } else if (q->state == QUIZ_ANSWERED) {
        make_good(q, &j->result);
    } else {
        take_answer(q, j->move.cell, &j->result);
    }
}

static void release_judge(task *t)
{
    exercise_free(&((judge_task *)t)->exercise);
    ms_proof_free(&((judge_task *)t)->result.proof);
}

static void judge(quiz *q, ms_move move)
{
    static const task_kind kind = {TASK_INSTANT, run_judge, finish_judge, release_judge};
    judge_task *j = task_create(&kind, sizeof *j, q);

    if (j != NULL && exercise_copy(&j->exercise, &q->exercise) == MS_OK) {
        j->move = move;
        j->language = app_language(q->base.app);
        q->state = q->state == QUIZ_ASKING ? QUIZ_JUDGING : q->state;
    } else {
        task_destroy((task *)j);
        j = NULL;
    }
    start_task(q->base.app, j, &q->judging);
}

void quiz_feed(activity *self, ms_event event)
{
    quiz *q = (quiz *)self;

    if (!takes_moves(q)) {
        return;
    }
    const ms_move move = ms_gesture_feed(&q->gesture, &q->game.view, event);
    if (move.kind != MS_MOVE_NONE && move.cell != MS_NO_CELL && q->judging == NULL &&
        app_now_ms(self->app) - q->asked_ms >= QUICKEST_ANSWER_MS) {
        judge(q, move);
    }
}

bool quiz_can(const activity *self, action_id id)
{
    const quiz *q = (const quiz *)self;

    if (id == ACTION_HINT_BACK) {
        return telling_can_step(&q->told, -1);
    }
    if (id == ACTION_HINT_NEXT || id == ACTION_CLOSE_PANEL) {
        return q->state == QUIZ_ANSWERED;
    }
    return id == ACTION_HINT && q->state != QUIZ_WAITING;
}

void quiz_act(activity *self, action_id id)
{
    quiz *q = (quiz *)self;
    const int direction = id == ACTION_HINT_BACK ? -1 : 1;

    if (q->state == QUIZ_ASKING) {
        judge(q, (ms_move){MS_MOVE_NONE, MS_NO_CELL});
    } else if (id != ACTION_CLOSE_PANEL && telling_can_step(&q->told, direction)) {
        telling_step(&q->told, self->app, direction);
    } else if (q->state == QUIZ_ANSWERED && id != ACTION_HINT) {
        q->moves_on(q);
    } else if (q->state == QUIZ_ANSWERED) {
        announce(self->app, TR(app_language(self->app), "There is no further step."));
    }
}

void quiz_describe_board(const quiz *q, scene *s)
{
    classroom_board(s, &q->game, &q->marked, (ms_size){DRILL_SIDE, DRILL_SIDE, 0});
    s->board.takes_moves = takes_moves(q);
    s->board.gesture = &q->gesture;
    if (q->state == QUIZ_ANSWERED && !q->made_good) {
        s->board.last_cell = q->answer_cell;
        s->board.outlined_cell = quiz_passed(q) && q->game.view.cells[q->answer_cell] != MS_COVERED
                                     ? MS_NO_CELL
                                     : q->answer_cell;
        s->board.mood = quiz_passed(q) ? FACE_COOL : s->board.mood;
    }
    if (q->told.open) {
        s->board.highlights = q->told.highlights;
    } else if (q->way > 0) {
        s->board.highlights = q->way_marks.highlights;
    }
}

int quiz_due_ms(const activity *self)
{
    const int64_t shown_ms = app_now_ms(self->app) - ((const quiz *)self)->asked_ms;
    return shown_ms < PRAISE_MS ? PRAISE_MS - (int)shown_ms : NEVER;
}

void quiz_begin_question(const quiz *q, scene *s, const char *title, bool praises,
                         const char *asked)
{
    const app *a = q->base.app;
    const bool praised = praises && quiz_due_ms(&q->base) != NEVER;
    item *it = begin_panel(a, s, praised ? TR(app_language(a), "Right. Now this one.") : title,
                           ACTION_NONE);

    it->tone = praised ? TONE_GOOD : TONE_PLAIN;
    it->icon = praised ? ICON_TICK : ICON_NONE;
    add_text(s, classroom_font(s), TONE_PLAIN, asked);
    add_text(s, FONT_STRONG, TONE_WARNING, q->objection.text);
}

/* In English, or NULL. The proof of a mine shows no move where flags are not taken. */
static const char *invitation(const quiz *q)
{
    if (!takes_moves(q) || q->way > 0) {
        return NULL;
    }
    if (is_guess(q)) {
        return N_("You can open a dotted cell now.");
    }
    if (q->exercise.question == ASK_CHORD) {
        return N_("You can open around the circled number now.");
    }
    if (!q->told.hint.proof.is_mine) {
        return N_("You can open a ticked cell now.");
    }
    return quiz_takes_flags(q) ? N_("You can flag a crossed cell now.") : NULL;
}

static void add_verdict(const quiz *q, scene *s)
{
    static const tone inks[] = {
        [ANSWER_RIGHT] = TONE_GOOD, [ANSWER_LUCKY] = TONE_WARNING, [ANSWER_WRONG] = TONE_BAD};
    const app *a = q->base.app;
    const bool answered = q->answer_cell != MS_NO_CELL;
    const bool goes_on = telling_can_step(&q->told, -1);
    phrase title = goes_on ? telling_place(&q->told, a) : q->remark;

    if (q->made_good) {
        title = SAY(app_language(a), "That is the move.");
    } else if (is_guess(q) && answered) {
        title = SAY(app_language(a), quiz_passed(q) ? N_("Well done") : N_("Not quite"));
    }
    item *it = begin_panel(a, s, title.text, ACTION_NONE);
    it->tone = answered && !goes_on && !q->made_good ? inks[q->grade] : TONE_PLAIN;
    it->icon = quiz_passed(q) ? ICON_TICK : ICON_NONE;
}

static phrase name_way(const quiz *q)
{
    return SAY(app_language(q->base.app), "The question marks show way {0} of {1}.",
               text_int(q->way).text, text_int(q->ways.count).text);
}

static void show_next_way(activity *self, int unused)
{
    quiz *q = (quiz *)self;

    (void)unused;
    quiz_show_way(q, (q->way + 1) % (q->ways.count + 1));
    announce(
        self->app,
        q->way > 0
            ? marked_cells_speak(&q->way_marks, self->app, &q->exercise.view, name_way(q).text).text
            : spoken_remark(q).text);
}

/* The count that the odds come from. */
static phrase count_ways(const quiz *q)
{
    const text_language language = app_language(q->base.app);
    const int best = ways_with_mine(&q->ways, q->ways.count, q->exercise.key_cell);
    const phrase own = SAY(language, "Yours is a mine in {0} of them.",
                           text_int(ways_with_mine(&q->ways, q->ways.count, q->answer_cell)).text);

    return text_sentences(
        language,
        SAY(language, "Of the {0} ways that the mines could lie, a best cell is a mine in {1}.",
            text_int(q->ways.count).text, text_int(best).text)
            .text,
        q->answer_cell != MS_NO_CELL && !quiz_passed(q) ? own.text : "");
}

static void add_reasons(const quiz *q, scene *s)
{
    const app *a = q->base.app;

    if (q->told.open) {
        telling_add_words(&q->told, a, s, classroom_font(s));
    } else if (q->way > 0) {
        add_text(s, classroom_font(s), TONE_PLAIN, name_way(q).text);
    } else if (is_guess(q) && (q->answer_cell != MS_NO_CELL || q->made_good)) {
        add_text(s, classroom_font(s), TONE_PLAIN, q->remark.text)->spoken =
            scene_keep(s, spoken_remark(q).text);
    }
    if (q->ways.count > 0 && takes_moves(q)) {
        /* Odds do not tell a coin toss from another even chance. */
        add_text(s, FONT_BODY, TONE_PLAIN,
                 q->exercise.question != ASK_COIN_TOSS ? count_ways(q).text : NULL);
        add_button(s, TR(app_language(a), q->way == 0 ? N_("Show the ways") : N_("Another way")),
                   show_next_way, 0)
            ->look = LOOK_LINK;
    }
    if (q->answer_cell != MS_NO_CELL && takes_moves(q)) {
        add_text(s, FONT_BODY, TONE_FAINT,
                 TR(app_language(a), "You chose the cell with marked corners."));
    }
}

void quiz_describe_answer(const quiz *q, scene *s, const char *note, const char *onward)
{
    const app *a = q->base.app;
    const bool has_more = telling_can_step(&q->told, 1);

    add_verdict(q, s);
    add_reasons(q, s);
    add_text(s, FONT_STRONG, TONE_WARNING, q->objection.text);
    if (!has_more) {
        add_text(s, FONT_STRONG, TONE_PLAIN,
                 invitation(q) != NULL ? TR(app_language(a), invitation(q)) : NULL);
        add_text(s, panel_font(s), TONE_FAINT, note);
    }
    begin_panel_buttons(s);
    if (telling_can_step(&q->told, -1)) {
        add_action(a, s, ACTION_HINT_BACK, ICON_PREVIOUS, NULL);
    }
    if (has_more) {
        add_action(a, s, ACTION_CLOSE_PANEL, ICON_NONE, TR(app_language(a), "Skip"));
    }
    classroom_next(s, has_more ? TR(app_language(a), "Next step") : onward, NULL, ACTION_HINT_NEXT);
}
