/* The choice of rules, and Fair and Strict as a player meets them. */
#include "library/best_times.h"
#include "support/desk.h"

#include <ctype.h>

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
    return best_times_of(library_index(d->app->library), kind).count;
}

/* The only entry with this access key in the menu that starts after `parent`. */
static int entry_with_key(const desk *d, int parent, char key)
{
    menu_entry above = {.depth = -1};
    menu_entry entry;
    int found = -1;

    assert_true(parent < 0 || app_menu_entry(d->app, parent, &above));
    for (int i = parent + 1; app_menu_entry(d->app, i, &entry) && entry.depth > above.depth; i++) {
        const char *mark = strchr(entry.label.text, '&');
        if (entry.depth == above.depth + 1 && mark != NULL && toupper(mark[1]) == key) {
            assert_int_equal(found, -1);
            found = i;
        }
    }
    assert_int_not_equal(found, -1);
    return found;
}

TEST(access_keys_reach_every_rule_and_the_released_ones_stay)
{
    static const struct {
        char keys[4];
        action_id id;
    } paths[] = {{"GFS", ACTION_RULE_SAFE},     {"GFO", ACTION_RULE_OPENING},
                 {"GFN", ACTION_RULE_NO_GUESS}, {"GFF", ACTION_RULE_FAIR},
                 {"GFT", ACTION_RULE_STRICT},   {"GLA", ACTION_LOGIC_ANY},
                 {"GLE", ACTION_LOGIC_EASY},    {"GLM", ACTION_LOGIC_MEDIUM},
                 {"GLH", ACTION_LOGIC_HARD},    {"GLF", ACTION_LOGIC_FIENDISH}};
    desk *d = desk_open();

    for (int i = 0; i < COUNT_OF(paths); i++) {
        int index = -1;
        for (const char *key = paths[i].keys; *key != '\0'; key++) {
            index = entry_with_key(d, index, *key);
        }
        assert_false(app_menu_ticked(d->app, index));

        desk_act(d, paths[i].id);
        assert_true(app_menu_ticked(d->app, index));
    }
    desk_close(d);
}

TEST(forced_guess_is_spared_and_ranks_under_its_own_rule)
{
    for (int strict = 0; strict < 2; strict++) {
        desk *d = desk_under(strict ? ACTION_RULE_STRICT : ACTION_RULE_FAIR, LAST_TOSS, 0);
        desk_click(d, 2);
        assert_int_equal(desk_game(d)->phase, MS_WON);
        assert_holds(desk_words(d), "Luck was lent 1 time.");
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
    assert_holds(desk_words(d), "No luck was lent");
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
    assert_holds(desk_words(d), "Luck was lent 1 time.");
    assert_int_equal(best_time_count(d, MS_RULE_STRICT), 1);
    desk_close(d);
}

TEST(chord_on_a_coin_toss_is_spared_whichever_cell_was_flagged)
{
    desk *d = desk_under(ACTION_RULE_FAIR, LAST_TOSS, 0);

    desk_mouse(d, "R5 r M1 m");
    assert_int_equal(desk_game(d)->phase, MS_WON);
    assert_holds(desk_words(d), "Luck was lent 1 time.");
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
    assert_holds(desk_words(d), "Needless guess");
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
        cmocka_unit_test(access_keys_reach_every_rule_and_the_released_ones_stay),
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
