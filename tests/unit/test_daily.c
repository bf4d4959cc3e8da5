#include "formats/bytes.h"
#include "support/check.h"
#include "formats/calendar.h"
#include "training/daily.h"

static int day_of(const char *text)
{
    int day = 0;

    assert_true(calendar_parse(text, &day));
    return day;
}

TEST(known_dates_have_their_numbers_and_weekdays)
{
    assert_int_equal(day_of("1970-01-01"), DAILY_FIRST_DAY);
    assert_int_equal(day_of("2000-02-29"), 11016);
    assert_int_equal(day_of("9999-12-31"), DAILY_LAST_DAY);
    assert_int_equal(calendar_weekday(day_of("2027-01-04")), CALENDAR_MONDAY);
    assert_int_equal(calendar_weekday(day_of("1969-12-28")), CALENDAR_SUNDAY);
}

TEST(local_day_turns_at_the_local_midnight)
{
    assert_int_equal(calendar_local_day(86399, 0), 0);
    assert_int_equal(calendar_local_day(86399, 60), 1);
    assert_int_equal(calendar_local_day(0, -60), -1);
    for (int offset_min = -12 * 60; offset_min <= 14 * 60; offset_min += 15) {
        for (int day = -1; day <= 1; day++) {
            const int64_t start_s = calendar_day_start(day, offset_min);
            assert_int_equal(calendar_local_day(start_s, offset_min), day);
            assert_int_equal(calendar_local_day(start_s - 1, offset_min), day - 1);
        }
    }
}

TEST(every_day_of_a_whole_leap_cycle_has_its_own_date)
{
    for (int day = day_of("1900-01-01"); day <= day_of("2300-12-31"); day++) {
        assert_int_equal(day_of(calendar_iso(day).text), day);
    }
}

TEST(date_that_does_not_exist_is_refused)
{
    static const char *const bad[] = {"",           "2027-02-29", "2100-02-29",  "2027-13-01",
                                      "2027-00-10", "2027-1-1",   "2027-01-011", "0000-01-01"};

    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(calendar_parse(bad[i], &(int){0}));
    }
}

/* Players compare their times on these boards. Never change a figure here. */
TEST(pinned_dates_keep_their_boards)
{
    static const struct {
        const char *date;
        int start;
        uint32_t checksum;
    } pinned[] = {{"1970-01-01", 36, 0x546AA1CF},  {"2027-01-04", 42, 0xDE5768C9},
                  {"2027-01-05", 124, 0x37BF9195}, {"2027-01-06", 108, 0xB4F6BEB1},
                  {"2027-01-07", 69, 0x502689E1},  {"2027-01-08", 137, 0x8FB78C86},
                  {"2027-01-09", 222, 0x741EEEA0}, {"2027-01-10", 139, 0x89A9EDF2},
                  {"2027-01-17", 198, 0xF0BC1994}, {"2032-02-29", 308, 0x95CEE252},
                  {"9999-12-31", 153, 0x5D852748}};
    ms_solver *solver = ms_solver_create(NULL);

    for (int i = 0; i < COUNT_OF(pinned); i++) {
        ms_layout layout;
        int start = MS_NO_CELL;
        assert_ok(daily_board(solver, day_of(pinned[i].date), &layout, &start));
        assert_int_equal(start, pinned[i].start);
        assert_int_equal(bytes_checksum((ms_bytes){layout.mines, ms_cell_count(layout.size)}),
                         pinned[i].checksum);
        ms_layout_free(&layout);
    }
    ms_solver_destroy(solver);
}

TEST(boards_need_no_guess_and_grow_harder_through_the_week)
{
    ms_solver *solver = ms_solver_create(NULL);
    const int monday = day_of("2031-06-02");
    ms_layout layout;
    int start = MS_NO_CELL;

    for (int day = monday; day < monday + CALENDAR_WEEK; day++) {
        const daily_kind kind = daily_kind_of(day);
        const daily_kind before = daily_kind_of(day - 1);
        ms_logic logic = MS_LOGIC_ANY;
        assert_true(day == monday || kind.size.mines > before.size.mines ||
                    (kind.size.mines == before.size.mines && kind.logic > before.logic));
        assert_ok(daily_board(solver, day, &layout, &start));
        assert_ok(ms_grade(solver, &layout, start, &logic));
        assert_int_equal(logic, kind.logic == MS_LOGIC_FIENDISH ? MS_LOGIC_HARD : kind.logic);
        ms_layout_free(&layout);
    }
    assert_int_equal(daily_board(solver, DAILY_FIRST_DAY - 1, &layout, &start), MS_BAD_NUMBER);
    assert_int_equal(daily_board(solver, DAILY_LAST_DAY + 1, &layout, &start), MS_BAD_NUMBER);
    ms_solver_destroy(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_dates_have_their_numbers_and_weekdays),
        cmocka_unit_test(local_day_turns_at_the_local_midnight),
        cmocka_unit_test(every_day_of_a_whole_leap_cycle_has_its_own_date),
        cmocka_unit_test(date_that_does_not_exist_is_refused),
        cmocka_unit_test(pinned_dates_keep_their_boards),
        cmocka_unit_test(boards_need_no_guess_and_grow_harder_through_the_week),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
