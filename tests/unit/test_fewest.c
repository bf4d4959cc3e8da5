/* The least clicks with the mines known. */
#include "bench/annealing.h"
#include "minesweeper/clicks.h"
#include "minesweeper/metrics.h"
#include "support/boards.h"

#include <stdio.h>

static ms_layout random_layout(ms_random *random, ms_size size)
{
    ms_layout layout;

    assert_ok(ms_layout_init(&layout, size));
    ms_layout_deal(&layout, MS_RULE_SAFE, ms_random_below(random, ms_cell_count(size)), random);
    return layout;
}

static void set_up(ms_game *game, const uint8_t *cells)
{
    ms_game_restart(game, false);
    if (cells != NULL) {
        ms_game_set_up(game, cells);
    }
}

/* Checks that the plan wins with its last click and no sooner, and returns its count. */
static int played_count(const ms_layout *layout, const uint8_t *setup, int64_t steps, bool exact)
{
    ms_plan plan;
    ms_game game;

    assert_ok(ms_fewest_clicks(layout, setup, steps, NULL, &plan));
    assert_int_equal(plan.exact, exact);
    assert_ok(ms_game_init(&game, layout->size, MS_RULE_SAFE, 0));
    ms_game_set_layout(&game, layout);
    set_up(&game, setup);
    for (int i = 0; i < plan.count; i++) {
        assert_true(game.phase < MS_WON);
        assert_ok(ms_game_apply(&game, plan.moves[i]));
        assert_true(game.changed_count > 0);
    }
    assert_int_equal(game.phase, MS_WON);
    const int count = plan.count;
    ms_game_free(&game);
    ms_plan_free(&plan);
    return count;
}

static int least(const ms_layout *layout)
{
    return played_count(layout, NULL, MS_FEWEST_STEPS, true);
}

enum { SEARCHED_CELLS = 16 };

static uint16_t done_cells(const ms_game *game)
{
    unsigned done = 0;

    for (int cell = 0; cell < ms_cell_count(game->view.size); cell++) {
        done |= (unsigned)(game->view.cells[cell] != MS_COVERED) << cell;
    }
    return (uint16_t)done;
}

/* Tries every click that does not lose, in every position, the nearest first. A flag on a safe cell
 * can only be in the way. */
static int search_by_engine(const ms_layout *layout, const uint8_t *setup)
{
    static uint16_t queue[1 << SEARCHED_CELLS];
    static uint8_t clicks[1 << SEARCHED_CELLS]; /* + 1 */
    const int cells = ms_cell_count(layout->size);
    int length = 1;
    int found = 0;
    ms_game game;

    memset(clicks, 0, sizeof clicks);
    assert_ok(ms_game_init(&game, layout->size, MS_RULE_SAFE, 0));
    ms_game_set_layout(&game, layout);
    set_up(&game, setup);
    clicks[queue[0] = done_cells(&game)] = 1;
    for (int next = 0; game.phase != MS_WON; next++) {
        uint8_t position[SEARCHED_CELLS];
        assert_true(next < length);
        for (int cell = 0; cell < cells; cell++) {
            position[cell] =
                queue[next] >> cell & 1 ? (layout->mines[cell] ? MS_FLAG : 0) : MS_COVERED;
        }
        found = clicks[queue[next]];
        for (int cell = 0; cell < cells && game.phase != MS_WON; cell++) {
            const ms_move_kind on_safe =
                position[cell] == MS_COVERED ? MS_MOVE_OPEN : MS_MOVE_CHORD;
            set_up(&game, position);
            assert_ok(ms_game_apply(&game,
                                    (ms_move){layout->mines[cell] ? MS_MOVE_FLAG : on_safe, cell}));
            if (clicks[done_cells(&game)] == 0) {
                clicks[queue[length++] = done_cells(&game)] = (uint8_t)(found + 1);
            }
        }
    }
    ms_game_free(&game);
    return found;
}

TEST(one_flag_and_a_chord_beat_plain_clicks)
{
    ms_layout layout = layout_from_picture("*../.../..*");
    ms_layout ring = layout_from_picture(".../.*./...");

    assert_int_equal(least(&layout), 2);
    assert_int_equal(least(&ring), 5);
    ms_layout_free(&layout);
    ms_layout_free(&ring);
}

TEST(on_small_boards_it_equals_a_search_of_every_way_to_play)
{
    static const int sides[][2] = {{4, 4}, {5, 3}, {3, 5}, {8, 2}, {4, 3}, {12, 1}, {1, 1}};
    ms_random random = ms_random_from_seed(1);

    for (int i = 0; i < rounds(210); i++) {
        ms_size size = {sides[i % COUNT_OF(sides)][0], sides[i % COUNT_OF(sides)][1], 0};
        size.mines = ms_random_below(&random, ms_cell_count(size) / 3 + 1);
        ms_layout layout = random_layout(&random, size);
        assert_int_equal(least(&layout), search_by_engine(&layout, NULL));
        ms_layout_free(&layout);
    }
}

TEST(from_any_position_it_equals_that_search_too)
{
    ms_random random = ms_random_from_seed(2);

    for (int i = 0; i < rounds(300); i++) {
        ms_layout layout = random_layout(&random, (ms_size){4, 4, 1 + i % 4});
        uint8_t setup[SEARCHED_CELLS];
        for (int cell = 0; cell < SEARCHED_CELLS; cell++) {
            setup[cell] = ms_random_below(&random, 4) > 0 ? MS_COVERED
                          : layout.mines[cell]            ? MS_FLAG
                                                          : 0;
        }
        assert_int_equal(played_count(&layout, setup, MS_FEWEST_STEPS, true),
                         search_by_engine(&layout, setup));
        ms_layout_free(&layout);
    }
}

TEST(a_wrong_flag_costs_the_click_that_takes_it_off)
{
    ms_layout layout = layout_from_picture("*..");

    assert_int_equal(
        played_count(&layout, (uint8_t[]){MS_COVERED, MS_FLAG, MS_COVERED}, 1000, true), 2);
    ms_layout_free(&layout);
}

/* Each way round is swept in another order, so a plan that is dropped wrongly shows. */
TEST(turning_a_board_never_changes_its_least_and_annealing_never_beats_it)
{
    ms_random random = ms_random_from_seed(3);

    for (int i = 0; i < rounds(24); i++) {
        const ms_size size = {16, 16, 40 + i % 24};
        ms_layout layout = random_layout(&random, size);
        ms_layout turned = random_layout(&random, size);
        const int clicks = least(&layout);
        for (int way = 1; way < 8; way += 2) {
            for (int cell = 0; cell < 256; cell++) {
                const int from = way & 4 ? cell % 16 * 16 + cell / 16 : cell;
                turned.mines[cell] = layout.mines[from ^ 15 ^ (way & 2 ? 240 : 0)];
            }
            assert_int_equal(least(&turned), clicks);
        }
        assert_true(anneal(&layout, 30000) >= clicks);
        ms_layout_free(&layout);
        ms_layout_free(&turned);
    }
}

static int zini_of(const ms_layout *layout)
{
    ms_zini zini;

    assert_ok(ms_zini_of(layout, NULL, &zini));
    return zini.zini;
}

TEST(past_the_budget_the_plan_still_wins_and_says_that_it_is_not_proved)
{
    ms_random random = ms_random_from_seed(4);
    ms_layout expert = random_layout(&random, ms_level_size(MS_EXPERT));
    ms_layout large = random_layout(&random, (ms_size){70, 50, 700});
    const int proved = least(&expert);

    assert_between(played_count(&expert, NULL, 0, false), proved, proved + 2);
    assert_true(played_count(&large, NULL, MS_FEWEST_STEPS, false) < zini_of(&large));
    ms_layout_free(&expert);
    ms_layout_free(&large);
}

TEST(it_can_be_cancelled)
{
    const atomic_bool cancel = true;
    ms_layout layout = layout_from_picture(".../.*./...");
    ms_plan plan;

    assert_int_equal(ms_fewest_clicks(&layout, NULL, MS_FEWEST_STEPS, &cancel, &plan),
                     MS_CANCELLED);
    ms_layout_free(&layout);
}

TEST(no_reference_board_takes_more_than_its_best_known)
{
    const char *shared = getenv("MINESWEEPER_SHARED");
    int boards = 0;

    if (shared == NULL) {
        skip();
        return;
    }
    ms_buffer table = read_whole(shared, "fewest.tsv");
    char *text = calloc(table.size + 1, 1);
    assert_non_null(text);
    memcpy(text, table.data, table.size);
    assert_non_null(strtok(text, "\n"));
    while (strtok(NULL, "\t") != NULL) {
        assert_non_null(strtok(NULL, "\t"));
        const long best_known = strtol(strtok(NULL, "\t"), NULL, 10);
        ms_layout layout = layout_from_picture(strtok(NULL, "\r\n"));
        assert_true(least(&layout) <= best_known);
        ms_layout_free(&layout);
        boards++;
    }
    assert_int_equal(boards, 36);
    free(text);
    ms_buffer_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_flag_and_a_chord_beat_plain_clicks),
        cmocka_unit_test(on_small_boards_it_equals_a_search_of_every_way_to_play),
        cmocka_unit_test(from_any_position_it_equals_that_search_too),
        cmocka_unit_test(a_wrong_flag_costs_the_click_that_takes_it_off),
        cmocka_unit_test(turning_a_board_never_changes_its_least_and_annealing_never_beats_it),
        cmocka_unit_test(past_the_budget_the_plan_still_wins_and_says_that_it_is_not_proved),
        cmocka_unit_test(it_can_be_cancelled),
        cmocka_unit_test(no_reference_board_takes_more_than_its_best_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
