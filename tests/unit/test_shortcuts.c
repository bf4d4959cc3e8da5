/* The keys that docs/playing.md and docs/accessibility.md give, each pressed as it is written.
 * Those that read the board aloud are in test_by_ear.c, and the menus' access keys in test_menus.c.
 */
#include "support/desk_words.h"

#define BOARD "0...F.../.......*/.....*../.......*"

enum { MINE = 21, COVERED_SAFE = 13 };

static const scene_board *board(const desk *d)
{
    return &app_scene(d->app)->board;
}

static void press(desk *d, keystroke key)
{
    desk_key(d, key);
    desk_run_tasks(d);
}

static void go(desk *d, int cell)
{
    desk_input(d, (input_event){INPUT_FOCUS_CELL, .index = cell});
}

TEST(keys_move_the_cursor)
{
    static const struct {
        keystroke key;
        int to;
    } moves[] = {{KEY_LEFT, 10},
                 {KEY_RIGHT, 12},
                 {KEY_UP, 3},
                 {KEY_DOWN, 19},
                 {KEY_PAD(4), 10},
                 {KEY_PAD(6), 12},
                 {KEY_PAD(8), 3},
                 {KEY_PAD(2), 19},
                 {KEY_PAD(7), 2},
                 {KEY_PAD(9), 4},
                 {KEY_PAD(1), 18},
                 {KEY_PAD(3), 20},
                 {KEY_HOME, 8},
                 {KEY_END, 15},
                 {KEY_PAGE_UP, 3},
                 {KEY_PAGE_DOWN, 27},
                 {WITH_CONTROL | KEY_HOME, 0},
                 {WITH_CONTROL | KEY_END, 31}};
    desk *d = desk_from_picture(BOARD);

    for (int in_replay = 0; in_replay < 2; in_replay++) {
        for (int i = 0; i < COUNT_OF(moves); i++) {
            go(d, 11);
            press(d, (keystroke)(moves[i].key |
                                 (in_replay && moves[i].key < KEY_PAD_0 ? WITH_SHIFT : 0)));
            assert_int_equal(board(d)->cursor, moves[i].to);
        }
        if (!in_replay) {
            desk_click(d, MINE);
            press(d, WITH_CONTROL | 'W');
        }
    }
    desk_close(d);
}

TEST(keys_open_flag_and_undo)
{
    static const keystroke keys[] = {KEY_SPACE, KEY_ENTER, KEY_PAD(5), 'F', KEY_PAD(0)};
    desk *d = desk_from_picture(BOARD);

    for (int i = 0; i < COUNT_OF(keys); i++) {
        go(d, COVERED_SAFE);
        press(d, keys[i]);
        assert_int_equal(desk_game(d)->view.cells[COVERED_SAFE], i < 3 ? 2 : MS_FLAG);
        if (i == 0) {
            press(d, WITH_CONTROL | 'Z');
            assert_says(d, "Yes (Ctrl+Z)");
        }
        press(d, WITH_CONTROL | 'Z');
        assert_int_equal(desk_game(d)->view.cells[COVERED_SAFE], MS_COVERED);
    }
    desk_close(d);
}

TEST(keys_pause_and_help)
{
    desk *d = desk_from_picture(BOARD);

    press(d, 'P');
    assert_true(board(d)->hidden);
    press(d, 'P');
    press(d, 'S');
    assert_holds(d->announced.text, "3");
    press(d, 'H');
    press(d, 'H');
    assert_says(d, "Look at ");
    press(d, 'H');
    assert_null(strstr(desk_words(d), "Look at "));
    press(d, WITH_SHIFT | 'H');
    assert_says(d, "Look at ");
    press(d, KEY_ESCAPE);
    assert_false(desk_has(d, LAYER_PANEL));
    press(d, 'O');
    assert_non_null(board(d)->risk);
    press(d, KEY_F(1));
    assert_string_equal(app_scene(d->app)->title, "How to play");
    desk_close(d);
}

TEST(keys_start_games)
{
    static const int widths[] = {9, 16, 30};
    desk *d = desk_from_picture(BOARD);

    press(d, KEY_F(3));
    assert_true(desk_record(d)->origin == ORIGIN_REPEAT && desk_game(d)->layout.mines[MINE]);
    press(d, WITH_CONTROL | 'C');
    press(d, KEY_F(2));
    assert_false(desk_game(d)->dealt);
    for (int level = 2; level >= 0; level--) {
        press(d, (keystroke)('1' + level));
        assert_int_equal(desk_game(d)->view.size.width, widths[level]);
    }
    press(d, WITH_CONTROL | 'V');
    assert_true(desk_record(d)->origin == ORIGIN_SHARED && desk_game(d)->layout.mines[MINE]);
    desk_close(d);
}

TEST(keys_lead_to_the_last_game_and_back)
{
    static const struct {
        char letter;
        const char *words;
    } ways[] = {{'E', "Moments"},
                {'R', "Place in the replay"},
                {'W', "Place in the replay"},
                {'K', "Ghost"}};
    desk *d = desk_from_picture("*1.*.*.");

    desk_wait(d, 3000);
    desk_clear_board(d);
    press(d, KEY_F(2));
    for (int i = 0; i < COUNT_OF(ways); i++) {
        press(d, (keystroke)(WITH_CONTROL | ways[i].letter));
        assert_says(d, ways[i].words);
        assert_int_equal(board(d)->outlined_cell != MS_NO_CELL,
                         ways[i].letter == 'R' || ways[i].letter == 'E');
        press(d, KEY_ESCAPE);
        assert_int_equal(stack_depth(d->app), 1);
    }
    desk_close(d);
}

TEST(keys_and_the_wheel_zoom)
{
    desk *d = desk_open();
    const layout *l = app_layout(d->app);
    const int usual_px = l->cell_px;

    press(d, WITH_CONTROL | KEY_PLUS);
    assert_true(l->cell_px > usual_px);
    press(d, WITH_CONTROL | '0');
    assert_int_equal(l->cell_px, usual_px);
    press(d, WITH_CONTROL | KEY_MINUS);
    assert_true(l->cell_px < usual_px);
    desk_input(d, (input_event){INPUT_WHEEL, {0, -120}, .key = WITH_CONTROL});
    assert_int_equal(l->cell_px, usual_px);
    desk_close(d);
}

TEST(tab_goes_round_the_buttons_both_ways)
{
    desk *d = desk_from_picture(BOARD);

    press(d, KEY_TAB);
    const item_id first = desk_focused(d)->id;
    assert_int_equal(desk_focused(d)->kind, ITEM_BUTTON);
    press(d, KEY_TAB);
    assert_string_equal(desk_focused(d)->text, "Hint");
    press(d, WITH_SHIFT | KEY_TAB);
    assert_int_equal(desk_focused(d)->id, first);
    press(d, WITH_SHIFT | KEY_TAB);
    assert_int_equal(board(d)->cursor, 0);
    desk_close(d);
}

TEST(keys_run_a_replay)
{
    desk *d = desk_from_picture("*1.*.*.*.");

    for (int cell = 4; cell <= 6; cell += 2) {
        desk_wait(d, 20000);
        desk_click(d, cell);
    }
    desk_wait(d, 20000);
    desk_click(d, 0);
    press(d, WITH_CONTROL | 'W');
    press(d, KEY_SPACE);
    desk_wait(d, 1000);
    assert_says(d, "| 0.00 of 60.00 s");
    press(d, KEY_UP);
    press(d, KEY_SPACE);
    desk_wait(d, 1000);
    press(d, KEY_DOWN);
    desk_wait(d, 1000);
    press(d, KEY_SPACE);
    assert_says(d, "| 3.00 of");
    press(d, KEY_END);
    assert_says(d, "| 60.00 of");
    press(d, KEY_LEFT);
    assert_says(d, "| 40.00 of");
    press(d, KEY_HOME);
    press(d, KEY_PAGE_DOWN);
    assert_int_equal(board(d)->outlined_cell, 4);
    press(d, KEY_PAGE_DOWN);
    assert_int_equal(board(d)->outlined_cell, 6);
    press(d, KEY_PAGE_UP);
    assert_int_equal(board(d)->outlined_cell, 4);
    press(d, KEY_RIGHT);
    assert_true(ms_is_open(desk_game(d)->view.cells[4]));
    press(d, KEY_ENTER);
    assert_true(board(d)->takes_moves && ms_is_open(desk_game(d)->view.cells[4]));
    press(d, KEY_ESCAPE);
    press(d, WITH_CONTROL | KEY_ENTER);
    assert_int_equal(desk_record(d)->origin, ORIGIN_PLAY_ON);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_move_the_cursor),
        cmocka_unit_test(keys_open_flag_and_undo),
        cmocka_unit_test(keys_pause_and_help),
        cmocka_unit_test(keys_start_games),
        cmocka_unit_test(keys_lead_to_the_last_game_and_back),
        cmocka_unit_test(keys_and_the_wheel_zoom),
        cmocka_unit_test(tab_goes_round_the_buttons_both_ways),
        cmocka_unit_test(keys_run_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
