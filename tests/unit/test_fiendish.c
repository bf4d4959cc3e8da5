/* The checker here works on plain lists of cells, and shares nothing with the generator's rules. */
#include "minesweeper/generator.h"
#include "support/check.h"

enum { MAX_CELLS = 900 };

typedef enum { SUBSETS_ONLY, OVERLAPS_TOO } reading;

typedef struct {
    ms_view view; /* a flag is a proved mine */
    uint8_t numbers[MAX_CELLS];
    int open;
} player;

typedef struct {
    int cells[8];
    int count;
    int mines;
} demand;

static demand demand_of(const player *p, int cell)
{
    demand d = {.mines = p->view.cells[cell]};
    int around[8];
    const int count = ms_is_open(d.mines) ? ms_neighbours(p->view.size, cell, around) : 0;

    for (int i = 0; i < count; i++) {
        d.mines -= p->view.cells[around[i]] == MS_FLAG;
        if (p->view.cells[around[i]] == MS_COVERED) {
            d.cells[d.count++] = around[i];
        }
    }
    return d;
}

static void settle(player *p, int cell, bool mine)
{
    assert_int_equal(p->numbers[cell] == MS_MINE, mine);
    p->view.cells[cell] = mine ? MS_FLAG : p->numbers[cell];
    p->open += !mine;
}

/* Settles the cells if they hold from `fewest` to `most` mines, and that leaves no choice. */
static bool settle_if_forced(player *p, const demand *d, int fewest, int most)
{
    const bool forced = d->count > 0 && (most == 0 || fewest == d->count);

    for (int i = 0; i < d->count && forced; i++) {
        settle(p, d->cells[i], most > 0);
    }
    return forced;
}

static bool compare(player *p, const demand *a, const demand *b, reading how)
{
    demand own = {0};

    for (int i = 0; i < a->count; i++) {
        bool shared = false;
        for (int j = 0; j < b->count; j++) {
            shared = shared || a->cells[i] == b->cells[j];
        }
        own.cells[own.count] = a->cells[i];
        own.count += !shared;
    }
    const int shared = a->count - own.count;
    const int outside = b->count - shared;
    const int most_shared = b->mines < shared ? b->mines : shared;
    const int fewest_shared = b->mines > outside ? b->mines - outside : 0;
    return shared > 0 && (how == OVERLAPS_TOO || outside == 0) &&
           settle_if_forced(p, &own, a->mines - most_shared, a->mines - fewest_shared);
}

static bool sweep(player *p, reading how)
{
    const ms_size size = p->view.size;
    bool progress = false;

    for (int cell = 0; cell < ms_cell_count(size); cell++) {
        const demand a = demand_of(p, cell);
        bool done = settle_if_forced(p, &a, a.mines, a.mines);
        for (int i = 0; i < 25 && a.count > 0 && !done; i++) {
            const int other =
                ms_cell_at(size, cell % size.width + i % 5 - 2, cell / size.width + i / 5 - 2);
            const demand b = other != MS_NO_CELL ? demand_of(p, other) : (demand){0};
            done = compare(p, &a, &b, how);
        }
        progress = progress || done;
    }
    return progress;
}

static void do_all_that_is_provable(ms_solver *solver, player *p)
{
    double risk[MAX_CELLS];
    const int before = p->open;

    assert_ok(ms_solve(solver, &p->view, &(ms_odds){.risk = risk}));
    for (int cell = 0; cell < ms_cell_count(p->view.size); cell++) {
        if (p->view.cells[cell] == MS_COVERED && (risk[cell] == 0 || risk[cell] == 1)) {
            settle(p, cell, risk[cell] == 1);
        }
    }
    assert_true(p->open > before);
}

static void assert_stalls(ms_solver *solver, const ms_layout *layout, int start, reading how,
                          int wanted)
{
    const int safe = ms_cell_count(layout->size) - layout->size.mines;
    player p = {0};
    int stalls = 0;
    int early = 0;

    assert_ok(ms_view_init(&p.view, layout->size));
    ms_layout_numbers(layout, p.numbers);
    assert_int_equal(p.numbers[start], 0);
    settle(&p, start, false);
    while (p.open < safe) {
        if (!sweep(&p, how)) {
            stalls++;
            early += 3 * p.open < 2 * safe;
            do_all_that_is_provable(solver, &p);
        }
    }
    assert_between(stalls, wanted, MAX_CELLS);
    assert_between(early, wanted / 2, MAX_CELLS);
    ms_view_free(&p.view);
}

TEST(rules_for_one_and_two_numbers_get_stuck_again_and_again)
{
    static const struct {
        ms_size size;
        int stalls;
    } cases[] = {{{30, 16, 99}, 6},
                 {{9, 9, 10}, 2},
                 {{30, 16, 99}, 6},
                 {{16, 16, 40}, 3},
                 {{30, 30, 200}, 6}};
    ms_solver *solver = ms_solver_create(NULL);
    ms_random random = ms_random_from_seed(14);

    for (int i = 0; i < rounds(2) * COUNT_OF(cases); i++) {
        const ms_size size = cases[i % COUNT_OF(cases)].size;
        const ms_deal deal = {.start = i == 0 ? 0 : ms_random_below(&random, ms_cell_count(size)),
                              .logic = MS_LOGIC_FIENDISH,
                              .seed = i,
                              .effort = MS_EFFORT_FULL};
        ms_layout layout;
        ms_logic grade = MS_LOGIC_ANY;
        assert_ok(ms_layout_init(&layout, size));
        assert_ok(ms_generate(solver, &deal, &layout));
        for (reading how = SUBSETS_ONLY; how <= OVERLAPS_TOO; how++) {
            assert_stalls(solver, &layout, deal.start, how, cases[i % COUNT_OF(cases)].stalls);
        }
        assert_ok(ms_grade(solver, &layout, deal.start, &grade));
        assert_int_equal(grade, MS_LOGIC_HARD);
        ms_layout_free(&layout);
    }
    ms_solver_destroy(solver);
}

TEST(search_ends_when_its_effort_is_spent_or_it_is_cancelled)
{
    static const ms_size sizes[] = {{9, 9, 1}, {1, 1, 0}, {3, 3, 8}};
    atomic_bool cancel = false;
    ms_solver *solver = ms_solver_create(&cancel);
    const ms_deal deal = {.logic = MS_LOGIC_FIENDISH, .effort = MS_EFFORT_INSTANT};

    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        ms_layout layout;
        cancel = i % 2;
        assert_ok(ms_layout_init(&layout, sizes[i / 2]));
        assert_int_equal(ms_generate(solver, &deal, &layout),
                         cancel ? MS_CANCELLED : MS_NO_SUCH_BOARD);
        ms_layout_free(&layout);
    }
    ms_solver_destroy(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_for_one_and_two_numbers_get_stuck_again_and_again),
        cmocka_unit_test(search_ends_when_its_effort_is_spent_or_it_is_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
