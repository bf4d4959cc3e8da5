/* The report's page, on games whose every wait is known. */
#include "app/insight/report_page.h"
#include "app/review/review.h"
#include "library/index/digests.h"
#include "library/stored_names.h"
#include "support/desk_words.h"
#include "support/games.h"

#include <string.h>

/* Cell 14 opens the two lowest rows, which show 1-1 from the left wall: cell 2 is safe. */
#define WALL "*..*..*/......./......."
enum { WALL_START = 14, WALL_SAFE = 2, WALL_MINE = 3 };

static void open_report(desk *d)
{
    desk_key(d, WITH_CONTROL | 'E');
    desk_run_tasks(d);
    assert_int_equal(app_scene(d->app)->kind, SCREEN_PAGE);
    free(desk_paint(d).pixels);
}

static void click_after(desk *d, int wait_ms, int cell)
{
    desk_wait(d, wait_ms);
    desk_click(d, cell);
}

static desk *lost_on_the_wall(void)
{
    desk *d = desk_from_picture(WALL);

    desk_click(d, WALL_START);
    click_after(d, 3000, WALL_SAFE);
    click_after(d, 500, WALL_MINE);
    desk_run_tasks(d);
    return d;
}

/* Opens cells one by one, with `step_ms` before each. */
static game_record record_of(const char *picture, const int *cells, int count, int step_ms)
{
    ms_game game = game_from_picture(picture);
    game_record record;

    assert_ok(record_init(&record, game.view.size));
    memcpy(record.replay.layout.mines, game.layout.mines, (size_t)ms_cell_count(game.view.size));
    record.dealt = true;
    for (int i = 0; i < count; i++) {
        assert_ok(ms_replay_append(&record.replay, ms_event_on_cell(game.view.size, MS_EVENT_OPEN,
                                                                    cells[i], i * step_ms)));
    }
    ms_game_free(&game);
    return record;
}

static void show(desk *d, game_record record)
{
    report_open(d->app, &record);
    desk_refresh(d);
    desk_run_tasks(d);
    free(desk_paint(d).pixels);
}

TEST(there_is_no_report_before_a_game_has_ended)
{
    desk *d = desk_open();

    desk_key(d, WITH_CONTROL | 'E');
    assert_int_equal(app_scene(d->app)->kind, SCREEN_GAME);
    desk_close(d);
}

TEST(report_names_the_error_and_the_pattern_that_was_waited_for)
{
    desk *d = lost_on_the_wall();

    open_report(d);
    assert_says(d, "Lost");
    assert_says(d, "No guesses");
    assert_says(d, "1 mistake");
    assert_says(d, "share a mine (1-1) · At: 3.00 s · Wait: 3.00 s");
    assert_says(d, "3BV solved · 1 after 0.00 s · 2 after 3.00 s · 2 after 3.50 s");
    desk_close(d);
}

TEST(board_is_shaded_and_spoken_by_the_wait_on_each_cell)
{
    desk *d = lost_on_the_wall();

    open_report(d);
    const scene *s = app_scene(d->app);
    assert_int_equal(scene_cell(s, WALL_SAFE).heat, MAX_HEAT);
    assert_in_range(scene_cell(s, WALL_MINE).heat, 1, MAX_HEAT / 2);
    assert_int_equal(scene_cell(s, WALL_START).heat, 0);
    assert_string_equal(s->board.note(s->board.note_context, WALL_SAFE).text,
                        "Waited 3.00 s · Two numbers that share a mine (1-1)");
    desk_mouse(d, ">2");
    assert_says(d, "Waited 3.00 s");
    desk_close(d);
}

TEST(a_moment_or_a_cell_opens_the_replay_just_before_that_move)
{
    desk *d = lost_on_the_wall();

    open_report(d);
    desk_press(d, "Wait: 3.00 s");
    assert_true(review_is(stack_top(d->app)));
    assert_true(ms_is_open(desk_game(d)->view.cells[WALL_START]));
    assert_false(ms_is_open(desk_game(d)->view.cells[WALL_SAFE]));
    assert_int_equal(app_scene(d->app)->board.outlined_cell, WALL_SAFE);
    assert_says(d, "Waited 3.00 s");
    desk_key(d, KEY_ESCAPE);
    assert_says(d, "Where the time went");
    desk_click(d, 7);
    assert_says(d, "Where the time went");
    desk_click(d, WALL_MINE);
    assert_int_equal(desk_game(d)->phase, MS_PLAYING);
    assert_true(ms_is_open(desk_game(d)->view.cells[WALL_SAFE]));
    desk_close(d);
}

TEST(review_from_a_report_is_of_its_game_and_not_the_last)
{
    desk *d = lost_on_the_wall();

    show(d, record_of("*.*.", (int[]){1, 3}, 2, 700));
    desk_press(d, "Guesses and mistakes");
    assert_int_equal(desk_game(d)->view.size.width, 4);
    desk_close(d);
}

TEST(luck_is_the_chance_of_the_guesses_taken)
{
    desk *d = desk_open();

    show(d, record_of("*.../....", (int[]){3, 0}, 2, 900));
    assert_says(d, "50% · The chance of surviving 1 guess. Bad luck ended this game.");
    assert_says(d, "No mistakes");
    desk_close(d);
}

TEST(without_a_trace_time_is_not_divided)
{
    desk *d = desk_open();

    show(d, record_of(WALL, (int[]){WALL_START, WALL_SAFE}, 2, 900));
    assert_says(d, "no mouse trace");
    assert_null(strstr(desk_words(d), "Thinking"));
    desk_close(d);
}

TEST(games_of_one_click_or_none_claim_nothing_about_time)
{
    desk *d = desk_open();

    for (int clicks = 0; clicks < 2; clicks++) {
        show(d, record_of("*...", (int[]){3}, clicks, 0));
        assert_says(d, "too short");
        assert_says(d, "Too few moves");
    }
    show(d, record_of("*...", (int[]){0}, 1, 0));
    assert_says(d, "Bad luck");
    assert_int_equal(stack_depth(d->app), 2);
    desk_close(d);
}

TEST(leaving_before_the_analysis_is_in_drops_it)
{
    desk *d = lost_on_the_wall();

    desk_key(d, WITH_CONTROL | 'E');
    assert_says(d, "Analysing");
    desk_key(d, KEY_ESCAPE);
    desk_run_tasks(d);
    assert_int_equal(app_scene(d->app)->kind, SCREEN_GAME);
    desk_close(d);
}

TEST(a_report_on_the_mines_of_a_running_game_takes_its_rank)
{
    desk *d = desk_from_picture(WALL);

    desk_click(d, WALL_START);
    show(d, record_of(WALL, (int[]){WALL_START, WALL_MINE}, 2, 900));
    desk_key(d, KEY_ESCAPE);
    assert_int_not_equal(desk_record(d)->standing, STANDING_RANKED);
    desk_close(d);
}

TEST(a_game_from_a_position_leaves_out_what_was_done_already)
{
    desk *d = desk_open();
    ms_game start = game_from_picture("*..*..*/1111111/0000000");
    game_record record = record_of(WALL, (int[]){WALL_SAFE, 1}, 2, 900);

    assert_ok(ms_replay_set_up(&record.replay, &start.view));
    show(d, record);
    assert_says(d, "Given up");
    assert_says(d, "3BV 2/4");
    assert_says(d, "Wait: 0.90 s");
    ms_game_free(&start);
    desk_close(d);
}

TEST(the_largest_board_fits_the_page)
{
    const ms_size size = {MS_MAX_SIDE, MS_MAX_SIDE, 2};
    desk *d = desk_open();
    game_record record;

    assert_ok(record_init(&record, size));
    record.replay.layout.mines[1] = record.replay.layout.mines[MS_MAX_SIDE] = 1;
    record.dealt = true;
    assert_ok(ms_replay_append(&record.replay, ms_event_on_cell(size, MS_EVENT_OPEN, 9999, 0)));
    assert_ok(ms_replay_append(&record.replay, ms_event_on_cell(size, MS_EVENT_OPEN, 0, 2000)));
    show(d, record);
    assert_says(d, "Won");
    assert_in_range(rect_width(app_layout(d->app)->viewport), MS_MAX_SIDE, 470);
    desk_close(d);
}

/* After the opening, each of five flags goes on a mine that one number shows. */
static game_record easy_game(int step_ms)
{
    game_record record = record_of("...................../...................../"
                                   "..*...*...*...*...*../...................../"
                                   "....................*/...................*.",
                                   (int[]){0}, 1, 0);
    const ms_size size = record.replay.layout.size;

    for (int i = 0; i < 5; i++) {
        assert_ok(ms_replay_append(
            &record.replay, ms_event_on_cell(size, MS_EVENT_MARK, 44 + 4 * i, (i + 1) * step_ms)));
    }
    return record;
}

static void keep_paced(desk *d, uint64_t id, ms_size size, game_standing standing, uint16_t pace_ms)
{
    list_rows(d->storage,
              &(listed_game){.id = id,
                             .ending = 1,
                             .player = "",
                             .size = size,
                             .standing = (uint8_t)standing,
                             .outcome = ENDED_LOST},
              1);
    store_digest(app_library(d->app), id, 1, (digest){.easy_moves = 9, .easy_median_ms = pace_ms});
}

TEST(usual_pace_takes_five_other_unaided_games_of_the_same_size)
{
    const ms_size size = {21, 6, 7};
    desk *d = desk_open();

    for (uint16_t i = 1; i <= 4; i++) {
        keep_paced(d, i, size, STANDING_RANKED, (uint16_t)(300 + 100 * i));
    }
    keep_paced(d, 0, size, STANDING_RANKED, 50);
    keep_paced(d, 5, size, STANDING_ASSISTED, 50);
    keep_paced(d, 6, ms_level_size(MS_EXPERT), STANDING_RANKED, 50);
    show(d, easy_game(400));
    assert_says(d, "0.40 s · Per easy move. Too few games");
    keep_paced(d, 7, size, STANDING_RANKED, 9000);
    show(d, easy_game(400));
    assert_says(d, "Faster than usual · 0.40 s per easy move, against your usual 0.60 s.");
    show(d, easy_game(610));
    assert_says(d, "Your usual pace");
    show(d, easy_game(700));
    assert_says(d, "Slower than usual");
    desk_close(d);
}

TEST(another_players_game_has_their_name_and_is_not_measured_against_the_usual)
{
    desk *d = desk_open();
    game_record theirs = easy_game(700);

    for (uint16_t i = 1; i <= 5; i++) {
        keep_paced(d, i, theirs.replay.layout.size, STANDING_RANKED, 400);
    }
    strcpy(theirs.replay.player, "Champion");
    show(d, theirs);
    assert_says(d, "Champion |");
    assert_says(d, "0.70 s · Per easy move. |");
    assert_null(strstr(desk_words(d), "usual"));
    assert_null(strstr(desk_words(d), "your"));
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_no_report_before_a_game_has_ended),
        cmocka_unit_test(report_names_the_error_and_the_pattern_that_was_waited_for),
        cmocka_unit_test(board_is_shaded_and_spoken_by_the_wait_on_each_cell),
        cmocka_unit_test(a_moment_or_a_cell_opens_the_replay_just_before_that_move),
        cmocka_unit_test(review_from_a_report_is_of_its_game_and_not_the_last),
        cmocka_unit_test(luck_is_the_chance_of_the_guesses_taken),
        cmocka_unit_test(without_a_trace_time_is_not_divided),
        cmocka_unit_test(games_of_one_click_or_none_claim_nothing_about_time),
        cmocka_unit_test(leaving_before_the_analysis_is_in_drops_it),
        cmocka_unit_test(a_report_on_the_mines_of_a_running_game_takes_its_rank),
        cmocka_unit_test(a_game_from_a_position_leaves_out_what_was_done_already),
        cmocka_unit_test(the_largest_board_fits_the_page),
        cmocka_unit_test(usual_pace_takes_five_other_unaided_games_of_the_same_size),
        cmocka_unit_test(another_players_game_has_their_name_and_is_not_measured_against_the_usual),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
