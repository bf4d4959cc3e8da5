#include "formats/bytes.h"
#include "formats/calendar.h"
#include "formats/hash.h"
#include "support/check.h"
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

static void assert_board(int day, ms_level level, int start, uint32_t checksum)
{
    ms_solver *solver = ms_solver_create(NULL);
    ms_layout layout;
    int dealt_start = MS_NO_CELL;

    assert_ok(daily_board(solver, day, level, &layout, &dealt_start));
    assert_int_equal(dealt_start, start);
    assert_int_equal(hash_checksum((ms_bytes){layout.mines, ms_cell_count(layout.size)}), checksum);
    ms_layout_free(&layout);
    ms_solver_destroy(solver);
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

    for (int i = 0; i < COUNT_OF(pinned); i++) {
        const int day = day_of(pinned[i].date);
        assert_board(day, daily_original_level(day), pinned[i].start, pinned[i].checksum);
    }
}

/* Likewise. The first week has every other board. */
TEST(pinned_dates_keep_their_other_two_boards)
{
    static const struct {
        const char *date;
        ms_level level;
        int start;
        uint32_t checksum;
    } pinned[] = {{"2027-01-04", MS_INTERMEDIATE, 219, 0x8C2F4507},
                  {"2027-01-04", MS_EXPERT, 79, 0x6BF24792},
                  {"2027-01-05", MS_BEGINNER, 38, 0x32098D59},
                  {"2027-01-05", MS_EXPERT, 162, 0xA30324D4},
                  {"2027-01-06", MS_BEGINNER, 42, 0xB334A6D7},
                  {"2027-01-06", MS_EXPERT, 192, 0x8A2B92F4},
                  {"2027-01-07", MS_BEGINNER, 23, 0x5E50A5CF},
                  {"2027-01-07", MS_EXPERT, 133, 0xE3072FE0},
                  {"2027-01-08", MS_BEGINNER, 41, 0x6B61C3DD},
                  {"2027-01-08", MS_INTERMEDIATE, 116, 0x664A7293},
                  {"2027-01-09", MS_BEGINNER, 39, 0xC082F78D},
                  {"2027-01-09", MS_INTERMEDIATE, 169, 0x0746BCA1},
                  {"2027-01-10", MS_BEGINNER, 56, 0xC008A1CD},
                  {"2027-01-10", MS_INTERMEDIATE, 40, 0x76A5C243},
                  {"9999-12-31", MS_BEGINNER, 23, 0x7CA41A35},
                  {"9999-12-31", MS_INTERMEDIATE, 35, 0x4E7A8757}};

    for (int i = 0; i < COUNT_OF(pinned); i++) {
        assert_board(day_of(pinned[i].date), pinned[i].level, pinned[i].start, pinned[i].checksum);
    }
}

TEST(boards_need_no_guess_and_only_beginner_stays_easy_through_the_week)
{
    ms_solver *solver = ms_solver_create(NULL);
    const int monday = day_of("2031-06-02");

    for (int i = 0; i < CALENDAR_WEEK * DAILY_LEVELS; i++) {
        const int day = monday + i % CALENDAR_WEEK;
        const ms_level level = (ms_level)(i / CALENDAR_WEEK);
        const daily_kind kind = daily_kind_of(day, level);
        ms_logic logic = MS_LOGIC_ANY;
        ms_layout layout;
        int start = MS_NO_CELL;
        assert_true(day == monday || kind.logic >= daily_kind_of(day - 1, level).logic);
        assert_int_equal(daily_kind_of(monday + CALENDAR_SUNDAY, level).logic,
                         level == MS_BEGINNER ? MS_LOGIC_EASY : MS_LOGIC_FIENDISH);
        assert_ok(daily_board(solver, day, level, &layout, &start));
        assert_int_equal(ms_level_of(layout.size), level);
        assert_ok(ms_grade(solver, &layout, start, &logic));
        assert_int_equal(logic, kind.logic == MS_LOGIC_FIENDISH ? MS_LOGIC_HARD : kind.logic);
        ms_layout_free(&layout);
    }
    ms_solver_destroy(solver);
}

TEST(day_or_level_out_of_range_has_no_board)
{
    ms_solver *solver = ms_solver_create(NULL);
    ms_layout layout;
    int start = MS_NO_CELL;

    assert_int_equal(daily_board(solver, DAILY_FIRST_DAY - 1, MS_EXPERT, &layout, &start),
                     MS_BAD_NUMBER);
    assert_int_equal(daily_board(solver, DAILY_LAST_DAY + 1, MS_EXPERT, &layout, &start),
                     MS_BAD_NUMBER);
    assert_int_equal(daily_board(solver, DAILY_FIRST_DAY, MS_CUSTOM, &layout, &start),
                     MS_BAD_NUMBER);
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
        cmocka_unit_test(pinned_dates_keep_their_other_two_boards),
        cmocka_unit_test(boards_need_no_guess_and_only_beginner_stays_easy_through_the_week),
        cmocka_unit_test(day_or_level_out_of_range_has_no_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
