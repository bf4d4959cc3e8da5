/* The Settings page: its choices, the keys, and backing up and restoring. */
#include "app/core/dispatch.h"
#include "app/settings/key_changes.h"
#include "support/desk_words.h"
#include "support/games.h"

#define BOARD "*..../.1.../...*./....*"
#define BACKUP "all.msbackup"

enum { POLL_MS = 10, MOST_POLLS = 5000 };

static desk *open_page(desk *d)
{
    desk_act(d, ACTION_SETTINGS);
    return d;
}

/* As a launch after a kill would find it. */
static uint32_t stored(desk *d, setting which)
{
    settings kept;

    desk_run_tasks(d);
    desk *other = desk_beside(d);
    settings_load(&kept, app_library(other->app));
    desk_close(other);
    return kept.values[which];
}

/* The line under the title that begins this row. */
static const char *line_in(const item *row)
{
    assert_true(row[2].kind == ITEM_TEXT && row[3].kind == ITEM_TEXT);
    return row[3].text;
}

TEST(each_switch_changes_and_stores_its_setting_alone_and_says_what_it_does)
{
    static const struct {
        const char *title;
        setting which;
    } switches[] = {{"Question marks", SETTING_MARKS},
                    {"Sound", SETTING_SOUND},
                    {"Strip under the board", SETTING_STRIP},
                    {"Speed counters", SETTING_COUNTERS},
                    {"Play for efficiency", SETTING_COUNT_CLICKS},
                    {"Suggestions", SETTING_SUGGESTIONS},
                    {"Drills without flags", SETTING_DRILLS_WITHOUT_FLAGS},
                    {"Click a number to open around it", SETTING_ONE_BUTTON},
                    {"Double-click a number to open around it", SETTING_DOUBLE_CLICK_CHORDS},
                    {"Click a number to flag its last cells", SETTING_AUTO_FLAGS},
                    {"Space bar starts a new game", SETTING_SPACE_RESTARTS},
                    {"Start again after an early loss", SETTING_RESTART_EARLY_LOSS},
                    {"Keys act under the pointer", SETTING_KEYS_FOLLOW_POINTER}};
    desk *d = open_page(desk_open());
    const scene *s = app_scene(d->app);
    int shown = 0;

    for (int i = 0; i < 2 * COUNT_OF(switches); i++) {
        const setting which = switches[i / 2].which;
        settings expected = *app_settings(d->app);
        expected.values[which] ^= 1;
        desk_press(d, switches[i / 2].title);
        assert_memory_equal(app_settings(d->app)->values, expected.values, sizeof expected.values);
        assert_int_equal(stored(d, which), expected.values[which]);
        assert_int_equal(desk_control(d, switches[i / 2].title)->ticked, expected.values[which]);
        assert_true(strlen(line_in(desk_control(d, switches[i / 2].title))) > 10);
    }
    for (int i = 0; i < s->item_count; i++) {
        shown += s->items[i].kind == ITEM_SWITCH;
    }
    assert_int_equal(shown, COUNT_OF(switches));
    desk_close(d);
}

TEST(each_choice_changes_and_stores_its_setting_and_says_what_it_does)
{
    static const struct {
        const char *chooser;
        const char *option;
        setting which;
        uint32_t value;
        const char *line;
    } choices[] = {
        {"Rule", "Safe start", SETTING_RULE, MS_RULE_SAFE, "never a mine"},
        {"Rule", "Opening start", SETTING_RULE, MS_RULE_OPENING, "opens an area"},
        {"Rule", "Fair luck", SETTING_RULE, MS_RULE_FAIR, "always survives"},
        {"Rule", "Strict luck", SETTING_RULE, MS_RULE_STRICT, "any other loses"},
        {"Rule", "No guessing", SETTING_RULE, MS_RULE_NO_GUESS, "Logic alone"},
        {"Hardest step", "Easy", SETTING_LOGIC, MS_LOGIC_EASY, "One number"},
        {"Hardest step", "Medium", SETTING_LOGIC, MS_LOGIC_MEDIUM, "Two numbers"},
        {"Hardest step", "Hard", SETTING_LOGIC, MS_LOGIC_HARD, "Three numbers"},
        {"Hardest step", "Fiendish", SETTING_LOGIC, MS_LOGIC_FIENDISH, "Many hard"},
        {"Hardest step", "Any", SETTING_LOGIC, MS_LOGIC_ANY, "as it comes"},
        {"Light or dark", "Dark", SETTING_SHADE, SHADE_DARK, "High Contrast"},
        {"Light or dark", "Light", SETTING_SHADE, SHADE_LIGHT, "High Contrast"},
        {"Light or dark", "Follow Windows", SETTING_SHADE, SHADE_FOLLOW_WINDOWS, "High Contrast"},
        {"Size of the cells", "40", SETTING_CELL_DIP, 40, "one level"}};
    desk *d = open_page(desk_open());

    for (int i = 0; i < COUNT_OF(choices); i++) {
        desk_choose(d, choices[i].chooser, choices[i].option);
        assert_int_equal(stored(d, choices[i].which), choices[i].value);
        const item *chooser = desk_control(
            d, SAY(text_english, "{0}: {1}", choices[i].chooser, choices[i].option).text);
        assert_holds(line_in(&app_scene(d->app)->items[chooser->parent]), choices[i].line);
    }
    desk_close(d);
}

TEST(a_rule_applies_to_a_game_that_has_not_begun)
{
    desk *d = open_page(desk_open());

    desk_choose(d, "Rule", "No guessing");
    desk_go(d, ACTION_PLAY);
    assert_int_equal(desk_record(d)->rule, MS_RULE_NO_GUESS);
    desk_choose(open_page(d), "Hardest step", "Easy");
    desk_key(d, KEY_ESCAPE);
    assert_int_equal(desk_record(d)->logic, MS_LOGIC_EASY);
    assert_int_equal(desk_listed(d, &(listed_game){0}), 0);
    desk_close(d);
}

TEST(a_rule_never_ends_a_game_that_has_begun_and_applies_to_the_next)
{
    desk *d = desk_from_picture(BOARD);
    const uint64_t id = desk_record(d)->id;

    desk_choose(open_page(d), "Rule", "No guessing");
    desk_choose(d, "Hardest step", "Hard");
    desk_go(d, ACTION_PLAY);
    assert_int_equal(desk_record(d)->id, id);
    assert_int_equal(desk_record(d)->rule, MS_RULE_OPENING);
    assert_int_equal(desk_game(d)->phase, MS_PLAYING);
    assert_int_equal(desk_listed(d, &(listed_game){0}), 0);
    desk_key(d, KEY_F(2));
    assert_true(desk_record(d)->rule == MS_RULE_NO_GUESS && desk_record(d)->logic == MS_LOGIC_HARD);
    desk_close(d);
}

TEST(the_name_is_stored_and_goes_with_the_next_game)
{
    desk *d = open_page(desk_open());
    listed_game game;

    desk_press(d, "Your name");
    desk_type(d, "Zoë M");
    desk_run_tasks(d);
    desk_restart(d, true);
    desk_play_picture(d, BOARD);
    desk_click(d, 0);
    assert_int_equal(desk_listed(d, &game), 1);
    assert_string_equal(game.player, "Zoë M");
    assert_string_equal(desk_control(open_page(d), "Your name")->detail, "Zoë M");
    desk_close(d);
}

TEST(the_size_of_the_cells_takes_effect_on_every_level)
{
    desk *d = desk_open();

    desk_act(d, ACTION_ZOOM_IN);
    desk_choose(open_page(d), "Size of the cells", "40");
    desk_go(d, ACTION_PLAY);
    assert_int_equal(app_layout(d->app)->cell_px, 40);
    desk_act(d, ACTION_EXPERT);
    assert_int_equal(app_layout(d->app)->cell_px, 40);
    desk_close(d);
}

TEST(style_and_shade_take_effect_at_once_and_last)
{
    desk *d = open_page(desk_open());

    assert_true(app_theme(d->app)->flat && !app_theme(d->app)->dark);
    desk_press(d, "Classic");
    assert_true(!app_theme(d->app)->flat && desk_control(d, "Classic")->ticked);
    desk_choose(d, "Light or dark", "Dark");
    assert_true(app_theme(d->app)->dark);
    desk_restart(d, false);
    assert_true(!app_theme(d->app)->flat && app_theme(d->app)->dark);
    desk_press(open_page(d), "Modern");
    assert_true(app_theme(d->app)->flat);
    desk_close(d);
}

TEST(each_language_takes_effect_at_once_and_lasts)
{
    desk *d = desk_open();

    for (int i = text_language_count() - 1; i >= 0; i--) {
        const text_language language = text_language_at(i);
        desk_choose(open_page(d), TR(app_language(d->app), "Language"),
                    text_language_name(language));
        assert_says(d, TR(language, "Sound"));
        desk_restart(d, false);
        assert_string_equal(text_language_tag(app_language(d->app)), text_language_tag(language));
    }
    desk_choose(open_page(d), TR(app_language(d->app), "Language"),
                TR(app_language(d->app), "Follow Windows"));
    assert_string_equal(app_settings(d->app)->language, "");
    desk_close(d);
}

static void select_action(desk *d, const char *title)
{
    desk_act(d, ACTION_KEYS);
    desk_key(d, KEY_HOME);
    for (int rows = 0; strcmp(desk_focused(d)->parts[0].text, title) != 0; rows++) {
        assert_true(rows < ACTION_COUNT);
        desk_key(d, KEY_DOWN);
    }
}

#define assert_keys(d, id, names)                                                                  \
    assert_string_equal(                                                                           \
        key_changes_keys(action_keys((d)->app), action_keyboard((d)->app), text_english, id).text, \
        names)

TEST(a_key_is_added_removed_and_reset)
{
    desk *d = desk_from_picture(BOARD);

    select_action(d, "Flag Mode");
    desk_key(d, KEY_ENTER);
    desk_key(d, KEY_F(10));
    assert_says(d, "Windows keeps that key.");
    desk_key(d, KEY_ESCAPE);
    assert_says(d, "Flag Mode · Keys: M |");
    desk_press(d, "Add a key…");
    desk_key(d, 'Q');
    assert_string_equal(d->announced.text, "Flag Mode: Q, M");
    desk_choose(d, "Remove", "M");
    assert_says(d, "Flag Mode · Keys: Q |");
    desk_restart(d, false);
    desk_key(d, 'M');
    assert_false(app_flag_mode(d->app));
    desk_key(d, 'Q');
    assert_true(app_flag_mode(d->app));
    select_action(d, "Flag Mode");
    desk_press(d, "Reset");
    assert_says(d, "Flag Mode · Keys: M |");
    desk_close(d);
}

TEST(a_conflict_is_asked_before_any_key_changes)
{
    desk *d = desk_open();

    select_action(d, "Flag Mode");
    for (int agrees = 0; agrees < 2; agrees++) {
        desk_press(d, "Add a key…");
        desk_key(d, KEY_F(2));
        assert_says(d, "“New” would lose F2, and have no key.");
        assert_keys(d, ACTION_FLAG_MODE, "M");
        desk_press(d, agrees ? "Change the keys" : "Cancel");
        assert_keys(d, ACTION_FLAG_MODE, agrees ? "F2, M" : "M");
        assert_keys(d, ACTION_NEW_GAME, agrees ? "" : "F2");
    }
    select_action(d, "New");
    desk_press(d, "Reset");
    assert_says(d, "“Flag Mode” would lose F2.");
    desk_press(d, "Change the keys");
    assert_keys(d, ACTION_NEW_GAME, "F2");
    desk_close(d);
}

TEST(a_preset_and_resetting_all_are_asked_first)
{
    desk *d = open_page(desk_open());
    const keymap usual = *action_keys(d->app);

    desk_choose(d, "All keys", "Move with WASD");
    assert_says(d, "would get I in place of S.");
    desk_key(d, KEY_ESCAPE);
    assert_memory_equal(action_keys(d->app)->keys, usual.keys, sizeof usual.keys);
    desk_choose(d, "All keys", "Move with WASD");
    desk_press(d, "Change the keys");
    desk_choose(d, "All keys", "Reset all");
    assert_keys(d, ACTION_DOWN, "S, Down, Num 2, Shift+Down");
    desk_press(d, "Change the keys");
    desk_restart(d, false);
    assert_memory_equal(action_keys(d->app)->keys, usual.keys, sizeof usual.keys);
    desk_close(d);
}

static desk *desk_with_games(int count)
{
    desk *d = desk_open();

    for (int i = 0; i < count; i++) {
        play_whole((game_window){d->storage, d->app->library}, small_record(1 + i), true, 1000 + i);
    }
    return open_page(d);
}

static void start(desk *d, bool restores, const char *file)
{
    desk_press(d, restores ? "Restore…" : "Back up…");
    assert_int_equal(d->request.kind, restores ? REQUEST_OPEN_FILE : REQUEST_SAVE_FILE);
    desk_choose_file(d, file);
    assert_says(d, restores ? "Restoring…" : "Backing up…");
}

/* Negative once the sheet has no meter. */
static float progress_of(const desk *d)
{
    const scene *s = app_scene(d->app);

    for (int i = scene_front(s); i < s->item_count; i++) {
        if (s->items[i].kind == ITEM_METER) {
            return s->items[i].amount;
        }
    }
    return -1;
}

static void step(desk *d)
{
    desk_run_tasks(d);
    desk_wait(d, POLL_MS);
}

/* Returns whether the meter ever stood between its ends. */
static bool see_through(desk *d, const char *outcome)
{
    bool midway = false;

    for (int polls = 0; progress_of(d) >= 0; polls++) {
        assert_true(polls < MOST_POLLS && progress_of(d) <= 1);
        midway |= progress_of(d) > 0 && progress_of(d) < 1;
        step(d);
    }
    assert_says(d, outcome);
    assert_holds(d->announced.text, outcome);
    free(desk_paint(d).pixels);
    desk_press(d, "OK");
    assert_false(desk_has(d, LAYER_SHEET));
    return midway;
}

static void make_backup(int games)
{
    desk *d = desk_with_games(games);

    desk_remove_file(BACKUP);
    desk_press(d, "Sound");
    desk_choose(d, "Rule", "Fair luck");
    desk_choose(d, "Light or dark", "Dark");
    desk_choose(d, "Size of the cells", "40");
    desk_choose(d, "All keys", "Move with HJKL");
    desk_press(d, "Change the keys");
    start(d, false, BACKUP);
    see_through(d, SAY(text_english, "Backed up {0} games.", text_int(games).text).text);
    desk_close(d);
}

TEST(a_restore_shows_its_progress_and_its_settings_take_effect)
{
    make_backup(600);
    desk *d = desk_with_games(0);

    start(d, true, BACKUP);
    assert_true(see_through(d, "Added 600 games. The settings were restored."));
    assert_true(app_theme(d->app)->dark && desk_control(d, "Sound")->ticked);
    assert_keys(d, ACTION_HINT, "I");
    desk_go(d, ACTION_PLAY);
    assert_int_equal(desk_record(d)->rule, MS_RULE_FAIR);
    assert_int_equal(app_layout(d->app)->cell_px, 40);
    desk_act(d, ACTION_LIBRARY);
    assert_says(d, "| 600 games |");
    desk_close(d);
}

TEST(a_failure_to_back_up_or_restore_is_told_with_its_cause)
{
    desk *d = desk_with_games(2);

    start(d, false, "refused");
    see_through(d, "refused: Access is denied. No backup was made.");
    desk_put_file("notes", (ms_bytes){(const uint8_t *)"notes", 5});
    start(d, true, "notes");
    see_through(d, "notes: It is not a backup, and was left alone. Nothing was restored.");
    desk_close(d);
}

TEST(a_cancelled_backup_leaves_no_file)
{
    desk *d = desk_with_games(2);

    desk_remove_file(BACKUP);
    start(d, false, BACKUP);
    desk_wait(d, POLL_MS);
    desk_press(d, "Cancel");
    step(d);
    see_through(d, "Stopped.");
    assert_false(desk_has_file(BACKUP) || desk_has_file(BACKUP ".tmp"));
    start(d, false, BACKUP);
    see_through(d, "Backed up 2 games.");
    desk_close(d);
}

TEST(a_restore_cancelled_at_any_step_shows_the_settings_that_are_stored)
{
    make_backup(3);
    for (int steps = 0, going = true; going; steps++) {
        desk *d = desk_with_games(0);
        assert_true(steps < MOST_POLLS);
        start(d, true, BACKUP);
        for (int i = 0; i < steps; i++) {
            step(d);
        }
        going = progress_of(d) >= 0;
        if (going) {
            desk_press(d, "Cancel");
            assert_says(d, "The restore is not complete. Run it again to finish.");
        }
        desk_press(d, "OK");
        assert_false(desk_has(d, LAYER_SHEET));
        assert_int_equal(app_theme(d->app)->dark, stored(d, SETTING_SHADE) == SHADE_DARK);
        start(d, true, BACKUP);
        see_through(d, "Added");
        assert_true(desk_listed(d, &(listed_game){0}) == 3 && app_theme(d->app)->dark);
        desk_close(d);
    }
}

TEST(a_restore_that_f2_ends_says_that_it_is_not_complete)
{
    make_backup(3);
    desk *d = desk_with_games(0);

    start(d, true, BACKUP);
    desk_key(d, KEY_F(2));
    assert_says(d, "Restore: The restore is not complete.");
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_switch_changes_and_stores_its_setting_alone_and_says_what_it_does),
        cmocka_unit_test(each_choice_changes_and_stores_its_setting_and_says_what_it_does),
        cmocka_unit_test(a_rule_applies_to_a_game_that_has_not_begun),
        cmocka_unit_test(a_rule_never_ends_a_game_that_has_begun_and_applies_to_the_next),
        cmocka_unit_test(the_name_is_stored_and_goes_with_the_next_game),
        cmocka_unit_test(the_size_of_the_cells_takes_effect_on_every_level),
        cmocka_unit_test(style_and_shade_take_effect_at_once_and_last),
        cmocka_unit_test(each_language_takes_effect_at_once_and_lasts),
        cmocka_unit_test(a_key_is_added_removed_and_reset),
        cmocka_unit_test(a_conflict_is_asked_before_any_key_changes),
        cmocka_unit_test(a_preset_and_resetting_all_are_asked_first),
        cmocka_unit_test(a_restore_shows_its_progress_and_its_settings_take_effect),
        cmocka_unit_test(a_failure_to_back_up_or_restore_is_told_with_its_cause),
        cmocka_unit_test(a_cancelled_backup_leaves_no_file),
        cmocka_unit_test(a_restore_cancelled_at_any_step_shows_the_settings_that_are_stored),
        cmocka_unit_test(a_restore_that_f2_ends_says_that_it_is_not_complete),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
