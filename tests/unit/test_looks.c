/* Layout, colours, artwork and motion. */
#include "app/core/sound.h"
#include "app/play/games.h"
#include "support/desk.h"

#include <math.h>

enum { CELL_PX = 24, MAX_LOOKS = 40 };

/* Windows's default blue, and accents that are hard to use. */
static const colour accents[] = {0x0078D4, 0xFFB900, 0xE81123, 0x107C10, 0x000000, 0xFFFFFF};

enum { THEME_COUNT = 2 + 2 * COUNT_OF(accents) };

static theme theme_at(int index)
{
    return index < 2 ? theme_classic(index) : theme_modern(index % 2, accents[index / 2 - 1]);
}

static colour pixel_of(desk *d, int cell, int x_percent, int y_percent)
{
    const rect box = layout_cell(app_layout(d->app), cell);
    const canvas c = desk_paint(d);
    const colour pixel = c.pixels[(box.top + rect_height(box) * y_percent / 100) * c.stride +
                                  box.left + rect_width(box) * x_percent / 100];

    free(c.pixels);
    return pixel;
}

TEST(everything_draws_and_hit_tests_at_each_dpi)
{
    for (int dpi = 96; dpi <= 192; dpi += 48) {
        desk *d = desk_open();
        d->system.dpi = dpi;
        d->window.room = (rect){0, 100, 3840, 2080};
        app_set_system(d->app, &d->system);
        desk_refresh(d);
        const layout *l = app_layout(d->app);
        assert_int_equal(l->cell_px, dpi / 3);
        desk_key(d, WITH_CONTROL | KEY_MINUS);
        desk_key(d, WITH_CONTROL | KEY_MINUS);
        assert_int_equal(l->cell_px, dpi / 4);
        assert_int_equal(rect_height(l->items[app_scene(d->app)->board_item - 2]), 34 * dpi / 96);
        for (int cell = 0; cell < 81; cell++) {
            const rect box = layout_cell(l, cell);
            assert_int_equal(layout_cell_at(l, app_scene(d->app), (point){box.left, box.top}),
                             cell);
            assert_int_equal(
                layout_cell_at(l, app_scene(d->app), (point){box.right - 1, box.bottom - 1}), cell);
        }
        desk_input(d, (input_event){INPUT_PRESS,
                                    {l->viewport.right - 1, l->viewport.bottom - 1},
                                    .button = MOUSE_RIGHT});
        assert_int_equal(pixel_of(d, 80, 45, 36), app_theme(d->app)->flag);
        desk_close(d);
    }
}

TEST(click_repaints_only_what_changed_on_any_board)
{
    for (int side = 9; side <= 255; side += 246) {
        desk *d = desk_open();
        games_choose_size(d->app, (ms_size){side, side, side * side - 2});
        desk_refresh(d);
        desk_mouse(d, "L1");
        app_input(d->app, &(input_event){INPUT_RELEASE, .at = desk_point(d, 1)});
        app_refresh(d->app);
        rect on_board = {0};
        for (rect area; app_take_damage(d->app, &area);) {
            on_board = rect_span(on_board, rect_overlap(area, app_layout(d->app)->viewport));
        }
        assert_true(rect_equal(on_board, layout_cell(app_layout(d->app), 1)));
        desk_close(d);
    }
}

TEST(kept_measure_is_never_that_of_another_text_or_font)
{
    desk *d = desk_open();
    const platform *host = app_host(d->app);
    ruler r = {.measure = host->measure_text, .context = host->context};

    for (int first = 0; first < 10 * FONT_COUNT; first++) {
        for (int second = 0; second < 10 * FONT_COUNT; second++) {
            const numeral digit = text_int(second % 10);
            const font f = (font)(second / 10);
            (void)ruler_measure(&r, (font)(first / 10), text_int(first % 10).text, 0);
            assert_true(point_equal(ruler_measure(&r, f, digit.text, 0),
                                    host->measure_text(host->context, f, digit.text, 0)));
        }
    }
    desk_close(d);
}

TEST(counters_stay_while_the_board_scrolls)
{
    desk *d = desk_open();
    const layout *l = app_layout(d->app);

    games_choose_size(d->app, (ms_size){255, 255, 1});
    desk_refresh(d);
    const rect header = l->header;
    desk_mouse(d, ">0");
    /* A notch is 120, and three cells. */
    desk_input(d, (input_event){INPUT_WHEEL, .at = {100 * 120, 3 * 120}});
    assert_true(rect_equal(header, l->header));
    assert_int_equal(
        layout_cell_at(l, app_scene(d->app), (point){l->viewport.right - 1, l->viewport.top}),
        10 * 255 - 1);
    desk_close(d);
}

TEST(newcomer_gets_modern_and_an_existing_player_keeps_classic)
{
    desk *d = desk_open();

    desk_restart(d, true);
    assert_true(app_theme(d->app)->flat);
    storage *fresh = d->storage;
    d->storage = memory_storage_create();
    library *released = library_open(d->storage);
    library_store_number(released, "Theme", SHADE_DARK);
    library_store_number(released, "Language", 2);
    library_close(released);
    desk_restart(d, false);
    assert_true(!app_theme(d->app)->flat && app_theme(d->app)->dark);
    assert_string_equal(text_language_tag(app_language(d->app)), "zh-CN");
    assert_int_equal(app_settings(d->app)->values[SETTING_OFFER_FIRST_STEPS], 0);
    for (int follows = 1; follows >= 0; follows--) {
        settings_set_language(app_change_settings(d->app), follows ? "" : "zh-CN");
        desk_restart(d, false);
        assert_string_equal(text_language_tag(app_language(d->app)), follows ? "en" : "zh-CN");
        assert_false(library_load_number(app_library(d->app), "Language", &(uint32_t){0}));
    }
    desk_close(d);
    memory_storage_destroy(fresh);
}

TEST(motion_is_brief_hides_nothing_and_is_off_when_unwanted)
{
    for (int variant = 0; variant < 3; variant++) {
        desk *d = desk_from_picture("*........./........../..........");
        d->system.animations = variant != 1;
        app_set_system(d->app, &d->system);
        desk_act(d, variant == 2 ? ACTION_CLASSIC : ACTION_MODERN);
        desk_click(d, 29);
        assert_int_equal(desk_game(d)->phase, MS_WON);
        desk_wait(d, 100);
        assert_int_equal(pixel_of(d, 28, 50, 50) != app_theme(d->app)->open, variant == 0);
        assert_int_equal(app_next_tick_ms(d->app) >= 0, variant == 0);
        desk_wait(d, 800);
        assert_int_equal(pixel_of(d, 28, 50, 50), app_theme(d->app)->open);
        assert_int_equal(app_next_tick_ms(d->app), -1);
        desk_close(d);
    }
}

TEST(digits_and_text_have_enough_contrast)
{
    for (int i = 0; i < THEME_COUNT; i++) {
        const theme t = theme_at(i);
        for (int digit = 0; digit < 8; digit++) {
            assert_true(colour_contrast(t.digits[digit], t.open) >= 4.5);
        }
        for (int percent = 0; percent <= 100; percent++) {
            const colour shade = theme_risk_shade(&t, percent);
            assert_true(colour_contrast(theme_ink_on(shade), shade) >= 4.5);
        }
        for (tone which = TONE_PLAIN; which <= TONE_BAD; which++) {
            assert_true(colour_contrast(theme_tone(&t, which), t.panel) >= 4.5);
            assert_true(colour_contrast(theme_tone(&t, which), t.card) >= 4.5);
        }
        assert_true(colour_contrast(t.display_lit, t.display) >= 4.5);
    }
    assert_true(fabs(colour_contrast(0x777777, 0xFFFFFF) - 4.48) < 0.01);
}

TEST(odds_shade_changes_steadily_in_lightness)
{
    for (int i = 0; i < THEME_COUNT; i++) {
        const theme t = theme_at(i);
        for (int percent = 10; percent <= 100; percent += 10) {
            const double step = colour_contrast(theme_risk_shade(&t, percent), 0) /
                                colour_contrast(theme_risk_shade(&t, percent - 10), 0);
            assert_true((t.dark ? step : 1 / step) > 1.05);
        }
    }
}

static int list_looks(cell_look *looks)
{
    const cell_look covered = {.state = MS_COVERED, .risk_percent = NO_RISK};
    int count = 0;

    for (int state = 0; state <= MS_WRONG_FLAG; state++) {
        looks[count++] = (cell_look){.state = (uint8_t)state, .risk_percent = NO_RISK};
    }
    for (int h = HIGHLIGHT_CLUE; h <= HIGHLIGHT_START; h++) {
        looks[count++] = (cell_look){h <= HIGHLIGHT_SECOND_CLUE ? 1 : MS_COVERED,
                                     .risk_percent = NO_RISK, .highlight = (uint8_t)h};
    }
    for (int i = 0; i < 6; i++) {
        looks[count] = covered;
        looks[count].outlined = i == 0;
        looks[count].cursor = i == 1;
        looks[count].estimated = i == 2;
        looks[count++].risk_percent = (const int8_t[]){NO_RISK, NO_RISK, 50, 50, 0, 100}[i];
    }
    return count;
}

TEST(every_state_and_highlight_is_distinct_in_greyscale)
{
    static colour pixels[MAX_LOOKS][CELL_PX * CELL_PX];
    const rect box = {0, 0, CELL_PX, CELL_PX};
    cell_look looks[MAX_LOOKS];
    const int count = list_looks(looks);

    for (int t = 0; t <= THEME_COUNT; t++) {
        const theme shown =
            t < THEME_COUNT ? theme_at(t) : theme_high_contrast(0, 0xFFFFFF, 0x1AEBFF);
        sprite_cache cache = {0};
        for (int a = 0; a < count; a++) {
            cell_draw((canvas){pixels[a], CELL_PX, box, NULL}, box, &shown, looks[a], &cache);
            for (int b = 0; b < a; b++) {
                int different = 0;
                for (int i = 0; i < CELL_PX * CELL_PX; i++) {
                    different += colour_contrast(pixels[a][i], pixels[b][i]) >= 1.5;
                }
                if (different < 15) {
                    fail_msg("theme %d: looks %d and %d differ in only %d pixels", t, a, b,
                             different);
                }
            }
        }
        sprite_cache_clear(&cache);
    }
}

TEST(sounds_are_short_audible_unclipped_wave_files)
{
    for (int won = 0; won <= 1; won++) {
        ms_buffer wave = {0};
        int loudest = 0;
        assert_ok(sound_write(won, &wave));
        assert_memory_equal(wave.data + 8, "WAVEfmt ", 8);
        assert_int_equal(wave.data[4] | wave.data[5] << 8, wave.size - 8);
        for (size_t at = 44; at < wave.size; at += 2) {
            loudest = max_int(loudest, abs((int16_t)(wave.data[at] | wave.data[at + 1] << 8)));
        }
        assert_between(loudest, 5000, 30000);
        ms_buffer_free(&wave);
    }
    desk *d = desk_from_picture("*1.*.");
    desk_click(d, 0);
    assert_int_equal(d->sounds_played, 0);
    desk_act(d, ACTION_SOUND);
    desk_act(d, ACTION_UNDO);
    desk_click(d, 0);
    assert_int_equal(d->sounds_played, 1);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_draws_and_hit_tests_at_each_dpi),
        cmocka_unit_test(click_repaints_only_what_changed_on_any_board),
        cmocka_unit_test(kept_measure_is_never_that_of_another_text_or_font),
        cmocka_unit_test(counters_stay_while_the_board_scrolls),
        cmocka_unit_test(newcomer_gets_modern_and_an_existing_player_keeps_classic),
        cmocka_unit_test(motion_is_brief_hides_nothing_and_is_off_when_unwanted),
        cmocka_unit_test(digits_and_text_have_enough_contrast),
        cmocka_unit_test(odds_shade_changes_steadily_in_lightness),
        cmocka_unit_test(every_state_and_highlight_is_distinct_in_greyscale),
        cmocka_unit_test(sounds_are_short_audible_unclipped_wave_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
