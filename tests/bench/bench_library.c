/* Undo and saving in a very long game, the list at 100,000 games, and importing. CPU time, except
 * for adding imports, which waits for the disk. The list and the imports are in a real folder. */
#include "bench/clock.h"
#include "library/importing.h"
#include "library/kinds_played.h"
#include "library/index/digests.h"
#include "library/stored_names.h"
#include "library/index/totals.h"
#include "os/data_folder.h"
#include "support/games.h"
#include "support/scratch_folder.h"

#include <stdio.h>

enum {
    LONG_GAME_EVENTS = 868000,
    GAMES = 100000,
    RUNS = 5,
    UNDOS = 1000,
    IMPORTS = 4000,
    BATCH = 50
};

static void measure_long_game(void)
{
    const game_window w = window_first();
    const ms_event flag = ms_event_on_cell((ms_size){5, 3, 2}, MS_EVENT_MARK, MINE_CELL, 0);
    match *m = small_match(1);

    open_cell_at(m, FIRST_CELL, 0);
    for (int i = 0; i < LONG_GAME_EVENTS; i++) {
        match_feed(m, i % 50 == 0 ? flag : (ms_event){.x = (int16_t)(i % 70)}, i);
    }
    library_save(w.lib, m, LONG_GAME_EVENTS);
    const size_t before = memory_storage_disk(w.store)->bytes_written;
    for (int ms = 2000; ms <= 10000; ms += 2000) {
        library_save(w.lib, m, LONG_GAME_EVENTS + ms);
    }
    printf("idle_saves_10_s_bytes\t%zu\n", memory_storage_disk(w.store)->bytes_written - before);
    const double start = cpu_ms();
    for (int i = 0; i < UNDOS; i++) {
        match_undo(m, LONG_GAME_EVENTS + 10000);
    }
    printf("undo_868000_events_ms\t%.5f\n", (cpu_ms() - start) / UNDOS);
    match_close(m);
    window_close(w);
}

/* Two games in three are lost, and each loss has its verdict as an entry of its own. */
static void write_list(library *lib)
{
    static const char *const players[] = {"Zoe", "Alexander", "玩家"};
    ms_random random = ms_random_from_seed(1);
    ms_buffer log = {0};

    for (int i = 0; i < GAMES; i++) {
        listed_game game = {.ended_at_s = NOON_S + i * INT64_C(300) - i % 7 * INT64_C(900),
                            .ending = 1};
        game.id = ms_random_next(&random);
        game.player = players[i % 3];
        game.size = ms_level_size((ms_level)ms_random_below(&random, MS_CUSTOM));
        game.time_ms = 1000 + ms_random_below(&random, 200000);
        game.solved_bbbv = game.bbbv = (uint16_t)ms_random_below(&random, 250);
        game.clicks = 1 + ms_random_below(&random, 400);
        game.outcome = ms_random_below(&random, 3) == 0 ? ENDED_WON : ENDED_LOST;
        listing_write_row(&game, &log);
        if (game.outcome == ENDED_LOST) {
            game.verdict = MS_VERDICT_FORCED_GUESS;
            listing_write_verdict(&game, &log);
        }
    }
    append_to_log(library_storage(lib), HISTORY_PATH, &log);
}

/* About as large as an Expert game's, and the latest first, as the backlog makes them. */
static void write_digests(library *lib)
{
    ms_random random = ms_random_from_seed(2);
    library *other = library_open(library_storage(lib));
    ms_buffer log = {0};
    int count = 0;
    const listed_game *rows = game_index_rows(library_index(other), &count);

    for (int i = count - 1; i >= 0; i--) {
        const int clicks = rows[i].clicks;
        digest d = {.time_ms = rows[i].time_ms,
                    .traced = true,
                    .path_px = (uint32_t)ms_random_below(&random, 20000),
                    .luck = (float)ms_random_below(&random, 1000000) / 1e6F,
                    .effective_clicks = (uint16_t)ms_random_below(&random, clicks),
                    .zini = (uint16_t)ms_random_below(&random, 200),
                    .human_zini = (uint16_t)ms_random_below(&random, 200),
                    .easy_median_ms = 300,
                    .left_clicks = clicks / 2,
                    .right_clicks = clicks / 4,
                    .chords = clicks / 4,
                    .openings = (uint16_t)ms_random_below(&random, 25),
                    .islands = (uint16_t)ms_random_below(&random, 40)};
        for (int pattern = 1; pattern <= 12; pattern++) {
            d.patterns[pattern] = (digest_pattern){3, 0, 700, 900};
        }
        digests_write_entry(rows[i].id, rows[i].ending, &d, &log);
    }
    library_close(other);
    append_to_log(library_storage(lib), DIGESTS_PATH, &log);
}

/* The median, and in `*found` how many games pass. */
static double time_choosing(const game_index *index, const game_filter *filter, game_column column,
                            int *found)
{
    double times[RUNS];

    for (int run = 0; run < RUNS; run++) {
        game_selection chosen = {0};
        const double start = cpu_ms();
        assert_ok(selection_make(index, filter, column, true, &chosen));
        times[run] = cpu_ms() - start;
        *found = chosen.count;
        selection_free(&chosen);
    }
    return median(times, RUNS);
}

static double time_slowest_column(const game_index *index, game_column first, game_column end)
{
    double slowest = 0;

    for (game_column column = first; column < end; column++) {
        int found = 0;
        const double ms = time_choosing(index, &(game_filter){.presets = ~0U}, column, &found);
        assert_int_equal(found, GAMES);
        slowest = ms > slowest ? ms : slowest;
    }
    return slowest;
}

static double time_reading(library *lib)
{
    double times[RUNS];

    for (int run = 0; run < RUNS; run++) {
        const double start = cpu_ms();
        library *fresh = library_open(library_storage(lib));
        (void)library_index(fresh);
        times[run] = cpu_ms() - start;
        library_close(fresh);
    }
    return median(times, RUNS);
}

static void measure_queries(const game_index *index)
{
    const game_filter narrow = {.player = "Alexander", .least_bbbv = 30, .most_bbbv = 220};
    game_selection all = {0};
    played_kinds played = {0};
    ms_buffer csv = {0};
    int found = 0;

    printf("list_100000_filter_sort_ms\t%.1f\n",
           time_slowest_column(index, COLUMN_DATE, FIRST_FIGURE_COLUMN));
    printf("list_100000_sort_by_figure_ms\t%.1f\n",
           time_slowest_column(index, FIRST_FIGURE_COLUMN, COLUMN_COUNT));
    printf("list_100000_filter_player_bbbv_ms\t%.1f\n",
           time_choosing(index, &narrow, COLUMN_DATE, &found));
    assert_between(found, GAMES / 5, GAMES / 3);
    double start = cpu_ms();
    assert_ok(kinds_played(index, &played));
    printf("list_100000_kinds_played_ms\t%.1f\n", cpu_ms() - start);
    assert_ok(selection_make(index, &(game_filter){0}, COLUMN_DATE, false, &all));
    start = cpu_ms();
    assert_ok(selection_write_csv(index, &all, ',', &csv));
    printf("list_100000_csv_ms\t%.1f\n", cpu_ms() - start);
    ms_buffer_free(&csv);
    selection_free(&all);
    kinds_played_free(&played);
}

static void measure_list(library *lib)
{
    write_list(lib);
    printf("list_100000_read_ms\t%.1f\n", time_reading(lib));
    write_digests(lib);
    printf("list_100000_read_with_digests_ms\t%.1f\n", time_reading(lib));
    measure_queries(library_index(lib));
}

typedef struct {
    ms_solver *solver;
    size_t source_bytes;
    size_t kept_bytes;
    double ms;
    prepared_game last;
} import_figures;

static void import_one(const char *folder, const char *name, void *context)
{
    import_figures *figures = context;
    ms_buffer file = read_whole(folder, name);
    const double start = cpu_ms();
    prepared_game game;
    ms_error error;

    assert_ok(importing_prepare(figures->solver, buffer_bytes(&file), MS_FORMAT_AVF, NULL, &game,
                                &error));
    figures->ms += cpu_ms() - start;
    figures->source_bytes += file.size;
    figures->kept_bytes += game.file.size;
    importing_free(&figures->last);
    figures->last = game;
    ms_buffer_free(&file);
}

static void measure_adding(library *lib, const prepared_game *game)
{
    static prepared_game batch[BATCH];
    (void)library_index(lib);
    const double start = wall_ms();
    int added = 0;

    for (int i = 0; i < IMPORTS; i++) {
        batch[i % BATCH] = *game;
        batch[i % BATCH].row.identity = batch[i % BATCH].row.id += (uint64_t)i;
        if (i % BATCH == BATCH - 1) {
            assert_ok(importing_add(lib, batch, BATCH, &added));
            assert_true(library_flush(lib));
            assert_int_equal(added, BATCH);
        }
    }
    printf("import_add_4000_ms\t%.0f\n", wall_ms() - start);
    assert_int_equal(library_take_trouble(lib).kind, TROUBLE_NONE);
}

int main(void)
{
    const phrase folder = scratch_folder();
    storage *store = data_folder_open_storage(folder.text, NULL);
    library *lib = library_open(store);
    import_figures figures = {.solver = ms_solver_create(NULL)};

    measure_long_game();
    measure_list(lib);
    const int files = for_each_shared("arbiter", ".avf", import_one, &figures);
    if (files > 0) {
        printf("import_prepare_per_game_ms\t%.2f\nkept_share_of_avf\t%.3f\n", figures.ms / files,
               (double)figures.kept_bytes / (double)figures.source_bytes);
        measure_adding(lib, &figures.last);
    } else {
        fputs("Skipped importing: MINESWEEPER_SHARED is not set.\n", stderr);
    }
    importing_free(&figures.last);
    ms_solver_destroy(figures.solver);
    library_close(lib);
    data_folder_close_storage(store);
    scratch_remove(folder.text);
    return 0;
}
