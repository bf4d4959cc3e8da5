/* A learner who knows only what has been taught follows the next step, from the first launch on. */
#include "support/desk_words.h"
#include "support/pupil.h"
#include "support/scholar.h"
#include "training/practise.h"

enum { DAY_S = 86400, MOST_STEPS = 120, STEPS_A_DAY = 7 };

static void answer(desk *d, scholar *who, int think_ms)
{
    const ms_move move = scholar_answer(who, &pupil_board(d)->view, pupil_question(d));

    if (move.kind == MS_MOVE_NONE) {
        fail_msg("This was never taught: %s", desk_words(d));
    }
    pupil_plays(d, move, think_ms);
}

static void play_game(desk *d, scholar *who)
{
    ms_move moves[SCHOLAR_MOST_MOVES] = {{MS_MOVE_OPEN, max_int(desk_record(d)->start_cell, 0)}};

    for (int count = 1; desk_game(d)->phase < MS_WON;) {
        for (int i = 0; i < count; i++) {
            if (desk_game(d)->phase < MS_WON &&
                desk_game(d)->view.cells[moves[i].cell] == MS_COVERED) {
                pupil_plays(d, moves[i], 400);
            }
        }
        count = desk_game(d)->phase < MS_WON ? scholar_moves(who, &desk_game(d)->view, moves) : 0;
    }
}

static void take_lesson(desk *d, scholar *who, const lesson *l)
{
    assert_string_equal(app_scene(d->app)->title, lesson_title(text_english, l));
    assert_true(l->builds_on == NULL || who->knows[lesson_at(lesson_named(l->builds_on))->topic]);
    who->knows[l->topic] = true;
    if (topic_counts_clicks(l->topic)) {
        for (int i = 0; i < lesson_exercise_count(l); i++) {
            desk_press(d, i == 0 ? "Skip" : "Next");
            pupil_clears_in_least_clicks(d);
        }
        assert_says(d, "Lesson passed");
        return;
    }
    for (int i = 0; i < lesson_exercise_count(l); i++) {
        pupil_reads_on(d);
        answer(d, who, 3000);
    }
    assert_says(d, "Lesson passed");
    pupil_reads_on(d);
    for (int i = 0; i < 3; i++) {
        answer(d, who, 20000);
    }
    desk_wait(d, 1);
    assert_says(d, "3 of 3 right");
}

static void take(desk *d, scholar *who, next_step step)
{
    if (step.kind == NEXT_FIRST_STEPS) {
        pupil_takes_first_steps(d);
        scholar_learn_rules(who);
    } else if (step.kind == NEXT_LESSON || step.kind == NEXT_LESSON_AGAIN) {
        take_lesson(d, who, lesson_at(step.lesson));
    } else if (step.kind == NEXT_MISTAKES) {
        for (int i = 0; i < PRACTISE_ITEMS; i++) {
            answer(d, who, 3000);
        }
    } else {
        assert_int_not_equal(step.kind, NEXT_PLACEMENT);
        if (step.kind == NEXT_RULES) {
            desk_press(d, "No guessing");
        } else if (step.kind == NEXT_DAILY) {
            desk_key(d, KEY_ENTER);
            desk_run_tasks(d);
        }
        play_game(d, who);
    }
}

/* Returns a bit for each kind of step that came up. */
static unsigned follow_the_path(uint64_t seed)
{
    desk *d = desk_open();
    scholar who = {ms_solver_create(NULL), .random = ms_random_from_seed(seed)};
    unsigned kinds = 0;

    d->random = ms_random_from_seed(seed);
    for (int steps = 1; (kinds & 1U << NEXT_LADDER) == 0; steps++) {
        assert_true(steps < MOST_STEPS);
        d->epoch_s += steps % STEPS_A_DAY == 0 ? DAY_S : 1;
        desk_act(d, ACTION_LESSONS);
        desk_run_tasks(d);
        const next_step step = app_next_step(d->app);
        assert_int_not_equal(step.kind, NEXT_UNKNOWN);
        kinds |= 1U << step.kind;
        desk_key(d, KEY_ENTER);
        desk_run_tasks(d);
        if (step.kind != NEXT_LADDER) {
            take(d, &who, step);
        }
    }
    for (int i = 0; i < lesson_count(); i++) {
        assert_true(who.knows[lesson_at(i)->topic]);
    }
    for (int i = 0; i < 3; i++) {
        answer(d, &who, 3000);
    }
    assert_says(d, "Step 4");
    ms_solver_destroy(who.solver);
    desk_close(d);
    return kinds;
}

TEST(learner_is_never_asked_the_untaught_nor_left_without_a_step_and_reaches_the_end)
{
    const unsigned usual = 1U << NEXT_FIRST_STEPS | 1U << NEXT_GAME | 1U << NEXT_LESSON |
                           1U << NEXT_DAILY | 1U << NEXT_LEVEL;
    unsigned kinds = 0;

    for (int seed = 0; seed < rounds(1); seed++) {
        kinds |= follow_the_path(seed);
    }
    assert_int_equal(kinds & usual, usual);
}

TEST(learner_cannot_answer_a_lesson_from_the_chapters_before_it)
{
    scholar who = {.solver = ms_solver_create(NULL)};
    exercise e;

    scholar_learn_rules(&who);
    for (chapter c = CHAPTER_TWO_NUMBERS; c < CHAPTER_FEWER_CLICKS; c++) {
        const lesson *l = lesson_at(chapter_first_lesson(c));
        assert_ok(lesson_exercise(who.solver, l, 1, false, 1, &e));
        assert_int_equal(scholar_answer(&who, &e.view, e.question).kind, MS_MOVE_NONE);
        exercise_free(&e);
        for (int i = chapter_first_lesson(c); i < chapter_first_lesson(c + 1); i++) {
            who.knows[lesson_at(i)->topic] = true;
        }
    }
    ms_solver_destroy(who.solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            learner_is_never_asked_the_untaught_nor_left_without_a_step_and_reaches_the_end),
        cmocka_unit_test(learner_cannot_answer_a_lesson_from_the_chapters_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
