/* The daily board in the window: its calendar, its one attempt, and the line to share. */
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "formats/bytes.h"
#include "formats/calendar.h"
#include "library/daily_results.h"
#include "support/desk.h"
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
    desk_click(d, (int)((const uint8_t *)memchr(mines, 1, 81) - mines));
    desk_run_tasks(d);
}

static daily_state state_on(const desk *d, int day)
{
    return daily_result_of(library_index(app_library(d->app)), day).state;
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

    assert_holds(desk_words(d), "Today · day 20836 · Beginner · easy logic");
    free(desk_paint(d).pixels);
    desk_key(d, KEY_ENTER);
    desk_run_tasks(d);
    assert_ok(daily_board(solver, MONDAY, &mines, &start));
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

TEST(one_click_copies_the_same_line_from_the_result_and_the_calendar)
{
    static const char line[] = "Minesweeper daily board 2027-01-18 · Beginner · easy logic · "
                               "Won in 12.34 s · Streak: 1 day";
    desk *d = desk_on(MONDAY);

    assert_int_equal(desk_find(d, "Copy result"), NO_ITEM);
    win(d, "Play");
    desk_press(d, "Copy result");
    assert_string_equal(clipboard(d), line);
    d->clipboard.size = 0;
    desk_press(d, "Calendar");
    desk_press(d, "Copy result");
    assert_string_equal(clipboard(d), line);
    assert_holds(desk_words(d), "Copied");
    desk_close(d);
}

TEST(later_attempts_are_practice_and_change_nothing)
{
    desk *d = desk_on(MONDAY);

    begin(d, "Play");
    lose(d);
    desk_act(d, ACTION_UNDO);
    assert_holds(desk_words(d), "Practice for day 20836");
    desk_clear_board(d);
    assert_holds(desk_words(d), "First attempt: Lost");
    desk_press(d, "Calendar");
    win(d, "Practise");
    assert_holds(desk_words(d), "Practice for day 20836 · First attempt: Lost");
    assert_int_equal(desk_find(d, "Copy result"), NO_ITEM);
    assert_int_equal(state_on(d, MONDAY), DAILY_LOST);
    desk_close(d);
}

TEST(help_shows_in_the_result_and_earns_no_streak)
{
    desk *d = desk_on(MONDAY);

    begin(d, "Play");
    desk_act(d, ACTION_HINT);
    desk_act(d, ACTION_HINT);
    desk_run_tasks(d);
    desk_clear_board(d);
    assert_holds(desk_words(d), "Won with help");
    desk_press(d, "Copy result");
    assert_holds(clipboard(d), "Won with help");
    assert_null(strstr(clipboard(d), "Streak"));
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
    win(other, "Practise");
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
    assert_holds(desk_words(d), "Streak: 1 day |");
    desk_wait(d, DAY_S * 1000);
    assert_holds(desk_words(d), "Today · day 20837 · Intermediate");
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_plays_the_board_that_everyone_gets_today),
        cmocka_unit_test(first_click_away_from_the_marked_cell_costs_nothing),
        cmocka_unit_test(one_click_copies_the_same_line_from_the_result_and_the_calendar),
        cmocka_unit_test(later_attempts_are_practice_and_change_nothing),
        cmocka_unit_test(help_shows_in_the_result_and_earns_no_streak),
        cmocka_unit_test(unfinished_attempt_is_continued_even_behind_newer_games),
        cmocka_unit_test(killing_the_game_after_the_first_click_gives_no_second_attempt),
        cmocka_unit_test(second_window_asks_before_it_spoils_the_attempt_in_the_first),
        cmocka_unit_test(future_days_wait_for_midnight_and_the_streak_grows),
        cmocka_unit_test(days_stand_under_their_weekdays_from_the_systems_first),
        cmocka_unit_test(leaving_the_calendar_cancels_the_deal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
