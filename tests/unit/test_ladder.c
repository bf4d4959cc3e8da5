#include "support/desk_words.h"
#include "support/graded_waits.h"
#include "support/pupil.h"
#include "training/drill.h"

static ms_solver *solver;

static void assert_easiest_proof(const exercise *e, ladder_grade grade)
{
    static const struct {
        int fewest_clues;
        int most_clues;
    } spans[GRADE_MINE_TOTAL] = {{1, 1}, {2, 4}, {2, 4}, {2, 3}, {3, 4}, {DRILL_LONG_CHAIN, 64}};
    ms_pattern_table table;
    int fewest = INT32_MAX;

    assert_ok(ms_patterns_find(solver, &e->view, &table));
    assert_int_equal(table.count == 0, grade == GRADE_BEST_GUESS);
    assert_int_equal(question_is_guess(e->question), grade == GRADE_BEST_GUESS);
    for (const ms_pattern_row *row = table.rows; row < table.rows + table.count; row++) {
        assert_true(ladder_grade_of_proof(row->pattern, row->clue_count) >= grade);
        assert_true(grade != GRADE_MINE_TOTAL || row->uses_total);
        fewest = row->uses_total ? fewest : min_int(fewest, row->clue_count);
    }
    if (grade < GRADE_MINE_TOTAL) {
        assert_between(fewest, spans[grade].fewest_clues, spans[grade].most_clues);
    }
    ms_pattern_table_free(&table);
}

TEST(each_step_offers_no_proof_below_its_grade_and_the_steps_never_end)
{
    const int steps = LADDER_GRADED_STEPS + 4;

    for (int i = 0; i <= rounds(2) * steps; i++) {
        const int step = i == 0 ? LADDER_HIGHEST_STORED : 1 + i % steps;
        exercise e;
        assert_ok(ladder_make(solver, step, false, i, &e));
        assert_easiest_proof(&e, ladder_grade_of_step(step));
        exercise_free(&e);
    }
    assert_int_equal(ladder_grade_of_step(1), GRADE_ONE_NUMBER);
    assert_int_equal(ladder_grade_of_step(LADDER_GRADED_STEPS), GRADE_BEST_GUESS);
}

TEST(ladder_rises_and_falls_explains_each_miss_and_keeps_the_highest_step)
{
    desk *d = desk_open();

    desk_act(d, ACTION_LADDER);
    desk_run_tasks(d);
    pupil_answers(d, PUPIL_WRONG, 500);
    pupil_reads_on(d);
    assert_says(d, "Step 1 ");
    for (int i = 0; i < 5; i++) {
        pupil_knows_the_answer(d);
    }
    pupil_answers(d, PUPIL_WRONG, 500);
    assert_says(d, "Here is why.");
    assert_int_not_equal(pupil_sees(d, HIGHLIGHT_CLUE), MS_NO_CELL);
    pupil_reads_on(d);
    desk_press(d, "Show me");
    desk_run_tasks(d);
    pupil_answers(d, PUPIL_RIGHT, 500);
    desk_restart(d, true);
    desk_act(d, ACTION_LESSONS);
    assert_says(d, "Step 4, your highest 6");
    desk_close(d);
}

TEST(next_puzzle_waits_for_nothing_but_the_judge)
{
    desk *d = desk_open();

    desk_act(d, ACTION_LADDER);
    for (int i = 0; i < 6; i++) {
        desk_run_tasks(d);
        const uint64_t screen = app_scene(d->app)->screen;
        assert_true(pupil_move(d, PUPIL_RIGHT, 300));
        assert_int_equal(d->waiting_count, 1);
        desk_run_task(d);
        assert_int_not_equal(app_scene(d->app)->screen, screen);
    }
    desk_close(d);
}

/* They met the higher grades too seldom to tell them apart. */
TEST(real_players_took_longer_over_each_of_the_first_three_grades)
{
    graded_waits waits;

    if (!graded_waits_of_players(solver, &waits)) {
        skip();
    }
    for (ladder_grade grade = GRADE_TWO_NUMBERS; grade <= GRADE_KNOWN_MINES; grade++) {
        assert_true(waits.counts[grade] >= 500);
        assert_true(waits.median_ms[grade] > waits.median_ms[grade - 1]);
    }
}

TEST(without_flags_every_step_with_a_proof_has_no_flag_and_a_cell_to_open)
{
    for (int step = 1; ladder_grade_of_step(step) < GRADE_BEST_GUESS; step++) {
        exercise e;
        assert_ok(ladder_make(solver, step, true, step, &e));
        assert_null(memchr(e.view.cells, MS_FLAG, ms_cell_count(e.view.size)));
        assert_false(e.layout.mines[e.key_cell]);
        exercise_flag_obvious_mines(&e);
        assert_easiest_proof(&e, ladder_grade_of_step(step));
        exercise_free(&e);
    }
}

TEST(proof_of_a_mine_asks_for_no_flag_where_none_is_taken)
{
    desk *d = desk_open();

    desk_act(d, ACTION_DRILLS_WITHOUT_FLAGS);
    desk_act(d, ACTION_LADDER);
    desk_run_tasks(d);
    exercise seen = {.view = pupil_board(d)->view};
    uint8_t cells[64];
    seen.view.cells = memcpy(cells, seen.view.cells, ms_cell_count(seen.view.size));
    exercise_flag_obvious_mines(&seen);
    const uint8_t *mine = memchr(cells, MS_FLAG, ms_cell_count(seen.view.size));
    pupil_plays(d, (ms_move){MS_MOVE_OPEN, (int)(mine - cells)}, 500);
    assert_says(d, "Continue");
    assert_null(strstr(desk_words(d), "You can "));
    desk_close(d);
}

TEST(leaving_brings_the_same_puzzle_back)
{
    desk *d = desk_open();
    ms_view left;

    desk_act(d, ACTION_LADDER);
    desk_run_tasks(d);
    pupil_knows_the_answer(d);
    assert_ok(ms_view_copy(&left, &pupil_board(d)->view));
    desk_restart(d, true);
    desk_act(d, ACTION_LADDER);
    desk_run_tasks(d);
    assert_memory_equal(pupil_board(d)->view.cells, left.cells, ms_cell_count(left.size));
    ms_view_free(&left);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_offers_no_proof_below_its_grade_and_the_steps_never_end),
        cmocka_unit_test(ladder_rises_and_falls_explains_each_miss_and_keeps_the_highest_step),
        cmocka_unit_test(next_puzzle_waits_for_nothing_but_the_judge),
        cmocka_unit_test(real_players_took_longer_over_each_of_the_first_three_grades),
        cmocka_unit_test(without_flags_every_step_with_a_proof_has_no_flag_and_a_cell_to_open),
        cmocka_unit_test(proof_of_a_mine_asks_for_no_flag_where_none_is_taken),
        cmocka_unit_test(leaving_brings_the_same_puzzle_back),
    };
    solver = ms_solver_create(NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
