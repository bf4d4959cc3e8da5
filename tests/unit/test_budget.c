/* The time budget, and the blame for a guess. */
#include "analysis/easy_cells.h"
#include "analysis/playing_on.h"
#include "support/made_up_games.h"
#include "support/real_players.h"
#include "support/recorded_games.h"

#include <math.h>
#include <stdlib.h>

static report report_under(ms_rule rule, ms_replay *game)
{
    ms_solver *solver = ms_solver_create(NULL);
    report r;

    assert_ok(report_of(solver, game, rule, &r));
    ms_solver_destroy(solver);
    ms_replay_free(game);
    return r;
}

TEST(each_move_takes_the_first_part_that_fits_and_costs_its_wait_less_the_flow)
{
    /* Each lone cell of the bottom row is easy, and the top is a 1-2-1. */
    ms_replay game = made_up_game(".*.*.0000000/112110000000/000000000000/.0.0.0000.0.");
    static const struct {
        int32_t at_ms;
        int cell;
        time_part part;
    } moves[] = {{0, 36, PART_BASE},          {100, 38, PART_BASE},  {400, 40, PART_BASE},
                 {1400, 45, PART_RELOCATING}, {1600, 47, PART_BASE}, {3600, 2, PART_PATTERNS},
                 {4100, 0, PART_REACTING}};

    for (int i = 0; i < COUNT_OF(moves); i++) {
        made_up_event(&game, moves[i].at_ms, MS_EVENT_OPEN, moves[i].cell);
    }
    report r = report_under(MS_RULE_SAFE, &game);
    for (int i = 0; i < COUNT_OF(moves); i++) {
        assert_int_equal(r.moves[i].part, moves[i].part);
    }
    assert_memory_equal(r.budget.parts_ms, ((int32_t[PART_COUNT]){1200, 800, 300, 1800}),
                        sizeof r.budget.parts_ms);
    assert_true(r.budget.moves == 6 && r.budget.last_cells_ms == 800);
    report_free(&r);
}

TEST(only_expert_is_adjusted_and_an_easy_board_counts_as_slower)
{
    const ms_size expert = ms_level_size(MS_EXPERT);

    assert_near(budget_adjusted_ms(expert, 60000, 172, 117), 60000);
    assert_int_equal(lround(budget_adjusted_ms(expert, 60000, 120, 90)), 72915);
    assert_near(budget_adjusted_ms(ms_level_size(MS_INTERMEDIATE), 60000, 30, 25), 60000);
}

static bool is_shown_mine(const ms_game *game, int mine)
{
    int numbers[8];

    for (int i = ms_neighbours(game->view.size, mine, numbers); i-- > 0;) {
        int around[8];
        int covered = 0;
        for (int k = ms_neighbours(game->view.size, numbers[i], around); k-- > 0;) {
            covered += !ms_is_open(game->view.cells[around[k]]);
        }
        if (game->view.cells[numbers[i]] == covered) {
            return true;
        }
    }
    return false;
}

static bool is_easy(const ms_game *game, int cell)
{
    int numbers[8];
    bool easy = false;

    for (int i = ms_neighbours(game->view.size, cell, numbers); i-- > 0;) {
        int around[8];
        int known = 0;
        for (int k = ms_neighbours(game->view.size, numbers[i], around); k-- > 0;) {
            known += game->layout.mines[around[k]] &&
                     (game->view.cells[around[k]] == MS_FLAG || is_shown_mine(game, around[k]));
        }
        easy = easy || game->view.cells[numbers[i]] == known;
    }
    return easy && !game->layout.mines[cell] && !ms_is_open(game->view.cells[cell]);
}

TEST(easy_cells_that_are_followed_equal_those_found_afresh)
{
    for (int seed = 0; seed < rounds(40); seed++) {
        ms_replay game = recorded_gambler((ms_size){9, 8, 12}, 60, (uint64_t)seed);
        bool was_easy[72] = {false};
        easy_cells easy;
        ms_play play;
        assert_ok(ms_replay_begin(&game, &play));
        assert_ok(easy_begin(&easy, &play.game));
        for (int i = 0; i < game.event_count; i++) {
            ms_play_feed(&play, game.events[i]);
            easy_note(&easy, &play.game);
            for (int cell = 0; cell < 72 && play.game.phase == MS_PLAYING; cell++) {
                const bool now = is_easy(&play.game, cell);
                assert_int_equal(easy_is_safe(&easy, &play.game, cell), now);
                assert_true(game.layout.mines[cell] ||
                            easy_is_new(&easy, &play.game, cell) == (now && !was_easy[cell]));
                was_easy[cell] = now;
            }
        }
        easy_free(&easy);
        ms_game_free(&play.game);
        ms_replay_free(&game);
    }
}

/* Opens all that the solver proves, again and again. */
static bool logic_settles(ms_solver *solver, const ms_replay *game, int position, int cell)
{
    double risk[12 * 10];
    ms_play play;
    bool opened = true;

    assert_ok(ms_replay_begin(game, &play));
    ms_replay_seek(game, position, &play);
    while (opened) {
        assert_ok(ms_solve(solver, &play.game.view, &(ms_odds){.risk = risk}));
        opened = false;
        for (int i = 0; i < COUNT_OF(risk); i++) {
            if (risk[i] == 0 && play.game.view.cells[i] == MS_COVERED) {
                assert_ok(ms_game_apply(&play.game, (ms_move){MS_MOVE_OPEN, i}));
                opened = true;
            }
        }
    }
    ms_game_free(&play.game);
    return risk[cell] == 0 || risk[cell] == 1;
}

TEST(whether_playing_on_would_have_settled_a_guess_agrees_with_playing_on)
{
    ms_solver *solver = ms_solver_create(NULL);
    int seen[PLAYED_KINDS] = {0};

    for (int seed = 0; seed < rounds(60); seed++) {
        ms_replay game = recorded_scatter((ms_size){12, 10, 24}, 25, (uint64_t)seed);
        report r;
        assert_ok(report_of(solver, &game, MS_RULE_SAFE, &r));
        for (const report_move *m = r.moves; m < r.moves + r.move_count; m++) {
            if (m->kind == PLAYED_EARLY || m->kind == PLAYED_GUESSED) {
                assert_true(m->kind == PLAYED_GUESSED || !m->outlook.settles);
                assert_int_equal(m->outlook.settles,
                                 logic_settles(solver, &game, m->event_index, m->cell));
                assert_true(m->pattern_cell == MS_NO_CELL ||
                            cells_apart_squared(r.size, m->cell, m->pattern_cell) <= 25);
                seen[m->kind]++;
            }
        }
        report_free(&r);
        ms_replay_free(&game);
    }
    assert_true(seen[PLAYED_EARLY] > 20 && seen[PLAYED_GUESSED] > 20);
    ms_solver_destroy(solver);
}

TEST(guess_that_had_to_come_is_unavoidable_unless_the_rule_would_have_spared_it)
{
    for (ms_rule rule = MS_RULE_SAFE; rule <= MS_RULE_STRICT; rule++) {
        /* Cell 0 is safe, and nothing can be known behind the wall of mines. */
        ms_replay game = made_up_game(".02F.../003F.*./002F...");
        made_up_event(&game, 0, MS_EVENT_OPEN, 12);
        report r = report_under(rule, &game);
        assert_int_equal(r.fatal, MS_VERDICT_NEEDLESS_GUESS);
        assert_int_equal(r.lost_to_luck, rule < MS_RULE_FAIR);
        report_free(&r);
    }
}

/* A player's rows of expected.tsv, summed: the time, the adjusted time, the moves and the parts. */
static void sum_expected(const char *name, double *sums)
{
    ms_buffer table = read_whole(getenv("MINESWEEPER_SHARED"), "players/expected.tsv");

    write_u8(&table, 0);
    for (char *row = (char *)table.data; (row = strstr(row, name)) != NULL;) {
        row = strchr(row, '\t');
        for (int column = 0; column < 3 + PART_COUNT; column++) {
            sums[column] += strtod(row, &row);
        }
    }
    ms_buffer_free(&table);
}

static void compare_player(const real_player *player, void *solver)
{
    static form_games games;
    double expected[3 + PART_COUNT] = {0};
    double sums[FORM_FIGURES] = {0};

    games = (form_games){0};
    sum_expected(player->name, expected);
    for (int i = 0; i < player->count; i++) {
        add_delayed_win(solver, &player->games[i], PART_BASE, 0, &games);
        for (int figure = 0; figure < FORM_FIGURES; figure++) {
            sums[figure] += games.wins[i].figures[figure];
        }
    }
    assert_true(fabs(sums[FORM_LEVEL] / expected[1] - 1) < 0.01 &&
                fabs(sums[FORM_MOVES] / expected[2] - 1) < 0.01);
    for (int part = 0; part < PART_COUNT; part++) {
        /* Far closer than the 0.2 s that would do. */
        assert_true(fabs(sums[part] - expected[3 + part]) / player->count < 20);
    }
}

TEST(each_reference_players_means_agree_with_the_expected_ones)
{
    ms_solver *solver = ms_solver_create(NULL);
    const int players = for_each_real_player(compare_player, solver);

    ms_solver_destroy(solver);
    if (players == 0) {
        skip();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_move_takes_the_first_part_that_fits_and_costs_its_wait_less_the_flow),
        cmocka_unit_test(only_expert_is_adjusted_and_an_easy_board_counts_as_slower),
        cmocka_unit_test(easy_cells_that_are_followed_equal_those_found_afresh),
        cmocka_unit_test(whether_playing_on_would_have_settled_a_guess_agrees_with_playing_on),
        cmocka_unit_test(
            guess_that_had_to_come_is_unavoidable_unless_the_rule_would_have_spared_it),
        cmocka_unit_test(each_reference_players_means_agree_with_the_expected_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
