#include "support/boards.h"
#include "support/oracle.h"
#include "text/explain.h"

static ms_solver *the_solver(void)
{
    static ms_solver *solver;
    return solver = solver != NULL ? solver : ms_solver_create(NULL);
}

static bool step_kinds_seen[MS_STEP_TOTAL_CASES + 1];

/* The story must be about the proof's clues, true wherever it is not supposing, and end at the
 * cell. */
static void assert_told_truly(const ms_view *view, const ms_proof *proof, const double *risk)
{
    bool supposing = false;
    bool concluded = false;

    for (int s = 0; s < proof->step_count; s++) {
        const ms_step *step = &proof->steps[s];
        supposing = supposing || step->kind == MS_STEP_SUPPOSE;
        step_kinds_seen[step->kind] = true;
        concluded = false;
        for (int i = 0; i < step->mark_count; i++) {
            const ms_mark mark = proof->marks[step->first_mark + i];
            assert_int_equal(ms_is_open(view->cells[mark.cell]), mark.role <= MS_ROLE_SECOND_CLUE);
            assert_true(supposing || mark.role < MS_ROLE_SAFE ||
                        risk[mark.cell] == (mark.role == MS_ROLE_MINE));
            concluded = concluded || (mark.cell == proof->cell &&
                                      mark.role == (proof->is_mine ? MS_ROLE_MINE : MS_ROLE_SAFE));
        }
        for (int i = 0; i < 4; i++) {
            const narrator n = {i < 2 ? text_english : text_language_for("zh"), i % 2, view};
            assert_null(strchr(explain_step(&n, proof, s).text, '{'));
        }
    }
    assert_true(concluded);
}

static void assert_sound_and_spare(const ms_view *view, const ms_proof *proof)
{
    static double risk[MS_MAX_SIDE * MS_MAX_SIDE];
    premises p = {proof->clues,       proof->clue_count,       -1,
                  proof->known_mines, proof->known_mine_count, proof->uses_total};

    assert_ok(ms_solve(the_solver(), view, &(ms_odds){.risk = risk}));
    for (int i = 0; i < proof->known_mine_count; i++) {
        assert_true(view->cells[proof->known_mines[i]] == MS_FLAG &&
                    risk[proof->known_mines[i]] == 1);
    }
    assert_false(oracle_allows(view, &p, proof->cell, !proof->is_mine));
    for (p.skipped_clue = 0; p.skipped_clue < proof->clue_count; p.skipped_clue++) {
        assert_true(oracle_allows(view, &p, proof->cell, !proof->is_mine));
    }
    assert_told_truly(view, proof, risk);
}

static void check_hint(const ms_view *view)
{
    ms_hint hint;
    const ms_status status = ms_hint_find(the_solver(), view, 0, &hint);

    if (status == MS_NOTHING_LEFT) {
        return;
    }
    assert_ok(status);
    if (hint.kind == MS_HINT_GUESS) {
        assert_false(ms_is_open(view->cells[hint.guess.cell]));
        assert_true(hint.guess.safety > 0 && hint.guess.safety <= hint.guess.best_safety &&
                    hint.guess.best_safety < 1);
    } else {
        assert_int_equal(view->cells[hint.proof.cell] == MS_FLAG, hint.kind == MS_HINT_WRONG_FLAG);
        assert_sound_and_spare(view, &hint.proof);
    }
    ms_proof_free(&hint.proof);
}

TEST(proofs_of_every_kind_hold_and_have_no_clue_to_spare)
{
    ms_random random = ms_random_from_seed(11);

    for (int i = 0; i < rounds(2500); i++) {
        ms_size size = {3 + ms_random_below(&random, 5), 3 + ms_random_below(&random, 4), 0};
        size.mines = ms_cell_count(size) * (15 + ms_random_below(&random, 30)) / 100;
        ms_view view = random_position(&random, size, 25 + ms_random_below(&random, 40));
        const ms_move move = {MS_MOVE_OPEN, ms_random_below(&random, ms_cell_count(size))};
        ms_verdict verdict;
        ms_proof proof;
        check_hint(&view);
        assert_ok(ms_judge(the_solver(), &view, move, true, &verdict, &proof));
        if (proof.step_count > 0) {
            assert_sound_and_spare(&view, &proof);
        }
        ms_proof_free(&proof);
        ms_view_free(&view);
    }
    ms_view unflagged = view_from_picture(8, ".2..2..2..2...");
    check_hint(&unflagged);
    ms_view_free(&unflagged);
    for (ms_step_kind kind = 0; kind < MS_STEP_TOTAL_CASES; kind++) {
        assert_int_equal(step_kinds_seen[kind] ? kind : -1U, kind);
    }
}

static void check_reference_position(const char *folder, const char *name, void *context)
{
    ms_document position = load_whole(folder, name);

    (void)context;
    check_hint(&position.view);
    ms_document_free(&position);
}

TEST(proofs_hold_on_the_reference_positions)
{
    if (for_each_shared("positions", ".mine", check_reference_position, NULL) == 0) {
        skip();
    }
}

static void assert_hint(int mines, const char *picture, int near_cell, int cell, const char *words)
{
    ms_view view = view_from_picture(mines, picture);
    const narrator n = {text_english, POINT_BY_HIGHLIGHT, &view};
    ms_hint hint;

    assert_ok(ms_hint_find(the_solver(), &view, near_cell, &hint));
    assert_int_equal(hint.kind == MS_HINT_GUESS ? hint.guess.cell : hint.proof.cell, cell);
    const phrase said = hint.kind == MS_HINT_GUESS
                            ? explain_guess(&n, &hint.guess)
                            : explain_step(&n, &hint.proof, hint.proof.step_count - 1);
    assert_holds(said.text, words);
    ms_proof_free(&hint.proof);
    ms_view_free(&view);
}

TEST(known_patterns_are_named)
{
    assert_hint(3, "11.../...../.....", 0, 2,
                "The circled 1 has its mine in one of the blue dotted cells. That also satisfies "
                "the boxed 1, so the green ticked cells are safe. This is the 1-1 pattern.");
    assert_hint(3, "..121../.......", 7, 8, "This is the 1-2-1 pattern.");
}

TEST(simplest_proof_wins_and_then_the_nearest)
{
    assert_hint(3, "11......0/........./.........", 0, 7, "touches no mine");
    /* Two single numbers, far off, before the pair at hand. */
    assert_hint(3, "11....111/......1.1", 0, 5, "already touches its mine");
    assert_hint(3, "0.......0/........./.........", 0, 1, "touches no mine");
    assert_hint(3, "0.......0/........./.........", 8, 7, "touches no mine");
}

TEST(endgame_that_the_total_decides_is_explained)
{
    assert_hint(
        1, "1.../....", 0, 2,
        "With only one mine left, all must lie in the blue dotted cells to satisfy the circled 1.");
    assert_hint(1, "1F..", 0, 2, "Every mine on the board is accounted for");
}

TEST(wrong_flag_comes_first_and_an_unproved_one_misleads_nothing)
{
    assert_hint(3, "0.......0/........F/.........", 0, 17, "touches no mine");
    ms_view view = view_from_picture(3, "1F../..../....");
    ms_hint hint;
    assert_ok(ms_hint_find(the_solver(), &view, 0, &hint));
    assert_int_equal(hint.kind, MS_HINT_GUESS);
    ms_view_free(&view);
}

TEST(unavoidable_toss_is_taken_before_a_safer_guess)
{
    /* Only the three cells beside the pair under the 1 could tell it apart, and they are mines. */
    assert_hint(15, "13F22.............../..F33.............../..F22...............", 0, 20,
                "Nothing elsewhere can settle this spot");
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
    assert_in_range(wins, 1340, 1410); /* 91.7%, give or take three standard errors */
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
        cmocka_unit_test(proofs_of_every_kind_hold_and_have_no_clue_to_spare),
        cmocka_unit_test(proofs_hold_on_the_reference_positions),
        cmocka_unit_test(known_patterns_are_named),
        cmocka_unit_test(simplest_proof_wins_and_then_the_nearest),
        cmocka_unit_test(endgame_that_the_total_decides_is_explained),
        cmocka_unit_test(wrong_flag_comes_first_and_an_unproved_one_misleads_nothing),
        cmocka_unit_test(unavoidable_toss_is_taken_before_a_safer_guess),
        cmocka_unit_test(endgame_advice_wins_as_often_as_any_play_can),
        cmocka_unit_test(selfplay_wins_at_about_the_published_rate),
        cmocka_unit_test(each_verdict_is_given_where_it_belongs),
        cmocka_unit_test(review_lists_unproved_moves_after_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
