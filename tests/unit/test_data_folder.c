/* The library on a real folder. */
#include "library/best_times.h"
#include "os/data_folder.h"
#include "library/stored_times.h"
#include "support/games.h"
#include "support/scratch_folder.h"

static game_window open_window(const char *folder)
{
    storage *store = data_folder_open_storage(folder, NULL);
    return (game_window){store, library_open(store)};
}

static void close_window(game_window w)
{
    library_flush(w.lib);
    library_close(w.lib);
    data_folder_close_storage(w.store);
}

TEST(one_folder_keeps_settings_times_and_games_and_is_made_on_the_first_write)
{
    const phrase top = scratch_folder();
    const phrase folder = scratch_path(top.text, "a/b");
    game_window w = open_window(folder.text);
    game_kinds kinds = {0};
    game_record last;
    uint32_t board = 0;

    assert_true(library_is_new(w.lib) && !library_has_unfinished(w.lib));
    assert_false(disk_is_folder(top.text));
    library_store_number(w.lib, "Board", 0x1E100063);
    for (int i = 1; i <= 11; i++) {
        assert_int_equal(play_whole(w, small_record(i), true, 100 - i).rank, 1);
    }
    assert_int_equal(library_take_trouble(w.lib).kind, TROUBLE_NONE);
    close_window(w);
    w = open_window(folder.text);
    assert_true(library_load_number(w.lib, "Board", &board) && board == 0x1E100063);
    stored_times_list_kinds(w.store, &kinds);
    assert_true(kinds.count == 1 &&
                best_times_of(library_index(w.lib), kinds.kinds[0]).best[9].time_ms == 98);
    assert_ok(library_load_last_game(w.lib, &last));
    assert_int_equal(last.id, 11);
    record_free(&last);
    game_kinds_free(&kinds);
    close_window(w);
    scratch_remove(top.text);
}

TEST(unfinished_game_is_held_until_its_window_lets_go)
{
    const phrase folder = scratch_folder();
    const game_window first = open_window(folder.text);
    const game_window second = open_window(folder.text);
    match *m = small_match(os_fresh_seed());

    open_cell_at(m, FIRST_CELL, 0);
    library_save(first.lib, m, 0);
    library_save(first.lib, m, 4000);
    assert_true(library_flush(first.lib));
    assert_null(library_resume(second.lib));
    match_close(m);
    close_window(first);
    m = library_resume(second.lib);
    assert_int_equal(match_time_ms(m, 0), 4000);
    match_close(m);
    close_window(second);
    scratch_remove(folder.text);
}

TEST(a_fact_waits_while_another_window_writes_and_is_then_stored)
{
    const phrase folder = scratch_folder();
    const game_window w = open_window(folder.text);
    const game_window other = open_window(folder.text);
    const storage_claim claim = storage_take_claim(other.store, EXCLUSIVE_CLAIM);

    assert_true(library_add_training(w.lib, (ms_bytes){(const uint8_t *)"piece", 5}));
    assert_false(library_flush(w.lib) || storage_has_content(other.store, TRAINING_PATH));
    assert_holds(library_take_trouble(w.lib).detail, "Another copy of the program");
    storage_release_claim(other.store, EXCLUSIVE_CLAIM, claim, EVERY_PATH);
    assert_true(library_flush(w.lib) && storage_has_content(other.store, TRAINING_PATH));
    close_window(w);
    close_window(other);
    scratch_remove(folder.text);
}

TEST(looking_at_a_folder_changes_nothing)
{
    const phrase folder = scratch_folder();
    const game_window w = open_window(folder.text);
    survey *s = survey_create(w.lib, SURVEY_THOROUGH);

    assert_ok(survey_run(s, NULL));
    assert_true(survey_adopt(s));
    survey_destroy(s);
    close_window(w);
    assert_false(disk_is_folder(folder.text));
}

TEST(folder_that_cannot_be_made_is_told_with_the_systems_reason)
{
    const phrase file = scratch_folder();
    const game_window w = open_window(file.text);

    assert_int_equal(disk_write(file.text, DISK_CREATE, (ms_bytes){0}, false), OS_OK);
    play_whole(w, small_record(1), true, 10);
    assert_false(library_flush(w.lib));
    const library_trouble trouble = library_take_trouble(w.lib);
    assert_true(trouble.kind == TROUBLE_FILES && strlen(trouble.detail) > 5);
    assert_int_equal(library_take_trouble(w.lib).kind, TROUBLE_VALUES);
    close_window(w);
    disk_remove(file.text);
}

TEST(folder_that_cannot_be_made_is_not_blamed_on_another_window)
{
    const phrase file = scratch_folder();
    storage *s = data_folder_open_storage(file.text, NULL);
    const file_order order = {{CHANGE_APPEND, FACTS_PATH, .bytes = {(const uint8_t *)"x", 1}},
                              .exclusive = true};
    phrase reason;

    assert_int_equal(disk_write(file.text, DISK_CREATE, (ms_bytes){0}, false), OS_OK);
    assert_false(storage_medium(s)->change(storage_medium(s), &order.change, &reason));
    assert_true(storage_change(s, &order));
    assert_false(storage_wait(s, EVERY_PATH, STORAGE_LONGEST_WAIT_MS));
    assert_string_equal(storage_file_health(s).cause.text, reason.text);
    data_folder_close_storage(s);
    disk_remove(file.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_folder_keeps_settings_times_and_games_and_is_made_on_the_first_write),
        cmocka_unit_test(unfinished_game_is_held_until_its_window_lets_go),
        cmocka_unit_test(a_fact_waits_while_another_window_writes_and_is_then_stored),
        cmocka_unit_test(looking_at_a_folder_changes_nothing),
        cmocka_unit_test(folder_that_cannot_be_made_is_told_with_the_systems_reason),
        cmocka_unit_test(folder_that_cannot_be_made_is_not_blamed_on_another_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
