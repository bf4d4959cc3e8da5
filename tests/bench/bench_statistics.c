/* Opening Progress and a review with 100,000 analysed games, all on one board, which is the
 * slowest case. CPU time, with the library in memory. */
#include "app/review/review.h"
#include "bench/clock.h"
#include "library/index/digests.h"
#include "support/games.h"
#include "support/desk.h"
#include "support/made_up_games.h"
#include "training/flow.h"

#include <math.h>
#include <stdio.h>

enum { GAMES = 100000, RUNS = 7, REVIEWS = 21, SEEKS = 40 };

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
                                  .bbbv = 150,
                                  .solved_bbbv = 150,
                                  .outcome = won ? ENDED_WON : ENDED_LOST,
                                  .verdict = (uint8_t)(won ? 0 : 1 + i % 4)};
        digest summary = {
            .easy_moves = 150,
            .easy_median_ms = 300,
            .fatal = game.verdict,
            .zini = 110,
            .budget = {190, 30, {game.time_ms - 15000, 6000, 3500, 2500, 2000, 1000, 0}, 500}};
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

static void time_progress(desk *d)
{
    double times[2][RUNS];

    for (int run = 0; run < RUNS; run++) {
        const double start = cpu_ms();
        desk_act(d, ACTION_STATISTICS);
        times[0][run] = cpu_ms() - start;
        desk_run_tasks(d);
        free(desk_paint(d).pixels);
        times[1][run] = cpu_ms() - start;
        assert_int_not_equal(desk_find(d, "of 100000"), NO_ITEM);
        desk_key(d, KEY_ESCAPE);
    }
    printf("progress_100000_window_thread_ms\t%.1f\nprogress_100000_painted_ms\t%.1f\n",
           median(times[0], RUNS), median(times[1], RUNS));
}

/* Jumps to places all over the game, and paints what each changes. */
static double worst_seek_ms(desk *d)
{
    const item_handler seek = desk_control(d, "Place in the replay")->press;
    double worst = 0;

    d->mirror = desk_paint(d);
    for (int i = 0; i < SEEKS; i++) {
        const double start = cpu_ms();
        seek(stack_top(d->app), ms_random_below(&d->random, SLIDER_RANGE));
        desk_refresh(d);
        worst = fmax(worst, cpu_ms() - start);
    }
    free(d->mirror.pixels);
    d->mirror.pixels = NULL;
    return worst;
}

/* The games are won with a wandering mouse, and many guesses. */
static void time_reviews(desk *d, const char *name)
{
    double opening[REVIEWS];
    double seeking = 0;

    for (int i = 0; i < REVIEWS; i++) {
        game_record record = {.dealt = true,
                              .start_cell = MS_NO_CELL,
                              .replay = made_up_win(&d->random, ms_level_size(MS_EXPERT))};
        const double start = cpu_ms();
        review_open(d->app, &record, REVIEW_LEADING);
        desk_run_tasks(d);
        free(desk_paint(d).pixels);
        opening[i] = cpu_ms() - start;
        assert_int_not_equal(desk_find(d, "Why?"), NO_ITEM);
        seeking = fmax(seeking, worst_seek_ms(d));
        desk_key(d, KEY_ESCAPE);
    }
    printf("review_%s_painted_ms\t%.1f\n", name, median(opening, REVIEWS));
    printf("review_%s_painted_worst_ms\t%.1f\nreview_%s_seek_worst_ms\t%.1f\n", name,
           opening[REVIEWS - 1], name, seeking);
}

static void time_flow_boards(void)
{
    double worst = 0;

    for (int i = 0; i < 1000; i++) {
        const double start = cpu_ms();
        flow_run run;
        assert_ok(flow_begin(TOPIC_NEXT_PLACE + i % 5, (uint64_t)i, &run));
        worst = fmax(worst, cpu_ms() - start);
        flow_free(&run);
    }
    printf("flow_board_worst_ms\t%.1f\n", worst);
}

int main(void)
{
    desk *d = desk_open();

    time_flow_boards();
    time_reviews(d, "empty");
    fill_library(d);
    time_progress(d);
    time_reviews(d, "100000");
    desk_close(d);
    return 0;
}
