/* The samples in stored-v1, stored-v2 and stored-v3 were written by releases. They never change:
 * every later release must read them to these same values. */
#include "formats/game_file.h"
#include "library/best_times.h"
#include "library/daily_results.h"
#include "library/index/totals.h"
#include "library/replays.h"
#include "library/stored_times.h"
#include "support/games.h"
#include "support/likeness.h"
#include "training/progress.h"

#include <stdio.h>

#define FIRST FIXTURES "/stored-v1"
#define SECOND FIXTURES "/stored-v2"

static void put_file(game_window w, const char *path, const char *folder, const char *sample)
{
    ms_buffer file = read_whole(folder, sample);
    memory_storage_put(w.store, path, &file);
}

/* Each line of `starts` is how that game's line begins. */
static void assert_csv(const game_index *index, const listed_game **games, int count,
                       const char *starts)
{
    ms_buffer csv = {0};

    assert_ok(selection_write_csv(index, &(game_selection){games, count}, ',', &csv));
    write_u8(&csv, 0);
    const char *line = (const char *)csv.data;
    for (int i = 0; i < count; i++) {
        const size_t length = strcspn(starts, "\n");
        line += strcspn(line, "\n") + 1;
        assert_between(length, 1, strlen(line));
        assert_memory_equal(line, starts, length);
        starts += length + 1;
    }
    ms_buffer_free(&csv);
}

TEST(version_1_saved_game_resumes_whole_and_takes_a_journal)
{
    game_window w = window_first();

    put_file(w, "unfinished/0000000000abcdef.msr", FIRST, "unfinished.msr");
    match *m = library_resume(w.lib);
    const game_record *game = match_record(m);
    assert_true(game->id == 0xABCDEF && game->seed == 42 &&
                game->replay.started_at_s == 1798000000);
    assert_true(game->rule == MS_RULE_NO_GUESS && game->logic == MS_LOGIC_HARD &&
                game->standing == STANDING_RANKED);
    assert_string_equal(game->replay.player, "玩家 Zoe");
    assert_shows(&match_play(m)->game, "001F./0012./0001.");
    assert_true(match_is_paused(m) && match_time_ms(m, 99999) == 1500);
    open_cell_at(m, LAST_CELL, 0);
    library_save(w.lib, m, 100);
    match_close(m);
    window_restart(&w);
    m = library_resume(w.lib);
    open_cell_at(m, SAFE_CELL, 0);
    const game_result result = end_at(w, m, 0);
    assert_true(result.rank == 1 && result.time_ms == 1600);
    match_close(m);
    window_close(w);
}

TEST(version_1_replay_and_board_code_open_whole)
{
    ms_document replay = load_whole(FIRST, "replay.msr");
    ms_document board = load_whole(FIRST, "board-code.txt");
    ms_summary summary;

    assert_ok(ms_replay_summarise(&replay.replay, &summary));
    assert_true(summary.phase == MS_WON && summary.time_ms == 2500 && summary.clicks.left == 3);
    assert_int_equal(board.start_cell, 5);
    assert_memory_equal(board.replay.layout.mines, "\0\0\0\1\0\0\0\0\0\0\0\0\0\0\1", 15);
    ms_document_free(&replay);
    ms_document_free(&board);
}

TEST(version_1_last_game_stays_the_last_until_another_ends_and_is_kept_after)
{
    const game_window w = window_first();
    game_record record;

    put_file(w, "replays/last-game.msr", FIRST, "replay.msr");
    assert_true(library_has_last_game(w.lib));
    assert_ok(library_load_last_game(w.lib, &record));
    assert_int_equal(record.id, 0xABCDEF);
    record_free(&record);
    play_whole(w, small_record(1), false, 10);
    assert_ok(library_load_game(w.lib, 0xABCDEF, &record));
    assert_string_equal(replays_find(w.store, record.id).text, "replays/last-game.msr");
    assert_string_equal(replays_find(w.store, 2).text, "");
    record_free(&record);
    window_close(w);
}

TEST(version_1_best_time_opens_whole_and_any_damage_is_noticed)
{
    ms_buffer file = read_whole(FIRST, "record.bin");
    best_time t;

    assert_ok(best_time_read(buffer_bytes(&file), &t));
    assert_true(t.id == 0xABCDEF && t.won_at_s == 1798000000 && t.time_ms == 2500 && t.bbbv == 5 &&
                !t.imported && !t.had_pause);
    assert_string_equal(t.name, "玩家 Zoe");
    for (size_t bit = 0; bit < file.size * 8; bit++) {
        file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        const ms_status status = best_time_read(buffer_bytes(&file), &t);
        assert_true(status == MS_DAMAGED || status == MS_TRUNCATED);
        file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    ms_buffer_free(&file);
}

TEST(version_1_history_opens_whole_beside_new_games_and_exports)
{
    const game_window w = window_first();
    int count = 0;

    put_file(w, HISTORY_PATH, FIRST, "history.log");
    play_whole(w, small_record(77), true, 1000);
    const game_index *index = index_of(w);
    const listed_game *rows = game_index_rows(index, &count);
    assert_int_equal(count, 4);
    assert_csv(index, (const listed_game *[]){rows, rows + 1, rows + 2, rows + 3}, count,
               "2026-12-23 12:26:40,\"玩家 Zoe\",9,9,10,2500,20,20,25,opening,won,,no,\n"
               "2026-12-23 "
               "12:26:40,\"'=1+\"\"2\"\",3\",9,9,10,2500,20,7,25,opening,lost,forced-guess,no,\n"
               "2024-02-29 00:00:00,\"'007\",9,9,10,2500,20,7,25,opening,abandoned,,yes,\n"
               "2026-12-23 12:00:01,\"Zoe\",5,3,2,1000,3,3,3,opening,won,,no,\n");
    window_close(w);
}

TEST(table_keeps_the_ten_best_and_a_tie_goes_to_the_earlier)
{
    best_table table = {0};

    for (int i = 0; i < BEST_TIMES_KEPT; i++) {
        assert_int_equal(
            best_table_insert(&table, &(best_time){.time_ms = 1000 - i, .won_at_s = 1}), 1);
    }
    assert_int_equal(best_table_insert(&table, &(best_time){.time_ms = 1000, .won_at_s = 2}), 0);
    assert_int_equal(best_table_insert(&table, &(best_time){.time_ms = 991, .won_at_s = 2}), 2);
    assert_int_equal(table.best[BEST_TIMES_KEPT - 1].time_ms, 999);
}

static void assert_version_2_list(game_window w)
{
    const game_index *index = index_of(w);
    const listed_game *win = game_index_find(index, 1);
    const listed_game *daily = game_index_find(index, 2);
    const best_time best = best_times_of(index, kind_of(win)).best[0];
    digest found;

    assert_csv(index, (const listed_game *[]){win, daily, game_index_find(index, 4)}, 3,
               "2026-12-23 08:30:00,\"玩家 Zoe\",5,3,2,2500,3,3,3,no-guess,won,,no,\n"
               "2026-12-23 12:00:01,\"Zoe\",5,3,2,1200,3,1,2,opening,lost,forced-guess,no,\n"
               "2026-12-23 12:00:03,\"Zoe\",5,3,2,3000,2,2,2,,won,,yes,\n");
    assert_true(win->starred && win->auto_flags && win->had_pause && win->no_flags &&
                win->logic == MS_LOGIC_HARD && daily->origin == ORIGIN_DAILY);
    assert_null(game_index_find(index, 3));
    assert_true(best.had_pause && best.time_ms == 2500 && strcmp(best.name, "玩家 Zoe") == 0);
    assert_true(game_index_digest(index, daily, &found) && found.zini == 3);
}

static void assert_version_2_folder(game_window w)
{
    const daily_result daily = original_result(index_of(w), 20810);
    game_record last;
    uint32_t board = 0;

    assert_version_2_list(w);
    assert_true(library_load_number(w.lib, "Board", &board) && board == 0x1E100063);
    assert_true(daily.state == DAILY_LOST && daily.id == 2 && daily.time_ms == 1200);
    assert_ok(library_load_last_game(w.lib, &last));
    assert_true(last.id == 4 && last.origin == ORIGIN_SHARED && last.elapsed_ms == 3000);
    assert_int_equal(last.replay.setup[MINE_CELL], MS_FLAG);
    record_free(&last);
}

TEST(version_2_folder_opens_whole_and_stays_so_once_it_is_brought_up_to_date)
{
    game_window w = window_on_sample(SECOND);
    ms_buffer pieces = {0};

    put_file(w, TRAINING_PATH, SECOND, "logs/sample.log");
    for (int launch = 0; launch < 3; launch++) {
        const repair_summary repaired = window_repair(w, SURVEY_THOROUGH);
        assert_int_equal(repaired.count, launch == 2 ? 1 : 0);
        assert_int_equal(repaired.lost, 0);
        assert_version_2_folder(w);
        if (launch == 1) {
            memory_storage_remove(w.store, HISTORY_PATH);
        }
        window_restart(&w);
    }
    assert_ok(library_read_training(w.lib, &pieces));
    assert_string_equal((const char *)pieces.data, "piece");
    ms_buffer_free(&pieces);
    window_close(w);
}

TEST(version_2_saved_game_resumes_with_its_journal_and_redraw)
{
    const game_window w = window_first();
    const char *path = "unfinished/0000000000000005.msr";
    ms_layout first = layout_from_picture("..*...*/.......");

    put_file(w, path, SECOND, path);
    match *m = library_resume(w.lib);
    assert_true(match_time_ms(m, 0) == 2700 && record_luck_lent(match_record(m)) == 1);
    assert_true(match_record(m)->rule == MS_RULE_FAIR &&
                ms_is_open(match_play(m)->game.view.cells[2]));
    assert_true(match_undo(m, 0));
    assert_memory_equal(match_record(m)->replay.layout.mines, first.mines, 14);
    ms_layout_free(&first);
    match_close(m);
    window_close(w);
}

TEST(version_1_games_without_replays_become_facts_and_outlive_the_list)
{
    game_window w = window_first();
    ms_buffer time = read_whole(FIRST, "record.bin");

    put_file(w, HISTORY_PATH, FIRST, "history.log");
    put_file(w, "replays/0000000000abcdef.msr", FIRST, "replay.msr");
    storage_set_bytes(w.store, "BestTimes/5x3x2 no-guess", "0000000000abcdef", &time);
    assert_int_equal(window_repair(w, SURVEY_QUICK).lost, 0);
    memory_storage_remove(w.store, HISTORY_PATH);
    memory_disk_forget_values(storage_medium(w.store));
    window_restart(&w);
    assert_int_equal(window_repair(w, SURVEY_THOROUGH).lost, 0);
    assert_int_equal(totals_of(index_of(w), &(game_filter){0}).played, 4);
    assert_int_equal(game_index_find(index_of(w), 2)->verdict, MS_VERDICT_FORCED_GUESS);
    assert_int_equal(memory_storage_count_values(w.store, "BestTimes/5x3x2 no-guess"), 1);
    assert_int_equal(memory_storage_count_values(w.store, "BestTimes/9x9x10 opening"), 1);
    window_close(w);
}

TEST(version_1_list_that_was_damaged_before_it_had_a_copy_is_said_to_have_lost_games)
{
    const game_window w = window_first();

    put_file(w, HISTORY_PATH, FIRST, "history.log");
    memory_storage_file(w.store, HISTORY_PATH)->size /= 2;
    assert_int_equal(window_repair(w, SURVEY_QUICK).lost, 1);
    window_close(w);
}

TEST(version_2_daily_result_that_was_emptied_comes_back_from_its_game)
{
    const game_window w = window_on_sample(SECOND);

    for (int i = 0; i < 2; i++) {
        storage_set(w.store, "Daily", i ? "20809" : "20810", &(stored_value){.type = VALUE_BYTES});
    }
    const repair_summary repaired = window_repair(w, SURVEY_QUICK);
    assert_true(repaired.found[FOUND_DAMAGED_DAILY] == 2 && repaired.lost == 1);
    assert_version_2_folder(w);
    window_close(w);
}

/* Twelve wins as version 2 listed them, the first the fastest, and the stored times of some. */
static int old_times_after_upgrade(int first_stored, int last_stored)
{
    const game_window w = window_first();

    for (int id = 1; id <= 12; id++) {
        const listed_game win = {.id = id,
                                 .ended_at_s = NOON_S + id,
                                 .player = "",
                                 .size = small_kind.size,
                                 .time_ms = 100 * id,
                                 .ending = 1,
                                 .rule = MS_RULE_OPENING};
        const best_time t = best_time_of_row(&win);
        list_rows(w.store, &win, 1);
        if (first_stored > 0) {
            stored_times_write(w.store, small_kind, &t);
        }
        if (first_stored > 0 && (id < first_stored || id > last_stored)) {
            storage_set(w.store, SMALL_KEY, stored_name_of("", id, "").text, NULL);
        }
    }
    window_repair(w, SURVEY_QUICK);
    const int count = best_times_of(index_of(w), small_kind).count;
    window_close(w);
    return count;
}

TEST(version_2_reset_stays_but_times_that_are_merely_absent_come_back)
{
    assert_int_equal(old_times_after_upgrade(13, 0), 0);
    assert_int_equal(old_times_after_upgrade(9, 12), 4);
    assert_int_equal(old_times_after_upgrade(1, 7), 10);
    assert_int_equal(old_times_after_upgrade(0, 0), 10);
}

TEST(version_2_reset_is_not_assumed_from_values_that_are_unreadable_or_of_another_list)
{
    enum { UNREADABLE, OF_ANOTHER_LIST, OF_THIS_VERSION, CASES };
    static const char key[] = "BestTimes/5x3x2 no-guess hard auto-flags";

    for (int i = 0; i < CASES; i++) {
        const game_window w = window_on_sample(SECOND);
        const listed_game win = *game_index_find(index_of(w), 1);
        disk_state *disk = memory_storage_disk(w.store);
        assert_int_equal(memory_storage_count_values(w.store, key), 1);
        if (i == UNREADABLE) {
            snprintf(disk->locked, sizeof disk->locked, "%s/", key);
            disk->lock_bars_reading = true;
        } else {
            storage_set(w.store, key, "0000000000000001", NULL);
        }
        if (i == OF_ANOTHER_LIST) {
            stored_times_write(w.store, kind_of(&win),
                               &(best_time){77, NOON_S + 99999, .time_ms = 9650});
        } else if (i == OF_THIS_VERSION) {
            storage_set_number(w.store, "", RECORD_COUNT_NAME, 1);
        }
        window_repair(w, SURVEY_QUICK);
        assert_int_equal(best_times_of(index_of(w), kind_of(&win)).best[0].time_ms, 2500);
        window_close(w);
    }
}

TEST(version_2_daily_result_stands_though_a_later_attempt_was_unfinished)
{
    const game_window w = window_on_sample(SECOND);
    game_record again = small_record(77);

    again.origin = ORIGIN_DAILY;
    again.day = 20810;
    again.replay.started_at_s = 0;
    match *m = match_open(&again);
    open_cell_at(m, FIRST_CELL, 0);
    library_save(w.lib, m, 100);
    window_repair(w, SURVEY_QUICK);
    library_save(w.lib, m, 200);
    assert_version_2_folder(w);
    match_close(m);
    window_close(w);
}

TEST(version_2_times_of_the_original_game_outlive_the_registry)
{
    game_window w = window_first();
    const game_kind beginner = {.size = {9, 9, 10}};

    stored_times_write(w.store, beginner,
                       &(best_time){1, .time_ms = 12000, .from_winmine = true, .name = "René"});
    assert_int_equal(window_repair(w, SURVEY_QUICK).count, 0);
    memory_disk_forget_values(storage_medium(w.store));
    window_restart(&w);
    window_repair(w, SURVEY_QUICK);
    best_times_take_old(w.lib, (uint32_t[]){12, 0, 0}, (const char *const[]){"René", "", ""});
    const best_table best = best_times_of(index_of(w), beginner);
    assert_true(best.count == 1 && best.best[0].from_winmine && best.best[0].time_ms == 12000);
    window_close(w);
}

TEST(version_3_folder_opens_whole_also_without_its_list)
{
    for (int listed = 0; listed < 2; listed++) {
        const game_window w = window_on_sample(FIXTURES "/stored-v3");
        ms_buffer pieces = {0};
        progress_log log;
        ms_layout seen;
        if (!listed) {
            memory_storage_remove(w.store, HISTORY_PATH);
        }
        assert_int_equal(window_repair(w, SURVEY_THOROUGH).count, !listed);
        const game_index *index = index_of(w);
        const listed_game *win = game_index_find(index, 2);
        const best_table best = best_times_of(index, small_kind);
        assert_true(win->starred && win->out_of_turn && strcmp(win->player, "玩家 Zoe") == 0);
        assert_true(game_index_find(index, 1)->time_reset && game_index_row(index, 3)->deleted);
        assert_true(best.count == 2 && best.best[0].imported && best.best[0].time_ms == 2000);
        assert_int_equal(best_times_of(index, (game_kind){.size = {9, 9, 10}}).best[0].time_ms,
                         12000);
        assert_int_equal(totals_of(index, &(game_filter){.groups = 1 << GROUP_OTHERS}).played, 1);
        assert_int_equal(original_result(index, 20810).time_ms, 4000);
        assert_ok(ms_layout_init(&seen, ms_level_size(MS_BEGINNER)));
        memset(seen.mines, 1, 10);
        assert_true(daily_board_is_known(index, &seen, 0));
        assert_ok(library_read_training(w.lib, &pieces));
        assert_ok(progress_read(buffer_bytes(&pieces), &log));
        assert_true(progress_has(&log, PROGRESS_FIRST_STEPS_DONE));
        progress_log_free(&log);
        ms_buffer_free(&pieces);
        ms_layout_free(&seen);
        window_close(w);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_saved_game_resumes_whole_and_takes_a_journal),
        cmocka_unit_test(version_1_replay_and_board_code_open_whole),
        cmocka_unit_test(version_1_last_game_stays_the_last_until_another_ends_and_is_kept_after),
        cmocka_unit_test(version_1_best_time_opens_whole_and_any_damage_is_noticed),
        cmocka_unit_test(version_1_history_opens_whole_beside_new_games_and_exports),
        cmocka_unit_test(table_keeps_the_ten_best_and_a_tie_goes_to_the_earlier),
        cmocka_unit_test(version_2_folder_opens_whole_and_stays_so_once_it_is_brought_up_to_date),
        cmocka_unit_test(version_2_saved_game_resumes_with_its_journal_and_redraw),
        cmocka_unit_test(version_1_games_without_replays_become_facts_and_outlive_the_list),
        cmocka_unit_test(
            version_1_list_that_was_damaged_before_it_had_a_copy_is_said_to_have_lost_games),
        cmocka_unit_test(version_2_daily_result_that_was_emptied_comes_back_from_its_game),
        cmocka_unit_test(version_2_reset_stays_but_times_that_are_merely_absent_come_back),
        cmocka_unit_test(
            version_2_reset_is_not_assumed_from_values_that_are_unreadable_or_of_another_list),
        cmocka_unit_test(version_2_daily_result_stands_though_a_later_attempt_was_unfinished),
        cmocka_unit_test(version_2_times_of_the_original_game_outlive_the_registry),
        cmocka_unit_test(version_3_folder_opens_whole_also_without_its_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
