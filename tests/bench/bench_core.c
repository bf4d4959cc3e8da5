/* Times the generator, the solver and the coach. Prints a name and milliseconds per line. */
#include "bench/clock.h"
#include "minesweeper/generator.h"
#include "minesweeper/guess.h"
#include "support/boards.h"

#include <stdio.h>

enum { MAX_POSITIONS = 200, ROUNDS = 9 };

typedef struct {
    char names[MAX_POSITIONS][16];
    ms_document positions[MAX_POSITIONS];
    int count;
} collection;

static double risk[MS_MAX_SIDE * MS_MAX_SIDE];

static void time_generator(ms_solver *solver, ms_size size, int boards)
{
    ms_deal deal = {.start = ms_cell_at(size, size.width / 2, size.height / 2),
                    .effort = MS_EFFORT_FULL};
    ms_layout layout;

    assert_ok(ms_layout_init(&layout, size));
    const double start = cpu_ms();
    for (int i = 0; i < boards; i++, deal.seed++) {
        assert_ok(ms_generate(solver, &deal, &layout));
    }
    printf("%dx%dx%d\t%f\n", size.width, size.height, size.mines, (cpu_ms() - start) / boards);
    ms_layout_free(&layout);
}

static void collect(const char *folder, const char *name, void *context)
{
    collection *c = context;

    assert_true(c->count < MAX_POSITIONS);
    snprintf(c->names[c->count], sizeof c->names[0], "%.*s", (int)strcspn(name, "."), name);
    c->positions[c->count++] = load_whole(folder, name);
}

/* Cold: making the solver and growing its memory are part of the time. */
static double time_solve(const ms_view *view, bool exact)
{
    ms_odds odds = {.risk = risk};
    const double start = wall_ms();
    ms_solver *solver = ms_solver_create(NULL);

    assert_ok(ms_solve(solver, view, &odds));
    const double elapsed = wall_ms() - start;
    assert_int_equal(odds.exact, exact);
    ms_solver_destroy(solver);
    return elapsed;
}

/* In rounds over all positions, since repeating one would flatter the caches and the branch
 * predictor. The calls are too short for the CPU clock, and elapsed time is never less. */
static void time_odds(void)
{
    static collection c;
    static double times[MAX_POSITIONS][ROUNDS];

    for_each_shared("positions", ".mine", collect, &c);
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < c.count; i++) {
            times[i][round] = time_solve(&c.positions[i].view, true);
        }
    }
    for (int i = 0; i < c.count; i++) {
        printf("%s\t%f\n", c.names[i], median(times[i], ROUNDS));
        ms_document_free(&c.positions[i]);
    }
}

static void time_past_the_budget(int side)
{
    ms_view view = lattice_position(side, 1);

    printf("lattice-%d\t%f\n", side, time_solve(&view, false));
    ms_view_free(&view);
}

static void time_selfplay(ms_solver *solver, int games)
{
    const double start = cpu_ms();
    bool won = false;

    for (int seed = 0; seed < games; seed++) {
        assert_ok(
            ms_selfplay(solver, ms_level_size(MS_EXPERT), MS_RULE_SAFE, (uint64_t)seed, &won));
    }
    printf("selfplay\t%f\n", (cpu_ms() - start) / games);
}

int main(void)
{
    ms_solver *solver = ms_solver_create(NULL);

    time_generator(solver, (ms_size){30, 16, 99}, 10000);
    time_generator(solver, (ms_size){30, 16, 170}, 3000);
    time_generator(solver, (ms_size){100, 100, 2000}, 1000);
    time_generator(solver, (ms_size){255, 255, 13005}, 150);
    time_odds();
    time_selfplay(solver, 5000);
    ms_solver_destroy(solver);
    time_past_the_budget(41);
    time_past_the_budget(255);
    return 0;
}
