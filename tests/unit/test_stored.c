/* The samples in stored-v1 and stored-v2 were written by releases. They never change: every later
 * release must read them to these same values. */
#include "formats/game_file.h"
#include "library/best_times.h"
#include "library/daily_results.h"
#include "library/digests.h"
#include "library/named_log.h"
#include "library/replays.h"
#include "os/folder_storage.h"
#include "support/games.h"

#define FIRST FIXTURES "/stored-v1"
#define SECOND FIXTURES "/stored-v2"

static void put_file(game_window w, const char *path, const char *folder, const char *sample)
{
    ms_buffer file = read_whole(folder, sample);
    keeper_write(w.lib, (file_change){.path = path}, &file);
}

/* Without the byte order mark and the header. */
static void assert_csv(const listed_game *const *games, int count, const char *expected)
{
    const char *header = "\xEF\xBB\xBF"
                         "date,player,width,height,mines,time_ms,bbbv,solved_bbbv,clicks,rule,"
                         "outcome,verdict,assisted\r\n";
    ms_buffer csv = {0};

    assert_ok(listing_write_csv(games, count, ',', &csv));
    write_u8(&csv, 0);
    assert_true(bytes_start_with(buffer_bytes(&csv), header));
    assert_holds((const char *)csv.data + strlen(header), expected);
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
    assert_string_equal(replays_find(w.lib, record.id).text, "replays/last-game.msr");
    assert_string_equal(replays_find(w.lib, 2).text, "");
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
    game_index *index = index_of(w);
    const listed_game *rows = game_index_rows(index, &count);
    assert_int_equal(count, 4);
    assert_csv((const listed_game *const[]){rows, rows + 1, rows + 2, rows + 3}, count,
               "2026-12-23 12:26:40,\"玩家 Zoe\",9,9,10,2500,20,20,25,opening,won,,no\r\n"
               "2026-12-23 "
               "12:26:40,\"'=1+\"\"2\"\",3\",9,9,10,2500,20,7,25,opening,lost,forced-guess,no\r\n"
               "2024-02-29 00:00:00,\"'007\",9,9,10,2500,20,7,25,opening,abandoned,,yes\r\n"
               "2026-12-23 12:00:01,\"Zoe\",5,3,2,1000,3,3,3,opening,won,,no\r\n");
    game_index_close(index);
    window_close(w);
}

TEST(csv_keeps_as_text_every_name_that_a_spreadsheet_would_convert)
{
    static const char *const names[][2] = {
        {"Dec 25", "\"'Dec 25\""}, {"€5", "\"'€5\""},       {"１２月", "\"'１２月\""},
        {"TRUE", "\"'TRUE\""},     {"@home", "\"'@home\""}, {"'quoted", "\"''quoted\""},
        {"＝A", "\"'＝A\""},       {"May", ",\"May\","},    {"玩家", ",\"玩家\","}};

    for (int i = 0; i < COUNT_OF(names); i++) {
        const listed_game *game = &(listed_game){.player = names[i][0]};
        assert_csv(&game, 1, names[i][1]);
    }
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
    game_index *index = index_of(w);
    digest_table *table = digests_open(w.lib);
    const listed_game *win = game_index_find(index, 1);
    const listed_game *daily = game_index_find(index, 2);
    const best_time best = best_times_of(w.lib, kind_of(win)).best[0];
    digest found;

    assert_csv((const listed_game *const[]){win, daily, game_index_find(index, 4)}, 3,
               "2026-12-23 08:30:00,\"玩家 Zoe\",5,3,2,2500,3,3,3,no-guess,won,,no\r\n"
               "2026-12-23 12:00:01,\"Zoe\",5,3,2,1200,3,1,2,opening,lost,forced-guess,no\r\n"
               "2026-12-23 12:00:03,\"Zoe\",5,3,2,3000,2,2,2,,won,,yes\r\n");
    assert_true(win->starred && win->auto_flags && win->had_pause && win->no_flags &&
                win->logic == MS_LOGIC_HARD && daily->origin == ORIGIN_DAILY);
    assert_null(game_index_find(index, 3));
    assert_true(best.had_pause && best.time_ms == 2500 && strcmp(best.name, "玩家 Zoe") == 0);
    assert_ok(digests_refresh(table));
    assert_true(digests_find(table, daily, &found) && found.zini == 3);
    digests_close(table);
    game_index_close(index);
}

TEST(version_2_folder_opens_whole)
{
    storage *store = folder_storage_open(SECOND, FOLDER_READ_ONLY);
    library *lib = library_open(store);
    const daily_result daily = daily_result_of(lib, 20810);
    ms_buffer pieces = {0};
    game_record last;
    uint32_t board = 0;

    assert_version_2_list((game_window){store, lib});
    assert_true(library_load_number(lib, "Board", &board) && board == 0x1E100063);
    assert_true(daily.state == DAILY_LOST && daily.id == 2 && daily.time_ms == 1200);
    assert_ok(named_log_read(lib, "sample", &pieces));
    assert_string_equal(pieces.data, "piece");
    assert_ok(library_load_last_game(lib, &last));
    assert_true(last.id == 4 && last.origin == ORIGIN_SHARED && last.elapsed_ms == 3000);
    assert_int_equal(last.replay.setup[MINE_CELL], MS_FLAG);
    record_free(&last);
    ms_buffer_free(&pieces);
    library_close(lib);
    folder_storage_close(store);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_saved_game_resumes_whole_and_takes_a_journal),
        cmocka_unit_test(version_1_replay_and_board_code_open_whole),
        cmocka_unit_test(version_1_last_game_stays_the_last_until_another_ends_and_is_kept_after),
        cmocka_unit_test(version_1_best_time_opens_whole_and_any_damage_is_noticed),
        cmocka_unit_test(version_1_history_opens_whole_beside_new_games_and_exports),
        cmocka_unit_test(csv_keeps_as_text_every_name_that_a_spreadsheet_would_convert),
        cmocka_unit_test(table_keeps_the_ten_best_and_a_tie_goes_to_the_earlier),
        cmocka_unit_test(version_2_folder_opens_whole),
        cmocka_unit_test(version_2_saved_game_resumes_with_its_journal_and_redraw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
