#include "formats/bytes.h"
#include "os/os.h"
#include "solver/workspace.h"
#include "support/boards.h"
#include "support/oracle.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

static double risk[MS_MAX_SIDE * MS_MAX_SIDE];
static double other_risk[MS_MAX_SIDE * MS_MAX_SIDE];

static ms_status solve(const ms_view *view, ms_odds *odds)
{
    ms_solver *solver = ms_solver_create(NULL);
    const ms_status status = ms_solve(solver, view, odds);

    ms_solver_destroy(solver);
    return status;
}

static void assert_same_risks(const ms_view *view)
{
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        assert_near(risk[cell], other_risk[cell]);
        assert_int_equal(risk[cell] == 0, other_risk[cell] == 0);
        assert_int_equal(risk[cell] == 1, other_risk[cell] == 1);
    }
}

static void assert_finds_safe_cells(ms_solver *solver, const ms_view *view)
{
    int cells[64];
    int count = 0;
    bool any = false;

    assert_ok(ms_find_safe(solver, view, cells, &count));
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        any = any || (!ms_is_open(view->cells[cell]) && other_risk[cell] == 0);
    }
    assert_int_equal(count > 0, any);
    while (count > 0) {
        assert_true(other_risk[cells[--count]] == 0);
    }
}

TEST(agrees_with_brute_force_on_possible_and_impossible_positions)
{
    ms_random random = ms_random_from_seed(7);
    ms_solver *solver = ms_solver_create(NULL);
    int impossible = 0;

    for (int i = 0; i < rounds(12000); i++) {
        ms_size size = {1 + ms_random_below(&random, 6), 1 + ms_random_below(&random, 4), 0};
        size.mines = ms_random_below(&random, (ms_cell_count(size) + 1) / 2);
        ms_view view = random_position(&random, size, ms_cell_count(size) > 18 ? 65 : 35);
        ms_odds odds = {.risk = risk};
        if (i % 4 == 0) {
            view.cells[ms_random_below(&random, ms_cell_count(size))] =
                (uint8_t)ms_random_below(&random, 4);
        }
        const bool possible = oracle_risks(&view, other_risk);
        assert_int_equal(ms_solve(solver, &view, &odds), possible ? MS_OK : MS_IMPOSSIBLE);
        if (possible) {
            assert_true(odds.exact);
            assert_same_risks(&view);
            assert_finds_safe_cells(solver, &view);
        } else {
            assert_true(odds.conflict == MS_NO_CELL || ms_is_open(view.cells[odds.conflict]));
            impossible++;
        }
        ms_view_free(&view);
    }
    assert_true(impossible > 1000);
    ms_solver_destroy(solver);
}

TEST(impossible_position_points_at_the_number_or_else_the_total)
{
    ms_view number = view_from_picture(3, "1..../...../....4");
    ms_view total = view_from_picture(1, "1..../...../....1");
    ms_odds odds = {.risk = risk};

    assert_int_equal(solve(&number, &odds), MS_IMPOSSIBLE);
    assert_int_equal(odds.conflict, 14);
    assert_int_equal(solve(&total, &odds), MS_IMPOSSIBLE);
    assert_int_equal(odds.conflict, MS_NO_CELL);
    ms_view_free(&number);
    ms_view_free(&total);
}

static double sum_of_risks(const ms_view *view)
{
    double sum = 0;

    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        sum += risk[cell];
    }
    return sum;
}

/* Too large for brute force, so: each number's risks add up to it, all of them to the total, and
 * the position turned on its side, which is counted in another order, gives the same. */
static void assert_consistent(const ms_view *view)
{
    const int side = view->size.width;
    ms_odds odds = {.risk = risk};
    ms_view turned;

    assert_ok(ms_view_copy(&turned, view));
    for (int cell = 0; cell < side * side; cell++) {
        turned.cells[cell] = view->cells[cell % side * side + cell / side];
    }
    assert_ok(solve(&turned, &odds));
    assert_true(odds.exact);
    for (int cell = 0; cell < side * side; cell++) {
        other_risk[cell] = risk[cell % side * side + cell / side];
    }
    assert_ok(solve(view, &odds));
    assert_true(odds.exact);
    assert_same_risks(view);
    assert_true(fabs(sum_of_risks(view) - view->size.mines) < 1e-6);
    for (int cell = 0; cell < side * side; cell++) {
        int around[8];
        double sum = 0;
        for (int i = ms_neighbours(view->size, cell, around) - 1; i >= 0; i--) {
            sum += risk[around[i]];
        }
        assert_true(!ms_is_open(view->cells[cell]) || fabs(sum - view->cells[cell]) < 1e-9);
    }
    ms_view_free(&turned);
}

TEST(large_and_tangled_positions_are_consistent)
{
    ms_random random = ms_random_from_seed(3);
    ms_view views[] = {random_position(&random, (ms_size){255, 255, 13000}, 6),
                       random_position(&random, (ms_size){80, 80, 1500}, 45),
                       lattice_position(17, 1)};

    for (int i = 0; i < COUNT_OF(views); i++) {
        assert_consistent(&views[i]);
        ms_view_free(&views[i]);
    }
}

TEST(total_at_the_far_end_of_its_range_is_still_exact)
{
    /* Each pair of 1s shares a mine or has one each. First all must share, then all but one. */
    enum { PAIRS = 40 * 50 };
    ms_odds odds = {.risk = risk};
    ms_view view;

    assert_ok(ms_view_init(&view, (ms_size){250, 120, PAIRS}));
    for (int pair = 0; pair < PAIRS; pair++) {
        const int first = (pair / 50 * 3 + 1) * 250 + pair % 50 * 5 + 1;
        view.cells[first] = view.cells[first + 2] = 1;
    }
    assert_ok(solve(&view, &odds));
    assert_true(odds.exact && risk[0] == 0);
    assert_near(risk[2], 1.0 / 3);
    view.size.mines++;
    assert_ok(solve(&view, &odds));
    assert_true(odds.exact);
    assert_near(risk[0], 1.0 / PAIRS / 5);
    ms_view_free(&view);
}

TEST(past_the_budget_estimates_are_labelled_and_proofs_kept)
{
    ms_view view = lattice_position(61, 1);
    ms_odds odds = {.risk = risk};
    int zeros = 0;

    assert_ok(solve(&view, &odds));
    assert_false(odds.exact);
    assert_true(fabs(sum_of_risks(&view) / view.size.mines - 1) < 0.02);
    for (int cell = 0; cell < ms_cell_count(view.size); cell++) {
        assert_true(risk[cell] >= 0 && risk[cell] <= 1);
        assert_true(view.cells[cell] != 0 || risk[cell - 1] == 0);
        zeros += view.cells[cell] == 0;
    }
    assert_true(zeros > 0);
    ms_view_free(&view);
}

typedef struct {
    ms_solver *solver;
    ms_view view;
    atomic_int arrivals;
    atomic_bool cancel;
    ms_status status;
} race;

static void solve_or_cancel(void *context)
{
    race *r = context;
    const clock_t start = clock();

    if (r->arrivals++ == 0) {
        r->status = ms_solve(r->solver, &r->view, &(ms_odds){.risk = risk});
        return;
    }
    while (clock() - start < CLOCKS_PER_SEC / 50) {
    }
    r->cancel = true;
}

TEST(cancelling_stops_a_running_search_and_leaves_the_solver_usable)
{
    race r = {.view = lattice_position(61, 1)};
    ms_view easy = view_from_picture(1, "1./..");
    bool stopped_midway = false;

    r.solver = ms_solver_create(&r.cancel);
    /* A busy machine may run the two threads one after the other. */
    for (int attempt = 0; attempt < 10 && !stopped_midway; attempt++) {
        r.arrivals = 0;
        os_run_parallel(2, solve_or_cancel, &r);
        stopped_midway =
            r.status == MS_CANCELLED && r.solver->counter.trellis.work_left < WORK_FULL;
        r.cancel = false;
    }
    assert_true(stopped_midway);
    assert_ok(ms_solve(r.solver, &easy, &(ms_odds){.risk = risk}));
    assert_near(risk[1], 1.0 / 3);
    ms_view_free(&easy);
    ms_view_free(&r.view);
    ms_solver_destroy(r.solver);
}

static void compare_with_reference(const char *folder, const char *name, void *context)
{
    char position_name[64];
    ms_buffer expected = read_whole(folder, name);
    ms_odds odds = {.risk = risk};

    (void)context;
    snprintf(position_name, sizeof position_name, "%.*smine", (int)strlen(name) - 4, name);
    ms_document position = load_whole(folder, position_name);
    assert_ok(solve(&position.view, &odds));
    assert_true(odds.exact);
    write_u8(&expected, 0);
    const char *word = strtok((char *)expected.data, " \r\n");
    for (int cell = 0; cell < ms_cell_count(position.view.size);
         cell++, word = strtok(NULL, " \r\n")) {
        assert_near(risk[cell], strtod(word, NULL));
    }
    ms_document_free(&position);
    ms_buffer_free(&expected);
}

static void check_unsolved_reference(const char *folder, const char *name, void *context)
{
    ms_document position = load_whole(folder, name);

    (void)context;
    assert_consistent(&position.view);
    ms_document_free(&position);
}

TEST(reference_position_without_an_answer_is_consistent)
{
    if (for_each_shared("positions", "up-004.mine", check_unsolved_reference, NULL) == 0) {
        skip();
    }
}

TEST(matches_the_reference_positions)
{
    if (for_each_shared("positions", ".prob", compare_with_reference, NULL) == 0) {
        skip();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_brute_force_on_possible_and_impossible_positions),
        cmocka_unit_test(impossible_position_points_at_the_number_or_else_the_total),
        cmocka_unit_test(large_and_tangled_positions_are_consistent),
        cmocka_unit_test(total_at_the_far_end_of_its_range_is_still_exact),
        cmocka_unit_test(past_the_budget_estimates_are_labelled_and_proofs_kept),
        cmocka_unit_test(cancelling_stops_a_running_search_and_leaves_the_solver_usable),
        cmocka_unit_test(reference_position_without_an_answer_is_consistent),
        cmocka_unit_test(matches_the_reference_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
