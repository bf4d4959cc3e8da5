/* Layout, colours, artwork and the two languages. */
#include "formats/name.h"
#include "support/screen.h"
#include "ui/sound.h"

#include <math.h>

enum { CELL_PX = 24 };

TEST(everything_draws_and_hit_tests_at_each_dpi)
{
    for (int dpi = 96; dpi <= 192; dpi += 48) {
        screen *s = screen_open();
        s->largest_client = (point){3000, 3000};
        s->ui.request.dpi = dpi;
        s->ui.request.cell_px = dip_to_px(DEFAULT_CELL_DIP, dpi);
        s->ui.wants_resize = true;
        screen_sync(s);
        const layout *l = &s->ui.layout;
        assert_int_equal(l->cell_px, dpi / 4);
        assert_int_equal(rect_height(l->face), 34 * dpi / 96);
        for (int cell = 0; cell < 81; cell++) {
            const rect box = layout_cell(l, cell);
            assert_int_equal(layout_cell_at(l, (point){box.left, box.top}), cell);
            assert_int_equal(layout_cell_at(l, (point){box.right - 1, box.bottom - 1}), cell);
        }
        pointer_press(&s->ui, MOUSE_RIGHT, (point){l->viewport.right - 1, l->viewport.bottom - 1},
                      0);
        const canvas c = screen_paint(s);
        const rect flagged = layout_cell(l, 80);
        assert_int_equal(c.pixels[(flagged.top + l->cell_px * 36 / 100) * c.stride + flagged.left +
                                  l->cell_px * 45 / 100],
                         s->ui.theme.flag);
        free(c.pixels);
        screen_close(s);
    }
}

TEST(click_repaints_only_what_changed_on_any_board)
{
    for (int side = 9; side <= 255; side += 246) {
        screen *s = screen_open();
        int area = 0;
        command_choose_size(&s->ui, (ms_size){side, side, side * side - 2});
        screen_sync(s);
        s->ui.damage_count = 0;
        screen_mouse(s, "L1 l");
        for (int i = 0; i < s->ui.damage_count; i++) {
            const rect on_board = rect_overlap(s->ui.damage[i], s->ui.layout.viewport);
            area += rect_is_empty(on_board) ? 0 : rect_width(on_board) * rect_height(on_board);
        }
        assert_in_range(area, CELL_PX * CELL_PX, 3 * CELL_PX * CELL_PX);
        screen_close(s);
    }
}

TEST(nothing_covers_the_final_board_and_counters_stay_while_it_scrolls)
{
    screen *s = screen_from_picture("*....");

    screen_mouse(s, "L4 l");
    assert_true(s->ui.naming);
    assert_true(scene_name_box(&s->ui).top > s->ui.layout.viewport.bottom);
    command_choose_size(&s->ui, (ms_size){255, 255, 1});
    screen_sync(s);
    const rect header = s->ui.layout.header;
    ui_scroll_to(&s->ui, (point){99999, 240});
    assert_memory_equal(&header, &s->ui.layout.header, sizeof header);
    assert_int_equal(layout_cell_at(&s->ui.layout, (point){s->ui.layout.viewport.right - 1,
                                                           s->ui.layout.viewport.top}),
                     11 * 255 - 1);
    screen_close(s);
}

TEST(digits_and_text_have_enough_contrast)
{
    for (int i = 0; i < 2; i++) {
        const theme *t = i == 0 ? &theme_classic : &theme_dark;
        for (int digit = 0; digit < 8; digit++) {
            assert_true(colour_contrast(t->digits[digit], t->open) >= 4.5);
        }
        for (int percent = 0; percent <= 100; percent++) {
            const colour shade = theme_risk_shade(t, percent);
            assert_true(colour_contrast(theme_ink_on(shade), shade) >= 4.5);
        }
        assert_true(colour_contrast(t->faint_text, t->panel) >= 4.5);
        assert_true(colour_contrast(t->display_lit, t->display) >= 4.5);
    }
    assert_true(fabs(colour_contrast(0x777777, 0xFFFFFF) - 4.48) < 0.01);
}

TEST(odds_shade_changes_steadily_in_lightness)
{
    for (int percent = 10; percent <= 100; percent += 10) {
        assert_true(colour_contrast(theme_risk_shade(&theme_classic, percent), 0) * 1.05 <
                    colour_contrast(theme_risk_shade(&theme_classic, percent - 10), 0));
        assert_true(colour_contrast(theme_risk_shade(&theme_dark, percent), 0) >
                    1.05 * colour_contrast(theme_risk_shade(&theme_dark, percent - 10), 0));
    }
}

static int list_looks(cell_look *looks)
{
    const cell_look covered = {.state = MS_COVERED, .risk_percent = NO_RISK};
    int count = 0;

    for (ms_cell_state state = 0; state <= MS_WRONG_FLAG; state++) {
        looks[count++] = (cell_look){.state = state, .risk_percent = NO_RISK};
    }
    for (highlight h = HIGHLIGHT_CLUE; h <= HIGHLIGHT_START; h++) {
        looks[count++] = (cell_look){h <= HIGHLIGHT_SECOND_CLUE ? 1 : MS_COVERED,
                                     .risk_percent = NO_RISK, .highlight = h};
    }
    for (int i = 0; i < 6; i++) {
        looks[count] = covered;
        looks[count].outlined = i == 0;
        looks[count].cursor = i == 1;
        looks[count].estimated = i == 2;
        looks[count++].risk_percent = (const int[]){NO_RISK, NO_RISK, 50, 50, 0, 100}[i];
    }
    return count;
}

TEST(every_state_and_highlight_is_distinct_in_greyscale)
{
    static colour pixels[32][CELL_PX * CELL_PX];
    const theme themes[] = {theme_classic, theme_dark, theme_high_contrast(0, 0xFFFFFF, 0x1AEBFF)};
    const rect box = {0, 0, CELL_PX, CELL_PX};
    cell_look looks[32];
    const int count = list_looks(looks);

    for (int t = 0; t < COUNT_OF(themes); t++) {
        sprite_cache cache = {0};
        for (int a = 0; a < count; a++) {
            cell_draw((canvas){pixels[a], CELL_PX, box}, box, &themes[t], looks[a], &cache);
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

TEST(players_text_stays_text_and_is_cut_between_characters)
{
    char long_name[3001] = "";

    assert_string_equal(OLD_SAY(text_english, TXT_ERR_IN_FILE, "{1} %s", "x").text, "{1} %s: x");
    for (int i = 0; i < 1000; i++) {
        memcpy(long_name + 3 * i, "雷", sizeof "雷");
    }
    assert_true(
        name_is_utf8(name_bytes(OLD_SAY(text_english, TXT_ERR_IN_FILE, "a", long_name + 3).text)));
    assert_true(name_is_utf8(name_bytes(OLD_SAY(text_english, TXT_ERR_IN_FILE, "ab", long_name).text)));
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
        assert_in_range(loudest, 5000, 30000);
        ms_buffer_free(&wave);
    }
    assert_int_equal(settings_default().values[SETTING_SOUND], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_draws_and_hit_tests_at_each_dpi),
        cmocka_unit_test(click_repaints_only_what_changed_on_any_board),
        cmocka_unit_test(nothing_covers_the_final_board_and_counters_stay_while_it_scrolls),
        cmocka_unit_test(digits_and_text_have_enough_contrast),
        cmocka_unit_test(odds_shade_changes_steadily_in_lightness),
        cmocka_unit_test(every_state_and_highlight_is_distinct_in_greyscale),
        cmocka_unit_test(players_text_stays_text_and_is_cut_between_characters),
        cmocka_unit_test(sounds_are_short_audible_unclipped_wave_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
