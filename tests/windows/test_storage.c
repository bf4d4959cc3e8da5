/* The library on the registry, with files written in the background. */
#include "library/best_times.h"
#include "library/index/totals.h"
#include "library/stored_times.h"
#include "os/wide.h"
#include "support/games.h"
#include "support/scratch_folder.h"
#include "win32/storage/windows_storage.h"

#include <windows.h>

#define KEY "Software\\NativeMinesweeperStorageTests"

static void count_waking(void *context)
{
    InterlockedIncrement(context);
}

static LONG wakings;

static game_window open_window(const char *key, const char *folder)
{
    storage *store = windows_storage_open(key, folder, count_waking, &wakings);
    return (game_window){store, library_open(store)};
}

static void close_window(game_window w)
{
    library_close(w.lib);
    windows_storage_close(w.store);
}

static int start_clean(void **state)
{
    static phrase folder;

    RegDeleteTreeW(HKEY_CURRENT_USER, L"" KEY);
    RegDeleteKeyW(HKEY_CURRENT_USER, L"" KEY);
    if (folder.text[0] != '\0') {
        scratch_remove(folder.text);
    }
    folder = scratch_folder();
    wakings = 0;
    *state = folder.text;
    return 0;
}

static void put_number(const wchar_t *key, const wchar_t *name, DWORD number)
{
    assert_int_equal(RegSetKeyValueW(HKEY_CURRENT_USER, key, name, REG_DWORD, &number, 4), 0);
}

static void put_text(const wchar_t *key, const wchar_t *name, const wchar_t *text)
{
    assert_int_equal(
        RegSetKeyValueW(HKEY_CURRENT_USER, key, name, REG_SZ, text, (DWORD)wcslen(text) * 2 + 2),
        0);
}

/* -1 if there is no such value of that type. */
static int size_of_value(const wchar_t *key, const wchar_t *name, DWORD type)
{
    DWORD size = 0;
    return RegGetValueW(HKEY_CURRENT_USER, key, name, type, NULL, NULL, &size) == 0 ? (int)size
                                                                                    : -1;
}

TEST(version_1_settings_and_times_open_whole_and_garbage_costs_only_its_value)
{
    const game_window w = open_window(KEY, *state);
    ms_buffer time = read_whole(FIXTURES "/stored-v1", "record.bin");
    game_kinds kinds = {0};
    uint32_t number = 0;
    char name[MS_NAME_BYTES];

    put_number(L"" KEY "\\Settings", L"Position", 0xFFF60014);
    put_text(L"" KEY "\\Settings", L"Board", L"garbage");
    put_text(L"" KEY "\\Settings", L"PlayerName", L"玩家 Zoe");
    RegSetKeyValueW(HKEY_CURRENT_USER, L"" KEY "\\BestTimes\\30x16x99 no-guess",
                    L"0000000000abcdef", REG_BINARY, time.data, (DWORD)time.size);
    assert_false(library_is_new(w.lib) || library_load_number(w.lib, "Board", &number));
    assert_true(library_load_number(w.lib, "Position", &number) && number == 0xFFF60014);
    assert_true(library_load_text(w.lib, "PlayerName", name, sizeof name));
    assert_string_equal(name, "玩家 Zoe");
    window_repair(w, SURVEY_QUICK);
    stored_times_list_kinds(w.store, &kinds);
    assert_true(kinds.count == 1 && kinds.kinds[0].rule == MS_RULE_NO_GUESS &&
                kinds.kinds[0].logic == MS_LOGIC_ANY);
    assert_int_equal(best_times_of(library_index(w.lib), kinds.kinds[0]).best[0].time_ms, 2500);
    game_kinds_free(&kinds);
    ms_buffer_free(&time);
    close_window(w);
}

TEST(values_are_written_as_released_and_a_time_is_set_when_the_game_ends)
{
    const game_window w = open_window(KEY, *state);
    char keys[2][4097] = {""};

    memset(keys[0], 'k', 4096);
    library_store_number(w.lib, "Sound", 1);
    library_store_text(w.lib, "Keys", keys[0]);
    play_whole(w, small_record(7), true, 100);
    assert_int_equal(
        size_of_value(L"" KEY "\\BestTimes\\5x3x2 opening", L"0000000000000007", RRF_RT_REG_BINARY),
        38);
    assert_int_equal(size_of_value(L"" KEY "\\Settings", L"FormatVersion", RRF_RT_REG_DWORD), 4);
    assert_true(size_of_value(L"" KEY "\\Settings", L"Keys", RRF_RT_REG_SZ) > 8192);
    assert_true(library_load_text(w.lib, "Keys", keys[1], sizeof keys[1]));
    assert_string_equal(keys[0], keys[1]);
    close_window(w);
    assert_false(disk_is_folder(scratch_path(*state, "values").text));
}

TEST(without_a_key_values_are_in_the_folder)
{
    game_window w = open_window(NULL, *state);

    assert_true(library_is_new(w.lib) && !disk_is_folder(*state));
    play_whole(w, small_record(7), true, 100);
    close_window(w);
    w = open_window(NULL, *state);
    assert_int_equal(play_whole(w, small_record(8), true, 200).rank, 2);
    close_window(w);
    assert_true(disk_is_folder(scratch_path(*state, "values/BestTimes").text));
}

TEST(old_times_are_imported_once_and_labelled)
{
    const game_window w = open_window(KEY, *state);
    const game_kind expert = {.size = {30, 16, 99}};

    put_number(L"" KEY "\\Old", L"Time1", 999);
    put_text(L"" KEY "\\Old", L"Time2", L"40");
    put_number(L"" KEY "\\Old", L"Time3", 123);
    put_text(L"" KEY "\\Old", L"Name3", L"René");
    windows_storage_import_old_times(w.lib, KEY "\\Old");
    const best_time t = best_times_of(library_index(w.lib), expert).best[0];
    assert_true(t.imported && t.time_ms == 123000 && strcmp(t.name, "René") == 0);
    best_times_reset(w.lib, expert);
    windows_storage_import_old_times(w.lib, KEY "\\Old");
    assert_int_equal(kinds_with_times(w.lib), 0);
    close_window(w);
}

TEST(unfinished_game_belongs_to_one_window_and_never_returns_once_finished)
{
    const game_window first = open_window(KEY, *state);
    const game_window second = open_window(KEY, *state);
    const wide_phrase path = widen(scratch_path(*state, "unfinished/0000000000000007.msr").text);
    match *m = small_match(7);

    open_cell_at(m, FIRST_CELL, 0);
    library_put_aside(first.lib, m, 0);
    match_close(m);
    m = library_resume(first.lib);
    assert_non_null(m);
    library_flush(first.lib);
    assert_null(library_resume(second.lib));

    /* The file cannot be deleted just now, as if the process had died first. */
    HANDLE holder =
        CreateFileW(path.text, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    lose_at(m, 10);
    end_at(first, m, 10);
    library_flush(first.lib);
    assert_true(wakings == 1 && library_take_trouble(first.lib).kind == TROUBLE_FILES);
    close_window(first);
    CloseHandle(holder);
    assert_null(library_resume(second.lib));
    close_window(second);
    assert_int_equal(GetFileAttributesW(path.text), INVALID_FILE_ATTRIBUTES);
    assert_int_equal(size_of_value(L"" KEY "\\Unranked", L"0000000000000007", RRF_RT_ANY), -1);
    match_close(m);
}

TEST(two_windows_append_to_one_list_at_once)
{
    const game_window windows[2] = {open_window(KEY, *state), open_window(KEY, *state)};

    for (int i = 0; i < 100; i++) {
        play_whole(windows[i % 2], small_record(i + 1), false, 10);
    }
    close_window(windows[1]);
    const game_index *index = index_of(windows[0]);
    assert_int_equal(totals_of(index, &(game_filter){0}).played, 100);
    assert_int_equal(wakings, 0);
    close_window(windows[0]);
}

TEST(a_locked_list_holds_up_no_commit_and_no_read_and_is_written_once_it_is_free)
{
    const game_window w = open_window(KEY, *state);
    const wide_phrase path = widen(scratch_path(*state, HISTORY_PATH).text);
    game_record record;

    play_whole(w, small_record(1), true, 10);
    assert_true(library_flush(w.lib));
    HANDLE holder = CreateFileW(path.text, GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL);
    play_whole(w, small_record(2), false, 10);
    assert_false(library_flush(w.lib));
    assert_int_equal(storage_waiting(w.store, EVERY_COMMIT), 0);
    assert_non_null(game_index_find(library_index(w.lib), 2));
    assert_ok(library_load_last_game(w.lib, &record));
    record_free(&record);
    CloseHandle(holder);
    for (int waited_ms = 0; storage_waiting(w.store, EVERY_PATH) > 0; waited_ms += 10) {
        assert_true(waited_ms < 20000);
        Sleep(10);
    }
    const game_window other = open_window(KEY, *state);
    assert_non_null(game_index_find(index_of(other), 2));
    close_window(other);
    close_window(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            version_1_settings_and_times_open_whole_and_garbage_costs_only_its_value, start_clean,
            start_clean),
        cmocka_unit_test_setup_teardown(
            values_are_written_as_released_and_a_time_is_set_when_the_game_ends, start_clean,
            start_clean),
        cmocka_unit_test_setup_teardown(without_a_key_values_are_in_the_folder, start_clean,
                                        start_clean),
        cmocka_unit_test_setup_teardown(old_times_are_imported_once_and_labelled, start_clean,
                                        start_clean),
        cmocka_unit_test_setup_teardown(
            unfinished_game_belongs_to_one_window_and_never_returns_once_finished, start_clean,
            start_clean),
        cmocka_unit_test_setup_teardown(
            a_locked_list_holds_up_no_commit_and_no_read_and_is_written_once_it_is_free,
            start_clean, start_clean),
        cmocka_unit_test_setup_teardown(two_windows_append_to_one_list_at_once, start_clean,
                                        start_clean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
