/* The keys as released, changing them, and the help that names them. */
#include "app/settings/key_changes.h"
#include "app/core/dispatch.h"
#include "support/desk.h"
#include "support/keyboards.h"

#include <stdio.h>

#define BOARD "*..../.1.../...*./....*"

static keymap defaults(void)
{
    keymap map;

    keymap_reset(&map);
    return map;
}

static void assert_keys(const keymap *map, action_id id, const char *names)
{
    assert_string_equal(key_changes_keys(map, &us_keyboard, text_english, id).text, names);
}

static void keep(desk *d, key_change change)
{
    assert_true(action_set_keys(d->app, &change.keys));
    desk_refresh(d);
}

static bool menus_hold(const desk *d, const char *words)
{
    menu_entry entry;

    for (int i = 0; app_menu_entry(d->app, i, &entry); i++) {
        if (strcmp(entry.label.text, words) == 0) {
            return true;
        }
    }
    return false;
}

TEST(released_keys_keep_their_meaning)
{
    /* Virtual keys are spelt out, since their values are stored too. */
    static const struct {
        keystroke key;
        action_id id;
        action_id in_replay;
    } released[] = {{0x70, .id = ACTION_HOW_TO_PLAY},
                    {0x71, .id = ACTION_NEW_GAME},
                    {0x72, .id = ACTION_SAME_BOARD},
                    {0x200 | 'O', .id = ACTION_OPEN_FILE},
                    {0x200 | 'S', .id = ACTION_SAVE_REPLAY},
                    {0x200 | 'C', .id = ACTION_COPY_CODE},
                    {0x200 | 'V', .id = ACTION_PASTE},
                    {0x200 | 'W', .id = ACTION_WATCH_LAST},
                    {0x200 | 'R', .id = ACTION_REVIEW},
                    {0x200 | 'Z', .id = ACTION_UNDO},
                    {0x200 | 'G', .id = ACTION_GO_TO},
                    {0x2BB, .id = ACTION_ZOOM_IN},
                    {0x3BB, .id = ACTION_ZOOM_IN},
                    {0x26B, .id = ACTION_ZOOM_IN},
                    {0x2BD, .id = ACTION_ZOOM_OUT},
                    {0x26D, .id = ACTION_ZOOM_OUT},
                    {0x200 | '0', .id = ACTION_ZOOM_RESET},
                    {0x260, .id = ACTION_ZOOM_RESET},
                    {'H', .id = ACTION_HINT},
                    {'O', .id = ACTION_ODDS},
                    {'P', .id = ACTION_PAUSE},
                    {0x13, .id = ACTION_PAUSE},
                    {'M', .id = ACTION_FLAG_MODE},
                    {'G', .id = ACTION_GO_TO},
                    {'S', .id = ACTION_SAY_COUNTERS},
                    {0x1B, .id = ACTION_BACK},
                    {'F', .id = ACTION_FLAG_CELL},
                    {0x224, .id = ACTION_FIRST_CELL},
                    {0x223, .id = ACTION_LAST_CELL},
                    {0x25, ACTION_LEFT, ACTION_STEP_BACK},
                    {0x27, ACTION_RIGHT, ACTION_STEP_FORWARD},
                    {0x26, ACTION_UP, ACTION_FASTER},
                    {0x28, ACTION_DOWN, ACTION_SLOWER},
                    {0x24, ACTION_ROW_START, ACTION_TO_START},
                    {0x23, ACTION_ROW_END, ACTION_TO_END},
                    {0x21, ACTION_PAGE_UP, ACTION_PREVIOUS_FINDING},
                    {0x22, ACTION_PAGE_DOWN, ACTION_NEXT_FINDING},
                    {0x20, ACTION_OPEN_CELL, ACTION_PLAY_PAUSE},
                    {0x0D, ACTION_OPEN_CELL, ACTION_PLAY_ON}};
    const keymap map = defaults();

    for (size_t i = 0; i < sizeof released / sizeof *released; i++) {
        assert_int_equal(keymap_find(&map, released[i].key, SCOPE_ANYWHERE), released[i].id);
        assert_int_equal(keymap_find(&map, released[i].key, SCOPE_GAME), ACTION_NONE);
        assert_int_equal(keymap_find(&map, released[i].key, SCOPE_REPLAY), released[i].in_replay);
    }
}

TEST(spare_modifier_is_ignored_unless_that_could_cost_the_game)
{
    desk *d = desk_from_picture(BOARD);
    const uint64_t id = desk_record(d)->id;

    desk_key(d, WITH_CONTROL | KEY_RIGHT);
    desk_key(d, WITH_SHIFT | KEY_SPACE);
    desk_key(d, WITH_SHIFT | KEY_HOME);
    desk_key(d, WITH_SHIFT | 'F');
    assert_shows(desk_game(d), "F1.../.1.../...../.....");
    desk_key(d, WITH_SHIFT | KEY_F(2));
    desk_key(d, WITH_CONTROL | 'P');
    assert_false(app_scene(d->app)->board.hidden);
    desk_key(d, WITH_SHIFT | 'P');
    assert_true(app_scene(d->app)->board.hidden);
    assert_int_equal(desk_record(d)->id, id);
    desk_close(d);
}

TEST(every_default_key_is_usable_and_has_one_meaning_in_its_scope)
{
    const keymap map = defaults();

    for (action_id id = 0; id < ACTION_COUNT; id++) {
        for (int i = 0; i < KEYS_PER_ACTION && map.keys[id][i] != 0; i++) {
            assert_true(keystroke_is_usable(map.keys[id][i]));
            assert_string_equal(
                action_table[keymap_find(&map, map.keys[id][i], action_table[id].scope)].name,
                action_table[id].name);
        }
    }
    assert_false(keystroke_is_usable(KEY_F(10)) || keystroke_is_usable(WITH_SHIFT | 0x10) ||
                 keystroke_is_usable(0x14) || keystroke_is_usable(0x400 | 'A'));
}

TEST(list_has_every_key_under_a_title_of_its_own)
{
    const keymap map = defaults();
    action_id ids[ACTION_COUNT];
    const int count = key_changes_list(ids);
    bool listed[ACTION_COUNT] = {0};

    for (int i = 0; i < count; i++) {
        const phrase title = key_changes_title(text_english, ids[i]);
        listed[ids[i]] = true;
        for (int j = 0; j < i; j++) {
            assert_string_not_equal(title.text, key_changes_title(text_english, ids[j]).text);
        }
    }
    for (action_id id = 0; id < ACTION_COUNT; id++) {
        assert_true(listed[id] || map.keys[id][0] == 0);
    }
    assert_int_equal(ids[0], ACTION_OPEN_CELL);
    assert_string_equal(key_changes_title(text_english, ACTION_BACK).text, "Back");
}

TEST(conflict_is_named_before_anything_changes)
{
    const keymap map = defaults();
    const key_change taken =
        key_change_add(&map, &us_keyboard, text_english, ACTION_FLAG_CELL, 'H');

    assert_string_equal(taken.conflict.text, "“Hint” would lose H, and have no key.");
    assert_keys(&taken.keys, ACTION_FLAG_CELL, "H, F, Num 0");
    assert_keys(&taken.keys, ACTION_HINT, "");
    assert_string_equal(
        key_change_add(&map, &us_keyboard, text_english, ACTION_HINT, 'P').conflict.text,
        "“Pause” would lose P.");
    assert_string_equal(
        key_change_add(&map, &us_keyboard, text_english, ACTION_HINT, 'Q').conflict.text, "");
    assert_string_equal(
        key_change_add(&map, &us_keyboard, text_english, ACTION_HINT, 'H').conflict.text, "");

    const key_change back = key_change_reset(&taken.keys, &us_keyboard, text_english, ACTION_HINT);
    assert_string_equal(back.conflict.text, "“Place or remove a flag” would lose H.");
    assert_memory_equal(back.keys.keys, map.keys, sizeof map.keys);
}

TEST(key_that_a_full_list_drops_is_named)
{
    const keymap map = defaults();
    const key_change full = key_change_add(&map, &us_keyboard, text_english, ACTION_LEFT, 'Q');

    assert_string_equal(
        key_change_add(&full.keys, &us_keyboard, text_english, ACTION_LEFT, 'Y').conflict.text,
        "“Move left” would get Y in place of Shift+Left.");
}

TEST(replay_key_hides_another_only_there_and_says_so)
{
    const keymap map = defaults();
    const key_change hides = key_change_add(&map, &us_keyboard, text_english, ACTION_FASTER, 'H');
    const key_change own = key_change_add(&map, &us_keyboard, text_english, ACTION_FASTER, 'Q');

    assert_string_equal(hides.conflict.text, "In a replay, H would mean “Faster”, not “Hint”.");
    assert_keys(&hides.keys, ACTION_HINT, "H");
    assert_string_equal(
        key_change_add(&own.keys, &us_keyboard, text_english, ACTION_HINT, 'Q').conflict.text,
        "In a replay, Q would mean “Faster”, not “Hint”.");
    assert_string_equal(
        key_change_add(&hides.keys, &us_keyboard, text_english, ACTION_ODDS, 'Q').conflict.text,
        "");
}

TEST(presets_say_what_they_displace)
{
    const keymap map = defaults();
    const key_change wasd = key_change_preset(&map, &us_keyboard, text_english, PRESET_WASD);
    const key_change hjkl = key_change_preset(&map, &us_keyboard, text_english, PRESET_HJKL);
    const key_change both = key_change_preset(&wasd.keys, &us_keyboard, text_english, PRESET_HJKL);

    assert_string_equal(wasd.conflict.text,
                        "“Say the mines left, the time and the cell” would get I in place of S.");
    assert_keys(&wasd.keys, ACTION_DOWN, "S, Down, Num 2, Shift+Down");
    assert_string_equal(hjkl.conflict.text,
                        "“Previous step of the explanation” would get Shift+I in place of Shift+H. "
                        "“Hint” would get I in place of H.");
    assert_keys(&both.keys, ACTION_DOWN, "J, Down, Num 2, Shift+Down");
    assert_string_equal(
        key_change_preset(&wasd.keys, &us_keyboard, text_english, PRESET_WASD).conflict.text, "");
}

TEST(preset_leaves_nothing_without_a_key_whatever_was_changed_before)
{
    ms_random random = ms_random_from_seed(16);
    action_id ids[ACTION_COUNT];

    for (int round = 0; round < 60; round++) {
        keymap map = defaults();
        const int count = key_changes_list(ids);
        for (int i = 0; i < round; i++) {
            keymap_bind(&map, ids[ms_random_below(&random, count)],
                        (keystroke)('A' + ms_random_below(&random, 26)));
        }
        const key_change change =
            key_change_preset(&map, &us_keyboard, text_english, round % PRESET_COUNT);
        const keystroke left = (keystroke) "AH"[round % PRESET_COUNT];
        for (action_id id = 0; id < ACTION_COUNT; id++) {
            assert_true(map.keys[id][0] == 0 || change.keys.keys[id][0] != 0);
        }
        assert_int_equal(keymap_find(&change.keys, left, SCOPE_ANYWHERE), ACTION_LEFT);
        assert_int_equal(keymap_find(&change.keys, left, SCOPE_REPLAY), ACTION_NONE);
    }
}

TEST(changed_keys_work_are_named_everywhere_and_survive_a_kill)
{
    desk *d = desk_from_picture(BOARD);

    desk_act(d, ACTION_KEYS);
    desk_choose(d, "All keys", "Move with HJKL");
    desk_press(d, "Change the keys");
    desk_go(d, ACTION_PLAY);
    desk_key(d, 'P');
    desk_key(d, 'L');
    desk_key(d, 'J');
    assert_int_equal(app_scene(d->app)->board.cursor, 6);
    assert_string_equal(app_scene(d->app)->items[desk_find(d, "Hint")].tip, "Hint (I)");
    desk_run_tasks(d);
    desk_restart(d, true);
    assert_true(menus_hold(d, "H&int\tI"));
    desk_key(d, KEY_F(1));
    assert_non_null(strstr(desk_words(d), "K, H, J, L. For a hint: I."));
    keep(d, (key_change){.keys = defaults()});
    assert_non_null(strstr(desk_words(d), "For a hint: H."));
    desk_restart(d, false);
    assert_true(menus_hold(d, "H&int\tH"));
    desk_close(d);
}

TEST(every_action_can_be_given_other_keys_and_keeps_them)
{
    desk *d = desk_open();
    key_change all = {.keys = defaults()};
    action_id ids[ACTION_COUNT];
    keystroke key = 0x3FF;

    for (int i = 2 * key_changes_list(ids) - 1; i >= 0; i--) {
        while (!keystroke_is_usable(--key)) {
        }
        keymap_bind(&all.keys, ids[i / 2], key);
    }
    keep(d, all);
    desk_restart(d, false);
    assert_memory_equal(action_keys(d->app)->keys, all.keys.keys, sizeof all.keys.keys);
    desk_close(d);
}

TEST(stored_sample_opens_whole)
{
    char text[256] = "";
    FILE *file = fopen(FIXTURES "/stored-keys/Keys.txt", "rb");
    keymap map = defaults();

    assert_non_null(file);
    assert_true(fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    keymap_parse(&map, text);
    assert_keys(&map, ACTION_HINT, "I, Ctrl+H");
    assert_keys(&map, ACTION_ODDS, "");
    assert_keys(&map, ACTION_LEFT, "H, Left, Num 4, Shift+Left");
}

TEST(damaged_entry_keeps_its_default_and_spares_the_others)
{
    static const char *const damaged[] = {
        "HINT",     "HINT=",           "HINT=x",     "HINT=73x", "HINT=-73",
        "HINT=73,", "HINT=16",         "HINT=1097",  "HIN=73",   "HINT=65,66,68,73,74",
        "PICK=72",  "HINT=4294967369", "HINT=65609", "=72",      ""};
    keymap expected = defaults();

    keymap_assign(&expected, ACTION_ODDS, (keystroke[KEYS_PER_ACTION]){'Q'});
    for (size_t i = 0; i < sizeof damaged / sizeof *damaged; i++) {
        desk *d = desk_open();
        char text[64];
        snprintf(text, sizeof text, "1;%s;ODDS=81", damaged[i]);
        library_store_text(app_library(d->app), "Keys", text);
        desk_restart(d, false);
        assert_memory_equal(action_keys(d->app)->keys, expected.keys, sizeof expected.keys);
        desk_close(d);
    }
    keymap_parse(&expected, "12;ODDS=89");
    assert_keys(&expected, ACTION_ODDS, "Q");
}

TEST(help_fits_a_small_screen_and_leads_to_the_keys)
{
    desk *d = desk_from_picture(BOARD);

    d->window.room = rect_sized(0, 50, 1024, 640);
    assert_true(menus_hold(d, "&How to Play\tF1"));
    desk_key(d, KEY_F(1));
    assert_true(app_layout(d->app)->client.bottom <= 640);
    free(desk_paint(d).pixels);
    assert_non_null(strstr(desk_words(d), "Keyboard: Space"));
    desk_act(d, ACTION_SPACE_RESTARTS);
    assert_null(strstr(desk_words(d), "Keyboard: Space"));
    assert_non_null(strstr(desk_words(d), "Keyboard: Enter"));
    desk_press(d, "All keys");
    assert_string_equal(app_scene(d->app)->title, "Settings");
    assert_holds(desk_focused(d)->parts[1].text, "Space, Enter");
    desk_key(d, KEY_ESCAPE);
    desk_key(d, KEY_ESCAPE);
    assert_shows(desk_game(d), "...../.1.../...../.....");
    desk_close(d);
}

TEST(reset_returns_a_taken_key_to_its_usual_action)
{
    const keymap map = defaults();
    const key_change taken =
        key_change_add(&map, &us_keyboard, text_english, ACTION_FLAG_CELL, 'H');
    const key_change back =
        key_change_reset(&taken.keys, &us_keyboard, text_english, ACTION_FLAG_CELL);

    assert_string_equal(back.conflict.text, "");
    assert_memory_equal(back.keys.keys, map.keys, sizeof map.keys);
}

TEST(help_says_so_when_the_hint_has_no_key)
{
    desk *d = desk_open();
    const key_change taken =
        key_change_add(&d->app->keymap, &us_keyboard, text_english, ACTION_FLAG_CELL, 'H');

    assert_true(action_set_keys(d->app, &taken.keys));
    desk_key(d, KEY_F(1));
    assert_holds(desk_words(d), "For a hint: no key. To pause: P.");
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(released_keys_keep_their_meaning),
        cmocka_unit_test(spare_modifier_is_ignored_unless_that_could_cost_the_game),
        cmocka_unit_test(every_default_key_is_usable_and_has_one_meaning_in_its_scope),
        cmocka_unit_test(list_has_every_key_under_a_title_of_its_own),
        cmocka_unit_test(conflict_is_named_before_anything_changes),
        cmocka_unit_test(key_that_a_full_list_drops_is_named),
        cmocka_unit_test(replay_key_hides_another_only_there_and_says_so),
        cmocka_unit_test(presets_say_what_they_displace),
        cmocka_unit_test(preset_leaves_nothing_without_a_key_whatever_was_changed_before),
        cmocka_unit_test(changed_keys_work_are_named_everywhere_and_survive_a_kill),
        cmocka_unit_test(every_action_can_be_given_other_keys_and_keeps_them),
        cmocka_unit_test(stored_sample_opens_whole),
        cmocka_unit_test(damaged_entry_keeps_its_default_and_spares_the_others),
        cmocka_unit_test(help_fits_a_small_screen_and_leads_to_the_keys),
        cmocka_unit_test(reset_returns_a_taken_key_to_its_usual_action),
        cmocka_unit_test(help_says_so_when_the_hint_has_no_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
