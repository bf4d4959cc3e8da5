/* Times the dealing of daily boards over two years. Prints a level and a logic, and then the
 * median, the 95th percentile and the most milliseconds, and the percentage over 200 ms. The last
 * line is the median for all that the page asks of a large library. */
#include "bench/clock.h"
#include "formats/calendar.h"
#include "library/daily_results.h"
#include "library/index/index_building.h"
#include "support/check.h"
#include "training/daily.h"

#include <stdio.h>

enum { FIRST_DAY = 20819, DAYS = 731, BUDGET_MS = 200 }; /* from 2027-01-01 */

static void time_boards(ms_solver *solver, ms_level level, ms_logic logic)
{
    static const char *const levels[DAILY_LEVELS] = {"beginner", "intermediate", "expert"};
    double times_ms[DAYS];
    int count = 0;
    int slow = 0;

    for (int day = FIRST_DAY; day < FIRST_DAY + DAYS; day++) {
        if (daily_kind_of(day, level).logic == logic) {
            const double start = cpu_ms();
            ms_layout layout;
            assert_ok(daily_board(solver, day, level, &layout, &(int){0}));
            times_ms[count] = cpu_ms() - start;
            slow += times_ms[count++] > BUDGET_MS;
            ms_layout_free(&layout);
        }
    }
    if (count > 0) {
        const double middle_ms = median(times_ms, count);
        printf("%s %s\t%.2f\t%.2f\t%.2f\t%.0f\n", levels[level], listing_logic_word(logic),
               middle_ms, times_ms[count * 95 / 100], times_ms[count - 1], 100.0 * slow / count);
        fflush(stdout);
    }
}

/* The latest games are ten years of daily boards, all won on their days. */
static game_index *large_index(int games, int daily_games)
{
    game_index *index = game_index_create();
    ms_buffer entries = {0};

    for (int i = 0; i < games; i++) {
        const ms_level level = (ms_level)(i % DAILY_LEVELS);
        const int day = FIRST_DAY - (games - 1 - i) / DAILY_LEVELS;
        const bool is_daily = i >= games - daily_games;
        const listed_game row = {.id = (uint64_t)i + 1,
                                 .turn = i + 1,
                                 .board = (uint64_t)i + 1,
                                 .ended_at_s = calendar_day_start(day, 0),
                                 .player = "",
                                 .size = ms_level_size(level),
                                 .day = day,
                                 .ending = 1,
                                 .revision = 1,
                                 .origin = is_daily ? ORIGIN_DAILY : ORIGIN_DEALT};
        listing_write_row(&row, &entries);
        if (is_daily) {
            daily_write_try(day, level, row.ended_at_s, row.id, &entries);
        }
    }
    game_index_take_entries(index, buffer_bytes(&entries));
    assert_ok(game_index_settle(index));
    ms_buffer_free(&entries);
    return index;
}

static void time_page(void)
{
    enum { GAMES = 100000, STREAK = 3650, MONTH = 31, RUNS = 21 };
    game_index *index = large_index(GAMES, STREAK * DAILY_LEVELS);
    double times_ms[RUNS];

    for (int run = 0; run < RUNS; run++) {
        const double start = cpu_ms();
        assert_int_equal(daily_streak(index, FIRST_DAY), STREAK);
        assert_int_equal(daily_longest_streak(index), STREAK);
        assert_int_equal(daily_suited_level(index), MS_EXPERT);
        for (int day = FIRST_DAY - MONTH; day < FIRST_DAY; day++) {
            bool solved = false;
            for (ms_level level = MS_BEGINNER; level <= MS_EXPERT; level++) {
                solved |= daily_result_of(index, day, level).solved;
            }
            assert_true(solved);
        }
        times_ms[run] = cpu_ms() - start;
    }
    printf("page with %d games\t%.2f\n", GAMES, median(times_ms, RUNS));
    game_index_release(index);
}

int main(void)
{
    ms_solver *solver = ms_solver_create(NULL);

    for (ms_level level = MS_BEGINNER; level <= MS_EXPERT; level++) {
        for (ms_logic logic = MS_LOGIC_EASY; logic <= MS_LOGIC_FIENDISH; logic++) {
            time_boards(solver, level, logic);
        }
    }
    ms_solver_destroy(solver);
    time_page();
    return 0;
}
