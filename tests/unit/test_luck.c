#include "coach/luck.h"
#include "minesweeper/guess.h"
#include "support/boards.h"
#include "support/layouts.h"
#include "support/recorded_games.h"

#include <math.h>

static ms_solver *solver;
static ms_random chance;

static luck_decision decide(ms_rule rule, const ms_game *game, ms_move move)
{
    luck_decision decision;

    assert_ok(luck_decide(solver, rule, game, move, &chance, &decision));
    assert_int_equal(decision.layout.mines != NULL, luck_redraws(decision.outcome));
    return decision;
}

/* Opens a covered cell, or flags at random around a number and chords on it. */
static ms_move prepare_move(ms_game *game, uint64_t *opened)
{
    const ms_size size = game->view.size;
    const int cell = ms_random_below(&chance, ms_cell_count(size));
    const int number = game->view.cells[cell];

    *opened = UINT64_C(1) << cell;
    if (!ms_is_open(number)) {
        return (ms_move){MS_MOVE_OPEN, cell};
    }
    while (game->flags < number) {
        const int other = ms_random_below(&chance, ms_cell_count(size));
        if (neighbour_bits(size, cell) >> other & 1) {
            assert_ok(ms_game_apply(game, (ms_move){MS_MOVE_FLAG, other}));
        }
    }
    *opened = 0;
    for (int other = 0; other < ms_cell_count(size); other++) {
        *opened |= (uint64_t)(game->view.cells[other] == MS_COVERED) << other;
    }
    *opened &= neighbour_bits(size, cell);
    return (ms_move){MS_MOVE_CHORD, cell};
}

static luck_outcome outcome_by_the_rules(const layout_list *list, ms_rule rule, uint64_t mines,
                                         uint64_t opened)
{
    const uint64_t unproved = opened & ~list->safe;
    int sparing = 0;

    for (int i = 0; i < list->count; i++) {
        sparing += (list->layouts[i] & opened) == 0;
    }
    if (unproved == 0 || sparing == 0) {
        return LUCK_NO_GUESS;
    }
    if (list->safe == 0 || (unproved & ~list->tosses) == 0) {
        return (mines & opened) != 0 ? LUCK_SPARED : LUCK_OWED_SAFE;
    }
    if (rule == MS_RULE_FAIR) {
        return LUCK_REAL_CHANCES;
    }
    return (mines & opened) != 0 ? LUCK_UNOWED_MINE : LUCK_CONDEMNED;
}

/* Fails unless the redraw fits the position and gives the move its end. Frees the layout. */
static int index_of_redraw(const layout_list *list, luck_decision *decision, uint64_t opened)
{
    const uint64_t drawn = layout_bits(&decision->layout);
    int index = 0;

    while (index < list->count && list->layouts[index] != drawn) {
        index++;
    }
    assert_true(index < list->count);
    assert_int_equal((drawn & opened) == 0, decision->outcome == LUCK_SPARED);
    ms_layout_free(&decision->layout);
    return index;
}

/* The player reads the verdict and the luck side by side, and the two are worked out apart. */
static void assert_verdict_agrees(const ms_game *game, ms_move move, uint64_t opened,
                                  const luck_decision *decision)
{
    const luck_outcome luck = decision->outcome;
    const bool owed = luck == LUCK_OWED_SAFE || luck == LUCK_SPARED;
    const bool fatal =
        (layout_bits(luck_redraws(luck) ? &decision->layout : &game->layout) & opened) != 0;
    ms_verdict verdict;

    assert_ok(ms_judge(solver, &game->view, move, fatal, &verdict, NULL));
    if (luck == LUCK_NO_GUESS) {
        assert_true(verdict.kind == MS_VERDICT_NONE || verdict.safety == 0);
    } else if (fatal && move.kind == MS_MOVE_CHORD) {
        assert_int_equal(verdict.kind, MS_VERDICT_WRONG_FLAG);
    } else {
        assert_int_equal(verdict.kind, owed ? MS_VERDICT_FORCED_GUESS : MS_VERDICT_NEEDLESS_GUESS);
    }
}

TEST(every_move_gets_the_outcome_that_the_rules_give)
{
    int seen[2][LUCK_PAST_BUDGET + 1] = {{0}};

    for (int i = 0; i < rounds(20000); i++) {
        const ms_rule rule = i % 2 ? MS_RULE_FAIR : MS_RULE_STRICT;
        ms_game game = small_game(&chance);
        uint64_t opened = 0;
        const ms_move move = prepare_move(&game, &opened);
        const layout_list *list = layouts_of(&game.view);
        luck_decision decision = decide(rule, &game, move);
        assert_int_equal(decision.outcome,
                         outcome_by_the_rules(list, rule, layout_bits(&game.layout), opened));
        assert_verdict_agrees(&game, move, opened, &decision);
        if (luck_redraws(decision.outcome)) {
            index_of_redraw(list, &decision, opened);
        }
        seen[move.kind == MS_MOVE_CHORD][decision.outcome]++;
        ms_game_free(&game);
    }
    for (int outcome = 0; outcome < LUCK_PAST_BUDGET; outcome++) {
        assert_true(seen[0][outcome] > 20 && seen[1][outcome] > 20);
    }
}

typedef struct {
    double chi_square;
    double freedom;
} fit;

static void add_fit(fit *f, const ms_game *game, ms_move move, uint64_t opened, bool spared)
{
    enum { DRAWS_EACH = 30, MOST_LAYOUTS = 60 };
    const layout_list *list = layouts_of(&game->view);
    int drawn[MOST_LAYOUTS] = {0};
    int fitting = 0;

    if (list->count > MOST_LAYOUTS) {
        return;
    }
    for (int i = 0; i < list->count; i++) {
        fitting += ((list->layouts[i] & opened) == 0) == spared;
    }
    for (int i = 0; i < fitting * DRAWS_EACH; i++) {
        luck_decision decision = decide(MS_RULE_STRICT, game, move);
        drawn[index_of_redraw(list, &decision, opened)]++;
    }
    for (int i = 0; i < list->count; i++) {
        if (((list->layouts[i] & opened) == 0) == spared) {
            f->chi_square += pow(drawn[i] - DRAWS_EACH, 2) / DRAWS_EACH;
        }
    }
    f->freedom += fitting - 1;
}

TEST(redraw_is_uniform_among_the_layouts_that_fit)
{
    fit fits[2][2] = {{{0}}};

    for (int i = 0; i < rounds(6000); i++) {
        ms_game game = small_game(&chance);
        uint64_t opened = 0;
        const ms_move move = prepare_move(&game, &opened);
        luck_decision decision = decide(MS_RULE_STRICT, &game, move);
        const bool spared = decision.outcome == LUCK_SPARED;
        if (luck_redraws(decision.outcome)) {
            add_fit(&fits[move.kind == MS_MOVE_CHORD][spared], &game, move, opened, spared);
        }
        ms_layout_free(&decision.layout);
        ms_game_free(&game);
    }
    for (int i = 0; i < 4; i++) {
        const fit *f = &fits[i / 2][i % 2];
        assert_true(f->freedom > 50);
        assert_true(fabs(f->chi_square - f->freedom) < 4 * sqrt(2 * f->freedom));
    }
}

/* Takes the redraw as a live game does: the same position on other mines. */
static void play_under(ms_rule rule, ms_game *game, ms_move move, int *redraws)
{
    luck_decision decision = decide(rule, game, move);

    if (luck_redraws(decision.outcome)) {
        ms_view shown;
        assert_ok(ms_view_copy(&shown, &game->view));
        ms_game_restart(game, false);
        ms_game_set_layout(game, &decision.layout);
        ms_game_set_up(game, shown.cells);
        assert_memory_equal(game->view.cells, shown.cells, (size_t)ms_cell_count(shown.size));
        ms_view_free(&shown);
        ms_layout_free(&decision.layout);
        ++*redraws;
    }
    assert_ok(ms_game_apply(game, move));
}

TEST(perfect_logician_wins_every_game_under_both_rules)
{
    static const ms_size sizes[] = {{9, 9, 10}, {9, 9, 30}, {16, 16, 60}, {30, 16, 99}};
    int redraws = 0;

    for (int seed = 0; seed < rounds(48); seed++) {
        const ms_size size = sizes[seed / 2 % COUNT_OF(sizes)];
        const ms_rule rule = seed % 2 ? MS_RULE_FAIR : MS_RULE_STRICT;
        int cells[30 * 16] = {ms_first_move(size, rule)};
        int count = 1;
        ms_game game;
        assert_ok(ms_game_init(&game, size, rule, seed));
        while (game.phase < MS_WON) {
            ms_guess guess = {0};
            if (count == 0) {
                assert_ok(ms_find_safe(solver, &game.view, cells, &count));
            }
            if (count == 0) {
                assert_ok(ms_best_guess(solver, &game.view, &guess));
            }
            play_under(rule, &game,
                       (ms_move){MS_MOVE_OPEN, count > 0 ? cells[--count] : guess.cell}, &redraws);
        }
        assert_int_equal(game.phase, MS_WON);
        ms_game_free(&game);
    }
    assert_true(redraws > 20);
}

static int first_unproved(const ms_view *view, const double *risk, int from)
{
    while (ms_is_open(view->cells[from]) || risk[from] == 0 || risk[from] == 1) {
        from++;
    }
    return from;
}

/* Too large to list, and counted in the solver's other way, with scaled weights. */
TEST(redraws_on_a_large_board_follow_the_odds)
{
    enum { CELLS = 50 * 40, DRAWS = 400 };
    static double risk[CELLS];
    static int mined[CELLS];
    ms_replay replay = recorded_scatter((ms_size){50, 40, 450}, 60, 5);
    ms_play play = {0};
    double squares = 0;
    int uncertain = 0;

    assert_ok(ms_replay_begin(&replay, &play));
    ms_replay_seek(&replay, replay.event_count, &play);
    assert_ok(ms_solve(solver, &play.game.view, &(ms_odds){.risk = risk}));
    int cell = first_unproved(&play.game.view, risk, CELLS - 100);
    while (replay.layout.mines[cell]) {
        cell = first_unproved(&play.game.view, risk, cell + 1);
    }
    for (int i = 0; i < DRAWS; i++) {
        luck_decision decision = decide(MS_RULE_STRICT, &play.game, (ms_move){MS_MOVE_OPEN, cell});
        int total = 0;
        assert_int_equal(decision.outcome, LUCK_CONDEMNED);
        for (int other = 0; other < CELLS; other++) {
            mined[other] += decision.layout.mines[other];
            total += decision.layout.mines[other];
        }
        assert_int_equal(total, 450);
        ms_layout_free(&decision.layout);
    }
    /* The rows far from the forced mine keep their odds. */
    for (int other = 0; other < CELLS / 2; other++) {
        const double variance = DRAWS * risk[other] * (1 - risk[other]);
        assert_true(variance > 0 || mined[other] == DRAWS * risk[other]);
        squares += variance > 0 ? pow(mined[other] - DRAWS * risk[other], 2) / variance : 0;
        uncertain += variance > 0;
    }
    assert_true(fabs(squares / uncertain - 1) < 0.25);
    ms_game_free(&play.game);
    ms_replay_free(&replay);
}

TEST(moves_that_open_nothing_and_other_rules_are_left_alone)
{
    ms_game game = game_from_picture("1F../...*");
    const ms_move idle[] = {{MS_MOVE_OPEN, 1}, {MS_MOVE_OPEN, 0},
                            {MS_MOVE_MARK, 7}, {MS_MOVE_CHORD, 7},
                            {MS_MOVE_OPEN, 8}, {MS_MOVE_OPEN, MS_NO_CELL},
                            {MS_MOVE_NONE, 7}, {MS_MOVE_SWITCH_MARKS, 0}};
    const ms_random before = chance;

    for (int i = 0; i < COUNT_OF(idle); i++) {
        assert_int_equal(decide(MS_RULE_STRICT, &game, idle[i]).outcome, LUCK_NO_GUESS);
    }
    assert_int_equal(decide(MS_RULE_OPENING, &game, (ms_move){MS_MOVE_OPEN, 7}).outcome,
                     LUCK_NO_GUESS);
    assert_ok(ms_game_apply(&game, (ms_move){MS_MOVE_MARK, 1}));
    assert_int_equal(decide(MS_RULE_STRICT, &game, (ms_move){MS_MOVE_CHORD, 0}).outcome,
                     LUCK_NO_GUESS);
    ms_game_restart(&game, false);
    assert_int_equal(decide(MS_RULE_STRICT, &game, (ms_move){MS_MOVE_OPEN, 7}).outcome,
                     LUCK_NO_GUESS);
    assert_true(chance.state == before.state);
    ms_game_free(&game);
}

TEST(past_the_budget_nothing_is_redrawn)
{
    enum { SIDE = 61 };
    static uint8_t cells[SIDE * SIDE];
    ms_layout layout;
    ms_game game;

    assert_ok(ms_layout_init(&layout, (ms_size){SIDE, SIDE, 1400}));
    ms_layout_deal(&layout, MS_RULE_SAFE, 0, &chance);
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        cells[cell] = cell % SIDE % 2 == 1 && cell / SIDE % 2 == 1 ? 0 : MS_COVERED;
        layout.size.mines -= cells[cell] == 0 && layout.mines[cell];
        layout.mines[cell] &= cells[cell] != 0;
    }
    assert_ok(ms_game_init(&game, layout.size, MS_RULE_STRICT, 0));
    ms_game_set_layout(&game, &layout);
    ms_game_set_up(&game, cells);
    assert_int_equal(decide(MS_RULE_STRICT, &game, (ms_move){MS_MOVE_OPEN, 30 * SIDE + 30}).outcome,
                     LUCK_PAST_BUDGET);
    ms_game_free(&game);
    ms_layout_free(&layout);
}

static int seed_chance(void **state)
{
    (void)state;
    chance = ms_random_from_seed(1);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(every_move_gets_the_outcome_that_the_rules_give, seed_chance),
        cmocka_unit_test_setup(redraw_is_uniform_among_the_layouts_that_fit, seed_chance),
        cmocka_unit_test_setup(perfect_logician_wins_every_game_under_both_rules, seed_chance),
        cmocka_unit_test_setup(redraws_on_a_large_board_follow_the_odds, seed_chance),
        cmocka_unit_test_setup(moves_that_open_nothing_and_other_rules_are_left_alone, seed_chance),
        cmocka_unit_test_setup(past_the_budget_nothing_is_redrawn, seed_chance),
    };

    solver = ms_solver_create(NULL);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    ms_solver_destroy(solver);
    return failed;
}
