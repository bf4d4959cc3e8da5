/* What counts: a game is listed once, and only a ranked one reaches the best times and streaks. */
#include "formats/envelope.h"
#include "library/best_times.h"
#include "library/index/totals.h"
#include "support/games.h"

static game_totals totals_in(game_window w, game_filter filter)
{
    const game_index *index = index_of(w);
    const game_totals totals = totals_of(index, &filter);

    return totals;
}

static int streak_in(game_window w)
{
    return totals_in(w, (game_filter){.kind = small_kind, .groups = 1 << GROUP_RANKED}).streak;
}

/* Its player is not set. */
static listed_game only_row(game_window w)
{
    const game_index *index = index_of(w);
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);

    assert_int_equal(count, 1);
    listed_game row = rows[0];
    row.player = NULL;
    return row;
}

static game_record record_from(uint64_t id, game_origin origin)
{
    game_record record = small_record(id);

    record.origin = origin;
    return record;
}

static match *undo_and_restart(game_window *w, match *m)
{
    assert_true(match_undo(m, 20));
    library_save(w->lib, m, 20);
    match_close(m);
    window_restart(w);
    return library_resume(w->lib);
}

TEST(unassisted_loss_stands_through_undo_restart_and_a_win)
{
    game_window w = window_first();
    match *m = small_match(7);
    game_record kept;

    open_cell_at(m, FIRST_CELL, 0);
    library_save(w.lib, m, 0);
    lose_at(m, 10);
    const game_result loss = end_at(w, m, 10);
    m = undo_and_restart(&w, m);
    win_at(m, 30);
    assert_false(end_at(w, m, 30).listed);
    store_digest(w.lib, 7, loss.ending, (digest){.fatal = MS_VERDICT_FORCED_GUESS});
    const listed_game row = only_row(w);
    assert_true(row.outcome == ENDED_LOST && listed_is_ranked(&row));
    assert_int_equal(row.verdict, MS_VERDICT_FORCED_GUESS);
    assert_ok(library_load_last_game(w.lib, &kept));
    assert_true(kept.replay.event_count == 2 && kept.elapsed_ms == 10);
    assert_false(library_has_unfinished(w.lib));
    record_free(&kept);
    match_close(m);
    window_close(w);
}

TEST(assisted_loss_gives_way_to_the_later_end_and_a_late_verdict_changes_nothing)
{
    for (int wins = 0; wins < 2; wins++) {
        game_window w = window_first();
        match *m = small_match(7);
        game_record kept;
        open_cell_at(m, FIRST_CELL, 0);
        library_unrank(w.lib, m, STANDING_ASSISTED, 5);
        lose_at(m, 10);
        const game_result first = end_at(w, m, 10);
        m = undo_and_restart(&w, m);
        (wins ? win_at : lose_at)(m, 30);
        assert_true(end_at(w, m, 30).listed);
        store_digest(w.lib, 7, first.ending, (digest){.fatal = MS_VERDICT_WRONG_FLAG});
        library_set_player(w.lib, 7, first.ending, "Late");
        const listed_game row = only_row(w);
        assert_true(row.outcome == (wins ? ENDED_WON : ENDED_LOST) && row.ending == 2);
        assert_int_equal(row.verdict, MS_VERDICT_NONE);
        assert_ok(library_load_game(w.lib, 7, &kept));
        assert_string_equal(kept.replay.player, "Zoe");
        record_free(&kept);
        match_close(m);
        window_close(w);
    }
}

TEST(ending_a_game_twice_lists_and_ranks_it_once)
{
    const game_window w = window_first();
    match *m = small_match(7);

    win_at(m, 900);
    const game_result result = end_at(w, m, 900);
    assert_true(result.ranked && result.rank == 1 && result.best_ms == MS_NO_TIME);
    assert_true(result.time_ms == 900 && result.clicks == 3 && result.measures.bbbv == 3);
    end_at(w, m, 5000);
    assert_int_equal(only_row(w).ended_at_s, NOON_S);
    assert_int_equal(best_times_of(library_index(w.lib), small_kind).count, 1);
    match_close(m);
    window_close(w);
}

TEST(taking_help_ends_the_streak_however_the_game_ends)
{
    enum { WINS, LOSES, GIVES_UP, UNDOES_ALL, WAYS };

    for (int way = 0; way < WAYS; way++) {
        const game_window w = window_first();
        match *m = small_match(7);
        play_whole(w, small_record(1), true, 100);
        assert_int_equal(streak_in(w), 1);
        open_cell_at(m, FIRST_CELL, 0);
        if (way == UNDOES_ALL) {
            assert_true(match_undo(m, 5) && match_is_unfinished(m));
        } else {
            library_unrank(w.lib, m, way == LOSES ? STANDING_KNOWN_BOARD : STANDING_ASSISTED, 5);
        }
        if (way <= LOSES) {
            (way == WINS ? win_at : lose_at)(m, 10);
        }
        assert_false(end_at(w, m, 10).ranked);
        assert_int_equal(streak_in(w), 0);
        match_close(m);
        window_close(w);
    }
}

TEST(games_from_elsewhere_touch_neither_best_times_nor_streaks)
{
    const game_window w = window_first();
    game_record helped = small_record(99);

    play_whole(w, small_record(100), true, 100);
    for (game_origin origin = ORIGIN_REPEAT; origin <= ORIGIN_TRAINING; origin++) {
        const game_result win = play_whole(w, record_from(origin, origin), true, 10);
        assert_true(!win.ranked && win.rank == 0 && win.listed == (origin != ORIGIN_TRAINING));
        play_whole(w, record_from(20 + origin, origin), false, 10);
    }
    helped.standing = STANDING_ASSISTED;
    play_whole(w, helped, false, 10);
    assert_int_equal(best_times_of(library_index(w.lib), small_kind).count, 1);
    assert_int_equal(streak_in(w), 1);
    assert_int_equal(memory_storage_count_files(w.store, "replays"), 2 + 2 * 7);
    window_close(w);
}

TEST(playing_on_and_training_leave_nothing_unfinished_or_abandoned)
{
    const game_window w = window_first();

    for (int training = 0; training < 2; training++) {
        game_record record = record_from(7, training ? ORIGIN_TRAINING : ORIGIN_PLAY_ON);
        match *m = match_open(&record);
        open_cell_at(m, FIRST_CELL, 0);
        library_put_aside(w.lib, m, 10);
        assert_false(end_at(w, m, 10).listed);
        match_undo(m, 20);
        assert_false(end_at(w, m, 20).listed);
        match_close(m);
    }
    assert_int_equal(memory_storage_disk(w.store)->bytes_written, 0);
    window_close(w);
}

TEST(shared_position_is_not_filed_under_safe_and_its_set_up_earns_nothing)
{
    const game_window w = window_first();
    game_record record = record_from(7, ORIGIN_SHARED);
    ms_view position = view_from_picture(2, "001../0012./0001.");

    record.rule = MS_RULE_SAFE;
    record.rule_unknown = true;
    assert_ok(ms_replay_set_up(&record.replay, &position));
    match *m = match_open(&record);
    assert_false(match_has_started(m) || match_is_unfinished(m) || end_at(w, m, 0).listed);
    open_cell_at(m, SAFE_CELL, 5000);
    open_cell_at(m, LAST_CELL, 6000);
    const game_result result = end_at(w, m, 6000);
    assert_true(result.time_ms == 1000 && result.clicks == 2 && result.measures.solved_bbbv == 2);
    assert_int_equal(only_row(w).rule, RULE_UNKNOWN);
    ms_view_free(&position);
    match_close(m);
    window_close(w);
}

TEST(game_given_up_after_a_click_or_two_is_kept_but_is_not_the_last_game)
{
    const game_window w = window_first();
    game_record last;

    assert_false(library_has_last_game(w.lib));
    play_whole(w, small_record(1), false, 10);
    for (int clicks = 2; clicks <= 3; clicks++) {
        match *m = small_match(clicks);
        for (int i = 0; i < clicks; i++) {
            open_cell_at(m, FIRST_CELL, i);
        }
        assert_true(end_at(w, m, 10).listed && library_has_last_game(w.lib));
        assert_ok(library_load_last_game(w.lib, &last));
        assert_int_equal(last.id, clicks == 2 ? 1 : 3);
        record_free(&last);
        match_close(m);
    }
    assert_int_equal(memory_storage_count_files(w.store, "replays"), 3);
    window_close(w);
}

TEST(ten_best_are_kept_beside_damaged_and_newer_values_and_no_game_goes_with_its_time)
{
    const game_window w = window_first();
    ms_buffer newer = {0};

    envelope_close(&newer, envelope_begin(&newer, "MSWB", 200));
    storage_set_bytes(w.store, SMALL_KEY, "newer", &newer);
    storage_set_text(w.store, SMALL_KEY, "damaged", "garbage");
    for (int i = 0; i < 12; i++) {
        const game_result result = play_whole(w, small_record(i + 1), true, 5000 - i);
        assert_true(result.rank == 1 && result.best_ms == (i > 0 ? 5001 - i : MS_NO_TIME));
    }
    assert_int_equal(play_whole(w, small_record(20), true, 6000).rank, 0);
    assert_int_equal(best_times_of(library_index(w.lib), small_kind).best[9].time_ms, 4998);
    assert_int_equal(memory_storage_count_values(w.store, SMALL_KEY), 12);
    best_times_reset(w.lib, small_kind);
    assert_int_equal(memory_storage_count_values(w.store, SMALL_KEY), 2);
    assert_int_equal(memory_storage_count_files(w.store, "replays"), 13);
    window_close(w);
}

TEST(times_are_apart_for_each_rule_level_of_logic_and_auto_flags)
{
    const game_window w = window_first();
    int firsts = 0;

    for (int i = 0; i < 5 * 5 * 2; i++) {
        game_record record = small_record(i + 1);
        record.rule = (ms_rule)(i / 10);
        record.logic = (ms_logic)(i / 2 % 5);
        record.auto_flags = i % 2;
        /* Luck has its say in play, so these are won by the shortest way that it allows. */
        ms_layout_free(&record.replay.layout);
        record.replay.layout = layout_from_picture("*....");
        match *m = match_open(&record);
        open_cell_at(m, 4, 0);
        firsts += end_at(w, m, 1000 * i).rank == 1;
        match_close(m);
    }
    assert_true(firsts == (4 + 5) * 2 && kinds_with_times(w.lib) == firsts);
    assert_int_equal(memory_storage_count_values(w.store, "BestTimes/5x1x1 no-guess"), 1);
    window_close(w);
}

TEST(winners_name_reaches_the_time_the_list_and_the_replay_and_a_pause_is_marked)
{
    const game_window w = window_first();
    match *m = small_match(7);
    game_record kept;

    open_cell_at(m, FIRST_CELL, 0);
    match_set_paused(m, true, 100);
    win_at(m, 9000);
    library_set_player(w.lib, 7, end_at(w, m, 9000).ending, " Ann\tLee ");
    const best_time best = best_times_of(library_index(w.lib), small_kind).best[0];
    const game_index *index = index_of(w);
    assert_ok(library_load_game(w.lib, 7, &kept));
    assert_true(best.had_pause && best.time_ms == 100 && game_index_find(index, 7)->had_pause);
    assert_string_equal(best.name, "Ann Lee");
    assert_string_equal(game_index_find(index, 7)->player, "Ann Lee");
    assert_string_equal(kept.replay.player, "Ann Lee");
    record_free(&kept);
    match_close(m);
    window_close(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unassisted_loss_stands_through_undo_restart_and_a_win),
        cmocka_unit_test(
            assisted_loss_gives_way_to_the_later_end_and_a_late_verdict_changes_nothing),
        cmocka_unit_test(ending_a_game_twice_lists_and_ranks_it_once),
        cmocka_unit_test(taking_help_ends_the_streak_however_the_game_ends),
        cmocka_unit_test(games_from_elsewhere_touch_neither_best_times_nor_streaks),
        cmocka_unit_test(playing_on_and_training_leave_nothing_unfinished_or_abandoned),
        cmocka_unit_test(shared_position_is_not_filed_under_safe_and_its_set_up_earns_nothing),
        cmocka_unit_test(game_given_up_after_a_click_or_two_is_kept_but_is_not_the_last_game),
        cmocka_unit_test(
            ten_best_are_kept_beside_damaged_and_newer_values_and_no_game_goes_with_its_time),
        cmocka_unit_test(times_are_apart_for_each_rule_level_of_logic_and_auto_flags),
        cmocka_unit_test(
            winners_name_reaches_the_time_the_list_and_the_replay_and_a_pause_is_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
