/* The Games page: its filters, its order, its columns, and what it does with the selection. */
#include "app/ui/game_words.h"
#include "app/review/review.h"
#include "support/desk_words.h"
#include "support/imports.h"

#include <stdio.h>

enum { DAY_S = 86400 };
#define EXPERT                                                                                     \
    {                                                                                              \
        30, 16, 99                                                                                 \
    }

/* Its date counts from now. */
static void list_game(const desk *d, listed_game game)
{
    game.ended_at_s += d->epoch_s;
    game.player = game.player != NULL ? game.player : "Zoe";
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

static void open_page(desk *d)
{
    desk_act(d, ACTION_LIBRARY);
    free(desk_paint(d).pixels);
}

/* Each game is known by its time, which this gives in the order of the ids. */
static const char *const times[] = {"", "90.000", "4.000", "7.000", "30.000", "* 80.000", "99.000"};

static void click_game(desk *d, int id, keystroke modifiers)
{
    d->now_ms += d->system.double_click_ms + 1;
    desk_click_item(d, desk_control(d, SAY(text_english, "(s): {0}", times[id]).text), modifiers);
}

/* The ids of the rows, with a star after each selected one. */
static const char *rows_of(const desk *d)
{
    static char shown[32];
    const scene *s = app_scene(d->app);
    char *end = shown;

    for (const item *it = s->items; it < s->items + s->item_count; it++) {
        for (int c = 0; it->kind == ITEM_TABLE_ROW && c < it->part_count; c++) {
            for (int id = 1; id < COUNT_OF(times); id++) {
                if (strcmp(it->parts[c].text, times[id]) == 0) {
                    end += sprintf(end, it->ticked ? "%d*" : "%d", id);
                }
            }
        }
    }
    *end = '\0';
    return shown;
}

#define assert_rows(d, expected) assert_string_equal(rows_of(d), expected)

TEST(each_filter_lets_through_what_its_name_says)
{
    static const char *const cases[][3] = {
        {"Level", "Expert", "5*31"},      {"Level", "Beginner 8×8", "2*"},
        {"Level", "Beginner", ""},        {"Level", "Custom", "4*"},
        {"Rule", "Fair luck", "3*"},      {"Rule", "Safe start", "4*2"},
        {"Result", "Won", "5*21"},        {"Result", "Given up", "4*"},
        {"Date", "Today", "5*4"},         {"Date", "7 days", "5*43"},
        {"Date", "30 days", "5*432"},     {"Date", "2026", "2*"},
        {"Date", "2025", "1*"},           {"Flags", "Without flags", "2*"},
        {"Flags", "With flags", "5*431"}, {"Kind", "Imported", "1*"}};
    desk *d = desk_with_five_games();

    open_page(d);
    desk_press(d, "More filters");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        desk_choose(d, cases[i][0], cases[i][1]);
        assert_rows(d, cases[i][2]);
        desk_press(d, "Show all");
    }
    assert_says(d, "| 5 games |");
    desk_choose(d, "Level", "Expert");
    desk_choose(d, "Result", "Won");
    assert_says(d, "| 2 of 5 games |");
    assert_string_equal(d->announced.text, "2 of 5 games");
    desk_close(d);
}

TEST(the_filter_by_player_offers_own_games_and_each_imported_name_and_is_remembered)
{
    desk *d = desk_with_five_games();

    list_game(d, (listed_game){6, 1, .player = "Li; Jo", EXPERT, 99000, .origin = ORIGIN_IMPORTED});
    open_page(d);
    desk_choose(d, "Player", "My games");
    assert_rows(d, "5*4321");
    desk_choose(d, "Player", "Li; Jo");
    assert_rows(d, "6*");
    desk_restart(d, false);
    open_page(d);
    assert_says(d, "Player: Li; Jo");
    assert_rows(d, "6*");
    desk_close(d);
}

TEST(the_filter_by_3bv_includes_both_ends_and_explains_a_bad_number)
{
    static const char *const bad[] = {"x", "1.5", "-3", "0", "99999999999"};
    desk *d = desk_with_five_games();

    open_page(d);
    desk_press(d, "More filters");
    desk_press(d, "Least 3BV");
    desk_type(d, "150");
    assert_rows(d, "5*31");
    desk_press(d, "Most 3BV");
    desk_type(d, "160");
    assert_rows(d, "5*1");
    for (int i = 0; i < COUNT_OF(bad); i++) {
        desk_type(d, bad[i]);
        assert_says(d, "Use digits only: 1 to ");
        assert_int_equal(desk_focused(d)->tone, TONE_BAD);
        assert_rows(d, "5*31");
    }
    desk_type(d, "149");
    assert_says(d, "No game passes these filters.");
    assert_int_equal(desk_find(d, "Use digits only"), NO_ITEM);
    desk_press(d, "Show all");
    assert_string_equal(desk_control(d, "Least 3BV")->detail, "");
    assert_rows(d, "5*4321");
    desk_close(d);
}

TEST(order_filter_and_selection_are_as_the_player_left_them)
{
    desk *d = desk_with_five_games();

    open_page(d);
    assert_rows(d, "5*4321");
    desk_press(d, "Date");
    assert_rows(d, "1*2345");
    click_game(d, 3, WITH_CONTROL);
    desk_press(d, "Time (s)");
    assert_rows(d, "23*451*");
    desk_press(d, "Time (s)");
    desk_choose(d, "Level", "Expert");
    assert_rows(d, "1*53*");
    desk_restart(d, false);
    list_game(d, (listed_game){6, .size = EXPERT, 99000});
    open_page(d);
    assert_rows(d, "61*53*");
    desk_close(d);
}

static desk *desk_with_view(const char *text)
{
    desk *d = desk_with_five_games();

    library_store_text(d->app->library, LIBRARY_VIEW_NAME, text);
    open_page(d);
    return d;
}

TEST(a_stored_view_is_read_and_a_senseless_one_shows_everything)
{
    static const char *const views[][2] = {
        {"1 4 0 4 0 0 0 0 0 0 5", "35*1"}, {"3 4 0 4", "5*4321"}, {"1 ff 1 -1 99 zz", "5*4321"}};

    for (int i = 0; i < COUNT_OF(views); i++) {
        desk *d = desk_with_view(views[i][0]);
        assert_rows(d, views[i][1]);
        desk_close(d);
    }
}

TEST(the_sample_of_each_version_of_the_view_opens_whole)
{
    static const char *const samples[][3] = {
        {"version-1.txt", "1*5*",
         "| Date | Level | Result | Time (s), sorted descending | Name | Starred |"},
        {"version-2.txt", "1*5", "| Date | Time (s) | 3BV, sorted ascending | Name |"}};

    for (int i = 0; i < COUNT_OF(samples); i++) {
        ms_buffer text = read_whole(FIXTURES "/stored-library-view", samples[i][0]);
        write_u8(&text, 0);
        desk *d = desk_with_view((const char *)text.data);
        assert_rows(d, samples[i][1]);
        assert_says(d, samples[i][2]);
        assert_says(d, "Level: Expert | Result: Won");
        assert_says(d, "Flags: With flags");
        assert_says(d, i == 0 ? "Player: Any player" : "Player: Zoe");
        assert_string_equal(desk_control(d, "Least 3BV")->detail, i == 0 ? "" : "150");
        assert_string_equal(desk_control(d, "Most 3BV")->detail, i == 0 ? "" : "160");
        if (i == COUNT_OF(samples) - 1) {
            char stored[64] = "";
            desk_go(d, ACTION_PLAY);
            library_load_text(d->app->library, LIBRARY_VIEW_NAME, stored, sizeof stored);
            assert_string_equal(stored, (const char *)text.data);
        }
        ms_buffer_free(&text);
        desk_close(d);
    }
}

TEST(stars_last_and_deleting_warns_of_them_and_takes_only_the_selection)
{
    desk *d = desk_with_five_games();

    open_page(d);
    click_game(d, 4, WITH_SHIFT);
    desk_press(d, "Star");
    assert_true(desk_control(d, "Star")->ticked);
    click_game(d, 4, 0);
    click_game(d, 3, WITH_SHIFT);
    assert_false(desk_control(d, "Star")->ticked);
    desk_key(d, KEY_DELETE);
    assert_says(d, "1 starred game is selected. Delete 2");
    desk_key(d, KEY_ENTER);
    assert_rows(d, "54*3*21");
    desk_press(d, "Delete…");
    desk_press(d, "Delete");
    assert_rows(d, "52*1");
    assert_says(d, "| 3 games |");
    desk_restart(d, false);
    open_page(d);
    assert_rows(d, "52*1");
    desk_press(d, "More filters");
    desk_choose(d, "Star", "Starred only");
    assert_rows(d, "5*");
    desk_press(d, "Star");
    assert_false(desk_control(d, "Star")->ticked);
    assert_rows(d, "5*");
    desk_close(d);
}

TEST(delete_asks_nothing_where_no_game_shows)
{
    desk *d = desk_with_five_games();

    open_page(d);
    desk_choose(d, "Level", "Beginner");
    desk_key(d, KEY_DELETE);
    assert_false(desk_has(d, LAYER_SHEET));
    desk_press(d, "Show all");
    click_game(d, 1, WITH_SHIFT);
    desk_key(d, KEY_DELETE);
    desk_press(d, "Delete");
    assert_says(d, "None yet.");
    desk_key(d, KEY_DELETE);
    assert_false(desk_has(d, LAYER_SHEET));
    desk_close(d);
}

TEST(a_row_says_what_is_known_of_its_game)
{
    static const char *const more[] = {"Rule", "3BV", "3BV/s", "IOE", "Clicks", "Flags", "Kind"};
    desk *d = desk_with_five_games();

    open_page(d);
    desk_press(d, "Columns");
    for (int i = 0; i < COUNT_OF(more); i++) {
        desk_press(d, more[i]);
    }
    desk_key(d, KEY_ESCAPE);
    assert_says(d, "| day 20833 08:00 · Level: Expert · Rule: No guessing · hard · Result: Won · "
                   "Time (s): * 80.000 · 3BV: 160 · 3BV/s: 2.00 · IOE: 0.89 · Clicks: 180 · "
                   "Flags: Yes · Kind: Ranked · Name: Zoe |");
    assert_says(d, "3BV: 3/170");
    assert_says(d, "was not kept");
    assert_says(d, "paused");
    assert_int_equal(desk_find(d, "Watch"), NO_ITEM);
    desk_close(d);
}

/* A win in 7 s on a board 5 wide, and after it a loss on one 6 wide. The win is selected. */
static desk *desk_with_two_played_games(void)
{
    desk *d = desk_from_picture("*1.*.");

    desk_wait(d, 7000);
    desk_clear_board(d);
    desk_play_picture(d, "*1..*.");
    desk_wait(d, 4000);
    desk_click(d, 0);
    desk_run_tasks(d);
    open_page(d);
    desk_key(d, KEY_DOWN);
    assert_rows(d, "23*");
    return d;
}

TEST(any_metric_can_be_a_column_that_sorts_and_is_remembered)
{
    desk *d = desk_with_two_played_games();

    desk_press(d, "All figures");
    assert_says(d, "Left clicks · 3 | Right clicks · 0 | Chords · 0");
    for (game_column c = FIRST_FIGURE_COLUMN; c < COLUMN_COUNT; c++) {
        const char *title = words_column(text_english, c);
        desk_choose(d, "Columns", title);
        desk_key(d, KEY_ESCAPE);
        desk_press(d, title);
        assert_true(desk_control(d, title)->ticked);
        /* STNB is only for the three levels, and no pointer was recorded between these clicks. */
        assert_int_equal(strstr(desk_words(d), SAY(text_english, "· {0}: ", title).text) != NULL,
                         c != COLUMN_STNB && c != COLUMN_PATH);
    }
    desk_press(d, "Left clicks");
    desk_press(d, "Left clicks");
    desk_choose(d, "Columns", "Level");
    desk_restart(d, false);
    open_page(d);
    assert_rows(d, "3*2");
    assert_says(d, "| Date | Result | Time (s) | Useful clicks | Left clicks, sorted");
    desk_close(d);
}

static int export_list(desk *d, const char *name)
{
    int lines = 0;

    desk_choose(d, "More", "Export this list to CSV…");
    desk_choose_file(d, name);
    for (size_t i = 0; i < desk_file(name).size; i++) {
        lines += desk_file(name).data[i] == '\n';
    }
    return lines;
}

TEST(the_csv_has_the_listed_games_with_every_metric_and_a_failure_is_told)
{
    desk *d = desk_with_two_played_games();
    char csv[1024];

    assert_int_equal(export_list(d, "all.csv"), 3);
    assert_says(d, "2 games exported.");
    desk_choose(d, "Result", "Won");
    assert_int_equal(export_list(d, "won.csv"), 2);
    snprintf(csv, sizeof csv, "%.*s", (int)desk_file("won.csv").size,
             (const char *)desk_file("won.csv").data);
    assert_holds(
        csv, ",effective_clicks,left,right,chord,path_px,zini,human_zini,openings,islands,"
             "throughput_x1000,correctness_x1000,rqp_x1000,stnb_x1000,estimated_ms,luck_ppm\r\n");
    assert_holds(
        csv,
        ",5,1,2,7000,3,3,3,opening,won,,no,428,1000,3,3,0,0,48,3,3,0,2,1000,1000,16333,,7000,");
    export_list(d, "refused.csv");
    assert_true(desk_has(d, LAYER_SHEET));
    assert_says(d, "refused.csv: Access is denied.");
    desk_close(d);
}

/* Of the win, and Back leads to the list as it was. */
static void assert_visit(desk *d, screen_kind screen, bool watching)
{
    desk_run_tasks(d);
    assert_int_equal(app_scene(d->app)->kind, screen);
    assert_int_equal(review_is(stack_top(d->app)), watching);
    assert_int_equal(desk_record(d)->replay.layout.size.width, 5);
    assert_int_equal(d->app->depth, 3);
    desk_act(d, ACTION_LEAVE);
    assert_rows(d, "23*");
    assert_int_equal(desk_focused(d)->kind, ITEM_TABLE_ROW);
}

TEST(the_selected_game_can_be_watched_reviewed_and_raced_by_mouse_and_keys)
{
    desk *d = desk_with_two_played_games();

    desk_press(d, "Watch the Replay");
    assert_visit(d, SCREEN_BOARD, true);
    desk_key(d, WITH_CONTROL | 'W');
    assert_visit(d, SCREEN_BOARD, true);
    desk_key(d, WITH_CONTROL | 'R');
    assert_visit(d, SCREEN_BOARD, true);
    desk_press(d, "Review");
    assert_visit(d, SCREEN_BOARD, true);
    desk_key(d, WITH_CONTROL | 'E');
    assert_visit(d, SCREEN_BOARD, true);
    desk_key(d, KEY_ENTER);
    assert_visit(d, SCREEN_BOARD, true);
    click_game(d, 3, 0);
    desk_press(d, "(s): 7.000");
    assert_visit(d, SCREEN_BOARD, true);
    desk_key(d, WITH_CONTROL | 'K');
    assert_int_equal(desk_record(d)->origin, ORIGIN_RACE);
    assert_visit(d, SCREEN_GAME, false);
    desk_close(d);
}

TEST(one_game_is_exported_by_its_menu_and_by_ctrl_s)
{
    desk *d = desk_with_two_played_games();
    const listed_game *won = game_index_rows(library_index(d->app->library), &(int){0});
    ms_buffer expected = export_game(d->app->library, won->id, MS_FORMAT_RAWVF);

    desk_choose(d, "More for this game", "Save Replay");
    desk_choose_file(d, "menu.rawvf");
    desk_key(d, WITH_CONTROL | 'S');
    desk_choose_file(d, "key.rawvf");
    for (int i = 0; i < 2; i++) {
        const ms_bytes file = desk_file(i == 0 ? "menu.rawvf" : "key.rawvf");
        assert_int_equal(file.size, expected.size);
        assert_memory_equal(file.data, expected.data, expected.size);
    }
    ms_buffer_free(&expected);
    desk_close(d);
}

TEST(the_keys_for_a_game_never_act_on_one_that_is_not_selected)
{
    desk *d = desk_with_two_played_games();

    list_game(d, (listed_game){6, -DAY_S, .size = EXPERT, 99000});
    open_page(d);
    desk_key(d, KEY_END);
    for (const char *key = "ERWKS"; *key != '\0'; key++) {
        desk_key(d, WITH_CONTROL | *key);
        assert_rows(d, "236*");
        assert_int_equal(d->request.kind, REQUEST_NONE);
    }
    desk_key(d, KEY_ENTER);
    assert_true(desk_has(d, LAYER_SHEET));
    desk_close(d);
}

TEST(delete_takes_the_games_that_it_asked_about_though_the_list_has_changed)
{
    desk *d = desk_with_five_games();

    open_page(d);
    click_game(d, 4, 0);
    desk_key(d, KEY_DELETE);
    desk *other = desk_beside(d);
    open_page(other);
    click_game(other, 4, 0);
    desk_key(other, KEY_DELETE);
    desk_press(other, "Delete");
    desk_close(other);
    desk_wait(d, 5000);
    desk_input(d, (input_event){.kind = INPUT_DIALOG_CLOSED});
    desk_press(d, "Delete");
    desk_restart(d, false);
    open_page(d);
    assert_says(d, "| 4 games |");
    desk_close(d);
}

TEST(keys_of_the_board_change_nothing_from_a_page)
{
    desk *d = desk_with_five_games();

    open_page(d);
    desk_key(d, 'M');
    assert_false(app_flag_mode(d->app));
    desk_close(d);
}

TEST(the_keyboard_stays_near_a_button_that_has_gone)
{
    desk *d = desk_with_five_games();

    open_page(d);
    desk_choose(d, "Level", "Beginner");
    for (int tabs = 0; desk_focused(d) != desk_control(d, "Show all"); tabs++) {
        assert_true(tabs < 40);
        desk_key(d, KEY_TAB);
    }
    desk_key(d, KEY_ENTER);
    assert_int_equal(desk_find(d, "Show all"), NO_ITEM);
    assert_true(item_takes_focus(desk_focused(d)) && desk_focused(d)->look != LOOK_PLACE);
    desk_close(d);
}

TEST(results_are_short_where_the_table_has_little_room)
{
    desk *d = desk_with_two_played_games();

    assert_says(d, "Result: Lost on an unavoidable guess");
    desk_resize(d, app_smallest_size(d->app), false);
    assert_says(d, "Result: Lost ·");
    desk_close(d);
}

TEST(a_key_of_the_game_says_nothing_false_on_a_page_and_its_remark_passes)
{
    desk *d = desk_with_five_games();

    open_page(d);
    desk_key(d, '2');
    assert_says(d, "“Intermediate, between games” does not apply here.");
    desk_key(d, KEY_DOWN);
    assert_null(strstr(desk_words(d), "does not apply"));
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_filter_lets_through_what_its_name_says),
        cmocka_unit_test(
            the_filter_by_player_offers_own_games_and_each_imported_name_and_is_remembered),
        cmocka_unit_test(the_filter_by_3bv_includes_both_ends_and_explains_a_bad_number),
        cmocka_unit_test(order_filter_and_selection_are_as_the_player_left_them),
        cmocka_unit_test(a_stored_view_is_read_and_a_senseless_one_shows_everything),
        cmocka_unit_test(the_sample_of_each_version_of_the_view_opens_whole),
        cmocka_unit_test(stars_last_and_deleting_warns_of_them_and_takes_only_the_selection),
        cmocka_unit_test(delete_asks_nothing_where_no_game_shows),
        cmocka_unit_test(a_row_says_what_is_known_of_its_game),
        cmocka_unit_test(any_metric_can_be_a_column_that_sorts_and_is_remembered),
        cmocka_unit_test(the_csv_has_the_listed_games_with_every_metric_and_a_failure_is_told),
        cmocka_unit_test(the_selected_game_can_be_watched_reviewed_and_raced_by_mouse_and_keys),
        cmocka_unit_test(one_game_is_exported_by_its_menu_and_by_ctrl_s),
        cmocka_unit_test(the_keys_for_a_game_never_act_on_one_that_is_not_selected),
        cmocka_unit_test(delete_takes_the_games_that_it_asked_about_though_the_list_has_changed),
        cmocka_unit_test(keys_of_the_board_change_nothing_from_a_page),
        cmocka_unit_test(the_keyboard_stays_near_a_button_that_has_gone),
        cmocka_unit_test(results_are_short_where_the_table_has_little_room),
        cmocka_unit_test(a_key_of_the_game_says_nothing_false_on_a_page_and_its_remark_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
