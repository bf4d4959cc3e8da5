/* The efficient move, and the truth of its reasons. */
#include "coach/clicks/chords.h"
#include "minesweeper/generator.h"
#include "minesweeper/measure.h"
#include "support/boards.h"
#include "support/oracle.h"
#include "text/explain_clicks.h"

static ms_solver *solver;
static uint64_t layouts[ORACLE_MAX_LAYOUTS];

static ms_efficient_hint hint_of(const ms_view *view)
{
    ms_efficient_hint hint;

    assert_ok(ms_efficient_hint_find(solver, view, &hint));
    return hint;
}

static phrase words_of(const ms_view *view)
{
    const narrator n = {text_english, POINT_BY_CONSOLE, view};
    const ms_efficient_hint hint = hint_of(view);

    return explain_efficient_hint(&n, &hint);
}

static void assert_advises(int mines, const char *picture, const char *words)
{
    ms_view view = view_from_picture(mines, picture);

    assert_string_equal(words_of(&view).text, words);
    ms_view_free(&view);
}

TEST(a_flag_is_placed_for_a_chord_that_pays_and_then_the_chord_is_made)
{
    assert_advises(
        5, "001.1/00122/1112./.1.../.....",
        "Flag the cell at 1,4, then chord on the 1 at 2,4. One flag and a chord open 4 cells.");
    assert_advises(5, "001.1/00122/1112./F1.../.....",
                   "Chord on the 1 at 2,4. A chord opens 4 cells, with no new flag.");
}

TEST(a_flag_that_is_not_proved_is_not_counted_on)
{
    ms_view view = view_from_picture(2, "F1../....");
    const ms_efficient_hint hint = hint_of(&view);

    assert_int_equal(hint.kind, MS_EFFICIENT_GUESS);
    assert_int_not_equal(hint.move.kind, MS_MOVE_CHORD);
    ms_view_free(&view);
}

TEST(a_flag_on_a_safe_cell_or_on_the_guess_comes_off_first)
{
    assert_advises(1, "1.F", "The flag on the cell at 3,1 is wrong: remove it.");
    ms_view view = view_from_picture(1, "F1F");
    assert_int_equal(hint_of(&view).move.kind, MS_MOVE_MARK);
    assert_holds(words_of(&view).text, "Take its flag off first.");
    ms_view_free(&view);
}

static int number_in(uint64_t layout, ms_size size, int cell)
{
    int around[8];
    int number = 0;

    for (int i = ms_neighbours(size, cell, around); i-- > 0;) {
        number += (int)(layout >> around[i] & 1);
    }
    return number;
}

/* Plays the hint on one of the layouts that fit, and returns whether its hope came true. */
static bool try_on(const ms_view *view, const ms_efficient_hint *hint, uint64_t layout)
{
    ms_layout mines;
    ms_game game;

    assert_ok(ms_layout_init(&mines, view->size));
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        mines.mines[cell] = layout >> cell & 1;
    }
    assert_ok(ms_game_init(&game, view->size, MS_RULE_SAFE, 0));
    ms_game_set_layout(&game, &mines);
    ms_game_set_up(&game, view->cells);
    const ms_efficient_hint again = hint_of(&game.view);
    assert_memory_equal(&again.move, &hint->move, sizeof again.move);
    if (hint->kind == MS_EFFICIENT_CHORD) {
        for (int i = 0; i < hint->chord.flag_count; i++) {
            assert_true(mines.mines[hint->chord.flags[i]]);
            assert_ok(ms_game_apply(&game, (ms_move){MS_MOVE_MARK, hint->chord.flags[i]}));
        }
        assert_ok(ms_game_apply(&game, (ms_move){MS_MOVE_CHORD, hint->chord.cell}));
        assert_true(game.phase != MS_LOST && game.changed_count >= hint->chord.opened_count);
        assert_int_equal(hint->reason == MS_BECAUSE_IT_SAVES, chord_saving(&hint->chord) > 0);
    } else {
        assert_false(mines.mines[hint->move.cell]);
    }
    ms_game_free(&game);
    ms_layout_free(&mines);
    return number_in(layout, view->size, hint->move.cell) == hint->hoped_number;
}

/* Returns a bit for the hint's reason. */
static unsigned check_on_every_layout(const ms_view *view, const ms_efficient_hint *hint)
{
    const int count = oracle_layouts(view, layouts);
    const bool is_a_hope =
        hint->reason == MS_BECAUSE_MAYBE_BLANK || hint->reason == MS_BECAUSE_MAYBE_CHORD;
    int hopes = 0;

    for (int i = 0; i < count; i++) {
        hopes += try_on(view, hint, layouts[i]);
    }
    assert_true(hint->reason != MS_BECAUSE_BLANK || hopes == count);
    assert_true(!is_a_hope || hopes > 0);
    return 1U << hint->reason;
}

TEST(on_every_layout_that_fits_the_hint_is_the_same_and_safe_and_its_reason_holds)
{
    ms_random random = ms_random_from_seed(1);
    unsigned reasons = 0;

    for (int i = 0; i < rounds(150); i++) {
        ms_view view = random_position(&random, (ms_size){5, 4, 2 + i % 3}, 10 + i % 50);
        ms_efficient_hint hint;
        ms_game game;
        if (ms_efficient_hint_find(solver, &view, &hint) == MS_OK &&
            hint.kind != MS_EFFICIENT_GUESS) {
            reasons |= check_on_every_layout(&view, &hint);
        }
        ms_view_free(&view);
        assert_ok(ms_game_init(&game, (ms_size){5, 5, 4}, MS_RULE_OPENING, i));
        assert_ok(ms_game_apply(&game, (ms_move){MS_MOVE_OPEN, 0}));
        while (game.phase == MS_PLAYING &&
               (hint = hint_of(&game.view)).kind != MS_EFFICIENT_GUESS) {
            reasons |= check_on_every_layout(&game.view, &hint);
            assert_ok(ms_game_apply(&game, hint.move));
        }
        ms_game_free(&game);
    }
    const unsigned wanted = 1U << MS_BECAUSE_IT_SAVES | 1U << MS_BECAUSE_BLANK |
                            1U << MS_BECAUSE_MAYBE_BLANK | 1U << MS_BECAUSE_MAYBE_CHORD |
                            1U << MS_BECAUSE_NO_CHORD_SAVES;
    assert_int_equal(reasons & wanted, wanted);
}

TEST(following_it_wins_without_a_guess_in_far_fewer_clicks_than_the_3bv)
{
    const ms_size size = ms_level_size(MS_EXPERT);
    int bbbv = 0;
    int clicks = 0;

    for (uint64_t seed = 0; seed < 12; seed++) {
        ms_measures measures;
        ms_layout layout;
        ms_game game;
        assert_ok(ms_layout_init(&layout, size));
        assert_ok(
            ms_generate(solver, &(ms_deal){128, MS_LOGIC_ANY, seed, MS_EFFORT_FULL}, &layout));
        assert_ok(ms_measure(&layout, NULL, &measures));
        assert_ok(ms_game_init(&game, size, MS_RULE_SAFE, 0));
        ms_game_set_layout(&game, &layout);
        for (ms_efficient_hint hint = {.move = {MS_MOVE_OPEN, 128}};; hint = hint_of(&game.view)) {
            assert_int_not_equal(hint.kind, MS_EFFICIENT_GUESS);
            assert_ok(ms_game_apply(&game, hint.move));
            assert_true(game.changed_count > 0 && game.phase != MS_LOST && ++clicks < 12 * 480);
            if (game.phase == MS_WON) {
                break;
            }
        }
        bbbv += measures.bbbv;
        ms_game_free(&game);
        ms_layout_free(&layout);
    }
    assert_true(bbbv * 100 >= clicks * 117);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flag_is_placed_for_a_chord_that_pays_and_then_the_chord_is_made),
        cmocka_unit_test(a_flag_that_is_not_proved_is_not_counted_on),
        cmocka_unit_test(a_flag_on_a_safe_cell_or_on_the_guess_comes_off_first),
        cmocka_unit_test(
            on_every_layout_that_fits_the_hint_is_the_same_and_safe_and_its_reason_holds),
        cmocka_unit_test(following_it_wins_without_a_guess_in_far_fewer_clicks_than_the_3bv),
    };
    solver = ms_solver_create(NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
