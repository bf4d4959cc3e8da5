#include "minesweeper/verdict.h"
#include "support/boards.h"
#include "support/oracle.h"

static ms_solver *the_solver(void)
{
    static ms_solver *solver;
    return solver = solver != NULL ? solver : ms_solver_create(NULL);
}

TEST(endgame_advice_wins_as_often_as_any_play_can)
{
    static uint64_t layouts[ORACLE_MAX_LAYOUTS];
    ms_random random = ms_random_from_seed(4);

    for (int checked = 0; checked < rounds(150);) {
        ms_view view =
            random_position(&random, (ms_size){4, 3, 2 + ms_random_below(&random, 3)}, 45);
        const int count = oracle_layouts(&view, layouts);
        ms_guess guess;
        int best = 0;
        if (count <= 12 && ms_best_guess(the_solver(), &view, &guess) == MS_OK &&
            guess.reason == MS_GUESS_ENDGAME) {
            for (int cell = 0; cell < 12; cell++) {
                const int wins =
                    ms_is_open(view.cells[cell]) ? 0 : oracle_wins(&view, layouts, count, 0, cell);
                best = wins > best ? wins : best;
            }
            assert_near(guess.win_chance, (double)best / count);
            assert_int_equal(oracle_wins(&view, layouts, count, 0, guess.cell), best);
            checked++;
        }
        ms_view_free(&view);
    }
}

TEST(selfplay_wins_at_about_the_published_rate)
{
    int wins = 0;

    for (int seed = 0; seed < 1500; seed++) {
        bool won = false;
        assert_ok(ms_selfplay(the_solver(), ms_level_size(MS_BEGINNER), MS_RULE_SAFE, seed, &won));
        wins += won;
    }
    assert_between(wins, 1340, 1410); /* 91.7%, give or take three standard errors */
}

static ms_verdict judge(int mines, const char *picture, ms_move move, bool fatal)
{
    ms_view view = view_from_picture(mines, picture);
    ms_verdict verdict;

    assert_ok(ms_judge(the_solver(), &view, move, fatal, &verdict, NULL));
    ms_view_free(&view);
    return verdict;
}

TEST(each_verdict_is_given_where_it_belongs)
{
    const ms_verdict forced = judge(2, "1.../....", (ms_move){MS_MOVE_OPEN, 1}, true);

    assert_int_equal(forced.kind, MS_VERDICT_FORCED_GUESS);
    assert_near(forced.safety, 2.0 / 3);
    assert_near(forced.best_safety, 0.75);
    assert_int_equal(judge(2, "1...", (ms_move){MS_MOVE_OPEN, 1}, true).kind,
                     MS_VERDICT_PROVABLE_MINE);
    assert_int_equal(judge(1, "0...", (ms_move){MS_MOVE_OPEN, 3}, true).kind,
                     MS_VERDICT_NEEDLESS_GUESS);
    assert_int_equal(judge(1, "0...", (ms_move){MS_MOVE_OPEN, 1}, false).kind, MS_VERDICT_NONE);
    assert_int_equal(judge(2, "1F../....", (ms_move){MS_MOVE_CHORD, 0}, true).kind,
                     MS_VERDICT_WRONG_FLAG);
    /* A chord is as safe as its flag is right, not as its riskiest cell. */
    assert_near(judge(2, "1F../....", (ms_move){MS_MOVE_CHORD, 0}, false).safety, 1.0 / 3);
}

TEST(review_lists_unproved_moves_after_the_first)
{
    static const int cells[] = {0, 10, 6, 1};
    ms_replay replay = {.layout = layout_from_picture(".*.*.*.*...")};
    ms_review review;

    for (int i = 0; i < COUNT_OF(cells); i++) {
        ms_replay_append(&replay,
                         ms_event_on_cell(replay.layout.size, MS_EVENT_OPEN, cells[i], i * 100));
    }
    assert_ok(ms_review_game(the_solver(), &replay, &review));
    assert_int_equal(review.count, 3);
    assert_int_equal(review.findings[0].verdict.kind, MS_VERDICT_FORCED_GUESS);
    assert_int_equal(review.findings[0].time_ms, 100);
    assert_int_equal(review.findings[2].verdict.kind, MS_VERDICT_PROVABLE_MINE);
    assert_true(review.findings[2].fatal);
    ms_review_free(&review);
    ms_replay_free(&replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endgame_advice_wins_as_often_as_any_play_can),
        cmocka_unit_test(selfplay_wins_at_about_the_published_rate),
        cmocka_unit_test(each_verdict_is_given_where_it_belongs),
        cmocka_unit_test(review_lists_unproved_moves_after_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
