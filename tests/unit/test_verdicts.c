#include "coach/luck.h"
#include "minesweeper/verdict.h"
#include "support/boards.h"
#include "support/layouts.h"
#include "support/recorded_games.h"

static ms_solver *solver;

static ms_verdict judge_view(const ms_view *view, ms_move move, bool fatal)
{
    ms_verdict verdict;

    assert_ok(ms_judge(solver, view, move, fatal, &verdict, NULL));
    return verdict;
}

static ms_verdict judge(int mines, const char *picture, ms_move move, bool fatal)
{
    ms_view view = view_from_picture(mines, picture);
    const ms_verdict verdict = judge_view(&view, move, fatal);

    ms_view_free(&view);
    return verdict;
}

static ms_move open_at(int cell)
{
    return (ms_move){MS_MOVE_OPEN, cell};
}

TEST(coin_tosses_are_those_of_the_definition_and_always_forced)
{
    ms_random random = ms_random_from_seed(1);
    int tosses_beside_safe_cells = 0;
    int other_even_cells = 0;

    for (int i = 0; i < rounds(4000); i++) {
        ms_game game = small_game(&random);
        const layout_list *list = layouts_of(&game.view);
        for (int cell = 0; cell < ms_cell_count(list->size); cell++) {
            const bool expected = list->tosses >> cell & 1;
            bool is_toss = !expected;
            assert_ok(luck_is_coin_toss(solver, &game.view, cell, &is_toss));
            assert_int_equal(is_toss, expected);
            if (ms_is_open(game.view.cells[cell]) || (list->safe | list->mines) >> cell & 1) {
                continue;
            }
            const ms_verdict verdict = judge_view(&game.view, open_at(cell), false);
            assert_int_equal(verdict.coin_toss, expected);
            assert_int_equal(verdict.kind, expected || list->safe == 0 ? MS_VERDICT_FORCED_GUESS
                                                                       : MS_VERDICT_NEEDLESS_GUESS);
            tosses_beside_safe_cells += expected && list->safe != 0;
            other_even_cells += !expected && verdict.safety == 0.5;
        }
        ms_game_free(&game);
    }
    assert_true(tosses_beside_safe_cells > 100 && other_even_cells > 100);
}

TEST(walled_in_cell_that_the_mine_total_could_settle_is_no_toss)
{
    const ms_verdict verdict = judge(4, "..11....", open_at(0), false);

    assert_true(verdict.safety == 0.5 && !verdict.coin_toss);
}

TEST(chord_on_a_coin_toss_is_forced_unless_it_opens_both_sides)
{
    const ms_move chord = {MS_MOVE_CHORD, 1};
    const ms_verdict won = judge(1, "F10../.10..", chord, false);
    const ms_verdict lost = judge(1, "F10../.10..", chord, true);

    assert_true(won.kind == MS_VERDICT_FORCED_GUESS && won.coin_toss);
    assert_true(lost.kind == MS_VERDICT_WRONG_FLAG && lost.coin_toss);
    assert_false(judge(1, ".1F../.10..", chord, true).coin_toss);
}

static void check_chances_given_away(const ms_view *view, const layout_list *list, int *costly)
{
    int wins[64];
    int best = 0;

    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        wins[cell] = ms_is_open(view->cells[cell])
                         ? 0
                         : oracle_wins(view, list->layouts, list->count, 0, cell);
        best = wins[cell] > best ? wins[cell] : best;
    }
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        if (wins[cell] == 0) {
            continue;
        }
        const ms_verdict verdict = judge_view(view, open_at(cell), false);
        assert_int_equal(verdict.given_away_known, verdict.kind == MS_VERDICT_FORCED_GUESS);
        if (verdict.given_away_known) {
            assert_near(verdict.given_away, (double)(best - wins[cell]) / list->count);
            *costly += verdict.given_away > 0;
        }
        if (verdict.given_away_known && !verdict.coin_toss) {
            assert_near(verdict.best_win_chance, (double)best / list->count);
            assert_int_equal(wins[verdict.best_cell], best);
        }
    }
}

TEST(chance_given_away_is_what_trying_every_play_finds)
{
    ms_random random = ms_random_from_seed(2);
    int costly = 0;

    for (int i = 0; i < rounds(1500); i++) {
        ms_game game = small_game(&random);
        const layout_list *list = layouts_of(&game.view);
        if (list->count <= 12 && game.safe_left + list->size.mines <= 8) {
            check_chances_given_away(&game.view, list, &costly);
        }
        ms_game_free(&game);
    }
    assert_true(costly > 100);
}

TEST(chance_given_away_is_not_claimed_early_in_a_game)
{
    assert_false(judge(10, "1......../........./.........", open_at(1), false).given_away_known);
}

static void assert_same_verdict(const ms_verdict *a, const ms_verdict *b)
{
    assert_int_equal(a->kind, b->kind);
    assert_true(a->move.kind == b->move.kind && a->move.cell == b->move.cell);
    assert_near(a->safety, b->safety);
    assert_true(a->best_safety == b->best_safety && a->safest_cell == b->safest_cell);
    assert_true(a->exact == b->exact && a->coin_toss == b->coin_toss);
    assert_true(a->given_away_known == b->given_away_known && a->given_away == b->given_away);
    assert_true(a->best_cell == b->best_cell && a->best_win_chance == b->best_win_chance);
}

/* The simple way solves the whole position before each move, or before every `stride`th. Frees the
 * replay. */
static void assert_reviewed_as_by_the_simple_way(ms_replay replay, int stride)
{
    ms_play play = {0};
    ms_view before;
    ms_review review;
    int found = 0;

    assert_ok(ms_review_game(solver, &replay, &review));
    assert_ok(ms_replay_begin(&replay, &play));
    assert_ok(ms_view_copy(&before, &play.game.view));
    for (int i = 0; i < replay.event_count; i++) {
        const bool started = play.game.phase == MS_PLAYING;
        const ms_move move = ms_play_feed(&play, replay.events[i]);
        const bool listed = found < review.count && review.findings[found].event_index == i;
        ms_verdict verdict = {0};
        if (i % stride == 0 && started && play.game.changed_count > 0 &&
            (move.kind == MS_MOVE_OPEN || move.kind == MS_MOVE_CHORD)) {
            ms_game_view_before_move(&play.game, &before);
            verdict = judge_view(&before, move, play.game.phase == MS_LOST);
        }
        assert_true(i % stride != 0 || listed == (verdict.kind != MS_VERDICT_NONE));
        if (verdict.kind != MS_VERDICT_NONE) {
            assert_same_verdict(&review.findings[found].verdict, &verdict);
            assert_int_equal(review.findings[found].fatal, play.game.phase == MS_LOST);
        }
        found += listed;
    }
    assert_int_equal(found, review.count);
    ms_review_free(&review);
    ms_view_free(&before);
    ms_game_free(&play.game);
    ms_replay_free(&replay);
}

TEST(review_gives_what_solving_every_position_gives)
{
    const ms_size expert = ms_level_size(MS_EXPERT);

    for (int seed = 0; seed < rounds(4); seed++) {
        assert_reviewed_as_by_the_simple_way(recorded_logician(solver, expert, seed, seed % 2), 1);
        assert_reviewed_as_by_the_simple_way(recorded_gambler(expert, 60, seed), 1);
    }
}

TEST(review_of_large_boards_gives_what_solving_every_position_gives)
{
    for (int seed = 0; seed < rounds(1); seed++) {
        assert_reviewed_as_by_the_simple_way(recorded_scatter((ms_size){45, 40, 400}, 999, seed),
                                             1);
        assert_reviewed_as_by_the_simple_way(recorded_gambler((ms_size){40, 40, 300}, 250, seed),
                                             1);
        assert_reviewed_as_by_the_simple_way(recorded_scatter((ms_size){40, 30, 900}, 60, seed), 1);
        assert_reviewed_as_by_the_simple_way(
            recorded_scatter((ms_size){200, 200, 8000}, 2000, seed), 97);
        assert_reviewed_as_by_the_simple_way(
            recorded_logician(solver, (ms_size){50, 40, 440}, seed, true), 1);
    }
}

typedef struct {
    ms_event_kind kind;
    int cell;
    int32_t time_ms;
} timed_move;

static ms_review review_of(ms_replay replay, const timed_move *moves, int count)
{
    ms_review review;

    for (int i = 0; i < count; i++) {
        assert_ok(ms_replay_append(&replay, ms_event_on_cell(replay.layout.size, moves[i].kind,
                                                             moves[i].cell, moves[i].time_ms)));
    }
    assert_ok(ms_review_game(solver, &replay, &review));
    ms_replay_free(&replay);
    return review;
}

TEST(coin_toss_on_a_large_board_is_forced)
{
    ms_replay replay = recorded_scatter((ms_size){40, 30, 200}, 1, 1);
    static const char corner[3][5] = {"*..", "...", "***"};
    static const timed_move moves[] = {{MS_EVENT_OPEN, 1, 0},      {MS_EVENT_OPEN, 41, 5000},
                                       {MS_EVENT_OPEN, 42, 6000},  {MS_EVENT_OPEN, 2, 7000},
                                       {MS_EVENT_OPEN, 120, 8000}, {MS_EVENT_OPEN, 40, 9000}};

    /* The 3 in the fourth row proves the mines that wall in the pair at the corner. */
    replay.event_count = 0;
    for (int i = 0; i < 5 * 4; i++) {
        uint8_t *mine = &replay.layout.mines[i / 4 * 40 + i % 4];
        replay.layout.size.mines -= *mine;
        *mine = i / 4 < 3 && corner[i / 4][i % 4] == '*';
        replay.layout.size.mines += *mine;
    }
    ms_review review = review_of(replay, moves, COUNT_OF(moves));
    const ms_verdict *last = &review.findings[review.count - 1].verdict;
    assert_true(last->move.cell == 40 && last->coin_toss && last->best_safety == 1);
    ms_review_free(&review);
}

static ms_replay board_without_openings(void)
{
    return (ms_replay){.layout = layout_from_picture(".*..*..*..*..*../*..*..*..*..*..*/"
                                                     "..*..*..*..*..*./.*..*..*..*..*..")};
}

/* One letter for each finding: h if it is hunting. */
static void assert_hunting(const timed_move *moves, int count, const char *expected)
{
    ms_review review = review_of(board_without_openings(), moves, count);
    char found[16] = "";

    for (int i = 0; i < review.count; i++) {
        found[i] = review.findings[i].hunting ? 'h' : '-';
    }
    assert_string_equal(found, expected);
    ms_review_free(&review);
}

TEST(hunting_is_an_unbroken_run_of_quick_blind_clicks)
{
    timed_move moves[] = {{MS_EVENT_OPEN, 2, 0},
                          {MS_EVENT_OPEN, 8, 1000},
                          {MS_EVENT_OPEN, 9, 1300},
                          {MS_EVENT_OPEN, 14, 1400}};

    assert_hunting(moves, 4, "hhh");
    moves[2].time_ms++;
    assert_hunting(moves, 4, "h--");
    moves[2] = (timed_move){MS_EVENT_MARK, 1, 1300};
    assert_hunting(moves, 4, "h-");
    moves[1].time_ms++;
    assert_hunting(moves, 4, "--");
}

TEST(hunting_ends_after_ten_clicks_or_a_quarter_of_the_board)
{
    static const ms_size sizes[] = {{30, 16, 200}, {5, 4, 12}};
    static const int expected[] = {10, 1};

    for (int i = 0; i < COUNT_OF(sizes); i++) {
        ms_replay replay = recorded_scatter(sizes[i], 15, 3);
        ms_review review;
        int hunting = 0;
        assert_ok(ms_review_game(solver, &replay, &review));
        for (int k = 0; k < review.count; k++) {
            hunting += review.findings[k].hunting;
        }
        assert_true(review.count > expected[i]);
        assert_int_equal(hunting, expected[i]);
        ms_review_free(&review);
        ms_replay_free(&replay);
    }
}

TEST(first_move_after_a_set_up_is_judged_and_is_not_hunting)
{
    ms_replay replay = board_without_openings();
    ms_view view;

    assert_ok(ms_view_init(&view, replay.layout.size));
    view.cells[2] = 2;
    assert_ok(ms_replay_set_up(&replay, &view));
    ms_review review = review_of(replay, &(timed_move){MS_EVENT_OPEN, 8, 0}, 1);
    assert_int_equal(review.count, 1);
    assert_int_equal(review.findings[0].verdict.kind, MS_VERDICT_FORCED_GUESS);
    assert_false(review.findings[0].hunting);
    ms_review_free(&review);
    ms_view_free(&view);
}

static void check_reference_toss(const char *folder, const char *name, void *context)
{
    ms_document document = load_whole(folder, name);
    ms_review review;

    (void)context;
    assert_ok(ms_review_game(solver, &document.replay, &review));
    const ms_verdict *last = &review.findings[review.count - 1].verdict;
    assert_int_equal(last->move.cell, 14 * 30 + 24);
    assert_true(last->kind == MS_VERDICT_FORCED_GUESS && last->coin_toss);
    assert_true(review.findings[1].hunting && !review.findings[2].hunting);
    ms_review_free(&review);
    ms_document_free(&document);
}

TEST(reference_game_begins_by_hunting_and_ends_on_a_coin_toss)
{
    if (for_each_shared("replays", "exp-07.mvf", check_reference_toss, NULL) == 0) {
        skip();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coin_tosses_are_those_of_the_definition_and_always_forced),
        cmocka_unit_test(walled_in_cell_that_the_mine_total_could_settle_is_no_toss),
        cmocka_unit_test(chord_on_a_coin_toss_is_forced_unless_it_opens_both_sides),
        cmocka_unit_test(chance_given_away_is_what_trying_every_play_finds),
        cmocka_unit_test(chance_given_away_is_not_claimed_early_in_a_game),
        cmocka_unit_test(review_gives_what_solving_every_position_gives),
        cmocka_unit_test(review_of_large_boards_gives_what_solving_every_position_gives),
        cmocka_unit_test(coin_toss_on_a_large_board_is_forced),
        cmocka_unit_test(hunting_is_an_unbroken_run_of_quick_blind_clicks),
        cmocka_unit_test(hunting_ends_after_ten_clicks_or_a_quarter_of_the_board),
        cmocka_unit_test(first_move_after_a_set_up_is_judged_and_is_not_hunting),
        cmocka_unit_test(reference_game_begins_by_hunting_and_ends_on_a_coin_toss),
    };

    solver = ms_solver_create(NULL);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    ms_solver_destroy(solver);
    return failed;
}
