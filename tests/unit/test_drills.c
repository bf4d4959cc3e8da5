#include "minesweeper/generator.h"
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

static void do_row(ms_game *game, const ms_pattern_row *row)
{
    ms_game_apply(game, (ms_move){row->is_mine ? MS_MOVE_FLAG : MS_MOVE_OPEN, row->cell});
}

static void do_single_numbers(ms_game *game)
{
    for (int known = -1; known != game->flags - game->safe_left;) {
        known = game->flags - game->safe_left;
        for (int cell = 0; cell < ms_cell_count(game->view.size); cell++) {
            int around[8];
            const int count = ms_neighbours(game->view.size, cell, around);
            int unopened = 0;
            for (int i = 0; i < count; i++) {
                unopened += !ms_is_open(game->view.cells[around[i]]);
            }
            for (int i = 0; i < count && unopened == game->view.cells[cell]; i++) {
                ms_game_apply(game, (ms_move){MS_MOVE_FLAG, around[i]});
            }
            ms_game_apply(game, (ms_move){MS_MOVE_CHORD, cell});
        }
    }
}

/* Wins through the real rules, taking all rows at each stall or one at random, and counts the
 * stalls that show the pattern. Its cells are then done, so that no place counts twice. */
static int count_needs(const ms_layout *layout, const ms_deal *deal, ms_pattern pattern,
                       ms_random *order)
{
    ms_game game;
    int needs = 0;

    assert_ok(ms_game_init(&game, layout->size, MS_RULE_SAFE, 0));
    ms_game_set_layout(&game, layout);
    ms_game_apply(&game, (ms_move){MS_MOVE_OPEN, deal->start});
    for (do_single_numbers(&game); game.phase == MS_PLAYING; do_single_numbers(&game)) {
        ms_pattern_table table;
        bool shown = false;
        assert_ok(ms_patterns_find(solver, &game.view, &table));
        assert_true(table.count > 0);
        const int chosen = order != NULL ? ms_random_below(order, table.count) : 0;
        for (int i = 0; i < table.count; i++) {
            shown = shown || table.rows[i].pattern == pattern;
            if (order == NULL || i == chosen || table.rows[i].pattern == pattern) {
                do_row(&game, &table.rows[i]);
            }
        }
        needs += shown;
        ms_pattern_table_free(&table);
    }
    assert_int_equal(game.phase, MS_WON);
    ms_game_free(&game);
    return needs;
}

/* A random order now and then gets round one place of the pattern; docs/training.md says how often.
 */
TEST(ordered_board_needs_its_pattern_in_nearly_every_order_of_play)
{
    int random_runs = 0;
    int short_runs = 0;

    for (int i = 0; i < rounds(1) * drill_pattern_count(); i++) {
        const ms_pattern pattern = drill_pattern_at(i % drill_pattern_count());
        const bool single = i % drill_pattern_count() < 2;
        const ms_size size = ms_level_size(MS_EXPERT);
        const ms_deal deal = {.start = 40, .seed = i, .effort = MS_EFFORT_FULL};
        ms_random order = ms_random_from_seed(i);
        ms_layout layout;
        assert_ok(ms_layout_init(&layout, size));
        assert_ok(ms_generate_needing(solver, &deal, pattern, &layout));
        for (int run = 0; run < 3; run++) {
            const int needs = count_needs(&layout, &deal, pattern, run > 0 ? &order : NULL);
            const bool is_short = !single && needs < ms_pattern_quota(size, pattern);
            if (is_short && run == 0) {
                fail_msg("seed %d needs %s %d times", i, ms_pattern_name(pattern), needs);
            }
            random_runs += !single && run > 0;
            short_runs += is_short;
        }
        ms_layout_free(&layout);
    }
    assert_in_range(short_runs, 0, random_runs / 40);
    assert_int_equal(ms_pattern_quota(ms_level_size(MS_EXPERT), MS_PATTERN_HOLE), 3);
    assert_int_equal(ms_pattern_quota(ms_level_size(MS_EXPERT), MS_PATTERN_MINE_COUNT), 1);
}

TEST(order_that_cannot_be_met_ends_with_its_effort)
{
    const ms_deal deal = {.effort = MS_EFFORT_INSTANT};
    ms_layout layout;

    assert_ok(ms_layout_init(&layout, (ms_size){3, 2, 0}));
    for (ms_pattern pattern = MS_PATTERN_NONE + 1; pattern <= MS_PATTERN_OTHER + 1; pattern++) {
        assert_int_equal(ms_generate_needing(solver, &deal, pattern, &layout), MS_NO_SUCH_BOARD);
    }
    ms_layout_free(&layout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_drill_can_arise_in_play_and_needs_its_pattern),
        cmocka_unit_test(drill_without_flags_has_none_and_its_pattern_leads_to_a_cell_to_open),
        cmocka_unit_test(drills_face_every_way),
        cmocka_unit_test(only_a_provable_answer_counts_and_any_other_gets_a_proof),
        cmocka_unit_test(chord_on_a_number_that_has_its_flags_is_right),
        cmocka_unit_test(ordered_board_needs_its_pattern_in_nearly_every_order_of_play),
        cmocka_unit_test(order_that_cannot_be_met_ends_with_its_effort),
    };
    solver = ms_solver_create(NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
