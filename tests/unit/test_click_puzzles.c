/* The lessons on clicks, and their puzzles. */
#include "minesweeper/measure.h"
#include "support/desk_words.h"
#include "support/pupil.h"
#include "training/click_puzzle.h"

static int saving_of(const click_puzzle *puzzle)
{
    ms_measures measures;

    assert_ok(ms_measure(&puzzle->layout, &puzzle->view, &measures));
    return measures.bbbv - measures.solved_bbbv - puzzle->plan.count;
}

/* Whether the plan shows the idea, by playing it. */
static bool shows_idea(const click_puzzle *puzzle, int topic)
{
    ms_game game;
    bool shown = false;
    int flags = 0;

    assert_ok(ms_game_init(&game, puzzle->view.size, MS_RULE_SAFE, 0));
    ms_game_set_layout(&game, &puzzle->layout);
    ms_game_set_up(&game, puzzle->view.cells);
    for (int i = 0; i < puzzle->plan.count; i++) {
        const ms_move move = puzzle->plan.moves[i];
        const bool chords = move.kind == MS_MOVE_CHORD;
        const bool reuses = chords && flags < game.numbers[move.cell];
        assert_ok(ms_game_apply(&game, move));
        shown |= topic == TOPIC_FREE_OPENING
                     ? game.changed_count > 1 && (chords || game.numbers[move.cell] == 0)
                 : topic == TOPIC_CHORD_CHAIN ? reuses && !ms_is_open(puzzle->view.cells[move.cell])
                 : topic == TOPIC_SHARED_FLAG ? reuses && ms_is_open(puzzle->view.cells[move.cell])
                                              : chords;
        flags = move.kind == MS_MOVE_MARK ? flags + 1 : 0;
    }
    assert_int_equal(game.phase, MS_WON);
    ms_game_free(&game);
    return shown && puzzle->plan.exact && (topic == TOPIC_FREE_OPENING || saving_of(puzzle) > 0);
}

TEST(every_example_and_exercise_uses_its_lessons_idea)
{
    for (int index = chapter_first_lesson(CHAPTER_FEWER_CLICKS); index < lesson_count(); index++) {
        const lesson *l = lesson_at(index);
        click_puzzle puzzle;
        assert_ok(click_puzzle_of_lesson(l, &puzzle));
        for (int i = 0; i <= rounds(12); i++) {
            if (!shows_idea(&puzzle, l->topic)) {
                fail_msg("position %d does not teach %s", i, l->name);
            }
            click_puzzle_free(&puzzle);
            assert_ok(click_puzzle_make(l->topic, i % lesson_exercise_count(l), i, &puzzle));
        }
        click_puzzle_free(&puzzle);
    }
}

TEST(plain_clicks_never_solve_a_puzzle_and_higher_levels_are_longer)
{
    int clicks[CLICK_PUZZLE_LEVELS] = {0};

    for (int i = 0; i < rounds(10) * CLICK_PUZZLE_LEVELS; i++) {
        click_puzzle puzzle;
        assert_ok(click_puzzle_make(TOPIC_CLICK_PUZZLES, i % CLICK_PUZZLE_LEVELS, i, &puzzle));
        assert_true(shows_idea(&puzzle, TOPIC_CLICK_PUZZLES));
        clicks[i % CLICK_PUZZLE_LEVELS] += puzzle.plan.count;
        click_puzzle_free(&puzzle);
    }
    assert_true(clicks[0] < clicks[4] && clicks[4] < clicks[CLICK_PUZZLE_LEVELS - 1]);
}

static void click_every_cell(desk *d)
{
    for (int cell = 0; pupil_board(d)->phase < MS_WON; cell++) {
        if (!pupil_board(d)->layout.mines[cell]) {
            desk_click(d, cell);
        }
    }
}

TEST(a_miss_is_told_at_once_and_the_same_board_can_be_tried_again)
{
    desk *d = desk_open();

    desk_act(d, ACTION_LESSONS);
    desk_press(d, "Click puzzles");
    assert_says(d, "Level 1 of 10. Solved so far: 0.");
    const int mine = pupil_sees(d, HIGHLIGHT_KNOWN_MINE);
    pupil_plays(d, (ms_move){MS_MOVE_MARK, mine}, 100);
    pupil_plays(d, (ms_move){MS_MOVE_MARK, mine}, 100);
    assert_says(d, "That way takes at least");
    desk_act(d, ACTION_UNDO);
    desk_act(d, ACTION_UNDO);
    assert_true(app_scene(d->app)->board.clicks == 0 && pupil_board(d)->flags == 0);
    assert_int_equal(desk_find(d, "That way"), NO_ITEM);
    click_every_cell(d);
    assert_says(d, "That took");
    desk_key(d, KEY_ENTER);
    desk_click(d, mine);
    assert_says(d, "You hit a mine.");
    desk_press(d, "Start again");
    assert_int_equal(pupil_logged(d, PROGRESS_ROUND), 0);
    pupil_clears_in_least_clicks(d);
    assert_says(d, "No way takes fewer.");
    desk_mouse(d, "Lf l");
    assert_int_equal(pupil_board(d)->phase, MS_WON);
    desk_restart(d, true);
    desk_act(d, ACTION_CLICK_PUZZLES);
    assert_says(d, "Level 2 of 10. Solved so far: 1.");
    desk_press(d, "Show me");
    assert_says(d, "Level 1 of 10. Solved so far: 1.");
    desk_close(d);
}

TEST(a_lesson_is_passed_only_by_ones_own_answers_and_goes_on_where_it_was_left)
{
    desk *d = desk_open();

    pupil_opens_lesson(d, "paying-flag");
    assert_says(d, "Click 1 of 4");
    for (int click = 0; click <= 4; click++) {
        desk_key(d, KEY_ENTER);
    }
    pupil_clears_in_least_clicks(d);
    desk_key(d, KEY_ENTER);
    desk_press(d, "Show me");
    assert_false(app_scene(d->app)->board.takes_moves);
    desk_press(d, "Skip");
    assert_says(d, "Exercise 2 of 4");
    desk_restart(d, false);
    pupil_opens_lesson(d, "paying-flag");
    for (int nth = 2; nth <= 4; nth++) {
        assert_int_equal(pupil_logged(d, PROGRESS_LESSON_DONE), 0);
        desk_press(d, nth == 2 ? "Skip" : "Next");
        pupil_clears_in_least_clicks(d);
    }
    assert_int_equal(pupil_logged(d, PROGRESS_LESSON_DONE), 1);
    desk_key(d, KEY_ENTER);
    assert_string_equal(app_scene(d->app)->title, "Click puzzles");
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_and_exercise_uses_its_lessons_idea),
        cmocka_unit_test(plain_clicks_never_solve_a_puzzle_and_higher_levels_are_longer),
        cmocka_unit_test(a_miss_is_told_at_once_and_the_same_board_can_be_tried_again),
        cmocka_unit_test(a_lesson_is_passed_only_by_ones_own_answers_and_goes_on_where_it_was_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
