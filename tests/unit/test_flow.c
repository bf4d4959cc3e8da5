/* The drills of flow, and their screen. */
#include "app/care/logbook.h"
#include "app/learn/drills.h"
#include "support/desk_words.h"
#include "training/drill_record.h"
#include "training/flow.h"

static flow_answer open_cell(ms_solver *solver, flow_run *run, int cell)
{
    flow_answer answer;

    assert_ok(flow_play(solver, run, (ms_move){MS_MOVE_OPEN, cell}, &answer));
    return answer;
}

static int count_easy(const flow_run *run)
{
    int count = 0;

    for (int cell = 0; cell < ms_cell_count(run->game.view.size); cell++) {
        count += easy_is_safe(&run->easy, &run->game, cell);
    }
    return count;
}

static void check_opening_position(int topic, const flow_run *run)
{
    if (topic == TOPIC_NEXT_PLACE) {
        assert_int_equal(count_easy(run), 5);
        assert_between(run->game.safe_left, 381 * 3 / 10, 381 * 6 / 10);
    } else if (topic == TOPIC_LAST_CELLS) {
        assert_true(count_easy(run) == 3 && run->game.safe_left == 3);
    } else if (topic != TOPIC_PACE) {
        assert_true(count_easy(run) == 0 && run->start_cell != MS_NO_CELL);
    }
}

TEST(every_run_is_as_its_task_says_and_can_be_played_through_by_single_numbers)
{
    static const int fewest_moves[] = {5, 5, 4, 3, 20};
    ms_solver *solver = ms_solver_create(NULL);

    for (int i = 0; i < 5 * rounds(16); i++) {
        const int topic = TOPIC_NEXT_PLACE + i % 5;
        const bool without_flags = i / 5 % 2;
        flow_run run;
        int moves = 0;
        assert_ok(
            flow_begin(without_flags ? topic_without_flags(topic) : topic, (uint64_t)i, &run));
        assert_true(run.game.flags == 0 || !without_flags);
        check_opening_position(topic, &run);
        if (run.start_cell != MS_NO_CELL) {
            assert_int_equal(open_cell(solver, &run, run.start_cell), FLOW_IGNORED);
        }
        for (int cell = 0; (cell = flow_next_cell(&run, cell)) != MS_NO_CELL; moves++) {
            assert_int_equal(open_cell(solver, &run, cell), FLOW_RIGHT);
        }
        assert_between(moves, fewest_moves[i % 5],
                       topic == TOPIC_REACTING ? 99 : fewest_moves[i % 5]);
        flow_free(&run);
    }
    ms_solver_destroy(solver);
}

TEST(a_move_is_judged_on_what_shows_and_only_a_right_one_is_played)
{
    ms_solver *solver = ms_solver_create(NULL);
    double risk[30 * 16];
    int seen[FLOW_MINE + 1] = {0};
    flow_run run;

    assert_ok(flow_begin(topic_without_flags(TOPIC_NEXT_PLACE), 1, &run));
    assert_ok(ms_solve(solver, &run.game.view, &(ms_odds){.risk = risk}));
    const int safe_left = run.game.safe_left;
    for (int cell = 0; cell < COUNT_OF(risk); cell++) {
        if (risk[cell] > 0) {
            const flow_answer answer = open_cell(solver, &run, cell);
            assert_int_equal(answer, risk[cell] == 1 ? FLOW_MINE : FLOW_UNPROVED);
            seen[answer]++;
        }
    }
    assert_true(seen[FLOW_MINE] > 0 && seen[FLOW_UNPROVED] > 0);
    assert_true(run.game.safe_left == safe_left && run.game.phase == MS_PLAYING);
    flow_free(&run);
    ms_solver_destroy(solver);
}

static void play_a_move(desk *d, int after_ms)
{
    const scene *s = app_scene(d->app);
    easy_cells easy;

    desk_wait(d, after_ms);
    if (s->kind == SCREEN_PAGE) {
        return;
    }
    assert_ok(easy_begin(&easy, s->board.game));
    desk_click(d, s->board.start_cell != MS_NO_CELL ? s->board.start_cell
                                                    : easy_nearest(&easy, s->board.game, 0, 50));
    easy_free(&easy);
}

static void play_a_round(desk *d, int topic, int move_ms)
{
    drills_start(d->app, topic);
    desk_refresh(d);
    assert_true(app_scene(d->app)->board.hidden);
    desk_wait(d, 90000);
    desk_key(d, KEY_ENTER);
    for (int moves = 0; app_scene(d->app)->kind != SCREEN_PAGE; moves++) {
        assert_true(moves < 200);
        play_a_move(d, move_ms);
    }
}

TEST(a_round_takes_a_minute_of_moves_and_shows_its_trend)
{
    desk *d = desk_open();
    progress_log log = {0};

    play_a_round(d, TOPIC_NEXT_PLACE, 4100);
    assert_says(d, "14 of 14 right");
    play_a_round(d, TOPIC_NEXT_PLACE, 2900);
    assert_says(d, "Time per right answer: 4.28 s; 3.00 s");
    logbook_read(d->app, &log);
    const drill_record record = drill_record_of(&log, (form_figure)PART_RELOCATING);
    assert_true(record.rounds == 2 && record.paces_ms[1] == 4285 && record.paces_ms[0] == 3000);
    assert_int_equal(drill_record_of(&log, FORM_PACE).rounds, 0);
    progress_log_free(&log);
    desk_close(d);
}

TEST(the_clock_waits_for_the_marked_cell_and_a_move_that_was_shown_is_not_right)
{
    desk *d = desk_open();

    drills_start(d->app, TOPIC_OPENINGS);
    desk_refresh(d);
    desk_key(d, KEY_ENTER);
    play_a_move(d, 30000);
    assert_int_equal(app_scene(d->app)->board.seconds, 60);
    desk_wait(d, 2000);
    desk_key(d, 'H');
    desk_click(d, app_scene(d->app)->board.safe_cell);
    assert_says(d, "0 of 1 right");
    play_a_move(d, 1000);
    assert_says(d, "1 of 2 right");

    desk_key(d, KEY_F(1));
    desk_wait(d, 99000);
    desk_key(d, KEY_ESCAPE);
    assert_true(app_scene(d->app)->board.hidden && app_scene(d->app)->board.seconds == 57);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_run_is_as_its_task_says_and_can_be_played_through_by_single_numbers),
        cmocka_unit_test(a_move_is_judged_on_what_shows_and_only_a_right_one_is_played),
        cmocka_unit_test(a_round_takes_a_minute_of_moves_and_shows_its_trend),
        cmocka_unit_test(
            the_clock_waits_for_the_marked_cell_and_a_move_that_was_shown_is_not_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
