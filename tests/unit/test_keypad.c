/* The numeric keypad with Num Lock off. */
#include "app/core/dispatch.h"
#include "support/desk.h"

#define BOARD "1*..../....../....../.....*"

/* Digits, and "." for Del, as Windows reports them with Num Lock off. */
static void keypad(desk *d, keystroke modifiers, const char *keys)
{
    static const char labels[] = "0123456789.";
    static const uint8_t codes[] = {0x2D, 0x23, 0x28, 0x22, 0x25, 0x0C,
                                    0x27, 0x24, 0x26, 0x21, 0x2E};

    for (; *keys != '\0'; keys++) {
        desk_key(d, FROM_KEYPAD | modifiers | codes[strchr(labels, *keys) - labels]);
    }
}

static int cursor(const desk *d)
{
    return app_scene(d->app)->board.cursor;
}

TEST(keypad_plays_alike_with_num_lock_on_and_off)
{
    for (int locked = 0; locked < 2; locked++) {
        desk *d = desk_from_picture(BOARD);
        desk_key(d, WITH_CONTROL | KEY_HOME);
        for (const char *c = "330906011047865"; *c != '\0'; c++) {
            if (locked) {
                desk_key(d, (keystroke)KEY_PAD(*c - '0'));
            } else {
                keypad(d, 0, (char[]){*c, '\0'});
            }
        }
        assert_int_equal(cursor(d), 7);
        assert_shows(desk_game(d), "1...../.1.FF./..F.../..F...");
        desk_close(d);
    }
}

TEST(shift_and_ctrl_give_the_keypads_home_and_end_on_a_board)
{
    desk *d = desk_from_picture(BOARD);

    keypad(d, WITH_CONTROL, "1");
    assert_int_equal(cursor(d), 23);
    keypad(d, WITH_SHIFT, "7");
    assert_int_equal(cursor(d), 18);
    keypad(d, WITH_SHIFT, "19");
    assert_int_equal(cursor(d), 5);
    keypad(d, WITH_CONTROL, "7");
    assert_int_equal(cursor(d), 0);
    desk_close(d);
}

TEST(ctrl_with_the_keypads_zero_gives_the_usual_size)
{
    desk *d = desk_from_picture(BOARD);

    desk_key(d, WITH_CONTROL | '0');
    const int usual = app_layout(d->app)->cell_px;
    desk_key(d, WITH_CONTROL | KEY_PAD_ADD);
    assert_true(app_layout(d->app)->cell_px > usual);
    keypad(d, WITH_CONTROL, "0");
    assert_int_equal(app_layout(d->app)->cell_px, usual);
    desk_close(d);
}

TEST(digit_without_an_action_leaves_the_key_its_other_meaning)
{
    desk *d = desk_from_picture(BOARD);
    keymap map = *action_keys(d->app);

    keymap_unbind(&map, ACTION_DOWN_LEFT, KEY_PAD(1));
    action_set_keys(d->app, &map);
    keypad(d, 0, "1");
    assert_int_equal(cursor(d), 5);
    desk_close(d);
}

TEST(in_a_review_the_keypad_moves_the_cursor_and_with_shift_the_playback)
{
    desk *d = desk_from_picture(BOARD);

    desk_wait(d, 1000);
    desk_click(d, 1);
    desk_act(d, ACTION_WATCH_LAST);
    desk_run_tasks(d);
    desk_key(d, KEY_END);
    keypad(d, WITH_CONTROL, "7");
    keypad(d, 0, "66247");
    keypad(d, 0, "3");
    assert_int_equal(cursor(d), 7);
    assert_int_equal(desk_game(d)->phase, MS_LOST);
    keypad(d, WITH_SHIFT, "4");
    assert_int_not_equal(desk_game(d)->phase, MS_LOST);
    desk_close(d);
}

static int page_offset(const desk *d)
{
    const layout *l = app_layout(d->app);
    int sum = 0;

    for (int i = 0; i < l->scroller_count; i++) {
        sum += l->scrollers[i].place.at.y;
    }
    return sum;
}

TEST(keypad_scrolls_a_page)
{
    desk *d = desk_open();

    desk_act(d, ACTION_SETTINGS);
    keypad(d, 0, "3");
    const int screenful = page_offset(d);
    keypad(d, 0, "1");
    assert_between(screenful, 100, page_offset(d));
    keypad(d, 0, "7");
    assert_int_equal(page_offset(d), 0);
    desk_close(d);
}

TEST(keypad_moves_selects_and_deletes_in_a_table)
{
    desk *d = desk_open();

    for (int game = 0; game < 3; game++) {
        desk_play_picture(d, BOARD);
        desk_click(d, 1);
        desk_run_tasks(d);
    }
    desk_act(d, ACTION_LIBRARY);
    desk_run_tasks(d);
    for (int tabs = 0; desk_focused(d)->kind != ITEM_TABLE_ROW; tabs++) {
        assert_true(tabs < 30);
        desk_key(d, KEY_TAB);
    }
    keypad(d, 0, "1");
    assert_int_equal(desk_focused(d)->value, 2);
    keypad(d, 0, "72");
    assert_int_equal(desk_focused(d)->value, 1);
    keypad(d, WITH_SHIFT, "2");
    keypad(d, 0, ".");
    assert_true(desk_has(d, LAYER_SHEET));
    assert_holds(desk_words(d), "2 games");
    desk_close(d);
}

TEST(prompt_takes_the_keypad_as_a_board_would)
{
    static const struct {
        keystroke modifiers;
        const char *key;
        const char *asked;
    } presses[] = {{0, "7", "“Move up and left” would lose Num 7"},
                   {0, "0", "would lose Num 0."},
                   {WITH_SHIFT, "7", "would lose Home"},
                   {WITH_CONTROL, "0", "would lose Ctrl+Num 0."}};
    desk *d = desk_open();

    desk_act(d, ACTION_KEYS);
    for (int i = 0; i < COUNT_OF(presses); i++) {
        desk_press(d, "Add a key…");
        keypad(d, presses[i].modifiers, presses[i].key);
        assert_holds(desk_words(d), presses[i].asked);
        desk_press(d, "Cancel");
    }
    desk_press(d, "Add a key…");
    keypad(d, 0, ".");
    assert_holds(d->announced.text, "Num ., Space");
    desk_press(d, "Add a key…");
    keypad(d, 0, "5");
    assert_holds(d->announced.text, "Num 5, Num ., Space");
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keypad_plays_alike_with_num_lock_on_and_off),
        cmocka_unit_test(shift_and_ctrl_give_the_keypads_home_and_end_on_a_board),
        cmocka_unit_test(ctrl_with_the_keypads_zero_gives_the_usual_size),
        cmocka_unit_test(digit_without_an_action_leaves_the_key_its_other_meaning),
        cmocka_unit_test(in_a_review_the_keypad_moves_the_cursor_and_with_shift_the_playback),
        cmocka_unit_test(keypad_scrolls_a_page),
        cmocka_unit_test(keypad_moves_selects_and_deletes_in_a_table),
        cmocka_unit_test(prompt_takes_the_keypad_as_a_board_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
