/* The figures of a list: their values, their order, the CSV, and digests of earlier versions. */
#include "analysis/report.h"
#include "library/care/backlog.h"
#include "library/index/selection.h"
#include "library/stored_names.h"
#include "support/imports.h"
#include "support/made_up_games.h"

#include <math.h>

/* -1 where there is none. */
static double figure(const game_index *index, uint64_t id, game_column column)
{
    double value = -1;
    const bool known = game_figure(index, game_index_find(index, id), column, &value);

    assert_int_equal(known, value != -1);
    return value;
}

static void assert_figures_of(const ms_metrics *m, double luck, const game_index *index,
                              uint64_t id)
{
    const double expected[COLUMN_COUNT] = {
        [COLUMN_USEFUL_CLICKS] = ms_clicks_total(m->counter.effective),
        [COLUMN_LEFT_CLICKS] = m->counter.clicks.left,
        [COLUMN_RIGHT_CLICKS] = m->counter.clicks.right,
        [COLUMN_CHORDS] = m->counter.clicks.chord,
        [COLUMN_PATH] = floor(m->counter.path_px),
        [COLUMN_ZINI] = m->zini.zini,
        [COLUMN_HUMAN_ZINI] = m->zini.human_zini,
        [COLUMN_OPENINGS] = m->measures.openings,
        [COLUMN_ISLANDS] = m->measures.islands,
        [COLUMN_THROUGHPUT] = m->rates.throughput,
        [COLUMN_CORRECTNESS] = m->rates.correctness,
        [COLUMN_RQP] = m->rates.rqp,
        [COLUMN_STNB] = m->rates.stnb,
        [COLUMN_ESTIMATED_TIME] = m->rates.estimated_ms < 0 ? -1 : m->rates.estimated_ms / 1000,
        [COLUMN_LUCK] = (float)luck};

    for (game_column column = 0; column < COLUMN_COUNT; column++) {
        const double wanted = column >= FIRST_FIGURE_COLUMN ? expected[column] : -1;
        if (figure(index, id, column) != wanted) {
            fail_msg("Column %d is %f, not %f", (int)column, figure(index, id, column), wanted);
        }
    }
}

/* Gives how many games have a replay. */
static int assert_figures_match_replays(game_window w)
{
    const game_index *index = game_index_hold(index_of(w));
    ms_solver *solver = ms_solver_create(NULL);
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);
    int checked = 0;

    for (int i = 0; i < count; i++) {
        game_record record = {0};
        ms_metrics metrics;
        report r;
        if (listed_is_shown(&rows[i]) && library_load_game(w.lib, rows[i].id, &record) == MS_OK) {
            assert_ok(ms_metrics_of(&record.replay, &metrics));
            assert_ok(report_of(solver, &record.replay, MS_RULE_SAFE, &r));
            assert_figures_of(&metrics, r.luck, index, rows[i].id);
            report_free(&r);
            checked++;
        }
        record_free(&record);
    }
    ms_solver_destroy(solver);
    game_index_release(index);
    return checked;
}

/* Gives how many games were in it. */
static int work_off_backlog(game_window w)
{
    ms_solver *solver = ms_solver_create(NULL);
    backlog lacking = {0};
    made_digest made;

    assert_ok(backlog_find(index_of(w), &lacking));
    const int count = lacking.count;
    for (int i = 0; i < count; i++) {
        assert_ok(backlog_analyse(w.store, solver, lacking.games[i], &made));
        library_store_digests(w.lib, &made, 1);
    }
    assert_true(library_flush(w.lib));
    backlog_free(&lacking);
    ms_solver_destroy(solver);
    return count;
}

static void check_import(const char *folder, const char *name, void *context)
{
    const game_window w = window_first();

    (void)context;
    assert_true(import_bytes(w.lib, read_whole(folder, name), ms_format_of_name(name)));
    assert_int_equal(assert_figures_match_replays(w), 1);
    window_close(w);
}

TEST(figures_are_the_metrics_of_an_import_in_any_format)
{
    static const char *const names[] = {"097.mvf", "game.avf", "game.rawvf", "v2.rmv", "v4.evf"};

    for (int i = 0; i < COUNT_OF(names); i++) {
        check_import(FIXTURES "/samples", names[i], NULL);
    }
}

TEST(figures_are_the_metrics_of_the_reference_games)
{
    if (for_each_shared("arbiter", ".avf", check_import, NULL) == 0) {
        skip();
    }
    assert_true(for_each_shared("replays", "vf", check_import, NULL) > 0);
}

TEST(figures_are_the_metrics_of_a_game_won_lost_or_given_up_here)
{
    const game_window w = window_first();
    ms_random random = ms_random_from_seed(6);
    const ms_size size = {8, 8, 10};
    int outcomes = 0;

    for (int id = 1; id <= 60; id++) {
        game_record record = {.id = id, .dealt = true, .start_cell = MS_NO_CELL};
        record.replay =
            id % 4 == 0 ? made_up_win(&random, size) : made_up_scramble(&random, size, id);
        match *m = match_open(&record);
        match_set_paused(m, false, 0);
        if (end_at(w, m, 5000).listed) {
            outcomes |= 1 << game_index_find(index_of(w), id)->outcome;
        }
        match_close(m);
    }
    assert_int_equal(outcomes, 1 << ENDED_WON | 1 << ENDED_LOST | 1 << ENDED_ABANDONED);
    const int games = work_off_backlog(w);
    assert_int_equal(assert_figures_match_replays(w), games);
    window_close(w);
}

/* Ids count from 1. The second and the last have no digest, and the third has an old one. */
static game_window window_with_figures(void)
{
    const game_window w = window_first();

    for (int id = 1; id <= 6; id++) {
        const listed_game row = {.id = id,
                                 .ended_at_s = id,
                                 .ending = 1,
                                 .player = "Al",
                                 .size = {8, 8, 10},
                                 .time_ms = id == 5 ? 0 : 3000,
                                 .bbbv = 8,
                                 .solved_bbbv = id == 5 ? 0 : 2,
                                 .clicks = id == 5 ? 0 : 3,
                                 .outcome = id == 6 ? ENDED_ABANDONED : ENDED_LOST};
        list_rows(w.store, &row, 1);
    }
    store_digest(w.lib, 1, 1,
                 (digest){.effective_clicks = 2,
                          .left_clicks = 70000,
                          .right_clicks = 11,
                          .chords = 12,
                          .path_px = 13,
                          .zini = 300,
                          .human_zini = 15,
                          .openings = 16,
                          .islands = 17,
                          .luck = 0.25F});
    store_digest(w.lib, 3, 1, (digest){.versions_behind = DIGEST_VERSION - 1, .zini = 2});
    store_digest(w.lib, 4, 1,
                 (digest){.effective_clicks = UINT16_MAX,
                          .path_px = UINT32_MAX,
                          .zini = UINT16_MAX,
                          .human_zini = UINT16_MAX,
                          .luck = 0.3F});
    store_digest(w.lib, 5, 1, (digest){.zini = 2, .luck = 1});
    return w;
}

TEST(a_count_that_filled_its_field_is_unknown_and_so_are_its_rates)
{
    static const game_column unknown[] = {COLUMN_USEFUL_CLICKS, COLUMN_PATH,
                                          COLUMN_ZINI,          COLUMN_HUMAN_ZINI,
                                          COLUMN_THROUGHPUT,    COLUMN_CORRECTNESS};
    const game_window w = window_with_figures();

    for (int i = 0; i < COUNT_OF(unknown); i++) {
        assert_true(figure(index_of(w), 1, unknown[i]) > 0);
        assert_true(figure(index_of(w), 4, unknown[i]) == -1);
    }
    window_close(w);
}

TEST(unknown_figures_sort_last_in_both_directions_and_ties_go_by_date)
{
    static const struct {
        game_column column;
        const char *orders[2];
    } cases[] = {{COLUMN_ZINI, {"351246", "153642"}},
                 {COLUMN_LUCK, {"314526", "541362"}},
                 {COLUMN_ISLANDS, {"451236", "154632"}},
                 {COLUMN_RQP, {"123456", "432165"}}};
    const game_window w = window_with_figures();

    for (int i = 0; i < COUNT_OF(cases) * 2; i++) {
        game_selection all;
        char found[8] = "";
        assert_ok(selection_make(index_of(w), &(game_filter){0}, cases[i / 2].column, i % 2, &all));
        for (int place = 0; place < all.count; place++) {
            found[place] = (char)('0' + all.games[place]->id);
        }
        assert_string_equal(found, cases[i / 2].orders[i % 2]);
        selection_free(&all);
    }
    window_close(w);
}

TEST(csv_has_every_metric_as_a_whole_number_or_empty)
{
    const game_window w = window_with_figures();
    const game_index *index = index_of(w);
    const listed_game *games[] = {game_index_find(index, 1), game_index_find(index, 2),
                                  game_index_find(index, 5)};
    ms_buffer csv = {0};

    assert_ok(selection_write_csv(index, &(game_selection){games, 3}, ';', &csv));
    write_u8(&csv, 0);
    assert_string_equal(
        (const char *)csv.data,
        "\xEF\xBB\xBF"
        "date;player;width;height;mines;time_ms;bbbv;solved_bbbv;clicks;rule;outcome;verdict;"
        "assisted;bbbv_per_s_x1000;ioe_x1000;effective_clicks;left;right;chord;path_px;zini;"
        "human_zini;openings;islands;throughput_x1000;correctness_x1000;rqp_x1000;stnb_x1000;"
        "estimated_ms;luck_ppm\r\n"
        "1970-01-01 00:00:01;\"Al\";8;8;10;3000;8;2;3;safe;lost;;no;"
        "666;667;2;70000;11;12;13;300;15;16;17;1000;667;4500;5562;12000;250000\r\n"
        "1970-01-01 00:00:02;\"Al\";8;8;10;3000;8;2;3;safe;lost;;no;"
        "666;667;;;;;;;;;;;;4500;5562;12000;\r\n"
        "1970-01-01 00:00:05;\"Al\";8;8;10;0;8;0;0;safe;lost;;no;"
        ";;0;0;0;0;0;2;0;0;0;;;;;;1000000\r\n");
    ms_buffer_free(&csv);
    window_close(w);
}

TEST(csv_keeps_as_text_every_name_that_a_spreadsheet_would_convert)
{
    static const char *const names[][2] = {
        {"Dec 25", "\"'Dec 25\""}, {"€5", "\"'€5\""},       {"１２月", "\"'１２月\""},
        {"TRUE", "\"'TRUE\""},     {"@home", "\"'@home\""}, {"'quoted", "\"''quoted\""},
        {"＝A", "\"'＝A\""},       {"May", ",\"May\","},    {"玩家", ",\"玩家\","}};
    const game_window w = window_first();

    for (int i = 0; i < COUNT_OF(names); i++) {
        const listed_game *game = &(listed_game){.player = names[i][0]};
        ms_buffer csv = {0};
        assert_ok(selection_write_csv(index_of(w), &(game_selection){&game, 1}, ',', &csv));
        write_u8(&csv, 0);
        assert_holds((const char *)csv.data, names[i][1]);
        ms_buffer_free(&csv);
    }
    window_close(w);
}

static size_t size_of(game_window w, const char *path)
{
    return memory_storage_file(w.store, path)->size;
}

TEST(old_digests_serve_until_they_are_made_again_and_then_leave_the_log)
{
    game_window w = window_on_sample(FIXTURES "/stored-v3");

    window_repair(w, SURVEY_QUICK);
    const size_t old_bytes = size_of(w, DIGESTS_PATH);
    const size_t list_bytes = size_of(w, HISTORY_PATH);
    assert_true(figure(index_of(w), 2, COLUMN_ZINI) == 3);
    assert_true(figure(index_of(w), 2, COLUMN_OPENINGS) == -1);
    const int games = work_off_backlog(w);
    assert_int_equal(assert_figures_match_replays(w), games);
    assert_int_equal(size_of(w, HISTORY_PATH), list_bytes);
    const size_t new_bytes = size_of(w, DIGESTS_PATH) - old_bytes;
    window_restart(&w);
    assert_int_equal(window_repair(w, SURVEY_QUICK).count, 0);
    assert_int_equal(size_of(w, DIGESTS_PATH), new_bytes);
    window_restart(&w);
    assert_int_equal(work_off_backlog(w), 0);
    assert_int_equal(assert_figures_match_replays(w), games);
    window_close(w);
}

TEST(an_old_digest_never_replaces_a_newer_one)
{
    game_window w = window_with_figures();

    store_digest(w.lib, 1, 1, (digest){.versions_behind = 1});
    window_restart(&w);
    assert_true(figure(index_of(w), 1, COLUMN_ISLANDS) == 17);
    window_close(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_are_the_metrics_of_an_import_in_any_format),
        cmocka_unit_test(figures_are_the_metrics_of_the_reference_games),
        cmocka_unit_test(figures_are_the_metrics_of_a_game_won_lost_or_given_up_here),
        cmocka_unit_test(a_count_that_filled_its_field_is_unknown_and_so_are_its_rates),
        cmocka_unit_test(unknown_figures_sort_last_in_both_directions_and_ties_go_by_date),
        cmocka_unit_test(csv_has_every_metric_as_a_whole_number_or_empty),
        cmocka_unit_test(csv_keeps_as_text_every_name_that_a_spreadsheet_would_convert),
        cmocka_unit_test(old_digests_serve_until_they_are_made_again_and_then_leave_the_log),
        cmocka_unit_test(an_old_digest_never_replaces_a_newer_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
