/* Each position comes from a seeded game, and its move changes if the named part of the guess is
 * turned off. The parts are worth too little each to show in a quick count of wins. A deliberate
 * change of advice must be checked with `selfplay`, and then recorded here. */
#include "minesweeper/guess.h"
#include "support/boards.h"

static ms_solver *solver;

static ms_guess assert_guess(int mines, const char *picture, int cell, ms_guess_reason reason)
{
    ms_view view = view_from_picture(mines, picture);
    ms_guess guess;

    assert_ok(ms_best_guess(solver, &view, &guess));
    assert_int_equal(guess.cell, cell);
    assert_int_equal(guess.reason, reason);
    ms_view_free(&view);
    return guess;
}

TEST(first_click_is_a_corner_unless_an_opening_is_promised)
{
    assert_int_equal(ms_first_move(ms_level_size(MS_EXPERT), MS_RULE_SAFE), 0);
    assert_int_equal(ms_first_move(ms_level_size(MS_EXPERT), MS_RULE_OPENING), 3 * 30 + 3);
    assert_int_equal(ms_first_move(ms_level_size(MS_BEGINNER), MS_RULE_OPENING), 2 * 9 + 2);
}

TEST(small_endgame_is_searched)
{
    assert_guess(9, "1.210000/1..10000/13331111/.....1../...3112.", 9, MS_GUESS_ENDGAME);
}

TEST(closed_off_region_is_played_first)
{
    assert_guess(15, "12.10000001....1/...21123211...../2.3.11...323..../1.211124.......1", 33,
                 MS_GUESS_UNAVOIDABLE);
}

TEST(chain_of_pairs_is_taken_before_a_safer_cell)
{
    assert_guess(9, "1......2/12....../012...../01....../01......", 26, MS_GUESS_UNAVOIDABLE);
}

TEST(cell_that_is_a_mine_only_in_a_toss_is_taken_at_once)
{
    assert_guess(9, "002...../234...../...3..../3......./........", 25, MS_GUESS_UNAVOIDABLE);
}

TEST(tosses_that_may_form_are_headed_off_in_each_shape)
{
    assert_guess(9, "001...../002...../123...../......../........", 32, MS_GUESS_LOOK_AHEAD);
    assert_guess(9, "001...../222...../..32..../......../........", 32, MS_GUESS_LOOK_AHEAD);
    assert_guess(9, "001...../112...../2.23..../.3....../........", 27, MS_GUESS_LOOK_AHEAD);
}

TEST(look_ahead_takes_a_riskier_cell_that_tells_more)
{
    const ms_guess guess =
        assert_guess(9, "1.....10/....3.21/.....2../.....2../........", 31, MS_GUESS_LOOK_AHEAD);
    assert_true(guess.safety < guess.best_safety - 0.02);
}

TEST(several_follow_ups_count_and_dead_cells_do_not)
{
    assert_guess(9, "001...../002...../124...../......../........", 3, MS_GUESS_LOOK_AHEAD);
}

TEST(cell_that_can_show_only_one_number_is_passed_over)
{
    assert_guess(9, "01.11.../12.11.../..2112../..21..../........", 33, MS_GUESS_LOOK_AHEAD);
}

TEST(far_corner_is_a_candidate)
{
    assert_guess(9, "1......./......../......../......../........", 7, MS_GUESS_LOOK_AHEAD);
}

TEST(seeded_expert_games_end_as_they_always_have)
{
    char ends[81] = "";

    for (int seed = 0; seed < 80; seed++) {
        bool won = false;
        assert_ok(ms_selfplay(solver, ms_level_size(MS_EXPERT), MS_RULE_SAFE, seed, &won));
        ends[seed] = won ? 'W' : '.';
    }
    assert_string_equal(
        ends, ".......W....WW.WWW.WW....WW.WW....WW.WWWWWW.W.W.............WW.WWWW...W..W..W.W.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_click_is_a_corner_unless_an_opening_is_promised),
        cmocka_unit_test(small_endgame_is_searched),
        cmocka_unit_test(closed_off_region_is_played_first),
        cmocka_unit_test(chain_of_pairs_is_taken_before_a_safer_cell),
        cmocka_unit_test(cell_that_is_a_mine_only_in_a_toss_is_taken_at_once),
        cmocka_unit_test(tosses_that_may_form_are_headed_off_in_each_shape),
        cmocka_unit_test(look_ahead_takes_a_riskier_cell_that_tells_more),
        cmocka_unit_test(several_follow_ups_count_and_dead_cells_do_not),
        cmocka_unit_test(cell_that_can_show_only_one_number_is_passed_over),
        cmocka_unit_test(far_corner_is_a_candidate),
        cmocka_unit_test(seeded_expert_games_end_as_they_always_have),
    };

    solver = ms_solver_create(NULL);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    ms_solver_destroy(solver);
    return failed;
}
