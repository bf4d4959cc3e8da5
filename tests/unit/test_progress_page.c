/* The Progress page, on made-up libraries whose figures are known. */
#include "app/care/logbook.h"
#include "app/insight/trend.h"
#include "app/learn/weak_spots.h"
#include "app/review/review.h"
#include "library/index/index_building.h"
#include "library/index/digests.h"
#include "library/stored_names.h"
#include "support/desk_words.h"
#include "support/imports.h"

#include <string.h>

enum { DAY_S = 86400 };

static listed_game expert(const desk *d, int days_ago, game_end outcome, int32_t time_ms)
{
    return (listed_game){.ended_at_s = d->epoch_s - days_ago * DAY_S,
                         .player = "",
                         .size = ms_level_size(MS_EXPERT),
                         .time_ms = time_ms,
                         .ending = 1,
                         .bbbv = 120,
                         .solved_bbbv = 120,
                         .outcome = (uint8_t)outcome};
}

/* `summary` may be NULL. */
static void keep(desk *d, listed_game game, const digest *summary)
{
    game.id = ms_random_next(&d->random);
    list_rows(d->storage, &game, 1);
    if (summary != NULL) {
        store_digest(d->app->library, game.id, game.ending, *summary);
    }
}

/* Each game meets 1-2-1 four times and misses it once, at a pace of 0.4 s otherwise. */
static void keep_sightings(desk *d, int games, int days_ago, uint16_t wait_ms)
{
    digest summary = {.easy_moves = 50, .easy_median_ms = 400, .easy_mean_ms = 400};

    summary.patterns[MS_PATTERN_1_2_1] = (digest_pattern){3, 1, wait_ms, wait_ms};
    for (int i = 0; i < games; i++) {
        keep(d, expert(d, days_ago, ENDED_WON, 60000), &summary);
    }
}

static void open_page(desk *d)
{
    desk_act(d, ACTION_STATISTICS);
    desk_run_tasks(d);
    desk_refresh(d);
    free(desk_paint(d).pixels);
}

static void press(desk *d, const char *text)
{
    desk_press(d, text);
    free(desk_paint(d).pixels);
}

static void choose(desk *d, const char *chooser, const char *option)
{
    desk_choose(d, chooser, option);
    free(desk_paint(d).pixels);
}

TEST(with_no_games_the_page_says_how_to_start)
{
    desk *d = desk_open();

    open_page(d);
    assert_says(d, "Finish a game");
    desk_close(d);
}

TEST(each_span_takes_its_own_days)
{
    static const int days_ago[] = {30, 29, 7, 6, 1, 0};
    desk *d = desk_open();

    for (int i = 0; i < 6; i++) {
        keep(d, expert(d, days_ago[i], ENDED_WON, 40000 + 10000 * i), &(digest){0});
    }
    open_page(d);
    assert_says(d, "Won 6 of 6 | Best time · 40.00 s · Average 65.00 s | Best 3BV/s · 3.00");
    assert_says(d, "Seconds, win by win · day 20803: 60.00 · day 20804: 65.00");
    choose(d, "Date", "30 days");
    assert_says(d, "Won 5 of 5");
    choose(d, "Date", "7 days");
    assert_says(d, "Won 3 of 3");
    assert_says(d, "Seconds, win by win · day 20827: 70.00 · day 20832: 80.00 · day 20833: 90.00");
    press(d, "Losses");
    assert_says(d, "Win rate (%) · Too few games to tell.");
    press(d, "Overview");
    choose(d, "Date", "Today");
    assert_says(d, "Won 1 of 1");
    desk_wait(d, DAY_S * 1000);
    choose(d, "Date", "Today");
    assert_says(d, "No games match these choices.");
    desk_close(d);
}

TEST(assisted_games_are_counted_apart)
{
    desk *d = desk_open();
    listed_game helped = expert(d, 0, ENDED_WON, 1000);

    helped.standing = STANDING_ASSISTED;
    keep(d, expert(d, 0, ENDED_ABANDONED, 3000), NULL);
    keep(d, expert(d, 0, ENDED_WON, 50000), NULL);
    keep(d, helped, NULL);
    open_page(d);
    assert_says(d, "50% · Won 1 of 2 | Best time · 50.00 s");
    assert_says(d, "3 games: Ranked (2) · Unranked (1)");
    press(d, "All figures");
    assert_says(d, "Best time (s) · All games: 1.00 · Ranked: 50.00 · Unranked: 1.00");
    assert_says(d, "Given up · All games: 1 · Ranked: 1 · Unranked: 0");
    desk_close(d);
}

TEST(games_that_began_ranked_and_took_help_are_in_the_win_rate_and_the_losses)
{
    desk *d = desk_open();
    listed_game helped = expert(d, 0, ENDED_LOST, 9000);

    helped.standing = STANDING_ASSISTED;
    helped.lost_rank = true;
    helped.verdict = MS_VERDICT_PROVABLE_MINE;
    keep(d, expert(d, 1, ENDED_WON, 50000), &(digest){0});
    keep(d, helped, NULL);
    keep(d, helped, NULL);
    open_page(d);
    assert_says(d, "33% · Won 1 of 3 without help");
    press(d, "Losses");
    assert_says(d, "Lost on a provable mine · 2 (100%)");
    press(d, "All figures");
    assert_says(d, "Win rate · All games: – · Ranked: 33% (1/3)");
    helped.outcome = ENDED_WON;
    for (int i = 0; i < 8; i++) {
        keep(d, helped, NULL);
    }
    open_page(d);
    assert_says(d, "Won 1 of 11 without help | Best time · 50.00 s · Average 50.00 s");
    assert_says(d, "Seconds, win by win · day 20832: 50.00 |");
    press(d, "Losses");
    assert_says(d, "day 20833: 10.00 · day 20833: 0.00");
    desk_close(d);
}

TEST(win_with_help_is_not_denied)
{
    desk *d = desk_open();
    listed_game helped = expert(d, 0, ENDED_WON, 9000);

    helped.standing = STANDING_ASSISTED;
    helped.lost_rank = true;
    keep(d, expert(d, 1, ENDED_LOST, 50000), NULL);
    keep(d, helped, NULL);
    open_page(d);
    assert_says(d, "No ranked wins yet");
    assert_null(strstr(desk_words(d), "No wins"));
    desk_close(d);
}

TEST(own_imported_wins_count_for_times_but_not_for_the_win_rate)
{
    desk *d = desk_open();
    listed_game imported = expert(d, 0, ENDED_WON, 45000);

    imported.origin = ORIGIN_IMPORTED;
    keep(d, expert(d, 0, ENDED_LOST, 3000), NULL);
    for (int i = 0; i < 20; i++) {
        keep(d, imported, NULL);
    }
    imported.player = "Champion";
    imported.time_ms = 27530;
    keep(d, imported, NULL);
    say_name(d->app->library, "", true);
    open_page(d);
    assert_says(d, "0% · Won 0 of 1 | Best time · 45.00 s");
    press(d, "Losses");
    assert_says(d, "Win rate (%) · Too few games to tell.");
    assert_says(d, "21 games: Ranked (1) · Imported (20)");
    press(d, "All figures");
    assert_says(d, " · Ranked: 0% · Imported: – | Current winning streak");
    assert_says(d, "Win rate · All games: – · Ranked: 0%");
    desk_close(d);
}

TEST(losses_divide_as_their_reports_do)
{
    static const digest losses[] = {{.fatal = MS_VERDICT_FORCED_GUESS, .lost_to_luck = true},
                                    {.fatal = MS_VERDICT_NEEDLESS_GUESS, .lost_to_luck = true},
                                    {.fatal = MS_VERDICT_NEEDLESS_GUESS},
                                    {.fatal = MS_VERDICT_WRONG_FLAG}};
    desk *d = desk_open();

    for (int i = 0; i < 5; i++) {
        keep(d, expert(d, 0, ENDED_LOST, 9000), i < 4 ? &losses[i] : NULL);
    }
    open_page(d);
    assert_says(d, "Lost on an unavoidable guess · 2 (40%) | Lost on a needless guess · 1 (20%) | "
                   "Lost on a provable "
                   "mine · 0 (0%) | Lost on a wrong flag · 1 (20%) | Not analysed · 1 (20%)");
    desk_close(d);
}

TEST(four_games_are_too_few_for_a_profile)
{
    desk *d = desk_open();

    keep_sightings(d, 4, 0, 1400);
    open_page(d);
    press(d, "Patterns");
    assert_says(d, "Too few games to tell.");
    assert_int_equal(desk_find(d, "1-2-1"), NO_ITEM);
    desk_close(d);
}

TEST(profile_gives_a_pattern_s_cost_and_its_change_since_the_span_before)
{
    desk *d = desk_open();

    keep_sightings(d, 20, 14, 500);
    keep_sightings(d, 5, 13, 2400);
    keep_sightings(d, 5, 0, 1400);
    open_page(d);
    press(d, "Patterns");
    assert_says(d, "Lately: Slower");
    choose(d, "Date", "7 days");
    assert_says(d, "A 2 between two 1s (1-2-1) costs you 3.00 s a game");
    assert_says(d, "Times a game: 4.00 · Time to see: 1.40 s · Missed: 5 of 20 · "
                   "Cost a game: 3.00 s · Since the week before: Faster");
    choose(d, "Date", "Today");
    assert_says(d, "Since yesterday: –");
    press(d, "Drill this pattern");
    assert_int_equal(d->app->depth, 3);
    desk_key(d, KEY_ESCAPE);
    assert_says(d, "Since yesterday: –");
    desk_close(d);
}

static void keep_on(desk *d, ms_size size, game_end outcome, int32_t time_ms)
{
    listed_game game = expert(d, 1, outcome, time_ms);

    game.size = size;
    keep(d, game, NULL);
}

static desk *desk_with_thousands_of_boards(void)
{
    desk *d = desk_open();

    for (int mines = 1; mines <= 3000; mines++) {
        keep_on(d, (ms_size){100, 100, mines}, ENDED_WON, mines * 1000);
    }
    return d;
}

static void choose_level(desk *d, const char *level)
{
    choose(d, "Level", level);
    desk_run_tasks(d);
}

TEST(among_thousands_of_boards_the_levels_and_the_board_being_played_can_be_chosen)
{
    desk *d = desk_with_thousands_of_boards();

    keep(d, expert(d, 0, ENDED_WON, 55000), NULL);
    settings_set(app_change_settings(d->app), SETTING_BOARD,
                 settings_pack_size((ms_size){100, 100, 3000}));
    open_page(d);
    choose_level(d, "100×100/200");
    assert_says(d, "Best time · 200.00 s");
    choose_level(d, "Expert");
    assert_says(d, "Best time · 55.00 s");
    choose_level(d, "100×100/3000");
    assert_says(d, "Best time · 3000.00 s");
    desk_press(d, "Level: 100×100/3000");
    assert_true(desk_control(d, "100×100/3000")->ticked);
    desk_close(d);
}

TEST(among_thousands_of_boards_the_one_played_most_can_be_chosen_again)
{
    desk *d = desk_with_thousands_of_boards();

    keep_on(d, (ms_size){100, 100, 3000}, ENDED_LOST, 1000);
    open_page(d);
    assert_says(d, "Level: 100×100/3000");
    choose_level(d, "Expert");
    choose_level(d, "100×100/3000");
    assert_says(d, "Won 1 of 2");
    desk_close(d);
}

/* On Intermediate, under four kinds. */
static void keep_six_games(desk *d)
{
    static const listed_game games[] = {
        {.time_ms = 50000, .rule = MS_RULE_OPENING},
        {.time_ms = 9000, .rule = MS_RULE_OPENING, .outcome = ENDED_LOST},
        {.time_ms = 40000, .rule = MS_RULE_NO_GUESS, .logic = MS_LOGIC_HARD},
        {.time_ms = 60000, .rule = MS_RULE_NO_GUESS, .logic = MS_LOGIC_HARD},
        {.time_ms = 8000, .rule = MS_RULE_FAIR, .outcome = ENDED_LOST},
        {.time_ms = 45000, .rule = MS_RULE_OPENING, .auto_flags = true}};

    for (int i = 0; i < COUNT_OF(games); i++) {
        listed_game game = expert(d, 0, games[i].outcome, games[i].time_ms);
        game.size = ms_level_size(MS_INTERMEDIATE);
        game.rule = games[i].rule;
        game.logic = games[i].logic;
        game.auto_flags = games[i].auto_flags;
        keep(d, game, NULL);
    }
}

TEST(it_opens_on_the_level_played_most_with_all_its_games_and_their_total)
{
    desk *d = desk_open();

    keep_six_games(d);
    /* More than any one kind of the six, and later. */
    for (int i = 0; i < 5; i++) {
        keep(d, expert(d, 0, ENDED_WON, 99000), NULL);
    }
    open_page(d);
    assert_says(d, "Level: Intermediate | Rule: Any rule | Date: All time");
    assert_says(d, "| 6 games |");
    assert_says(d, "Won 4 of 6 | Best time · 40.00 s");
    choose(d, "Level", "Expert");
    assert_says(d, "Won 5 of 5");
    desk_close(d);
}

TEST(another_players_games_do_not_decide_the_level_played_most)
{
    desk *d = desk_open();
    listed_game theirs = expert(d, 0, ENDED_WON, 30000);

    theirs.origin = ORIGIN_IMPORTED;
    theirs.player = "Champion";
    keep_six_games(d);
    for (int i = 0; i < 9; i++) {
        keep(d, theirs, NULL);
    }
    open_page(d);
    assert_says(d, "Level: Intermediate");
    desk_close(d);
}

TEST(the_rule_is_a_filter_that_offers_no_empty_category)
{
    static const char *const rules[][2] = {{"Any rule", "Won 4 of 6"},
                                           {"Opening start", "Won 1 of 2"},
                                           {"Opening start · automatic flags", "Won 1 of 1"},
                                           {"No guessing · hard", "Won 2 of 2"},
                                           {"Fair luck", "Won 0 of 1"}};
    desk *d = desk_open();
    const scene *s = app_scene(d->app);

    keep_six_games(d);
    keep(d, expert(d, 0, ENDED_WON, 99000), NULL);
    open_page(d);
    press(d, "Rule: Any rule");
    assert_int_equal(s->items[scene_front(s)].end - scene_front(s) - 1, COUNT_OF(rules));
    desk_key(d, KEY_ESCAPE);
    for (int i = 0; i < COUNT_OF(rules); i++) {
        choose(d, "Rule", rules[i][0]);
        assert_says(d, rules[i][1]);
    }
    choose(d, "Level", "Expert");
    assert_says(d, "Rule: Any rule");
    assert_says(d, "Won 1 of 1");
    press(d, "All figures");
    assert_says(d, "Played · Ranked: 1 | ");
    desk_close(d);
}

TEST(a_large_library_is_read_in_a_task_and_a_choice_made_meanwhile_holds)
{
    desk *d = desk_open();

    for (int i = 0; i < 4000; i++) {
        keep(d, expert(d, 9, ENDED_WON, 60000), NULL);
    }
    desk_act(d, ACTION_STATISTICS);
    assert_says(d, "Analysing…");
    desk_key(d, KEY_ESCAPE);
    open_page(d);
    assert_says(d, "Won 4000 of 4000");
    keep(d, expert(d, 0, ENDED_WON, 55000), NULL);
    desk_key(d, KEY_F(1));
    desk_key(d, KEY_ESCAPE);
    assert_says(d, "Analysing…");
    choose(d, "Date", "Today");
    desk_run_tasks(d);
    assert_says(d, "Won 1 of 1");
    desk_close(d);
}

TEST(a_thinned_trend_keeps_both_ends_and_its_line_and_axis_survive_an_outlier)
{
    enum { GAMES = 4000 };
    static listed_game games[GAMES];
    static const listed_game *each[GAMES];
    static trend t;
    game_index *index = game_index_create();

    for (int i = 0; i < GAMES; i++) {
        games[i] = (listed_game){.time_ms = i == 0 ? 9000000 : 60000};
        each[i] = &games[i];
    }
    assert_ok(trend_of(index, (game_selection){each, GAMES}, TREND_OF_LEVEL, &t));
    assert_true(t.count == TREND_POINTS && t.shown[0] == games &&
                t.shown[TREND_POINTS - 1] == games + GAMES - 1);
    assert_float_equal(t.dots[0].y, 9000, 0);
    assert_float_equal(t.line[0].y, 60, 0);
    assert_float_equal(t.ceiling, 72, 0.01);
    game_index_release(index);
}

/* Of 60 s, with every delay just under that of players a step faster, but for `more_ms` in one. */
static void keep_wins(desk *d, int count, int days_ago, const char *player, time_part part,
                      int32_t more_ms)
{
    for (int i = 0; i < count; i++) {
        digest summary = {.zini = 117,
                          .budget = {179, 30, {46800, 5200, 3200, 2200, 1800, 800, 0}, 0}};
        listed_game game = expert(d, days_ago, ENDED_WON, 60000 + more_ms + i % 2 * 200 - 100);
        summary.budget.parts_ms[part] += more_ms + i % 2 * 200 - 100;
        game.bbbv = 172;
        game.player = player;
        game.origin = player[0] != '\0' ? ORIGIN_IMPORTED : ORIGIN_DEALT;
        keep(d, game, &summary);
    }
}

TEST(progress_leads_with_what_to_work_on_and_its_button_starts_that_drill)
{
    static const char *const drills[] = {"Keep the pace",        "Find the next place",
                                         "React to new numbers", "Mixed drill",
                                         "Read an opening",      "Pick the safest cell"};

    for (time_part part = PART_BASE; part <= PART_GUESSING; part++) {
        desk *d = desk_open();
        keep_wins(d, 10, 0, "", part, 3000);
        open_page(d);
        assert_says(d, "All figures | Work on ");
        desk_key(d, KEY_ENTER);
        assert_says(d, drills[part]);
        assert_int_equal(app_scene(d->app)->kind, SCREEN_BOARD);
        desk_close(d);
    }
}

TEST(an_easy_board_does_not_pass_for_progress)
{
    desk *d = desk_open();

    keep_wins(d, 10, 9, "", PART_BASE, 0);
    for (int i = 0; i < 10; i++) {
        keep(d, expert(d, 0, ENDED_WON, 49372 + i % 2 * 200 - 100), &(digest){.zini = 90});
    }
    open_page(d);
    assert_says(d, "to your latest 10: No clear change");
    desk_close(d);
}

TEST(a_change_between_two_spans_says_where_it_came_from)
{
    desk *d = desk_open();

    keep_wins(d, 10, 9, "", PART_REACTING, 4000);
    keep_wins(d, 10, 1, "", PART_REACTING, 1000);
    open_page(d);
    assert_says(
        d,
        "Your typical time · 61.00 s | From your first 10 wins to your latest 10: 3.00 s faster");
    choose(d, "Date", "7 days");
    assert_says(d,
                "Since the week before: 3.00 s faster | Reacting to a new number: 3.00 s faster |");
    desk_close(d);
}

TEST(any_player_with_a_few_imported_wins_can_be_the_yardstick)
{
    desk *d = desk_open();

    keep_wins(d, 10, 0, "", PART_RELOCATING, 2000);
    keep_wins(d, 4, 0, "Ann", PART_PATTERNS, -2100);
    keep_wins(d, 2, 0, "Bo", PART_PATTERNS, 0);
    open_page(d);
    assert_says(d, "Work on finding the next place");
    choose(d, "Compare with", "Ann");
    assert_says(d, "Work on finding the next place");
    assert_holds(app_scene(d->app)->items[desk_find(d, "Patterns · 2.20 s")].tip, "Ann: 0.10 s");
    press(d, "Compare with: Ann");
    assert_int_equal(desk_find(d, "Bo"), NO_ITEM);
    desk_close(d);
}

TEST(with_too_few_games_it_says_so_and_compares_with_the_best_of_them)
{
    desk *d = desk_open();

    keep_wins(d, 4, 0, "", PART_RELOCATING, 2000);
    open_page(d);
    assert_says(d, "Too few games for advice");
    assert_says(d, "Compare with: Your best games");
    assert_says(d, "too few wins to compare with other players");
    desk_close(d);
}

TEST(with_few_wins_it_leads_with_the_losses_and_the_lesson_that_would_have_saved_most)
{
    desk *d = desk_open();

    for (int i = 0; i < 10; i++) {
        keep(d, expert(d, 0, ENDED_LOST, 9000),
             &(digest){.fatal = MS_VERDICT_PROVABLE_MINE, .fatal_pattern = MS_PATTERN_1_2_1});
    }
    open_page(d);
    assert_says(d, "Take the lesson | Why games were lost");
    desk_key(d, KEY_ENTER);
    assert_says(d, "A 2 between two 1s");
    desk_close(d);
}

TEST(a_drill_is_credited_with_nothing_until_real_games_have_clearly_moved)
{
    desk *d = desk_open();

    keep_wins(d, 10, 1, "", PART_REACTING, 4000);
    logbook_add(d->app, (progress_entry){PROGRESS_ROUND, .round = {TOPIC_REACTING, 60, 60, 60000}});
    open_page(d);
    assert_says(d, "1 round drilled. Win 5 more games");
    keep_wins(d, 6, -1, "", PART_REACTING, 4000);
    open_page(d);
    assert_says(d, "No clear change in real games: 7.20 s before drilling, 7.20 s since.");
    keep_wins(d, 54, -1, "", PART_REACTING, 1000);
    open_page(d);
    press(d, "Drills");
    assert_says(d, "Since you began drilling, it has gone from 7.20 s to 4.50 s in real games.");
    desk_close(d);
}

TEST(a_dot_opens_its_game_by_mouse_and_by_keyboard)
{
    desk *d = desk_open();

    for (int i = 1; i <= 3; i++) {
        import_small_win(d->app->library, "", 1000 * i);
    }
    say_name(d->app->library, "", true);
    open_page(d);
    desk_click_item(d, desk_control(d, "Seconds, win by win"), 0);
    assert_true(review_is(stack_top(d->app)));
    assert_says(d, "Won in 2.00 s");
    desk_key(d, KEY_ESCAPE);
    for (int tabs = 0; desk_focused(d)->kind != ITEM_CHART; tabs++) {
        assert_true(tabs < 30);
        desk_key(d, KEY_TAB);
    }
    desk_key(d, KEY_LEFT);
    desk_key(d, KEY_LEFT);
    assert_holds(d->announced.text, "Won in 1.00 s");
    desk_key(d, KEY_ENTER);
    assert_says(d, "Won in 1.00 s");
    desk_close(d);
}

static void keep_plan(void *kept, ms_status status, const practise_plan *plan)
{
    assert_ok(status);
    *(practise_plan *)kept = *plan;
}

TEST(practise_serves_the_pattern_that_progress_calls_the_costliest)
{
    desk *d = desk_open();
    listed_game repeated = expert(d, 0, ENDED_WON, 60000);
    practise_plan plan = {0};
    task *planning = NULL;

    keep_sightings(d, 10, 5, 1400);
    repeated.origin = ORIGIN_REPEAT;
    repeated.standing = STANDING_KNOWN_BOARD;
    for (int i = 0; i < 200; i++) {
        keep(d, repeated, &(digest){.patterns[MS_PATTERN_ALL_SAFE] = {9, 1, 300, 300}});
    }
    open_page(d);
    press(d, "Patterns");
    assert_says(d, "(1-2-1) costs you");
    weak_spots_plan(d->app, keep_plan, &plan, &planning);
    desk_run_tasks(d);
    assert_true(plan.items[0].pattern == MS_PATTERN_1_2_1 && plan.items[0].is_weak_spot);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_games_the_page_says_how_to_start),
        cmocka_unit_test(each_span_takes_its_own_days),
        cmocka_unit_test(assisted_games_are_counted_apart),
        cmocka_unit_test(games_that_began_ranked_and_took_help_are_in_the_win_rate_and_the_losses),
        cmocka_unit_test(win_with_help_is_not_denied),
        cmocka_unit_test(own_imported_wins_count_for_times_but_not_for_the_win_rate),
        cmocka_unit_test(losses_divide_as_their_reports_do),
        cmocka_unit_test(four_games_are_too_few_for_a_profile),
        cmocka_unit_test(profile_gives_a_pattern_s_cost_and_its_change_since_the_span_before),
        cmocka_unit_test(
            among_thousands_of_boards_the_levels_and_the_board_being_played_can_be_chosen),
        cmocka_unit_test(among_thousands_of_boards_the_one_played_most_can_be_chosen_again),
        cmocka_unit_test(it_opens_on_the_level_played_most_with_all_its_games_and_their_total),
        cmocka_unit_test(another_players_games_do_not_decide_the_level_played_most),
        cmocka_unit_test(the_rule_is_a_filter_that_offers_no_empty_category),
        cmocka_unit_test(a_large_library_is_read_in_a_task_and_a_choice_made_meanwhile_holds),
        cmocka_unit_test(a_thinned_trend_keeps_both_ends_and_its_line_and_axis_survive_an_outlier),
        cmocka_unit_test(progress_leads_with_what_to_work_on_and_its_button_starts_that_drill),
        cmocka_unit_test(an_easy_board_does_not_pass_for_progress),
        cmocka_unit_test(a_change_between_two_spans_says_where_it_came_from),
        cmocka_unit_test(any_player_with_a_few_imported_wins_can_be_the_yardstick),
        cmocka_unit_test(with_too_few_games_it_says_so_and_compares_with_the_best_of_them),
        cmocka_unit_test(
            with_few_wins_it_leads_with_the_losses_and_the_lesson_that_would_have_saved_most),
        cmocka_unit_test(a_drill_is_credited_with_nothing_until_real_games_have_clearly_moved),
        cmocka_unit_test(a_dot_opens_its_game_by_mouse_and_by_keyboard),
        cmocka_unit_test(practise_serves_the_pattern_that_progress_calls_the_costliest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
