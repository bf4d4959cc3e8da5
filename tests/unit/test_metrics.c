#include "formats/bytes.h"
#include "minesweeper/metrics.h"
#include "support/made_up_games.h"

#include <math.h>
#include <stdio.h>

static ms_metrics metrics_of(const ms_replay *replay)
{
    ms_metrics m;

    assert_ok(ms_metrics_of(replay, &m));
    return m;
}

static void compare_with_log(const char *folder, const char *name, void *context)
{
    ms_buffer log = read_whole(folder, "expected.tsv");
    ms_document game = load_whole(folder, name);
    const ms_metrics m = metrics_of(&game.replay);
    const ms_counter c = m.counter;
    const int figures[] = {m.zini.zini,
                           m.zini.human_zini,
                           ms_clicks_total(c.effective),
                           (int)c.path_px,
                           c.effective.left,
                           c.effective.right,
                           c.effective.chord,
                           m.time_ms,
                           m.measures.bbbv,
                           m.measures.solved_bbbv,
                           m.measures.openings,
                           m.measures.islands,
                           c.left_on_board,
                           c.clicks.right,
                           c.clicks.chord};

    (void)context;
    write_u8(&log, 0);
    char *row = strstr((char *)log.data, name);
    assert_non_null(row);
    row += strlen(name);
    for (int i = 0; i < COUNT_OF(figures); i++) {
        assert_int_equal(figures[i], strtol(row, &row, 10));
    }
    ms_document_free(&game);
    ms_buffer_free(&log);
}

TEST(figures_match_arbiters_own_log)
{
    if (for_each_shared("arbiter", ".avf", compare_with_log, NULL) == 0) {
        skip();
    }
}

static void assert_zini(const char *picture, int zini, int human_zini)
{
    ms_replay game = made_up_game(picture);
    const ms_zini found = metrics_of(&game).zini;

    assert_int_equal(found.zini, zini);
    assert_int_equal(found.human_zini, human_zini);
    ms_replay_free(&game);
}

TEST(zini_takes_chords_only_where_they_pay)
{
    assert_zini(".", 1, 1);
    assert_zini(".*.", 2, 2);
    assert_zini("..../..../...*", 1, 1);
    /* An edge, a flag and three chords. A human starts in the corner, and needs four chords. */
    assert_zini(".../.*./...", 5, 6);
    assert_zini("111/1*1/...", 3, 3);
    assert_zini("111/1F1/...", 2, 2);
}

TEST(loss_counts_only_what_was_solved)
{
    ms_replay game = made_up_game("..*.*.*.");

    made_up_event(&game, 0, MS_EVENT_MARK, 7);
    made_up_event(&game, 0, MS_EVENT_OPEN, 0);
    made_up_event(&game, 500, MS_EVENT_MARK, 2);
    made_up_event(&game, 900, MS_EVENT_CHORD, 1);
    made_up_event(&game, 1000, MS_EVENT_OPEN, 3);
    made_up_event(&game, 2000, MS_EVENT_OPEN, 4);
    made_up_event(&game, 2500, MS_EVENT_OPEN, 5);
    const ms_metrics m = metrics_of(&game);
    assert_int_equal(m.phase, MS_LOST);
    assert_int_equal(m.time_ms, 2000);
    assert_true(m.measures.bbbv == 4 && m.measures.solved_bbbv == 2);
    assert_memory_equal(&m.counter.clicks, (&(ms_clicks){3, 2, 1}), sizeof(ms_clicks));
    assert_memory_equal(&m.counter.effective, (&(ms_clicks){2, 2, 0}), sizeof(ms_clicks));
    assert_int_equal(m.counter.other_changes, 1);
    assert_near(m.counter.path_px, 16.0 * (2 + 1 + 2 + 1));
    assert_near(m.rates.bbbv_per_s, 1);
    assert_near(m.rates.ioe, 2.0 / 6);
    assert_near(m.rates.correctness, 4.0 / 6);
    assert_near(m.rates.throughput, 0.5);
    assert_near(m.rates.estimated_ms, 4000);
    assert_near(m.rates.rqp, 2);
    assert_true(m.rates.stnb < 0);
    ms_replay_free(&game);
}

TEST(rates_are_absent_where_they_would_divide_by_nothing)
{
    const ms_size expert = ms_level_size(MS_EXPERT);
    const ms_rates nothing = ms_rates_of(expert, 0, (ms_measures){.bbbv = 100}, 0, 0);
    const ms_measures quarter = {.bbbv = 100, .solved_bbbv = 25};

    assert_true(nothing.bbbv_per_s < 0 && nothing.ioe < 0 && nothing.correctness < 0 &&
                nothing.throughput < 0 && nothing.estimated_ms < 0 && nothing.rqp < 0 &&
                nothing.stnb < 0);
    assert_near(ms_rates_of(expert, 10000, quarter, 1, 1).stnb, 435 * 25 / pow(10, 1.7) / 2);
    assert_near(ms_rates_of((ms_size){8, 8, 10}, 1000, quarter, 1, 1).stnb, 36 * 25 / 2.0);
    assert_true(ms_rates_of(ms_level_size(MS_BEGINNER), 1000, quarter, 1, 1).stnb < 0);
    assert_int_equal(ms_bbbv_per_s_hundredths(2, 3000), 66);
    assert_int_equal(ms_bbbv_per_s_hundredths(2, 0), -1);
}

TEST(set_up_counts_for_nothing)
{
    ms_replay game = made_up_game("01F2*.*.");

    made_up_event(&game, 0, MS_EVENT_MOVE, 0);
    made_up_event(&game, 0, MS_EVENT_OPEN, 5);
    made_up_event(&game, 1000, MS_EVENT_OPEN, 7);
    const ms_metrics m = metrics_of(&game);
    assert_int_equal(m.phase, MS_WON);
    assert_true(m.measures.bbbv == 2 && m.measures.solved_bbbv == 2 && m.zini.zini == 2);
    assert_false(m.counter.used_flags);
    assert_near(m.counter.path_px, 32);
    ms_replay_free(&game);
}

TEST(path_joins_the_points_on_either_side_of_a_trip_off_the_board)
{
    ms_replay game = made_up_game(".*../*.../..../..../....");
    ms_play play;

    made_up_event(&game, 0, MS_EVENT_OPEN, 0);
    assert_ok(ms_replay_append(&game, (ms_event){10, -40, 8, MS_EVENT_OPEN}));
    made_up_event(&game, 20, MS_EVENT_MOVE, 19);
    assert_ok(ms_replay_begin(&game, &play));
    const ms_counter c = ms_counter_seek(&game, 3, &play);
    assert_near(c.path_px, 5 * 16);
    assert_true(c.clicks.left == 2 && c.left_on_board == 1);
    assert_near(ms_counter_seek(&game, 2, &play).path_px, 0);
    ms_game_free(&play.game);
    ms_replay_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_match_arbiters_own_log),
        cmocka_unit_test(zini_takes_chords_only_where_they_pay),
        cmocka_unit_test(loss_counts_only_what_was_solved),
        cmocka_unit_test(rates_are_absent_where_they_would_divide_by_nothing),
        cmocka_unit_test(set_up_counts_for_nothing),
        cmocka_unit_test(path_joins_the_points_on_either_side_of_a_trip_off_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
