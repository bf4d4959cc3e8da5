/* The size of the window and of its cells. */
#include "support/desk.h"

#define ONE_ONE "11..*/*..../..*.."

static int cell_px(const desk *d)
{
    return app_layout(d->app)->cell_px;
}

static bool scrolls(const desk *d)
{
    return app_layout(d->app)->scroll_limit.x > 0 || app_layout(d->app)->scroll_limit.y > 0;
}

static point board_on_screen(const desk *d)
{
    const rect v = app_layout(d->app)->viewport;
    return (point){d->window.client.left + v.left, d->window.client.top + v.top};
}

static void choose_size(desk *d, ms_size size)
{
    app_choose_size(d->app, size);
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
    desk_run_tasks(d);
    assert_false(scrolls(d));
    desk_key(d, KEY_ESCAPE);
    desk_act(d, ACTION_ZOOM_OUT);
    assert_true(cell_px(d) <= 80);
    assert_int_equal(d->placements, 0);
    desk_resize(d, free_size, false);
    assert_int_equal(cell_px(d), 24);
    assert_memory_equal(before.values, app_settings(d->app)->values, sizeof before.values);
    desk_close(d);
}

TEST(maximised_board_fills_the_window_and_stays_put_when_the_game_ends)
{
    desk *d = desk_open();

    desk_act(d, ACTION_EXPERT);
    desk_resize(d, (point){1920, 990}, true);
    desk_click(d, 0);
    const layout before = *app_layout(d->app);
    assert_int_equal(before.zones[ZONE_BAR].bottom, 990);
    assert_true(before.frame.bottom - before.viewport.bottom < 28 + 16);
    desk_clear_board(d);
    assert_true(rect_equal(before.viewport, app_layout(d->app)->viewport));
    desk_close(d);
}

TEST(zoom_is_remembered_for_each_level)
{
    desk *d = desk_open();

    desk_resize(d, (point){608, 777}, false);
    const int enlarged = cell_px(d);
    assert_true(enlarged > 55 && rect_width(d->window.client) == 608);
    desk_act(d, ACTION_EXPERT);
    assert_int_equal(cell_px(d), 24);
    desk_act(d, ACTION_ZOOM_IN);
    desk_restart(d, false);
    assert_int_equal(cell_px(d), 28);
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
    assert_int_equal(cell_px(d), 24);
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
    assert_true(cell_px(d) > 48);
    choose_size(d, (ms_size){60, 60, 500});
    assert_false(scrolls(d));
    assert_true(rect_equal(rect_overlap(d->window.client, d->window.room), d->window.client));
    desk_act(d, ACTION_ZOOM_RESET);
    assert_true(scrolls(d) && cell_px(d) == 24);
    desk_close(d);
}

TEST(panel_that_the_screen_has_no_room_for_hides_no_cell)
{
    desk *d = desk_open();

    desk_act(d, ACTION_EXPERT);
    d->window.room = d->window.client;
    desk_click(d, 200);
    const int before = cell_px(d);
    desk_act(d, ACTION_HINT);
    desk_run_tasks(d);
    assert_true(!scrolls(d) && cell_px(d) < before);
    desk_key(d, KEY_ESCAPE);
    assert_int_equal(cell_px(d), before);
    desk_close(d);
}

TEST(size_chosen_for_a_scrolling_board_outlives_a_zoom_a_replay_and_a_restart)
{
    const point chosen = {800, 600};
    desk *d = desk_open();

    choose_size(d, (ms_size){100, 100, 9000});
    desk_resize(d, chosen, false);
    desk_act(d, ACTION_ZOOM_IN);
    assert_true(cell_px(d) == 28 && point_equal(rect_size(d->window.client), chosen));
    for (int cell = 0; desk_game(d)->phase != MS_LOST; cell++) {
        desk_click(d, cell);
    }
    desk_act(d, ACTION_WATCH_LAST);
    assert_true(point_equal(rect_size(d->window.client), chosen));
    desk_key(d, KEY_ESCAPE);
    assert_true(point_equal(rect_size(d->window.client), chosen));
    d->window.client = (rect){100, 100, 356, 356};
    desk_restart(d, false);
    assert_true(cell_px(d) == 28 && point_equal(rect_size(d->window.client), chosen));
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

TEST(playing_never_resizes_the_window)
{
    desk *d = desk_open();

    desk_act(d, ACTION_INTERMEDIATE);
    d->placements = 0;
    desk_click(d, 0);
    desk_key(d, 'M');
    desk_key(d, 'M');
    desk_key(d, 'P');
    desk_key(d, 'P');
    desk_wait(d, 5000);
    assert_int_equal(d->placements, 0);
    desk_close(d);
}

TEST(text_size_grows_the_words_and_leaves_the_board)
{
    desk *d = desk_open();
    const int bar = rect_height(app_layout(d->app)->zones[ZONE_BAR]);

    d->system.text_percent = 200;
    app_set_system(d->app, &d->system);
    desk_refresh(d);
    assert_true(rect_height(app_layout(d->app)->zones[ZONE_BAR]) >= 2 * bar);
    assert_int_equal(cell_px(d), 24);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snapped_or_maximised_window_never_resizes_itself_or_changes_the_zoom),
        cmocka_unit_test(maximised_board_fills_the_window_and_stays_put_when_the_game_ends),
        cmocka_unit_test(zoom_is_remembered_for_each_level),
        cmocka_unit_test(stored_setting_out_of_range_costs_only_itself),
        cmocka_unit_test(board_that_can_fit_the_screen_does),
        cmocka_unit_test(panel_that_the_screen_has_no_room_for_hides_no_cell),
        cmocka_unit_test(size_chosen_for_a_scrolling_board_outlives_a_zoom_a_replay_and_a_restart),
        cmocka_unit_test(panel_never_moves_the_board_wherever_the_window_stands),
        cmocka_unit_test(playing_never_resizes_the_window),
        cmocka_unit_test(text_size_grows_the_words_and_leaves_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
