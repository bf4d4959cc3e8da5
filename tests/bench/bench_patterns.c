/* Times the pattern recogniser on played Expert positions, and counts how much it names. Prints a
 * name and a value per line: microseconds of CPU, a count or a share. */
#include "bench/clock.h"
#include "coach/patterns/waiting.h"
#include "support/boards.h"
#include "support/played.h"

#include <stdio.h>

enum { GAMES = 100, REPEATS = 10 };

typedef struct {
    ms_solver *solver;
    grid g;
    int positions;
    int rows; /* that need more than one number */
    int named;
    int moves;
    double table_ms;
    double scan_ms[SHAPES_CHAINS + 1];
    double waiting_ms;
} totals;

static void measure_position(const ms_view *view, const ms_layout *layout, void *context)
{
    totals *t = context;
    ms_pattern_table table;
    double start = cpu_ms();

    (void)layout;
    assert_ok(ms_patterns_find(t->solver, view, &table));
    t->table_ms += cpu_ms() - start;
    t->positions++;
    for (int i = 0; i < table.count; i++) {
        t->rows += table.rows[i].clue_count > 1;
        t->named += table.rows[i].clue_count > 1 && table.rows[i].pattern != MS_PATTERN_OTHER;
    }
    ms_pattern_table_free(&table);
    for (shape_reach reach = SHAPES_PICTURED; reach <= SHAPES_CHAINS; reach++) {
        start = cpu_ms();
        for (int i = 0; i < REPEATS; i++) {
            assert_ok(waiting_load(&t->g, view, NULL));
            shapes_present(&t->g, reach);
        }
        t->scan_ms[reach] += (cpu_ms() - start) / REPEATS;
    }
}

static void measure_replay(const char *folder, const char *name, void *context)
{
    totals *t = context;
    ms_document game = load_whole(folder, name);
    ms_view before;
    ms_play play;

    assert_ok(ms_replay_begin(&game.replay, &play));
    assert_ok(ms_view_copy(&before, &play.game.view));
    for (int i = 0; i < game.replay.event_count && ms_level_of(before.size) == MS_EXPERT; i++) {
        const ms_move move = ms_play_feed(&play, game.replay.events[i]);
        if (move.kind == MS_MOVE_OPEN && play.game.changed_count > 0 &&
            play.game.phase == MS_PLAYING) {
            ms_pattern pattern = MS_PATTERN_NONE;
            ms_game_view_before_move(&play.game, &before);
            const double start = cpu_ms();
            assert_ok(
                waiting_pattern(t->solver, &before, &game.replay.layout, move.cell, &pattern));
            t->waiting_ms += cpu_ms() - start;
            t->moves++;
            measure_position(&before, NULL, t);
        }
    }
    ms_view_free(&before);
    ms_game_free(&play.game);
    ms_document_free(&game);
}

static void report(const char *source, totals *t)
{
    const double each = 1000.0 / t->positions;

    printf("patterns-%s-rows\t%d\n", source, t->rows);
    printf("patterns-%s-named\t%f\n", source, (double)t->named / t->rows);
    printf("patterns-%s-table-us\t%f\n", source, t->table_ms * each);
    printf("patterns-%s-scan-us\t%f\n", source, t->scan_ms[SHAPES_PICTURED] * each);
    printf("patterns-%s-scan-chains-us\t%f\n", source, t->scan_ms[SHAPES_CHAINS] * each);
    grid_free(&t->g);
}

int main(void)
{
    totals stuck = {.solver = ms_solver_create(NULL)};
    totals replayed = {.solver = stuck.solver};

    for (uint64_t seed = 0; seed < GAMES; seed++) {
        visit_stuck_positions(stuck.solver, ms_level_size(MS_EXPERT), seed, true, measure_position,
                              &stuck);
    }
    report("stuck", &stuck);
    if (for_each_shared("arbiter", ".avf", measure_replay, &replayed) > 0) {
        report("replayed", &replayed);
        printf("patterns-replayed-move-us\t%f\n", replayed.waiting_ms * 1000 / replayed.moves);
    }
    ms_solver_destroy(stuck.solver);
    return 0;
}
