/* Reading the board and jumping about it, for one who cannot see it. */
#include "app/input/reading.h"
#include "app/core/dispatch.h"
#include "app/play/games.h"
#include "support/desk.h"

#include <stdio.h>

static void assert_says(desk *d, keystroke key, const char *words)
{
    desk_key(d, key);
    assert_string_equal(d->announced.text, words);
}

static void assert_goes(desk *d, keystroke key, int cell)
{
    desk_key(d, key);
    assert_int_equal(app_scene(d->app)->board.cursor, cell);
}

static void go(desk *d, int cell)
{
    desk_input(d, (input_event){INPUT_FOCUS_CELL, .index = cell});
}

static desk *open_board(void)
{
    desk *d = desk_from_picture("....F.../.......*/.....*../.......*");

    desk_click(d, 0);
    assert_shows(desk_game(d), "0001F.../00012.../00001.../00001...");
    return d;
}

TEST(neighbours_are_read_by_side_with_what_the_number_needs)
{
    desk *d = open_board();

    go(d, 12);
    assert_says(d, 'E',
                "Above: 1, flag, covered. Left: 1. Right: covered. Below: empty, 1, covered. "
                "Needs 1.");
    go(d, 0);
    assert_says(d, 'E', "Right: empty. Below: empty, empty.");
    go(d, 30);
    assert_says(d, 'E', "Above: covered 3 times. Left: covered. Right: covered.");
    desk_close(d);
}

TEST(rows_and_columns_are_read_in_runs)
{
    desk *d = open_board();

    go(d, 12);
    assert_says(d, 'R', "Row 2: empty 3 times, 1, 2 needs 1, covered 3 times.");
    assert_says(d, 'C', "Column 5: flag, 2 needs 1, 1 needs 1, 1 needs 1.");
    assert_int_equal(stack_top(d->app)->cursor, 12);
    desk_close(d);
}

TEST(long_row_is_read_around_the_cursor_and_says_how_far)
{
    desk *d = desk_open();

    games_choose_size(d->app, (ms_size){100, 9, 10});
    desk_refresh(d);
    go(d, 150);
    assert_says(d, 'R', "Row 2, columns 36 to 65: covered 30 times.");
    go(d, 199);
    assert_says(d, 'R', "Row 2, columns 71 to 100: covered 30 times.");
    assert_says(d, 'C', "Column 100: covered 9 times.");
    desk_close(d);
}

TEST(jumps_go_round_the_unfinished_numbers_both_ways)
{
    desk *d = open_board();

    assert_says(d, 'N', "Needs 1. Covered: up right, right, down right.");
    assert_int_equal(stack_top(d->app)->cursor, 12);
    assert_goes(d, 'N', 20);
    assert_goes(d, 'N', 28);
    assert_goes(d, 'N', 12);
    assert_goes(d, WITH_SHIFT | 'N', 28);
    desk_close(d);
}

TEST(covered_cells_are_visited_around_the_same_number)
{
    desk *d = open_board();

    assert_says(d, 'X', "Go to a number first.");
    go(d, 20);
    assert_goes(d, 'X', 13);
    assert_goes(d, 'X', 21);
    desk_key(d, 'F');
    assert_goes(d, 'X', 29);
    assert_goes(d, 'X', 13);
    assert_goes(d, WITH_SHIFT | 'X', 29);
    assert_says(d, 'N', "Needs 0. Covered: right.");
    assert_int_equal(stack_top(d->app)->cursor, 28);
    go(d, 11);
    assert_says(d, 'X', "This number has no covered cell left.");
    desk_close(d);
}

TEST(too_many_flags_and_walled_in_cells_are_found)
{
    desk *d = desk_from_picture(".1F..*");

    desk_input(d, (input_event){INPUT_FLAG_CELL, .index = 0});
    assert_says(d, 'N', "Too many flags.");
    assert_says(d, 'N', "Row 1, column 2: 1 · Too many flags.");
    assert_says(d, 'R', "Row 1: flag, 1 with too many flags, flag, covered 3 times.");
    desk_input(d, (input_event){INPUT_FLAG_CELL, .index = 0});
    desk_click(d, 0);
    go(d, 0);
    assert_says(d, 'N', "No number is unfinished.");
    assert_int_equal(stack_top(d->app)->cursor, 3);
    desk_close(d);
}

TEST(every_cell_of_a_hint_is_visited_in_turn)
{
    desk *d = open_board();
    int visited = 0;

    assert_says(d, 'T', "No cell is marked.");
    for (int step = 0; step < 3; step++) {
        desk_key(d, 'H');
        desk_run_tasks(d);
    }
    go(d, 0);
    for (int cell = 1; cell < 32; cell++) {
        const cell_look look = scene_cell(app_scene(d->app), cell);
        if (look.highlight != HIGHLIGHT_NONE || look.outlined) {
            assert_goes(d, 'T', cell);
            assert_string_not_equal(d->announced.text, "");
            visited++;
        }
    }
    assert_true(visited >= 2);
    desk_close(d);
}

TEST(paused_board_gives_nothing_away)
{
    desk *d = open_board();

    go(d, 12);
    desk_key(d, 'P');
    for (action_id id = ACTION_READ_NEIGHBOURS; id <= ACTION_PREVIOUS_MARKED; id++) {
        assert_says(d, action_table[id].keys[0], "Paused");
        assert_int_equal(stack_top(d->app)->cursor, 12);
    }
    desk_close(d);
}

TEST(reading_costs_no_rank_and_no_click)
{
    desk *d = open_board();
    const int events = desk_record(d)->replay.event_count;

    for (action_id id = ACTION_READ_NEIGHBOURS; id <= ACTION_PREVIOUS_MARKED; id++) {
        desk_act(d, id);
    }
    assert_int_equal(desk_record(d)->standing, STANDING_RANKED);
    assert_int_equal(desk_record(d)->replay.event_count, events);
    desk_close(d);
}

TEST(replay_is_explored_cell_by_cell)
{
    desk *d = open_board();

    desk_wait(d, 1000);
    desk_click(d, 21);
    desk_key(d, WITH_CONTROL | 'W');
    desk_run_tasks(d);
    desk_key(d, KEY_END);
    desk_key(d, KEY_LEFT);
    assert_goes(d, WITH_CONTROL | KEY_HOME, 0);
    assert_goes(d, WITH_SHIFT | KEY_RIGHT, 1);
    assert_goes(d, KEY_PAD(3), 10);
    assert_goes(d, WITH_SHIFT | KEY_END, 15);
    assert_says(d, 'R', "Row 2: empty 3 times, 1, 2 needs 1, covered 3 times.");
    assert_goes(d, 'N', 20);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_are_read_by_side_with_what_the_number_needs),
        cmocka_unit_test(rows_and_columns_are_read_in_runs),
        cmocka_unit_test(long_row_is_read_around_the_cursor_and_says_how_far),
        cmocka_unit_test(jumps_go_round_the_unfinished_numbers_both_ways),
        cmocka_unit_test(covered_cells_are_visited_around_the_same_number),
        cmocka_unit_test(too_many_flags_and_walled_in_cells_are_found),
        cmocka_unit_test(every_cell_of_a_hint_is_visited_in_turn),
        cmocka_unit_test(paused_board_gives_nothing_away),
        cmocka_unit_test(reading_costs_no_rank_and_no_click),
        cmocka_unit_test(replay_is_explored_cell_by_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
