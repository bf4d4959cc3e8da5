/* What a practised hand expects of the mouse, and the same for fingers and keys. */
#include "app/core/dispatch.h"
#include "app/input/cursor.h"
#include "app/input/touch.h"
#include "app/play/games.h"
#include "app/ui/field.h"
#include "support/desk.h"
#include "view/speech.h"

/* Cell 6 is a 1 whose mine, cell 0, is flagged. */
#define CHORDABLE "F..*./.1..*/...*."
#define CHORDED "F11../112../001.."

static int sunk_count(const desk *d)
{
    int count = 0;

    for (int cell = 0; cell < ms_cell_count(app_layout(d->app)->size); cell++) {
        count += scene_cell(app_scene(d->app), cell).sunk;
    }
    return count;
}

static int clicks(const desk *d)
{
    return ms_clicks_total(app_scene(d->app)->board.gesture->clicks);
}

static void assert_gesture(const char *picture, const char *script, const char *expected,
                           int click_count)
{
    desk *d = desk_from_picture(picture);
    const int before = clicks(d);

    desk_mouse(d, script);
    assert_shows(desk_game(d), expected);
    assert_int_equal(clicks(d) - before, click_count);
    assert_int_equal(sunk_count(d), 0);
    desk_close(d);
}

TEST(left_button_sinks_follows_a_drag_and_opens_on_release)
{
    desk *d = desk_from_picture("*..F.");

    desk_mouse(d, "L1");
    assert_int_equal(sunk_count(d), 1);
    assert_int_equal(app_scene(d->app)->board.mood, FACE_TENSE);
    desk_mouse(d, ">3");
    assert_int_equal(sunk_count(d), 0);
    desk_mouse(d, ">-");
    assert_int_equal(app_scene(d->app)->board.mood, FACE_SMILE);
    desk_mouse(d, ">2");
    assert_int_equal(sunk_count(d), 1);
    assert_shows(desk_game(d), "...F.");
    desk_close(d);
    assert_gesture("*..F.", "L1 l2", "..1F.", 1);
    assert_gesture("*..F.", "L1 >- l", "...F.", 1);
    assert_gesture("*..F.", "L3 l", "...F.", 1);
    assert_gesture("*..F.", "L1 l L2 l", ".11F.", 2);
}

TEST(right_button_flags_on_the_press_once_and_cycles_marks)
{
    desk *d = desk_open();

    desk_mouse(d, "R3 >4 >5");
    assert_int_equal(desk_game(d)->flags, 1);
    desk_mouse(d, "r R3 r");
    assert_int_equal(desk_game(d)->view.cells[3], MS_COVERED);
    desk_act(d, ACTION_MARKS);
    desk_mouse(d, "R3 r R r");
    assert_int_equal(desk_game(d)->view.cells[3], MS_QUESTION);
    desk_mouse(d, "R r");
    assert_int_equal(desk_game(d)->view.cells[3], MS_COVERED);
    assert_int_equal(desk_game(d)->phase, MS_READY);
    desk_close(d);
}

TEST(every_way_to_chord_chords_once)
{
    static const char *const ways[] = {"L6 R l r", "L6 R r l", "R6 L l r",
                                       "R6 L r l", "M6 m",     "S6 l"};
    desk *d = desk_from_picture(CHORDABLE);

    for (int i = 0; i < COUNT_OF(ways); i++) {
        assert_gesture(CHORDABLE, ways[i], CHORDED, 1);
    }
    desk_mouse(d, "L6 R");
    assert_int_equal(sunk_count(d), 7);
    desk_close(d);
}

TEST(leftover_button_does_nothing_until_the_other_is_pressed_again)
{
    assert_gesture(CHORDABLE, "L6 R r >3 l", CHORDED, 1);
    assert_gesture(CHORDABLE, "L6 R l >3 r", CHORDED, 1);
    assert_gesture(CHORDABLE, "L4 R r >6 R r l", CHORDED, 2);
}

TEST(one_and_a_half_click_flags_and_chords)
{
    assert_gesture("*..*./.1..*/...*.", "R0 >6 L l r", CHORDED, 2);
}

TEST(one_button_play_chords_on_a_number_and_control_flags)
{
    desk *d = desk_from_picture("*..*./.1..*/...*.");

    desk_mouse(d, "C0 l L6 l");
    assert_shows(desk_game(d), "F..../.1.../.....");
    desk_act(d, ACTION_ONE_BUTTON);
    desk_mouse(d, "L6 l");
    assert_shows(desk_game(d), CHORDED);
    desk_close(d);
}

TEST(gestures_begun_off_the_board_change_nothing)
{
    assert_gesture("*...*", "L- >1 l", ".....", 0);
    assert_gesture("*...*", "L- R1 r l", ".....", 0);
    assert_gesture("*...*", "Lf >1 l", ".....", 0);
    assert_gesture("*...*", "l1 r m", ".....", 0);
}

TEST(lost_capture_cancels_the_press)
{
    desk *d = desk_from_picture("*...*");

    desk_mouse(d, "L1");
    desk_input(d, (input_event){.kind = INPUT_CANCEL});
    assert_int_equal(sunk_count(d), 0);
    desk_mouse(d, "l R2 r");
    assert_shows(desk_game(d), "..F..");
    desk_close(d);
}

TEST(face_pushes_in_and_restarts_on_release)
{
    desk *d = desk_from_picture("*1..*");

    desk_mouse(d, "Lf");
    assert_int_not_equal(app_scene(d->app)->pushed, NO_ITEM);
    assert_int_equal(app_scene(d->app)->items[app_scene(d->app)->pushed].kind, ITEM_FACE);
    assert_int_equal(desk_game(d)->phase, MS_PLAYING);
    desk_mouse(d, "l");
    assert_int_equal(desk_game(d)->phase, MS_READY);
    desk_close(d);
}

TEST(new_game_with_a_button_held_ignores_its_release)
{
    desk *d = desk_from_picture("*1..*");

    desk_mouse(d, "L2");
    desk_act(d, ACTION_NEW_GAME);
    assert_int_equal(sunk_count(d), 0);
    desk_mouse(d, "l");
    assert_int_equal(desk_game(d)->phase, MS_READY);
    desk_close(d);
}

TEST(clock_runs_from_the_first_opening_and_keeps_true_time_past_999)
{
    desk *d = desk_from_picture("*..*.");

    assert_int_equal(app_next_tick_ms(d->app), -1);
    desk_mouse(d, "L1");
    desk_wait(d, 5000);
    desk_mouse(d, "l");
    desk_wait(d, 1234567);
    assert_int_equal(app_scene(d->app)->board.seconds, 1234);
    desk_mouse(d, "L2 l L4 l");
    desk_wait(d, 5000);
    assert_int_equal(app_scene(d->app)->board.mood, FACE_COOL);
    assert_int_equal(app_next_tick_ms(d->app), -1);
    assert_holds(desk_words(d), "You won in 1234.56 s.");
    desk_key(d, KEY_ESCAPE);
    desk_act(d, ACTION_COUNTERS);
    assert_holds(desk_words(d), "3BV 3 · 0.00 3BV/s · efficiency 100%");
    desk_close(d);
}

TEST(one_click_win_stops_the_clock)
{
    desk *d = desk_from_picture("*....");

    desk_mouse(d, "L4 l");
    desk_wait(d, 3000);
    assert_holds(desk_words(d), "You won in 0.00 s.");
    desk_close(d);
}

TEST(pause_stops_the_clock_and_hides_the_board_from_eyes_and_ears)
{
    desk *d = desk_from_picture("*1..*");

    desk_wait(d, 1500);
    desk_act(d, ACTION_PAUSE);
    desk_wait(d, 60000);
    const canvas c = desk_paint(d);
    const point on_number = desk_point(d, 1);
    assert_int_equal(c.pixels[on_number.y * c.stride + on_number.x], app_theme(d->app)->covered);
    assert_string_equal(speech_cell(app_scene(d->app), text_english, 1).text,
                        "Row 1, column 2: paused");
    assert_false(action_enabled(d->app, ACTION_HINT) || action_enabled(d->app, ACTION_SAVE_BOARD));
    desk_mouse(d, "L0 l");
    assert_shows(desk_game(d), ".1...");
    desk_wait(d, 499);
    assert_int_equal(app_scene(d->app)->board.seconds, 1);
    desk_wait(d, 1);
    assert_int_equal(app_scene(d->app)->board.seconds, 2);
    free(c.pixels);
    desk_close(d);
}

TEST(counter_goes_negative_and_grows)
{
    desk *d = desk_from_picture("*xxx.");

    assert_int_equal(app_scene(d->app)->board.mines_left, -2);
    assert_int_equal(counter_digit_count(-2), 3);
    assert_int_equal(counter_digit_count(13005), 5);
    desk_close(d);
}

TEST(tap_opens_hold_flags_and_flag_mode_swaps_them)
{
    desk *d = desk_from_picture("*.*.*..*");

    for (int cell = 0; cell < 4; cell++) {
        if (cell == 2) {
            desk_act(d, ACTION_FLAG_MODE);
        }
        desk_input(d, (input_event){INPUT_TOUCH_DOWN, desk_point(d, cell), .finger = 7});
        desk_wait(d, cell == 0 || cell == 3 ? TOUCH_HOLD_MS : 50);
        assert_int_equal(desk_game(d)->view.cells[cell] != MS_COVERED, cell == 0 || cell == 3);
        desk_input(d, (input_event){INPUT_TOUCH_UP, .finger = 7});
    }
    assert_shows(desk_game(d), "F2F2....");
    desk_close(d);
}

TEST(two_fingers_scroll_and_open_nothing)
{
    desk *d = desk_open();

    games_choose_size(d->app, (ms_size){100, 100, 999});
    desk_refresh(d);
    desk_input(d, (input_event){INPUT_TOUCH_DOWN, (point){400, 400}, .finger = 1});
    desk_input(d, (input_event){INPUT_TOUCH_DOWN, (point){500, 400}, .finger = 2});
    desk_input(d, (input_event){INPUT_TOUCH_MOVE, (point){300, 340}, .finger = 1});
    desk_input(d, (input_event){INPUT_TOUCH_MOVE, (point){400, 340}, .finger = 2});
    desk_wait(d, 1000);
    desk_input(d, (input_event){INPUT_TOUCH_UP, .finger = 1});
    desk_input(d, (input_event){INPUT_TOUCH_UP, .finger = 2});
    const scroller *board = layout_scroller(app_layout(d->app), app_scene(d->app)->board_item);
    assert_true(point_equal(board->place.at, (point){100, 60}));
    assert_int_equal(clicks(d), 0);
    desk_close(d);
}

TEST(keyboard_cursor_appears_on_first_use_and_the_view_follows_it)
{
    desk *d = desk_from_picture("*1..*");

    assert_int_equal(app_scene(d->app)->board.cursor, MS_NO_CELL);
    desk_key(d, KEY_SPACE);
    assert_int_equal(desk_game(d)->phase, MS_PLAYING);
    desk_key(d, 'F');
    desk_key(d, KEY_RIGHT);
    desk_key(d, KEY_ENTER);
    assert_int_equal(desk_game(d)->phase, MS_WON);
    games_choose_size(d->app, (ms_size){100, 100, 999});
    desk_refresh(d);
    desk_key(d, KEY_PAGE_DOWN);
    assert_int_equal(stack_top(d->app)->cursor / 100,
                     rect_height(app_layout(d->app)->viewport) / ROOMY_CELL_DIP);
    desk_key(d, WITH_CONTROL | KEY_END);
    desk_key(d, KEY_DOWN);
    assert_int_equal(layout_cell_at(app_layout(d->app), app_scene(d->app),
                                    desk_point(d, stack_top(d->app)->cursor)),
                     9999);
    desk_close(d);
}

TEST(options_that_change_a_click_are_off_until_chosen)
{
    desk *d = desk_from_picture(CHORDABLE);

    desk_mouse(d, "L6 l L l");
    assert_shows(desk_game(d), "F..../.1.../.....");
    desk_act(d, ACTION_DOUBLE_CLICK);
    desk_wait(d, 501);
    desk_mouse(d, "L6 l");
    desk_wait(d, 501);
    desk_mouse(d, "L6 l");
    assert_shows(desk_game(d), "F..../.1.../.....");
    desk_mouse(d, "L6 l");
    assert_shows(desk_game(d), CHORDED);

    desk_play_picture(d, "*2*.*.");
    desk_mouse(d, "L1 l");
    assert_false(desk_record(d)->auto_flags);
    desk_act(d, ACTION_AUTO_FLAGS);
    desk_wait(d, 501);
    desk_mouse(d, "L1 l");
    assert_shows(desk_game(d), "F2F...");
    assert_true(desk_record(d)->auto_flags);
    desk_close(d);
}

TEST(keys_can_act_under_the_pointer_and_space_can_restart)
{
    desk *d = desk_from_picture("*1.*.*");

    desk_act(d, ACTION_KEYS_FOLLOW_POINTER);
    desk_mouse(d, ">3");
    desk_key(d, 'F');
    desk_mouse(d, ">4");
    desk_key(d, KEY_SPACE);
    assert_shows(desk_game(d), ".1.F2.");
    desk_act(d, ACTION_SPACE_RESTARTS);
    desk_key(d, KEY_SPACE);
    assert_int_equal(desk_game(d)->phase, MS_READY);
    desk_close(d);
}

TEST(only_an_early_loss_starts_again_by_itself)
{
    for (int late = 0; late < 2; late++) {
        desk *d = desk_from_picture("*2*.*.*.*.*.*.*.*.*.*");
        desk_act(d, ACTION_RESTART_EARLY_LOSS);
        desk_wait(d, late * 20000);
        desk_click(d, 0);
        assert_int_equal(desk_game(d)->phase, late ? MS_LOST : MS_READY);
        desk_close(d);
    }
}

TEST(digits_choose_the_level_but_never_during_a_game)
{
    desk *d = desk_from_picture("*1..*");

    desk_key(d, '3');
    assert_int_equal(desk_game(d)->view.size.width, 5);
    assert_holds(d->announced.text, "during a game");
    desk_click(d, 0);
    desk_key(d, '3');
    assert_int_equal(desk_game(d)->view.size.width, 30);
    desk_key(d, KEY_PAD(3));
    assert_int_equal(stack_top(d->app)->cursor, 31);
    desk_close(d);
}

TEST(new_game_key_works_while_a_button_is_held)
{
    desk *d = desk_from_picture("*1..*");

    desk_mouse(d, "L2");
    desk_key(d, KEY_F(2));
    assert_int_equal(desk_game(d)->phase, MS_READY);
    assert_false(app_holds_pointer(d->app));
    desk_close(d);
}

TEST(typed_numbers_are_explained)
{
    int value = 0;

    assert_int_equal(field_parse(" ", 1, 255, &value), FIELD_EMPTY);
    assert_int_equal(field_parse("1o", 1, 255, &value), FIELD_NOT_A_NUMBER);
    assert_int_equal(field_parse("-4", 1, 255, &value), FIELD_TOO_SMALL);
    assert_int_equal(field_parse("99999999999999", 1, 255, &value), FIELD_TOO_LARGE);
    assert_int_equal(field_parse(" ３0 ", 1, 255, &value), 0);
    assert_int_equal(value, 30);
}

TEST(pen_hovers_like_a_mouse_but_keeps_the_words_and_buttons_for_touch)
{
    desk *d = desk_from_picture("1*../..../...*");
    const scene *s = app_scene(d->app);
    const int face = desk_find(d, "New game");
    const rect box = app_layout(d->app)->items[face];

    desk_input(d, (input_event){INPUT_TOUCH_DOWN, desk_point(d, 4), .finger = 1});
    desk_input(d, (input_event){INPUT_TOUCH_UP, desk_point(d, 4), .finger = 1});
    assert_int_equal(s->board.hovered_cell, MS_NO_CELL);
    desk_input(d, (input_event){INPUT_HOVER, .at = desk_point(d, 6)});
    assert_int_equal(s->board.hovered_cell, 6);
    assert_int_equal(explored_cell(d->app), 6);
    desk_input(d, (input_event){INPUT_HOVER, .at = {box.left + 5, box.top + 5}});
    assert_int_equal(s->hovered, face);
    assert_int_equal(app_device(d->app), DEVICE_TOUCH);
    desk_input(d, (input_event){.kind = INPUT_LEAVE});
    assert_int_equal(s->hovered, NO_ITEM);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(left_button_sinks_follows_a_drag_and_opens_on_release),
        cmocka_unit_test(right_button_flags_on_the_press_once_and_cycles_marks),
        cmocka_unit_test(every_way_to_chord_chords_once),
        cmocka_unit_test(leftover_button_does_nothing_until_the_other_is_pressed_again),
        cmocka_unit_test(one_and_a_half_click_flags_and_chords),
        cmocka_unit_test(one_button_play_chords_on_a_number_and_control_flags),
        cmocka_unit_test(gestures_begun_off_the_board_change_nothing),
        cmocka_unit_test(lost_capture_cancels_the_press),
        cmocka_unit_test(face_pushes_in_and_restarts_on_release),
        cmocka_unit_test(new_game_with_a_button_held_ignores_its_release),
        cmocka_unit_test(clock_runs_from_the_first_opening_and_keeps_true_time_past_999),
        cmocka_unit_test(one_click_win_stops_the_clock),
        cmocka_unit_test(pause_stops_the_clock_and_hides_the_board_from_eyes_and_ears),
        cmocka_unit_test(counter_goes_negative_and_grows),
        cmocka_unit_test(tap_opens_hold_flags_and_flag_mode_swaps_them),
        cmocka_unit_test(two_fingers_scroll_and_open_nothing),
        cmocka_unit_test(keyboard_cursor_appears_on_first_use_and_the_view_follows_it),
        cmocka_unit_test(options_that_change_a_click_are_off_until_chosen),
        cmocka_unit_test(keys_can_act_under_the_pointer_and_space_can_restart),
        cmocka_unit_test(only_an_early_loss_starts_again_by_itself),
        cmocka_unit_test(digits_choose_the_level_but_never_during_a_game),
        cmocka_unit_test(new_game_key_works_while_a_button_is_held),
        cmocka_unit_test(typed_numbers_are_explained),
        cmocka_unit_test(pen_hovers_like_a_mouse_but_keeps_the_words_and_buttons_for_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
