/* The one next step, and what games say of lessons, from real games in the window. */
#include "app/care/guidance.h"
#include "app/care/logbook.h"
#include "app/play/play.h"
#include "support/desk_words.h"
#include "support/pupil.h"

enum { DAY_S = 86400 };

/* Cell 11 is a mine that a 1-2-1 gives away, and cell 3 one of a coin toss. */
#define WALL "00000/11211/.*.*./*..*."
#define TOSS "02F*./02F31/01110/00000"

static desk *desk_with_lessons(int count)
{
    desk *d = desk_open();

    app_start_upkeep(d->app);
    desk_act(d, ACTION_DECLINE_FIRST_STEPS);
    for (int i = 0; i < count; i++) {
        logbook_add(d->app, lesson_entry(lesson_at(i), PROGRESS_LESSON_DONE));
    }
    desk_run_tasks(d);
    return d;
}

static void lose_on(desk *d, const char *picture, int cell)
{
    desk_wait(d, 2000);
    desk_play_picture(d, picture);
    desk_wait(d, 70000);
    desk_click(d, cell);
    assert_int_equal(desk_game(d)->phase, MS_LOST);
    desk_run_tasks(d);
}

static void win(desk *d, action_id level)
{
    desk_act(d, level);
    desk_click(d, 40);
    desk_wait(d, 2000);
    desk_clear_board(d);
    desk_run_tasks(d);
    desk_key(d, KEY_ESCAPE);
}

static next_kind step_on_learn(desk *d)
{
    desk_act(d, ACTION_LESSONS);
    const next_step step = app_next_step(d->app);
    assert_says(d, next_step_title(text_english, step).text);
    assert_says(d, next_step_reason(text_english, step).text);
    return step.kind;
}

TEST(lesson_that_would_have_spared_losses_comes_first_with_that_reason_in_strip_and_page)
{
    static const char reason[] = "It would have saved you from a mine in 2 of your last 3 games.";
    desk *d = desk_with_lessons(lesson_named("1-2C") + 1);

    lose_on(d, WALL, 11);
    lose_on(d, TOSS, 3);
    lose_on(d, WALL, 11);
    assert_says(d, "Next lesson: A 2 between two 1s");
    desk_press(d, "Why?");
    assert_null(strstr(desk_words(d), "Next lesson"));
    desk_act(d, ACTION_NEW_GAME);
    assert_says(d, reason);
    assert_int_equal(step_on_learn(d), NEXT_LESSON);
    assert_says(d, reason);
    desk_key(d, KEY_ENTER);
    assert_string_equal(app_scene(d->app)->title, "A 2 between two 1s");
    desk_close(d);
}

TEST(lesson_is_not_suggested_before_what_it_builds_on)
{
    desk *d = desk_with_lessons(1);

    lose_on(d, WALL, 11);
    assert_int_equal(step_on_learn(d), NEXT_LESSON);
    assert_int_equal(app_next_step(d->app).lesson, 1);
    assert_null(strstr(desk_words(d), "spared"));
    desk_close(d);
}

TEST(loss_leads_to_its_proof_and_that_to_its_lesson)
{
    desk *d = desk_with_lessons(0);

    desk_act(d, ACTION_SUGGESTIONS);
    lose_on(d, WALL, 11);
    desk_press(d, "Why?");
    for (int steps = 0; desk_find(d, "Lesson: ") == NO_ITEM; steps++) {
        assert_true(steps < 6);
        desk_press(d, "Next");
    }
    desk_press(d, "Lesson: ");
    assert_string_equal(app_scene(d->app)->title, "A 2 between two 1s");
    desk_key(d, KEY_ESCAPE);
    assert_int_equal(desk_game(d)->phase, MS_LOST);
    desk_close(d);
}

TEST(passed_lesson_comes_back_when_later_games_show_it_slipping_and_goes_when_passed_again)
{
    const int wall = lesson_named("1-2-1");
    desk *d = desk_with_lessons(wall);

    lose_on(d, WALL, 11);
    lose_on(d, WALL, 11);
    logbook_add(d->app, lesson_entry(lesson_at(wall), PROGRESS_LESSON_DONE));
    lose_on(d, WALL, 11);
    assert_int_equal(step_on_learn(d), NEXT_LESSON);
    lose_on(d, WALL, 11);
    assert_int_equal(step_on_learn(d), NEXT_LESSON_AGAIN);
    assert_says(d, "Once more: A 2 between two 1s");
    assert_says(d, "in 2 of your last 2 games.");
    assert_says(d, "Along a wall · Slipping");
    logbook_add(d->app, lesson_entry(lesson_at(wall), PROGRESS_LESSON_DONE));
    assert_int_equal(step_on_learn(d), NEXT_LESSON);
    assert_null(strstr(desk_words(d), "Slipping"));
    desk_close(d);
}

TEST(lesson_on_guessing_comes_back_after_losses_to_a_worse_guess_but_not_to_the_best)
{
    static const struct {
        const char *picture;
        int cell;
        const char *title; /* NULL if the guess was the best */
    } losses[] = {
        {"000000/011111/01F22F/012.*3/001**.", 28, "Once more: Pick the safest cell"},
        {"00001F/111121/F22F10/2.*210/*..100", 24, "Once more: Pick the guess that tells most"},
        {"00001F/111121/F22F10/2*.210/..*100", 19, NULL}};

    for (int i = 0; i < COUNT_OF(losses); i++) {
        desk *d = desk_with_lessons(lesson_count());
        lose_on(d, losses[i].picture, losses[i].cell);
        lose_on(d, losses[i].picture, losses[i].cell);
        desk_restart(d, false);
        assert_int_equal(step_on_learn(d) == NEXT_LESSON_AGAIN, losses[i].title != NULL);
        if (losses[i].title != NULL) {
            assert_says(d, losses[i].title);
            assert_says(d, "In 2 of your last 2 games, you lost on a guess that was not the best.");
            assert_says(d, "When you must guess · Slipping");
        }
        desk_close(d);
    }
}

TEST(use_without_help_shows_mastery_and_a_rare_slip_of_the_hand_takes_nothing_away)
{
    progress_entry done = lesson_entry(lesson_at(0), PROGRESS_LESSON_DONE);
    learner who = {.log = {&done, 1, 1}, .game_count = 2};

    done.at_s = 100;
    for (int i = 0; i < 2; i++) {
        who.games[i].row = (listed_game){.ended_at_s = 101, .standing = STANDING_ASSISTED};
        who.games[i].digest.patterns[MS_PATTERN_ALL_MINES].seen = i == 0 ? 20 : 0;
        who.games[i].digest.patterns[MS_PATTERN_ALL_SAFE].seen = i == 0 ? 0 : 20;
    }
    assert_int_equal(mastery_of(&who, 0), MASTERY_PASSED);
    for (int i = 0; i < 2; i++) {
        who.games[i].row.standing = STANDING_RANKED;
        who.games[i].digest.fatal_pattern = MS_PATTERN_ALL_MINES;
    }
    assert_int_equal(mastery_of(&who, 0), MASTERY_SHOWN);
    who.games[0].digest.patterns[MS_PATTERN_ALL_MINES].seen = 19;
    assert_int_equal(mastery_of(&who, 0), MASTERY_SLIPPING);
    done.at_s = 101;
    assert_int_equal(mastery_of(&who, 0), MASTERY_PASSED);
}

TEST(loss_to_a_coin_toss_offers_the_rules_without_them)
{
    desk *d = desk_with_lessons(1);

    lose_on(d, TOSS, 3);
    desk_press(d, "Play without coin tosses");
    assert_says(d, "Logic alone clears the board.");
    desk_press(d, "Fair luck");
    assert_int_equal(desk_game(d)->phase, MS_READY);
    assert_int_equal(desk_record(d)->rule, MS_RULE_FAIR);
    assert_null(strstr(desk_words(d), "coin tosses"));
    desk_close(d);
}

TEST(enough_wins_suggest_the_next_level_until_it_has_been_won)
{
    desk *d = desk_with_lessons(1);

    win(d, ACTION_BEGINNER);
    win(d, ACTION_BEGINNER);
    assert_int_not_equal(app_next_step(d->app).kind, NEXT_LEVEL);
    win(d, ACTION_BEGINNER);
    assert_int_equal(step_on_learn(d), NEXT_LEVEL);
    assert_says(d, "You won 3 of your last 3 Beginner games");
    desk_key(d, KEY_ENTER);
    assert_null(strstr(desk_words(d), "Try Intermediate"));
    assert_int_equal(ms_level_of(desk_game(d)->view.size), MS_INTERMEDIATE);
    win(d, ACTION_INTERMEDIATE);
    win(d, ACTION_BEGINNER);
    assert_int_not_equal(app_next_step(d->app).kind, NEXT_LEVEL);
    desk_close(d);
}

TEST(new_day_offers_its_boards_until_one_is_tried)
{
    desk *d = desk_with_lessons(1);

    win(d, ACTION_BEGINNER);
    win(d, ACTION_BEGINNER);
    assert_null(strstr(desk_words(d), "Today"));
    d->epoch_s += DAY_S;
    desk_act(d, ACTION_NEW_GAME);
    desk_press(d, "Today's boards");
    desk_key(d, KEY_ENTER);
    desk_run_tasks(d);
    desk_click(d, desk_record(d)->start_cell);
    desk_clear_board(d);
    desk_run_tasks(d);
    assert_int_not_equal(step_on_learn(d), NEXT_DAILY);
    d->epoch_s += DAY_S;
    assert_int_equal(step_on_learn(d), NEXT_DAILY);
    assert_says(d, "keep your streak of 1 day.");
    desk_close(d);
}

TEST(suggestion_never_shows_during_a_game_takes_no_key_and_can_be_turned_off_for_good)
{
    desk *d = desk_with_lessons(1);
    const int placements = d->placements;

    assert_says(d, "Lesson: ");
    desk_key(d, KEY_DOWN);
    desk_key(d, KEY_ENTER);
    assert_int_equal(desk_game(d)->phase, MS_PLAYING);
    assert_null(strstr(desk_words(d), "Lesson: "));
    desk_act(d, ACTION_NEW_GAME);
    desk_run_tasks(d);
    assert_int_equal(d->placements, placements);
    desk_press(d, "Turn suggestions off");
    desk_restart(d, true);
    app_start_upkeep(d->app);
    desk_run_tasks(d);
    assert_null(strstr(desk_words(d), "Lesson: "));
    assert_int_equal(step_on_learn(d), NEXT_LESSON);
    desk_close(d);
}

TEST(one_who_declines_first_steps_is_left_in_peace_and_later_offered_the_placement)
{
    desk *d = desk_with_lessons(0);

    assert_null(strstr(desk_words(d), "Find your place"));
    assert_int_equal(step_on_learn(d), NEXT_PLACEMENT);
    lose_on(d, WALL, 11);
    assert_says(d, "Find your place");
    desk_close(d);
}

static void lose_daily(desk *d)
{
    desk_run_tasks(d);
    desk_click(d, desk_record(d)->start_cell);
    desk_wait(d, 70000);
    for (int cell = 0; desk_game(d)->phase == MS_PLAYING; cell++) {
        if (desk_game(d)->layout.mines[cell]) {
            desk_click(d, cell);
        }
    }
    desk_run_tasks(d);
}

static void win_daily(desk *d)
{
    desk_act(d, ACTION_DAILY);
    desk_key(d, KEY_ENTER);
    desk_run_tasks(d);
    desk_click(d, desk_record(d)->start_cell);
    desk_clear_board(d);
    desk_run_tasks(d);
}

TEST(streak_at_stake_is_recalled_until_it_is_kept_in_any_window_and_retries_are_no_evidence)
{
    desk *d = desk_with_lessons(1);
    learner who;

    win_daily(d);
    d->epoch_s += DAY_S;
    desk_act(d, ACTION_DAILY);
    desk_key(d, KEY_ENTER);
    lose_daily(d);
    desk_press(d, "Try again");
    lose_daily(d);
    guidance_read(d->app, &who);
    assert_int_equal(who.game_count, 2);
    progress_log_free(&who.log);
    desk_act(d, ACTION_NEW_GAME);
    assert_says(d, "keep your streak");
    desk *other = desk_beside(d);
    other->epoch_s = d->epoch_s;
    win_daily(other);
    desk_input(d, (input_event){.kind = INPUT_ACTIVATED});
    assert_null(strstr(desk_words(d), "keep your streak"));
    desk_close(other);
    desk_close(d);
}

TEST(reason_about_the_last_game_goes_once_any_other_has_ended)
{
    desk *d = desk_with_lessons(1);

    lose_on(d, TOSS, 3);
    desk_act(d, ACTION_SAME_BOARD);
    desk_clear_board(d);
    desk_run_tasks(d);
    assert_int_not_equal(step_on_learn(d), NEXT_RULES);
    desk_close(d);
}

TEST(early_loss_on_a_harder_level_does_not_bar_the_way_up_for_good)
{
    desk *d = desk_with_lessons(1);

    desk_act(d, ACTION_INTERMEDIATE);
    for (int cell = 0; desk_game(d)->phase < MS_WON; cell++) {
        desk_click(d, cell);
    }
    for (int wins = 1; wins <= 10; wins++) {
        win(d, ACTION_BEGINNER);
        assert_int_equal(app_next_step(d->app).kind == NEXT_LEVEL, wins == 10);
    }
    desk_close(d);
}

TEST(game_after_a_chapter_is_asked_for_once_even_if_the_clock_is_set_back)
{
    desk *d = desk_open();

    d->epoch_s = 20000LL * DAY_S + DAY_S / 2;
    for (int i = 0; i < chapter_first_lesson(CHAPTER_TWO_NUMBERS); i++) {
        logbook_add(d->app, lesson_entry(lesson_at(i), PROGRESS_LESSON_DONE));
    }
    assert_int_equal(step_on_learn(d), NEXT_GAME);
    d->epoch_s -= 3600;
    lose_on(d, WALL, 11);
    assert_int_equal(step_on_learn(d), NEXT_LESSON);
    desk_close(d);
}

TEST(only_a_chord_that_opens_something_counts_as_its_use)
{
    for (int fires = 0; fires < 2; fires++) {
        desk *d = desk_with_lessons(3);
        for (int i = 0; i < 3; i++) {
            desk_wait(d, 2000);
            desk_play_picture(d, "00000/11100/.F111/*...*");
            desk_mouse(d, fires ? "M12 m" : "M14 m");
            desk_click(d, 15);
            desk_run_tasks(d);
        }
        desk_act(d, ACTION_LESSONS);
        desk_press(d, "1. One number");
        assert_says(d, fires ? "a chord. · Used in your games" : "a chord. · Passed");
        desk_close(d);
    }
}

TEST(unfolded_chapter_scrolls_its_lessons_into_view)
{
    desk *d = desk_open();

    desk_act(d, ACTION_LESSONS);
    desk_press(d, "7. When you must guess");
    const layout *l = app_layout(d->app);
    const int last =
        desk_find(d, lesson_title(text_english, lesson_at(lesson_named("useful-guess"))));
    assert_int_not_equal(last, NO_ITEM);
    assert_true(l->items[last].bottom <= l->clips[last].bottom);
    assert_true(l->items[last].top >= l->clips[last].top && !rect_is_empty(l->clips[last]));
    desk_close(d);
}

TEST(why_and_the_next_step_blame_a_loss_on_the_same_pattern)
{
    int blamed = 0;

    for (int seed = 0; seed < rounds(20); seed++) {
        desk *d = desk_open();
        learner who;
        d->random = ms_random_from_seed(seed);
        desk_act(d, ACTION_INTERMEDIATE);
        while (desk_game(d)->phase < MS_WON) {
            desk_wait(d, 30000);
            desk_click(d, ms_random_below(&d->random, 256));
        }
        desk_run_tasks(d);
        guidance_read(d->app, &who);
        const int pattern = who.games[0].digest.fatal_pattern;
        assert_true(pattern == MS_PATTERN_NONE ||
                    pattern == (int)play_of(stack_top(d->app))->coach.evidence.pattern);
        blamed += pattern != MS_PATTERN_NONE;
        progress_log_free(&who.log);
        desk_close(d);
    }
    assert_true(blamed >= 10);
}

TEST(lesson_is_spoken_of_once_though_it_is_worded_anew_after_a_game)
{
    desk *d = desk_with_lessons(1);

    lose_on(d, WALL, 11);
    assert_says(d, "Next lesson: ");
    desk_act(d, ACTION_NEW_GAME);
    assert_says(d, "Lesson: ");
    assert_string_equal(d->announced.text, "New game.");
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            lesson_that_would_have_spared_losses_comes_first_with_that_reason_in_strip_and_page),
        cmocka_unit_test(lesson_is_not_suggested_before_what_it_builds_on),
        cmocka_unit_test(loss_leads_to_its_proof_and_that_to_its_lesson),
        cmocka_unit_test(
            passed_lesson_comes_back_when_later_games_show_it_slipping_and_goes_when_passed_again),
        cmocka_unit_test(
            lesson_on_guessing_comes_back_after_losses_to_a_worse_guess_but_not_to_the_best),
        cmocka_unit_test(
            use_without_help_shows_mastery_and_a_rare_slip_of_the_hand_takes_nothing_away),
        cmocka_unit_test(loss_to_a_coin_toss_offers_the_rules_without_them),
        cmocka_unit_test(enough_wins_suggest_the_next_level_until_it_has_been_won),
        cmocka_unit_test(new_day_offers_its_boards_until_one_is_tried),
        cmocka_unit_test(
            suggestion_never_shows_during_a_game_takes_no_key_and_can_be_turned_off_for_good),
        cmocka_unit_test(
            one_who_declines_first_steps_is_left_in_peace_and_later_offered_the_placement),
        cmocka_unit_test(
            streak_at_stake_is_recalled_until_it_is_kept_in_any_window_and_retries_are_no_evidence),
        cmocka_unit_test(reason_about_the_last_game_goes_once_any_other_has_ended),
        cmocka_unit_test(early_loss_on_a_harder_level_does_not_bar_the_way_up_for_good),
        cmocka_unit_test(game_after_a_chapter_is_asked_for_once_even_if_the_clock_is_set_back),
        cmocka_unit_test(only_a_chord_that_opens_something_counts_as_its_use),
        cmocka_unit_test(unfolded_chapter_scrolls_its_lessons_into_view),
        cmocka_unit_test(why_and_the_next_step_blame_a_loss_on_the_same_pattern),
        cmocka_unit_test(lesson_is_spoken_of_once_though_it_is_worded_anew_after_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
