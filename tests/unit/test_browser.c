/* The Library and Best Times, as their dialogs see them. */
#include "app/records/bests.h"
#include "app/records/browser.h"
#include "app/ui/game_words.h"
#include "app/watch/watch.h"
#include "library/best_times.h"
#include "library/stored_names.h"
#include "support/imports.h"
#include "support/desk.h"

#include <stdio.h>

enum { DAY_S = 86400 };
#define EXPERT                                                                                     \
    {                                                                                              \
        30, 16, 99                                                                                 \
    }

static void count_news(void *context)
{
    ++*(int *)context;
}

static int news;

static void open_browser(browser *b, const desk *d)
{
    browser_open(b, d->app, (listener){count_news, &news});
}

/* Its date counts from now. */
static void list_game(const desk *d, listed_game game)
{
    game.ended_at_s += d->epoch_s;
    game.player = "Zoe";
    game.ending = 1;
    game.solved_bbbv = game.outcome == ENDED_WON ? game.bbbv : 3;
    list_rows(d->storage, &game, 1);
}

static desk *desk_with_five_games(void)
{
    static const listed_game games[] = {{.id = 1,
                                         .ended_at_s = -400 * DAY_S,
                                         .size = EXPERT,
                                         .time_ms = 90000,
                                         .clicks = 200,
                                         .bbbv = 150,
                                         .origin = ORIGIN_IMPORTED,
                                         .rule = RULE_UNKNOWN},
                                        {.id = 2,
                                         .ended_at_s = -20 * DAY_S,
                                         .size = {8, 8, 10},
                                         .time_ms = 4000,
                                         .clicks = 20,
                                         .bbbv = 10,
                                         .no_flags = true},
                                        {.id = 3,
                                         .ended_at_s = -3 * DAY_S,
                                         .size = EXPERT,
                                         .time_ms = 7000,
                                         .clicks = 9,
                                         .bbbv = 170,
                                         .outcome = ENDED_LOST,
                                         .rule = MS_RULE_FAIR},
                                        {.id = 4,
                                         .ended_at_s = -60,
                                         .size = {20, 10, 30},
                                         .time_ms = 30000,
                                         .clicks = 50,
                                         .bbbv = 40,
                                         .outcome = ENDED_ABANDONED},
                                        {.id = 5,
                                         .ended_at_s = 0,
                                         .size = EXPERT,
                                         .time_ms = 80000,
                                         .clicks = 180,
                                         .bbbv = 160,
                                         .rule = MS_RULE_NO_GUESS,
                                         .logic = MS_LOGIC_HARD,
                                         .had_pause = true}};
    desk *d = desk_open();

    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        list_game(d, games[i]);
    }
    say_name(d->app->library, "Zoe", true);
    return d;
}

/* The ids of the rows, with a star after each selected one. */
static void assert_rows(const browser *b, const char *expected)
{
    char shown[32] = "";
    char *end = shown;

    for (int row = 0, nth = 0; row < b->shown.count; row++) {
        *end++ = (char)('0' + b->shown.games[row]->id);
        if (nth < b->selected_count && b->selected[nth] == row) {
            *end++ = '*';
            nth++;
        }
    }
    assert_string_equal(shown, expected);
}

static int next_in_mask(void *context, int after)
{
    for (int row = after + 1; row < 32; row++) {
        if (*(unsigned *)context >> row & 1) {
            return row;
        }
    }
    return -1;
}

static void select_rows(browser *b, unsigned mask)
{
    browser_select(b, next_in_mask, &mask);
}

static void choose(browser *b, browser_filter filter, const char *name)
{
    int choice = 0;

    while (strcmp(browser_choice_name(&b->view, filter, choice).text, name) != 0) {
        assert_true(++choice < browser_choice_count(&b->view, filter));
    }
    browser_choose(b, filter, choice);
}

TEST(each_filter_lets_through_what_its_name_says)
{
    static const struct {
        browser_filter filter;
        const char *name;
        const char *rows;
    } cases[] = {{FILTER_LEVEL, "Expert", "5*31"},      {FILTER_LEVEL, "Beginner 8×8", "2*"},
                 {FILTER_LEVEL, "Beginner", ""},        {FILTER_LEVEL, "Custom", "4*"},
                 {FILTER_RULE, "Fair luck", "3*"},      {FILTER_RULE, "Safe start", "4*2"},
                 {FILTER_RESULT, "Won", "5*21"},        {FILTER_RESULT, "Given up", "4*"},
                 {FILTER_DATE, "Today", "5*4"},         {FILTER_DATE, "7 days", "5*43"},
                 {FILTER_DATE, "30 days", "5*432"},     {FILTER_DATE, "2026", "2*"},
                 {FILTER_DATE, "2025", "1*"},           {FILTER_FLAGS, "Without flags", "2*"},
                 {FILTER_FLAGS, "With flags", "5*431"}, {FILTER_GROUP, "Imported", "1*"}};
    desk *d = desk_with_five_games();
    browser b;

    open_browser(&b, d);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        select_rows(&b, 0);
        choose(&b, cases[i].filter, cases[i].name);
        assert_rows(&b, cases[i].rows);
        assert_true(browser_is_filtered(&b.view));
        browser_show_all(&b);
    }
    assert_string_equal(browser_summary(&b).text, "5 games");
    choose(&b, FILTER_LEVEL, "Expert");
    choose(&b, FILTER_RESULT, "Won");
    assert_string_equal(browser_summary(&b).text, "2 of 5 games");
    browser_close(&b);
    desk_close(d);
}

TEST(order_filter_and_selection_are_as_the_player_left_them)
{
    desk *d = desk_with_five_games();
    browser b;

    open_browser(&b, d);
    assert_rows(&b, "5*4321");
    browser_sort(&b, COLUMN_DATE);
    assert_rows(&b, "1*2345");
    select_rows(&b, 0x05);
    browser_sort(&b, COLUMN_TIME);
    assert_rows(&b, "23*451*");
    browser_sort(&b, COLUMN_TIME);
    choose(&b, FILTER_LEVEL, "Expert");
    assert_rows(&b, "1*53*");
    browser_close(&b);
    desk_restart(d, false);
    list_game(d, (listed_game){6, .size = EXPERT, 99000});
    open_browser(&b, d);
    assert_rows(&b, "61*53*");
    browser_close(&b);
    desk_close(d);
}

TEST(a_stored_view_is_read_and_a_senseless_one_shows_everything)
{
    static const char *const views[][2] = {
        {"1 4 0 4 0 0 0 0 0 0 5", "35*1"}, {"2 4 0 4", "5*4321"}, {"1 ff 1 -1 99 zz", "5*4321"}};
    desk *d = desk_with_five_games();
    browser b;

    for (size_t i = 0; i < sizeof views / sizeof *views; i++) {
        library_store_text(d->app->library, "LibraryView", views[i][0]);
        open_browser(&b, d);
        assert_rows(&b, views[i][1]);
        browser_close(&b);
    }
    desk_close(d);
}

TEST(stars_last_and_deleting_warns_of_them_and_takes_only_the_selection)
{
    desk *d = desk_with_five_games();
    browser b;

    open_browser(&b, d);
    select_rows(&b, 0x03);
    browser_star(&b);
    assert_true(browser_would_unstar(&b));
    select_rows(&b, 0x06);
    assert_false(browser_would_unstar(&b));
    assert_non_null(
        strstr(browser_delete_question(&b).text, "1 starred game is selected. Delete 2"));
    browser_delete(&b);
    assert_rows(&b, "52*1");
    assert_string_equal(browser_summary(&b).text, "3 games");
    browser_close(&b);
    open_browser(&b, d);
    assert_rows(&b, "52*1");
    browser_choose(&b, FILTER_STARRED, 1);
    assert_rows(&b, "5*");
    browser_close(&b);
    desk_close(d);
}

TEST(a_row_says_what_is_known_of_its_game)
{
    static const char *const won[FIRST_FIGURE_COLUMN] = {"day 20833 08:00",
                                                         "Expert",
                                                         "No guessing · hard",
                                                         "Won",
                                                         "* 80.000",
                                                         "160",
                                                         "2.00",
                                                         "0.89",
                                                         "180",
                                                         "Yes",
                                                         "Ranked",
                                                         "Zoe",
                                                         ""};
    desk *d = desk_with_five_games();
    browser b;

    open_browser(&b, d);
    for (game_column column = 0; column < FIRST_FIGURE_COLUMN; column++) {
        assert_string_equal(words_cell(d->app, b.shown.games[0], column).text, won[column]);
    }
    assert_string_equal(words_cell(d->app, b.shown.games[2], COLUMN_BBBV).text, "3/170");
    assert_false(browser_can_show(&b));
    assert_non_null(strstr(browser_details(&b).text, "was not kept"));
    assert_non_null(strstr(browser_details(&b).text, "paused"));
    browser_close(&b);
    desk_close(d);
}

TEST(a_played_game_shows_its_figures_and_can_be_watched_reviewed_and_reported)
{
    desk *d = desk_from_picture("*1..*.");
    game_record record;
    phrase problem;
    browser b;

    desk_click(d, 0);
    open_browser(&b, d);
    news = 0;
    desk_run_tasks(d);
    assert_int_equal(news, 1);
    assert_non_null(strstr(browser_details(&b).text, "Clicks: 2+0+0"));
    for (game_showing how = 0; how <= SHOW_REPORT; how++) {
        assert_true(browser_load(d->app, browser_selected_game(&b, 0), &record, &problem));
        browser_show(d->app, &record, how);
        desk_refresh(d);
        desk_run_tasks(d);
        assert_int_equal(watch_is(stack_top(d->app)), how != SHOW_REPORT);
        assert_int_equal(app_scene(d->app)->is_page, how == SHOW_REPORT);
        d->request = (request){0};
        desk_act(d, ACTION_LEAVE);
        assert_true(d->app->depth == 1 && d->request.kind == REQUEST_DIALOG);
    }
    browser_close(&b);
    desk_close(d);
}

static phrase write_date(int64_t unix_s)
{
    return text_copy(text_int(unix_s).text);
}

static void choose_bests(bests *b, const char *kind_name, bests_view view)
{
    int kind = 0;

    while (strcmp(bests_kind_name(b, kind).text, kind_name) != 0) {
        assert_true(++kind < b->kinds.count);
    }
    bests_choose(b, kind, view);
}

static void assert_times(bests *b, const char *kind_name, bests_view view, const char *expected)
{
    phrase times = {""};

    choose_bests(b, kind_name, view);
    for (int row = 0; row < b->count; row++) {
        times = text_sentences(text_english, times.text, bests_cell(b, row, BEST_TIME).text);
    }
    assert_string_equal(times.text, expected);
}

TEST(best_times_keep_kinds_apart_and_explain_a_pause)
{
    desk *d = desk_with_five_games();
    bests b;

    list_game(d, (listed_game){6, .size = EXPERT, 70000, .rule = MS_RULE_NO_GUESS});
    list_game(d, (listed_game){7, .size = {8, 8, 10}, 3000, .auto_flags = true});
    assert_true(bests_open(&b, d->app, write_date));
    assert_times(&b, "Expert · no guessing", BESTS_BY_TIME, "70.000");
    assert_string_equal(bests_note(&b).text, "");
    assert_times(&b, "Expert · no guessing · hard", BESTS_BY_TIME, "* 80.000");
    assert_non_null(strstr(bests_note(&b).text, "* The game was paused"));
    assert_times(&b, "Beginner 8×8 · safe start", BESTS_BY_TIME, "4.000");
    assert_times(&b, "Beginner 8×8 · safe start · automatic flags", BESTS_BY_TIME, "3.000");
    assert_times(&b, "Beginner 8×8 · opening start", BESTS_BY_TIME, "");
    assert_false(bests_can_reset(&b));
    bests_close(&b);
    desk_close(d);
}

TEST(the_other_bests_are_of_ranked_wins_and_outlast_a_reset)
{
    const char *kind = "Expert · safe start";
    desk *d = desk_open();
    bests b;

    list_game(d, (listed_game){1, 1, .size = EXPERT, 60000, .bbbv = 120});
    list_game(d, (listed_game){2, 2, .size = EXPERT, 70000, .bbbv = 210});
    list_game(d, (listed_game){3, 3, .size = EXPERT, 80000, .bbbv = 120, .no_flags = true});
    list_game(d, (listed_game){4, 4, .size = EXPERT, 10000, .bbbv = 130, .no_flags = true,
                               .origin = ORIGIN_IMPORTED});
    assert_true(bests_open(&b, d->app, write_date));
    assert_times(&b, kind, BESTS_BY_TIME, "60.000 70.000 80.000");
    assert_int_equal(bests_latest_row(&b), 2);
    bests_reset(&b);
    assert_int_equal(b.count, 0);
    assert_times(&b, kind, BESTS_WITHOUT_FLAGS, "80.000");
    assert_times(&b, kind, BESTS_BY_SPEED, "70.000 60.000 80.000");
    assert_string_equal(bests_cell(&b, 0, BEST_SPEED).text, "3.00");
    assert_times(&b, kind, BESTS_FOR_EACH_BBBV, "60.000 70.000");
    assert_false(bests_can_reset(&b));
    bests_close(&b);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_filter_lets_through_what_its_name_says),
        cmocka_unit_test(order_filter_and_selection_are_as_the_player_left_them),
        cmocka_unit_test(a_stored_view_is_read_and_a_senseless_one_shows_everything),
        cmocka_unit_test(stars_last_and_deleting_warns_of_them_and_takes_only_the_selection),
        cmocka_unit_test(a_row_says_what_is_known_of_its_game),
        cmocka_unit_test(a_played_game_shows_its_figures_and_can_be_watched_reviewed_and_reported),
        cmocka_unit_test(best_times_keep_kinds_apart_and_explain_a_pause),
        cmocka_unit_test(the_other_bests_are_of_ranked_wins_and_outlast_a_reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
