/* Whatever the application calls today turns at the player's midnight, and not at UTC's. */
#include "support/desk_words.h"
#include "support/pupil.h"
#include "training/practise.h"

enum { DAY_S = 86400, MONDAY = 20836 }; /* 2027-01-18 */

/* In each, UTC is on another date at one end of the local day. */
static const int offsets_min[] = {13 * 60, 5 * 60 + 45, -(3 * 60 + 30), -8 * 60};

/* Sets the clock on the wall to this many seconds after Monday began. */
static void set_wall_clock(desk *d, int second)
{
    d->epoch_s = (int64_t)MONDAY * DAY_S + second - d->utc_offset_min * 60 - d->now_ms / 1000;
}

static desk *desk_at_monday_midnight(int utc_offset_min)
{
    desk *d = desk_open();

    d->utc_offset_min = utc_offset_min;
    set_wall_clock(d, 0);
    return d;
}

TEST(daily_page_turns_by_itself_at_the_local_midnight)
{
    for (int i = 0; i < COUNT_OF(offsets_min); i++) {
        desk *d = desk_at_monday_midnight(offsets_min[i]);
        desk_act(d, ACTION_DAILY);
        assert_says(d, "Today · day 20836");
        desk_wait(d, (DAY_S - 1) * 1000);
        assert_says(d, "Today · day 20836");
        assert_int_equal(app_next_tick_ms(d->app), 1000);
        desk_wait(d, 1000);
        assert_says(d, "Today · day 20837");
        desk_close(d);
    }
}

static void win_at(desk *d, int second)
{
    set_wall_clock(d, second);
    desk_play_picture(d, "00000/11211/.*.*./*..*.");
    desk_clear_board(d);
    desk_run_tasks(d);
}

TEST(statistics_today_begins_at_the_local_midnight)
{
    for (int i = 0; i < COUNT_OF(offsets_min); i++) {
        desk *d = desk_at_monday_midnight(offsets_min[i]);
        win_at(d, -1);
        win_at(d, 0);
        win_at(d, DAY_S - 1);
        desk_act(d, ACTION_STATISTICS);
        desk_run_tasks(d);
        assert_says(d, "Won 3 of 3");
        desk_choose(d, "Date", "Today");
        assert_says(d, "Won 2 of 2");
        desk_close(d);
    }
}

/* Plays a round of Practise, fails the puzzles in it, and returns how many there were. */
static int fail_puzzles_at(desk *d, int second)
{
    int puzzles = 0;

    set_wall_clock(d, second);
    desk_act(d, ACTION_PRACTISE);
    desk_run_tasks(d);
    for (int i = 0; i < PRACTISE_ITEMS; i++) {
        const bool is_puzzle = desk_find(d, "From one of your games") != NO_ITEM;
        pupil_answers(d, is_puzzle ? PUPIL_WRONG : PUPIL_RIGHT, 300);
        if (is_puzzle) {
            pupil_reads_on(d);
            puzzles++;
        }
    }
    desk_wait(d, 1);
    desk_key(d, KEY_ESCAPE);
    return puzzles;
}

TEST(failed_puzzle_comes_back_after_the_local_midnight)
{
    for (int i = 0; i < COUNT_OF(offsets_min); i++) {
        desk *d = desk_at_monday_midnight(offsets_min[i]);
        desk_play_picture(d, "00000/11211/.*.*./*..*.");
        desk_wait(d, 3000);
        desk_click(d, 11);
        assert_int_equal(fail_puzzles_at(d, 10), 1);
        assert_int_equal(fail_puzzles_at(d, DAY_S - 60), 0);
        assert_int_equal(fail_puzzles_at(d, DAY_S), 1);
        desk_close(d);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(daily_page_turns_by_itself_at_the_local_midnight),
        cmocka_unit_test(statistics_today_begins_at_the_local_midnight),
        cmocka_unit_test(failed_puzzle_comes_back_after_the_local_midnight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
