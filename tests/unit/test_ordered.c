/* The promise of ms_generate_needing, played through the real rules and ms_patterns_find. */
#include "minesweeper/game.h"
#include "minesweeper/generator.h"
#include "support/check.h"

/* Sets of patterns, a bit for each. */
enum {
    MINES = 1 << MS_PATTERN_ALL_MINES,
    SAFE = 1 << MS_PATTERN_ALL_SAFE,
    TOTAL = 1 << MS_PATTERN_MINE_COUNT,
    UNSHAPED = TOTAL | 1 << MS_PATTERN_OTHER,
    ANY = (1 << MS_PATTERN_COUNT) - 1
};

static ms_solver *solver;

/* Takes together the rows of the allowed patterns, and returns which of them there were. */
static int take_rows(ms_game *game, int allowed)
{
    ms_pattern_table table;
    int taken = 0;

    if (game->phase != MS_PLAYING) {
        return 0;
    }
    assert_ok(ms_patterns_find(solver, &game->view, &table));
    for (const ms_pattern_row *row = table.rows; row < table.rows + table.count; row++) {
        if (allowed >> row->pattern & 1) {
            ms_game_apply(game, (ms_move){row->is_mine ? MS_MOVE_FLAG : MS_MOVE_OPEN, row->cell});
            taken |= 1 << row->pattern;
        }
    }
    ms_pattern_table_free(&table);
    return taken;
}

/* Returns whether there was any. */
static bool exhaust_rows(ms_game *game, int allowed)
{
    bool any = false;

    while (take_rows(game, allowed) != 0) {
        any = true;
    }
    return any;
}

static int count_rounds_of_single_numbers(ms_game *game)
{
    int count = 0;

    exhaust_rows(game, SAFE);
    while (exhaust_rows(game, MINES) && exhaust_rows(game, SAFE)) {
        count++;
    }
    return count;
}

/* A row stays provable until it is taken, so every order stops where this one does. */
static int count_needs_of_total(ms_game *game)
{
    exhaust_rows(game, ANY & ~TOTAL);
    const bool needed = game->phase == MS_PLAYING && game->flags < game->view.size.mines;
    exhaust_rows(game, ANY);
    return needed;
}

static int count_stalls_that_show(ms_game *game, ms_pattern pattern)
{
    int count = 0;

    for (int taken = ANY; taken != 0;) {
        exhaust_rows(game, MINES | SAFE);
        taken = take_rows(game, ANY & ~UNSHAPED);
        taken = taken != 0 ? taken : take_rows(game, UNSHAPED);
        count += taken >> pattern & 1;
    }
    return count;
}

static void assert_keeps_promise(ms_size size, ms_pattern pattern, int seed)
{
    ms_random random = ms_random_from_seed(seed);
    const ms_deal deal = {.start = ms_random_below(&random, ms_cell_count(size)),
                          .seed = seed,
                          .effort = MS_EFFORT_FULL};
    ms_layout layout;
    ms_game game;

    assert_ok(ms_layout_init(&layout, size));
    assert_ok(ms_generate_needing(solver, &deal, pattern, &layout));
    assert_ok(ms_game_init(&game, size, MS_RULE_SAFE, 0));
    ms_game_set_layout(&game, &layout);
    ms_game_apply(&game, (ms_move){MS_MOVE_OPEN, deal.start});
    const int met = (MINES | SAFE) >> pattern & 1      ? count_rounds_of_single_numbers(&game)
                    : pattern == MS_PATTERN_MINE_COUNT ? count_needs_of_total(&game)
                                                       : count_stalls_that_show(&game, pattern);
    if (game.phase != MS_WON || met < ms_pattern_quota(size, pattern)) {
        fail_msg("%d mines, seed %d: met %s %d times, with %d safe cells left", size.mines, seed,
                 ms_pattern_name(pattern), met, game.safe_left);
    }
    ms_game_free(&game);
    ms_layout_free(&layout);
}

static void assert_every_pattern_keeps_promise(ms_level level, int boards)
{
    for (int i = 0; i < boards; i++) {
        for (ms_pattern pattern = MS_PATTERN_NONE + 1; pattern < MS_PATTERN_OTHER; pattern++) {
            assert_keeps_promise(ms_level_size(level), pattern,
                                 i * MS_PATTERN_COUNT + (int)pattern);
        }
    }
}

TEST(beginner_boards_keep_the_promise)
{
    assert_every_pattern_keeps_promise(MS_BEGINNER, rounds(4));
}

TEST(intermediate_boards_keep_the_promise)
{
    assert_every_pattern_keeps_promise(MS_INTERMEDIATE, rounds(1));
}

TEST(expert_boards_keep_the_promise)
{
    assert_every_pattern_keeps_promise(MS_EXPERT, rounds(1));
}

TEST(quota_grows_with_the_mines_but_the_total_is_needed_once)
{
    assert_int_equal(ms_pattern_quota(ms_level_size(MS_BEGINNER), MS_PATTERN_HOLE), 1);
    assert_int_equal(ms_pattern_quota(ms_level_size(MS_INTERMEDIATE), MS_PATTERN_HOLE), 2);
    assert_int_equal(ms_pattern_quota(ms_level_size(MS_EXPERT), MS_PATTERN_HOLE), 3);
    assert_int_equal(ms_pattern_quota(ms_level_size(MS_EXPERT), MS_PATTERN_MINE_COUNT), 1);
}

TEST(order_that_cannot_be_met_ends_with_its_effort)
{
    const ms_deal deal = {.effort = MS_EFFORT_INSTANT};
    ms_layout layout;

    assert_ok(ms_layout_init(&layout, (ms_size){3, 2, 0}));
    for (ms_pattern pattern = MS_PATTERN_NONE + 1; pattern <= MS_PATTERN_OTHER + 1; pattern++) {
        assert_int_equal(ms_generate_needing(solver, &deal, pattern, &layout), MS_NO_SUCH_BOARD);
    }
    ms_layout_free(&layout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(beginner_boards_keep_the_promise),
        cmocka_unit_test(intermediate_boards_keep_the_promise),
        cmocka_unit_test(expert_boards_keep_the_promise),
        cmocka_unit_test(quota_grows_with_the_mines_but_the_total_is_needed_once),
        cmocka_unit_test(order_that_cannot_be_met_ends_with_its_effort),
    };
    solver = ms_solver_create(NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
