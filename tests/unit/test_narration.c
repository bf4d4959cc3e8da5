/* What is spoken of things that come on screen without an action to speak of them. */
#include "support/pupil.h"

#define assert_silent_on(d, words) assert_null(strstr((d)->announced.text, words))

static desk *desk_after_a_win(void)
{
    desk *d = desk_from_picture("*.*./..../..../.*..");

    desk_clear_board(d);
    desk_run_tasks(d);
    desk_key(d, KEY_ESCAPE);
    return d;
}

TEST(suggestion_is_spoken_when_it_first_shows_and_not_at_every_new_game)
{
    desk *d = desk_open();

    pupil_hears(d, "Under the board: New here? Learn to play");
    desk_act(d, ACTION_NEW_GAME);
    assert_int_not_equal(desk_find(d, "New here?"), NO_ITEM);
    assert_string_equal(d->announced.text, "New game.");
    desk_close(d);
}

TEST(tab_is_read_when_it_is_chosen_and_when_its_figures_arrive)
{
    desk *d = desk_after_a_win();

    desk_act(d, ACTION_REPORT);
    desk_run_tasks(d);
    desk_press(d, "Clicks");
    assert_string_equal(d->announced.text, "Analysing…");
    desk_run_tasks(d);
    pupil_hears(d, "Least, knowing the mines");
    assert_silent_on(d, "Won in");
    desk_act(d, ACTION_ABOUT);
    desk_key(d, KEY_ESCAPE);
    assert_silent_on(d, "Least");
    desk_close(d);
}

TEST(screen_around_a_board_opens_with_its_heading_or_its_task)
{
    desk *d = desk_after_a_win();

    desk_act(d, ACTION_REPORT);
    pupil_hears(d, "Won in");
    desk_act(d, ACTION_FIRST_STEPS);
    pupil_hears(d, "A few cells hide mines.");
    assert_null(strstr(strstr(d->announced.text, "A few cells") + 1, "A few cells"));
    desk_act(d, ACTION_SPEED_DRILLS);
    desk_run_tasks(d);
    desk_press(d, "Find the next place: Drill");
    desk_run_tasks(d);
    pupil_hears(d, "Five safe cells lie far apart");
    desk_close(d);
}

TEST(flag_under_the_cursor_is_left_to_the_cell_s_own_name)
{
    desk *d = desk_from_picture("*.*./..../..../.*..");

    desk_click(d, 15);
    desk_mouse(d, "R2");
    assert_string_equal(d->announced.text, "Row 1, column 3: flag. Mines left: 2.");
    desk_mouse(d, "r");
    desk_input(d, (input_event){INPUT_FOCUS_CELL, .index = 0});
    desk_key(d, 'F');
    assert_string_equal(d->announced.text, "Mines left: 1.");
    desk_key(d, 'S');
    pupil_hears(d, " seconds. Row 1, column 1: flag");
    desk_close(d);
}

TEST(progress_is_read_again_for_other_games)
{
    desk *d = desk_after_a_win();

    desk_act(d, ACTION_STATISTICS);
    desk_run_tasks(d);
    desk_choose(d, "Date", "Today");
    desk_run_tasks(d);
    pupil_hears(d, "Win rate");
    desk_key(d, KEY_TAB);
    assert_string_equal(d->announced.text, "");
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(suggestion_is_spoken_when_it_first_shows_and_not_at_every_new_game),
        cmocka_unit_test(tab_is_read_when_it_is_chosen_and_when_its_figures_arrive),
        cmocka_unit_test(screen_around_a_board_opens_with_its_heading_or_its_task),
        cmocka_unit_test(flag_under_the_cursor_is_left_to_the_cell_s_own_name),
        cmocka_unit_test(progress_is_read_again_for_other_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
