/* Shortcuts, presets and the names of keys on other layouts than the US's. */
#include "app/core/dispatch.h"
#include "app/settings/key_changes.h"
#include "support/desk.h"
#include "support/keyboards.h"

#define BOARD "*..../.1.../...*./....*"

enum { KEYBOARD_COUNT = 9 };

static const key_layout *const keyboards[KEYBOARD_COUNT] = {
    &us_keyboard,      &french_keyboard,  &german_keyboard,   &swiss_keyboard, &czech_keyboard,
    &spanish_keyboard, &russian_keyboard, &japanese_keyboard, &dvorak_keyboard};

static desk *use_keyboard(desk *d, const key_layout *keyboard)
{
    d->system.keyboard = *keyboard;
    app_set_system(d->app, &d->system);
    desk_refresh(d);
    return d;
}

static int zoom_after(desk *d, keystroke key)
{
    desk_key(d, WITH_CONTROL | key);
    return app_layout(d->app)->cell_px;
}

static phrase keys_of(const desk *d, action_id id)
{
    return key_changes_keys(action_keys(d->app), action_keyboard(d->app), text_english, id);
}

static void add_key(desk *d, action_id id, keystroke key)
{
    keymap map = *action_keys(d->app);

    keymap_bind(&map, id, key);
    assert_true(action_set_keys(d->app, &map));
    desk_refresh(d);
}

TEST(ctrl_with_what_types_plus_minus_or_zero_zooms)
{
    for (int i = 0; i < KEYBOARD_COUNT; i++) {
        desk *d = use_keyboard(desk_from_picture(BOARD), keyboards[i]);
        const keystroke *signs = keyboards[i]->signs;
        const int usual = zoom_after(d, '0');
        assert_true(zoom_after(d, signs[0]) > usual);
        assert_int_equal(zoom_after(d, signs[2]), usual);
        assert_true(zoom_after(d, signs[1]) < usual);
        desk_close(d);
    }
}

TEST(digit_that_types_a_sign_zooms_only_on_that_layout_and_while_it_is_free)
{
    desk *d = use_keyboard(desk_from_picture(BOARD), &us_keyboard);
    const int usual = zoom_after(d, '0');

    assert_int_equal(zoom_after(d, '6'), usual);
    use_keyboard(d, &french_keyboard);
    add_key(d, ACTION_FLAG_MODE, WITH_CONTROL | '6');
    assert_int_equal(zoom_after(d, '6'), usual);
    assert_true(app_flag_mode(d->app));
    desk_close(d);
}

TEST(digits_choose_the_level_with_or_without_shift)
{
    for (int i = 0; i < KEYBOARD_COUNT; i++) {
        desk *d = use_keyboard(desk_open(), keyboards[i]);
        for (int shift = 0; shift <= WITH_SHIFT; shift += WITH_SHIFT) {
            desk_key(d, (keystroke)(shift | '3'));
            assert_int_equal(scene_size(app_scene(d->app)).mines, 99);
            desk_key(d, (keystroke)(shift | '1'));
            assert_int_equal(scene_size(app_scene(d->app)).mines, 10);
        }
        desk_close(d);
    }
}

TEST(prompt_names_the_zoom_that_a_french_minus_would_take)
{
    desk *d = use_keyboard(desk_open(), &french_keyboard);

    desk_act(d, ACTION_KEYS);
    desk_press(d, "Add a key…");
    desk_key(d, WITH_CONTROL | '6');
    assert_holds(desk_words(d), "would lose Ctrl+-.");
    desk_close(d);
}

static phrase hint_in_the_menu(const desk *d)
{
    menu_entry entry;

    for (int i = 0; app_menu_entry(d->app, i, &entry) && entry.action != ACTION_HINT; i++) {
    }
    return entry.label;
}

TEST(names_of_keys_follow_the_layout_everywhere)
{
    static const char *const names[KEYBOARD_COUNT] = {";", "$", "Ü", "Ü", "Ů", "`", "Ж", ":", ";"};
    desk *d = desk_from_picture(BOARD);

    add_key(d, ACTION_HINT, 186);
    for (int i = 0; i < KEYBOARD_COUNT; i++) {
        use_keyboard(d, keyboards[i]);
        assert_string_equal(hint_in_the_menu(d).text,
                            SAY(text_english, "H&int\t{0}", names[i]).text);
        assert_string_equal(action_tip(d->app, ACTION_HINT).text,
                            SAY(text_english, "Hint ({0})", names[i]).text);
        assert_string_equal(keys_of(d, ACTION_HINT).text,
                            SAY(text_english, "{0}, H", names[i]).text);
    }
    desk_key(d, KEY_F(1));
    assert_holds(desk_words(use_keyboard(d, &russian_keyboard)), "For a hint: Ж.");
    add_key(d, ACTION_HINT, WITH_SHIFT | 0xBC);
    assert_holds(desk_words(d), "For a hint: Shift+Б.");
    assert_holds(desk_words(use_keyboard(d, &us_keyboard)), "For a hint: Shift+,.");
    add_key(d, ACTION_HINT, KEY_PLUS);
    assert_holds(desk_words(d), "For a hint: =.");
    assert_string_equal(action_key_name(d->app, ACTION_ZOOM_IN).text, "Ctrl++");
    add_key(d, ACTION_HINT, 0xDF);
    assert_holds(desk_words(d), "For a hint: Key 223.");
    desk_close(d);
}

static void choose_preset(desk *d, const char *option)
{
    desk_act(d, ACTION_KEYS);
    desk_choose(d, "All keys", option);
    desk_press(d, "Change the keys");
}

TEST(presets_take_places_and_are_named_for_what_is_there)
{
    desk *d = use_keyboard(desk_open(), &french_keyboard);

    choose_preset(d, "Move with ZQSD");
    assert_string_equal(keys_of(d, ACTION_UP).text, "Z, Up, Num 8, Shift+Up");
    assert_string_equal(keys_of(d, ACTION_LEFT).text, "Q, Left, Num 4, Shift+Left");
    assert_string_equal(keys_of(d, ACTION_EFFICIENT_HINT).text, "I");
    choose_preset(use_keyboard(d, &dvorak_keyboard), "Move with ,AOE");
    assert_string_equal(keys_of(d, ACTION_UP).text, ",, Up, Num 8, Shift+Up");
    choose_preset(d, "Move with DHTN");
    assert_string_equal(keys_of(d, ACTION_UP).text, "T, Up, Num 8, Shift+Up");
    choose_preset(use_keyboard(d, &russian_keyboard), "Move with WASD");
    assert_string_equal(keys_of(d, ACTION_UP).text, "W, Up, Num 8, Shift+Up");
    desk_close(d);
}

TEST(displaced_action_never_gets_a_key_of_the_layouts_presets)
{
    keymap map;

    keymap_reset(&map);
    for (const char *c = "IUY"; *c != '\0'; c++) {
        keymap_bind(&map, ACTION_FLAG_MODE, (keystroke)*c);
    }
    const key_change change = key_change_preset(&map, &french_keyboard, text_english, PRESET_HJKL);
    assert_int_equal(change.keys.keys[ACTION_HINT][0], 'V');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ctrl_with_what_types_plus_minus_or_zero_zooms),
        cmocka_unit_test(digit_that_types_a_sign_zooms_only_on_that_layout_and_while_it_is_free),
        cmocka_unit_test(digits_choose_the_level_with_or_without_shift),
        cmocka_unit_test(prompt_names_the_zoom_that_a_french_minus_would_take),
        cmocka_unit_test(names_of_keys_follow_the_layout_everywhere),
        cmocka_unit_test(presets_take_places_and_are_named_for_what_is_there),
        cmocka_unit_test(displaced_action_never_gets_a_key_of_the_layouts_presets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
