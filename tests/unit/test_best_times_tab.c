/* The best times, on the Progress page. */
#include "app/review/review.h"
#include "library/best_times.h"
#include "support/desk_words.h"
#include "support/imports.h"

#define EXPERT                                                                                     \
    {                                                                                              \
        30, 16, 99                                                                                 \
    }

enum { TIME_COLUMN = 2 };

static void list_win(const desk *d, listed_game game)
{
    game.ended_at_s += d->epoch_s;
    game.player = "Zoe";
    game.ending = 1;
    game.solved_bbbv = game.bbbv;
    list_rows(d->storage, &game, 1);
}

static void open_on_expert(desk *d)
{
    desk_act(d, ACTION_EXPERT);
    desk_act(d, ACTION_BEST_TIMES);
}

/* With the selected one in brackets, if asked. */
static phrase times_of(desk *d, bool marked)
{
    const scene *s = app_scene(d->app);
    phrase times = {""};

    free(desk_paint(d).pixels);
    for (const item *it = s->items; it < s->items + s->item_count; it++) {
        if (it->kind == ITEM_TABLE_ROW) {
            const phrase time = SAY(text_english, marked && it->ticked ? "[{0}]" : "{0}",
                                    it->parts[TIME_COLUMN].text);
            times = text_sentences(text_english, times.text, time.text);
        }
    }
    return times;
}

#define assert_times(d, expected) assert_string_equal(times_of(d, false).text, expected)

TEST(it_opens_on_the_level_being_played_and_not_the_one_played_most)
{
    desk *d = desk_open();

    list_win(d, (listed_game){1, .size = {9, 9, 10}, 5000});
    list_win(d, (listed_game){2, .size = {9, 9, 10}, 6000});
    list_win(d, (listed_game){3, .size = EXPERT, 70000});
    open_on_expert(d);
    assert_true(desk_control(d, "Best times")->ticked);
    assert_says(d, "Level: Expert | Rule: Any rule");
    assert_times(d, "70.000");
    desk_choose(d, "Level", "Beginner");
    assert_times(d, "5.000 6.000");
    desk_choose(d, "Level", "Intermediate");
    assert_says(d, "Win at this level with no help to set a time.");
    assert_int_equal(desk_find(d, "Reset"), NO_ITEM);
    desk_close(d);
}

TEST(best_times_keep_kinds_apart_and_explain_a_pause)
{
    desk *d = desk_open();

    list_win(d, (listed_game){2, .size = {8, 8, 10}, 4000});
    list_win(d, (listed_game){5, .size = EXPERT, 80000, .rule = MS_RULE_NO_GUESS,
                              .logic = MS_LOGIC_HARD, .had_pause = true});
    list_win(d, (listed_game){6, .size = EXPERT, 70000, .rule = MS_RULE_NO_GUESS});
    list_win(d, (listed_game){7, .size = {8, 8, 10}, 3000, .auto_flags = true});
    open_on_expert(d);
    assert_times(d, "70.000 * 80.000");
    assert_says(d, "Rule: No guessing · hard · Date");
    desk_choose(d, "Rule", "No guessing");
    assert_times(d, "70.000");
    assert_int_equal(desk_find(d, "paused"), NO_ITEM);
    desk_choose(d, "Rule", "No guessing · hard");
    assert_times(d, "* 80.000");
    assert_says(d, "* The game was paused");
    desk_choose(d, "Level", "Beginner 8×8");
    desk_choose(d, "Rule", "Safe start");
    assert_times(d, "4.000");
    desk_choose(d, "Rule", "Safe start · automatic flags");
    assert_times(d, "3.000");
    desk_close(d);
}

static void reset(desk *d)
{
    desk_press(d, "Reset…");
    desk_press(d, "Erase");
}

TEST(the_other_bests_are_of_ranked_wins_and_outlast_a_reset)
{
    desk *d = desk_open();

    list_win(d, (listed_game){1, 1, .size = EXPERT, 60000, .bbbv = 120});
    list_win(d, (listed_game){2, 2, .size = EXPERT, 70000, .bbbv = 210});
    list_win(d, (listed_game){3, 3, .size = EXPERT, 80000, .bbbv = 120, .no_flags = true});
    list_win(d, (listed_game){4, 4, .size = EXPERT, 10000, .bbbv = 130, .no_flags = true,
                              .origin = ORIGIN_IMPORTED});
    open_on_expert(d);
    assert_string_equal(times_of(d, true).text, "60.000 70.000 [80.000]");
    reset(d);
    assert_times(d, "");
    desk_choose(d, "List", "Fastest without flags");
    assert_times(d, "80.000");
    desk_choose(d, "List", "Highest 3BV/s");
    assert_times(d, "70.000 60.000 80.000");
    assert_says(d, "70.000 · 3BV: 210 · 3BV/s: 3.00");
    desk_choose(d, "List", "Fastest for each 3BV");
    assert_times(d, "60.000 70.000");
    assert_int_equal(desk_find(d, "Reset"), NO_ITEM);
    desk_close(d);
}

TEST(a_reset_is_asked_first_and_takes_one_rule_or_all_of_one_level)
{
    desk *d = desk_open();

    list_win(d, (listed_game){1, .size = EXPERT, 60000});
    list_win(d, (listed_game){2, .size = EXPERT, 70000, .rule = MS_RULE_FAIR});
    list_win(d, (listed_game){3, .size = EXPERT, 80000, .rule = MS_RULE_OPENING});
    list_win(d, (listed_game){4, .size = {9, 9, 10}, 5000, .rule = MS_RULE_FAIR});
    open_on_expert(d);
    desk_press(d, "Reset…");
    assert_says(d, "Erase the best times for Expert · Any rule?");
    desk_key(d, KEY_ENTER);
    assert_times(d, "60.000 70.000 80.000");
    desk_choose(d, "Rule", "Fair luck");
    desk_press(d, "Reset…");
    assert_says(d, "Erase the best times for Expert · Fair luck?");
    desk_press(d, "Erase");
    assert_times(d, "");
    desk_choose(d, "Rule", "Any rule");
    assert_times(d, "60.000 80.000");
    reset(d);
    desk_restart(d, false);
    open_on_expert(d);
    assert_times(d, "");
    desk_choose(d, "Level", "Beginner");
    assert_times(d, "5.000");
    desk_close(d);
}

static void assert_watches(desk *d, uint64_t id)
{
    assert_true(review_is(stack_top(d->app)));
    assert_int_equal(desk_record(d)->id, id);
    desk_act(d, ACTION_LEAVE);
}

static desk *desk_with_two_replays(void)
{
    desk *d = desk_open();
    const game_window window = {d->storage, d->app->library};

    play_whole(window, small_record(1), true, 3000);
    play_whole(window, small_record(2), true, 5000);
    settings_set(app_change_settings(d->app), SETTING_BOARD, settings_pack_size(small_kind.size));
    desk_act(d, ACTION_BEST_TIMES);
    return d;
}

TEST(watch_shows_the_selected_time_and_leads_back_to_it)
{
    desk *d = desk_with_two_replays();

    desk_key(d, KEY_ENTER);
    assert_watches(d, 2);
    desk_press(d, "(s): 3.000");
    desk_press(d, "Watch");
    assert_watches(d, 1);
    assert_string_equal(times_of(d, true).text, "[3.000] 5.000");
    desk_press(d, "(s): 5.000");
    desk_press(d, "(s): 5.000");
    assert_watches(d, 2);
    desk_close(d);
}

TEST(the_selected_time_stays_so_while_the_library_changes_behind_a_replay)
{
    desk *d = desk_with_two_replays();

    desk_press(d, "(s): 3.000");
    desk_press(d, "Watch");
    desk_run_tasks(d);
    assert_watches(d, 1);
    assert_string_equal(times_of(d, true).text, "[3.000] 5.000");
    desk_close(d);
}

TEST(the_original_games_times_show_without_a_replay_and_can_be_reset)
{
    desk *d = desk_open();

    best_times_take_old(d->app->library, (const uint32_t[]){12, 0, 140},
                        (const char *const[]){"René", "", "Ada"});
    open_on_expert(d);
    assert_says(d, "1 · Name: Ada · Time (s): 140 · Rule: Safe start · Date: imported");
    assert_true(desk_control(d, "Watch")->disabled);
    desk_choose(d, "Rule", "Safe start");
    assert_times(d, "140");
    desk_choose(d, "Level", "Beginner");
    assert_times(d, "12");
    reset(d);
    assert_times(d, "");
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_on_the_level_being_played_and_not_the_one_played_most),
        cmocka_unit_test(best_times_keep_kinds_apart_and_explain_a_pause),
        cmocka_unit_test(the_other_bests_are_of_ranked_wins_and_outlast_a_reset),
        cmocka_unit_test(a_reset_is_asked_first_and_takes_one_rule_or_all_of_one_level),
        cmocka_unit_test(watch_shows_the_selected_time_and_leads_back_to_it),
        cmocka_unit_test(the_selected_time_stays_so_while_the_library_changes_behind_a_replay),
        cmocka_unit_test(the_original_games_times_show_without_a_replay_and_can_be_reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
