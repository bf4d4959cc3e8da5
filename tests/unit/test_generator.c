#include "formats/bytes.h"
#include "formats/hash.h"
#include "minesweeper/generator.h"
#include "support/boards.h"
#include "support/oracle.h"
#include "view/geometry.h"

#include <math.h>

static ms_solver *solver;

static ms_layout generate(ms_size size, int start, ms_logic logic, uint64_t seed)
{
    ms_layout layout;

    solver = solver != NULL ? solver : ms_solver_create(NULL);
    assert_ok(ms_layout_init(&layout, size));
    assert_ok(ms_generate(
        solver, &(ms_deal){.start = start, .logic = logic, .seed = seed, .effort = MS_EFFORT_FULL},
        &layout));
    return layout;
}

static ms_game start_game(const ms_layout *layout, int start)
{
    ms_game game;

    assert_ok(ms_game_init(&game, layout->size, MS_RULE_SAFE, 0));
    ms_game_set_layout(&game, layout);
    ms_game_apply(&game, (ms_move){MS_MOVE_OPEN, start});
    return game;
}

/* Through the real rules and the player's view, apart from the generator's own check. */
static bool wins_without_guessing(const ms_layout *layout, int start)
{
    static int cells[MS_MAX_SIDE * MS_MAX_SIDE];
    ms_game game = start_game(layout, start);

    for (int count = 1; count > 0 && game.phase == MS_PLAYING;) {
        assert_ok(ms_find_safe(solver, &game.view, cells, &count));
        for (int i = 0; i < count; i++) {
            ms_game_apply(&game, (ms_move){MS_MOVE_OPEN, cells[i]});
        }
    }
    const bool won = game.phase == MS_WON;
    ms_game_free(&game);
    return won;
}

TEST(every_board_is_solvable_from_wherever_the_player_clicked)
{
    static const ms_size sizes[] = {{9, 9, 10},    {16, 16, 40},  {30, 16, 99},  {30, 16, 170},
                                    {30, 30, 240}, {60, 50, 700}, {16, 16, 110}, {1, 30, 4},
                                    {3, 3, 8},     {1, 1, 0}};
    ms_random random = ms_random_from_seed(1);

    for (int i = 0; i < rounds(12) * COUNT_OF(sizes); i++) {
        const ms_size size = sizes[i % COUNT_OF(sizes)];
        const int start = ms_random_below(&random, ms_cell_count(size));
        ms_layout layout = generate(size, start, MS_LOGIC_ANY, i);
        int mines = 0;
        for (int cell = 0; cell < ms_cell_count(size); cell++) {
            mines += layout.mines[cell];
        }
        assert_int_equal(mines, size.mines);
        assert_true(wins_without_guessing(&layout, start));
        ms_layout_free(&layout);
    }
}

TEST(absurd_request_fails_openly_or_is_truly_solvable)
{
    ms_layout layout = generate((ms_size){16, 16, 150}, 136, MS_LOGIC_ANY, 1);

    assert_true(wins_without_guessing(&layout, 136));
    ms_layout_free(&layout);
    assert_ok(ms_layout_init(&layout, (ms_size){2, 2, 1}));
    assert_int_equal(
        ms_generate(solver, &(ms_deal){.seed = 1, .effort = MS_EFFORT_INSTANT}, &layout),
        MS_NO_SUCH_BOARD);
    assert_int_equal(
        ms_generate(solver, &(ms_deal){.start = 4, .effort = MS_EFFORT_INSTANT}, &layout),
        MS_OFF_BOARD);
    ms_layout_free(&layout);
}

/* Uses sets of at most `most` numbers, with mines found earlier, by the plain oracle. */
static bool deduce_once(ms_game *game, int most, int *mines, int *mine_count)
{
    const ms_view *view = &game->view;
    const int width = view->size.width;

    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        int around[8];
        const int count =
            view->cells[cell] == MS_COVERED ? ms_neighbours(view->size, cell, around) : 0;
        for (int i = 0; i < count * (most == 1 ? 1 : 25); i++) {
            const int first = around[i % count];
            const int second = most == 1 ? first
                                         : ms_cell_at(view->size, first % width + i / count % 5 - 2,
                                                      first / width + i / count / 5 - 2);
            const premises p = {(const int[]){first, second}, 2, -1, mines, *mine_count, false};
            const bool mine = game->layout.mines[cell];
            if (second != MS_NO_CELL && ms_is_open(view->cells[first]) &&
                ms_is_open(view->cells[second]) && !oracle_allows(view, &p, cell, !mine)) {
                mines[*mine_count] = cell;
                *mine_count += mine;
                return ms_game_apply(game, (ms_move){mine ? MS_MOVE_FLAG : MS_MOVE_OPEN, cell}) ==
                       MS_OK;
            }
        }
    }
    return false;
}

TEST(logic_level_is_the_hardest_step_that_the_board_needs)
{
    for (int i = 0; i < 24; i++) {
        const ms_logic logic = MS_LOGIC_EASY + i % 3;
        ms_layout layout = generate((ms_size){9, 9, i % 2 == 0 ? 10 : 18}, 40, logic, i);
        ms_game game = start_game(&layout, 40);
        ms_logic graded = MS_LOGIC_ANY;
        int mines[81];
        int mine_count = 0;
        for (int most = 1; most <= 2; most++) {
            while (game.phase == MS_PLAYING && (deduce_once(&game, 1, mines, &mine_count) ||
                                                deduce_once(&game, most, mines, &mine_count))) {
            }
            assert_int_equal(game.phase == MS_WON, (int)logic <= most);
        }
        assert_ok(ms_grade(solver, &layout, 40, &graded));
        assert_int_equal(graded, logic);
        ms_game_free(&game);
        ms_layout_free(&layout);
    }
}

typedef struct {
    double count;
    double sums[3]; /* 3BV, and the mines in two rings */
    double squares[3];
} tally;

/* Mines at this distance from the edge. Those two cells in are what makes coin tosses. */
static int ring_mines(const ms_layout *layout, int distance)
{
    const ms_size size = layout->size;
    int count = 0;

    for (int cell = 0; cell < ms_cell_count(size); cell++) {
        const int x = cell % size.width;
        const int y = cell / size.width;
        count += layout->mines[cell] && min_int(min_int(x, size.width - 1 - x),
                                                min_int(y, size.height - 1 - y)) == distance;
    }
    return count;
}

static void add_board(tally *t, const ms_layout *layout)
{
    ms_measures m;

    assert_ok(ms_measure(layout, NULL, &m));
    const double figures[3] = {m.bbbv, ring_mines(layout, 0), ring_mines(layout, 2)};
    t->count++;
    for (int i = 0; i < 3; i++) {
        t->sums[i] += figures[i];
        t->squares[i] += figures[i] * figures[i];
    }
}

static double standard_errors_apart(const tally *a, const tally *b, int i)
{
    const double mean = a->sums[i] / a->count;
    const double variance = a->squares[i] / a->count - mean * mean;
    return fabs(mean - b->sums[i] / b->count) / sqrt(variance / a->count + variance / b->count);
}

TEST(standard_levels_are_uniform_among_solvable_boards)
{
    static const double solvable_shares[] = {0.92, 0.72, 0.16};
    ms_random random = ms_random_from_seed(5);

    for (ms_level level = MS_BEGINNER; level < MS_CUSTOM; level++) {
        const ms_size size = ms_level_size(level);
        const int start = ms_cell_at(size, size.width / 2, size.height / 2);
        tally generated = {0};
        tally solvable = {0};
        tally all = {0};
        for (int i = 0; i < rounds(4000); i++) {
            ms_layout layout = generate(size, start, MS_LOGIC_ANY, i);
            add_board(&generated, &layout);
            ms_layout_deal(&layout, MS_RULE_OPENING, start, &random);
            add_board(&all, &layout);
            const bool wins = wins_without_guessing(&layout, start);
            assert_int_equal(ms_grade(solver, &layout, start, &(ms_logic){0}) == MS_OK, wins);
            if (wins) {
                add_board(&solvable, &layout);
            }
            ms_layout_free(&layout);
        }
        assert_true(fabs(solvable.count / all.count - solvable_shares[level]) < 0.025);
        for (int figure = 0; figure < 3; figure++) {
            assert_true(standard_errors_apart(&generated, &solvable, figure) < 3.5);
        }
        /* The same test does tell solvable boards from all boards. */
        assert_true(level != MS_EXPERT || standard_errors_apart(&generated, &all, 2) > 3.5);
    }
}

TEST(dense_boards_stay_real_puzzles)
{
    static const ms_size sizes[] = {{30, 16, 168}, {16, 16, 89}, {9, 9, 28}, {40, 40, 560}};

    for (int s = 0; s < COUNT_OF(sizes); s++) {
        const ms_size size = sizes[s];
        const int start = ms_cell_at(size, size.width / 2, size.height / 2);
        const double edge_share =
            (2.0 * (size.width + size.height) - 4) / (ms_cell_count(size) - 9);
        const int boards = 60;
        double opened = 0;
        double on_edge = 0;
        for (int i = 0; i < boards; i++) {
            ms_layout layout = generate(size, start, MS_LOGIC_ANY, i);
            ms_game game = start_game(&layout, start);
            opened += game.changed_count;
            on_edge += ring_mines(&layout, 0);
            ms_game_free(&game);
            ms_layout_free(&layout);
        }
        assert_true(opened / boards < (ms_cell_count(size) - size.mines) / 3.0);
        assert_true(on_edge / boards < 1.2 * edge_share * size.mines);
    }
}

TEST(seed_gives_the_same_board_on_every_platform)
{
    static const struct {
        ms_size size;
        uint32_t checksum;
    } known[] = {
        {{30, 16, 99}, 0x185F002C}, {{30, 16, 170}, 0x37F9F577}, {{100, 100, 2500}, 0x3856C0A5}};

    for (int i = 0; i < COUNT_OF(known); i++) {
        ms_layout layout = generate(known[i].size, 0, MS_LOGIC_ANY, 2026);
        assert_int_equal(hash_checksum((ms_bytes){layout.mines, ms_cell_count(layout.size)}),
                         known[i].checksum);
        ms_layout_free(&layout);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_is_solvable_from_wherever_the_player_clicked),
        cmocka_unit_test(absurd_request_fails_openly_or_is_truly_solvable),
        cmocka_unit_test(logic_level_is_the_hardest_step_that_the_board_needs),
        cmocka_unit_test(standard_levels_are_uniform_among_solvable_boards),
        cmocka_unit_test(dense_boards_stay_real_puzzles),
        cmocka_unit_test(seed_gives_the_same_board_on_every_platform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
