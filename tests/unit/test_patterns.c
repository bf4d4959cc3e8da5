#include "coach/patterns/waiting.h"
#include "support/boards.h"
#include "support/oracle.h"
#include "support/played.h"
#include "text/pattern_guide.h"

static ms_solver *solver;

/* Where a cell goes in each of the eight turnings and mirrorings. */
static int turned_cell(ms_size size, int cell, int turn)
{
    const int x = turn & 1 ? size.width - 1 - cell % size.width : cell % size.width;
    const int y = turn & 2 ? size.height - 1 - cell / size.width : cell / size.width;
    return turn & 4 ? x * size.height + y : y * size.width + x;
}

static ms_view turned_view(const ms_view *view, int turn)
{
    const ms_size size = view->size;
    ms_view turned;

    assert_ok(
        ms_view_init(&turned, turn & 4 ? (ms_size){size.height, size.width, size.mines} : size));
    for (int cell = 0; cell < ms_cell_count(size); cell++) {
        turned.cells[turned_cell(size, cell, turn)] = view->cells[cell];
    }
    return turned;
}

static ms_pattern name_in(const ms_pattern_table *table, int cell)
{
    for (int i = 0; i < table->count; i++) {
        if (table->rows[i].cell == cell) {
            return table->rows[i].pattern;
        }
    }
    return MS_PATTERN_NONE;
}

TEST(names_go_both_ways_and_stored_values_stay)
{
    for (int pattern = 0; pattern < MS_PATTERN_COUNT; pattern++) {
        assert_int_equal(ms_pattern_from_name(ms_pattern_name(pattern)), pattern);
        assert_int_equal(pattern_idea(text_english, pattern)[0] == '\0',
                         pattern == MS_PATTERN_NONE);
    }
    assert_int_equal(ms_pattern_from_name("1-2c"), MS_PATTERN_NONE);
    assert_string_equal(ms_pattern_name(4), "1-2-2-1");
    assert_string_equal(ms_pattern_name(14), "1-2-2-1R");
    assert_string_equal(ms_pattern_name(22), "other");
}

/* Exactly the marked cells get the name. An 'x' has no number, so the grid is made by hand. */
static void assert_picture_named(const char *picture, ms_pattern pattern, int turn)
{
    ms_view drawn = view_from_picture(0, picture);
    ms_view view = turned_view(&drawn, turn);
    const int width = drawn.size.width;
    grid g = {0};

    assert_true(width <= PATTERN_PICTURE_SIDE && drawn.size.height <= PATTERN_PICTURE_SIDE);
    assert_ok(grid_load(&g, &view, false));
    for (int pass = 0; pass < 2; pass++) {
        for (int cell = 0; cell < ms_cell_count(view.size); cell++) {
            const char sign = picture[cell + cell / width];
            const int spot = grid_spot(&g, turned_cell(drawn.size, cell, turn));
            if (pass == 0 && (sign == 'x' || sign == 'F')) {
                grid_settle(&g, spot, sign == 'F');
            } else if (pass == 0 && ms_is_open(drawn.cells[cell])) {
                grid_add_clue(&g, spot, drawn.cells[cell]);
            } else if (pass == 1 && g.state[spot] == SPOT_UNKNOWN) {
                const shape found = shape_at(&g, spot, SHAPES_CHAINS);
                assert_string_equal(ms_pattern_name(found.pattern),
                                    ms_pattern_name(sign == '.' ? MS_PATTERN_NONE : pattern));
                assert_true(sign == '.' || found.is_mine == (sign == 'M'));
            }
        }
    }
    assert_int_equal(shapes_present(&g, SHAPES_CHAINS), 1U << pattern);
    grid_free(&g);
    ms_view_free(&view);
    ms_view_free(&drawn);
}

TEST(every_picture_has_its_name_in_every_orientation)
{
    for (int turn = 0; turn < 8; turn++) {
        for (int pattern = MS_PATTERN_1_1; pattern <= MS_PATTERN_CHAIN; pattern++) {
            assert_picture_named(pattern_picture(pattern), pattern, turn);
        }
        assert_picture_named("SSS/S1S/.x./x1x", MS_PATTERN_HOLE, turn);
        assert_picture_named("..M/23x/.xx", MS_PATTERN_TRIANGLE, turn);
        assert_picture_named("S..M/x24./xF2./xxxS", MS_PATTERN_1_3_1_CORNER, turn);
    }
}

static void assert_row_proved(const ms_view *view, const ms_pattern_row *row, const double *risk)
{
    premises p = {row->clues,       row->clue_count,       -1,
                  row->known_mines, row->known_mine_count, row->uses_total};

    for (int i = 0; i < row->known_mine_count; i++) {
        assert_true(view->cells[row->known_mines[i]] == MS_FLAG && risk[row->known_mines[i]] == 1);
    }
    assert_false(oracle_allows(view, &p, row->cell, !row->is_mine));
    for (p.skipped_clue = 0; p.skipped_clue < row->clue_count; p.skipped_clue++) {
        assert_true(oracle_allows(view, &p, row->cell, !row->is_mine));
    }
    p.skipped_clue = -1;
    p.uses_total = false;
    assert_int_equal(oracle_allows(view, &p, row->cell, !row->is_mine), row->uses_total);
    assert_int_equal(row->clue_count == 1 && !row->uses_total, SINGLE_PATTERNS >> row->pattern & 1);
    assert_true(row->pattern < MS_PATTERN_1_3_1_CORNER || row->uses_total || row->clue_count > 2);
}

/* The context is the set of names seen so far. */
static void check_rows(const ms_view *view, const ms_layout *layout, void *context)
{
    static double risk[30 * 16];
    ms_pattern_table table;
    bool provable = false;

    (void)layout;
    assert_ok(ms_solve(solver, view, &(ms_odds){.risk = risk}));
    assert_ok(ms_patterns_find(solver, view, &table));
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        provable = provable || (risk[cell] == 0 && !ms_is_open(view->cells[cell])) ||
                   (risk[cell] == 1 && view->cells[cell] != MS_FLAG);
    }
    assert_int_equal(table.count > 0, provable);
    for (int i = 0; i < table.count; i++) {
        assert_row_proved(view, &table.rows[i], risk);
        *(pattern_set *)context |= 1U << table.rows[i].pattern;
    }
    for (int turn = 1; turn < 8; turn++) {
        ms_view turned = turned_view(view, turn);
        ms_pattern_table other;
        assert_ok(ms_patterns_find(solver, &turned, &other));
        assert_int_equal(other.count, table.count);
        for (int i = 0; i < table.count; i++) {
            assert_int_equal(name_in(&other, turned_cell(view->size, table.rows[i].cell, turn)),
                             table.rows[i].pattern);
        }
        ms_pattern_table_free(&other);
        ms_view_free(&turned);
    }
    ms_pattern_table_free(&table);
}

TEST(rows_are_proved_without_a_spare_clue_and_keep_their_names_when_turned)
{
    ms_random random = ms_random_from_seed(5);
    pattern_set seen = 0;

    for (int i = 0; i < rounds(600); i++) {
        ms_size size = {1 + ms_random_below(&random, 7), 3 + ms_random_below(&random, 4), 0};
        size.mines = ms_cell_count(size) * (15 + ms_random_below(&random, 30)) / 100;
        ms_view view = random_position(&random, size, 25 + ms_random_below(&random, 40));
        check_rows(&view, NULL, &seen);
        ms_view_free(&view);
    }
    for (int seed = 0; seed < rounds(100); seed++) {
        visit_stuck_positions(solver, (ms_size){10, 9, 17}, seed, seed % 4 != 0, check_rows, &seen);
    }
    assert_int_equal(seen, (1U << MS_PATTERN_COUNT) - 2);
}

static void count_rows(const ms_view *view, const ms_layout *layout, void *context)
{
    int *counts = context;
    ms_pattern_table table;

    (void)layout;
    assert_ok(ms_patterns_find(solver, view, &table));
    for (int i = 0; i < table.count; i++) {
        counts[table.rows[i].pattern != MS_PATTERN_OTHER] += table.rows[i].clue_count > 1;
    }
    ms_pattern_table_free(&table);
}

TEST(nearly_every_deduction_of_an_expert_game_has_a_name)
{
    int counts[2] = {0};

    for (int seed = 0; seed < 20; seed++) {
        visit_stuck_positions(solver, ms_level_size(MS_EXPERT), seed, true, count_rows, counts);
    }
    assert_true(counts[1] > 500 && counts[1] * 100 >= (counts[0] + counts[1]) * 97);
}

static bool is_needed(int mines, const char *picture, ms_pattern pattern)
{
    ms_view view = view_from_picture(mines, picture);
    bool needed = false;

    assert_ok(ms_pattern_needed(solver, &view, pattern, &needed));
    ms_view_free(&view);
    return needed;
}

TEST(pattern_is_needed_only_when_single_numbers_settle_nothing)
{
    assert_true(is_needed(3, "11...../.......", MS_PATTERN_1_1_PLUS));
    assert_false(is_needed(3, "11...../.......", MS_PATTERN_1_2));
    assert_false(is_needed(3, "11....0/.......", MS_PATTERN_1_1_PLUS));
    assert_true(is_needed(3, "11....0/.......", MS_PATTERN_ALL_SAFE));
    assert_true(is_needed(1, pattern_picture(MS_PATTERN_MINE_COUNT), MS_PATTERN_MINE_COUNT));
}

static const char *waiting_at(int mines, const char *picture, const ms_layout *truth, int cell)
{
    ms_view view = view_from_picture(mines, picture);
    ms_pattern pattern = MS_PATTERN_NONE;

    assert_ok(waiting_pattern(solver, &view, truth, cell, &pattern));
    ms_view_free(&view);
    return ms_pattern_name(pattern);
}

TEST(waiting_pattern_is_the_hardest_on_the_way_whether_or_not_the_player_flags)
{
    ms_layout truth = layout_from_picture("*..../...../**..*");

    assert_string_equal(waiting_at(2, "1.1...", NULL, 3), "all-safe");
    assert_string_equal(waiting_at(2, "1.1...", NULL, 1), "all-mines");
    assert_string_equal(waiting_at(2, "1.1...", NULL, 5), "-");
    assert_string_equal(waiting_at(1, "1.1...", NULL, 5), "mine-count");
    assert_string_equal(waiting_at(4, "..121../.......", NULL, 10), "1-2-1");
    assert_string_equal(waiting_at(4, "..121../......./......0", NULL, 12), "all-safe");
    /* The 3 needs both of its own cells, which are all that the 2 needs. */
    assert_string_equal(waiting_at(5, "13..../...2../......", NULL, 16), "1-2+");
    assert_string_equal(waiting_at(4, "F1.../...../.....", NULL, 2), "-");
    assert_string_equal(waiting_at(4, "F1.../...../.....", &truth, 2), "all-safe");
    ms_layout_free(&truth);
}

static void check_waiting(const ms_view *view, const ms_layout *layout, void *context)
{
    static double risk[9 * 9];

    (void)layout;
    (void)context;
    assert_ok(ms_solve(solver, view, &(ms_odds){.risk = risk}));
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        ms_pattern pattern = MS_PATTERN_NONE;
        assert_ok(waiting_pattern(solver, view, NULL, cell, &pattern));
        assert_int_equal(pattern != MS_PATTERN_NONE,
                         !ms_is_open(view->cells[cell]) && (risk[cell] == 0 || risk[cell] == 1));
    }
}

TEST(pattern_waits_at_exactly_the_provable_cells)
{
    for (int seed = 0; seed < rounds(20); seed++) {
        visit_stuck_positions(solver, (ms_size){9, 9, 16}, seed, false, check_waiting, NULL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_go_both_ways_and_stored_values_stay),
        cmocka_unit_test(every_picture_has_its_name_in_every_orientation),
        cmocka_unit_test(rows_are_proved_without_a_spare_clue_and_keep_their_names_when_turned),
        cmocka_unit_test(nearly_every_deduction_of_an_expert_game_has_a_name),
        cmocka_unit_test(pattern_is_needed_only_when_single_numbers_settle_nothing),
        cmocka_unit_test(waiting_pattern_is_the_hardest_on_the_way_whether_or_not_the_player_flags),
        cmocka_unit_test(pattern_waits_at_exactly_the_provable_cells),
    };

    solver = ms_solver_create(NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    ms_solver_destroy(solver);
    return failures;
}
