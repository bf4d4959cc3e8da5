/* A backup holds everything, restoring joins two libraries, and a bad backup changes nothing. */
#include "app/core/settings.h"
#include "formats/name.h"
#include "library/best_times.h"
#include "library/care/backup.h"
#include "library/daily_results.h"
#include "library/index/totals.h"
#include "library/replays.h"
#include "support/backup_buffer.h"
#include "support/likeness.h"

static ms_buffer back_up(game_window w, int unreadable)
{
    ms_buffer file = {0};
    text_list left_out = {0};
    int games = 0;

    assert_ok(backup_write(index_of(w), w.store, settings_names,
                           &(backup_writer){append, .context = &file}, &games, &left_out));
    assert_int_equal(left_out.count, unreadable);
    text_list_free(&left_out);
    return file;
}

static ms_status restore(game_window w, ms_buffer *file, restore_counts *counts)
{
    backup_reader in = {read_part, .context = file};
    checked_backup *backup = NULL;
    ms_status status = restore_check(&in, settings_names, &backup);

    if (status == MS_OK) {
        window_repair(w, SURVEY_THOROUGH);
        status = restore_merge(backup, w.lib, counts);
    }
    restore_free(backup);
    return status;
}

static restore_counts join(game_window to, game_window from)
{
    ms_buffer file = back_up(from, 0);
    restore_counts counts = {0};
    restore_counts again = {0};

    assert_ok(restore(to, &file, &counts));
    const size_t written = memory_storage_disk(to.store)->bytes_written;
    assert_ok(restore(to, &file, &again));
    assert_int_equal(again.added, 0);
    assert_int_equal(memory_storage_disk(to.store)->bytes_written, written);
    assert_int_equal(window_repair(to, SURVEY_THOROUGH).count, 0);
    ms_buffer_free(&file);
    return counts;
}

TEST(a_fresh_install_gets_everything_and_a_second_time_adds_nothing)
{
    const game_window w = window_with_a_life();
    const game_window fresh = window_first();
    match *m = small_match(50);
    uint32_t sound = 0;

    open_cell_at(m, FIRST_CELL, 0);
    library_put_aside(w.lib, m, 700);
    library_note_mines_shown(w.lib, &match_record(m)->replay.layout);
    match_close(m);
    library_store_number(w.lib, "Sound", 1);
    library_store_number(fresh.lib, "Modern", 1);
    const restore_counts counts = join(fresh, w);
    assert_true(counts.added == 21 && counts.known == 0 && counts.took_settings);
    assert_string_equal(likeness_of(fresh), likeness_of(w));
    assert_true(library_load_number(fresh.lib, "Sound", &sound) && sound == 1);
    assert_true(game_index_digest(index_of(fresh), game_index_find(index_of(fresh), 7), NULL));
    m = library_resume(fresh.lib);
    assert_true(match_time_ms(m, 0) == 700 && match_record(m)->lost_rank);
    match_close(m);
    window_close(w);
    window_close(fresh);
}

TEST(an_install_that_has_played_or_chosen_keeps_its_settings)
{
    for (int played = 0; played < 2; played++) {
        const game_window w = window_first();
        const game_window used = window_first();
        uint32_t sound = 0;
        library_store_number(w.lib, "Sound", 1);
        if (played) {
            play_whole(used, small_record(1), true, 10);
        } else {
            library_store_number(used.lib, "Theme", 2);
        }
        assert_false(join(used, w).took_settings || library_load_number(used.lib, "Sound", &sound));
        window_close(w);
        window_close(used);
    }
}

TEST(a_game_or_a_time_that_either_side_still_has_is_kept_and_both_end_alike)
{
    const game_window sides[] = {window_with_a_life(), window_first()};

    join(sides[1], sides[0]);
    for (int i = 0; i < 2; i++) {
        library_delete(sides[i].lib, (uint64_t[]){8 + i, 10}, 2);
        library_star(sides[i].lib, &(uint64_t){11 + i}, 1, true);
        play_whole(sides[i], small_record(30 + i), true, 50000 + 1000 * i);
        library_add_training(sides[i].lib, name_bytes("round"));
    }
    best_times_reset(sides[1].lib, small_kind);
    play_whole(sides[1], small_record(32), true, 60000);
    assert_int_equal(join(sides[0], sides[1]).added, 3);
    assert_int_equal(join(sides[1], sides[0]).added, 2);
    assert_string_equal(likeness_of(sides[0]), likeness_of(sides[1]));
    const game_index *index = index_of(sides[1]);
    assert_true(game_index_find(index, 8) && game_index_find(index, 9) &&
                !game_index_find(index, 10));
    assert_true(game_index_find(index, 11)->starred && game_index_find(index, 12)->starred);
    assert_int_equal(best_times_of(index, small_kind).best[0].time_ms, 2000);
    assert_true(game_index_find(index, 31)->time_reset && game_index_find(index, 1)->time_reset);
    window_close(sides[0]);
    window_close(sides[1]);
}

TEST(daily_wins_of_both_sides_join_into_one_streak_also_if_deleted_or_never_listed)
{
    const game_window sides[] = {window_first(), window_first()};

    win_daily_by_undoing(sides[0], daily_match(1, FIRST_DAY, MS_BEGINNER), FIRST_DAY);
    win_daily_by_undoing(sides[1], daily_match(2, FIRST_DAY, MS_BEGINNER), FIRST_DAY + 1);
    play_daily(sides[1], daily_match(3, FIRST_DAY + 1, MS_INTERMEDIATE), true, FIRST_DAY + 1);
    library_delete(sides[1].lib, &(uint64_t){3}, 1);
    for (int i = 0; i < 2; i++) {
        join(sides[i], sides[1 - i]);
        const game_index *index = index_of(sides[i]);
        assert_int_equal(daily_streak(index, FIRST_DAY + 1), 2);
        assert_int_equal(daily_result_of(index, FIRST_DAY + 1, MS_INTERMEDIATE).state, DAILY_WON);
    }
    window_close(sides[0]);
    window_close(sides[1]);
}

TEST(the_earlier_attempt_at_a_daily_board_stands_on_both_sides)
{
    const game_window sides[] = {window_first(), window_first()};

    play_whole(sides[0], small_daily(1, FIRST_DAY, NOON_S - 100), true, 500);
    play_whole(sides[1], small_daily(2, FIRST_DAY, NOON_S - 200), false, 9000);
    for (int i = 0; i < 2; i++) {
        join(sides[i], sides[1 - i]);
        assert_int_equal(original_result(index_of(sides[i]), FIRST_DAY).state, DAILY_LOST);
    }
    window_close(sides[0]);
    window_close(sides[1]);
}

TEST(a_game_finished_on_both_computers_is_two_and_an_imported_copy_is_none)
{
    const game_window sides[] = {window_first(), window_first()};

    play_whole(sides[0], small_record(7), true, 500);
    play_whole(sides[1], small_record(7), false, 900);
    play_whole(sides[0], small_record(8), true, 2500);
    library_star(sides[1].lib, &(uint64_t){import_small_win(sides[1].lib, "Zoe", 2500)}, 1, true);
    best_times_reset(sides[0].lib, small_kind);
    assert_int_equal(join(sides[0], sides[1]).added, 1);
    assert_true(game_index_find(index_of(sides[0]), 8)->time_reset);
    library_star(sides[0].lib, &(uint64_t){8}, 1, false);
    assert_int_equal(join(sides[1], sides[0]).added, 1);
    assert_true(game_index_find(index_of(sides[1]), 8)->starred);
    assert_int_equal(join(sides[0], sides[1]).added, 0);
    for (int i = 0; i < 2; i++) {
        const game_index *index = index_of(sides[i]);
        assert_int_equal(totals_of(index, &(game_filter){0}).played, 3);
        assert_int_equal(totals_of(index, &(game_filter){.groups = UNAIDED_GROUPS}).played, 3);
    }
    window_close(sides[0]);
    window_close(sides[1]);
}

TEST(a_backup_names_a_damaged_replay_and_an_earlier_one_brings_it_back)
{
    const game_window w = window_with_a_life();
    const char *before = likeness_of(w);
    ms_buffer earlier = back_up(w, 0);
    restore_counts counts = {0};

    memory_storage_file(w.store, replays_path(6).text)->data[30] ^= 1;
    ms_buffer later = back_up(w, 1);
    assert_ok(restore(w, &earlier, &counts));
    assert_int_equal(counts.added, 0);
    assert_string_equal(likeness_of(w), before);
    ms_buffer_free(&earlier);
    ms_buffer_free(&later);
    window_close(w);
}

TEST(a_backup_that_is_cut_changed_or_newer_is_refused_whole)
{
    const game_window w = window_first();
    const game_window fresh = window_first();
    restore_counts counts = {0};

    library_store_number(w.lib, "Sound", 1);
    play_whole(w, small_record(1), true, 10);
    ms_buffer file = back_up(w, 0);
    for (size_t at = 0; at < file.size; at++) {
        assert_int_not_equal(restore(fresh, &(ms_buffer){.data = file.data, .size = at}, &counts),
                             MS_OK);
        file.data[at] ^= 0x10;
        assert_int_not_equal(restore(fresh, &file, &counts), MS_OK);
        file.data[at] ^= 0x10;
    }
    write_u8(&file, 0);
    assert_int_equal(restore(fresh, &file, &counts), MS_DAMAGED);
    file.size = 0;
    envelope_close(&file, envelope_begin(&file, BACKUP_TAG, 2));
    assert_int_equal(restore(fresh, &file, &counts), MS_NEWER_VERSION);
    assert_int_equal(memory_storage_disk(fresh.store)->calls, 0);
    ms_buffer_free(&file);
    window_close(w);
    window_close(fresh);
}

static ms_status restore_parts(game_window w, backup_part kind, ms_bytes part, int times)
{
    ms_buffer file = {0};
    backup_writer out = {append, .context = &file};
    restore_counts counts = {0};

    for (int i = 0; i < times; i++) {
        backup_write_part(&out, kind, part, (ms_bytes){0});
    }
    assert_ok(backup_write_end(&out));
    const ms_status status = restore(w, &file, &counts);
    ms_buffer_free(&file);
    return status;
}

TEST(a_name_in_a_backup_is_never_a_path_and_its_parts_must_fit_and_be_within_the_limits)
{
    const game_window w = window_first();
    const ms_bytes escape = name_bytes("\x09../Escape\x01text");

    assert_ok(restore_parts(w, BACKUP_SETTING, escape, 1));
    assert_true(library_is_new(w.lib));
    assert_int_equal(restore_parts(w, BACKUP_SETTING, escape, BACKUP_MAX_EXTRAS + 1),
                     MS_FILE_TOO_LARGE);
    for (backup_part kind = BACKUP_ENTRIES; kind < BACKUP_END; kind++) {
        assert_int_equal(restore_parts(w, kind, name_bytes("not what it says"), 1), MS_DAMAGED);
    }
    window_close(w);
}

TEST(a_restore_that_the_power_cuts_at_any_call_is_finished_by_the_next)
{
    const game_window w = window_with_a_life();
    ms_buffer file = back_up(w, 0);
    restore_counts counts = {0};
    bool was_cut = true;

    for (int call = 1; was_cut; call++) {
        game_window fresh = window_first();
        disk_state *disk = memory_storage_disk(fresh.store);
        *disk = (disk_state){.fault = FAULT_POWER_CUT, call, ms_random_from_seed(call)};
        (void)restore(fresh, &file, &counts);
        was_cut = disk->power_was_cut;
        disk->fault = FAULT_NONE;
        window_restart(&fresh);
        assert_ok(restore(fresh, &file, &counts));
        assert_string_equal(likeness_of(fresh), likeness_of(w));
        window_close(fresh);
    }
    ms_buffer_free(&file);
    window_close(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fresh_install_gets_everything_and_a_second_time_adds_nothing),
        cmocka_unit_test(an_install_that_has_played_or_chosen_keeps_its_settings),
        cmocka_unit_test(a_game_or_a_time_that_either_side_still_has_is_kept_and_both_end_alike),
        cmocka_unit_test(
            daily_wins_of_both_sides_join_into_one_streak_also_if_deleted_or_never_listed),
        cmocka_unit_test(the_earlier_attempt_at_a_daily_board_stands_on_both_sides),
        cmocka_unit_test(a_game_finished_on_both_computers_is_two_and_an_imported_copy_is_none),
        cmocka_unit_test(a_backup_names_a_damaged_replay_and_an_earlier_one_brings_it_back),
        cmocka_unit_test(a_backup_that_is_cut_changed_or_newer_is_refused_whole),
        cmocka_unit_test(
            a_name_in_a_backup_is_never_a_path_and_its_parts_must_fit_and_be_within_the_limits),
        cmocka_unit_test(a_restore_that_the_power_cuts_at_any_call_is_finished_by_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
