/* The timeline and the match, against playing a record from its start. */
#include "formats/game_file.h"
#include "support/games.h"

#include <stdio.h>

static ms_event random_event(ms_random *random, ms_size size)
{
    const int kind = ms_random_below(random, MS_EVENT_CHORD + 6);

    return (ms_event){.kind = (uint8_t)(kind <= MS_EVENT_CHORD ? kind : MS_EVENT_MOVE),
                      .x = (int16_t)(ms_random_below(random, size.width * MS_CELL_UNITS + 8) - 4),
                      .y = (int16_t)ms_random_below(random, size.height * MS_CELL_UNITS)};
}

static void assert_as_if_replayed(const ms_play *found, const ms_replay *replay, int count)
{
    const ms_game *game = &found->game;
    const ms_gesture *held = &found->gesture;
    ms_play play;

    assert_ok(ms_replay_begin(replay, &play));
    ms_replay_seek(replay, count, &play);
    assert_memory_equal(game->view.cells, play.game.view.cells, ms_cell_count(game->view.size));
    assert_memory_equal(game->numbers, play.game.numbers, ms_cell_count(game->view.size));
    assert_true(game->phase == play.game.phase && game->flags == play.game.flags &&
                game->safe_left == play.game.safe_left && game->marks == play.game.marks &&
                game->first_cell == play.game.first_cell);
    assert_memory_equal(&held->clicks, &play.gesture.clicks, sizeof held->clicks);
    assert_true(held->left == play.gesture.left && held->right == play.gesture.right &&
                held->middle == play.gesture.middle && held->owed == play.gesture.owed &&
                held->single == play.gesture.single && held->shift == play.gesture.shift);
    ms_game_free(&play.game);
}

static match *dealt_match(ms_size size, ms_rule rule, uint64_t seed)
{
    game_record record;

    assert_ok(record_init(&record, size));
    record.id = record.seed = seed;
    record.rule = rule;
    match *m = match_open(&record);
    open_cell_at(m, 0, 0);
    return m;
}

TEST(seeking_anywhere_gives_what_playing_from_the_start_does)
{
    for (int seed = 0; seed < rounds(100); seed++) {
        const ms_size size = {9, 7, 3 + seed % 8};
        ms_random random = ms_random_from_seed(seed);
        ms_replay replay;
        timeline line;
        assert_ok(ms_replay_init(&replay, size));
        ms_layout_deal(&replay.layout, MS_RULE_SAFE, 0, &random);
        for (int i = 0; i < 120; i++) {
            assert_ok(ms_replay_append(&replay, random_event(&random, size)));
        }
        assert_ok(timeline_open(&line, &replay));
        for (int i = 0; i < 30; i++) {
            const int position = ms_random_below(&random, replay.event_count + 1);
            timeline_seek(&line, &replay, position);
            assert_int_equal(line.position, position);
            assert_as_if_replayed(&line.play, &replay, position);
        }
        timeline_close(&line);
        ms_replay_free(&replay);
    }
}

TEST(latest_move_passes_over_events_that_changed_nothing)
{
    match *m = small_match(1);

    open_cell_at(m, FIRST_CELL, 0);
    open_cell_at(m, FIRST_CELL, 1);
    open_cell_at(m, SAFE_CELL, 2);
    match_feed(m, (ms_event){.kind = MS_EVENT_MOVE}, 3);
    assert_int_equal(timeline_latest_move(match_timeline(m), 0), 2);
    assert_int_equal(timeline_latest_move(match_timeline(m), 1), 0);
    assert_int_equal(timeline_latest_move(match_timeline(m), 2), -1);
    assert_false(timeline_used_flags(match_timeline(m)));
    for (int i = 0; i < 2; i++) {
        match_feed(m, ms_event_on_cell((ms_size){5, 3, 2}, MS_EVENT_MARK, MINE_CELL, 0), 4);
    }
    assert_true(timeline_used_flags(match_timeline(m)));
    match_close(m);
}

TEST(clock_runs_from_the_first_opening_to_the_end_except_in_a_pause)
{
    match *m = small_match(1);

    match_set_paused(m, true, 10);
    assert_false(match_is_paused(m) || match_clock_runs(m));
    open_cell_at(m, FIRST_CELL, 1000);
    match_set_paused(m, true, 1400);
    assert_int_equal(match_time_ms(m, 5000), 400);
    match_set_paused(m, false, 6000);
    lose_at(m, 6100);
    assert_int_equal(match_time_ms(m, 7000), 500);
    assert_true(match_undo(m, 8000) && match_clock_runs(m));
    assert_int_equal(match_time_ms(m, 8050), 550);
    assert_true(match_undo(m, 9000) && !match_undo(m, 9000));
    assert_true(match_time_ms(m, 9999) == 0 && match_record(m)->start_cell == FIRST_CELL);
    match_close(m);
}

/* Opens a mine, which in these dense little games is often an owed guess. */
static void open_a_mine(match *m, ms_random *random)
{
    const ms_game *game = &match_play(m)->game;
    int cell = 0;

    do {
        cell = ms_random_below(random, ms_cell_count(game->view.size));
    } while (!game->layout.mines[cell]);
    open_cell_at(m, cell, 1);
}

TEST(redraws_are_recorded_saved_and_undone)
{
    int lent = 0;

    for (int seed = 1; seed < rounds(80); seed++) {
        game_window w = window_first();
        ms_random random = ms_random_from_seed(seed);
        match *m = dealt_match((ms_size){5, 5, 9}, seed % 2 ? MS_RULE_FAIR : MS_RULE_STRICT, seed);
        ms_layout first;
        assert_ok(ms_layout_copy(&first, &match_record(m)->replay.layout));
        library_save(w.lib, m, 0);
        open_a_mine(m, &random);
        const bool spared = match_play(m)->game.phase != MS_LOST;
        assert_int_equal(match_last_luck(m) == LUCK_SPARED, spared);
        assert_int_equal(record_luck_lent(match_record(m)), spared);
        if (spared && match_is_unfinished(m)) {
            lent++;
            library_save(w.lib, m, 1);
            match_close(m);
            window_restart(&w);
            m = library_resume(w.lib);
            assert_true(record_luck_lent(match_record(m)) == 1 &&
                        record_had_mines(match_record(m), &first));
        }
        assert_as_if_replayed(match_play(m), &match_record(m)->replay, 2);
        assert_true(match_undo(m, 2) && match_record(m)->redraw_count == 0);
        assert_memory_equal(match_record(m)->replay.layout.mines, first.mines, 25);
        assert_as_if_replayed(match_play(m), &match_record(m)->replay, 1);
        ms_layout_free(&first);
        match_close(m);
        window_close(w);
    }
    assert_true(lent > 5);
}

static void assert_same_file(const game_record *a, const game_record *b)
{
    ms_buffer files[2] = {{0}};

    assert_ok(game_file_write(a, &files[0]));
    assert_ok(game_file_write(b, &files[1]));
    assert_int_equal(files[0].size, files[1].size);
    assert_memory_equal(files[0].data, files[1].data, files[0].size);
    ms_buffer_free(&files[0]);
    ms_buffer_free(&files[1]);
}

TEST(journal_always_adds_up_to_the_record)
{
    for (int seed = 1; seed < rounds(30); seed++) {
        const game_window w = window_first();
        const ms_size size = {6, 5, 9};
        ms_random random = ms_random_from_seed(seed);
        match *m = dealt_match(size, seed % 3 ? MS_RULE_FAIR : MS_RULE_STRICT, seed);
        char path[64];
        snprintf(path, sizeof path, "unfinished/%016x.msr", seed);
        for (int now_ms = 0; now_ms < 100000; now_ms += 500) {
            game_record stored;
            match_feed(m, random_event(&random, size), now_ms);
            if (match_play(m)->game.phase >= MS_WON || ms_random_below(&random, 20) == 0) {
                match_undo(m, now_ms);
            }
            if (ms_random_below(&random, 5) == 0 && match_clock_runs(m)) {
                library_save(w.lib, m, now_ms);
                assert_ok(game_file_read(buffer_bytes(memory_storage_file(w.store, path)), &stored,
                                         NULL));
                assert_same_file(&stored, match_record(m));
                assert_as_if_replayed(match_play(m), &stored.replay, stored.replay.event_count);
                record_free(&stored);
            }
        }
        match_close(m);
        window_close(w);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_anywhere_gives_what_playing_from_the_start_does),
        cmocka_unit_test(latest_move_passes_over_events_that_changed_nothing),
        cmocka_unit_test(clock_runs_from_the_first_opening_to_the_end_except_in_a_pause),
        cmocka_unit_test(redraws_are_recorded_saved_and_undone),
        cmocka_unit_test(journal_always_adds_up_to_the_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
