/* Lessons, the placement and the Learn page, through the window's own inputs. */
#include "formats/bytes.h"
#include "support/desk_words.h"
#include "support/pupil.h"
#include "training/course/placement.h"

static desk *desk_in_lesson(const char *name)
{
    desk *d = desk_open();

    pupil_opens_lesson(d, name);
    return d;
}

static void answer_exercises(desk *d, int count)
{
    for (int i = 0; i < count; i++) {
        pupil_reads_on(d);
        pupil_knows_the_answer(d);
    }
}

static int count_marks(const desk *d, highlight look, bool *seen)
{
    int fresh = 0;

    for (int cell = 0; cell < ms_cell_count(pupil_board(d)->view.size); cell++) {
        const bool marked = scene_cell(app_scene(d->app), cell).highlight == look;
        fresh += marked && !seen[cell];
        seen[cell] = seen[cell] || marked;
    }
    return fresh;
}

TEST(idea_is_told_a_thought_at_a_time_and_proves_every_marked_cell_before_it_is_named)
{
    desk *d = desk_in_lesson("1-2-1");
    bool seen[64] = {false};
    int proved = 0;

    for (int step = 0; desk_find(d, "Try it") == NO_ITEM; step++) {
        assert_true(step < 7);
        const int settled =
            count_marks(d, HIGHLIGHT_SAFE, seen) + count_marks(d, HIGHLIGHT_MINE, seen);
        assert_between(settled, 0, 2);
        assert_null(strstr(desk_words(d), "1-2-1"));
        proved += settled;
        desk_key(d, KEY_ENTER);
    }
    assert_int_equal(proved, 5);
    assert_says(d, "Also called \"1-2-1\"");
    desk_act(d, ACTION_HINT_BACK);
    assert_says(d, "Step 5 of 5");
    desk_close(d);
}

TEST(shown_answer_can_be_played_on_the_same_board_and_counts_for_nothing)
{
    for (int i = 0; i < chapter_first_lesson(CHAPTER_FEWER_CLICKS); i++) {
        desk *d = desk_in_lesson(lesson_at(i)->name);
        ms_view asked;
        pupil_reads_on(d);
        const exercise_question question = pupil_question(d);
        assert_ok(ms_view_copy(&asked, &pupil_board(d)->view));
        desk_press(d, "Show me");
        desk_run_tasks(d);
        while (desk_find(d, "Next step") != NO_ITEM) {
            desk_key(d, KEY_ENTER);
        }
        assert_memory_equal(pupil_board(d)->view.cells, asked.cells, ms_cell_count(asked.size));
        const int safe =
            pupil_sees(d, question_is_guess(question) ? HIGHLIGHT_SHARED : HIGHLIGHT_SAFE);
        const bool flags = strstr(desk_words(d), "You can flag a crossed cell now.") != NULL;
        assert_says(d, question == ASK_CHORD         ? "You can open around the circled number now."
                       : question_is_guess(question) ? "You can open a dotted cell now."
                       : flags                       ? "You can flag"
                                                     : "You can open a ticked cell now.");
        pupil_plays(d,
                    question == ASK_CHORD ? (ms_move){MS_MOVE_CHORD, pupil_sees(d, HIGHLIGHT_CLUE)}
                    : !flags              ? (ms_move){MS_MOVE_OPEN, safe}
                                          : (ms_move){MS_MOVE_FLAG, pupil_sees(d, HIGHLIGHT_MINE)},
                    500);
        assert_says(d, "That is the move.");
        pupil_reads_on(d);
        assert_says(d, "Exercise 1 of");
        ms_view_free(&asked);
        desk_close(d);
    }
}

TEST(only_unaided_answers_to_every_exercise_pass_a_lesson_which_ends_in_its_drill)
{
    desk *d = desk_in_lesson("1-1");

    pupil_reads_on(d);
    pupil_answers(d, PUPIL_LUCKY, 500);
    assert_says(d, "That was luck");
    answer_exercises(d, 4);
    pupil_reads_on(d);
    pupil_answers(d, PUPIL_WRONG, 500);
    pupil_hears(d, "Here is why.");
    pupil_answers(d, PUPIL_RIGHT, 500);
    pupil_reads_on(d);
    assert_says(d, "Exercise 5 of 5");
    assert_int_equal(pupil_logged(d, PROGRESS_LESSON_DONE), 0);
    pupil_knows_the_answer(d);
    assert_says(d, "Lesson passed");
    pupil_reads_on(d);
    assert_int_equal(app_scene(d->app)->board.seconds, 60);
    assert_says(d, "Two numbers that share a mine");
    desk_restart(d, true);
    desk_act(d, ACTION_LESSONS);
    assert_says(d, "Two numbers together · 1 of 6");
    desk_close(d);
}

TEST(lesson_on_chords_says_how_and_takes_no_other_move)
{
    desk *d = desk_in_lesson("chord");

    desk_mouse(d, "L- l");
    pupil_reads_on(d);
    assert_says(d, "both buttons");
    pupil_answers(d, PUPIL_RIGHT, 500);
    assert_says(d, "Answer by opening around a number. Click the number with both buttons");
    pupil_knows_the_answer(d);
    assert_says(d, "Right.");
    desk_close(d);
}

TEST(idea_of_a_guess_goes_through_every_way)
{
    desk *d = desk_in_lesson("safest-cell");

    for (int way = 0; way < 3; way++) {
        desk_press(d, "Next step");
        assert_int_not_equal(pupil_sees(d, HIGHLIGHT_SUPPOSED_MINE), MS_NO_CELL);
    }
    assert_says(d, "Way 3 of 3");
    assert_says(d, "a mine in 1 of the 3 shown.");
    desk_press(d, "Next step");
    assert_int_not_equal(pupil_sees(d, HIGHLIGHT_SHARED), MS_NO_CELL);
    desk_close(d);
}

TEST(even_chance_that_is_no_coin_toss_is_not_explained_by_its_odds)
{
    enum { EVEN_CORNER = 29 };
    desk *d = desk_in_lesson("coin-toss");

    pupil_reads_on(d);
    pupil_plays(d, (ms_move){MS_MOVE_OPEN, EVEN_CORNER}, 500);
    assert_says(d, "Even odds alone are not enough.");
    assert_null(strstr(desk_words(d), "a best cell is a mine in"));
    desk_close(d);
}

TEST(lesson_that_was_left_says_where_it_goes_on)
{
    desk *d = desk_in_lesson("1-1");

    assert_null(strstr(desk_words(d), "You will go on"));
    answer_exercises(d, 2);
    desk_restart(d, true);
    pupil_opens_lesson(d, "1-1");
    assert_says(d, "You will go on from exercise 3.");
    desk_close(d);
}

TEST(two_windows_add_up_their_lessons)
{
    desk *d = desk_in_lesson("all-mines");
    desk *other = desk_beside(d);

    pupil_opens_lesson(other, "all-safe");
    answer_exercises(other, 4);
    answer_exercises(d, 4);
    assert_says(d, "Lesson: Open around a number");
    desk_close(other);
    desk_close(d);
}

TEST(leaving_a_lesson_with_work_under_way_drops_the_work)
{
    desk *d = desk_in_lesson("all-mines");

    answer_exercises(d, 3);
    pupil_reads_on(d);
    assert_true(pupil_move(d, PUPIL_RIGHT, 500));
    desk_key(d, KEY_ESCAPE);
    desk_act(d, ACTION_LESSON);
    desk_key(d, KEY_ESCAPE);
    desk_run_tasks(d);
    assert_int_equal(stack_depth(d->app), 1);
    assert_int_equal(pupil_logged(d, PROGRESS_LESSON_DONE), 0);
    desk_close(d);
}

TEST(placement_skips_only_the_chapters_whose_positions_were_all_answered)
{
    static const chapter places[PLACEMENT_QUESTIONS + 1] = {0, 0, 1, 1, 2, 3, 3, 4, 4, 4, 5, 6};

    for (int right = 0; right <= PLACEMENT_QUESTIONS; right++) {
        desk *d = desk_open();
        desk_act(d, ACTION_LESSONS);
        desk_press(d, "Skip ahead");
        desk_run_tasks(d);
        for (int i = 0; i < right; i++) {
            pupil_knows_the_answer(d);
        }
        if (right < PLACEMENT_QUESTIONS) {
            desk_press(d, "I do not see it");
            desk_run_tasks(d);
            pupil_reads_on(d);
        }
        const int first = chapter_first_lesson(places[right]);
        assert_says(d, chapter_title(text_english, places[right]));
        assert_int_equal(pupil_logged(d, PROGRESS_LESSON_SKIPPED), first);
        desk_key(d, KEY_ENTER);
        assert_string_equal(app_scene(d->app)->title, lesson_title(text_english, lesson_at(first)));
        desk_key(d, KEY_ESCAPE);
        assert_int_equal(app_next_step(d->app).lesson, first);
        desk_close(d);
    }
}

TEST(every_lesson_opens_from_the_page_whatever_is_done)
{
    desk *d = desk_open();

    desk_act(d, ACTION_LESSONS);
    for (int i = 0; i < lesson_count(); i++) {
        const lesson *l = lesson_at(i);
        if (i == chapter_first_lesson(l->chapter)) {
            desk_press(d, chapter_title(text_english, l->chapter));
        }
        desk_press(d, text_fields(text_english, lesson_title(text_english, l),
                                  lesson_also_called(text_english, l).text)
                          .text);
        desk_run_tasks(d);
        assert_string_equal(app_scene(d->app)->title, lesson_title(text_english, l));
        free(desk_paint(d).pixels);
        desk_key(d, KEY_ESCAPE);
    }
    desk_close(d);
}

TEST(lessons_of_the_first_stored_log_count_in_the_course)
{
    desk *d = desk_open();
    ms_buffer stored = read_whole(FIXTURES "/stored-v1", "training.log");

    assert_true(library_add_training(app_library(d->app), buffer_bytes(&stored)));
    desk_act(d, ACTION_LESSONS);
    assert_says(d, "Along a wall · 1 of 2");
    ms_buffer_free(&stored);
    desk_close(d);
}

TEST(missed_guess_is_explained_by_its_ways)
{
    desk *d = desk_in_lesson("safest-cell");

    pupil_reads_on(d);
    pupil_plays(d, (ms_move){MS_MOVE_OPEN, 0}, 500);
    assert_says(d, "Not quite");
    assert_says(d, "a best cell is a mine in 1. Yours is a mine in ");
    desk_press(d, "Show the ways");
    assert_says(d, "way 1 of");
    assert_int_not_equal(pupil_sees(d, HIGHLIGHT_SUPPOSED_MINE), MS_NO_CELL);
    desk_close(d);
}

TEST(lesson_that_is_left_goes_on_from_the_exercise_reached_until_it_is_passed)
{
    desk *d = desk_in_lesson("all-safe");

    answer_exercises(d, 2);
    desk_restart(d, true);
    pupil_opens_lesson(d, "all-safe");
    pupil_reads_on(d);
    assert_says(d, "Exercise 3 of 4");
    pupil_knows_the_answer(d);
    answer_exercises(d, 1);
    assert_says(d, "Lesson passed");
    pupil_opens_lesson(d, "all-safe");
    pupil_reads_on(d);
    assert_says(d, "Exercise 1 of 4");
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            idea_is_told_a_thought_at_a_time_and_proves_every_marked_cell_before_it_is_named),
        cmocka_unit_test(shown_answer_can_be_played_on_the_same_board_and_counts_for_nothing),
        cmocka_unit_test(
            only_unaided_answers_to_every_exercise_pass_a_lesson_which_ends_in_its_drill),
        cmocka_unit_test(lesson_on_chords_says_how_and_takes_no_other_move),
        cmocka_unit_test(idea_of_a_guess_goes_through_every_way),
        cmocka_unit_test(even_chance_that_is_no_coin_toss_is_not_explained_by_its_odds),
        cmocka_unit_test(lesson_that_was_left_says_where_it_goes_on),
        cmocka_unit_test(two_windows_add_up_their_lessons),
        cmocka_unit_test(leaving_a_lesson_with_work_under_way_drops_the_work),
        cmocka_unit_test(placement_skips_only_the_chapters_whose_positions_were_all_answered),
        cmocka_unit_test(every_lesson_opens_from_the_page_whatever_is_done),
        cmocka_unit_test(lessons_of_the_first_stored_log_count_in_the_course),
        cmocka_unit_test(missed_guess_is_explained_by_its_ways),
        cmocka_unit_test(lesson_that_is_left_goes_on_from_the_exercise_reached_until_it_is_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
