#include "support/boards.h"
#include "text/explain_verdict.h"

static ms_verdict judge(int mines, const char *picture, ms_move_kind kind, int cell)
{
    ms_solver *solver = ms_solver_create(NULL);
    ms_view view = view_from_picture(mines, picture);
    ms_verdict verdict;

    assert_ok(ms_judge(solver, &view, (ms_move){kind, cell}, true, &verdict, NULL));
    ms_view_free(&view);
    ms_solver_destroy(solver);
    return verdict;
}

static void assert_words(ms_verdict verdict, bool hunting, const char *title, const char *reason)
{
    const phrase said_title = explain_verdict_title(text_english, &verdict, hunting);
    const phrase said_reason = explain_verdict_reason(text_english, &verdict, hunting);

    assert_string_equal(said_title.text, title);
    assert_holds(said_reason.text, reason);
}

TEST(errors_say_what_could_be_known)
{
    const ms_verdict needless = judge(1, "0...", MS_MOVE_OPEN, 3);
    const phrase better = explain_better_move(text_english, (ms_size){4, 1, 1}, &needless);

    assert_words(judge(2, "1...", MS_MOVE_OPEN, 1), false, "Provable mine", "already proved");
    assert_words(judge(2, "1F../....", MS_MOVE_CHORD, 0), false, "Wrong flag", "not on a mine");
    assert_words(needless, false, "Needless guess", "50% safe, but");
    assert_string_equal(better.text, "Row 1, column 2 was safe.");
    assert_words(judge(1, "0...", MS_MOVE_OPEN, 1), false, "", "");
}

TEST(good_play_is_not_scolded)
{
    const ms_verdict toss = judge(1, ".10../.10..", MS_MOVE_OPEN, 0);

    assert_words(toss, false, "Coin toss", "no mistake");
    assert_int_equal(verdict_better_cell(&toss), MS_NO_CELL);
    assert_words(judge(1, "F10../.10..", MS_MOVE_CHORD, 1), false, "Coin toss", "no mistake");
    assert_words(judge(1, "0...", MS_MOVE_OPEN, 3), true, "Looking for an opening", "50% safe");
}

TEST(forced_guess_is_compared_with_the_best_where_that_is_known)
{
    /* Either end's number tells where the mine is. The middle's is always 1. */
    const ms_verdict middle = judge(1, "...", MS_MOVE_OPEN, 1);
    const phrase better = explain_better_move(text_english, (ms_size){3, 1, 1}, &middle);

    assert_words(middle, false, "Forced guess", "winning was 33%; the best guess had 67%");
    assert_holds(better.text, "The best guess was row 1");
    assert_words(judge(1, "...", MS_MOVE_OPEN, 0), false, "Forced guess", "No guess had a better");
    assert_words(judge(6, "1......../........./.........", MS_MOVE_OPEN, 1), false, "Forced guess",
                 "67% safe. The safest cell was 78% safe.");
}

TEST(guess_past_the_budget_is_not_called_forced)
{
    const ms_verdict verdict = {.kind = MS_VERDICT_FORCED_GUESS, .safety = 0.7, .best_safety = 0.9};

    assert_words(verdict, false, "Guess", "about 70% safe. The board was too tangled");
}

TEST(each_thing_that_luck_does_has_its_own_words)
{
    for (int a = LUCK_NO_GUESS; a <= LUCK_PAST_BUDGET; a++) {
        const phrase words = explain_luck(text_english, a);
        assert_int_equal(words.text[0] == '\0', a == LUCK_NO_GUESS);
        assert_int_equal(strstr(words.text, "mine was moved") && !strstr(words.text, "no mine"),
                         luck_redraws(a));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_say_what_could_be_known),
        cmocka_unit_test(good_play_is_not_scolded),
        cmocka_unit_test(forced_guess_is_compared_with_the_best_where_that_is_known),
        cmocka_unit_test(guess_past_the_budget_is_not_called_forced),
        cmocka_unit_test(each_thing_that_luck_does_has_its_own_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
