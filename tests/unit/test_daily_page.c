/* Daily boards in the window: their page, the tries at them, and the result to share. */
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "formats/bytes.h"
#include "formats/calendar.h"
#include "support/desk_words.h"
#include "support/likeness.h"
#include "training/daily.h"

enum { DAY_S = 86400, MONDAY = 20836 }; /* 2027-01-18 */

static desk *desk_on(int day)
{
    desk *d = desk_open();

    d->epoch_s = (int64_t)day * DAY_S;
    desk_act(d, ACTION_DAILY);
    return d;
}

static void begin(desk *d, const char *button)
{
    desk_press(d, button);
    desk_run_tasks(d);
    desk_click(d, desk_record(d)->start_cell);
}

static void win(desk *d, const char *button)
{
    begin(d, button);
    desk_wait(d, 12340);
    desk_clear_board(d);
}

static void lose(desk *d)
{
    const uint8_t *mines = desk_game(d)->layout.mines;
    desk_click(d, (int)((const uint8_t *)memchr(mines, 1, ms_cell_count(desk_game(d)->view.size)) -
                        mines));
    desk_run_tasks(d);
}

static daily_state state_on(const desk *d, int day)
{
    return daily_result_of(library_index(app_library(d->app)), day, MS_BEGINNER).state;
}

static const char *clipboard(desk *d)
{
    write_u8(&d->clipboard, 0);
    return (const char *)d->clipboard.data;
}

static rect box_of(const desk *d, const char *text)
{
    assert_int_not_equal(desk_find(d, text), NO_ITEM);
    return app_layout(d->app)->items[desk_find(d, text)];
}

TEST(enter_plays_the_board_that_everyone_gets_today)
{
    desk *d = desk_on(MONDAY);
    ms_solver *solver = ms_solver_create(NULL);
    ms_layout mines;
    int start = 0;

    assert_says(d, "Today's boards");
    assert_says(d, "9×9 · easy logic");
    assert_says(d, "Each move follows from one number.");
    free(desk_paint(d).pixels);
    desk_key(d, KEY_ENTER);
    desk_run_tasks(d);
    assert_ok(daily_board(solver, MONDAY, MS_BEGINNER, &mines, &start));
    assert_memory_equal(desk_game(d)->layout.mines, mines.mines, 81);
    assert_int_equal(app_scene(d->app)->board.start_cell, start);
    assert_int_equal(desk_record(d)->standing, STANDING_RANKED);
    assert_holds(desk_words(d), "Daily board day 20836 |");
    desk_act(d, ACTION_BACK);
    assert_int_equal(state_on(d, MONDAY), DAILY_UNTRIED);
    ms_layout_free(&mines);
    ms_solver_destroy(solver);
    desk_close(d);
}

TEST(first_click_away_from_the_marked_cell_costs_nothing)
{
    desk *d = desk_on(MONDAY);

    desk_press(d, "Play");
    desk_run_tasks(d);
    lose(d);
    assert_int_equal(desk_game(d)->phase, MS_READY);
    assert_holds(d->announced.text, "Start at the marked cell.");
    desk_click(d, desk_record(d)->start_cell);
    assert_int_equal(desk_game(d)->phase, MS_PLAYING);
    desk_close(d);
}

static const char *main_action(const desk *d)
{
    const scene *s = app_scene(d->app);
    const item *found = NULL;

    for (int i = 0; i < s->item_count; i++) {
        if (s->items[i].look == LOOK_MAIN) {
            assert_null(found);
            found = &s->items[i];
        }
    }
    return found == NULL ? "" : (found->spoken != NULL ? found->spoken : found->text);
}

TEST(one_main_action_leads_to_no_board_above_the_players_level)
{
    static const char *const actions[] = {"Play · Beginner", "Play · Intermediate",
                                          "Play · Expert"};
    desk *d = desk_on(MONDAY);

    for (ms_level level = MS_BEGINNER; level <= MS_EXPERT; level++) {
        assert_holds(main_action(d), level == MS_BEGINNER ? actions[level] : "Copy result");
        win(d, actions[level]);
        assert_int_equal(ms_level_of(desk_game(d)->view.size), level);
        desk_press(d, "Calendar");
    }
    assert_string_equal(main_action(d), "Copy result · Expert");
    assert_says(d, "3 boards solved");
    desk_wait(d, DAY_S * 1000);
    assert_string_equal(main_action(d), "Play · Expert");
    begin(d, "Play · Intermediate");
    desk_act(d, ACTION_BACK);
    assert_string_equal(main_action(d), "Continue · Intermediate");
    desk_close(d);
}

TEST(one_click_copies_the_same_result_from_the_game_and_the_page)
{
    static const char text[] = "Minesweeper daily board 2027-01-19\n"
                               "Beginner · First try: 12.34 s · Streak: 2 days\n"
                               "⬜⬜⬜⬜⬜⬜⭐ Beginner\n"
                               "⬜⬜⬜⬜⬜✅⬜ Intermediate\n"
                               "⬜⬜⬜⬜⬜⬜⬜ Expert";
    desk *d = desk_on(MONDAY);

    assert_int_equal(desk_find(d, "Copy result"), NO_ITEM);
    begin(d, "Play · Intermediate");
    lose(d);
    win(d, "Try again");
    desk_press(d, "Calendar");
    desk_wait(d, DAY_S * 1000);
    win(d, "Play · Beginner");
    assert_says(d, "First try: 12.34 s");
    desk_press(d, "Copy result");
    assert_string_equal(clipboard(d), text);
    d->clipboard.size = 0;
    desk_press(d, "Calendar");
    desk_press(d, "Copy result");
    assert_string_equal(clipboard(d), text);
    assert_says(d, "Copied");
    desk_close(d);
}

TEST(copied_result_is_the_same_wherever_the_mines_are)
{
    desk *real = desk_on(MONDAY);
    desk *other = desk_on(MONDAY);
    match *m = daily_match(1, MONDAY, MS_BEGINNER);

    win(real, "Play");
    assert_memory_not_equal(desk_game(real)->layout.mines, match_play(m)->game.layout.mines, 81);
    end_daily((game_window){other->storage, app_library(other->app)}, m, true, 12340,
              app_wall_time(other->app));
    desk_act(other, ACTION_DAILY);
    desk_press(real, "Copy result");
    desk_press(other, "Copy result");
    assert_string_equal(clipboard(real), clipboard(other));
    match_close(m);
    desk_close(other);
    desk_close(real);
}

TEST(loss_offers_another_try_which_keeps_the_streak_but_earns_no_star)
{
    desk *d = desk_on(MONDAY - 1);

    win(d, "Play");
    desk_press(d, "Calendar");
    desk_wait(d, DAY_S * 1000);
    begin(d, "Play");
    const int depth = stack_depth(d->app);
    lose(d);
    assert_says(d, "You can still keep your streak.");
    assert_string_equal(main_action(d), "Try again");
    win(d, "Try again");
    assert_int_equal(stack_depth(d->app), depth);
    assert_says(d, "Solved! | Daily board day 20836 · Streak: 2 days");
    assert_int_equal(state_on(d, MONDAY), DAILY_LOST);
    desk_press(d, "Calendar");
    assert_says(d, "Today · day 20836 · Beginner: Solved");
    begin(d, "Play · Expert");
    lose(d);
    assert_null(strstr(desk_words(d), "streak"));
    desk_close(d);
}

TEST(help_or_an_undone_loss_costs_the_star_and_not_the_streak)
{
    for (int undoes = 0; undoes < 2; undoes++) {
        desk *d = desk_on(MONDAY);
        begin(d, "Play");
        if (undoes) {
            lose(d);
            assert_says(d, "You can still start a streak today.");
        }
        desk_act(d, undoes ? ACTION_UNDO : ACTION_HINT);
        if (!undoes) {
            assert_says(d, "star");
            desk_act(d, ACTION_HINT);
        }
        desk_run_tasks(d);
        desk_clear_board(d);
        assert_says(d, "Solved!");
        desk_press(d, "Copy result");
        assert_holds(clipboard(d), "Beginner · Solved · Streak: 1 day\n");
        desk_close(d);
    }
}

TEST(past_day_shows_its_boards_and_promises_no_streak)
{
    desk *d = desk_on(MONDAY);

    desk_press(d, "day 20835");
    assert_says(d, "30×16 · fiendish logic");
    assert_says(d, "but not the streak");
    begin(d, "Play");
    lose(d);
    assert_null(strstr(desk_words(d), "streak"));
    win(d, "Try again");
    assert_null(strstr(desk_words(d), "Streak"));
    desk_act(d, ACTION_BACK);
    assert_says(d, "day 20835 · Beginner: Solved");
    assert_says(d, "Streak: 0 days");
    desk_close(d);
}

TEST(later_try_that_was_put_aside_is_taken_up_again)
{
    desk *d = desk_on(MONDAY);

    begin(d, "Play");
    lose(d);
    begin(d, "Try again");
    const uint64_t id = desk_record(d)->id;
    desk_act(d, ACTION_BACK);
    desk_press(d, "Try again");
    assert_int_equal(desk_record(d)->id, id);
    desk_close(d);
}

TEST(month_of_six_weeks_fits_the_usual_window)
{
    desk *d = desk_on(MONDAY + 133); /* 2027-05-31 */

    win(d, "Play");
    desk_press(d, "Calendar");
    assert_says(d, "Longest: 1 day");
    for (int i = 0; i < app_scene(d->app)->item_count; i++) {
        const scroller *area = layout_scroller(app_layout(d->app), i);
        assert_true(area == NULL || area->limit.y == 0);
    }
    desk_close(d);
}

TEST(unfinished_attempt_is_continued_even_behind_newer_games)
{
    desk *d = desk_on(MONDAY);

    begin(d, "Play");
    const uint64_t id = desk_record(d)->id;
    desk_act(d, ACTION_NEW_GAME);
    desk_act(d, ACTION_DAILY);
    desk_press(d, "day 20835");
    begin(d, "Play");
    desk_act(d, ACTION_DAILY);
    desk_press(d, "Continue");
    assert_int_equal(desk_record(d)->id, id);
    assert_int_equal(desk_record(d)->standing, STANDING_RANKED);
    assert_true(action_enabled(d->app, ACTION_RETURN));
    desk_act(d, ACTION_PAUSE);
    desk_clear_board(d);
    assert_int_equal(state_on(d, MONDAY), DAILY_WON);
    assert_int_equal(state_on(d, MONDAY - 1), DAILY_UNDER_WAY);
    desk_close(d);
}

TEST(killing_the_game_after_the_first_click_gives_no_second_attempt)
{
    desk *d = desk_on(MONDAY);

    begin(d, "Play");
    const uint64_t id = desk_record(d)->id;
    desk_restart(d, true);
    desk_act(d, ACTION_DAILY);
    desk_press(d, "Continue");
    assert_int_equal(desk_record(d)->id, id);
    assert_int_equal(stack_depth(d->app), 1);
    desk_close(d);
}

TEST(second_window_asks_before_it_spoils_the_attempt_in_the_first)
{
    desk *d = desk_on(MONDAY);

    begin(d, "Play");
    desk *other = desk_beside(d);
    other->epoch_s = d->epoch_s;
    desk_act(other, ACTION_DAILY);
    desk_press(other, "Continue");
    assert_holds(desk_words(other), "open in another window");
    win(other, "Try again");
    desk_clear_board(d);
    assert_int_equal(state_on(d, MONDAY), DAILY_WON_WITH_HELP);
    desk_close(other);
    desk_close(d);
}

TEST(future_days_wait_for_midnight_and_the_streak_grows)
{
    desk *d = desk_on(MONDAY);

    desk_press(d, "day 20837");
    desk_press(d, "Next month");
    win(d, "Play");
    assert_int_equal(desk_record(d)->day, MONDAY);
    desk_act(d, ACTION_BACK);
    assert_says(d, "Streak: 1 day");
    assert_says(d, "Today counts for your streak.");
    desk_wait(d, DAY_S * 1000);
    assert_says(d, "Today · day 20837");
    assert_says(d, "Solve any one today to keep your streak.");
    win(d, "Play");
    assert_holds(desk_words(d), "Streak: 2 days");
    desk_close(d);
}

static int week_starts_on_sunday(void *context)
{
    (void)context;
    return CALENDAR_SUNDAY;
}

TEST(days_stand_under_their_weekdays_from_the_systems_first)
{
    desk *d = desk_on(MONDAY);

    assert_true(box_of(d, "W0").left < box_of(d, "W6").left);
    assert_int_equal(box_of(d, "day 20829 · Not").left, box_of(d, "W0").left);
    d->app->host.first_weekday = week_starts_on_sunday;
    desk_press(d, "Previous month");
    assert_true(box_of(d, "W6").left < box_of(d, "W0").left);
    assert_int_equal(box_of(d, "day 20788 · Not").left, box_of(d, "W1").left);
    assert_int_equal(box_of(d, "day 20818 · Not").left, box_of(d, "W3").left);
    desk_press(d, "day 20818");
    desk_press(d, "day 20818");
    desk_run_tasks(d);
    assert_int_equal(desk_record(d)->day, 20818);
    desk_close(d);
}

TEST(leaving_the_calendar_cancels_the_deal)
{
    desk *d = desk_on(MONDAY);

    desk_press(d, "Play");
    desk_act(d, ACTION_BACK);
    desk_run_tasks(d);
    assert_int_equal(desk_record(d)->origin, ORIGIN_DEALT);
    desk_close(d);
}

TEST(win_that_a_pause_over_midnight_made_late_says_so)
{
    desk *d = desk_on(MONDAY);

    begin(d, "Play");
    desk_act(d, ACTION_PAUSE);
    d->epoch_s += DAY_S + 120;
    desk_act(d, ACTION_PAUSE);
    desk_clear_board(d);
    assert_says(d, "too late for the streak");
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_plays_the_board_that_everyone_gets_today),
        cmocka_unit_test(first_click_away_from_the_marked_cell_costs_nothing),
        cmocka_unit_test(one_main_action_leads_to_no_board_above_the_players_level),
        cmocka_unit_test(one_click_copies_the_same_result_from_the_game_and_the_page),
        cmocka_unit_test(copied_result_is_the_same_wherever_the_mines_are),
        cmocka_unit_test(loss_offers_another_try_which_keeps_the_streak_but_earns_no_star),
        cmocka_unit_test(help_or_an_undone_loss_costs_the_star_and_not_the_streak),
        cmocka_unit_test(past_day_shows_its_boards_and_promises_no_streak),
        cmocka_unit_test(later_try_that_was_put_aside_is_taken_up_again),
        cmocka_unit_test(month_of_six_weeks_fits_the_usual_window),
        cmocka_unit_test(unfinished_attempt_is_continued_even_behind_newer_games),
        cmocka_unit_test(killing_the_game_after_the_first_click_gives_no_second_attempt),
        cmocka_unit_test(second_window_asks_before_it_spoils_the_attempt_in_the_first),
        cmocka_unit_test(future_days_wait_for_midnight_and_the_streak_grows),
        cmocka_unit_test(days_stand_under_their_weekdays_from_the_systems_first),
        cmocka_unit_test(leaving_the_calendar_cancels_the_deal),
        cmocka_unit_test(win_that_a_pause_over_midnight_made_late_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
