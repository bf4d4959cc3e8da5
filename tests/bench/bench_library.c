/* Undo and saving in a very long game, the list at 100,000 games, and importing. CPU time, except
 * for adding imports, which waits for the disk. The list and the imports are in a real folder. */
#include "bench/clock.h"
#include "library/importing.h"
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

static double time_opening(library *lib, game_column column, double *choosing_ms)
{
    const double start = cpu_ms();
    library *fresh = library_open(library_storage(lib));
    const game_index *index = library_index(fresh);
    game_selection all = {0};

    const double read = cpu_ms();
    assert_ok(selection_make(index, &(game_filter){.presets = ~0U}, column, true, &all));
    const double end = cpu_ms();
    assert_int_equal(all.count, GAMES);
    selection_free(&all);
    library_close(fresh);
    *choosing_ms = end - read;
    return end - start;
}

static void measure_list(library *lib)
{
    double slowest[2] = {0};

    write_list(lib);
    for (game_column column = 0; column < COLUMN_COUNT; column++) {
        double times[2][RUNS];
        for (int run = 0; run < RUNS; run++) {
            times[0][run] = time_opening(lib, column, &times[1][run]);
        }
        for (int i = 0; i < 2; i++) {
            const double ms = median(times[i], RUNS);
            slowest[i] = ms > slowest[i] ? ms : slowest[i];
        }
    }
    printf("list_100000_read_filter_sort_ms\t%.1f\nlist_100000_filter_sort_ms\t%.1f\n", slowest[0],
           slowest[1]);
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
