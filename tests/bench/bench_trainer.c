/* What the trainer costs the window's thread, in CPU time, with storage in memory. */
#include "app/learn/drills.h"
#include "bench/clock.h"
#include "library/index/digests.h"
#include "library/stored_names.h"
#include "support/games.h"
#include "support/pupil.h"

#include <stdio.h>

enum { GAMES = 100000, ANSWERS = 200 };

static void fill_library(library *lib)
{
    digest summary = {.easy_moves = 100, .easy_median_ms = 400};
    ms_buffer list = {0};
    ms_buffer digests = {0};

    for (int pattern = 1; pattern < 12; pattern++) {
        summary.patterns[pattern] = (digest_pattern){3, 0, 900, 1000};
    }
    for (int i = 1; i <= GAMES; i++) {
        const listed_game game = {
            .id = (uint64_t)i, .player = "", .size = ms_level_size(MS_EXPERT), .ending = 1};
        listing_write_row(&game, &list);
        digests_write_entry(game.id, game.ending, &summary, &digests);
    }
    append_to_log(library_storage(lib), HISTORY_PATH, &list);
    append_to_log(library_storage(lib), DIGESTS_PATH, &digests);
    /* A launch reads it in the background. */
    (void)library_index(lib);
}

static void measure_practise(void)
{
    desk *d = desk_open();

    fill_library(app_library(d->app));
    const double start = cpu_ms();
    desk_act(d, ACTION_PRACTISE);
    const double opened = cpu_ms();
    desk_run_tasks(d);
    printf("practise_100000_games_window_ms\t%.1f\n", opened - start);
    printf("practise_100000_games_background_ms\t%.1f\n", cpu_ms() - opened);
    assert_true(app_scene(d->app)->board.takes_moves);
    desk_close(d);
}

/* From the judge's start to the next position's pixels, without their text. */
static void measure_next_position(void)
{
    desk *d = desk_open();
    double worst = 0;

    drills_start(d->app, MS_PATTERN_NONE);
    for (int i = 0; i < ANSWERS; i++) {
        desk_run_tasks(d);
        assert_true(pupil_move(d, PUPIL_RIGHT, 250));
        const double start = cpu_ms();
        desk_run_task(d);
        free(desk_paint(d).pixels);
        const double spent = cpu_ms() - start;
        worst = spent > worst ? spent : worst;
    }
    printf("drill_next_position_worst_ms\t%.2f\n", worst);
    desk_close(d);
}

int main(void)
{
    measure_practise();
    measure_next_position();
    return 0;
}
