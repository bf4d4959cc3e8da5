/* Drills, Practise and boards to order, played through the window's own inputs. */
#include "app/learn/drills.h"
#include "support/desk_words.h"
#include "support/pupil.h"
#include "training/drill.h"
#include "training/practise.h"

enum { DAY_S = 86400 };

static void start_drill(desk *d, ms_pattern pattern)
{
    drills_start(d->app, pattern);
    desk_refresh(d);
    desk_run_tasks(d);
}

static desk *desk_drilling(ms_pattern pattern)
{
    desk *d = desk_open();

    start_drill(d, pattern);
    return d;
}

static int seconds(const desk *d)
{
    return app_scene(d->app)->board.seconds;
}

static void answer_rightly(desk *d, int count, int think_ms)
{
    for (int i = 0; i < count; i++) {
        pupil_answers(d, PUPIL_RIGHT, think_ms);
    }
    desk_wait(d, 1);
}

TEST(round_lasts_a_minute_and_is_compared_with_earlier_ones)
{
    desk *d = desk_drilling(MS_PATTERN_1_2_1);

    answer_rightly(d, 5, 10000);
    pupil_answers(d, PUPIL_WRONG, 10000);
    pupil_reads_on(d);
    assert_says(d, "Accuracy · 83% · 5 of 6 right");
    assert_says(d, "12.00 s");
    assert_says(d, "your first round");
    desk_restart(d, true);
    start_drill(d, MS_PATTERN_1_2_1);
    answer_rightly(d, 10, 6000);
    assert_says(d, "10 of 10 right · usually 83%");
    assert_says(d, "6.00 s · Usually 12.00 s · your best yet");
    assert_says(d, "Accuracy: 83%; 100%");
    free(desk_paint(d).pixels);
    desk_press(d, "Another round");
    desk_run_tasks(d);
    assert_int_equal(seconds(d), 60);
    assert_int_equal(stack_depth(d->app), 2);
    assert_false(library_has_last_game(app_library(d->app)));
    desk_close(d);
}

TEST(next_position_waits_for_nothing_but_the_judge)
{
    desk *d = desk_drilling(MS_PATTERN_NONE);

    for (int i = 0; i < 12; i++) {
        const uint64_t screen = app_scene(d->app)->screen;
        assert_true(pupil_move(d, PUPIL_RIGHT, 300));
        assert_int_equal(d->waiting_count, 1);
        desk_run_task(d);
        assert_int_not_equal(app_scene(d->app)->screen, screen);
        assert_true(app_scene(d->app)->board.takes_moves);
        desk_run_tasks(d);
    }
    desk_close(d);
}

TEST(no_proof_of_any_pattern_resizes_the_window)
{
    desk *d = desk_drilling(MS_PATTERN_NONE);
    const int placements = d->placements;

    for (int i = 0; i < drill_pattern_count(); i++) {
        start_drill(d, drill_pattern_at(i));
        for (int n = 0; n < rounds(3); n++) {
            pupil_answers(d, PUPIL_WRONG, 300);
            pupil_hears(d, "Here is why.");
            pupil_reads_on(d);
        }
        assert_int_equal(d->placements, placements);
    }
    desk_close(d);
}

TEST(lucky_click_does_not_count_and_a_double_click_is_one_answer)
{
    desk *d = desk_drilling(MS_PATTERN_1_1);
    int skipped = 0;

    for (; !pupil_move(d, PUPIL_LUCKY, 300); skipped++) {
        assert_true(skipped < 20);
        start_drill(d, MS_PATTERN_1_1);
    }
    desk_run_tasks(d);
    assert_says(d, "That was luck");
    assert_says(d, "0 of 1 right");
    pupil_reads_on(d);
    pupil_answers(d, PUPIL_RIGHT, 300);
    pupil_answers(d, PUPIL_WRONG, 100);
    assert_says(d, "1 of 2 right");
    desk_close(d);
}

TEST(clock_stops_for_a_proof_a_pause_and_whatever_covers_the_round)
{
    desk *d = desk_drilling(MS_PATTERN_1_2);

    pupil_answers(d, PUPIL_WRONG, 5000);
    desk_wait(d, 90000);
    pupil_reads_on(d);
    desk_wait(d, 2000);
    desk_key(d, KEY_F(1));
    desk_wait(d, 90000);
    desk_key(d, KEY_ESCAPE);
    assert_true(app_scene(d->app)->board.hidden);
    desk_click(d, 0);
    desk_wait(d, 1000);
    desk_input(d, (input_event){.kind = INPUT_AWAY});
    desk_wait(d, 90000);
    desk_key(d, KEY_ENTER);
    assert_false(app_scene(d->app)->board.hidden);
    assert_int_equal(seconds(d), 52);
    desk_close(d);
}

TEST(answer_judged_under_another_screen_leaves_that_screen_alone)
{
    desk *d = desk_drilling(MS_PATTERN_1_2);

    assert_true(pupil_move(d, PUPIL_RIGHT, 61000));
    desk_key(d, KEY_F(1));
    desk_run_tasks(d);
    desk_wait(d, 100);
    assert_string_equal(app_scene(d->app)->title, "How to play");
    desk_key(d, KEY_ESCAPE);
    desk_wait(d, 1);
    assert_says(d, "1 of 1 right");
    assert_int_equal(pupil_logged(d, PROGRESS_ROUND), 1);
    desk_close(d);
}

/* Answers a whole round, and gives how many of its positions came from games. */
static int practise(desk *d, pupil_answer for_puzzles)
{
    int puzzles = 0;

    desk_act(d, ACTION_PRACTISE);
    desk_run_tasks(d);
    const int placements = d->placements;
    for (int i = 0; i < PRACTISE_ITEMS; i++) {
        const bool is_puzzle = desk_find(d, "From one of your games") != NO_ITEM;
        puzzles += is_puzzle;
        assert_int_equal(d->placements, placements);
        /* A large board elsewhere in the round does not shrink this one's cells. */
        assert_int_equal(scene_room(app_scene(d->app)).width,
                         max_int(DRILL_SIDE, scene_size(app_scene(d->app)).width));
        pupil_answers(d, is_puzzle ? for_puzzles : PUPIL_RIGHT, 300);
        if (is_puzzle && for_puzzles != PUPIL_RIGHT) {
            pupil_reads_on(d);
        }
    }
    desk_wait(d, 1);
    assert_says(d, "Accuracy");
    desk_key(d, KEY_ESCAPE);
    return puzzles;
}

TEST(practise_works_on_the_first_day)
{
    desk *d = desk_open();

    assert_int_equal(practise(d, PUPIL_RIGHT), 0);
    assert_int_equal(pupil_logged(d, PROGRESS_ROUND), 1);
    desk_close(d);
}

/* Lost by opening a mine that a 1-2-1 gives away. */
static desk *desk_after_an_error(void)
{
    desk *d = desk_from_picture("00000/11211/.*.*./*..*.");

    desk_wait(d, 3000);
    desk_click(d, 11);
    assert_int_equal(desk_game(d)->phase, MS_LOST);
    return d;
}

TEST(own_mistake_comes_back_on_schedule_and_after_a_clock_set_back)
{
    desk *d = desk_after_an_error();

    assert_int_equal(practise(d, PUPIL_WRONG), 1);
    assert_int_equal(practise(d, PUPIL_RIGHT), 0);
    d->epoch_s += DAY_S;
    desk_restart(d, true);
    assert_int_equal(practise(d, PUPIL_RIGHT), 1);
    d->epoch_s += 2 * DAY_S;
    assert_int_equal(practise(d, PUPIL_RIGHT), 0);
    d->epoch_s -= 400 * DAY_S;
    assert_int_equal(practise(d, PUPIL_RIGHT), 1);
    assert_int_equal(practise(d, PUPIL_RIGHT), 0);
    desk_close(d);
}

TEST(puzzles_from_expert_games_share_one_window_with_the_drills)
{
    desk *d = desk_open();

    for (int game = 0; game < 4; game++) {
        desk_act(d, ACTION_EXPERT);
        desk_click(d, 8 * 30 + 15);
        for (int moves = 0; moves < 20 && desk_game(d)->phase == MS_PLAYING; moves++) {
            (void)pupil_move(d, PUPIL_RIGHT, 500);
        }
        for (int cell = 0; desk_game(d)->phase == MS_PLAYING; cell++) {
            desk_click(d, cell);
        }
        desk_run_tasks(d);
    }
    assert_true(practise(d, PUPIL_RIGHT) >= 2);
    desk_close(d);
}

TEST(puzzle_answered_in_one_window_is_not_due_in_another)
{
    desk *d = desk_after_an_error();
    desk *other = desk_beside(d);

    assert_int_equal(practise(d, PUPIL_RIGHT), 1);
    assert_int_equal(practise(other, PUPIL_RIGHT), 0);
    desk_close(other);
    desk_close(d);
}

TEST(ordered_board_needs_no_guess_and_never_ranks)
{
    desk *d = desk_drilling(MS_PATTERN_1_2_2_1);

    answer_rightly(d, 1, 61000);
    desk_press(d, "Whole board");
    desk_press(d, "Intermediate");
    desk_click(d, 8 * 16 + 8);
    desk_run_tasks(d);
    assert_int_equal(desk_game(d)->phase, MS_PLAYING);
    assert_int_equal(desk_record(d)->origin, ORIGIN_ORDERED);
    assert_int_equal(desk_record(d)->rule, MS_RULE_NO_GUESS);
    assert_int_equal(desk_record(d)->pattern, MS_PATTERN_1_2_2_1);
    assert_int_not_equal(desk_record(d)->standing, STANDING_RANKED);
    assert_says(d, "Two 2s between two 1s");
    desk_close(d);
}

TEST(with_the_switch_on_no_round_gives_a_flag_and_a_cell_can_always_be_opened)
{
    static const action_id kinds[] = {ACTION_DRILLS, ACTION_PRACTISE, ACTION_LADDER};
    desk *d = desk_after_an_error();

    desk_act(d, ACTION_LESSONS);
    desk_press(d, "Drills without flags");
    for (int i = 0; i < COUNT_OF(kinds) * PRACTISE_ITEMS; i++) {
        if (i % PRACTISE_ITEMS == 0) {
            desk_act(d, kinds[i / PRACTISE_ITEMS]);
            desk_run_tasks(d);
        }
        assert_int_equal(pupil_board(d)->flags, 0);
        assert_says(d, "Open a cell that must be safe.");
        pupil_knows_the_answer(d);
    }
    assert_says(d, "Step 13");
    assert_int_equal(pupil_logged(d, PROGRESS_PUZZLE), 1);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(round_lasts_a_minute_and_is_compared_with_earlier_ones),
        cmocka_unit_test(next_position_waits_for_nothing_but_the_judge),
        cmocka_unit_test(no_proof_of_any_pattern_resizes_the_window),
        cmocka_unit_test(lucky_click_does_not_count_and_a_double_click_is_one_answer),
        cmocka_unit_test(clock_stops_for_a_proof_a_pause_and_whatever_covers_the_round),
        cmocka_unit_test(answer_judged_under_another_screen_leaves_that_screen_alone),
        cmocka_unit_test(practise_works_on_the_first_day),
        cmocka_unit_test(own_mistake_comes_back_on_schedule_and_after_a_clock_set_back),
        cmocka_unit_test(puzzles_from_expert_games_share_one_window_with_the_drills),
        cmocka_unit_test(puzzle_answered_in_one_window_is_not_due_in_another),
        cmocka_unit_test(ordered_board_needs_no_guess_and_never_ranks),
        cmocka_unit_test(with_the_switch_on_no_round_gives_a_flag_and_a_cell_can_always_be_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
