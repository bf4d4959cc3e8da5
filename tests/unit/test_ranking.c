/* What counts, from the player's first click to the library. */
#include "app/core/services.h"
#include "formats/bytes.h"
#include "library/best_times.h"
#include "library/daily_results.h"
#include "library/index/totals.h"
#include "support/desk.h"
#include "training/daily.h"

#include <inttypes.h>
#include <stdio.h>

#define SHORT_GAME "*1.*."

static bool win_ranks(desk *d)
{
    listed_game last;

    if (app_scene(d->app)->board.hidden) {
        desk_key(d, 'P');
    }
    desk_clear_board(d);
    assert_true(desk_listed(d, &last) > 0 && last.outcome == ENDED_WON);
    const best_table best = best_times_of(library_index(app_library(d->app)), kind_of(&last));
    assert_int_equal(best.count > 0, listed_is_ranked(&last));
    return best.count > 0;
}

TEST(only_unassisted_wins_rank_and_the_loss_of_rank_is_said_at_once)
{
    static const action_id helps[] = {ACTION_HINT, ACTION_ODDS, ACTION_UNDO, ACTION_COPY_CODE,
                                      ACTION_COPY_LINK};

    for (int i = 0; i <= COUNT_OF(helps); i++) {
        desk *d = desk_from_picture(SHORT_GAME);
        if (i < COUNT_OF(helps)) {
            desk_act(d, helps[i]);
            desk_act(d, helps[i]);
            desk_run_tasks(d);
            assert_holds(d->announced.text, "cannot count as a win");
            assert_holds(desk_words(d), "cannot count as a win");
        }
        assert_int_equal(win_ranks(d), i == COUNT_OF(helps));
        desk_close(d);
    }
}

TEST(asking_for_help_that_is_never_shown_costs_nothing)
{
    desk *d = desk_open();

    desk_key(d, 'H');
    assert_holds(desk_words(d), "first click is always safe");
    desk_key(d, 'O');
    desk_run_tasks(d);
    desk_click(d, 40);
    desk_run_tasks(d);
    desk_key(d, 'H');
    desk_key(d, 'H');
    desk_key(d, KEY_ESCAPE);
    desk_run_tasks(d);
    desk_act(d, ACTION_SAVE_BOARD);
    desk_act(d, ACTION_SAVE_BOARD);
    desk_choose_file(d, "refused.mbf");
    assert_true(desk_has(d, LAYER_SHEET));
    desk_press(d, "OK");
    desk_act(d, ACTION_SAVE_BOARD);
    desk_act(d, ACTION_SAVE_BOARD);
    desk_choose_file(d, "board.txt");
    desk_press(d, "OK");
    assert_true(win_ranks(d));
    desk_close(d);
}

TEST(odds_on_a_replay_follow_into_no_game)
{
    for (int fresh = 0; fresh < 2; fresh++) {
        desk *d = desk_from_picture(SHORT_GAME);
        desk_open_sample(d, "game.avf");
        desk_key(d, 'O');
        desk_run_tasks(d);
        desk_key(d, fresh ? KEY_F(2) : KEY_ESCAPE);
        desk_click(d, 1);
        desk_run_tasks(d);
        assert_true(win_ranks(d));
        desk_close(d);
    }
}

TEST(saving_the_board_or_the_position_unranks)
{
    for (int mines = 0; mines < 2; mines++) {
        desk *d = desk_from_picture(SHORT_GAME);
        desk_act(d, ACTION_SAVE_BOARD);
        desk_act(d, ACTION_SAVE_BOARD);
        desk_choose_file(d, mines ? "board.mbf" : "board.mine");
        assert_holds(desk_words(d), "cannot count as a win");
        assert_false(win_ranks(d));
        desk_close(d);
    }
}

TEST(opening_a_running_games_own_file_unranks_it_in_any_window)
{
    for (int elsewhere = 0; elsewhere < 2; elsewhere++) {
        desk *d = desk_from_picture(SHORT_GAME);
        desk *looker = elsewhere ? desk_beside(d) : d;
        char path[64];
        desk_wait(d, 3000);
        snprintf(path, sizeof path, "unfinished/%016" PRIx64 ".msr", desk_record(d)->id);
        assert_non_null(memory_storage_file(d->storage, path));
        desk_put_file("own.msr", buffer_bytes(memory_storage_file(d->storage, path)));
        app_open_file(looker->app, "own.msr");
        desk_refresh(looker);
        desk_key(looker, KEY_ESCAPE);
        desk_wait(d, elsewhere * 3000);
        assert_holds(desk_words(d), "cannot count as a win");
        assert_false(win_ranks(d));
        if (elsewhere) {
            desk_close(looker);
        }
        desk_close(d);
    }
}

TEST(game_finished_after_an_undo_and_a_restart_is_listed_once)
{
    for (int assisted = 0; assisted < 2; assisted++) {
        desk *d = desk_from_picture(SHORT_GAME);
        listed_game last;
        if (assisted) {
            desk_act(d, ACTION_COPY_CODE);
            desk_act(d, ACTION_COPY_CODE);
        }
        desk_click(d, 0);
        desk_act(d, ACTION_UNDO);
        desk_restart(d, assisted);
        desk_key(d, 'P');
        desk_clear_board(d);
        assert_int_equal(desk_game(d)->phase, MS_WON);
        assert_int_equal(desk_listed(d, &last), 1);
        assert_int_equal(last.outcome, assisted ? ENDED_WON : ENDED_LOST);
        desk_close(d);
    }
}

TEST(slow_verdict_reaches_its_own_loss_and_never_a_later_win)
{
    desk *d = desk_from_picture("1*.*.");
    listed_game last;

    desk_click(d, 1);
    desk_key(d, KEY_F(3));
    desk_run_tasks(d);
    assert_true(desk_listed(d, &last) == 1 && last.verdict == MS_VERDICT_PROVABLE_MINE);
    desk_click(d, 0);
    desk_click(d, 1);
    desk_act(d, ACTION_UNDO);
    desk_clear_board(d);
    desk_run_tasks(d);
    assert_int_equal(desk_listed(d, &last), 2);
    assert_true(last.outcome == ENDED_WON && last.verdict == MS_VERDICT_NONE);
    assert_null(strstr(desk_words(d), "mine"));
    desk_close(d);
}

TEST(opened_position_is_a_set_up_and_not_the_players_clicks)
{
    static const char text[] = "7x1x2\n001?HH?\n";
    desk *d = desk_open();
    listed_game last;

    desk_put_file("half.mine", (ms_bytes){(const uint8_t *)text, strlen(text)});
    app_open_file(d->app, "half.mine");
    desk_refresh(d);
    desk_wait(d, 5000);
    desk_click(d, 4);
    desk_wait(d, 1000);
    desk_click(d, 5);
    assert_int_equal(desk_listed(d, &last), 1);
    assert_true(last.clicks == 2 && last.time_ms == 1000 && last.solved_bbbv == 2);
    assert_int_equal(last.rule, RULE_UNKNOWN);
    desk_close(d);
}

TEST(choosing_the_rule_that_is_ticked_changes_nothing)
{
    desk *d = desk_from_picture(SHORT_GAME);

    desk_act(d, ACTION_RULE_OPENING);
    assert_int_equal(desk_game(d)->phase, MS_PLAYING);
    desk_act(d, ACTION_RULE_SAFE);
    assert_int_equal(desk_game(d)->phase, MS_READY);
    desk_close(d);
}

TEST(remembered_name_survives_a_stray_key)
{
    desk *d = desk_from_picture(SHORT_GAME);
    listed_game last;

    desk_clear_board(d);
    assert_int_equal(desk_focused(d)->kind, ITEM_FIELD);
    desk_type(d, "h");
    desk_play_picture(d, SHORT_GAME);
    assert_string_equal(app_settings(d->app)->name, "");
    desk_clear_board(d);
    desk_press(d, "Your name");
    desk_type(d, "Zoë");
    desk_key(d, KEY_F(2));
    assert_true(desk_listed(d, &last) == 2 && strcmp(last.player, "Zoë") == 0);
    desk_play_picture(d, SHORT_GAME);
    desk_clear_board(d);
    assert_int_equal(app_scene(d->app)->focused, NO_ITEM);
    desk_key(d, 'H');
    desk_restart(d, false);
    assert_string_equal(app_settings(d->app)->name, "Zoë");
    desk_close(d);
}

TEST(clock_stops_under_a_dialog_and_stays_stopped_if_the_player_goes_away)
{
    desk *d = desk_from_picture(SHORT_GAME);

    for (int away = 0; away < 2; away++) {
        desk_input(d, (input_event){.kind = INPUT_DIALOG_OPENED});
        assert_true(app_scene(d->app)->board.hidden);
        desk_wait(d, 60000);
        if (away) {
            desk_input(d, (input_event){.kind = INPUT_AWAY});
        }
        desk_input(d, (input_event){.kind = INPUT_DIALOG_CLOSED});
        desk_wait(d, 1000);
        assert_int_equal(app_scene(d->app)->board.hidden, away);
        assert_int_equal(app_scene(d->app)->board.seconds, 1);
    }
    desk_close(d);
}

TEST(crash_loses_seconds_at_most_in_every_phase)
{
    desk *d = desk_open();

    desk_mouse(d, "R80 r");
    desk_wait(d, 3000);
    desk_restart(d, true);
    assert_true(desk_game(d)->flags == 1 && !desk_game(d)->dealt);
    desk_mouse(d, "L0 l L1");
    const int safe_left = desk_game(d)->safe_left;
    desk_wait(d, 100500);
    desk_restart(d, true);
    assert_true(app_scene(d->app)->board.hidden && desk_record(d)->standing == STANDING_RANKED);
    assert_int_equal(desk_game(d)->safe_left, safe_left);
    assert_between(app_scene(d->app)->board.seconds, 98, 100);
    assert_false(ms_gesture_held(app_scene(d->app)->board.gesture));
    desk_key(d, 'P');
    desk_key(d, 'H');
    desk_key(d, 'H');
    desk_run_tasks(d);
    desk_restart(d, true);
    assert_int_equal(desk_record(d)->standing, STANDING_ASSISTED);
    desk_key(d, 'P');
    desk_mouse(d, "R80 r");
    desk_clear_board(d);
    desk_restart(d, true);
    assert_false(desk_game(d)->dealt);
    desk_close(d);
}

TEST(unstarted_game_resumes_with_its_mines)
{
    desk *d = desk_from_picture("*.*.*..");

    desk_mouse(d, "R0 r");
    desk_wait(d, 3000);
    desk_restart(d, true);
    assert_int_equal(desk_game(d)->phase, MS_READY);
    desk_click(d, 1);
    desk_click(d, 6);
    assert_shows(desk_game(d), "F2...10");
    desk_close(d);
}

TEST(full_disk_is_told_again_and_gives_no_rank_back)
{
    desk *d = desk_from_picture(SHORT_GAME);

    desk_wait(d, 3000);
    memory_storage_fail(d->storage, true, false);
    desk_key(d, 'O');
    desk_key(d, 'O');
    desk_run_tasks(d);
    assert_holds(desk_words(d), "cannot be saved");
    desk_key(d, KEY_ESCAPE);
    desk_wait(d, 9000);
    assert_null(strstr(desk_words(d), "cannot be saved"));
    desk_restart(d, true);
    assert_true(desk_game(d)->phase == MS_READY || desk_record(d)->standing == STANDING_ASSISTED);
    desk_play_picture(d, SHORT_GAME);
    desk_key(d, KEY_ESCAPE);
    desk_click(d, 0);
    desk_run_tasks(d);
    assert_holds(desk_words(d), "cannot be saved");
    desk_close(d);
}

TEST(counters_keep_the_mines_secret_while_a_ranked_game_runs)
{
    desk *d = desk_from_picture("*1.*.*.");

    desk_act(d, ACTION_COUNTERS);
    desk_wait(d, 2000);
    desk_mouse(d, "R0 r");
    assert_holds(desk_words(d), "Clicks · 1+1+0");
    assert_holds(desk_words(d), "3BV · – | 3BV/s · – | Est. time · – | ZiNi · –");
    desk_click(d, 3);
    assert_holds(desk_words(d), "3BV · 1/4 | 3BV/s · 0.50 | Est. time · 8.00");
    desk_close(d);
}

TEST(taking_back_a_flag_before_the_first_click_costs_nothing)
{
    desk *d = desk_open();

    desk_mouse(d, "R0 r");
    desk_act(d, ACTION_UNDO);
    assert_int_equal(desk_game(d)->flags, 0);
    desk_click(d, 40);
    assert_true(win_ranks(d));
    desk_close(d);
}

TEST(game_given_up_for_the_same_board_counts_as_it_stood)
{
    desk *d = desk_from_picture(SHORT_GAME);
    listed_game last;

    desk_key(d, KEY_F(3));
    assert_true(desk_listed(d, &last) == 1 && listed_is_ranked(&last) &&
                last.outcome == ENDED_ABANDONED);
    assert_int_equal(desk_record(d)->standing, STANDING_KNOWN_BOARD);
    desk_close(d);
}

static void open_daily(desk *d)
{
    desk_act(d, ACTION_DAILY);
    desk_press(d, "Play");
    desk_run_tasks(d);
}

TEST(daily_board_gives_its_mines_to_no_copy_and_no_second_window)
{
    desk *d = desk_open();
    desk *other = desk_beside(d);

    open_daily(d);
    open_daily(other);
    desk_act(d, ACTION_COPY_CODE);
    desk_act(d, ACTION_SAME_BOARD);
    assert_true(d->clipboard.size == 0 && desk_record(d)->origin == ORIGIN_DAILY);
    desk_click(d, desk_record(d)->start_cell);
    desk_click(other, desk_record(other)->start_cell);
    desk_wait(d, 3000);
    assert_int_equal(desk_record(d)->standing, STANDING_KNOWN_BOARD);
    desk_close(other);
    desk_close(d);
}

static void paste_todays_code(desk *d)
{
    ms_solver *solver = ms_solver_create(NULL);
    ms_layout mines;
    int start = 0;

    assert_ok(daily_board(solver, app_local_day(d->app), MS_BEGINNER, &mines, &start));
    assert_ok(ms_board_code_write(&mines, start, &d->clipboard));
    desk_act(d, ACTION_PASTE);
    assert_int_equal(desk_record(d)->origin, ORIGIN_SHARED);
    ms_layout_free(&mines);
    ms_solver_destroy(solver);
}

TEST(daily_board_that_was_seen_in_any_way_before_it_is_won_counts_as_helped)
{
    enum { NEVER_SEEN, FINISHED, ONLY_PASTED, FINISHED_AND_DELETED, PASTED_MEANWHILE, WAYS };

    for (int way = 0; way < WAYS; way++) {
        desk *d = desk_open();
        desk *other = desk_beside(d);
        if (way > NEVER_SEEN && way < PASTED_MEANWHILE) {
            paste_todays_code(d);
        }
        if (way == FINISHED || way == FINISHED_AND_DELETED) {
            desk_clear_board(d);
            library_delete(app_library(d->app), &desk_record(d)->id, way == FINISHED_AND_DELETED);
        }
        desk_restart(d, false);
        open_daily(d);
        assert_int_equal(desk_find(d, "opened or imported before") != NO_ITEM,
                         way > NEVER_SEEN && way < PASTED_MEANWHILE);
        if (way == PASTED_MEANWHILE) {
            paste_todays_code(other);
        }
        desk_click(d, desk_record(d)->start_cell);
        desk_clear_board(d);
        assert_int_equal(
            daily_result_of(library_index(app_library(d->app)), app_local_day(d->app), MS_BEGINNER)
                .state,
            way == NEVER_SEEN ? DAILY_WON : DAILY_WON_WITH_HELP);
        desk_close(other);
        desk_close(d);
    }
}

static int streak_of(const desk *d)
{
    return totals_of(library_index(app_library(d->app)), &(game_filter){0}).streak;
}

static int best_time_count(const desk *d)
{
    listed_game last;

    assert_true(desk_listed(d, &last) > 0);
    return best_times_of(library_index(app_library(d->app)), kind_of(&last)).count;
}

TEST(streak_stands_still_while_a_game_waits_here_or_in_another_window)
{
    for (int elsewhere = 0; elsewhere < 2; elsewhere++) {
        desk *d = desk_from_picture(SHORT_GAME);
        desk *other = desk_beside(d);
        desk *winner = elsewhere ? other : d;
        desk_clear_board(d);
        desk_play_picture(d, SHORT_GAME);
        desk_wait(d, 3000);
        if (!elsewhere) {
            open_daily(d);
            desk_key(d, KEY_F(2));
        }
        desk_play_picture(winner, SHORT_GAME);
        desk_clear_board(winner);
        assert_holds(winner->announced.text, "Not added to your streak");
        assert_holds(desk_words(winner), "Not added to your streak");
        assert_int_equal(best_time_count(winner), 2);
        assert_int_equal(streak_of(d), 1);
        if (!elsewhere) {
            desk_act(d, ACTION_RETURN);
            desk_key(d, 'P');
        }
        desk_clear_board(d);
        desk_key(d, KEY_ESCAPE);
        assert_null(strstr(desk_words(d), "streak"));
        assert_int_equal(streak_of(d), 2);
        desk_close(other);
        desk_close(d);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_unassisted_wins_rank_and_the_loss_of_rank_is_said_at_once),
        cmocka_unit_test(asking_for_help_that_is_never_shown_costs_nothing),
        cmocka_unit_test(odds_on_a_replay_follow_into_no_game),
        cmocka_unit_test(saving_the_board_or_the_position_unranks),
        cmocka_unit_test(opening_a_running_games_own_file_unranks_it_in_any_window),
        cmocka_unit_test(game_finished_after_an_undo_and_a_restart_is_listed_once),
        cmocka_unit_test(slow_verdict_reaches_its_own_loss_and_never_a_later_win),
        cmocka_unit_test(opened_position_is_a_set_up_and_not_the_players_clicks),
        cmocka_unit_test(choosing_the_rule_that_is_ticked_changes_nothing),
        cmocka_unit_test(remembered_name_survives_a_stray_key),
        cmocka_unit_test(clock_stops_under_a_dialog_and_stays_stopped_if_the_player_goes_away),
        cmocka_unit_test(crash_loses_seconds_at_most_in_every_phase),
        cmocka_unit_test(unstarted_game_resumes_with_its_mines),
        cmocka_unit_test(full_disk_is_told_again_and_gives_no_rank_back),
        cmocka_unit_test(counters_keep_the_mines_secret_while_a_ranked_game_runs),
        cmocka_unit_test(taking_back_a_flag_before_the_first_click_costs_nothing),
        cmocka_unit_test(game_given_up_for_the_same_board_counts_as_it_stood),
        cmocka_unit_test(daily_board_gives_its_mines_to_no_copy_and_no_second_window),
        cmocka_unit_test(daily_board_that_was_seen_in_any_way_before_it_is_won_counts_as_helped),
        cmocka_unit_test(streak_stands_still_while_a_game_waits_here_or_in_another_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
