/* The review, on games whose every wait is known. */
#include "app/review/review.h"
#include "library/index/digests.h"
#include "library/stored_names.h"
#include "support/desk_words.h"
#include "support/games.h"
#include "support/recorded_games.h"
#include "view/items/slider.h"

#include <string.h>

/* Cell 14 opens the two lowest rows, which show 1-1 from the left wall: cell 2 is safe. */
#define WALL "*..*..*/......./......."
enum { WALL_START = 14, WALL_SAFE = 2, WALL_MINE = 3 };

static void open_review(desk *d)
{
    desk_key(d, WITH_CONTROL | 'E');
    desk_run_tasks(d);
    assert_true(review_is(stack_top(d->app)));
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
    review_open(d->app, &record, REVIEW_LEADING);
    desk_refresh(d);
    desk_run_tasks(d);
    free(desk_paint(d).pixels);
}

TEST(there_is_no_review_before_a_game_has_ended)
{
    desk *d = desk_open();

    desk_key(d, WITH_CONTROL | 'E');
    assert_int_equal(app_scene(d->app)->kind, SCREEN_GAME);
    desk_close(d);
}

TEST(a_loss_opens_on_the_move_that_lost_with_whose_game_it_is_and_when)
{
    desk *d = lost_on_the_wall();

    open_review(d);
    assert_says(d, "Lost on a provable mine · 7×3/3 | You · ");
    assert_says(d, "Provable mine · At 3.50 s · took 0.50 s · ended the game");
    assert_true(desk_game(d)->phase == MS_PLAYING &&
                ms_is_open(desk_game(d)->view.cells[WALL_SAFE]));
    assert_int_equal(app_scene(d->app)->board.outlined_cell, WALL_MINE);
    desk_press(d, "Why?");
    desk_run_tasks(d);
    for (int steps = 0; steps < 9; steps++) {
        desk_key(d, 'H');
    }
    assert_int_equal(scene_cell(app_scene(d->app), WALL_MINE).highlight, HIGHLIGHT_MINE);
    desk_press(d, "Lesson");
    assert_int_equal(stack_top(d->app)->kind->place, ACTION_LESSONS);
    desk_key(d, KEY_ESCAPE);
    assert_int_equal(desk_game(d)->phase, MS_PLAYING);
    desk_close(d);
}

TEST(trying_is_play_on_the_same_board_and_one_key_returns)
{
    desk *d = lost_on_the_wall();
    const scene *s = app_scene(d->app);
    listed_game last;

    open_review(d);
    const rect board = app_layout(d->app)->viewport;
    desk_key(d, KEY_ENTER);
    assert_true(s->board.takes_moves && rect_equal(board, app_layout(d->app)->viewport));
    assert_int_equal(s->board.outlined_cell, WALL_SAFE);
    desk_click(d, WALL_MINE);
    desk_run_tasks(d);
    assert_says(d, "You hit a mine. | The board already proved");
    desk_press(d, "Start again");
    desk_click(d, 4);
    desk_run_tasks(d);
    assert_says(d, "That was sure to be safe.");

    desk_key(d, KEY_ESCAPE);
    assert_true(review_is(stack_top(d->app)) && desk_game(d)->view.cells[4] == MS_COVERED);
    assert_int_equal(s->board.outlined_cell, WALL_MINE);
    assert_int_equal(desk_listed(d, &last), 1);
    desk_close(d);
}

TEST(why_on_a_guess_shows_the_odds_and_keeps_its_mark)
{
    desk *d = desk_open();

    show(d, record_of("*.../....", (int[]){3, 0}, 2, 900));
    desk_press(d, "Why?");
    desk_run_tasks(d);
    assert_true(scene_cell(app_scene(d->app), 0).risk_percent == 50 &&
                app_scene(d->app)->board.outlined_cell == 0);
    desk_mouse(d, ">4");
    assert_says(d, "Chance of a mine: 50%");
    desk_close(d);
}

TEST(a_lucky_guess_while_trying_is_called_one)
{
    desk *d = desk_open();

    show(d, record_of("*.../....", (int[]){3, 0}, 2, 900));
    desk_key(d, KEY_ENTER);
    desk_click(d, 4);
    desk_run_tasks(d);
    assert_says(d, "That was a guess, 50% safe.");
    desk_close(d);
}

TEST(a_crowded_stack_forgets_a_try_with_its_review)
{
    desk *d = lost_on_the_wall();

    for (int i = 0; i < 6; i++) {
        desk_key(d, WITH_CONTROL | 'E');
        desk_run_tasks(d);
        desk_key(d, KEY_ENTER);
        desk_act(d, i % 2 == 0 ? ACTION_LADDER : ACTION_DRILLS);
    }
    while (stack_depth(d->app) > 1) {
        desk_key(d, KEY_ESCAPE);
        free(desk_paint(d).pixels);
    }
    assert_int_equal(desk_game(d)->phase, MS_LOST);
    desk_close(d);
}

TEST(the_board_shows_one_of_the_trail_the_time_on_each_cell_and_the_odds)
{
    desk *d = lost_on_the_wall();
    const scene *s = app_scene(d->app);

    open_review(d);
    assert_true(s->board.trail_count == 2 && s->board.heat == NULL);
    desk_choose(d, "Show", "Time on each cell");
    assert_true(scene_cell(s, WALL_SAFE).heat == MAX_HEAT && s->board.trail_count == 0);
    assert_between(scene_cell(s, WALL_MINE).heat, 1, MAX_HEAT / 2);
    assert_string_equal(s->board.note(s->board.note_context, WALL_SAFE).text,
                        "Waited 3.00 s · Two numbers that share a mine (1-1)");
    desk_choose(d, "Show", "Odds");
    desk_run_tasks(d);
    assert_true(scene_cell(s, WALL_MINE).risk_percent == 100 && s->board.heat == NULL);
    desk_key(d, 'O');
    assert_says(d, "Show: Time on each cell");
    desk_close(d);
}

TEST(a_cell_or_a_mark_on_the_seek_bar_goes_to_just_before_its_move)
{
    desk *d = lost_on_the_wall();
    const scene *s = app_scene(d->app);

    open_review(d);
    desk_click(d, WALL_SAFE);
    assert_true(ms_is_open(desk_game(d)->view.cells[WALL_START]) &&
                desk_game(d)->view.cells[WALL_SAFE] == MS_COVERED);
    assert_int_equal(s->board.outlined_cell, WALL_SAFE);
    desk_click(d, 7);
    assert_says(d, "No move was made here.");

    const int bar = desk_find(d, "Place in the replay");
    const rect box = app_layout(d->app)->items[bar];
    assert_int_equal(slider_mark_at(&d->app->display.ruler, &s->items[bar], box,
                                    (point){box.right - 7, box.bottom - 7})
                         ->icon,
                     ICON_SQUARE);
    desk_close(d);
}

TEST(without_a_trace_no_pointer_or_path_is_made_up)
{
    desk *d = desk_open();
    const scene *s = app_scene(d->app);

    desk_act(d, ACTION_COUNTERS);
    show(d, record_of(WALL, (int[]){WALL_START, WALL_SAFE, 4}, 3, 900));
    desk_key(d, KEY_END);
    desk_key(d, KEY_LEFT);
    assert_true(s->board.trail_jumps && s->board.trail_count == 2 && !s->board.has_pointer);
    assert_says(d, "Show: Order of moves");
    assert_says(d, "Path · –");
    desk_close(d);
}

TEST(with_a_trace_the_trail_is_the_pointers_own_way_and_is_repainted_as_it_goes)
{
    desk *d = desk_open();
    const scene *s = app_scene(d->app);
    game_record record = record_of(WALL, (int[]){WALL_START}, 1, 0);

    for (int i = 0; i < 40; i++) {
        assert_ok(
            ms_replay_append(&record.replay, (ms_event){100 * i, (int16_t)(8 + 2 * i),
                                                        (int16_t)(8 + i % 5 * 8), MS_EVENT_MOVE}));
    }
    show(d, record);
    desk_key(d, WITH_CONTROL | 'W');
    d->mirror = desk_paint(d);
    desk_wait(d, 2500);
    assert_true(s->board.has_pointer && !s->board.trail_jumps);
    assert_between(s->board.trail_count, 15, 16);

    const canvas whole = desk_paint(d);
    assert_memory_equal(whole.pixels, d->mirror.pixels,
                        sizeof(colour) * (size_t)(whole.stride * rect_height(whole.area)));
    free(whole.pixels);
    free(d->mirror.pixels);
    d->mirror.pixels = NULL;
    desk_close(d);
}

TEST(the_time_tab_gives_the_budget_and_the_luck_and_leaves_the_board_still)
{
    desk *d = desk_open();

    show(d, record_of("*.../....", (int[]){3, 0}, 2, 1900));
    assert_says(d, "Lost on an unavoidable guess");
    const rect board = app_layout(d->app)->viewport;
    desk_press(d, "Time");
    assert_says(d, "Guessing · 1.90 s");
    assert_says(d, "Chance of surviving the guesses · 50%");
    assert_true(rect_equal(board, app_layout(d->app)->viewport));
    desk_close(d);
}

TEST(games_of_one_click_or_none_claim_nothing_about_time)
{
    desk *d = desk_open();

    for (int clicks = 0; clicks < 2; clicks++) {
        show(d, record_of("*...", (int[]){3}, clicks, 0));
        assert_says(d, "No moment stands out");
        desk_press(d, "Time");
        assert_says(d, "too short");
    }
    show(d, record_of("*...", (int[]){0}, 1, 0));
    assert_says(d, "Lost on an unavoidable guess");
    assert_int_equal(stack_depth(d->app), 2);
    desk_close(d);
}

TEST(a_guess_that_had_to_come_has_one_verdict_in_the_strip_the_review_the_list_and_progress)
{
    /* Cell 1 is safe once the board is opened, and nothing can be known behind the wall. */
    desk *d = desk_from_picture("...*.../*..*.*./...*.../...*.../...*...");

    desk_click(d, 28);
    desk_wait(d, 70000);
    desk_click(d, 12);
    desk_run_tasks(d);
    assert_says(d, "playing on would not have settled it");
    assert_int_equal(app_scene(d->app)->board.safe_cell, MS_NO_CELL);
    open_review(d);
    assert_says(d, "Lost on an unavoidable guess");
    desk_act(d, ACTION_LIBRARY);
    assert_says(d, "Lost on an unavoidable guess");
    desk_act(d, ACTION_STATISTICS);
    assert_says(d, "Lost on an unavoidable guess · 1 (100%)");
    desk_press(d, "All figures");
    assert_says(d, "Lost on an unavoidable guess · Ranked: 1");
    desk_close(d);
}

TEST(a_chord_that_lost_leads_to_its_wrong_flag)
{
    desk *d = desk_from_picture(WALL);

    desk_click(d, WALL_START);
    desk_wait(d, 500);
    desk_mouse(d, "R1 r M7 m");
    open_review(d);
    assert_says(d, "Lost on a wrong flag");
    assert_int_equal(app_scene(d->app)->board.outlined_cell, 1);
    desk_key(d, KEY_ENTER);
    desk_mouse(d, "R1 r");
    assert_says(d, "That flag was wrong, so it is right to take it back.");
    desk_mouse(d, "R1 r");
    assert_null(strstr(desk_words(d), "take it back"));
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

TEST(a_review_of_the_mines_of_a_running_game_takes_its_rank)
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
    desk_press(d, "Time");
    assert_says(d, "3BV 2/4");
    ms_game_free(&start);
    desk_close(d);
}

TEST(the_largest_board_scrolls_to_its_moment)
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
    assert_true(rect_meets(app_layout(d->app)->viewport,
                           layout_cell(app_layout(d->app), stack_top(d->app)->cursor)));
    desk_close(d);
}

static game_record expert_win(uint64_t seed, int step_ms)
{
    ms_solver *solver = ms_solver_create(NULL);
    game_record record = {.id = seed,
                          .dealt = true,
                          .start_cell = MS_NO_CELL,
                          .replay =
                              recorded_logician(solver, ms_level_size(MS_EXPERT), seed, true)};

    for (int i = 0; i < record.replay.event_count; i++) {
        record.replay.events[i].time_ms = i * step_ms;
    }
    ms_solver_destroy(solver);
    return record;
}

static void keep_win(desk *d, uint64_t id, int32_t time_ms, uint16_t bbbv, game_standing standing)
{
    list_rows(d->storage,
              &(listed_game){.id = id,
                             .ending = 1,
                             .player = "",
                             .size = ms_level_size(MS_EXPERT),
                             .time_ms = time_ms,
                             .bbbv = bbbv,
                             .standing = (uint8_t)standing},
              1);
    store_digest(app_library(d->app), id, 1, (digest){.zini = (uint16_t)(bbbv * 2 / 3)});
}

TEST(a_wins_verdict_is_its_place_among_the_players_own_allowing_for_the_board)
{
    desk *d = desk_open();
    game_record game = expert_win(99, 300);
    const int32_t time_ms = game.replay.events[game.replay.event_count - 1].time_ms;

    keep_win(d, 1, 2 * time_ms, 170, STANDING_RANKED);
    keep_win(d, 2, time_ms + 1000, 400, STANDING_RANKED);
    keep_win(d, 3, time_ms / 2, 170, STANDING_ASSISTED);
    show(d, game);
    assert_says(d, "Your best time. Allowing for the board, faster than 1 of your 2 other wins.");

    keep_win(d, 4, time_ms - 1000, 60, STANDING_RANKED);
    show(d, expert_win(99, 300));
    assert_says(d, "You · Allowing for the board, faster than 2 of your 3 other wins.");

    show(d, expert_win(99, 30000));
    assert_says(d, "You · Your slowest win, allowing for the board.");

    game = expert_win(99, 300);
    game.standing = STANDING_KNOWN_BOARD;
    show(d, game);
    assert_says(d, "You · Unranked");

    game = expert_win(99, 300);
    strcpy(game.replay.player, "Champion");
    show(d, game);
    assert_says(d, "Expert | Champion |");
    desk_press(d, "Time");
    assert_true(strstr(desk_words(d), "your ") == NULL && strstr(desk_words(d), "Your") == NULL);
    desk_close(d);
}

TEST(a_second_game_of_the_board_shows_where_the_lead_was_won)
{
    desk *d = desk_from_picture(WALL);

    for (int game = 0; game < 2; game++) {
        static const int cells[] = {WALL_START, WALL_SAFE, 1, 4, 5};
        for (int i = 0; i < COUNT_OF(cells); i++) {
            click_after(d, game == 0 && i == 2 ? 5000 : 1000, cells[i]);
        }
        desk_run_tasks(d);
        desk_key(d, KEY_ESCAPE);
        if (game == 0) {
            desk_act(d, ACTION_SAME_BOARD);
        }
    }
    open_review(d);
    desk_press(d, "Time");
    assert_says(d, "Against another game of this board | Won in 8.00 s");
    assert_says(d, "25% to 50% · 4.00 s gained");
    assert_says(d, "The stretch from 25% to 50% decided it.");
    desk_press(d, "50% to 75%");
    assert_says(d, "2.00 of 4.00 s");
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_no_review_before_a_game_has_ended),
        cmocka_unit_test(a_loss_opens_on_the_move_that_lost_with_whose_game_it_is_and_when),
        cmocka_unit_test(trying_is_play_on_the_same_board_and_one_key_returns),
        cmocka_unit_test(why_on_a_guess_shows_the_odds_and_keeps_its_mark),
        cmocka_unit_test(a_lucky_guess_while_trying_is_called_one),
        cmocka_unit_test(a_crowded_stack_forgets_a_try_with_its_review),
        cmocka_unit_test(the_board_shows_one_of_the_trail_the_time_on_each_cell_and_the_odds),
        cmocka_unit_test(a_cell_or_a_mark_on_the_seek_bar_goes_to_just_before_its_move),
        cmocka_unit_test(without_a_trace_no_pointer_or_path_is_made_up),
        cmocka_unit_test(
            with_a_trace_the_trail_is_the_pointers_own_way_and_is_repainted_as_it_goes),
        cmocka_unit_test(the_time_tab_gives_the_budget_and_the_luck_and_leaves_the_board_still),
        cmocka_unit_test(games_of_one_click_or_none_claim_nothing_about_time),
        cmocka_unit_test(
            a_guess_that_had_to_come_has_one_verdict_in_the_strip_the_review_the_list_and_progress),
        cmocka_unit_test(a_chord_that_lost_leads_to_its_wrong_flag),
        cmocka_unit_test(leaving_before_the_analysis_is_in_drops_it),
        cmocka_unit_test(a_review_of_the_mines_of_a_running_game_takes_its_rank),
        cmocka_unit_test(a_game_from_a_position_leaves_out_what_was_done_already),
        cmocka_unit_test(the_largest_board_scrolls_to_its_moment),
        cmocka_unit_test(a_wins_verdict_is_its_place_among_the_players_own_allowing_for_the_board),
        cmocka_unit_test(a_second_game_of_the_board_shows_where_the_lead_was_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
