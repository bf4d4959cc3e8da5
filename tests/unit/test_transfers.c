/* Importing a folder and exporting several games from the Games page, in real folders. */
#include "library/best_times.h"
#include "library/players.h"
#include "os/files.h"
#include "support/desk_words.h"
#include "support/imports.h"
#include "support/made_up_games.h"
#include "support/scratch_folder.h"
#include "text/errors.h"

#include <stdio.h>

enum { POLL_MS = 10 };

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

static void start_import(desk *d, const char *folder)
{
    desk_act(d, ACTION_LIBRARY);
    desk_press(d, "Import…");
    assert_int_equal(d->request.kind, REQUEST_FOLDER);
    desk_choose_file(d, folder);
}

static void assert_said_exactly(const desk *d, const char *words)
{
    assert_says(d, words);
    assert_string_equal(app_scene(d->app)->items[desk_find(d, words)].text, words);
}

static void assert_ends_with(desk *d, const char *summary)
{
    for (int rounds_left = 100; desk_find(d, "OK") == NO_ITEM; rounds_left--) {
        assert_true(rounds_left > 0);
        desk_run_tasks(d);
        desk_wait(d, POLL_MS);
    }
    assert_said_exactly(d, summary);
    assert_holds(d->announced.text, summary);
    free(desk_paint(d).pixels);
}

/* Cancels any question about names. */
static void assert_import(desk *d, const char *folder, const char *summary)
{
    start_import(d, folder);
    assert_ends_with(d, summary);
    desk_press(d, "OK");
    if (desk_has(d, LAYER_SHEET)) {
        desk_press(d, "Cancel");
    }
}

static int count_skipped(const desk *d)
{
    const int table = desk_find(d, "What was skipped, and why");
    return table != NO_ITEM ? app_scene(d->app)->items[table].count : 0;
}

TEST(a_folder_is_imported_once_with_its_analysis_and_sets_times_only_under_an_own_name)
{
    const phrase folder = folder_of_games(70);
    desk *d = desk_open();
    int count = 0;

    assert_import(d, folder.text, "70 games imported.");
    assert_said_exactly(d, "70 games");
    start_import(d, folder.text);
    assert_ends_with(d, "0 games imported. 70 games were here already.");
    const game_index *index = library_index(d->app->library);
    const listed_game *games = game_index_rows(index, &count);
    assert_int_equal(count, 70);
    for (int i = 0; i < count; i++) {
        assert_int_equal(games[i].rule, MS_RULE_FAIR);
        assert_true(game_index_digest(index, &games[i], &(digest){0}));
    }
    assert_int_equal(kinds_with_times(d->app->library), 0);
    desk_press(d, "OK");
    desk_choose(d, "More", "Your names…");
    desk_press(d, "Anonymous · Yours: No · Games: 70");
    desk_press(d, "Save");
    assert_int_equal(memory_storage_count_values(d->storage, "BestTimes/8x8x10 fair"), 10);
    desk_close(d);
    scratch_remove(folder.text);
}

TEST(the_player_chooses_their_names_after_an_import_and_can_change_them)
{
    static const char *const names[] = {"Zoe", "Zoe", "Champion"};
    const phrase folder = folder_of_games(0);
    desk *d = desk_open();

    for (int i = 0; i < COUNT_OF(names); i++) {
        ms_buffer file = small_win_file(names[i], 9000 - 1000 * i, "Classic");
        put_file(folder.text, SAY(text_english, "{0}.rawvf", text_int(i).text).text,
                 buffer_bytes(&file));
        ms_buffer_free(&file);
    }
    start_import(d, folder.text);
    assert_ends_with(d, "3 games imported.");
    desk_key(d, KEY_ENTER);
    assert_says(d, "Zoe · Yours: No · Games: 2 | Champion · Yours: No · Games: 1");
    desk_key(d, KEY_SPACE);
    desk_key(d, KEY_ENTER);
    assert_says(d, "Name: Champion");
    desk_choose(d, "Player", "My games");
    assert_said_exactly(d, "2 of 3 games");
    desk_choose(d, "More", "Your names…");
    desk_press(d, "Zoe · Yours: Yes · Games: 2");
    desk_press(d, "Cancel");
    assert_said_exactly(d, "2 of 3 games");
    desk_choose(d, "More", "Your names…");
    desk_press(d, "Zoe · Yours: Yes · Games: 2");
    desk_press(d, "Champion · Yours: No · Games: 1");
    desk_press(d, "Save");
    assert_said_exactly(d, "1 of 3 games");
    start_import(d, folder.text);
    assert_ends_with(d, "0 games imported. 3 games were here already.");
    desk_press(d, "OK");
    assert_false(desk_has(d, LAYER_SHEET));
    desk_close(d);
    scratch_remove(folder.text);
}

TEST(a_bad_replay_is_listed_with_its_cause_and_other_files_are_passed_over)
{
    const phrase folder = folder_of_games(0);
    const ms_bytes nonsense = {(const uint8_t *)"nonsense", 8};
    desk *d = desk_open();

    put_file(folder.text, "notes.txt", nonsense);
    assert_import(d, folder.text, "There are no replays in that folder.");
    put_file(folder.text, "old/bad.avf", nonsense);
    start_import(d, folder.text);
    assert_ends_with(d, "0 games imported. 1 replay could not be read.");
    assert_int_equal(count_skipped(d), 1);
    assert_string_equal(
        desk_control(d, "bad.avf")->parts[0].text,
        explain_file_error(text_english, "old/bad.avf", &(ms_error){.status = MS_UNKNOWN_FORMAT})
            .text);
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

    files.list = list_but_older;
    d->app->host.folders = &files;
    start_import(d, folder.text);
    assert_ends_with(d, "2 games imported.");
    assert_int_equal(count_skipped(d), 1);
    assert_string_equal(desk_control(d, "older")->parts[0].text,
                        explain_in_file(text_english, "old/older", os_describe(missing).text).text);
    desk_close(d);
    scratch_remove(folder.text);
}

static void run_one_task(desk *d)
{
    task *first = d->waiting[0];

    d->waiting[0] = d->waiting[--d->waiting_count];
    task_run(first);
    task_finish(first);
    desk_refresh(d);
}

TEST(a_cancelled_import_keeps_what_it_had_and_a_second_brings_the_rest)
{
    const phrase folder = folder_of_games(40);
    desk *d = desk_open();

    start_import(d, folder.text);
    assert_said_exactly(d, "Looking for replays…");
    run_one_task(d);
    desk_wait(d, POLL_MS);
    assert_said_exactly(d, "0 of 40 games");
    run_one_task(d);
    assert_said_exactly(d, "32 of 40 games");
    assert_float_equal(app_scene(d->app)->items[desk_find(d, "32 of 40 games") + 1].amount, 0.8,
                       1e-6);
    desk_press(d, "Cancel");
    assert_ends_with(d, "Stopped. 32 games imported.");
    desk_run_tasks(d);
    desk_press(d, "OK");
    desk_press(d, "Cancel");
    assert_said_exactly(d, "32 games");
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

static void count_file(void *context, const found_name *found)
{
    *(int *)context += strstr(found->name, ".rawvf") != NULL;
}

static int count_files(const char *folder)
{
    int files = 0;

    disk_list(folder, count_file, &files);
    return files;
}

static void start_export(desk *d, const char *folder)
{
    desk_press(d, "Export…");
    assert_int_equal(d->request.kind, REQUEST_FOLDER);
    desk_choose_file(d, folder);
}

/* Of all ten games. */
static void assert_export(desk *d, const char *folder, const char *summary, int files_after)
{
    desk_act(d, ACTION_LIBRARY);
    desk_key(d, WITH_CONTROL | 'A');
    start_export(d, folder);
    assert_ends_with(d, summary);
    assert_int_equal(count_skipped(d), files_after > 0 ? 0 : 10);
    desk_press(d, "OK");
    assert_int_equal(count_files(folder), files_after);
}

TEST(exporting_takes_only_the_selection_names_a_game_with_no_replay_and_can_be_cancelled)
{
    const phrase folder = folder_of_games(10);
    const phrase out = scratch_path(folder.text, "out");
    desk *d = desk_open();

    assert_import(d, folder.text, "10 games imported.");
    list_rows(d->storage,
              &(listed_game){1, d->epoch_s, .player = "", .size = {9, 9, 10}, .ending = 1}, 1);
    disk_make_folder(out.text);
    desk_act(d, ACTION_LIBRARY);
    desk_key(d, WITH_SHIFT | KEY_DOWN);
    desk_key(d, WITH_SHIFT | KEY_DOWN);
    start_export(d, out.text);
    desk_wait(d, POLL_MS);
    assert_said_exactly(d, "0 of 3 games");
    desk_key(d, KEY_ESCAPE);
    assert_ends_with(d, "Stopped.");
    desk_run_tasks(d);
    desk_press(d, "OK");
    assert_int_equal(count_files(out.text), 0);
    start_export(d, out.text);
    assert_ends_with(d, "2 games exported. 1 game could not be saved.");
    assert_says(d, "Beginner · day 20833 08:00: This game's replay was not kept.");
    assert_int_equal(count_files(out.text), 2);
    desk_close(d);
    scratch_remove(folder.text);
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

TEST(an_import_that_f2_ends_says_how_far_it_came)
{
    const phrase folder = folder_of_games(40);
    desk *d = desk_open();

    start_import(d, folder.text);
    run_one_task(d);
    desk_wait(d, POLL_MS);
    run_one_task(d);
    desk_key(d, KEY_F(2));
    assert_false(desk_has(d, LAYER_SHEET));
    assert_says(d, "Import: Stopped. 32 games imported.");
    desk_close(d);
    scratch_remove(folder.text);
}

TEST(cancelling_the_question_of_names_changes_none_and_ends_the_asking)
{
    const phrase folder = folder_of_games(2);
    desk *d = desk_open();

    start_import(d, folder.text);
    assert_ends_with(d, "2 games imported.");
    desk_press(d, "OK");
    assert_says(d, "Yours: No");
    desk_key(d, KEY_SPACE);
    assert_says(d, "Yours: Yes");
    desk_press(d, "Cancel");
    desk_restart(d, false);
    desk_run_tasks(d);
    assert_false(desk_has(d, LAYER_SHEET) || players_need_asking(library_index(d->app->library)));
    desk_act(d, ACTION_ASK_NAMES);
    assert_says(d, "Yours: No");
    desk_close(d);
    scratch_remove(folder.text);
}

static void put_sample(const char *folder, const char *name)
{
    ms_buffer file = read_whole(FIXTURES "/samples", name);

    put_file(folder, name, buffer_bytes(&file));
    ms_buffer_free(&file);
}

TEST(each_game_of_a_set_is_imported_and_a_damaged_one_is_named)
{
    const phrase folder = folder_of_games(1);
    desk *d = desk_open();

    put_sample(folder.text, "set.evfs");
    start_import(d, folder.text);
    assert_ends_with(d, "3 games imported. 1 replay could not be read.");
    assert_says(d, "set.evfs#2: It ends too soon");
    assert_int_equal(desk_find(d, "Code page"), NO_ITEM);
    desk_close(d);
    scratch_remove(folder.text);
}

TEST(an_opened_set_lists_its_games_to_watch_or_import)
{
    desk *d = desk_open();

    app_open_file(d->app, FIXTURES "/samples/set.evfs");
    desk_refresh(d);
    assert_says(d, "Won · 2.50 s");
    desk_key(d, KEY_DOWN);
    desk_key(d, KEY_ENTER);
    assert_says(d, "That did not work");
    desk_press(d, "OK");
    desk_press(d, "Lost · 0.70 s");
    desk_press(d, "Watch");
    assert_false(desk_has(d, LAYER_SHEET));
    assert_int_equal(desk_record(d)->replay.stated_time_ms, 700);
    app_open_file(d->app, FIXTURES "/samples/set.evfs");
    desk_refresh(d);
    desk_press(d, "Import all");
    assert_ends_with(d, "2 games imported. 1 replay could not be read.");
    desk_close(d);
}

static void assert_players(const desk *d, const char *expected)
{
    found_players found = {0};
    phrase all = {""};

    assert_ok(players_find(library_index(d->app->library), &found));
    for (int i = 0; i < found.count; i++) {
        all = text_fields(text_english, all.text,
                          SAY(text_english, "{0} {1}", found.players[i].name,
                              text_int(found.players[i].games).text)
                              .text);
    }
    assert_string_equal(all.text, expected);
    players_free(&found);
}

TEST(choosing_a_code_page_renames_the_imported_games_and_nothing_else)
{
    const phrase folder = folder_of_games(0);
    ms_buffer utf8 = small_win_file("Иван", 900, "Classic");
    desk *d = desk_open();
    game_record record;
    listed_game last;

    d->app->host.read_options.system_code_page = MS_CODE_PAGE_WESTERN;
    put_sample(folder.text, "game.avf");
    put_file(folder.text, "a.rawvf", buffer_bytes(&utf8));
    start_import(d, folder.text);
    assert_ends_with(d, "2 games imported.");
    assert_said_exactly(d, "Íæ¼Ò Zoe");
    desk_choose(d, "Code page", "windows-1251");
    assert_ends_with(d, "The names were read again as windows-1251.");
    desk_choose(d, "Code page", "gbk · 玩家 Zoe");
    assert_ends_with(d, "The names were read again as gbk.");
    assert_said_exactly(d, "玩家 Zoe");
    desk_press(d, "OK");
    assert_says(d, "玩家 Zoe · Yours: No · Games: 1");
    desk_press(d, "Cancel");
    /* A later import that is given no code page leaves the choice alone. */
    start_import(d, folder.text);
    assert_ends_with(d, "0 games imported. 2 games were here already.");
    assert_said_exactly(d, "玩家 Zoe");
    desk_restart(d, false);
    assert_players(d, "Иван 1 · 玩家 Zoe 1");
    assert_int_equal(desk_listed(d, &last), 2);
    prepared_game game = prepare_bytes(read_whole(folder.text, "game.avf"), MS_FORMAT_AVF);
    assert_ok(library_load_game(d->app->library, game.row.id, &record));
    assert_string_equal(record.replay.player, "玩家 Zoe");
    importing_free(&game);
    record_free(&record);
    ms_buffer_free(&utf8);
    desk_close(d);
    scratch_remove(folder.text);
}

TEST(a_board_goes_out_and_comes_back_as_a_link_unless_it_is_too_wide)
{
    char wide[102] = "1*";
    desk *d = desk_from_picture("1*.*./.....");

    desk_act(d, ACTION_COPY_LINK);
    assert_int_equal(d->clipboard.size, 0);
    desk_act(d, ACTION_COPY_LINK);
    assert_true(bytes_start_with(buffer_bytes(&d->clipboard), MS_PTTACG_LINK "b=52&m=a0"));
    desk_act(d, ACTION_PASTE);
    assert_int_equal(desk_record(d)->origin, ORIGIN_SHARED);
    assert_memory_equal(desk_record(d)->replay.layout.mines, "\0\1\0\1\0\0\0\0\0\0", 10);
    desk_close(d);

    memset(wide + 2, '.', sizeof wide - 3);
    d = desk_from_picture(wide);
    desk_act(d, ACTION_COPY_LINK);
    assert_says(d, "width and height from 1 to 100");
    assert_int_equal(desk_record(d)->standing, STANDING_RANKED);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_folder_is_imported_once_with_its_analysis_and_sets_times_only_under_an_own_name),
        cmocka_unit_test(the_player_chooses_their_names_after_an_import_and_can_change_them),
        cmocka_unit_test(a_bad_replay_is_listed_with_its_cause_and_other_files_are_passed_over),
        cmocka_unit_test(
            a_folder_that_cannot_be_read_is_listed_with_its_cause_and_the_rest_is_imported),
        cmocka_unit_test(a_cancelled_import_keeps_what_it_had_and_a_second_brings_the_rest),
        cmocka_unit_test(games_that_a_full_disk_lost_are_not_called_imported),
        cmocka_unit_test(
            exporting_takes_only_the_selection_names_a_game_with_no_replay_and_can_be_cancelled),
        cmocka_unit_test(exporting_never_replaces_a_file_and_gives_the_same_games),
        cmocka_unit_test(
            exporting_a_copy_of_another_windows_unfinished_game_unranks_only_that_game),
        cmocka_unit_test(an_import_that_f2_ends_says_how_far_it_came),
        cmocka_unit_test(cancelling_the_question_of_names_changes_none_and_ends_the_asking),
        cmocka_unit_test(each_game_of_a_set_is_imported_and_a_damaged_one_is_named),
        cmocka_unit_test(an_opened_set_lists_its_games_to_watch_or_import),
        cmocka_unit_test(choosing_a_code_page_renames_the_imported_games_and_nothing_else),
        cmocka_unit_test(a_board_goes_out_and_comes_back_as_a_link_unless_it_is_too_wide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
