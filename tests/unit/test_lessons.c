#include "support/check.h"
#include "support/layouts.h"
#include "training/course/lesson.h"
#include "training/drill.h"
#include "training/guess_drill.h"
#include "training/picture.h"
#include "training/practise.h"
#include "training/ways.h"

static ms_solver *solver;
static uint64_t layouts[ORACLE_MAX_LAYOUTS];

static exercise exercise_of(const lesson *l, int stage, uint64_t seed)
{
    exercise e = {0};

    if (lesson_exercise(solver, l, stage, seed > 0, seed, &e) != MS_OK) {
        fail_msg("%s cannot make exercise %d", l->name, stage);
    }
    return e;
}

/* Those on clicks have their own tests. */
static int one_move_lessons(void)
{
    return chapter_first_lesson(CHAPTER_FEWER_CLICKS);
}

static bool is_guess(const lesson *l)
{
    return question_is_guess(topic_question(l->topic));
}

static bool is_answer(const char *picture, ms_size size, int cell)
{
    return strchr("SM", picture_at(picture, size, cell)) != NULL;
}

static void assert_picture_marks_its_pattern(const lesson *l, const char *picture)
{
    ms_layout layout;
    ms_view view;
    ms_pattern_table table;
    int unmatched = 0;

    assert_ok(picture_read(picture, &layout, &view));
    assert_ok(ms_patterns_find(solver, &view, &table));
    for (int cell = 0; cell < ms_cell_count(view.size); cell++) {
        unmatched += is_answer(picture, view.size, cell);
    }
    for (int i = 0; i < table.count; i++) {
        const bool named = table.rows[i].pattern == topic_pattern(l->topic);
        if (named != is_answer(picture, view.size, table.rows[i].cell)) {
            fail_msg("%s marks cell %d of %s wrongly", l->name, table.rows[i].cell, picture);
        }
        unmatched -= named;
    }
    assert_int_equal(unmatched, 0);
    ms_pattern_table_free(&table);
    ms_layout_free(&layout);
    ms_view_free(&view);
}

static void assert_judged_as_the_solver_says(const exercise *e)
{
    double risk[256];
    judgement j;

    assert_ok(ms_solve(solver, &e->view, &(ms_odds){.risk = risk}));
    for (int cell = 0; cell < ms_cell_count(e->view.size); cell++) {
        assert_true(e->view.cells[cell] != MS_FLAG || risk[cell] == 1);
        /* Telling a miss is slow, so a large board has only its sure cells and a few others tried.
         */
        const bool sure = risk[cell] == 0 || risk[cell] == 1;
        if (e->question != ASK_CHORD && e->view.cells[cell] == MS_COVERED &&
            (sure || cell % 16 == 0)) {
            assert_ok(exercise_judge(solver, e, (ms_move){MS_MOVE_OPEN, cell}, text_english, &j));
            assert_int_equal(j.grade == ANSWER_RIGHT, risk[cell] == 0);
            assert_true(j.grade == ANSWER_RIGHT || j.proof.step_count > 0);
            ms_proof_free(&j.proof);
        }
    }
    assert_ok(exercise_reveal(solver, e, text_english, &j));
    assert_int_equal(j.grade, ANSWER_RIGHT);
    assert_true(j.proof.step_count > 0 && risk[j.proof.cell] == j.proof.is_mine);
    ms_proof_free(&j.proof);
}

TEST(every_exercise_needs_its_pattern_and_is_judged_as_the_solver_says)
{
    for (int i = 0; i < rounds(2) * one_move_lessons(); i++) {
        const lesson *l = lesson_at(i % one_move_lessons());
        for (int stage = 0; stage < lesson_exercise_count(l) && !is_guess(l); stage++) {
            exercise e = exercise_of(l, stage, i / one_move_lessons());
            bool needed = false;
            assert_judged_as_the_solver_says(&e);
            if (e.question == ASK_SAFE_CELL) {
                exercise_flag_obvious_mines(&e);
            }
            assert_ok(ms_pattern_needed(solver, &e.view, topic_pattern(l->topic), &needed));
            if (!needed) {
                fail_msg("exercise %d does not need %s", stage, l->name);
            }
            exercise_free(&e);
        }
    }
}

TEST(sure_move_of_an_exercise_is_explained_by_no_later_lesson)
{
    for (int i = 0; i < rounds(6) * one_move_lessons(); i++) {
        const int index = i % one_move_lessons();
        const lesson *l = lesson_at(index);
        for (int stage = 0; stage < lesson_exercise_count(l) - 1 && !is_guess(l); stage++) {
            exercise e = exercise_of(l, stage, i / one_move_lessons());
            judgement j;
            assert_ok(exercise_reveal(solver, &e, text_english, &j));
            for (int step = 0; step < j.proof.step_count; step++) {
                const ms_pattern named = j.proof.steps[step].pattern;
                if (named != e.pattern && lesson_of_pattern(named) > index) {
                    fail_msg("%s is explained by %s", l->name, ms_pattern_name(named));
                }
            }
            ms_proof_free(&j.proof);
            exercise_free(&e);
        }
    }
}

TEST(exercises_rise_gently_from_a_few_cells_to_a_real_board)
{
    for (int i = 0; i < one_move_lessons(); i++) {
        const lesson *l = lesson_at(i);
        ms_size size = {6, 7, 0};
        assert_true(lesson_exercise_count(l) >= 4);
        for (int stage = 0; stage < lesson_exercise_count(l); stage++) {
            exercise e = exercise_of(l, stage, 0);
            const int most = stage == 0 ? 49 : ms_cell_count(size) * 9 / 4;
            assert_between(ms_cell_count(e.view.size), stage > 1 ? ms_cell_count(size) : 0, most);
            size = e.view.size;
            exercise_free(&e);
        }
        assert_int_equal(ms_level_of(size), is_guess(l) ? MS_CUSTOM : l->chapter > CHAPTER_WALLS);
    }
}

TEST(steps_of_every_idea_settle_all_its_marked_cells)
{
    for (int i = 0; i < one_move_lessons(); i++) {
        const lesson *l = lesson_at(i);
        lesson_example example;
        assert_ok(lesson_show(solver, l, &example));
        assert_true(example.mark_count > 0);
        for (int m = 0; m < example.mark_count && !is_guess(l); m++) {
            const ms_mark mark = example.marks[m];
            bool told = mark.role == MS_ROLE_CLUE;
            for (int k = 0; k < example.steps.mark_count; k++) {
                told = told || memcmp(&example.steps.marks[k], &mark, sizeof mark) == 0;
            }
            assert_true(told);
            assert_true(mark.role == MS_ROLE_CLUE ||
                        example.exercise.layout.mines[mark.cell] == (mark.role == MS_ROLE_MINE));
        }
        lesson_example_free(&example);
    }
}

/* Like "12" for the name "1-2+", and "14" for its picture. */
static numeral digits_of(const char *text)
{
    numeral digits = {""};

    for (size_t count = 0; *text != '\0'; text++) {
        digits.text[count] = (char)(*text >= '1' && *text <= '8' ? *text : '\0');
        count += digits.text[count] != '\0';
    }
    return digits;
}

TEST(title_is_plain_and_a_name_that_its_picture_belies_is_explained)
{
    for (int i = 0; i < lesson_count(); i++) {
        const lesson *l = lesson_at(i);
        const numeral named = digits_of(ms_pattern_name(topic_pattern(l->topic)));
        assert_null(strchr(lesson_title(text_english, l), '-'));
        if (l->emblem == NULL && named.text[0] != '\0' &&
            strcmp(named.text, digits_of(lesson_emblem(l)).text) != 0) {
            assert_holds(lesson_also_called(text_english, l).text, " means ");
        }
        assert_true(l->builds_on == NULL ? i == 0 : lesson_named(l->builds_on) < i);
        assert_true(l->builds_on == NULL || lesson_named(l->builds_on) != NO_LESSON);
    }
}

/* Whether finishing some lesson makes Practise drill this pattern alone. */
static bool follows_from_a_lesson(ms_pattern pattern)
{
    for (int i = 0; i < lesson_count(); i++) {
        progress_entry done = lesson_entry(lesson_at(i), PROGRESS_LESSON_DONE);
        const progress_log log = {&done, 1, 1};
        const practise_plan plan = practise_choose(&(practise_sources){.log = &log}, 1);
        if (plan.items[0].pattern == pattern && plan.items[1].pattern == pattern) {
            return true;
        }
    }
    return false;
}

TEST(every_pattern_has_a_lesson_whose_pictures_mark_just_that_pattern)
{
    for (int i = 0; i < drill_pattern_count(); i++) {
        const lesson *l = lesson_at(lesson_of_pattern(drill_pattern_at(i)));
        assert_true(follows_from_a_lesson(drill_pattern_at(i)));
        assert_picture_marks_its_pattern(l, l->picture);
        if (l->first_exercise != NULL) {
            assert_picture_marks_its_pattern(l, l->first_exercise);
        }
    }
}

/* By listing every layout: the larger, the better the answer. */
static int merit_of(const exercise *e, int count, int cell)
{
    uint64_t opened = 0;
    int safe = 0;

    for (int i = 0; i < count; i++) {
        safe += (layouts[i] >> cell & 1) == 0;
    }
    if (e->view.cells[cell] != MS_COVERED || e->question == ASK_SAFEST_CELL) {
        return e->view.cells[cell] == MS_COVERED ? safe : 0;
    }
    for (int other = 0; other < ms_cell_count(e->view.size); other++) {
        opened |= (uint64_t)ms_is_open(e->view.cells[other]) << other;
    }
    return e->question == ASK_COIN_TOSS ? (int)(layouts_of(&e->view)->tosses >> cell & 1)
                                        : oracle_wins(&e->view, layouts, count, opened, cell);
}

/* The picture may be NULL. */
static void assert_guess_agrees_with_its_layouts(const exercise *e, const char *picture)
{
    const int count = oracle_layouts(&e->view, layouts);
    int merits[64];
    int best = 0;

    assert_int_equal(layouts_of(&e->view)->safe, 0);
    for (int cell = 0; cell < ms_cell_count(e->view.size); cell++) {
        merits[cell] = merit_of(e, count, cell);
        best = merits[cell] > best ? merits[cell] : best;
    }
    assert_true(best > 0 && merits[e->key_cell] == best);
    for (int cell = 0; cell < ms_cell_count(e->view.size); cell++) {
        judgement j;
        assert_ok(exercise_judge(solver, e, (ms_move){MS_MOVE_OPEN, cell}, text_english, &j));
        assert_true(picture == NULL ||
                    is_answer(picture, e->view.size, cell) == (merits[cell] == best));
        assert_int_equal(j.grade == ANSWER_RIGHT, merits[cell] == best);
        assert_true(j.shown.kind == MS_MOVE_NONE || !e->layout.mines[cell]);
        if (j.grade != ANSWER_IGNORED && e->question == ASK_SAFEST_CELL) {
            assert_holds(j.remark.text, text_chance(text_english, (double)best / count, true).text);
        }
    }
}

TEST(dotted_cells_of_a_coin_toss_lie_in_just_two_ways)
{
    for (int seed = 0; seed < rounds(400); seed++) {
        exercise e;
        assert_ok(guess_drill_make(solver, ASK_COIN_TOSS, DRILL_SIDE, seed, &e));
        const uint64_t dotted = layouts_of(&e.view)->tosses;
        const int count = oracle_layouts(&e.view, layouts);
        for (int i = 1; i < count; i++) {
            const uint64_t changed = (layouts[i] ^ layouts[0]) & dotted;
            assert_true(changed == 0 || changed == dotted);
        }
        exercise_free(&e);
    }
}

TEST(ways_of_a_guess_are_its_layouts)
{
    for (int i = 0; i < lesson_count(); i++) {
        exercise e = {0};
        if (!is_guess(lesson_at(i))) {
            continue;
        }
        assert_ok(picture_read(lesson_at(i)->picture, &e.layout, &e.view));
        const ways w = ways_of(&e.view);
        assert_int_equal(w.count, oracle_layouts(&e.view, layouts));
        for (int c = 0; c < w.cell_count; c++) {
            int difference = 0;
            for (int way = 0; way < w.count; way++) {
                difference +=
                    ways_has_mine(&w, way, w.cells[c]) - (int)(layouts[way] >> w.cells[c] & 1);
            }
            assert_int_equal(difference, 0);
        }
        exercise_free(&e);
    }
}

TEST(ways_keep_to_the_mine_total_and_to_their_limits)
{
    static const struct {
        const char *picture;
        int count;
    } cases[] = {{"*1..", 2}, {"*1.*.", 4}, {"*1.*......", 0}, {"*1..............", 0}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        exercise e = {0};
        assert_ok(picture_read(cases[i].picture, &e.layout, &e.view));
        assert_int_equal(ways_of(&e.view).count, cases[i].count);
        exercise_free(&e);
    }
}

TEST(every_guess_agrees_with_a_list_of_every_layout)
{
    for (int i = chapter_first_lesson(CHAPTER_GUESSES);
         i < chapter_first_lesson(CHAPTER_GUESSES + 1); i++) {
        const lesson *l = lesson_at(i);
        lesson_example example;
        assert_ok(lesson_show(solver, l, &example));
        assert_guess_agrees_with_its_layouts(&example.exercise, l->picture);
        lesson_example_free(&example);
        for (int seed = 0; seed < rounds(40); seed++) {
            exercise e = exercise_of(l, seed % lesson_exercise_count(l), seed);
            assert_guess_agrees_with_its_layouts(&e, seed == 0 ? l->first_exercise : NULL);
            exercise_free(&e);
        }
    }
}

TEST(each_lesson_is_recorded_under_a_name_of_its_own)
{
    progress_log log = {0};
    ms_buffer file = {0};

    for (int i = 0; i < lesson_count(); i++) {
        const progress_entry entry = lesson_entry(lesson_at(i), PROGRESS_LESSON_DONE);
        assert_int_equal(lesson_first_not_done(&log), i);
        assert_ok(progress_add(&log, &entry, &file));
    }
    assert_int_equal(lesson_first_not_done(&log), NO_LESSON);
    progress_log_free(&log);
    ms_buffer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_exercise_needs_its_pattern_and_is_judged_as_the_solver_says),
        cmocka_unit_test(sure_move_of_an_exercise_is_explained_by_no_later_lesson),
        cmocka_unit_test(exercises_rise_gently_from_a_few_cells_to_a_real_board),
        cmocka_unit_test(steps_of_every_idea_settle_all_its_marked_cells),
        cmocka_unit_test(title_is_plain_and_a_name_that_its_picture_belies_is_explained),
        cmocka_unit_test(every_pattern_has_a_lesson_whose_pictures_mark_just_that_pattern),
        cmocka_unit_test(dotted_cells_of_a_coin_toss_lie_in_just_two_ways),
        cmocka_unit_test(ways_of_a_guess_are_its_layouts),
        cmocka_unit_test(ways_keep_to_the_mine_total_and_to_their_limits),
        cmocka_unit_test(every_guess_agrees_with_a_list_of_every_layout),
        cmocka_unit_test(each_lesson_is_recorded_under_a_name_of_its_own),
    };
    solver = ms_solver_create(NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
