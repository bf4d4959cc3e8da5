/* Dealing, watching, and the way from one screen to another. */
#include "app/core/dispatch.h"
#include "app/play/games.h"
#include "support/desk.h"

#define ONE_ONE "11..*/*..../..*.."

static desk *no_guess_desk(ms_size size)
{
    desk *d = desk_open();

    desk_act(d, ACTION_RULE_NO_GUESS);
    games_choose_size(d->app, size);
    desk_refresh(d);
    return d;
}

TEST(quick_no_guess_board_comes_within_the_click)
{
    desk *d = no_guess_desk(ms_level_size(MS_EXPERT));

    desk_click(d, 77);
    assert_int_equal(desk_game(d)->view.cells[77], 0);
    desk_close(d);
}

TEST(slow_deal_shows_itself_can_be_cancelled_and_starts_the_clock_when_done)
{
    desk *d = no_guess_desk((ms_size){255, 255, 13005});

    desk_click(d, 0);
    desk_wait(d, 2000);
    assert_holds(desk_words(d), "Dealing… 2 s");
    desk_key(d, KEY_ESCAPE);
    desk_run_tasks(d);
    assert_int_equal(desk_game(d)->phase, MS_READY);
    desk_mouse(d, "L1 l L2 l");
    desk_wait(d, 2000);
    desk_run_tasks(d);
    assert_int_equal(desk_game(d)->first_cell, 1);
    assert_int_equal(app_scene(d->app)->board.seconds, 0);
    desk_close(d);
}

TEST(failed_deal_is_announced_and_an_ordinary_board_ranks_as_ordinary)
{
    desk *d = no_guess_desk((ms_size){2, 2, 1});

    desk_click(d, 0);
    /* As the search would, some seconds later. */
    task *deal = d->waiting[--d->waiting_count];
    deal->status = MS_NO_SUCH_BOARD;
    task_finish(deal);
    desk_refresh(d);
    assert_holds(desk_words(d), "No board of this size and logic was found");
    assert_int_equal(desk_game(d)->phase, MS_READY);
    desk_key(d, KEY_ENTER);
    assert_int_equal(desk_game(d)->view.cells[0], 1);
    assert_int_equal(desk_record(d)->rule, MS_RULE_OPENING);
    desk_close(d);
}

TEST(back_returns_from_every_kind_of_file)
{
    static const char *const names[] = {"game.avf", "board.mbf", "board.mine"};
    desk *d = desk_from_picture(ONE_ONE);
    const uint64_t id = desk_record(d)->id;

    for (int i = 0; i < COUNT_OF(names); i++) {
        desk_open_sample(d, names[i]);
        desk_open_sample(d, names[i]);
        assert_string_equal(app_scene(d->app)->title, names[i]);
        desk_key(d, KEY_ESCAPE);
        assert_true(desk_record(d)->id == id && desk_record(d)->standing == STANDING_RANKED);
        assert_null(app_scene(d->app)->title);
    }
    desk_close(d);
}

TEST(opening_files_never_destroys_a_game_in_progress)
{
    desk *d = desk_from_picture(ONE_ONE);
    listed_game last;
    int widths = 0;

    desk_open_sample(d, "board.mbf");
    desk_click(d, 5);
    desk_open_sample(d, "game.avf");
    desk_key(d, KEY_F(2));
    assert_holds(desk_words(d), "To finish your other game, use the Game menu.");
    for (int i = 0; i < 2; i++) {
        desk_act(d, ACTION_RETURN);
        widths |= 1 << desk_game(d)->view.cells[0];
    }
    assert_int_equal(widths, 3);
    assert_int_equal(desk_listed(d, &last), 0);
    desk_close(d);
}

TEST(returning_goes_round_every_unfinished_game)
{
    desk *d = desk_from_picture(ONE_ONE);
    int widths = 0;

    for (int i = 0; i < 3; i++) {
        desk_open_sample(d, "game.avf");
        games_choose_size(d->app, (ms_size){9 + i, 9, 20});
        desk_refresh(d);
        desk_click(d, 0);
        desk_wait(d, 5000);
    }
    for (int i = 0; i < 4; i++) {
        desk_act(d, ACTION_RETURN);
        desk_key(d, 'P');
        desk_wait(d, 5000);
        widths |= 1 << desk_game(d)->view.size.width;
    }
    assert_int_equal(widths, 1 << 5 | 7 << 9);
    desk_close(d);
}

TEST(playing_on_leaves_nothing_behind_unless_it_is_finished)
{
    desk *d = desk_open();
    listed_game last;

    desk_open_sample(d, "game.avf");
    desk_wait(d, 540);
    for (int i = 0; i < 3; i++) {
        desk_key(d, WITH_CONTROL | KEY_ENTER);
        desk_mouse(d, "R14 r");
        desk_wait(d, 3000);
        desk_key(d, i < 2 ? KEY_ESCAPE : KEY_F(2));
    }
    assert_int_equal(desk_listed(d, &last), 0);
    assert_false(action_enabled(d->app, ACTION_RETURN));
    desk_open_sample(d, "game.avf");
    desk_key(d, KEY_END);
    desk_key(d, WITH_CONTROL | KEY_ENTER);
    desk_clear_board(d);
    assert_true(desk_listed(d, &last) == 1 && last.clicks == 1 && !listed_is_ranked(&last));
    desk_close(d);
}

TEST(viewer_plays_pauses_changes_speed_steps_and_seeks)
{
    desk *d = desk_open();

    desk_open_sample(d, "game.avf");
    desk_wait(d, 540);
    assert_shows(desk_game(d), "001F./0012./0001.");
    assert_int_equal(app_scene(d->app)->board.pointer.x / MS_CELL_UNITS, 3);
    desk_key(d, KEY_UP);
    desk_wait(d, 100);
    desk_key(d, KEY_SPACE);
    desk_wait(d, 9000);
    assert_holds(desk_words(d), "| 0.74 of");
    desk_key(d, KEY_RIGHT);
    assert_holds(desk_words(d), "| 2.00 of");
    desk_key(d, KEY_LEFT);
    assert_holds(desk_words(d), "| 0.50 of");
    desk_key(d, WITH_SHIFT | KEY_DOWN);
    assert_int_equal(app_scene(d->app)->board.cursor, 8);
    const rect bar = app_layout(d->app)->items[desk_find(d, "Place in the replay")];
    desk_input(d,
               (input_event){INPUT_PRESS, {bar.right - 1, bar.bottom - 2}, .button = MOUSE_LEFT});
    assert_int_equal(desk_game(d)->phase, MS_WON);
    desk_close(d);
}

TEST(review_sets_opening_clicks_apart_and_jumps_past_them)
{
    desk *d = desk_from_picture("1*..*...*/........./*..*...*./........./.*...*..*");

    desk_wait(d, 200);
    desk_click(d, 22);
    desk_wait(d, 200);
    desk_click(d, 33);
    desk_wait(d, 30000);
    desk_click(d, 4);
    desk_key(d, WITH_CONTROL | 'R');
    desk_run_tasks(d);
    assert_int_equal(app_scene(d->app)->board.outlined_cell, 4);
    desk_key(d, KEY_PAGE_UP);
    assert_int_equal(app_scene(d->app)->board.outlined_cell, 4);
    desk_click(d, 33);
    assert_holds(desk_words(d), "Waited 0.20 s · Looking for an opening");
    desk_key(d, KEY_ESCAPE);
    assert_holds(desk_words(d), "You had to guess.");
    desk_close(d);
}

TEST(board_code_gives_another_window_the_same_board)
{
    desk *d = desk_from_picture(ONE_ONE);
    desk *other = desk_open();

    desk_key(other, WITH_CONTROL | 'V');
    assert_true(desk_has(other, LAYER_SHEET));
    assert_holds(desk_words(other), "no board code");
    desk_key(other, KEY_ENTER);
    desk_key(d, WITH_CONTROL | 'C');
    desk_key(d, WITH_CONTROL | 'C');
    other->clipboard = d->clipboard;
    d->clipboard = (ms_buffer){0};
    desk_key(other, WITH_CONTROL | 'V');
    assert_memory_equal(desk_game(other)->layout.mines, desk_game(d)->layout.mines, 15);
    assert_int_equal(app_scene(other->app)->board.start_cell, 0);
    desk_close(other);
    desk_close(d);
}

TEST(finished_game_is_saved_under_a_telling_name)
{
    desk *d = desk_from_picture(ONE_ONE);

    desk_wait(d, 1500);
    desk_clear_board(d);
    desk_key(d, WITH_CONTROL | 'S');
    assert_holds(d->request.text.text, "1.50s");
    desk_choose_file(d, "game.rawvf");
    app_open_file(d->app, "game.rawvf");
    desk_refresh(d);
    assert_holds(desk_words(d), "of 1.50 s");
    desk_close(d);
}

TEST(page_opened_again_keeps_the_game_that_was_played_on_from_it)
{
    desk *d = desk_from_picture(ONE_ONE);

    desk_wait(d, 900);
    desk_click(d, 2);
    desk_click(d, 4);
    desk_act(d, ACTION_REPORT);
    desk_act(d, ACTION_WATCH_LAST);
    desk_key(d, KEY_END);
    desk_key(d, WITH_CONTROL | KEY_ENTER);
    desk_mouse(d, "R14 r");
    desk_act(d, ACTION_REPORT);
    desk_key(d, KEY_ESCAPE);
    assert_true(desk_record(d)->origin == ORIGIN_PLAY_ON && desk_game(d)->flags == 1);
    desk_close(d);
}

TEST(game_that_comes_back_brings_its_level_with_it)
{
    for (int restarts = 0; restarts < 2; restarts++) {
        desk *d = desk_open();
        desk_act(d, ACTION_EXPERT);
        desk_click(d, 0);
        desk_act(d, ACTION_LIBRARY);
        desk_act(d, ACTION_BEGINNER);
        if (restarts) {
            desk_restart(d, false);
        } else {
            desk_act(d, ACTION_RETURN);
        }
        assert_int_equal(desk_game(d)->phase, MS_PLAYING);
        desk_act(d, ACTION_NEW_GAME);
        assert_int_equal(desk_game(d)->view.size.width, 30);
        desk_close(d);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quick_no_guess_board_comes_within_the_click),
        cmocka_unit_test(slow_deal_shows_itself_can_be_cancelled_and_starts_the_clock_when_done),
        cmocka_unit_test(failed_deal_is_announced_and_an_ordinary_board_ranks_as_ordinary),
        cmocka_unit_test(back_returns_from_every_kind_of_file),
        cmocka_unit_test(opening_files_never_destroys_a_game_in_progress),
        cmocka_unit_test(returning_goes_round_every_unfinished_game),
        cmocka_unit_test(playing_on_leaves_nothing_behind_unless_it_is_finished),
        cmocka_unit_test(viewer_plays_pauses_changes_speed_steps_and_seeks),
        cmocka_unit_test(review_sets_opening_clicks_apart_and_jumps_past_them),
        cmocka_unit_test(board_code_gives_another_window_the_same_board),
        cmocka_unit_test(finished_game_is_saved_under_a_telling_name),
        cmocka_unit_test(page_opened_again_keeps_the_game_that_was_played_on_from_it),
        cmocka_unit_test(game_that_comes_back_brings_its_level_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
