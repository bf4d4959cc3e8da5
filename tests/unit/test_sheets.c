/* Sheets, choosers, and the ways that lead from the rail and back. */
#include "support/desk_words.h"

#define BOARD "0...F.../.......*/.....*../.......*"

enum { MINE = 21, COVERED_SAFE = 13 };

static const action_id places[] = {ACTION_DAILY, ACTION_LESSONS, ACTION_STATISTICS, ACTION_LIBRARY,
                                   ACTION_SETTINGS};

static void choose_from_menu(desk *d, const char *start)
{
    menu_entry entry;

    for (int i = 0; app_menu_entry(d->app, i, &entry); i++) {
        if (entry.kind == ENTRY_COMMAND && strncmp(entry.label.text, start, strlen(start)) == 0) {
            desk_input(d, (input_event){INPUT_MENU, .index = i});
            return;
        }
    }
    fail_msg("No menu has \"%s\"", start);
}

static int seconds(const desk *d)
{
    return app_scene(d->app)->board.seconds;
}

static int cursor(const desk *d)
{
    return app_scene(d->app)->board.cursor;
}

/* The place that the rail marks, or ACTION_NONE if there is no rail. */
static int place_shown(const desk *d)
{
    const scene *s = app_scene(d->app);

    for (const item *it = s->items; it < s->items + s->item_count; it++) {
        if (it->look == LOOK_PLACE && it->ticked) {
            return it->action;
        }
    }
    return ACTION_NONE;
}

TEST(sheet_keeps_keys_and_clicks_from_what_lies_under_it)
{
    static const char *const keys = "FHOPMG123";
    desk *d = desk_from_picture(BOARD);
    const uint64_t id = desk_record(d)->id;
    const rect hint = app_layout(d->app)->items[desk_find(d, "Hint")];

    desk_input(d, (input_event){INPUT_FOCUS_CELL, .index = MINE});
    choose_from_menu(d, "&About");
    const int events = desk_record(d)->replay.event_count;
    for (const char *key = keys; *key != '\0'; key++) {
        desk_key(d, (keystroke)*key);
    }
    desk_key(d, KEY_LEFT);
    desk_key(d, KEY_F(3));
    desk_key(d, KEY_PAD(5));
    desk_key(d, WITH_CONTROL | 'Z');
    desk_input(d, (input_event){INPUT_INVOKE_CELL, .index = MINE});
    desk_input(d, (input_event){INPUT_INVOKE_ITEM, .index = desk_find(d, "Flag Mode")});
    desk_mouse(d, "L7 l R6 r Lf l");
    for (input_kind kind = INPUT_PRESS; kind <= INPUT_RELEASE; kind++) {
        desk_input(d, (input_event){kind, .at = {hint.left + 1, hint.bottom - 1}});
    }
    desk_input(d, (input_event){INPUT_TOUCH_DOWN, .at = desk_point(d, 7)});
    desk_input(d, (input_event){INPUT_TOUCH_UP, .at = desk_point(d, 7)});
    desk_run_tasks(d);
    assert_true(desk_has(d, LAYER_SHEET));
    assert_int_equal(desk_record(d)->replay.event_count, events);
    desk_key(d, KEY_ESCAPE);
    assert_true(!desk_has(d, LAYER_SHEET) && !desk_has(d, LAYER_PANEL) && !app_flag_mode(d->app));
    assert_true(desk_record(d)->id == id && desk_record(d)->standing == STANDING_RANKED);
    assert_shows(desk_game(d), "0001F.../00012.../00001.../00001...");
    assert_int_equal(cursor(d), MINE);
    desk_close(d);
}

TEST(sheet_stops_the_clock_and_lets_it_go_on_unless_it_was_paused)
{
    enum { RUNNING, PAUSED_BEFORE, AWAY_MEANWHILE, WAYS };

    for (int way = 0; way < WAYS; way++) {
        desk *d = desk_from_picture(BOARD);
        desk_wait(d, 2000);
        if (way == PAUSED_BEFORE) {
            desk_key(d, 'P');
        }
        choose_from_menu(d, "&Custom");
        desk_wait(d, 60000);
        assert_true(seconds(d) == 2 && app_scene(d->app)->board.hidden);
        if (way == AWAY_MEANWHILE) {
            desk_input(d, (input_event){.kind = INPUT_AWAY});
        }
        desk_press(d, "Cancel");
        desk_wait(d, 1000);
        assert_int_equal(seconds(d), way == RUNNING ? 3 : 2);
        assert_int_equal(app_scene(d->app)->board.hidden, way != RUNNING);
        desk_close(d);
    }
}

TEST(sheet_holds_the_focus_and_gives_it_back)
{
    for (int on_page = 0; on_page < 2; on_page++) {
        desk *d = desk_from_picture(BOARD);
        if (on_page) {
            desk_act(d, ACTION_SETTINGS);
        }
        desk_key(d, KEY_TAB);
        desk_key(d, KEY_TAB);
        const item_id before = desk_focused(d)->id;
        assert_true(item_takes_focus(desk_focused(d)));
        choose_from_menu(d, "&Custom");
        for (int i = 0; i < 8; i++) {
            const scene *s = app_scene(d->app);
            assert_true(scene_holds(s, s->layers[LAYER_SHEET], s->focused));
            desk_key(d, KEY_TAB);
        }
        desk_key(d, KEY_ESCAPE);
        assert_int_equal(desk_focused(d)->id, before);
        desk_close(d);
    }
}

TEST(sheet_closes_for_f2_and_for_a_menu_command)
{
    desk *d = desk_from_picture(BOARD);

    choose_from_menu(d, "&Custom");
    choose_from_menu(d, "&Pause");
    assert_true(!desk_has(d, LAYER_SHEET) && app_scene(d->app)->board.hidden);
    choose_from_menu(d, "&About");
    choose_from_menu(d, "&Custom");
    desk_key(d, KEY_ESCAPE);
    assert_false(desk_has(d, LAYER_SHEET));
    choose_from_menu(d, "&Custom");
    desk_key(d, KEY_F(2));
    assert_true(!desk_has(d, LAYER_SHEET) && desk_game(d)->phase == MS_READY);
    choose_from_menu(d, "&About");
    choose_from_menu(d, "&Learn");
    assert_true(!desk_has(d, LAYER_SHEET) && place_shown(d) == ACTION_LESSONS);
    desk_close(d);
}

static const item *field_named(const desk *d, const char *name)
{
    const item *it = desk_control(d, name);

    assert_int_equal(it->kind, ITEM_FIELD);
    return it;
}

static void fill_in(desk *d, const char *name, const char *text)
{
    desk_click_item(d, field_named(d, name), 0);
    desk_type(d, text);
}

TEST(custom_board_explains_each_bad_number_and_keeps_what_was_typed)
{
    static const char *const names[] = {"Width", "Height", "Mines"};
    static const struct {
        const char *typed[3];
        int faulty;
        const char *reason;
    } tries[] = {{{"", "5", "3"}, 0, "Type a number from 1 to 255."},
                 {{"256", "5", "3"}, 0, "Too large: use 1 to 255."},
                 {{"6", "0", "3"}, 1, "Too small: use 1 to 255."},
                 {{"6", "five", "3"}, 1, "Use digits only: 1 to 255."},
                 {{"6", "5", "-1"}, 2, "Too small: use 0 to 29."},
                 {{"6", "5", "30"}, 2, "Too large: use 0 to 29."}};
    desk *d = desk_open();

    desk_choose(d, "Level", "Custom");
    for (int i = 0; i < COUNT_OF(tries); i++) {
        for (int n = 0; n < 3; n++) {
            fill_in(d, names[n], tries[i].typed[n]);
        }
        desk_key(d, KEY_ENTER);
        assert_says(d, tries[i].reason);
        assert_holds(d->announced.text, tries[i].reason);
        assert_ptr_equal(desk_focused(d), field_named(d, names[tries[i].faulty]));
        for (int n = 0; n < 3; n++) {
            assert_string_equal(field_named(d, names[n])->detail, tries[i].typed[n]);
            assert_int_equal(field_named(d, names[n])->tone == TONE_BAD, n == tries[i].faulty);
        }
    }
    desk_type(d, "29");
    assert_null(strstr(desk_words(d), "Too large"));
    desk_press(d, "Play");
    const ms_size size = desk_game(d)->view.size;
    assert_true(!desk_has(d, LAYER_SHEET) && size.width == 6 && size.height == 5 &&
                size.mines == 29);
    desk_choose(d, "Level", "Custom");
    assert_string_equal(field_named(d, "Mines")->detail, "29");
    desk_close(d);
}

TEST(go_to_a_cell_works_on_a_game_a_replay_and_the_reports_board)
{
    static const keystroke screens[] = {0, WITH_CONTROL | 'W', WITH_CONTROL | 'E'};

    for (int i = 0; i < COUNT_OF(screens); i++) {
        desk *d = desk_from_picture(BOARD);
        if (screens[i] != 0) {
            desk_wait(d, 3000);
            desk_click(d, MINE);
            desk_key(d, screens[i]);
            desk_run_tasks(d);
        }
        desk_key(d, 'G');
        desk_type(d, "5");
        desk_key(d, KEY_TAB);
        desk_type(d, "6");
        desk_key(d, KEY_ENTER);
        assert_says(d, "Off the board: use 1 to 4.");
        desk_type(d, "2");
        desk_key(d, KEY_ENTER);
        assert_false(desk_has(d, LAYER_SHEET));
        assert_int_equal(cursor(d), COVERED_SAFE);
        desk_key(d, KEY_PAD(2));
        assert_int_equal(cursor(d), MINE);
        desk_close(d);
    }
}

static void assert_space_opens_a_cell(desk *d, int width)
{
    assert_false(desk_has(d, LAYER_LIST));
    assert_int_equal(desk_game(d)->view.size.width, width);
    assert_int_equal(desk_game(d)->phase, MS_READY);
    desk_key(d, KEY_SPACE);
    assert_int_equal(desk_game(d)->phase, MS_PLAYING);
}

TEST(chooser_works_by_mouse_and_leaves_space_to_the_board)
{
    for (int chooses = 0; chooses < 2; chooses++) {
        desk *d = desk_open();
        desk_press(d, "Beginner");
        assert_true(desk_has(d, LAYER_LIST) && desk_control(d, "Beginner")->ticked);
        if (chooses) {
            desk_press(d, "Expert");
        } else {
            desk_click(d, 8);
        }
        assert_space_opens_a_cell(d, chooses ? 30 : 9);
        desk_close(d);
    }
}

static void open_levels_by_key(desk *d)
{
    for (int tabs = 0; desk_focused(d)->look != LOOK_CHOOSER; tabs++) {
        assert_true(tabs < 10);
        desk_key(d, KEY_TAB);
    }
    desk_key(d, KEY_SPACE);
    assert_string_equal(desk_focused(d)->text, "Beginner");
    assert_int_equal(desk_focused(d)->look, LOOK_OPTION);
}

TEST(chooser_works_by_keyboard_and_leaves_space_to_the_board)
{
    for (int chooses = 0; chooses < 2; chooses++) {
        desk *d = desk_open();
        open_levels_by_key(d);
        desk_key(d, KEY_DOWN);
        desk_key(d, KEY_DOWN);
        desk_key(d, KEY_UP);
        desk_key(d, chooses ? KEY_ENTER : KEY_ESCAPE);
        if (!chooses) {
            assert_int_equal(desk_focused(d)->look, LOOK_CHOOSER);
            desk_key(d, KEY_ESCAPE);
        }
        assert_space_opens_a_cell(d, chooses ? 16 : 9);
        desk_close(d);
    }
}

TEST(list_opened_by_mouse_and_closed_by_escape_leaves_space_to_the_board)
{
    desk *d = desk_open();

    desk_press(d, "Beginner");
    desk_key(d, KEY_ESCAPE);
    assert_space_opens_a_cell(d, 9);
    desk_close(d);
}

TEST(rail_starts_afresh_so_that_one_step_back_is_the_game)
{
    desk *d = desk_from_picture(BOARD);
    const uint64_t id = desk_record(d)->id;

    for (int i = 0; i < COUNT_OF(places); i++) {
        desk_act(d, ACTION_LESSONS);
        desk_press(d, "Along a wall");
        desk_press(d, "1-2-1");
        desk_run_tasks(d);
        desk_key(d, KEY_F(1));
        desk_go(d, places[i]);
        assert_int_equal(place_shown(d), places[i]);
        desk_key(d, KEY_ESCAPE);
        assert_true(app_scene(d->app)->kind == SCREEN_GAME && desk_record(d)->id == id);
        desk_press(d, "Daily board, lessons");
        assert_int_equal(place_shown(d), places[i]);
    }
    desk_close(d);
}

TEST(back_and_escape_return_to_where_the_player_came_from)
{
    for (int by_key = 0; by_key < 2; by_key++) {
        desk *d = desk_from_picture(BOARD);
        uint64_t trail[4];
        desk_wait(d, 3000);
        desk_click(d, MINE);
        for (int i = 0; i < COUNT_OF(trail); i++) {
            static const keystroke onwards[] = {0, WITH_CONTROL | 'E', KEY_ENTER, KEY_F(1)};
            desk_run_tasks(d);
            trail[i] = app_scene(d->app)->screen;
            if (i == 0) {
                choose_from_menu(d, "&Games");
            } else {
                desk_key(d, onwards[i]);
            }
            assert_int_not_equal(app_scene(d->app)->screen, trail[i]);
        }
        for (int i = COUNT_OF(trail) - 1; i >= 0; i--) {
            /* A place's own page has the rail for its way back. */
            if (by_key || i == 0) {
                desk_key(d, KEY_ESCAPE);
            } else {
                desk_press(d, "Back");
            }
            assert_int_equal(app_scene(d->app)->screen, trail[i]);
        }
        desk_close(d);
    }
}

static desk *desk_in_a_daily_board(void)
{
    desk *d = desk_open();

    desk_act(d, ACTION_DAILY);
    desk_press(d, "Play");
    desk_run_tasks(d);
    desk_click(d, desk_record(d)->start_cell);
    return d;
}

/* Begun on the Games page. */
static desk *desk_in_a_race(void)
{
    desk *d = desk_from_picture(BOARD);

    desk_wait(d, 3000);
    desk_clear_board(d);
    desk_act(d, ACTION_LIBRARY);
    desk_run_tasks(d);
    desk_key(d, WITH_CONTROL | 'K');
    desk_click(d, desk_record(d)->start_cell);
    assert_says(d, "Ghost");
    return d;
}

static void assert_play_returns(desk *d, action_id place)
{
    const uint64_t id = desk_record(d)->id;
    const bool has_ghost = desk_find(d, "Ghost") != NO_ITEM;

    assert_int_equal(desk_game(d)->phase, MS_PLAYING);
    desk_key(d, KEY_F(1));
    desk_go(d, place);
    desk_wait(d, 9000);
    desk_go(d, ACTION_PLAY);
    assert_int_equal(app_scene(d->app)->kind, SCREEN_GAME);
    if (desk_record(d)->id != id) {
        fail_msg("From %s, Play leads to: %s", action_table[place].name, desk_words(d));
    }
    assert_true(app_scene(d->app)->board.hidden && seconds(d) == 0);
    assert_int_equal(desk_find(d, "Ghost") != NO_ITEM, has_ghost);
    desk_close(d);
}

TEST(play_returns_to_the_game_from_every_place)
{
    for (int i = 0; i < COUNT_OF(places); i++) {
        assert_play_returns(desk_from_picture(BOARD), places[i]);
    }
}

TEST(play_returns_to_a_daily_board_from_every_place)
{
    for (int i = COUNT_OF(places) - 1; i >= 0; i--) {
        assert_play_returns(desk_in_a_daily_board(), places[i]);
    }
}

TEST(play_returns_to_a_race_from_every_place)
{
    for (int i = 0; i < COUNT_OF(places); i++) {
        assert_play_returns(desk_in_a_race(), places[i]);
    }
}

TEST(tab_and_escape_work_on_a_page_whatever_keys_the_player_has_set)
{
    static const action_id moved[] = {ACTION_NEXT_BUTTON, ACTION_PREVIOUS_BUTTON, ACTION_BACK};
    desk *d = desk_open();

    for (int i = 0; i < COUNT_OF(moved); i++) {
        memset(d->app->keymap.keys[moved[i]], 0, sizeof d->app->keymap.keys[0]);
    }
    desk_act(d, ACTION_SETTINGS);
    desk_key(d, KEY_TAB);
    const item_id first = desk_focused(d)->id;
    desk_key(d, KEY_TAB);
    assert_int_not_equal(desk_focused(d)->id, first);
    desk_key(d, WITH_SHIFT | KEY_TAB);
    assert_int_equal(desk_focused(d)->id, first);
    desk_key(d, KEY_ESCAPE);
    assert_int_equal(app_scene(d->app)->kind, SCREEN_GAME);
    desk_close(d);
}

TEST(home_and_end_go_to_the_ends_of_an_open_list)
{
    desk *d = desk_open();

    open_levels_by_key(d);
    desk_key(d, KEY_END);
    assert_string_equal(desk_focused(d)->text, "Custom");
    desk_key(d, KEY_HOME);
    desk_key(d, KEY_DOWN);
    desk_key(d, KEY_ENTER);
    assert_space_opens_a_cell(d, 16);
    desk_close(d);
}

TEST(custom_board_gives_no_range_of_mines_until_it_has_a_size)
{
    desk *d = desk_open();

    desk_choose(d, "Level", "Custom");
    assert_says(d, "0 to 599");
    fill_in(d, "Width", "999");
    assert_null(strstr(desk_words(d), "0 to "));
    fill_in(d, "Width", "9");
    assert_says(d, "0 to 179");
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sheet_keeps_keys_and_clicks_from_what_lies_under_it),
        cmocka_unit_test(sheet_stops_the_clock_and_lets_it_go_on_unless_it_was_paused),
        cmocka_unit_test(sheet_holds_the_focus_and_gives_it_back),
        cmocka_unit_test(sheet_closes_for_f2_and_for_a_menu_command),
        cmocka_unit_test(custom_board_explains_each_bad_number_and_keeps_what_was_typed),
        cmocka_unit_test(go_to_a_cell_works_on_a_game_a_replay_and_the_reports_board),
        cmocka_unit_test(chooser_works_by_mouse_and_leaves_space_to_the_board),
        cmocka_unit_test(chooser_works_by_keyboard_and_leaves_space_to_the_board),
        cmocka_unit_test(list_opened_by_mouse_and_closed_by_escape_leaves_space_to_the_board),
        cmocka_unit_test(rail_starts_afresh_so_that_one_step_back_is_the_game),
        cmocka_unit_test(back_and_escape_return_to_where_the_player_came_from),
        cmocka_unit_test(play_returns_to_the_game_from_every_place),
        cmocka_unit_test(play_returns_to_a_daily_board_from_every_place),
        cmocka_unit_test(play_returns_to_a_race_from_every_place),
        cmocka_unit_test(tab_and_escape_work_on_a_page_whatever_keys_the_player_has_set),
        cmocka_unit_test(home_and_end_go_to_the_ends_of_an_open_list),
        cmocka_unit_test(custom_board_gives_no_range_of_mines_until_it_has_a_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
