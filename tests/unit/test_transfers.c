/* Importing a folder and exporting several games, in real folders. */
#include "app/records/export_games.h"
#include "app/records/import_folder.h"
#include "library/best_times.h"
#include "library/players.h"
#include "os/files.h"
#include "support/desk.h"
#include "support/games.h"
#include "support/made_up_games.h"
#include "support/scratch_folder.h"
#include "text/errors.h"

#include <stdio.h>

static void ignore(void *context)
{
    (void)context;
}

static const listener nobody = {ignore, NULL};

static void put_file(const char *folder, const char *name, ms_bytes bytes)
{
    assert_int_equal(disk_write(scratch_path(folder, name).text, DISK_CREATE, bytes, false), OS_OK);
}

/* Half of the games lie two folders down, and some names begin with a dot. */
static phrase folder_of_games(int count)
{
    const phrase folder = scratch_folder();
    ms_random random = ms_random_from_seed(5);

    disk_make_folder(folder.text);
    disk_make_folder(scratch_path(folder.text, "old").text);
    disk_make_folder(scratch_path(folder.text, "old/older").text);
    for (int i = 0; i < count; i++) {
        ms_document game = {MS_DOCUMENT_REPLAY, made_up_win(&random, (ms_size){8, 8, 10}),
                            .start_cell = MS_NO_CELL, .rule = MS_RULE_FAIR};
        ms_buffer bytes = {0};
        char name[64];
        snprintf(name, sizeof name, "%s%s%d.%s", i % 2 ? "old/older/" : "", i % 5 ? "" : ".", i,
                 i % 3 ? "rawvf" : "RAWVF");
        assert_int_equal(ms_document_write(&game, MS_FORMAT_RAWVF, &bytes), MS_OK);
        put_file(folder.text, name, buffer_bytes(&bytes));
        ms_buffer_free(&bytes);
        ms_document_free(&game);
    }
    return folder;
}

static void start_import(transfer *t, const desk *d, const char *folder)
{
    transfer_open(t, d->app, &player_folders, folder, nobody);
    import_folder_start(t);
}

static void run_to_end(desk *d, transfer *t)
{
    for (int rounds_left = 100; transfer_continue(t); rounds_left--) {
        assert_true(rounds_left > 0);
        desk_run_tasks(d);
    }
}

static void assert_import(desk *d, const char *folder, const char *summary)
{
    transfer t;

    start_import(&t, d, folder);
    run_to_end(d, &t);
    assert_string_equal(import_folder_finish(&t).text, summary);
    transfer_close(&t);
}

TEST(a_folder_is_imported_once_with_its_analysis_and_sets_times_only_under_an_own_name)
{
    const phrase folder = folder_of_games(70);
    desk *d = desk_open();
    browser b;

    assert_import(d, folder.text, "70 games imported.");
    assert_import(d, folder.text, "0 games imported. 70 games were here already.");
    browser_open(&b, d->app, nobody);
    assert_int_equal(b.shown.count, 70);
    assert_int_equal(b.shown.games[0]->rule, MS_RULE_FAIR);
    for (int i = 0; i < b.shown.count; i++) {
        assert_true(game_index_digest(b.index, b.shown.games[i], &(digest){0}));
    }
    assert_int_equal(kinds_with_times(d->app->library), 0);
    assert_true(players_need_asking(b.index));
    players_answer(d->app->library, &(found_player){.mine = true}, 1);
    assert_int_equal(memory_storage_count_values(d->storage, "BestTimes/8x8x10 fair"), 10);
    browser_close(&b);
    desk_close(d);
    scratch_remove(folder.text);
}

TEST(a_bad_replay_is_listed_with_its_cause_and_other_files_are_passed_over)
{
    const phrase folder = folder_of_games(0);
    const ms_bytes nonsense = {(const uint8_t *)"nonsense", 8};
    desk *d = desk_open();
    transfer t;

    put_file(folder.text, "notes.txt", nonsense);
    assert_import(d, folder.text, "There are no replays in that folder.");
    put_file(folder.text, "old/bad.avf", nonsense);
    start_import(&t, d, folder.text);
    run_to_end(d, &t);
    assert_string_equal(import_folder_finish(&t).text,
                        "0 games imported. 1 file could not be read.");
    assert_int_equal(t.problems.count, 1);
    assert_string_equal(
        text_list_at(&t.problems, 0),
        explain_file_error(text_english, "old/bad.avf", &(ms_error){.status = MS_UNKNOWN_FORMAT})
            .text);
    transfer_close(&t);
    desk_close(d);
    scratch_remove(folder.text);
}

/* Permissions do not bind every user, so this folder is missing instead. */
static bool list_but_older(const char *folder, name_visitor visit, void *context, phrase *cause)
{
    return player_folders.list(strstr(folder, "/older") ? scratch_path(folder, "gone").text
                                                        : folder,
                               visit, context, cause);
}

TEST(a_folder_that_cannot_be_read_is_listed_with_its_cause_and_the_rest_is_imported)
{
    const phrase folder = folder_of_games(4);
    const os_error missing =
        files_read(scratch_path(folder.text, "no/no").text, 0, &(ms_buffer){0});
    player_files files = player_folders;
    desk *d = desk_open();
    transfer t;

    files.list = list_but_older;
    transfer_open(&t, d->app, &files, folder.text, nobody);
    import_folder_start(&t);
    run_to_end(d, &t);
    assert_string_equal(import_folder_finish(&t).text, "2 games imported.");
    assert_int_equal(t.problems.count, 1);
    assert_string_equal(text_list_at(&t.problems, 0),
                        explain_in_file(text_english, "old/older", os_describe(missing).text).text);
    transfer_close(&t);
    desk_close(d);
    scratch_remove(folder.text);
}

static void run_one_task(desk *d)
{
    task *first = d->waiting[0];

    d->waiting[0] = d->waiting[--d->waiting_count];
    task_run(first);
    task_finish(first);
}

TEST(a_cancelled_import_keeps_what_it_had_and_a_second_brings_the_rest)
{
    const phrase folder = folder_of_games(40);
    desk *d = desk_open();
    transfer t;

    start_import(&t, d, folder.text);
    run_one_task(d);
    assert_true(transfer_continue(&t));
    run_one_task(d);
    assert_string_equal(transfer_progress(&t).text, "32 of 40 games");
    transfer_stop(&t);
    assert_false(transfer_continue(&t));
    assert_string_equal(import_folder_finish(&t).text, "Stopped. 32 games imported.");
    transfer_close(&t);
    assert_import(d, folder.text, "8 games imported. 32 games were here already.");
    desk_close(d);
    scratch_remove(folder.text);
}

TEST(games_that_a_full_disk_lost_are_not_called_imported)
{
    const phrase folder = folder_of_games(3);
    desk *d = desk_open();

    memory_storage_fail(d->storage, true, false);
    assert_import(d, folder.text, "0 games imported. 3 games could not be saved.");
    desk_close(d);
    scratch_remove(folder.text);
}

static int next_row(void *context, int after)
{
    (void)context;
    return after + 1;
}

static void count_file(void *context, const found_name *found)
{
    *(int *)context += strstr(found->name, ".rawvf") != NULL;
}

static void assert_export(desk *d, const char *folder, const char *summary, int files_after)
{
    browser b;
    transfer t;
    int files = 0;

    browser_open(&b, d->app, nobody);
    browser_select(&b, next_row, NULL);
    transfer_open(&t, d->app, &player_folders, folder, nobody);
    export_games_start(&t, &b);
    run_to_end(d, &t);
    assert_string_equal(export_games_summary(&t).text, summary);
    assert_int_equal(t.problems.count, files_after > 0 ? 0 : b.selected_count);
    transfer_close(&t);
    browser_close(&b);
    disk_list(folder, count_file, &files);
    assert_int_equal(files, files_after);
}

TEST(exporting_never_replaces_a_file_and_gives_the_same_games)
{
    const phrase folder = folder_of_games(10);
    const phrase out = scratch_path(folder.text, "out");
    desk *d = desk_open();

    assert_import(d, folder.text, "10 games imported.");
    assert_export(d, out.text, "0 games exported. 10 games could not be saved.", 0);
    disk_make_folder(out.text);
    assert_export(d, out.text, "10 games exported.", 10);
    assert_export(d, out.text, "10 games exported.", 20);
    assert_import(d, out.text, "0 games imported. 20 games were here already.");
    desk_close(d);
    scratch_remove(folder.text);
}

TEST(exporting_a_copy_of_another_windows_unfinished_game_unranks_only_that_game)
{
    const phrase folder = folder_of_games(9);
    const phrase out = scratch_path(folder.text, "out");
    desk *d = desk_open();
    const game_window other = window_beside((game_window){.store = d->storage});
    match *copied = small_match(7);
    game_record record;

    assert_ok(record_init(&record, ms_level_size(MS_EXPERT)));
    match *innocent = match_open(&record);
    open_cell_at(innocent, 0, 0);
    open_cell_at(copied, FIRST_CELL, 0);
    library_save(other.lib, innocent, 0);
    library_save(other.lib, copied, 0);
    put_file(folder.text, "copy.msr",
             buffer_bytes(memory_storage_file(other.store, "unfinished/0000000000000007.msr")));
    assert_import(d, folder.text, "10 games imported.");
    assert_false(library_check_rank(other.lib, copied));
    disk_make_folder(out.text);
    assert_export(d, out.text, "10 games exported.", 10);
    assert_true(library_check_rank(other.lib, copied));
    assert_false(library_check_rank(other.lib, innocent));
    match_close(copied);
    match_close(innocent);
    window_close(other);
    desk_close(d);
    scratch_remove(folder.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_folder_is_imported_once_with_its_analysis_and_sets_times_only_under_an_own_name),
        cmocka_unit_test(a_bad_replay_is_listed_with_its_cause_and_other_files_are_passed_over),
        cmocka_unit_test(
            a_folder_that_cannot_be_read_is_listed_with_its_cause_and_the_rest_is_imported),
        cmocka_unit_test(a_cancelled_import_keeps_what_it_had_and_a_second_brings_the_rest),
        cmocka_unit_test(games_that_a_full_disk_lost_are_not_called_imported),
        cmocka_unit_test(exporting_never_replaces_a_file_and_gives_the_same_games),
        cmocka_unit_test(
            exporting_a_copy_of_another_windows_unfinished_game_unranks_only_that_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
