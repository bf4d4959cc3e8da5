/* The choice of rules, and Fair and Strict as a player meets them. */
#include "library/best_times.h"
#include "support/desk.h"

/* A click on cell 0 leaves only cells 2 and 5. */
#define LAST_TOSS "..*/..."
/* A click on cell 2 leaves a coin toss in cells 0 and 7, while 6 and 13 are provably safe. */
#define EARLY_TOSS "*....*./.....*."
/* A click on cell 0 proves cells 2 and 12 safe, and says nothing of 3 and 4. */
#define NO_NEED "....*/..*../....."

static desk *desk_under(action_id rule, const char *picture, int first_cell)
{
    desk *d = desk_open();

    desk_act(d, rule);
    desk_play_picture(d, picture);
    desk_click(d, first_cell);
    desk_wait(d, 3000);
    return d;
}

static int best_time_count(const desk *d, ms_rule rule)
{
    const game_kind kind = {desk_game(d)->view.size, (int)rule, MS_LOGIC_ANY, false};
    return best_times_of(library_index(app_library(d->app)), kind).count;
}

/* A first win asks for a name, in the place of these words. */
static void assert_result_says(desk *d, const char *words)
{
    assert_holds(d->announced.text, words);
    desk_key(d, KEY_ESCAPE);
    assert_holds(desk_words(d), words);
}

TEST(settings_offer_every_rule_and_logic_for_the_next_game)
{
    static const char *const rules[] = {[MS_RULE_SAFE] = "Safe start",
                                        [MS_RULE_OPENING] = "Opening start",
                                        [MS_RULE_NO_GUESS] = "No guessing",
                                        [MS_RULE_FAIR] = "Fair luck",
                                        [MS_RULE_STRICT] = "Strict luck"};
    static const char *const logics[] = {[MS_LOGIC_ANY] = "Any",
                                         [MS_LOGIC_EASY] = "Easy",
                                         [MS_LOGIC_MEDIUM] = "Medium",
                                         [MS_LOGIC_HARD] = "Hard",
                                         [MS_LOGIC_FIENDISH] = "Fiendish"};
    desk *d = desk_open();

    for (int rule = 0; rule < COUNT_OF(rules); rule++) {
        for (int logic = 0; logic < (rule == MS_RULE_NO_GUESS ? COUNT_OF(logics) : 1); logic++) {
            desk_act(d, ACTION_SETTINGS);
            desk_choose(d, "Rule", rules[rule]);
            assert_int_equal(desk_control(d, rules[rule])->look, LOOK_CHOOSER);
            if (rule == MS_RULE_NO_GUESS) {
                desk_choose(d, "Hardest step", logics[logic]);
            }
            desk_go(d, ACTION_PLAY);
            assert_int_equal(desk_record(d)->rule, rule);
            assert_int_equal(desk_record(d)->logic, logic);
        }
    }
    desk_close(d);
}

TEST(forced_guess_is_spared_and_ranks_under_its_own_rule)
{
    for (int strict = 0; strict < 2; strict++) {
        desk *d = desk_under(strict ? ACTION_RULE_STRICT : ACTION_RULE_FAIR, LAST_TOSS, 0);
        desk_click(d, 2);
        assert_int_equal(desk_game(d)->phase, MS_WON);
        assert_result_says(d, "Luck was lent 1 time.");
        assert_int_equal(best_time_count(d, MS_RULE_FAIR), !strict);
        assert_int_equal(best_time_count(d, MS_RULE_STRICT), strict);
        assert_int_equal(best_time_count(d, MS_RULE_OPENING), 0);
        desk_close(d);
    }
}

TEST(guess_that_was_safe_anyway_borrows_no_luck)
{
    desk *d = desk_under(ACTION_RULE_FAIR, LAST_TOSS, 0);

    desk_click(d, 5);
    assert_result_says(d, "No mine was moved for you.");
    desk_close(d);
}

TEST(coin_toss_survives_while_safe_cells_remain_and_after_a_kill)
{
    desk *d = desk_under(ACTION_RULE_STRICT, EARLY_TOSS, 2);

    desk_click(d, 0);
    assert_shows(desk_game(d), "11002../.1002..");
    assert_holds(desk_words(d), "the mine was moved away");
    desk_wait(d, 3000);
    desk_restart(d, true);
    desk_act(d, ACTION_PAUSE);
    assert_true(desk_game(d)->layout.mines[7]);
    desk_clear_board(d);
    assert_result_says(d, "Luck was lent 1 time.");
    assert_int_equal(best_time_count(d, MS_RULE_STRICT), 1);
    desk_close(d);
}

TEST(chord_on_a_coin_toss_is_spared_whichever_cell_was_flagged)
{
    desk *d = desk_under(ACTION_RULE_FAIR, LAST_TOSS, 0);

    desk_mouse(d, "R5 r M1 m");
    assert_int_equal(desk_game(d)->phase, MS_WON);
    assert_result_says(d, "Luck was lent 1 time.");
    desk_close(d);
}

TEST(chord_on_a_provable_mine_loses)
{
    desk *d = desk_under(ACTION_RULE_FAIR, NO_NEED, 0);

    desk_mouse(d, "R2 r M1 m");
    assert_int_equal(desk_game(d)->phase, MS_LOST);
    assert_int_equal(desk_record(d)->redraw_count, 0);
    desk_close(d);
}

TEST(needless_guess_takes_its_real_chances_under_fair)
{
    desk *d = desk_under(ACTION_RULE_FAIR, NO_NEED, 0);

    desk_click(d, 3);
    assert_int_equal(desk_game(d)->phase, MS_PLAYING);
    desk_close(d);
    d = desk_under(ACTION_RULE_FAIR, NO_NEED, 0);
    desk_click(d, 4);
    desk_run_tasks(d);
    assert_int_equal(desk_game(d)->phase, MS_LOST);
    assert_holds(desk_words(d), "That was a guess.");
    assert_holds(d->announced.text, "Needless guess");
    desk_close(d);
}

TEST(needless_guess_loses_under_strict_and_undo_puts_the_mine_back)
{
    desk *d = desk_under(ACTION_RULE_STRICT, NO_NEED, 0);

    desk_click(d, 3);
    desk_run_tasks(d);
    assert_holds(desk_words(d), "so a mine was moved here");
    assert_false(desk_game(d)->layout.mines[4]);
    desk_act(d, ACTION_UNDO);
    assert_false(desk_game(d)->layout.mines[3]);
    assert_true(desk_game(d)->layout.mines[4]);
    desk_close(d);
}

TEST(replay_of_a_spared_game_is_won_and_reviewed)
{
    desk *d = desk_under(ACTION_RULE_FAIR, EARLY_TOSS, 2);

    desk_click(d, 0);
    desk_clear_board(d);
    desk_act(d, ACTION_WATCH_LAST);
    desk_run_tasks(d);
    desk_act(d, ACTION_NEXT_FINDING);
    desk_run_tasks(d);
    assert_holds(desk_words(d), "Coin toss");
    desk_act(d, ACTION_TO_END);
    assert_int_equal(desk_game(d)->phase, MS_WON);
    desk_close(d);
}

static void assert_export(desk *d, const char *name, ms_rule rule)
{
    ms_document saved;
    ms_error error;
    ms_summary summary;

    desk_act(d, ACTION_SAVE_REPLAY);
    desk_choose_file(d, name);
    assert_ok(ms_document_read(desk_file(name), ms_format_of_name(name), NULL, &saved, &error));
    assert_int_equal(saved.rule, rule);
    assert_ok(ms_replay_summarise(&saved.replay, &summary));
    assert_int_equal(summary.phase, MS_WON);
    ms_document_free(&saved);
}

TEST(exports_name_the_rule_also_when_opened_and_saved_again)
{
    for (ms_rule rule = MS_RULE_FAIR; rule <= MS_RULE_STRICT; rule++) {
        desk *d =
            desk_under(rule == MS_RULE_FAIR ? ACTION_RULE_FAIR : ACTION_RULE_STRICT, LAST_TOSS, 0);
        desk_click(d, 2);
        assert_export(d, "game.evf", rule);
        desk_act(d, ACTION_OPEN_FILE);
        desk_choose_file(d, "game.evf");
        assert_export(d, "again.rawvf", rule);
        desk_close(d);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_offer_every_rule_and_logic_for_the_next_game),
        cmocka_unit_test(forced_guess_is_spared_and_ranks_under_its_own_rule),
        cmocka_unit_test(guess_that_was_safe_anyway_borrows_no_luck),
        cmocka_unit_test(coin_toss_survives_while_safe_cells_remain_and_after_a_kill),
        cmocka_unit_test(chord_on_a_coin_toss_is_spared_whichever_cell_was_flagged),
        cmocka_unit_test(chord_on_a_provable_mine_loses),
        cmocka_unit_test(needless_guess_takes_its_real_chances_under_fair),
        cmocka_unit_test(needless_guess_loses_under_strict_and_undo_puts_the_mine_back),
        cmocka_unit_test(replay_of_a_spared_game_is_won_and_reviewed),
        cmocka_unit_test(exports_name_the_rule_also_when_opened_and_saved_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
