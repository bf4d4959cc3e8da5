/* First Steps, played through the window's own inputs. */
#include "app/core/dispatch.h"
#include "support/desk_words.h"
#include "support/pupil.h"

static void walk_to(desk *d, int cell)
{
    const int width = pupil_board(d)->view.size.width;

    desk_key(d, WITH_CONTROL | KEY_HOME);
    for (int i = 0; i < cell / width + cell % width; i++) {
        desk_key(d, i < cell / width ? KEY_DOWN : KEY_RIGHT);
    }
}

static void key_on(desk *d, int cell, keystroke key)
{
    walk_to(d, cell);
    desk_key(d, key);
}

static void open_safe_cells_by_key(desk *d)
{
    const int cells = ms_cell_count(pupil_board(d)->view.size);

    /* One that cannot be known yet is refused, and comes round again. */
    for (int turn = 0; turn < cells * cells; turn++) {
        const int cell = turn % cells;
        if (!pupil_board(d)->layout.mines[cell] && pupil_board(d)->view.cells[cell] == MS_COVERED) {
            key_on(d, cell, KEY_SPACE);
        }
    }
}

TEST(first_steps_can_be_finished_by_keyboard_in_one_window_size)
{
    desk *d = desk_open();

    desk_act(d, ACTION_FIRST_STEPS);
    pupil_hears(d, "row 4, column 2");
    const int placements = d->placements;
    desk_key(d, KEY_LEFT);
    assert_says(d, "arrow keys and press Space");
    key_on(d, pupil_sees(d, HIGHLIGHT_SAFE), KEY_SPACE);
    desk_key(d, KEY_ENTER);
    pupil_hears(d, "Circled: the 1 at row 3, column 3");
    key_on(d, pupil_sees(d, HIGHLIGHT_MINE), 'F');
    desk_key(d, KEY_ENTER);
    key_on(d, pupil_sees(d, HIGHLIGHT_SAFE), KEY_SPACE);
    key_on(d, 11, 'F');
    key_on(d, pupil_sees(d, HIGHLIGHT_CLUE), KEY_SPACE);
    for (int board = 0; board < 2; board++) {
        assert_int_equal(pupil_board(d)->phase, MS_WON);
        desk_key(d, KEY_ENTER);
        open_safe_cells_by_key(d);
    }
    assert_int_equal(d->placements, placements);
    assert_int_equal(pupil_logged(d, PROGRESS_FIRST_STEPS_DONE), 1);
    assert_false(app_setting(d->app, SETTING_OFFER_FIRST_STEPS));
    desk_key(d, KEY_ENTER);
    assert_int_equal(stack_depth(d->app), 1);
    assert_says(d, "Open any cell to begin.");
    assert_false(library_has_last_game(app_library(d->app)));
    desk_close(d);
}

TEST(someone_who_only_does_as_told_finishes_first_steps)
{
    desk *d = desk_open();

    desk_press(d, "Learn to play");
    pupil_takes_first_steps(d);
    assert_int_equal(pupil_logged(d, PROGRESS_FIRST_STEPS_DONE), 1);
    desk_close(d);
}

TEST(first_steps_refuses_a_mine_and_a_double_click_skips_no_sentence)
{
    desk *d = desk_open();

    desk_act(d, ACTION_FLAG_MODE);
    desk_act(d, ACTION_FIRST_STEPS);
    desk_mouse(d, "L19 l L l");
    assert_says(d, "A number counts the mines");
    desk_press(d, "Next");
    desk_click(d, 9);
    pupil_hears(d, "That is a mine");
    assert_int_equal(pupil_board(d)->phase, MS_PLAYING);
    desk_input(d, (input_event){INPUT_TOUCH_DOWN, .at = desk_point(d, 9)});
    assert_says(d, "Touch and hold");
    desk_wait(d, 1000);
    assert_int_equal(pupil_board(d)->flags, 1);
    desk_close(d);
}

TEST(declining_first_steps_ends_the_offer_for_good_and_leaving_them_does_not)
{
    static const action_id answers[] = {ACTION_FIRST_STEPS, ACTION_DECLINE_FIRST_STEPS};

    for (int i = 0; i < 2; i++) {
        desk *d = desk_open();
        assert_true(app_setting(d->app, SETTING_OFFER_FIRST_STEPS));
        desk_act(d, answers[i]);
        desk_restart(d, true);
        assert_int_equal(app_setting(d->app, SETTING_OFFER_FIRST_STEPS),
                         answers[i] == ACTION_FIRST_STEPS);
        desk_close(d);
    }
}

TEST(enter_for_next_leaves_first_steps_speaking_of_the_mouse)
{
    desk *d = desk_open();

    desk_press(d, "Learn to play");
    desk_click(d, pupil_sees(d, HIGHLIGHT_SAFE));
    desk_key(d, KEY_ENTER);
    assert_says(d, "Right-click");
    assert_null(strstr(desk_words(d), "arrow keys"));
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_steps_can_be_finished_by_keyboard_in_one_window_size),
        cmocka_unit_test(someone_who_only_does_as_told_finishes_first_steps),
        cmocka_unit_test(first_steps_refuses_a_mine_and_a_double_click_skips_no_sentence),
        cmocka_unit_test(declining_first_steps_ends_the_offer_for_good_and_leaving_them_does_not),
        cmocka_unit_test(enter_for_next_leaves_first_steps_speaking_of_the_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
