/* A survey brings back all that can be derived, and says what stays lost. */
#include "formats/game_file.h"
#include "library/best_times.h"
#include "library/daily_results.h"
#include "library/index/totals.h"
#include "library/replays.h"
#include "library/stored_times.h"
#include "support/likeness.h"

#include <stdio.h>

static repair_summary launch(game_window *w)
{
    window_restart(w);
    return window_repair(*w, SURVEY_QUICK);
}

static void assert_sound(game_window *w)
{
    window_restart(w);
    const size_t written = memory_storage_disk(w->store)->bytes_written;
    assert_int_equal(window_repair(*w, SURVEY_THOROUGH).count, 0);
    assert_int_equal(memory_storage_disk(w->store)->bytes_written, written);
}

static void lock(game_window w, const char *path)
{
    snprintf(memory_storage_disk(w.store)->locked, sizeof(disk_state){0}.locked, "%.60s", path);
}

enum { HALVED, ZEROED, EMPTIED, REMOVED, FLIPPED, HARMS };

static void harm(game_window w, const char *path, int how)
{
    ms_buffer *file = memory_storage_file(w.store, path);

    if (how == ZEROED) {
        memset(file->data, 0, file->size);
    } else if (how == FLIPPED) {
        file->data[file->size / 3] ^= 4;
    } else if (how == REMOVED) {
        memory_storage_remove(w.store, path);
    } else {
        file->size = how == HALVED ? file->size / 2 : 0;
    }
}

TEST(any_harm_to_any_one_log_is_noticed_and_costs_nothing_also_on_another_computer)
{
    static const char *const logs[] = {HISTORY_PATH, FACTS_PATH, TRAINING_PATH};

    for (int i = 0; i < COUNT_OF(logs) * HARMS * 2; i++) {
        game_window w = window_with_a_life();
        const char *before = likeness_of(w);
        assert_holds(before, "streak 5 of 6, daily 3");
        harm(w, logs[i % 3], i / 3 % HARMS);
        if (i >= COUNT_OF(logs) * HARMS) {
            memory_disk_forget_values(storage_medium(w.store));
        }
        const repair_summary repaired = launch(&w);
        assert_true(repaired.count > 0 && repaired.lost == 0);
        assert_sound(&w);
        assert_string_equal(likeness_of(w), before);
        assert_true(library_has_last_game(w.lib));
        window_close(w);
    }
}

TEST(losing_both_copies_of_the_facts_is_told_once_and_costs_no_game_or_daily_streak)
{
    for (int how = ZEROED; how <= REMOVED; how++) {
        game_window w = window_with_a_life();
        harm(w, HISTORY_PATH, how);
        harm(w, FACTS_PATH, how);
        assert_int_equal(launch(&w).found[FOUND_RECORDS_GONE], 1);
        assert_int_equal(totals_of(index_of(w), &(game_filter){0}).played, 21);
        assert_int_equal(original_result(index_of(w), FIRST_DAY + 2).time_ms, 902);
        assert_sound(&w);
        window_close(w);
    }
}

TEST(a_damaged_replay_is_set_aside_and_its_game_and_time_stay_for_good)
{
    for (int how = 0; how < HARMS; how++) {
        game_window w = window_with_a_life();
        const best_time best = best_times_of(index_of(w), small_kind).best[1];
        game_record record;
        const bool only_its_row = how == HALVED;
        if (only_its_row) {
            memory_storage_file(w.store, replays_path(best.id).text)->size -= 5;
        } else {
            harm(w, replays_path(best.id).text, how);
        }
        window_restart(&w);
        const repair_summary repaired = window_repair(w, SURVEY_THOROUGH);
        assert_true(repaired.count == 1 && repaired.lost == !only_its_row);
        assert_int_equal(memory_storage_count_files(w.store, DAMAGED_FOLDER),
                         how != REMOVED && !only_its_row);
        assert_sound(&w);
        memory_storage_remove(w.store, HISTORY_PATH);
        memory_disk_forget_values(storage_medium(w.store));
        assert_int_equal(launch(&w).lost, 0);
        assert_int_equal(best_times_of(index_of(w), small_kind).best[1].id, best.id);
        if (!only_its_row) {
            assert_int_equal(library_load_game(w.lib, best.id, &record), MS_MISSING);
        }
        window_close(w);
    }
}

TEST(a_game_that_ends_while_the_list_is_locked_is_listed_afterwards_and_ends_the_streak)
{
    for (int way = 0; way < 4; way++) {
        game_window w = window_with_a_life();
        lock(w, HISTORY_PATH);
        memory_storage_disk(w.store)->lock_bars_reading = way % 2;
        play_whole(w, small_record(99), false, 10);
        assert_non_null(game_index_find(library_index(w.lib), 99));
        if (way >= 2) {
            launch(&w);
            assert_non_null(game_index_find(index_of(w), 99));
        }
        lock(w, "");
        assert_int_equal(launch(&w).lost, 0);
        assert_int_equal(totals_of(index_of(w), &(game_filter){0}).streak, 0);
        assert_sound(&w);
        window_close(w);
    }
}

TEST(a_game_whose_replay_is_refused_is_committed_after_a_restart_and_only_once)
{
    game_window w = window_first();
    match *m = small_match(7);

    open_cell_at(m, FIRST_CELL, 0);
    library_save(w.lib, m, 0);
    lock(w, REPLAYS_FOLDER);
    win_at(m, 900);
    end_at(w, m, 900);
    match_close(m);
    assert_non_null(memory_storage_file(w.store, "unfinished/0000000000000007.msr"));
    for (int locked = 1; locked >= 0; locked--) {
        window_restart(&w);
        lock(w, locked ? REPLAYS_FOLDER : "");
        assert_null(library_resume(w.lib));
        assert_int_equal(window_repair(w, SURVEY_QUICK).lost, 0);
        assert_int_equal(best_times_of(index_of(w), small_kind).best[0].time_ms, 900);
    }
    assert_int_equal(memory_storage_count_files(w.store, UNFINISHED_FOLDER), 0);
    assert_int_equal(memory_storage_count_files(w.store, REPLAYS_FOLDER), 1);
    assert_sound(&w);
    window_close(w);
}

TEST(a_game_whose_end_is_lost_comes_back_unfinished_and_unranked_if_it_showed_its_mines)
{
    for (int wins = 0; wins < 2; wins++) {
        game_window w = window_first();
        match *m = small_match(7);
        open_cell_at(m, FIRST_CELL, 0);
        library_save(w.lib, m, 0);
        memory_storage_fail(w.store, true, false);
        (wins ? win_at : lose_at)(m, 900);
        end_at(w, m, 900);
        match_close(m);
        window_restart(&w);
        memory_storage_fail(w.store, false, false);
        assert_int_equal(window_repair(w, SURVEY_QUICK).lost, 0);
        assert_int_equal(kinds_with_times(w.lib) + memory_storage_count_values(w.store, SMALL_KEY),
                         0);
        m = library_resume(w.lib);
        assert_int_equal(match_record(m)->lost_rank, !wins);
        match_close(m);
        window_close(w);
    }
}

TEST(a_replay_that_cannot_be_removed_holds_up_no_later_deletion)
{
    game_window w = window_with_a_life();

    lock(w, replays_path(8).text);
    for (uint64_t id = 8; id <= 9; id++) {
        library_delete(w.lib, &id, 1);
        assert_true(library_flush(w.lib));
        assert_int_equal(launch(&w).found[FOUND_LEFTOVER], 1);
        assert_null(game_index_find(index_of(w), id));
    }
    window_close(w);
}

TEST(what_cannot_be_read_just_now_is_never_called_lost_and_digests_hold_nothing_up)
{
    game_window w = window_with_a_life();
    const char *before = likeness_of(w);

    harm(w, HISTORY_PATH, REMOVED);
    for (int digests = 0; digests < 2; digests++) {
        window_restart(&w);
        lock(w, digests ? DIGESTS_PATH : replays_path(8).text);
        memory_storage_disk(w.store)->lock_bars_reading = true;
        survey *s = survey_create(w.lib, SURVEY_QUICK);
        int count = 0;
        assert_ok(survey_run(s, NULL));
        assert_int_equal(survey_repair(s), digests);
        for (const finding *f = survey_findings(s, &count); count > 0; f++, count--) {
            assert_false(f->lost);
        }
        survey_destroy(s);
    }
    lock(w, "");
    assert_int_equal(launch(&w).lost, 0);
    assert_string_equal(likeness_of(w), before);
    window_close(w);
}

TEST(a_name_is_kept_though_its_replay_cannot_be_read_just_then)
{
    game_window w = window_first();

    play_whole(w, small_record(1), true, 900);
    assert_true(library_flush(w.lib));
    lock(w, REPLAYS_FOLDER);
    memory_storage_disk(w.store)->lock_bars_reading = true;
    library_set_player(w.lib, 1, 1, "Ann");
    assert_true(library_flush(w.lib));
    lock(w, "");
    harm(w, HISTORY_PATH, REMOVED);
    assert_int_equal(launch(&w).lost, 0);
    assert_string_equal(best_times_of(index_of(w), small_kind).best[0].name, "Ann");
    assert_sound(&w);
    window_close(w);
}

TEST(a_best_time_outlives_the_whole_data_folder)
{
    game_window w = window_first();

    play_whole(w, small_record(7), true, 900);
    memory_storage_remove(w.store, HISTORY_PATH);
    memory_storage_remove(w.store, replays_path(7).text);
    assert_int_equal(launch(&w).lost, 1);
    assert_int_equal(totals_of(index_of(w), &(game_filter){0}).played, 0);
    assert_int_equal(play_whole(w, small_record(8), true, 1000).rank, 2);
    assert_sound(&w);
    window_close(w);
}

TEST(a_time_that_outlived_its_game_keeps_its_mark_and_is_not_doubled_by_an_import)
{
    game_window w = window_first();

    say_name(w.lib, "Ann", true);
    const uint64_t ids[] = {7, import_small_win(w.lib, "Ann", 3000)};
    play_whole(w, small_record(7), true, 2500);
    for (int i = 0; i < COUNT_OF(ids); i++) {
        memory_storage_remove(w.store, replays_path(ids[i]).text);
    }
    harm(w, HISTORY_PATH, REMOVED);
    harm(w, FACTS_PATH, REMOVED);
    launch(&w);
    best_table best = best_times_of(index_of(w), small_kind);
    assert_true(best.count == 2 && !best.best[0].imported && best.best[1].imported);
    say_name(w.lib, "Ann", false);
    const uint64_t again = import_small_win(w.lib, "Zoe", 2500);
    for (int mine = 0; mine < 2; mine++) {
        say_name(w.lib, "Zoe", mine);
        best = best_times_of(index_of(w), small_kind);
        assert_true(best.count == 1 && best.best[0].id == (mine ? again : 7));
        assert_int_equal(memory_storage_count_values(w.store, SMALL_KEY), 1);
    }
    assert_sound(&w);
    window_close(w);
}

TEST(deleting_a_best_time_promotes_the_eleventh_but_none_that_was_reset)
{
    const game_window w = window_first();

    for (int id = 1; id <= 12; id++) {
        play_whole(w, small_record(id), true, 100 * id);
        if (id == 1) {
            best_times_reset(w.lib, small_kind);
        }
    }
    library_delete(w.lib, &(uint64_t){5}, 1);
    const best_table best = best_times_of(index_of(w), small_kind);
    assert_true(best.count == 10 && best.best[0].id == 2 && best.best[9].id == 12);
    assert_int_equal(stored_times_compare(w.store, index_of(w), small_kind, &best, TIMES_COUNT), 0);
    window_close(w);
}

TEST(what_a_later_release_wrote_is_kept_through_a_repair)
{
    game_window w = window_with_a_life();
    ms_buffer *list = memory_storage_file(w.store, HISTORY_PATH);
    ms_buffer newer = {0};

    harm(w, HISTORY_PATH, HALVED);
    envelope_close(list, envelope_begin(list, listing_frames.tag, 200));
    envelope_close(&newer, envelope_begin(&newer, GAME_FILE_TAG, 200));
    memory_storage_put(w.store, replays_path(77).text, &newer);
    assert_int_equal(launch(&w).lost, 0);
    assert_int_equal(envelope_inspect(buffer_bytes(memory_storage_file(w.store, HISTORY_PATH)),
                                      &listing_frames, &newer),
                     0);
    assert_true(newer.size > 0 && memory_storage_file(w.store, replays_path(77).text) != NULL);
    ms_buffer_free(&newer);
    window_close(w);
}

TEST(a_repair_keeps_what_another_window_wrote_after_it_was_asked_for)
{
    static const char *const logs[] = {HISTORY_PATH, FACTS_PATH, TRAINING_PATH};
    game_window w = window_with_a_life();
    const game_window other = window_beside(w);

    (void)index_of(other);
    for (int i = 0; i < COUNT_OF(logs); i++) {
        write_bytes(memory_storage_file(w.store, logs[i]), "torn", 4);
    }
    window_restart(&w);
    memory_storage_hold(w.store);
    survey *s = survey_create(w.lib, SURVEY_QUICK);
    assert_ok(survey_run(s, NULL));
    assert_true(survey_repair(s));
    survey_destroy(s);
    best_times_reset(other.lib, small_kind);
    assert_true(library_add_training(other.lib, (ms_bytes){(const uint8_t *)"late", 4}));
    assert_true(library_flush(other.lib) && library_flush(w.lib));
    const char *before = likeness_of(other);
    window_close(other);
    assert_int_equal(launch(&w).lost, 0);
    assert_sound(&w);
    assert_string_equal(likeness_of(w), before);
    window_close(w);
}

typedef struct {
    storage *other;
    int calls;
    int turns[2]; /* the calls before which the other window tries a change */
} interleaving;

static void give_turn(void *context)
{
    interleaving *order = context;

    order->calls++;
    for (int i = 0; i < COUNT_OF(order->turns); i++) {
        if (order->turns[i] == order->calls) {
            storage_retry(order->other);
            storage_work(order->other);
        }
    }
}

/* Gives the number of calls that the repair's changes took. */
static int repair_beside_a_write(const char *log, int first_turn, int second_turn)
{
    game_window w = window_with_a_life();
    interleaving order = {.other = w.store};
    medium *disk = memory_disk_join(storage_medium(w.store), give_turn, &order);
    storage *store = storage_open(disk, (storage_worker){0});
    library *mender = library_open(store);
    survey *s = survey_create(mender, SURVEY_QUICK);

    write_bytes(memory_storage_file(w.store, log), "torn", 4);
    write_bytes(memory_storage_file(w.store, HISTORY_PATH), "torn", 4);
    assert_true(survey_run(s, NULL) == MS_OK && survey_repair(s));
    memory_storage_hold(w.store);
    if (strcmp(log, FACTS_PATH) == 0) {
        library_star(w.lib, &(uint64_t){6}, 1, true);
    } else {
        assert_true(library_add_training(w.lib, (ms_bytes){(const uint8_t *)"late", 4}));
    }
    order = (interleaving){w.store, 0, {first_turn, second_turn}};
    storage_work_through(store, NULL);
    assert_true(storage_waiting(store, EVERY_PATH) == 0 && library_flush(w.lib));
    survey_destroy(s);
    library_close(mender);
    storage_close(store);
    memory_disk_leave(disk);
    const char *before = likeness_of(w);
    const game_window next = window_beside(w);
    assert_int_equal(window_repair(next, SURVEY_QUICK).lost, 0);
    assert_string_equal(likeness_of(next), before);
    window_close(next);
    window_close(w);
    return order.calls;
}

TEST(a_fact_is_kept_between_whichever_two_steps_of_a_repair_it_and_its_copy_are_written)
{
    static const char *const logs[] = {FACTS_PATH, TRAINING_PATH};

    for (int i = 0; i < COUNT_OF(logs); i++) {
        const int calls = repair_beside_a_write(logs[i], 0, 0);
        assert_true(calls >= 4);
        for (int first = 1; first <= calls; first++) {
            for (int second = first; second <= calls; second++) {
                repair_beside_a_write(logs[i], first, second);
            }
        }
    }
}

TEST(a_deletion_during_a_survey_is_no_loss_and_a_game_that_ends_then_is_kept)
{
    game_window w = window_with_a_life();
    survey *s = survey_create(w.lib, SURVEY_QUICK);
    int count = 0;

    memory_storage_remove(w.store, replays_path(6).text);
    memory_storage_hold(w.store);
    assert_ok(survey_run(s, NULL));
    library_delete(w.lib, &(uint64_t){6}, 1);
    assert_true(play_whole(w, small_record(99), true, 10).rank_owed);
    assert_true(survey_repair(s));
    survey_findings(s, &count);
    assert_int_equal(count, 0);
    survey_destroy(s);
    assert_true(library_flush(w.lib));
    assert_sound(&w);
    assert_true(game_index_find(index_of(w), 99) && !game_index_find(index_of(w), 6));
    window_close(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            any_harm_to_any_one_log_is_noticed_and_costs_nothing_also_on_another_computer),
        cmocka_unit_test(
            losing_both_copies_of_the_facts_is_told_once_and_costs_no_game_or_daily_streak),
        cmocka_unit_test(a_damaged_replay_is_set_aside_and_its_game_and_time_stay_for_good),
        cmocka_unit_test(
            a_game_that_ends_while_the_list_is_locked_is_listed_afterwards_and_ends_the_streak),
        cmocka_unit_test(a_game_whose_replay_is_refused_is_committed_after_a_restart_and_only_once),
        cmocka_unit_test(
            a_game_whose_end_is_lost_comes_back_unfinished_and_unranked_if_it_showed_its_mines),
        cmocka_unit_test(a_replay_that_cannot_be_removed_holds_up_no_later_deletion),
        cmocka_unit_test(
            what_cannot_be_read_just_now_is_never_called_lost_and_digests_hold_nothing_up),
        cmocka_unit_test(a_name_is_kept_though_its_replay_cannot_be_read_just_then),
        cmocka_unit_test(a_best_time_outlives_the_whole_data_folder),
        cmocka_unit_test(
            a_time_that_outlived_its_game_keeps_its_mark_and_is_not_doubled_by_an_import),
        cmocka_unit_test(deleting_a_best_time_promotes_the_eleventh_but_none_that_was_reset),
        cmocka_unit_test(what_a_later_release_wrote_is_kept_through_a_repair),
        cmocka_unit_test(a_repair_keeps_what_another_window_wrote_after_it_was_asked_for),
        cmocka_unit_test(
            a_fact_is_kept_between_whichever_two_steps_of_a_repair_it_and_its_copy_are_written),
        cmocka_unit_test(a_deletion_during_a_survey_is_no_loss_and_a_game_that_ends_then_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
