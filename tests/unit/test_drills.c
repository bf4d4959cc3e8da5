#include "support/check.h"
#include "training/drill.h"
#include "training/picture.h"

static ms_solver *solver;

static void assert_can_arise_in_play(const exercise *e)
{
    uint8_t numbers[DRILL_SIDE * DRILL_SIDE];
    double risk[DRILL_SIDE * DRILL_SIDE];
    int mines = 0;

    ms_layout_numbers(&e->layout, numbers);
    assert_ok(ms_solve(solver, &e->view, &(ms_odds){.risk = risk}));
    for (int cell = 0; cell < COUNT_OF(numbers); cell++) {
        const int shown = e->view.cells[cell];
        int around[8];
        mines += e->layout.mines[cell];
        assert_true(shown == MS_COVERED ||
                    (shown == MS_FLAG ? risk[cell] == 1 : shown == numbers[cell]));
        for (int i = ms_neighbours(e->view.size, cell, around) - 1; i >= 0 && shown == 0; i--) {
            assert_true(ms_is_open(e->view.cells[around[i]]));
        }
    }
    assert_int_equal(mines, e->view.size.mines);
    assert_true(e->view.cells[e->key_cell] == MS_COVERED &&
                risk[e->key_cell] == e->layout.mines[e->key_cell]);
}

TEST(every_drill_can_arise_in_play_and_needs_its_pattern)
{
    for (int i = 0; i < rounds(6) * (drill_pattern_count() + 1); i++) {
        const ms_pattern asked = ms_pattern_in_order(i % (drill_pattern_count() + 1));
        exercise e;
        bool needed = false;
        assert_ok(drill_make(solver, (drill_order){asked, .side = DRILL_SIDE}, i, &e));
        assert_true(asked == MS_PATTERN_NONE || e.pattern == asked);
        assert_can_arise_in_play(&e);
        assert_ok(ms_pattern_needed(solver, &e.view, e.pattern, &needed));
        assert_true(needed);
        exercise_free(&e);
    }
    assert_int_equal(
        drill_make(solver, (drill_order){MS_PATTERN_OTHER, .side = DRILL_SIDE}, 1, &(exercise){0}),
        MS_NO_SUCH_BOARD);
}

TEST(drill_without_flags_has_none_and_its_pattern_leads_to_a_cell_to_open)
{
    for (int i = 0; i < rounds(6) * (drill_pattern_count() + 1); i++) {
        const ms_pattern asked = ms_pattern_in_order(i % (drill_pattern_count() + 1));
        exercise e;
        judgement j;
        bool needed = false;
        assert_ok(
            drill_make(solver, (drill_order){asked, ASK_SAFE_CELL, .side = DRILL_SIDE}, i, &e));
        assert_null(memchr(e.view.cells, MS_FLAG, (size_t)ms_cell_count(e.view.size)));
        assert_can_arise_in_play(&e);
        assert_false(e.layout.mines[e.key_cell]);
        assert_ok(
            exercise_judge(solver, &e, (ms_move){MS_MOVE_MARK, e.key_cell}, text_english, &j));
        assert_int_equal(j.grade, ANSWER_IGNORED);
        exercise_flag_obvious_mines(&e);
        assert_true(asked <= MS_PATTERN_NONE || asked == MS_PATTERN_ALL_MINES ||
                    e.pattern == asked);
        assert_ok(ms_pattern_needed(solver, &e.view, e.pattern, &needed));
        assert_true(needed);
        exercise_free(&e);
    }
}

TEST(drills_face_every_way)
{
    unsigned ways = 0;

    for (int seed = 0; seed < 60; seed++) {
        exercise e;
        ms_pattern_table table;
        assert_ok(drill_make(solver, (drill_order){MS_PATTERN_1_2, .side = DRILL_SIDE}, seed, &e));
        assert_ok(ms_patterns_find(solver, &e.view, &table));
        for (const ms_pattern_row *row = table.rows; row < table.rows + table.count; row++) {
            if (row->cell == e.key_cell) {
                const int dx = row->clues[0] % DRILL_SIDE + row->clues[1] % DRILL_SIDE -
                               2 * (row->cell % DRILL_SIDE);
                const int dy = row->clues[0] / DRILL_SIDE + row->clues[1] / DRILL_SIDE -
                               2 * (row->cell / DRILL_SIDE);
                ways |= 1U << ((dx > 0) + 2 * (dy > 0) + 4 * (abs(dx) > abs(dy)));
            }
        }
        ms_pattern_table_free(&table);
        exercise_free(&e);
    }
    assert_int_equal(ways, 0xFF);
}

TEST(only_a_provable_answer_counts_and_any_other_gets_a_proof)
{
    static const struct {
        ms_move move;
        answer_grade grade;
        int proved;
    } cases[] = {{{MS_MOVE_OPEN, 7}, ANSWER_RIGHT, MS_NO_CELL},
                 {{MS_MOVE_MARK, 7}, ANSWER_WRONG, 7},
                 {{MS_MOVE_OPEN, 6}, ANSWER_LUCKY, 7},
                 {{MS_MOVE_FLAG, 5}, ANSWER_LUCKY, 7},
                 {{MS_MOVE_OPEN, 5}, ANSWER_WRONG, 7},
                 {{MS_MOVE_OPEN, 10}, ANSWER_IGNORED, MS_NO_CELL},
                 {{MS_MOVE_CHORD, 10}, ANSWER_IGNORED, MS_NO_CELL},
                 {{MS_MOVE_OPEN, MS_NO_CELL}, ANSWER_IGNORED, MS_NO_CELL}};
    exercise e = {.key_cell = 7};

    assert_ok(picture_read(".*.../*.S*./11111/00000", &e.layout, &e.view));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        judgement j;
        assert_ok(exercise_judge(solver, &e, cases[i].move, text_english, &j));
        assert_int_equal(j.grade, cases[i].grade);
        assert_int_equal(j.proof.step_count > 0 ? j.proof.cell : MS_NO_CELL, cases[i].proved);
        assert_int_equal(j.shown.kind != MS_MOVE_NONE, j.grade == ANSWER_RIGHT);
        ms_proof_free(&j.proof);
    }
    exercise_free(&e);
}

TEST(chord_on_a_number_that_has_its_flags_is_right)
{
    exercise e = {0};
    judgement j;

    assert_ok(picture_read("00000/00011/0112F/01FSS", &e.layout, &e.view));
    assert_ok(exercise_judge(solver, &e, (ms_move){MS_MOVE_CHORD, 13}, text_english, &j));
    assert_true(j.grade == ANSWER_RIGHT && j.shown.kind == MS_MOVE_CHORD);
    exercise_free(&e);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_drill_can_arise_in_play_and_needs_its_pattern),
        cmocka_unit_test(drill_without_flags_has_none_and_its_pattern_leads_to_a_cell_to_open),
        cmocka_unit_test(drills_face_every_way),
        cmocka_unit_test(only_a_provable_answer_counts_and_any_other_gets_a_proof),
        cmocka_unit_test(chord_on_a_number_that_has_its_flags_is_right),
    };
    solver = ms_solver_create(NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
