/* Racing in the window: the ghost, the result, and challenges. */
#include "app/core/dispatch.h"
#include "formats/bytes.h"
#include "support/desk.h"

/* Each of the four safe cells takes a click. */
#define BOARD ".*.*.*.*"

static void play_with_pauses(desk *d, int first_ms, int second_ms, int third_ms)
{
    const int pauses_ms[] = {0, first_ms, second_ms, third_ms};

    for (int i = 0; i < COUNT_OF(pauses_ms); i++) {
        desk_wait(d, pauses_ms[i]);
        desk_click(d, (2 + 2 * i) % 8);
    }
}

static desk *desk_after_a_win(void)
{
    desk *d = desk_from_picture(BOARD);

    play_with_pauses(d, 2000, 2000, 2000);
    desk_input(d, (input_event){.kind = INPUT_KEY, .key = KEY_ESCAPE});
    return d;
}

static desk *desk_in_a_race(void)
{
    desk *d = desk_after_a_win();

    desk_key(d, WITH_CONTROL | 'K');
    assert_int_equal(desk_record(d)->origin, ORIGIN_RACE);
    return d;
}

TEST(only_a_won_game_can_be_raced)
{
    desk *d = desk_from_picture(BOARD);

    desk_key(d, WITH_CONTROL | 'K');
    assert_holds(desk_words(d), "first win a game");
    desk_click(d, 0);
    desk_click(d, 1);
    assert_false(action_enabled(d->app, ACTION_RACE));
    desk_act(d, ACTION_WATCH_LAST);
    assert_false(action_enabled(d->app, ACTION_RACE));
    desk_act(d, ACTION_NEW_GAME);
    desk_act(d, ACTION_RACE);
    assert_holds(desk_words(d), "first win a game");
    assert_int_equal(desk_record(d)->origin, ORIGIN_DEALT);
    desk_act(d, ACTION_NEW_GAME);
    desk_act(d, ACTION_COPY_CHALLENGE);
    assert_holds(desk_words(d), "first win a game");
    desk_close(d);
}

TEST(last_game_and_replay_on_screen_are_raced_from_their_first_cell)
{
    static const action_id ways[] = {ACTION_NEW_GAME, ACTION_WATCH_LAST};

    for (int i = 0; i < COUNT_OF(ways); i++) {
        desk *d = desk_after_a_win();
        desk_act(d, ways[i]);
        desk_act(d, ACTION_RACE);
        assert_shows(desk_game(d), "........");
        assert_int_equal(app_scene(d->app)->board.start_cell, 2);
        assert_int_equal(stack_top(d->app)->cursor, 2);
        assert_holds(desk_words(d), "Race · not counted");
        desk_close(d);
    }
}

TEST(meters_follow_both_and_never_move_the_window)
{
    desk *d = desk_in_a_race();

    desk_wait(d, 5000);
    assert_holds(desk_words(d), "You · 0% | Ghost · 6.00 s · 0%");
    desk_click(d, 2);
    const int placements = d->placements;
    desk_wait(d, 500);
    desk_click(d, 4);
    assert_holds(desk_words(d), "You · 1.5 s ahead · 50% | Ghost · 6.00 s · 25%");
    desk_wait(d, 2000);
    assert_holds(desk_words(d), "You · tied · 50% | Ghost · 6.00 s · 50%");
    desk_wait(d, 2200);
    assert_holds(desk_words(d), "You · 0.7 s behind · 50% | Ghost · 6.00 s · 75%");
    assert_int_equal(d->placements, placements);
    desk_act(d, ACTION_PAUSE);
    desk_wait(d, 9000);
    assert_holds(desk_words(d), "You · 0.7 s behind · 50% | Ghost · 6.00 s · 75%");
    desk_close(d);
}

TEST(result_says_who_won_by_how_much_and_where)
{
    desk *d = desk_in_a_race();

    play_with_pauses(d, 2500, 500, 1750);
    assert_holds(desk_words(d), "You beat the ghost by 1.25 s!");
    assert_holds(d->announced.text, "You beat the ghost");
    desk_press(d, "Compare pace");
    free(desk_paint(d).pixels);
    assert_holds(desk_words(d), "25% to 50% · 0.50 s lost | 50% to 75% · 1.50 s gained");
    assert_holds(desk_words(d), "The stretch from 50% to 75% decided it.");
    desk_press(d, "Race again");
    assert_int_equal(stack_depth(d->app), 2);
    play_with_pauses(d, 1000, 2000, 4000);
    assert_holds(desk_words(d), "The ghost won by 1.00 s.");
    assert_holds(desk_words(d), "You · 7.00 s");
    assert_null(strstr(desk_words(d), "You won"));
    desk_press(d, "Compare pace");
    assert_holds(desk_words(d), "The stretch from 75% to 100% decided it.");
    desk_press(d, "Race again");
    play_with_pauses(d, 1000, 2000, 3000);
    assert_holds(desk_words(d), "You tied with the ghost.");
    desk_close(d);
}

TEST(margin_agrees_with_the_times_shown)
{
    desk *d = desk_in_a_race();

    play_with_pauses(d, 2000, 2000, 1889);
    assert_holds(desk_words(d), "You · 5.88 s");
    assert_holds(desk_words(d), "by 0.12 s!");
    desk_act(d, ACTION_RACE);
    play_with_pauses(d, 2000, 2000, 2004);
    assert_holds(desk_words(d), "The ghost won by 0.004 s.");
    desk_close(d);
}

TEST(mine_loses_the_race_and_undo_takes_progress_back)
{
    desk *d = desk_in_a_race();

    desk_click(d, 2);
    desk_click(d, 4);
    desk_click(d, 1);
    assert_holds(desk_words(d), "The ghost won. You got through 50% of the board.");
    desk_press(d, "Compare pace");
    assert_null(strstr(desk_words(d), "decisive"));
    assert_int_equal(desk_find(d, "Challenge"), NO_ITEM);
    desk_act(d, ACTION_BACK);
    desk_act(d, ACTION_UNDO);
    desk_act(d, ACTION_UNDO);
    assert_holds(desk_words(d), "You · tied · 25%");
    desk_close(d);
}

TEST(restarting_a_race_leaves_no_unfinished_game_behind)
{
    desk *d = desk_in_a_race();

    desk_click(d, 2);
    desk_wait(d, 3000);
    desk_act(d, ACTION_RACE);
    assert_shows(desk_game(d), "........");
    assert_false(action_enabled(d->app, ACTION_RETURN));
    desk_close(d);
}

TEST(pasted_challenge_is_a_race_that_shows_no_mine)
{
    desk *d = desk_in_a_race();
    desk *friend = desk_open();

    play_with_pauses(d, 1000, 1000, 1000);
    desk_press(d, "Compare pace");
    desk_press(d, "Challenge a friend");
    write_text(&friend->clipboard, "Beat this: ");
    write_bytes(&friend->clipboard, d->clipboard.data, d->clipboard.size);
    desk_act(friend, ACTION_PASTE);
    assert_shows(desk_game(friend), "........");
    assert_int_equal(app_scene(friend->app)->board.start_cell, 2);
    play_with_pauses(friend, 1000, 1000, 2000);
    assert_holds(desk_words(friend), "The ghost won by 1.00 s.");
    desk_close(friend);
    desk_close(d);
}

TEST(challenge_in_a_file_opens_as_a_race)
{
    desk *d = desk_after_a_win();

    desk_act(d, ACTION_COPY_CHALLENGE);
    desk_put_file("challenge.txt", buffer_bytes(&d->clipboard));
    desk_act(d, ACTION_OPEN_FILE);
    desk_choose_file(d, "challenge.txt");
    assert_shows(desk_game(d), "........");
    assert_holds(desk_words(d), "Ghost · 6.00 s");
    desk_close(d);
}

TEST(board_code_is_still_a_plain_board)
{
    desk *d = desk_after_a_win();

    desk_act(d, ACTION_COPY_CODE);
    desk_act(d, ACTION_PASTE);
    assert_int_equal(desk_record(d)->origin, ORIGIN_SHARED);
    assert_int_equal(desk_find(d, "Ghost"), NO_ITEM);
    desk_close(d);
}

TEST(resumed_race_is_a_plain_unranked_game)
{
    desk *d = desk_in_a_race();

    desk_click(d, 2);
    desk_wait(d, 3000);
    desk_restart(d, true);
    assert_holds(desk_words(d), "8×1/4 · not counted");
    desk_act(d, ACTION_PAUSE);
    desk_clear_board(d);
    assert_int_equal(desk_game(d)->phase, MS_WON);
    assert_null(strstr(desk_words(d), "host"));
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_won_game_can_be_raced),
        cmocka_unit_test(last_game_and_replay_on_screen_are_raced_from_their_first_cell),
        cmocka_unit_test(meters_follow_both_and_never_move_the_window),
        cmocka_unit_test(result_says_who_won_by_how_much_and_where),
        cmocka_unit_test(margin_agrees_with_the_times_shown),
        cmocka_unit_test(mine_loses_the_race_and_undo_takes_progress_back),
        cmocka_unit_test(restarting_a_race_leaves_no_unfinished_game_behind),
        cmocka_unit_test(pasted_challenge_is_a_race_that_shows_no_mine),
        cmocka_unit_test(challenge_in_a_file_opens_as_a_race),
        cmocka_unit_test(board_code_is_still_a_plain_board),
        cmocka_unit_test(resumed_race_is_a_plain_unranked_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
