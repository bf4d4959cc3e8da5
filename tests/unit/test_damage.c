/* Repainting only the damage gives the same pixels as repainting everything. */
#include "support/tour.h"
#include "view/arrange.h"

static const rect screen_box = {0, 0, 1920, 1080};

static desk *open_mirrored(void)
{
    desk *d = desk_open();

    d->mirror = (canvas){calloc((size_t)screen_box.right * screen_box.bottom, sizeof(colour)),
                         screen_box.right, screen_box, NULL};
    settings_set(app_change_settings(d->app), SETTING_LARGE_WINDOW, 720 << 16 | 480);
    desk_paint_area(d, d->mirror, app_layout(d->app)->client);
    return d;
}

static void assert_mirrored(desk *d, const char *screen)
{
    const canvas whole = desk_paint(d);

    for (int y = 0; y < whole.area.bottom; y++) {
        if (memcmp(&whole.pixels[y * whole.stride], &d->mirror.pixels[y * d->mirror.stride],
                   (size_t)whole.stride * sizeof(colour)) != 0) {
            fail_msg("Line %d of %s is stale: %s", y, screen, desk_words(d));
        }
    }
    free(whole.pixels);
}

static void stir(desk *d, const char *screen)
{
    const rect client = app_layout(d->app)->client;

    assert_mirrored(d, screen);
    for (int i = 0; i < 3; i++) {
        desk_input(
            d, (input_event){INPUT_MOVE, .at = {(int)ms_random_below(&d->random, client.right),
                                                (int)ms_random_below(&d->random, client.bottom)}});
    }
    desk_input(d, (input_event){INPUT_WHEEL, .at = {0, 50}});
    desk_key(d, KEY_TAB);
    desk_key(d, KEY_TAB);
    assert_mirrored(d, screen);
    desk_input(d, (input_event){.kind = INPUT_LEAVE});
    if (!desk_has(d, LAYER_SHEET) && !desk_has(d, LAYER_LIST)) {
        d->app->focus = 0;
        desk_refresh(d);
    }
}

TEST(damage_covers_every_change_on_every_screen)
{
    for (int full = 0; full < 2; full++) {
        desk *d = open_mirrored();
        desk_act(d, full ? ACTION_MODERN : ACTION_CLASSIC);
        (full ? tour_full : tour_empty)(d, stir);
        desk_close(d);
    }
}

TEST(damage_covers_motion_the_clock_and_a_playing_replay)
{
    desk *d = open_mirrored();

    d->system.animations = true;
    app_set_system(d->app, &d->system);
    desk_click(d, 40);
    for (int i = 0; i < 24; i++) {
        desk_wait(d, 70);
        assert_mirrored(d, "the game");
        if (i == 15) {
            desk_clear_board(d);
        }
    }
    desk_open_sample(d, "game.avf");
    for (int i = 0; i < 8; i++) {
        desk_wait(d, 130);
        assert_mirrored(d, "the replay");
    }
    desk_close(d);
}

TEST(click_damages_little_more_than_its_cell)
{
    desk *d = desk_from_picture("11..*/*..../..*..");

    desk_mouse(d, ">2");
    desk_input(d, (input_event){INPUT_MOVE, .at = desk_point(d, 3)});
    assert_true(rect_equal(d->damage, rect_span(layout_cell(app_layout(d->app), 2),
                                                layout_cell(app_layout(d->app), 3))));
    desk_refresh(d);
    desk_input(d, (input_event){.kind = INPUT_TICK});
    assert_true(rect_is_empty(d->damage));
    desk_close(d);
}

/* Whether showing these damages anything, after whatever was shown before. */
static bool damages(desk *d, const chart *c, const item_part *parts)
{
    static scene s;
    display *shown = &d->app->display;

    scene_clear(&s);
    scene_begin(&s, (item){ITEM_COLUMN, .layer = LAYER_MAIN});
    scene_add(&s, (item){ITEM_CHART, .chart = c});
    scene_add(&s, (item){ITEM_SLIDER, .parts = parts, .part_count = 2});
    scene_begin(&s, (item){ITEM_TABLE, .count = 1});
    scene_add(&s, (item){ITEM_BUTTON, LOOK_TITLE, .text = "title"});
    scene_add(
        &s, (item){ITEM_TABLE_ROW, .parts = &(item_part){.text = parts[0].text}, .part_count = 1});
    scene_end_all(&s);
    arrange_scene(&shown->layout, &s, &shown->ruler, &shown->request);
    shown->damage_count = 0;
    display_update(shown, &s, 0);
    return shown->damage_count > 0;
}

TEST(any_field_of_a_chart_or_a_part_repaints_it)
{
    static const vec points[] = {{0, 1}, {1, 3}, {2, 2}};
    chart c = {{{"one", SERIES_LINE, TONE_ACCENT, points, 3}},
               "x",
               "y",
               {"from", "by", "to"},
               .empty = "none"};
    item_part parts[] = {{"a", 0.2F, TONE_GOOD, .icon = ICON_DISC},
                         {"b", 0.7F, TONE_BAD, .icon = ICON_RING}};
    desk *d = desk_open();

#define ASSERT_REPAINTS(change)                                                                    \
    assert_true(((change), damages(d, &c, parts) && !damages(d, &c, parts)))
    ASSERT_REPAINTS(c.series[0].name = "two");
    ASSERT_REPAINTS(c.series[0].style = SERIES_DOTS);
    ASSERT_REPAINTS(c.series[0].tone = TONE_BAD);
    ASSERT_REPAINTS(c.series[0].count = 2);
    ASSERT_REPAINTS(c.x_title = "across");
    ASSERT_REPAINTS(c.y_title = "up");
    ASSERT_REPAINTS(c.x_labels[0] = "first");
    ASSERT_REPAINTS(c.x_labels[1] = "middle");
    ASSERT_REPAINTS(c.x_labels[2] = "last");
    ASSERT_REPAINTS(c.y_most = 2);
    ASSERT_REPAINTS(c.series[0].count = 0);
    ASSERT_REPAINTS(c.empty = "nothing");
    ASSERT_REPAINTS(parts[0].text = "c");
    ASSERT_REPAINTS(parts[0].amount = 0.4F);
    ASSERT_REPAINTS(parts[0].tone = TONE_WARNING);
    ASSERT_REPAINTS(parts[0].icon = ICON_SQUARE);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_covers_every_change_on_every_screen),
        cmocka_unit_test(damage_covers_motion_the_clock_and_a_playing_replay),
        cmocka_unit_test(click_damages_little_more_than_its_cell),
        cmocka_unit_test(any_field_of_a_chart_or_a_part_repaints_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
