/* Help says what it will cost before it costs it. */
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/play/play.h"
#include "library/index/totals.h"
#include "support/desk_words.h"

#define GAME "11..*/*..../..*.."
#define COST "This game then counts as not won in your records"

static const action_id costly[] = {ACTION_HINT,      ACTION_ODDS,      ACTION_UNDO,
                                   ACTION_COPY_CODE, ACTION_COPY_LINK, ACTION_SAVE_BOARD};

static bool counts(const desk *d)
{
    return match_record(play_of(stack_at(d->app, stack_depth_of_game(d->app) - 1))->match)
               ->standing == STANDING_RANKED;
}

/* Lets what was asked for come about. */
static void follow_through(desk *d)
{
    desk_run_tasks(d);
    if (d->request.kind == REQUEST_SAVE_FILE) {
        desk_choose_file(d, "board.mine");
    }
}

static void ask(desk *d, action_id id)
{
    desk_act(d, id);
    follow_through(d);
}

static desk *start_daily(void)
{
    desk *d = desk_open();

    desk_act(d, ACTION_DAILY);
    desk_key(d, KEY_ENTER);
    desk_run_tasks(d);
    assert_true(mode_of(desk_record(d)->origin)->one_try);
    desk_click(d, desk_record(d)->start_cell);
    return d;
}

TEST(no_action_costs_a_rank_at_its_first_press)
{
    for (action_id id = ACTION_NONE + 1; id < ACTION_COUNT; id++) {
        for (int daily = 0; daily < 2; daily++) {
            desk *d = daily ? start_daily() : desk_from_picture(GAME);
            const uint64_t game_id = desk_record(d)->id;
            ask(d, id);
            const game *g = play_of(stack_at(d->app, stack_depth_of_game(d->app) - 1));
            if (match_record(g->match)->id == game_id && !counts(d)) {
                fail_msg("%s cost the rank unasked", action_table[id].name);
            }
            desk_close(d);
        }
    }
}

TEST(cost_is_shown_and_spoken_and_the_same_press_or_the_button_pays_it)
{
    for (int i = 0; i < 4 * COUNT_OF(costly); i++) {
        desk *d = desk_from_picture(GAME);
        if (i & 1) {
            desk_act(d, ACTION_BUTTONS);
        }
        const rect window = d->window.client;
        desk_act(d, costly[i / 4]);
        assert_true(i & 1 || rect_equal(window, d->window.client));
        assert_holds(d->announced.text, COST);
        assert_says(d, COST);
        assert_null(strstr(desk_words(d), "streak"));
        assert_true(d->waiting_count == 0 && d->clipboard.size == 0 && counts(d));
        if (i & 2) {
            desk_click_item(d, desk_control(d, "Yes"), 0);
        } else {
            desk_act(d, costly[i / 4]);
        }
        follow_through(d);
        assert_false(counts(d));
        assert_null(strstr(desk_words(d), COST));
        desk_close(d);
    }
}

TEST(question_stops_no_clock_and_goes_with_esc_cancel_a_move_or_a_pause)
{
    for (int way = 0; way < 5; way++) {
        desk *d = desk_from_picture(GAME);
        if (way == 1) {
            desk_act(d, ACTION_BUTTONS);
        }
        desk_key(d, 'H');
        assert_holds(d->announced.text, "Press H again");
        desk_wait(d, 5000);
        assert_int_equal(app_scene(d->app)->board.seconds, 5);
        if (way == 0) {
            desk_key(d, KEY_ESCAPE);
        } else if (way == 1) {
            desk_press(d, "No");
        } else if (way == 2) {
            desk_key(d, 'P');
            desk_key(d, 'P');
        } else {
            desk_mouse(d, way == 3 ? "L2 l" : "R4 r");
        }
        assert_null(strstr(desk_words(d), COST));
        ask(d, ACTION_HINT);
        assert_true(counts(d));
        desk_close(d);
    }
}

TEST(one_kind_of_help_does_not_answer_for_another)
{
    desk *d = desk_from_picture(GAME);

    ask(d, ACTION_HINT);
    ask(d, ACTION_ODDS);
    assert_says(d, "Yes (O)");
    assert_true(counts(d));
    desk_close(d);
}

TEST(streak_that_is_named_is_the_one_that_ends)
{
    const game_filter ranked = {.groups = 1U << GROUP_RANKED};
    desk *d = desk_from_picture(GAME);

    for (int wins = 0; wins < 2; wins++) {
        desk_clear_board(d);
        desk_key(d, KEY_ESCAPE);
        desk_play_picture(d, GAME);
    }
    ask(d, ACTION_HINT);
    assert_says(d, "Your winning streak of 2 will end.");
    ask(d, ACTION_HINT);
    desk_clear_board(d);
    const game_totals after = totals_of(library_index(app_library(d->app)), &ranked);
    assert_true(after.streak == 0 && after.best_streak == 2 && after.won == 2);
    desk_close(d);
}

TEST(daily_board_names_its_own_cost_also_for_starting_it_again)
{
    for (int again = 0; again < 2; again++) {
        desk *d = start_daily();
        const uint64_t id = desk_record(d)->id;
        ask(d, again ? ACTION_SAME_BOARD : ACTION_HINT);
        assert_says(d, "no star or time");
        assert_null(strstr(desk_words(d), "records"));
        assert_true(counts(d) && desk_record(d)->id == id);
        ask(d, again ? ACTION_SAME_BOARD : ACTION_HINT);
        assert_false(counts(d));
        assert_null(strstr(desk_words(d), "records"));
        desk_close(d);
    }
}

TEST(nothing_is_asked_when_nothing_is_left_to_lose)
{
    desk *d = desk_from_picture(GAME);

    desk_click(d, 4);
    ask(d, ACTION_UNDO);
    assert_int_equal(desk_game(d)->phase, MS_PLAYING);
    for (int i = 0; i < COUNT_OF(costly); i++) {
        ask(d, costly[i]);
        assert_null(strstr(desk_words(d), "Yes"));
    }
    desk_close(d);
}

TEST(first_words_of_a_hint_point_at_the_board)
{
    desk *d = start_daily();
    int marked = 0;

    ask(d, ACTION_HINT);
    ask(d, ACTION_HINT);
    assert_says(d, "Look at ");
    for (int cell = 0; cell < ms_cell_count(desk_game(d)->view.size); cell++) {
        marked += scene_cell(app_scene(d->app), cell).highlight == HIGHLIGHT_CLUE;
    }
    assert_true(marked > 0);
    assert_false(action_enabled(d->app, ACTION_HINT_BACK));
    desk_close(d);
}

TEST(double_click_on_the_bulb_does_not_pay)
{
    desk *d = start_daily();

    desk_press(d, "Hint");
    desk_press(d, "Hint");
    desk_run_tasks(d);
    assert_true(counts(d));
    assert_says(d, "Yes");
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_action_costs_a_rank_at_its_first_press),
        cmocka_unit_test(cost_is_shown_and_spoken_and_the_same_press_or_the_button_pays_it),
        cmocka_unit_test(question_stops_no_clock_and_goes_with_esc_cancel_a_move_or_a_pause),
        cmocka_unit_test(one_kind_of_help_does_not_answer_for_another),
        cmocka_unit_test(streak_that_is_named_is_the_one_that_ends),
        cmocka_unit_test(daily_board_names_its_own_cost_also_for_starting_it_again),
        cmocka_unit_test(nothing_is_asked_when_nothing_is_left_to_lose),
        cmocka_unit_test(first_words_of_a_hint_point_at_the_board),
        cmocka_unit_test(double_click_on_the_bulb_does_not_pay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
