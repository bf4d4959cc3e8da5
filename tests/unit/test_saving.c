/* Unfinished games: what a save costs, and what survives a kill, a full disk and a second window.
 */
#include "formats/envelope.h"
#include "support/games.h"

#define FILE_OF_7 "unfinished/0000000000000007.msr"

static match *saved_match(game_window w, uint64_t id)
{
    match *m = small_match(id);

    open_cell_at(m, FIRST_CELL, 0);
    library_save(w.lib, m, 0);
    return m;
}

static match *restart_and_resume(game_window *w, match *old)
{
    match_close(old);
    window_restart(w);
    match *m = library_resume(w->lib);
    assert_non_null(m);
    return m;
}

static void finish_test(game_window w, match *m)
{
    match_close(m);
    window_close(w);
}

static void flag(match *m, int cell, int64_t now_ms)
{
    match_feed(m, ms_event_on_cell((ms_size){5, 3, 2}, MS_EVENT_MARK, cell, 0), now_ms);
}

TEST(saving_costs_only_what_is_new_and_an_idle_game_keeps_its_clock)
{
    game_window w = window_first();
    match *m = saved_match(w, 7);

    for (int i = 0; i < 20000; i++) {
        match_feed(m, (ms_event){.x = (int16_t)(i % 70), .y = (int16_t)(i * i % 41)}, i);
    }
    library_save(w.lib, m, 20000);
    const size_t before = memory_storage_disk(w.store)->bytes_written;
    library_save(w.lib, m, 20000);
    assert_int_equal(memory_storage_disk(w.store)->bytes_written, before);
    library_save(w.lib, m, 22000);
    assert_between(memory_storage_disk(w.store)->bytes_written - before, 1, 48);
    m = restart_and_resume(&w, m);
    assert_true(match_is_paused(m) && match_record(m)->had_pause);
    assert_int_equal(match_time_ms(m, 5), 22000);
    assert_int_equal(match_record(m)->replay.event_count, 20001);
    flag(m, MINE_CELL, 0);
    library_save(w.lib, m, 0);
    assert_between(memory_storage_disk(w.store)->bytes_written - before, 1, 128);
    finish_test(w, m);
}

TEST(undo_between_two_saves_reaches_the_file)
{
    game_window w = window_first();
    match *m = saved_match(w, 7);

    flag(m, MINE_CELL, 10);
    library_save(w.lib, m, 10);
    match_undo(m, 20);
    flag(m, 14, 30);
    library_save(w.lib, m, 30);
    m = restart_and_resume(&w, m);
    assert_shows(&match_play(m)->game, "001../0012./0001F");
    assert_int_equal(match_record(m)->standing, STANDING_ASSISTED);
    finish_test(w, m);
}

TEST(torn_tail_costs_only_itself_and_later_saves_count)
{
    for (size_t lost = 1; lost < 30; lost++) {
        game_window w = window_first();
        match *m = saved_match(w, 7);
        flag(m, MINE_CELL, 10);
        library_save(w.lib, m, 10);
        flag(m, 14, 20);
        library_save(w.lib, m, 20);
        memory_storage_file(w.store, FILE_OF_7)->size -= lost;
        m = restart_and_resume(&w, m);
        assert_shows(&match_play(m)->game, "001F./0012./0001.");
        open_cell_at(m, LAST_CELL, 30);
        library_save(w.lib, m, 30);
        m = restart_and_resume(&w, m);
        assert_shows(&match_play(m)->game, "001F./00122/0001.");
        finish_test(w, m);
    }
}

TEST(unstarted_game_is_kept_only_for_its_flags_and_deals_from_its_seed)
{
    game_window w = window_first();
    game_record record;

    assert_ok(record_init(&record, (ms_size){5, 3, 2}));
    record.seed = 11;
    match *m = match_open(&record);
    library_save(w.lib, m, 0);
    assert_int_equal(memory_storage_count_files(w.store, "unfinished"), 0);
    flag(m, 0, 5);
    library_save(w.lib, m, 5);
    m = restart_and_resume(&w, m);
    assert_true(!match_is_paused(m) && !match_record(m)->dealt && match_record(m)->seed == 11);
    open_cell_at(m, 1, 10);
    library_save(w.lib, m, 10);
    m = restart_and_resume(&w, m);
    assert_true(match_record(m)->dealt && ms_is_open(match_play(m)->game.view.cells[1]));
    finish_test(w, m);
}

TEST(game_belongs_to_one_window_and_the_newest_comes_first)
{
    const game_window w = window_first();
    const game_window other = window_beside(w);
    match *older = saved_match(w, 7);
    match *newer = saved_match(w, 8);

    assert_false(library_has_unfinished(w.lib) || library_has_unfinished(other.lib));
    library_put_aside(w.lib, older, 0);
    library_put_aside(w.lib, newer, 0);
    assert_true(library_has_unfinished(w.lib));
    match *m = library_resume(other.lib);
    assert_int_equal(match_record(m)->id, 8);
    match_close(older);
    match_close(newer);
    older = library_resume(w.lib);
    assert_int_equal(match_record(older)->id, 7);
    assert_null(library_resume(w.lib));
    finish_test(other, m);
    finish_test(w, older);
}

TEST(ended_game_never_returns_even_if_its_file_outlives_it)
{
    game_window w = window_first();
    match *m = saved_match(w, 7);
    ms_buffer stale = {0};

    assert_ok(storage_read(w.store, FILE_OF_7, 0, 999, &stale, &stale));
    lose_at(m, 10);
    end_at(w, m, 10);
    memory_storage_put(w.store, FILE_OF_7, &stale);
    window_restart(&w);
    assert_false(library_has_unfinished(w.lib));
    assert_int_equal(memory_storage_count_files(w.store, "unfinished"), 1);
    assert_null(library_resume(w.lib));
    assert_int_equal(memory_storage_count_files(w.store, "unfinished"), 0);
    const game_window later = window_beside(w);
    finish_test(w, m);
    assert_int_equal(memory_storage_count_values(later.store, "Unranked"), 0);
    window_close(later);
}

TEST(game_whose_end_was_undone_waits_and_one_with_its_flags_taken_off_does_not)
{
    const game_window w = window_first();
    game_record record;

    assert_ok(record_init(&record, (ms_size){9, 9, 10}));
    match *m = match_open(&record);
    flag(m, 0, 0);
    library_save(w.lib, m, 0);
    assert_int_equal(memory_storage_count_files(w.store, "unfinished"), 1);
    flag(m, 0, 0);
    library_put_aside(w.lib, m, 0);
    assert_false(library_has_unfinished(w.lib));
    match_close(m);
    m = saved_match(w, 7);
    lose_at(m, 10);
    end_at(w, m, 10);
    match_undo(m, 20);
    library_put_aside(w.lib, m, 20);
    assert_true(library_has_unfinished(w.lib));
    finish_test(w, m);
}

TEST(converting_a_stored_fair_game_keeps_its_rule)
{
    const game_window w = window_first();
    game_record record;
    ms_document stored;
    ms_document converted;
    ms_buffer text = {0};
    ms_error error;

    assert_ok(record_init(&record, (ms_size){9, 9, 10}));
    record.id = 7;
    record.rule = MS_RULE_FAIR;
    match *m = match_open(&record);
    open_cell_at(m, 0, 0);
    library_save(w.lib, m, 0);
    assert_ok(ms_document_read(buffer_bytes(memory_storage_file(w.store, FILE_OF_7)),
                               MS_FORMAT_UNKNOWN, NULL, &stored, &error));
    assert_ok(ms_document_write(&stored, MS_FORMAT_RAWVF, &text));
    assert_ok(ms_document_read(buffer_bytes(&text), MS_FORMAT_RAWVF, NULL, &converted, &error));
    assert_int_equal(converted.rule, MS_RULE_FAIR);
    ms_document_free(&converted);
    ms_document_free(&stored);
    ms_buffer_free(&text);
    finish_test(w, m);
}

TEST(failed_save_never_gives_a_rank_back)
{
    for (int way = 0; way < 4; way++) {
        game_window w = window_first();
        match *m = saved_match(w, 7);
        flag(m, 14, 5);
        memory_storage_fail(w.store, true, way % 2);
        if (way < 2) {
            assert_true(library_unrank(w.lib, m, STANDING_ASSISTED, 10));
        } else {
            match_undo(m, 10);
            library_save(w.lib, m, 10);
        }
        memory_storage_fail(w.store, false, false);
        m = restart_and_resume(&w, m);
        assert_true(match_record(m)->lost_rank);
        win_at(m, 20);
        assert_false(end_at(w, m, 20).ranked);
        assert_int_equal(memory_storage_count_files(w.store, "unfinished"), 0);
        finish_test(w, m);
    }
}

TEST(moves_that_a_full_disk_refused_are_saved_once_there_is_room)
{
    game_window w = window_first();
    match *m = saved_match(w, 7);

    memory_storage_fail(w.store, true, false);
    flag(m, MINE_CELL, 10);
    library_save(w.lib, m, 10);
    memory_storage_fail(w.store, false, false);
    library_save(w.lib, m, 10);
    m = restart_and_resume(&w, m);
    assert_shows(&match_play(m)->game, "001F./0012./0001.");
    finish_test(w, m);
}

static trouble_kind trouble_in_time(game_window w)
{
    memory_storage_work(w.store);
    return library_take_trouble(w.lib).kind;
}

TEST(full_disk_is_told_once_an_outage_and_for_every_finished_game)
{
    const game_window w = window_first();
    match *m = saved_match(w, 7);

    for (int outage = 0; outage < 2; outage++) {
        memory_storage_fail(w.store, false, false);
        assert_int_equal(trouble_in_time(w), outage > 0 ? TROUBLE_OVER : TROUBLE_NONE);
        memory_storage_fail(w.store, true, false);
        library_save(w.lib, m, 9000 * outage + 2000);
        memory_storage_work(w.store);
        assert_holds(library_take_trouble(w.lib).detail, "not enough space");
        library_save(w.lib, m, 9000 * outage + 4000);
        assert_int_equal(trouble_in_time(w), TROUBLE_NONE);
    }
    assert_int_equal(play_whole(w, small_record(8), true, 100).rank, 1);
    assert_int_equal(trouble_in_time(w), TROUBLE_FILES);
    memory_storage_fail(w.store, false, true);
    assert_int_equal(play_whole(w, small_record(9), true, 50).rank, 1);
    assert_int_equal(trouble_in_time(w), TROUBLE_VALUES);
    assert_int_equal(memory_storage_count_files(w.store, "replays"), 2);
    finish_test(w, m);
}

TEST(own_file_opens_and_showing_it_unranks_the_game_in_any_window)
{
    for (int way = 0; way < 3; way++) {
        game_window w = window_first();
        const game_window other = window_beside(w);
        match *m = saved_match(w, 7);
        ms_document file;
        ms_error error;
        flag(m, MINE_CELL, 10);
        library_save(w.lib, m, 10);
        assert_ok(ms_document_read(buffer_bytes(memory_storage_file(w.store, FILE_OF_7)),
                                   MS_FORMAT_UNKNOWN, NULL, &file, &error));
        assert_int_equal(file.replay.event_count, 2);
        assert_false(library_check_rank(w.lib, m));
        library_note_mines_shown(other.lib, &file.replay.layout);
        window_close(other);
        if (way == 1) {
            m = restart_and_resume(&w, m);
        } else if (way == 2) {
            assert_true(library_check_rank(w.lib, m));
        }
        win_at(m, 20);
        const game_result result = end_at(w, m, 20);
        assert_true(result.listed && !result.ranked && result.rank == 0);
        ms_document_free(&file);
        finish_test(w, m);
    }
}

TEST(showing_the_mines_of_a_game_that_has_no_file_yet_unranks_it)
{
    const game_window w = window_first();
    game_record record;

    assert_ok(record_init(&record, (ms_size){9, 9, 10}));
    match *m = match_open(&record);
    open_cell_at(m, 0, 0);
    library_note_mines_shown(w.lib, &match_record(m)->replay.layout);
    assert_false(end_at(w, m, 10).ranked);
    finish_test(w, m);
}

TEST(showing_other_mines_costs_no_rank)
{
    const game_window w = window_first();
    match *m = saved_match(w, 7);
    ms_layout mines = layout_from_picture("....*/...../....*");

    library_note_mines_shown(w.lib, &mines);
    win_at(m, 20);
    assert_int_equal(end_at(w, m, 20).rank, 1);
    ms_layout_free(&mines);
    finish_test(w, m);
}

TEST(damaged_game_is_set_aside_and_a_newer_one_is_left_alone)
{
    const game_window w = window_first();
    ms_buffer newer = {0};

    envelope_close(&newer, envelope_begin(&newer, "MSWG", 200));
    const size_t newer_size = newer.size;
    ms_buffer cut = {0};
    write_bytes(&cut, newer.data, 11);
    memory_storage_put(w.store, FILE_OF_7, &newer);
    memory_storage_put(w.store, "unfinished/0000000000000008.msr", &cut);
    assert_null(library_resume(w.lib));
    const library_trouble trouble = library_take_trouble(w.lib);
    assert_true(trouble.kind == TROUBLE_DAMAGE && trouble.status == MS_TRUNCATED);
    assert_string_equal(trouble.detail, "0000000000000008.damaged");
    assert_non_null(memory_storage_file(w.store, "unfinished/0000000000000008.damaged"));
    assert_int_equal(memory_storage_file(w.store, FILE_OF_7)->size, newer_size);
    window_close(w);
}

TEST(settings_keep_another_windows_change_and_a_newer_versions_values)
{
    const game_window w = window_first();
    const game_window other = window_beside(w);
    uint32_t number = 9;
    char text[5] = "none";

    assert_true(library_is_new(w.lib));
    assert_false(library_load_number(w.lib, "Sound", &number));
    library_store_number(w.lib, "Sound", 1);
    library_store_text(other.lib, "PlayerName", "玩家");
    assert_false(library_is_new(w.lib) || library_load_number(w.lib, "PlayerName", &number));
    assert_true(number == 9 && library_load_number(w.lib, "FormatVersion", &number) && number == 1);
    storage_set_number(w.store, "Settings", "FormatVersion", 2);
    library_store_number(w.lib, "Sound", 0);
    assert_true(library_load_number(other.lib, "Sound", &number) && number == 1);
    assert_true(library_load_text(w.lib, "PlayerName", text, sizeof text));
    assert_string_equal(text, "玩");
    window_close(other);
    window_close(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_costs_only_what_is_new_and_an_idle_game_keeps_its_clock),
        cmocka_unit_test(undo_between_two_saves_reaches_the_file),
        cmocka_unit_test(torn_tail_costs_only_itself_and_later_saves_count),
        cmocka_unit_test(unstarted_game_is_kept_only_for_its_flags_and_deals_from_its_seed),
        cmocka_unit_test(game_belongs_to_one_window_and_the_newest_comes_first),
        cmocka_unit_test(ended_game_never_returns_even_if_its_file_outlives_it),
        cmocka_unit_test(game_whose_end_was_undone_waits_and_one_with_its_flags_taken_off_does_not),
        cmocka_unit_test(converting_a_stored_fair_game_keeps_its_rule),
        cmocka_unit_test(failed_save_never_gives_a_rank_back),
        cmocka_unit_test(moves_that_a_full_disk_refused_are_saved_once_there_is_room),
        cmocka_unit_test(full_disk_is_told_once_an_outage_and_for_every_finished_game),
        cmocka_unit_test(own_file_opens_and_showing_it_unranks_the_game_in_any_window),
        cmocka_unit_test(showing_the_mines_of_a_game_that_has_no_file_yet_unranks_it),
        cmocka_unit_test(showing_other_mines_costs_no_rank),
        cmocka_unit_test(damaged_game_is_set_aside_and_a_newer_one_is_left_alone),
        cmocka_unit_test(settings_keep_another_windows_change_and_a_newer_versions_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
