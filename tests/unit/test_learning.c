/* First Steps and the lessons, played through the window's own inputs. */
#include "app/core/dispatch.h"
#include "app/learn/lesson_screen.h"
#include "support/desk_words.h"
#include "support/pupil.h"
#include "training/lesson.h"

static int highlighted(const desk *d, highlight look)
{
    for (int cell = 0; cell < ms_cell_count(pupil_board(d)->view.size); cell++) {
        if (scene_cell(app_scene(d->app), cell).highlight == look) {
            return cell;
        }
    }
    return MS_NO_CELL;
}

static void walk_to(desk *d, int cell)
{
    const int width = pupil_board(d)->view.size.width;

    desk_key(d, WITH_CONTROL | KEY_HOME);
    for (int i = 0; i < cell / width + cell % width; i++) {
        desk_key(d, i < cell / width ? KEY_DOWN : KEY_RIGHT);
    }
}

static void key_on(desk *d, int cell, keystroke key)
{
    walk_to(d, cell);
    desk_key(d, key);
}

static void open_safe_cells_by_key(desk *d)
{
    const int cells = ms_cell_count(pupil_board(d)->view.size);

    /* One that cannot be known yet is refused, and comes round again. */
    for (int turn = 0; turn < cells * cells; turn++) {
        const int cell = turn % cells;
        if (!pupil_board(d)->layout.mines[cell] && pupil_board(d)->view.cells[cell] == MS_COVERED) {
            key_on(d, cell, KEY_SPACE);
        }
    }
}

TEST(first_steps_can_be_finished_by_keyboard_in_one_window_size)
{
    desk *d = desk_open();

    desk_act(d, ACTION_FIRST_STEPS);
    pupil_hears(d, "row 4, column 2");
    const int placements = d->placements;
    desk_key(d, KEY_LEFT);
    assert_says(d, "arrow keys and press Space");
    key_on(d, highlighted(d, HIGHLIGHT_SAFE), KEY_SPACE);
    desk_key(d, KEY_ENTER);
    pupil_hears(d, "Circled: the 1 at row 3, column 3");
    key_on(d, highlighted(d, HIGHLIGHT_MINE), 'F');
    desk_key(d, KEY_ENTER);
    key_on(d, highlighted(d, HIGHLIGHT_SAFE), KEY_SPACE);
    key_on(d, 11, 'F');
    key_on(d, highlighted(d, HIGHLIGHT_CLUE), KEY_SPACE);
    for (int board = 0; board < 2; board++) {
        assert_int_equal(pupil_board(d)->phase, MS_WON);
        desk_key(d, KEY_ENTER);
        open_safe_cells_by_key(d);
    }
    assert_int_equal(d->placements, placements);
    assert_int_equal(pupil_logged(d, PROGRESS_FIRST_STEPS_DONE), 1);
    assert_false(app_setting(d->app, SETTING_OFFER_FIRST_STEPS));
    desk_key(d, KEY_ENTER);
    assert_int_equal(stack_depth(d->app), 1);
    assert_says(d, "Open any cell to begin.");
    assert_false(library_has_last_game(app_library(d->app)));
    desk_close(d);
}

TEST(someone_who_only_does_as_told_finishes_first_steps)
{
    desk *d = desk_open();
    int around[8];

    desk_press(d, "Learn to play");
    desk_click(d, highlighted(d, HIGHLIGHT_SAFE));
    desk_press(d, "Next");
    desk_mouse(d, "R9 r");
    desk_press(d, "Next");
    desk_mouse(d, "L10 l R11 r L10 l");
    assert_says(d, "Hold Shift as you click it");
    desk_mouse(d, "L3 l L4 l L5 l");
    for (int moves = 0; desk_find(d, "Play a game") == NO_ITEM; moves++) {
        assert_true(moves < 100);
        desk_press(d, pupil_board(d)->phase == MS_WON ? "Next" : "Show me");
        const bool flags = desk_find(d, "Flag them.") != NO_ITEM;
        const ms_view *view = &pupil_board(d)->view;
        int count = flags || desk_find(d, "Open its other cells.") != NO_ITEM
                        ? ms_neighbours(view->size, highlighted(d, HIGHLIGHT_CLUE), around)
                        : 0;
        while (count-- > 0) {
            if (view->cells[around[count]] == MS_COVERED) {
                desk_input(d, (input_event){flags ? INPUT_FLAG_CELL : INPUT_INVOKE_CELL,
                                            .index = around[count]});
                assert_int_not_equal(view->cells[around[count]], MS_COVERED);
            }
        }
    }
    desk_close(d);
}

TEST(first_steps_refuses_a_mine_and_a_double_click_skips_no_sentence)
{
    desk *d = desk_open();

    desk_act(d, ACTION_FLAG_MODE);
    desk_act(d, ACTION_FIRST_STEPS);
    desk_mouse(d, "L19 l L l");
    assert_says(d, "A number counts the mines");
    desk_press(d, "Next");
    desk_click(d, 9);
    pupil_hears(d, "That is a mine");
    assert_int_equal(pupil_board(d)->phase, MS_PLAYING);
    desk_input(d, (input_event){INPUT_TOUCH_DOWN, .at = desk_point(d, 9)});
    assert_says(d, "Touch and hold");
    desk_wait(d, 1000);
    assert_int_equal(pupil_board(d)->flags, 1);
    desk_close(d);
}

TEST(declining_first_steps_ends_the_offer_for_good_and_leaving_them_does_not)
{
    static const action_id answers[] = {ACTION_FIRST_STEPS, ACTION_DECLINE_FIRST_STEPS};

    for (int i = 0; i < 2; i++) {
        desk *d = desk_open();
        assert_true(app_setting(d->app, SETTING_OFFER_FIRST_STEPS));
        desk_act(d, answers[i]);
        desk_restart(d, true);
        assert_int_equal(app_setting(d->app, SETTING_OFFER_FIRST_STEPS),
                         answers[i] == ACTION_FIRST_STEPS);
        desk_close(d);
    }
}

/* A miss turns the position, so a guess is found by trying cells at random. */
static void answer_a_guess(desk *d)
{
    for (int tries = 0; desk_find(d, "Right.") == NO_ITEM; tries++) {
        const ms_view *view = &pupil_board(d)->view;
        int cell = (int)(ms_random_next(&d->random) % (uint64_t)ms_cell_count(view->size));
        assert_true(tries < 200);
        while (view->cells[cell] != MS_COVERED) {
            cell = (cell + 1) % ms_cell_count(view->size);
        }
        desk_wait(d, 500);
        desk_click(d, cell);
        desk_run_tasks(d);
        if (desk_find(d, "Not quite") != NO_ITEM) {
            assert_int_not_equal(highlighted(d, HIGHLIGHT_SHARED), MS_NO_CELL);
            pupil_reads_on(d);
        }
    }
}

static void answer_stage(desk *d, const lesson *l)
{
    if (l->question == ASK_PROOF) {
        pupil_answers(d, PUPIL_RIGHT, 500);
    } else {
        answer_a_guess(d);
    }
}

TEST(every_lesson_leads_to_the_next_and_survives_a_kill)
{
    desk *d = desk_open();

    desk_press(d, "No, thanks");
    desk_act(d, ACTION_LESSONS);
    desk_key(d, KEY_ENTER);
    desk_run_tasks(d);
    for (int i = 0; i < lesson_count(); i++) {
        assert_says(d, lesson_title(text_english, lesson_at(i)));
        pupil_hears(d, "row ");
        free(desk_paint(d).pixels);
        pupil_reads_on(d);
        if (lesson_at(i)->question == ASK_PROOF) {
            pupil_answers(d, PUPIL_WRONG, 500);
            pupil_hears(d, "Here is why.");
            pupil_reads_on(d);
        }
        assert_says(d, "Your turn");
        answer_stage(d, lesson_at(i));
        pupil_reads_on(d);
        assert_int_equal(pupil_logged(d, PROGRESS_LESSON_DONE), i);
        answer_stage(d, lesson_at(i));
        assert_says(d, "Lesson done");
        pupil_reads_on(d);
    }
    assert_int_equal(stack_depth(d->app), 2);
    assert_says(d, "You have done every lesson.");
    desk_restart(d, true);
    desk_act(d, ACTION_LESSONS);
    assert_says(d, "You have done every lesson.");
    desk_close(d);
}

static void reach_real_board(desk *d, int index)
{
    lesson_screen_open(d->app, index);
    desk_run_tasks(d);
    pupil_reads_on(d);
    pupil_answers(d, PUPIL_RIGHT, 500);
    pupil_reads_on(d);
}

TEST(neither_luck_nor_being_shown_finishes_a_lesson)
{
    desk *d = desk_open();

    reach_real_board(d, 2);
    pupil_answers(d, PUPIL_LUCKY, 500);
    assert_says(d, "That was luck");
    pupil_reads_on(d);
    desk_press(d, "Show me");
    desk_run_tasks(d);
    assert_says(d, "Try again");
    assert_int_equal(pupil_logged(d, PROGRESS_LESSON_DONE), 0);
    desk_close(d);
}

TEST(guess_lessons_show_every_way_and_their_hint_can_be_followed)
{
    static const char *const shares[] = {[ASK_COIN_TOSS] = "a mine in 1 of the 2.",
                                         [ASK_SAFEST_CELL] = "a mine in 1 of the 3.",
                                         [ASK_USEFUL_GUESS] = "a mine in 1 of the 3."};

    for (int i = 0; i < lesson_count(); i++) {
        if (lesson_at(i)->question == ASK_PROOF) {
            continue;
        }
        desk *d = desk_open();
        lesson_screen_open(d->app, i);
        desk_run_tasks(d);
        desk_press(d, "Show the ways");
        desk_press(d, "Another way");
        assert_says(d, "Way 2 of");
        assert_says(d, shares[lesson_at(i)->question]);
        assert_int_not_equal(highlighted(d, HIGHLIGHT_SUPPOSED_MINE), MS_NO_CELL);
        pupil_reads_on(d);
        desk_press(d, "Show me");
        desk_run_tasks(d);
        desk_wait(d, 500);
        desk_click(d, highlighted(d, HIGHLIGHT_SHARED));
        desk_run_tasks(d);
        assert_says(d, "Well done");
        desk_close(d);
    }
}

TEST(two_windows_add_up_their_lessons)
{
    desk *d = desk_open();
    desk *other = desk_beside(d);

    desk_act(d, ACTION_LESSONS);
    reach_real_board(d, 0);
    reach_real_board(other, 1);
    pupil_answers(other, PUPIL_RIGHT, 500);
    pupil_answers(d, PUPIL_RIGHT, 500);
    assert_says(d, "Up next: 1-1");
    desk_key(d, KEY_ESCAPE);
    assert_says(d, "2 of ");
    desk_close(other);
    desk_close(d);
}

TEST(leaving_a_lesson_with_work_under_way_drops_the_work)
{
    desk *d = desk_open();

    reach_real_board(d, 0);
    assert_true(pupil_move(d, PUPIL_RIGHT, 500));
    desk_key(d, KEY_ESCAPE);
    lesson_screen_open(d->app, 3);
    desk_refresh(d);
    desk_key(d, KEY_ESCAPE);
    desk_run_tasks(d);
    assert_int_equal(stack_depth(d->app), 1);
    assert_int_equal(pupil_logged(d, PROGRESS_LESSON_DONE), 0);
    desk_close(d);
}

TEST(enter_for_next_leaves_first_steps_speaking_of_the_mouse)
{
    desk *d = desk_open();

    desk_press(d, "Learn to play");
    desk_click(d, highlighted(d, HIGHLIGHT_SAFE));
    desk_key(d, KEY_ENTER);
    assert_says(d, "Right-click");
    assert_null(strstr(desk_words(d), "arrow keys"));
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_steps_can_be_finished_by_keyboard_in_one_window_size),
        cmocka_unit_test(someone_who_only_does_as_told_finishes_first_steps),
        cmocka_unit_test(first_steps_refuses_a_mine_and_a_double_click_skips_no_sentence),
        cmocka_unit_test(declining_first_steps_ends_the_offer_for_good_and_leaving_them_does_not),
        cmocka_unit_test(every_lesson_leads_to_the_next_and_survives_a_kill),
        cmocka_unit_test(neither_luck_nor_being_shown_finishes_a_lesson),
        cmocka_unit_test(guess_lessons_show_every_way_and_their_hint_can_be_followed),
        cmocka_unit_test(two_windows_add_up_their_lessons),
        cmocka_unit_test(leaving_a_lesson_with_work_under_way_drops_the_work),
        cmocka_unit_test(enter_for_next_leaves_first_steps_speaking_of_the_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
