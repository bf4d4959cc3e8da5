/* Playing for efficiency: the counter, the hint, the review's Clicks tab, and Progress. */
#include "app/review/review.h"
#include "support/desk_words.h"
#include "support/pupil.h"
#include "view/speech.h"

/* The 1 at cell 11 touches the mine at 10, and 12, 15, 16 and 17. Its 3BV is 8. */
#define CORNER "...../...../*..*./...*."

static desk *counting_clicks(void)
{
    desk *d = desk_open();

    desk_act(d, ACTION_COUNT_CLICKS);
    return d;
}

static void begin(desk *d)
{
    desk_play_picture(d, CORNER);
    desk_mouse(d, "L0 l L11 l");
}

static void win(desk *d, const char *middle)
{
    begin(d);
    desk_wait(d, 1000);
    desk_mouse(d, middle);
    desk_wait(d, 1000);
    desk_mouse(d, "L14 l L19 l");
    desk_run_tasks(d);
    assert_int_equal(desk_game(d)->phase, MS_WON);
}

#define BY_CHORD "R10 r M11 m"
#define WASTEFULLY "L0 l R13 r L12 l L15 l L16 l L17 l"

static highlight mark_on(const desk *d, int cell)
{
    return scene_cell(app_scene(d->app), cell).highlight;
}

TEST(the_plain_game_keeps_its_clock_and_the_choice_shows_clicks_in_its_place)
{
    desk *d = desk_open();

    begin(d);
    desk_wait(d, 2000);
    assert_string_equal(speech_counters(app_scene(d->app), text_english).text,
                        "Mines left: 3. Time: 2 seconds.");
    desk_act(d, ACTION_COUNT_CLICKS);
    desk_mouse(d, "R10 r L0 l");
    assert_string_equal(speech_counters(app_scene(d->app), text_english).text,
                        "Mines left: 2. Clicks: 4.");
    desk_restart(d, false);
    assert_true(app_scene(d->app)->board.counts_clicks);
    desk_act(d, ACTION_DAILY);
    desk_key(d, KEY_ENTER);
    desk_run_tasks(d);
    assert_false(app_scene(d->app)->board.counts_clicks);
    desk_close(d);
}

TEST(a_win_is_told_in_clicks_beside_the_best_efficiency)
{
    desk *d = counting_clicks();

    win(d, WASTEFULLY);
    desk_key(d, KEY_ESCAPE);
    assert_says(d, "Won in 10 clicks: 80%. | Your best efficiency at this level.");
    win(d, BY_CHORD);
    assert_says(d, "Won in 6 clicks: 133%. | Your best efficiency at this level.");
    win(d, WASTEFULLY);
    assert_says(d, "Won in 10 clicks: 80%. | Your best efficiency is 133%.");

    desk_act(d, ACTION_STATISTICS);
    desk_press(d, "Efficiency");
    assert_says(d, "Your best efficiency is 133%. | 3BV 8 in 6 clicks · Average 98%");
    desk_press(d, "Review that game");
    desk_run_tasks(d);
    assert_says(d, "This game · 6");
    assert_says(d, "No click was idle, no flag unused, and no chord missed.");
    desk_close(d);
}

TEST(the_efficient_move_has_a_price_and_lasts_through_its_flag)
{
    desk *d = counting_clicks();

    begin(d);
    desk_press(d, "Efficient Hint");
    assert_says(d, "This game then counts as not won");
    assert_int_equal(desk_record(d)->standing, STANDING_RANKED);
    desk_key(d, 'Z');
    desk_run_tasks(d);
    assert_int_equal(desk_record(d)->standing, STANDING_ASSISTED);
    pupil_hears(d, "One flag and a chord open 4 cells.");
    assert_true(mark_on(d, 10) == HIGHLIGHT_MINE && mark_on(d, 11) == HIGHLIGHT_CLUE &&
                mark_on(d, 17) == HIGHLIGHT_SAFE);
    desk_mouse(d, "R10 r");
    assert_says(d, "Chord on the 1 at row 3, column 2. | A chord opens 4 cells, with no new flag.");
    desk_mouse(d, "M11 m");
    assert_false(desk_has(d, LAYER_PANEL));
    desk_mouse(d, "L14 l L19 l");
    assert_says(d, "It does not count as a win in your records.");
    desk_close(d);
}

TEST(it_can_be_proved_and_any_other_move_or_an_undo_ends_it)
{
    desk *d = desk_open();

    begin(d);
    desk_key(d, 'Z');
    for (int way = 0; way < 3; way++) {
        desk_key(d, 'Z');
        desk_run_tasks(d);
        assert_says(d, "Efficient hint");
        if (way == 0) {
            desk_press(d, "Prove it");
            desk_run_tasks(d);
            assert_says(d, "is a mine");
        } else {
            way == 1 ? desk_mouse(d, "R19 r") : desk_act(d, ACTION_UNDO);
        }
        assert_int_equal(desk_find(d, "Efficient hint"), NO_ITEM);
        assert_int_equal(desk_has(d, LAYER_PANEL), way == 0);
    }
    desk_close(d);
}

static desk *reviewing_waste(void)
{
    desk *d = desk_open();

    win(d, WASTEFULLY);
    desk_key(d, KEY_ESCAPE);
    desk_key(d, WITH_CONTROL | 'E');
    desk_run_tasks(d);
    desk_press(d, "Clicks");
    desk_run_tasks(d);
    return d;
}

TEST(the_clicks_tab_keeps_what_was_in_sight_apart_from_hindsight)
{
    desk *d = reviewing_waste();

    assert_says(d, "This game · 10");
    assert_says(d, "Least, knowing the mines · 6 · 133%");
    assert_says(d, "Could have been saved · 4");
    assert_says(d, "Clicks that changed nothing · 1 | Unused flags · 1 | Missed chords · 2");
    assert_says(d, "Saved only by hindsight · 0");
    assert_true(mark_on(d, 0) == HIGHLIGHT_IDLE_CLICK && mark_on(d, 13) == HIGHLIGHT_UNUSED_FLAG &&
                mark_on(d, 11) == HIGHLIGHT_MISSED_CHORD);
    desk_press(d, "Unused flags");
    assert_true(mark_on(d, 0) == HIGHLIGHT_NONE && mark_on(d, 13) == HIGHLIGHT_UNUSED_FLAG);
    desk_press(d, "Time");
    assert_int_equal(mark_on(d, 13), HIGHLIGHT_NONE);
    desk_close(d);
}

TEST(each_mark_is_reached_by_key_by_its_cell_and_from_the_seek_bar)
{
    desk *d = reviewing_waste();

    desk_key(d, KEY_PAGE_DOWN);
    assert_says(d, "A click that changed nothing | The cell was open already.");
    desk_key(d, KEY_PAGE_DOWN);
    assert_says(d, "An unused flag | No chord needed this flag");
    desk_key(d, KEY_PAGE_DOWN);
    assert_says(d, "chording on the 1 at row 3, column 2 would have saved 2 clicks.");
    assert_true(mark_on(d, 10) == HIGHLIGHT_MINE && desk_game(d)->view.cells[12] == MS_COVERED);
    desk_key(d, KEY_PAGE_UP);
    assert_says(d, "An unused flag |");
    desk_click(d, 0);
    assert_says(d, "The cell was open already.");
    const item *bar = desk_control(d, "Place in the replay");
    assert_int_equal(bar->part_count, 1);
    bar->parts[0].press(stack_top(d->app), bar->parts[0].value);
    desk_refresh(d);
    assert_says(d, "A missed chord |");
    desk_close(d);
}

TEST(the_plan_plays_a_click_at_a_time_to_a_win_and_one_key_returns)
{
    desk *d = reviewing_waste();
    const rect board = app_layout(d->app)->viewport;

    desk_press(d, "Watch the plan");
    assert_true(rect_equal(board, app_layout(d->app)->viewport));
    assert_says(d, "Click 1 of 6 | Open the cell at row 1, column 1. No mine touches it");
    desk_key(d, KEY_RIGHT);
    desk_key(d, KEY_RIGHT);
    desk_key(d, KEY_LEFT);
    assert_says(d, "Click 2 of 6");
    desk_key(d, KEY_SPACE);
    desk_wait(d, 10000);
    assert_says(d, "Cleared in 6 clicks");
    assert_int_equal(app_scene(d->app)->board.game->phase, MS_WON);
    desk_key(d, KEY_ESCAPE);
    assert_says(d, "This game · 10");
    desk_press(d, "Watch the plan");
    desk_key(d, WITH_CONTROL | 'E');
    assert_true(review_is(stack_top(d->app)));
    desk_close(d);
}

TEST(a_loss_is_not_measured_against_the_whole_board)
{
    desk *d = counting_clicks();

    begin(d);
    desk_mouse(d, "L0 l L10 l");
    desk_run_tasks(d);
    desk_key(d, WITH_CONTROL | 'E');
    desk_run_tasks(d);
    desk_press(d, "Clicks");
    desk_run_tasks(d);
    assert_says(d, "That is for a win");
    assert_says(d, "Could have been saved · 1");
    assert_int_equal(desk_find(d, "hindsight"), NO_ITEM);
    desk_close(d);
}

TEST(a_review_that_is_left_before_its_clicks_are_in_drops_them)
{
    desk *d = counting_clicks();

    win(d, BY_CHORD);
    desk_key(d, KEY_ESCAPE);
    desk_key(d, WITH_CONTROL | 'E');
    assert_says(d, "Analysing…");
    desk_key(d, KEY_PAGE_DOWN);
    desk_key(d, KEY_ESCAPE);
    desk_run_tasks(d);
    assert_int_equal(app_scene(d->app)->kind, SCREEN_GAME);
    desk_close(d);
}

TEST(no_flag_is_placed_for_a_player_who_counts_clicks)
{
    desk *d = counting_clicks();

    desk_act(d, ACTION_AUTO_FLAGS);
    begin(d);
    desk_click(d, 5);
    assert_int_equal(desk_game(d)->flags, 0);
    desk_act(d, ACTION_COUNT_CLICKS);
    desk_click(d, 5);
    assert_int_equal(desk_game(d)->flags, 1);
    desk_close(d);
}

TEST(on_a_board_too_large_for_the_hint_nothing_is_put_down_to_hindsight)
{
    desk *d = counting_clicks();
    game_record record;

    assert_ok(record_init(&record, (ms_size){60, 60, 0}));
    record.dealt = true;
    assert_ok(ms_replay_append(&record.replay,
                               ms_event_on_cell(record.replay.layout.size, MS_EVENT_OPEN, 0, 0)));
    review_open(d->app, &record, REVIEW_CLICKS);
    desk_refresh(d);
    desk_run_tasks(d);
    assert_says(d, "The rest · 0 | The board is too large to tell");
    desk_close(d);
}

TEST(the_first_half_of_a_double_click_is_named_for_what_it_is)
{
    desk *d = counting_clicks();

    win(d, "R10 r L11 l M11 m");
    desk_key(d, KEY_ESCAPE);
    desk_key(d, WITH_CONTROL | 'E');
    desk_run_tasks(d);
    desk_key(d, KEY_ENTER);
    assert_says(d, "A plain click came before this chord");
    desk_press(d, "Try it yourself");
    desk_press(d, "Hint");
    desk_run_tasks(d);
    assert_says(d, "Chord: Click the number with both buttons");
    desk_close(d);
}

TEST(the_next_step_of_a_player_for_efficiency_is_a_lesson_on_clicks)
{
    desk *d = counting_clicks();

    desk_act(d, ACTION_DECLINE_FIRST_STEPS);
    desk_act(d, ACTION_LESSONS);
    desk_run_tasks(d);
    assert_says(d, "Lesson: Flag only when it pays");
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plain_game_keeps_its_clock_and_the_choice_shows_clicks_in_its_place),
        cmocka_unit_test(a_win_is_told_in_clicks_beside_the_best_efficiency),
        cmocka_unit_test(the_efficient_move_has_a_price_and_lasts_through_its_flag),
        cmocka_unit_test(it_can_be_proved_and_any_other_move_or_an_undo_ends_it),
        cmocka_unit_test(the_clicks_tab_keeps_what_was_in_sight_apart_from_hindsight),
        cmocka_unit_test(each_mark_is_reached_by_key_by_its_cell_and_from_the_seek_bar),
        cmocka_unit_test(the_plan_plays_a_click_at_a_time_to_a_win_and_one_key_returns),
        cmocka_unit_test(a_loss_is_not_measured_against_the_whole_board),
        cmocka_unit_test(a_review_that_is_left_before_its_clicks_are_in_drops_them),
        cmocka_unit_test(no_flag_is_placed_for_a_player_who_counts_clicks),
        cmocka_unit_test(on_a_board_too_large_for_the_hint_nothing_is_put_down_to_hindsight),
        cmocka_unit_test(the_first_half_of_a_double_click_is_named_for_what_it_is),
        cmocka_unit_test(the_next_step_of_a_player_for_efficiency_is_a_lesson_on_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
