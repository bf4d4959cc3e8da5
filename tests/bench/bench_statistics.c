/* Opening Progress and a report with 100,000 analysed games, all on one board, which is the
 * slowest case. CPU time, with the library in memory. */
#include "app/insight/usual.h"
#include "bench/clock.h"
#include "library/index/digests.h"
#include "support/games.h"
#include "support/desk.h"

#include <stdio.h>

enum { GAMES = 100000, RUNS = 7 };

/* Two games in three are lost, for any of the four causes. */
static void fill_library(desk *d)
{
    ms_buffer list = {0};
    ms_buffer digests = {0};

    for (int i = 0; i < GAMES; i++) {
        const bool won = ms_random_below(&d->random, 3) == 0;
        const listed_game game = {.id = ms_random_next(&d->random),
                                  .ended_at_s = d->epoch_s - (GAMES - i) * INT64_C(300),
                                  .player = "Zoe",
                                  .size = ms_level_size(MS_EXPERT),
                                  .time_ms = 50000 + ms_random_below(&d->random, 50000),
                                  .ending = 1,
                                  .solved_bbbv = 150,
                                  .outcome = won ? ENDED_WON : ENDED_LOST,
                                  .verdict = (uint8_t)(won ? 0 : 1 + i % 4)};
        digest summary = {.easy_moves = 150, .easy_median_ms = 300, .fatal = game.verdict};
        for (int pattern = 1; pattern <= 12; pattern++) {
            const uint16_t wait_ms = (uint16_t)(300 + ms_random_below(&d->random, 2000));
            summary.patterns[pattern] = (digest_pattern){3, 0, wait_ms, wait_ms};
        }
        listing_write_row(&game, &list);
        digests_write_entry(game.id, game.ending, &summary, &digests);
    }
    append_to_log(library_storage(d->app->library), HISTORY_PATH, &list);
    append_to_log(library_storage(d->app->library), DIGESTS_PATH, &digests);
    /* A launch reads it in the background. */
    (void)library_index(d->app->library);
}

int main(void)
{
    static const char *const names[] = {
        "statistics_100000_open_window_thread_ms", "statistics_100000_open_task_ms",
        "statistics_100000_choose_ms", "report_100000_usual_pace_window_thread_ms",
        "report_100000_usual_pace_task_ms"};
    desk *d = desk_open();
    double times[5][RUNS];

    fill_library(d);
    for (int run = 0; run < RUNS; run++) {
        const double start = cpu_ms();
        desk_act(d, ACTION_STATISTICS);
        const double asked = cpu_ms();
        desk_run_tasks(d);
        const double opened = cpu_ms();
        assert_int_not_equal(desk_find(d, "of 100000"), NO_ITEM);
        desk_choose(d, "Date", "All time");
        const double chosen = cpu_ms();
        const game_index *index = library_index(d->app->library);
        const double copied = cpu_ms();
        assert_int_equal(usual_beside(index, 0, ms_level_size(MS_EXPERT)).easy_ms, 300);
        times[0][run] = asked - start;
        times[1][run] = opened - asked;
        times[2][run] = chosen - opened;
        times[3][run] = copied - chosen;
        times[4][run] = cpu_ms() - copied;
        desk_key(d, KEY_ESCAPE);
    }
    for (int i = 0; i < 5; i++) {
        printf("%s\t%.1f\n", names[i], median(times[i], RUNS));
    }
    desk_close(d);
    return 0;
}
