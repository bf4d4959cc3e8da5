/* The size of the window and of its cells. */
#include "app/play/games.h"
#include "support/desk_platform.h"

#define ONE_ONE "11..*/*..../..*.."

static int cell_px(const desk *d)
{
    return app_layout(d->app)->cell_px;
}

static bool scrolls(const desk *d)
{
    const scroller *board = layout_scroller(app_layout(d->app), app_scene(d->app)->board_item);
    return board->limit.x > 0 || board->limit.y > 0;
}

static point board_on_screen(const desk *d)
{
    const rect v = app_layout(d->app)->viewport;
    return (point){d->window.client.left + v.left, d->window.client.top + v.top};
}

static void choose_size(desk *d, ms_size size)
{
    games_choose_size(d->app, size);
    desk_refresh(d);
}

TEST(snapped_or_maximised_window_never_resizes_itself_or_changes_the_zoom)
{
    desk *d = desk_from_picture(ONE_ONE);
    const point free_size = rect_size(d->window.client);
    const settings before = *app_settings(d->app);

    desk_resize(d, (point){960, 990}, true);
    d->placements = 0;
    assert_true(cell_px(d) > 80);
    desk_key(d, 'H');
    desk_key(d, 'H');
    desk_run_tasks(d);
    assert_false(scrolls(d));
    desk_key(d, KEY_ESCAPE);
    desk_act(d, ACTION_ZOOM_OUT);
    assert_true(cell_px(d) <= 80);
    assert_int_equal(d->placements, 0);
    desk_resize(d, free_size, false);
    assert_int_equal(cell_px(d), ROOMY_CELL_DIP);
    assert_memory_equal(before.values, app_settings(d->app)->values, sizeof before.values);
    desk_close(d);
}

TEST(board_never_moves_during_a_game_in_a_fixed_window)
{
    static const point clients[] = {{1920, 990}, {960, 990}, {1366, 680}, {683, 680}, {960, 490}};
    static const action_id during[] = {ACTION_HINT, ACTION_HINT,      ACTION_HINT,
                                       ACTION_ODDS, ACTION_COUNTERS,  ACTION_HINT,
                                       ACTION_BACK, ACTION_FLAG_MODE, ACTION_FLAG_MODE};

    for (int i = 0; i < 2 * COUNT_OF(clients); i++) {
        desk *d = desk_open();
        desk_act(d, i % 2 ? ACTION_EXPERT : ACTION_BEGINNER);
        desk_resize(d, clients[i / 2], true);
        const rect before = app_layout(d->app)->viewport;
        assert_false(scrolls(d));
        assert_true(i > 1 || rect_height(before) > 680);
        desk_click(d, 40);
        for (int step = 0; step < COUNT_OF(during); step++) {
            desk_act(d, during[step]);
            desk_run_tasks(d);
            assert_true(rect_equal(before, app_layout(d->app)->viewport));
        }
        desk_clear_board(d);
        assert_true(rect_equal(before, app_layout(d->app)->viewport));
        desk_close(d);
    }
}

/* Windows may say that it is restored before or after it has its old size. */
static void restore(desk *d, point size, int order)
{
    if (order > 0) {
        desk_resize(d, order == 1 ? size : rect_size(d->window.client), order == 1);
    }
    desk_resize(d, size, false);
    desk_resize(d, size, false);
}

TEST(level_chosen_while_maximised_gets_its_own_window_and_keeps_its_zoom)
{
    for (int i = 0; i < 6; i++) {
        desk *d = desk_open();
        desk_act(d, i % 2 ? ACTION_EXPERT : ACTION_BEGINNER);
        const point free_size = rect_size(d->window.client);
        desk_resize(d, rect_size(d->window.room), false);
        desk_resize(d, rect_size(d->window.room), true);
        desk_key(d, i % 2 ? '1' : '3');
        desk_click(d, 40);
        desk_clear_board(d);
        const settings before = *app_settings(d->app);
        restore(d, free_size, i / 2);
        assert_false(scrolls(d));
        assert_int_equal(cell_px(d), ROOMY_CELL_DIP);
        assert_true(rect_width(d->window.client) <
                    rect_width(app_layout(d->app)->viewport) + 2 * ROOMY_CELL_DIP);
        assert_memory_equal(before.values, app_settings(d->app)->values, sizeof before.values);
        desk_close(d);
    }
}

TEST(all_but_the_game_share_one_remembered_size)
{
    static const action_id screens[] = {ACTION_DAILY,    ACTION_LESSONS,     ACTION_STATISTICS,
                                        ACTION_LIBRARY,  ACTION_REPORT,      ACTION_WATCH_LAST,
                                        ACTION_SETTINGS, ACTION_HOW_TO_PLAY, ACTION_FIRST_STEPS,
                                        ACTION_PRACTISE};
    const point chosen = {900, 640};
    desk *d = desk_from_picture(ONE_ONE);
    const rect small = d->window.client;

    desk_clear_board(d);
    desk_act(d, ACTION_SETTINGS);
    desk_resize(d, chosen, false);
    d->placements = 0;
    for (int i = 0; i < COUNT_OF(screens); i++) {
        desk_act(d, screens[i]);
        desk_run_tasks(d);
        assert_int_not_equal(app_scene(d->app)->kind, SCREEN_GAME);
    }
    assert_int_equal(d->placements, 0);
    desk_go(d, ACTION_PLAY);
    assert_true(rect_equal(d->window.client, small));
    desk_restart(d, false);
    desk_act(d, ACTION_DAILY);
    assert_true(point_equal(rect_size(d->window.client), chosen));
    desk_close(d);
}

TEST(zoom_is_remembered_for_each_level)
{
    desk *d = desk_open();

    desk_resize(d, (point){608, 777}, false);
    const int enlarged = cell_px(d);
    assert_true(enlarged > 50 && rect_width(d->window.client) == 608);
    desk_act(d, ACTION_EXPERT);
    assert_int_equal(cell_px(d), ROOMY_CELL_DIP);
    desk_act(d, ACTION_ZOOM_IN);
    desk_restart(d, false);
    assert_int_equal(cell_px(d), 40);
    desk_act(d, ACTION_BEGINNER);
    assert_int_equal(cell_px(d), enlarged);
    desk_close(d);
}

TEST(stored_setting_out_of_range_costs_only_itself)
{
    desk *d = desk_open();

    library_store_number(d->app->library, "CellSize", 500);
    library_store_number(d->app->library, "Board", 0x05050019);
    library_store_number(d->app->library, "Sound", 1);
    desk_restart(d, true);
    assert_int_equal(cell_px(d), DEFAULT_CELL_DIP);
    assert_int_equal(desk_game(d)->view.size.width, 9);
    assert_true(app_setting(d->app, SETTING_SOUND));
    desk_close(d);
}

TEST(board_that_can_fit_the_screen_does)
{
    desk *d = desk_open();

    settings_set(app_change_settings(d->app), SETTING_CELL_DIP, 87);
    desk_act(d, ACTION_EXPERT);
    assert_false(scrolls(d));
    assert_true(cell_px(d) > 44);
    choose_size(d, (ms_size){60, 60, 500});
    assert_false(scrolls(d));
    assert_true(rect_equal(rect_overlap(d->window.client, d->window.room), d->window.client));
    desk_act(d, ACTION_ZOOM_RESET);
    assert_true(scrolls(d) && cell_px(d) == ROOMY_CELL_DIP);
    desk_close(d);
}

TEST(panel_that_the_screen_has_no_room_for_leaves_the_cells_in_place)
{
    desk *d = desk_open();

    desk_act(d, ACTION_EXPERT);
    d->window.room = d->window.client;
    desk_click(d, 200);
    const rect before = layout_cell(app_layout(d->app), 0);
    desk_act(d, ACTION_HINT);
    desk_act(d, ACTION_HINT);
    desk_run_tasks(d);
    assert_true(desk_has(d, LAYER_PANEL));
    assert_true(rect_equal(before, layout_cell(app_layout(d->app), 0)));
    assert_false(
        rect_meets(app_layout(d->app)->viewport, d->app->display.request.layers[LAYER_PANEL]));
    desk_close(d);
}

TEST(size_chosen_for_a_scrolling_board_outlives_a_zoom_a_replay_and_a_restart)
{
    const point chosen = {800, 600};
    desk *d = desk_open();

    choose_size(d, (ms_size){100, 100, 9000});
    desk_resize(d, chosen, false);
    desk_act(d, ACTION_ZOOM_IN);
    assert_true(cell_px(d) == 40 && point_equal(rect_size(d->window.client), chosen));
    for (int cell = 0; desk_game(d)->phase != MS_LOST; cell++) {
        desk_click(d, cell);
    }
    desk_act(d, ACTION_WATCH_LAST);
    desk_key(d, KEY_ESCAPE);
    assert_true(point_equal(rect_size(d->window.client), chosen));
    d->window.client = (rect){100, 100, 356, 356};
    desk_restart(d, false);
    assert_true(cell_px(d) == 40 && point_equal(rect_size(d->window.client), chosen));
    desk_close(d);
}

TEST(panel_never_moves_the_board_wherever_the_window_stands)
{
    static const point corners[] = {{100, 100}, {100, 1040}, {1920, 1040}};

    for (int i = 0; i < COUNT_OF(corners); i++) {
        desk *d = desk_from_picture(ONE_ONE);
        const point size = rect_size(d->window.client);
        d->window.client = rect_sized(corners[i].x - (i == 2) * size.x,
                                      corners[i].y - (i > 0) * (size.y + 60), size.x, size.y);
        desk_input(d, (input_event){.kind = INPUT_WINDOW_CHANGED});
        const rect window = d->window.client;
        const point board = board_on_screen(d);
        for (int press = 0; press < 3; press++) {
            desk_key(d, 'H');
            desk_run_tasks(d);
            assert_true(point_equal(board, board_on_screen(d)));
            assert_true(
                rect_equal(rect_overlap(d->window.client, d->window.room), d->window.client));
        }
        desk_click(d, 2);
        assert_true(rect_equal(window, d->window.client));
        desk_close(d);
    }
}

TEST(window_keeps_one_size_from_the_first_click_through_the_result)
{
    for (int i = 0; i < 4; i++) {
        desk *d = desk_open();
        settings_set(app_change_settings(d->app), SETTING_STRIP, i < 2);
        desk_act(d, ACTION_BEGINNER);
        d->placements = 0;
        desk_click(d, 0);
        for (const char *key = "MMPP"; *key != '\0'; key++) {
            desk_key(d, (keystroke)*key);
        }
        desk_wait(d, 5000);
        for (int cell = 0; i % 2 && desk_game(d)->phase != MS_LOST; cell++) {
            desk_click(d, desk_game(d)->layout.mines[cell] ? cell : 0);
        }
        desk_clear_board(d);
        desk_run_tasks(d);
        desk_key(d, KEY_F(2));
        desk_click(d, 0);
        assert_int_equal(d->placements, 0);
        const rect window = d->window.client;
        desk_key(d, 'O');
        desk_key(d, 'O');
        desk_run_tasks(d);
        /* With no strip to stand in, the question of their cost comes and goes in a panel. */
        assert_int_equal(d->placements, i < 2 ? 0 : 2);
        assert_true(app_scene(d->app)->board.risk != NULL && rect_equal(window, d->window.client));
        desk_close(d);
    }
}

TEST(without_the_strip_classic_is_just_its_frame)
{
    desk *d = desk_open();

    desk_act(d, ACTION_CLASSIC);
    desk_act(d, ACTION_BUTTONS);
    desk_act(d, ACTION_ZOOM_RESET);
    assert_true(point_equal(rect_size(d->window.client), (point){9 * 24 + 28, 9 * 24 + 81}));
    assert_string_equal(desk_words(d), "");
    desk_close(d);
}

TEST(text_size_grows_the_strip_and_only_a_new_install_s_cells)
{
    desk *d = desk_open();
    const int strip = app_layout(d->app)->client.bottom - app_layout(d->app)->viewport.bottom;

    d->system.text_percent = 200;
    app_set_system(d->app, &d->system);
    desk_refresh(d);
    assert_true(app_layout(d->app)->client.bottom - app_layout(d->app)->viewport.bottom >
                strip * 3 / 2);
    assert_int_equal(cell_px(d), ROOMY_CELL_DIP);
    storage *used = d->storage;
    d->storage = memory_storage_create();
    app_destroy(d->app);
    memory_storage_destroy(used);
    const platform host = desk_platform(d);
    d->app = app_create(&host, d->storage);
    app_set_system(d->app, &d->system);
    desk_refresh(d);
    assert_int_equal(cell_px(d), 2 * ROOMY_CELL_DIP);
    desk_close(d);
}

TEST(smallest_window_shows_the_whole_board_of_each_level)
{
    for (action_id level = ACTION_BEGINNER; level <= ACTION_SMALL_BEGINNER; level++) {
        desk *d = desk_open();
        desk_act(d, level);
        const int usual_px = cell_px(d);
        desk_resize(d, app_smallest_size(d->app), false);
        assert_false(scrolls(d));
        desk_act(d, ACTION_ZOOM_RESET);
        assert_true(cell_px(d) == usual_px && !scrolls(d));
        desk_close(d);
    }
}

/* Painting fails the test if a word is cut. */
TEST(paused_board_that_is_too_thin_for_the_word_goes_without_it)
{
    static const char *const pictures[] = {"1*.*....*...*...*...", "1/*/./*/././*/."};

    for (int i = 0; i < COUNT_OF(pictures); i++) {
        desk *d = desk_from_picture(pictures[i]);
        desk_mouse(d, "R1 r1");
        desk_act(d, ACTION_PAUSE);
        for (int larger_px = 0; larger_px != cell_px(d); desk_act(d, ACTION_ZOOM_OUT)) {
            larger_px = cell_px(d);
            assert_true(app_scene(d->app)->board.hidden);
            free(desk_paint(d).pixels);
        }
        desk_close(d);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snapped_or_maximised_window_never_resizes_itself_or_changes_the_zoom),
        cmocka_unit_test(board_never_moves_during_a_game_in_a_fixed_window),
        cmocka_unit_test(level_chosen_while_maximised_gets_its_own_window_and_keeps_its_zoom),
        cmocka_unit_test(all_but_the_game_share_one_remembered_size),
        cmocka_unit_test(zoom_is_remembered_for_each_level),
        cmocka_unit_test(stored_setting_out_of_range_costs_only_itself),
        cmocka_unit_test(board_that_can_fit_the_screen_does),
        cmocka_unit_test(panel_that_the_screen_has_no_room_for_leaves_the_cells_in_place),
        cmocka_unit_test(size_chosen_for_a_scrolling_board_outlives_a_zoom_a_replay_and_a_restart),
        cmocka_unit_test(panel_never_moves_the_board_wherever_the_window_stands),
        cmocka_unit_test(window_keeps_one_size_from_the_first_click_through_the_result),
        cmocka_unit_test(without_the_strip_classic_is_just_its_frame),
        cmocka_unit_test(text_size_grows_the_strip_and_only_a_new_install_s_cells),
        cmocka_unit_test(smallest_window_shows_the_whole_board_of_each_level),
        cmocka_unit_test(paused_board_that_is_too_thin_for_the_word_goes_without_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
