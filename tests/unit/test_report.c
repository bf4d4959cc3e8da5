#include "analysis/profile.h"
#include "analysis/report.h"
#include "support/made_up_games.h"

/* A 1-2-1 on top, and three cells below that one number each settles. */
#define WALL ".*.*./11211/00000/.0.0."

static report report_and_free(ms_replay *game, digest *d)
{
    ms_solver *solver = ms_solver_create(NULL);
    report r;

    assert_ok(report_of(solver, game, MS_RULE_SAFE, &r));
    assert_ok(digest_of(solver, game, MS_RULE_SAFE, d));
    ms_solver_destroy(solver);
    ms_replay_free(game);
    return r;
}

static ms_replay wall_after_easy_moves(void)
{
    ms_replay game = made_up_game(WALL);

    made_up_event(&game, 0, MS_EVENT_OPEN, 15);
    made_up_event(&game, 200, MS_EVENT_OPEN, 17);
    made_up_event(&game, 600, MS_EVENT_OPEN, 19);
    return game;
}

TEST(only_a_mouse_that_was_recorded_on_its_way_leaves_a_trace)
{
    for (int steps = 0; steps <= 32; steps += 32) {
        ms_replay game = made_up_game(".*.");
        digest d;
        made_up_event(&game, 0, MS_EVENT_LEFT_DOWN, 0);
        made_up_event(&game, 0, MS_EVENT_LEFT_UP, 0);
        for (int px = 0; px <= steps; px++) {
            ms_replay_append(&game,
                             (ms_event){px * 10, (int16_t)(40 - steps + px), 8, MS_EVENT_MOVE});
        }
        made_up_event(&game, 900, MS_EVENT_LEFT_DOWN, 2);
        made_up_event(&game, 1000, MS_EVENT_LEFT_UP, 2);
        report r = report_and_free(&game, &d);
        assert_true(r.traced == (steps > 0) && d.traced == r.traced);
        report_free(&r);
    }
}

TEST(slowest_moment_names_the_pattern_that_was_waiting)
{
    ms_replay game = wall_after_easy_moves();
    digest d;

    made_up_event(&game, 2000, MS_EVENT_OPEN, 6);
    made_up_event(&game, 3600, MS_EVENT_OPEN, 2);
    made_up_event(&game, 3700, MS_EVENT_OPEN, 0);
    made_up_event(&game, 3800, MS_EVENT_OPEN, 4);
    report r = report_and_free(&game, &d);
    const report_move slowest = r.moves[r.slowest[0]];
    assert_true(slowest.event_index == 4 && slowest.wait_ms == 3000 && slowest.cell == 2);
    assert_int_equal(slowest.pattern, MS_PATTERN_1_2_1);
    assert_int_equal(r.moves[r.slowest[1]].wait_ms, 400);
    assert_int_equal(r.hesitation_ms[2], 3000);
    assert_memory_equal(&r.easy, (&(report_waits){4, 150, 200}), sizeof r.easy);
    assert_true(r.luck == 1 && r.wasted_clicks == 1);
    assert_memory_equal(&d.patterns[MS_PATTERN_1_2_1], (&(digest_pattern){1, 0, 3000, 3000}),
                        sizeof(digest_pattern));
    assert_int_equal(d.moment_count, 1);
    assert_memory_equal(d.moments, (&(digest_moment){4, 2, MS_PATTERN_1_2_1, PUZZLE_STALLED}),
                        sizeof(digest_moment));
    report_free(&r);
}

TEST(pattern_is_seen_once_however_many_cells_it_settles)
{
    ms_replay game = made_up_game("...../..1*./*112*");
    digest d;

    made_up_event(&game, 0, MS_EVENT_MARK, 5);
    made_up_event(&game, 900, MS_EVENT_OPEN, 3);
    made_up_event(&game, 1000, MS_EVENT_OPEN, 2);
    report r = report_and_free(&game, &d);
    assert_memory_equal(&r.patterns[MS_PATTERN_HOLE].seen, (&(report_waits){1, 900, 900}),
                        sizeof(report_waits));
    assert_int_equal(r.moves[2].kind, PLAYED_AGAIN);
    assert_int_equal(d.moment_count, 0);
    report_free(&r);
}

TEST(error_is_no_bad_luck_and_names_what_was_missed)
{
    for (int chorded = 0; chorded < 2; chorded++) {
        ms_replay game = wall_after_easy_moves();
        digest d;
        made_up_event(&game, 700, chorded ? MS_EVENT_MARK : MS_EVENT_MOVE, 0);
        made_up_event(&game, 800, chorded ? MS_EVENT_CHORD : MS_EVENT_OPEN, chorded ? 5 : 1);
        report r = report_and_free(&game, &d);
        assert_true(r.luck == 1 && !r.lost_to_luck && d.errors == 1 && r.wasted_clicks == 0);
        assert_int_equal(r.wrong_flags, chorded);
        assert_int_equal(d.fatal, chorded ? MS_VERDICT_WRONG_FLAG : MS_VERDICT_PROVABLE_MINE);
        assert_int_equal(r.patterns[MS_PATTERN_1_2_1].missed, 1);
        assert_memory_equal(
            d.moments, (&(digest_moment){4, (uint16_t)!chorded, MS_PATTERN_1_2_1, PUZZLE_ERRED}),
            sizeof(digest_moment));
        report_free(&r);
    }
}

TEST(chord_on_a_flag_that_was_a_guess_is_an_error_and_not_luck_too)
{
    ms_replay game = made_up_game("*../.1./...");
    digest d;

    made_up_event(&game, 0, MS_EVENT_MARK, 1);
    made_up_event(&game, 500, MS_EVENT_CHORD, 4);
    report r = report_and_free(&game, &d);
    assert_true(r.luck == 1 && !r.lost_to_luck && d.errors == 1);
    report_free(&r);
}

TEST(luck_multiplies_the_guesses_and_a_coin_toss_is_no_fault)
{
    ms_replay game = made_up_game("*./11/00/.0/00/11/*.");
    digest d;

    made_up_event(&game, 0, MS_EVENT_OPEN, 1);
    made_up_event(&game, 500, MS_EVENT_OPEN, 12);
    report r = report_and_free(&game, &d);
    assert_near(r.luck, 0.25);
    assert_true(d.lost_to_luck && d.coin_tosses == 2 && d.needless_guesses == 0);
    assert_int_equal(d.moment_count, 0);
    report_free(&r);
}

TEST(needless_guess_points_to_the_nearest_safe_cell)
{
    ms_replay game = made_up_game(".*./111/000/.0./000/111/.*./.../*../...");
    digest d;

    made_up_event(&game, 0, MS_EVENT_OPEN, 29);
    report r = report_and_free(&game, &d);
    assert_near(r.luck, 8.0 / 9);
    assert_int_equal(d.needless_guesses, 1);
    assert_memory_equal(d.moments, (&(digest_moment){0, 20, MS_PATTERN_1_1, PUZZLE_GUESSED}),
                        sizeof(digest_moment));
    report_free(&r);
}

static void assert_adds_up(ms_replay *game)
{
    const int cells = ms_cell_count(game->layout.size);
    digest d;
    digest again;
    ms_buffer bytes = {0};
    report r = report_and_free(game, &d);
    int64_t waits_ms = 0;

    int64_t parts_ms = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        parts_ms += d.budget.parts_ms[part];
    }
    assert_int_equal(d.time_ms, r.metrics.time_ms);
    assert_true(r.wasted_clicks >= 0 && r.luck > 0 && r.luck <= 1);
    for (int cell = 0; cell < cells; cell++) {
        waits_ms += r.hesitation_ms[cell];
    }
    assert_int_equal(parts_ms, r.metrics.phase >= MS_WON ? r.metrics.time_ms : waits_ms);
    if (r.move_count > 0) {
        assert_int_equal(d.budget.moves, r.move_count - 1);
        assert_int_equal(waits_ms, r.moves[r.move_count - 1].time_ms);
        assert_int_equal(r.moves[r.move_count - 1].solved_bbbv, r.metrics.measures.solved_bbbv);
    }
    for (int i = 1; i < r.slowest_count; i++) {
        assert_true(r.moves[r.slowest[i - 1]].wait_ms >= r.moves[r.slowest[i]].wait_ms);
    }
    digest_write(&d, &bytes);
    assert_ok(digest_read(&(reader){.bytes = buffer_bytes(&bytes)}, &again));
    assert_memory_equal(&d, &again, sizeof d);
    ms_buffer_free(&bytes);
    report_free(&r);
}

TEST(parts_add_up_in_any_game)
{
    ms_random random = ms_random_from_seed(4);

    for (int i = 0; i < rounds(400); i++) {
        const ms_size size = {9, 8, 5 + i % 12};
        ms_replay game =
            i % 4 == 0 ? made_up_win(&random, size) : made_up_scramble(&random, size, i % 90);
        assert_adds_up(&game);
    }
}

static void add_up_reference_game(const char *folder, const char *name, void *context)
{
    ms_document game = load_whole(folder, name);

    (void)context;
    assert_adds_up(&game.replay);
    ms_document_free(&game);
}

TEST(parts_add_up_in_the_reference_games)
{
    if (for_each_shared("replays", "vf", add_up_reference_game, NULL) == 0) {
        skip();
    }
}

/* The samples agree in all that both versions have. */
static digest read_sample(const char *name)
{
    ms_buffer file = read_whole(FIXTURES "/stored-analysis", name);
    ms_buffer again = {0};
    digest d;

    assert_ok(digest_read(&(reader){.bytes = buffer_bytes(&file)}, &d));
    assert_int_equal(d.time_ms, 40005);
    assert_true(d.path_px == 4 && d.luck == 0.5F && d.effective_clicks == 5 &&
                d.wasted_clicks == 6);
    assert_true(d.zini == 7 && d.human_zini == 8 && d.easy_moves == 9 && d.easy_median_ms == 10);
    assert_true(d.easy_mean_ms == 11 && d.errors == 12 && d.wrong_flags == 13);
    assert_true(d.needless_guesses == 14 && d.forced_guesses == 15 && d.coin_tosses == 16);
    assert_true(d.opening_guesses == 17 && d.fatal == MS_VERDICT_FORCED_GUESS);
    assert_true(d.lost_to_luck && !d.used_flags && d.traced && d.moment_count == 1);
    assert_memory_equal(&d.patterns[MS_PATTERN_1_2], (&(digest_pattern){3, 1, 700, 900}),
                        sizeof(digest_pattern));
    assert_memory_equal(d.moments, (&(digest_moment){300, 21, MS_PATTERN_1_2, PUZZLE_GUESSED}),
                        sizeof(digest_moment));
    for (size_t size = 0; size < file.size; size++) {
        assert_int_equal(digest_read(&(reader){.bytes = {file.data, size}}, &d), MS_TRUNCATED);
    }
    digest_write(&d, &again);
    digest reread;
    assert_ok(digest_read(&(reader){.bytes = buffer_bytes(&again)}, &reread));
    assert_memory_equal(&reread, &d, sizeof d);
    if (digest_version(&d) == DIGEST_VERSION) {
        assert_int_equal(again.size, file.size);
        assert_memory_equal(again.data, file.data, file.size);
    }
    file.data[0] = DIGEST_VERSION + 1;
    assert_int_equal(digest_read(&(reader){.bytes = buffer_bytes(&file)}, &d), MS_NEWER_VERSION);
    ms_buffer_free(&file);
    ms_buffer_free(&again);
    return d;
}

TEST(stored_digest_opens_and_a_cut_or_newer_one_is_refused)
{
    const digest first = read_sample("digest-v1.bin");
    const digest second = read_sample("digest-v2.bin");

    assert_true(digest_version(&first) == 1 && digest_version(&second) == 2);
    assert_true(second.left_clicks == 70000 && second.right_clicks == 19 && second.chords == 200);
    assert_true(second.openings == 21 && second.islands == 22);
    assert_true(second.fatal_pattern == MS_PATTERN_NONE && !second.lost_to_toss);
    const digest third = read_sample("digest-v3.bin");
    assert_true(third.fatal_pattern == MS_PATTERN_1_2R && third.lost_to_toss && !third.chorded);

    const digest fourth = read_sample("digest-v4.bin");
    assert_int_equal(third.budget.moves, 0);
    assert_memory_equal(&fourth.budget, (&(time_budget){100, 9, {40000, 6, -1, 3, 2, -3, -2}, 4}),
                        sizeof(time_budget));
}

/* Games with a pace of 300 ms. Each has two 1-2s, seen after `see_ms` and `step_ms` more in each
 * later game, and the first also has a slow hole. */
static profile profile_of_games(int count, int see_ms, int step_ms)
{
    digest games[9] = {0};
    const digest *chosen[COUNT_OF(games)];
    profile p;

    for (int i = 0; i < count; i++) {
        const uint16_t wait_ms = (uint16_t)(see_ms + i * step_ms);
        games[i] = (digest){.easy_moves = 50, .easy_median_ms = 250, .easy_mean_ms = 300};
        games[i].patterns[MS_PATTERN_1_2] = (digest_pattern){2, i == 0, wait_ms, wait_ms};
        games[i].patterns[MS_PATTERN_1_1] = (digest_pattern){2, 0, 200, 200};
        chosen[i] = &games[i];
    }
    games[0].patterns[MS_PATTERN_HOLE] = (digest_pattern){1, 0, 60000, 60000};
    assert_ok(profile_of(chosen, count, &p));
    return p;
}

TEST(profile_prices_each_pattern_against_the_players_own_pace)
{
    const profile p = profile_of_games(5, 1100, 100);
    const profile_pattern *one_two = &p.patterns[MS_PATTERN_1_2];

    assert_true(p.enough && p.easy_median_ms == 250);
    assert_true(one_two->met == 11 && one_two->missed == 1 && one_two->median_ms == 1300);
    assert_near(one_two->cost_s_per_game, 2.0);
    assert_near(p.patterns[MS_PATTERN_1_1].cost_s_per_game, 0);
    assert_int_equal(p.patterns[MS_PATTERN_CHAIN].median_ms, MS_NO_TIME);
    assert_false(p.patterns[MS_PATTERN_HOLE].enough);
    assert_int_equal(p.pattern_count, 3);
    assert_int_equal(profile_costliest(&p), MS_PATTERN_1_2);
    assert_true(p.by_cost[0] == MS_PATTERN_1_2 && p.by_cost[2] == MS_PATTERN_HOLE);
}

TEST(profile_claims_a_change_only_when_it_is_clear)
{
    const profile before = profile_of_games(9, 2000, 100);
    const profile after = profile_of_games(9, 1000, 100);
    const profile similar = profile_of_games(9, 1900, 100);
    const profile few = profile_of_games(4, 100, 0);

    assert_int_equal(profile_compare(&before, &after, MS_PATTERN_1_2), TREND_FASTER);
    assert_int_equal(profile_compare(&after, &before, MS_PATTERN_1_2), TREND_SLOWER);
    assert_int_equal(profile_compare(&before, &similar, MS_PATTERN_1_2), TREND_NO_CLEAR_CHANGE);
    assert_int_equal(profile_compare(&before, &after, MS_PATTERN_1_1), TREND_NO_CLEAR_CHANGE);
    assert_int_equal(profile_compare(&before, &few, MS_PATTERN_1_2), TREND_TOO_FEW);
    assert_false(few.enough);
    assert_int_equal(profile_of_games(0, 0, 0).easy_median_ms, MS_NO_TIME);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_mouse_that_was_recorded_on_its_way_leaves_a_trace),
        cmocka_unit_test(slowest_moment_names_the_pattern_that_was_waiting),
        cmocka_unit_test(pattern_is_seen_once_however_many_cells_it_settles),
        cmocka_unit_test(error_is_no_bad_luck_and_names_what_was_missed),
        cmocka_unit_test(chord_on_a_flag_that_was_a_guess_is_an_error_and_not_luck_too),
        cmocka_unit_test(luck_multiplies_the_guesses_and_a_coin_toss_is_no_fault),
        cmocka_unit_test(needless_guess_points_to_the_nearest_safe_cell),
        cmocka_unit_test(parts_add_up_in_any_game),
        cmocka_unit_test(parts_add_up_in_the_reference_games),
        cmocka_unit_test(stored_digest_opens_and_a_cut_or_newer_one_is_refused),
        cmocka_unit_test(profile_prices_each_pattern_against_the_players_own_pace),
        cmocka_unit_test(profile_claims_a_change_only_when_it_is_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
