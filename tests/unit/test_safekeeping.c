/* Backing up and restoring in the window. */
#include "app/care/safekeeping.h"
#include "app/care/upkeep.h"
#include "formats/envelope.h"
#include "library/replays.h"
#include "support/desk.h"
#include "support/likeness.h"

#define FILE_NAME "all.msbackup"
#define SIBLING FILE_NAME ".tmp"

enum { TICK_MS = 15, MOST_TICKS = 5000, MANY_GAMES = 600 };

typedef safekeeping *starter(app *a, const char *path);

static game_window window_of(const desk *d)
{
    return (game_window){d->storage, app_library(d->app)};
}

/* With no digests. */
static desk *desk_with_games(uint64_t first_id, int count)
{
    desk *d = desk_open();

    for (int i = 0; i < count; i++) {
        play_whole(window_of(d), small_record(first_id + i), i % 3 != 0,
                   1000 + 10 * (int)first_id + i);
    }
    desk_run_tasks(d);
    return d;
}

static int listed(const desk *d)
{
    return desk_listed(d, &(listed_game){0});
}

static bool tick(desk *d, safekeeping *s)
{
    d->now_ms += TICK_MS;
    return safekeeping_continue(s);
}

static safekeeping_state see_through(desk *d, safekeeping *s)
{
    for (int ticks = 0; tick(d, s); ticks++) {
        const safekeeping_state now = safekeeping_state_of(s);
        assert_true(ticks < MOST_TICKS && now.done <= 1 && !now.failed);
        desk_run_tasks(d);
    }
    assert_false(tick(d, s));
    const safekeeping_state outcome = safekeeping_state_of(s);
    safekeeping_close(s);
    desk_run_tasks(d);
    return outcome;
}

static safekeeping_state succeeds(desk *d, starter *start, const char *words)
{
    const safekeeping_state outcome = see_through(d, start(d->app, FILE_NAME));

    assert_holds(outcome.words.text, words);
    assert_false(outcome.failed);
    return outcome;
}

static void fails(desk *d, starter *start, const char *path, const char *words)
{
    const safekeeping_state outcome = see_through(d, start(d->app, path));

    assert_holds(outcome.words.text, words);
    assert_true(outcome.failed);
}

static ms_buffer copy_of_file(const char *name)
{
    ms_buffer copy = {0};

    write_bytes(&copy, desk_file(name).data, desk_file(name).size);
    return copy;
}

static bool file_is(const char *name, const ms_buffer *bytes)
{
    return desk_file(name).size == bytes->size &&
           memcmp(desk_file(name).data, bytes->data, bytes->size) == 0;
}

static int remove_files(void **state)
{
    static const char *const names[] = {FILE_NAME, FILE_NAME ".1", FILE_NAME ".2", FILE_NAME ".3",
                                        SIBLING};

    (void)state;
    for (int i = 0; i < COUNT_OF(names); i++) {
        desk_remove_file(names[i]);
    }
    return 0;
}

/* Leaves a backup of so many games. */
static void make_backup(int games)
{
    desk *d = desk_with_games(1, games);

    settings_set(app_change_settings(d->app), SETTING_SOUND, 1);
    succeeds(d, safekeeping_back_up, "Backed up");
    desk_close(d);
}

static bool has_sound_stored(const desk *d)
{
    return library_load_number(app_library(d->app), "Sound", &(uint32_t){0});
}

TEST(a_fresh_install_gets_everything_and_a_second_time_adds_nothing)
{
    const game_window life = window_with_a_life();
    desk *d = desk_beside(&(desk){.storage = life.store});
    desk *fresh = desk_open();

    settings_set(app_change_settings(d->app), SETTING_SOUND, 1);
    assert_string_equal(succeeds(d, safekeeping_back_up, "").words.text, "Backed up 21 games.");
    assert_true(succeeds(fresh, safekeeping_restore, "Added 21 games.").took_settings);
    assert_true(has_sound_stored(fresh));
    upkeep_start(d->app);
    desk_run_tasks(d);
    assert_string_equal(likeness_of(window_of(fresh)), likeness_of(window_of(d)));
    assert_false(succeeds(fresh, safekeeping_restore, "Added 0 games.").took_settings);
    assert_int_equal(window_repair(window_of(fresh), SURVEY_THOROUGH).count, 0);
    desk_close(fresh);
    desk_close(d);
    window_close(life);
}

TEST(a_window_keeps_the_settings_that_were_chosen_in_it_and_its_open_game)
{
    make_backup(3);
    desk *d = desk_from_picture("*1.*.");

    settings_set(app_change_settings(d->app), SETTING_SHADE, SHADE_DARK);
    assert_false(
        succeeds(
            d, safekeeping_restore,
            "The backup's settings were not used, since you have games or settings here already.")
            .took_settings);
    assert_false(has_sound_stored(d));
    desk_clear_board(d);
    assert_int_equal(listed(d), 4);
    desk_close(d);
}

TEST(restored_games_get_their_digests)
{
    make_backup(3);
    desk *d = desk_open();

    succeeds(d, safekeeping_restore, "Added 3 games.");
    const game_index *index = index_of(window_of(d));
    for (uint64_t id = 1; id <= 3; id++) {
        assert_true(game_index_digest(index, game_index_find(index, id), NULL));
    }
    desk_close(d);
}

TEST(a_file_of_another_kind_is_never_replaced)
{
    desk *d = desk_with_games(1, 2);
    ms_buffer notes = {0};

    write_text(&notes, "notes");
    desk_put_file(FILE_NAME, buffer_bytes(&notes));
    fails(d, safekeeping_back_up, FILE_NAME, FILE_NAME ": It is not a backup");
    assert_true(file_is(FILE_NAME, &notes));
    assert_false(desk_has_file(SIBLING));
    ms_buffer_free(&notes);
    desk_close(d);
}

TEST(a_backup_that_cannot_be_made_names_the_cause_and_leaves_nothing)
{
    desk *d = desk_with_games(1, 2);

    fails(d, safekeeping_back_up, "refused", "refused: Access is denied. No backup was made.");
    assert_false(desk_has_file("refused") || desk_has_file("refused.tmp"));
    disk_state *disk = memory_storage_disk(d->storage);
    strcpy(disk->locked, HISTORY_PATH);
    disk->lock_bars_reading = true;
    fails(d, safekeeping_back_up, FILE_NAME, HISTORY_PATH ": It cannot be read just now.");
    assert_false(desk_has_file(FILE_NAME));
    desk_close(d);
}

TEST(an_earlier_backup_is_kept_only_if_it_may_hold_more)
{
    make_backup(3);
    make_backup(4);
    assert_false(desk_has_file(FILE_NAME ".1"));
    ms_buffer of_four = copy_of_file(FILE_NAME);
    desk *d = desk_with_games(1, 3);

    succeeds(d, safekeeping_back_up, "kept as " FILE_NAME ".1");
    ms_buffer of_three = copy_of_file(FILE_NAME);
    memory_storage_remove(d->storage, replays_path(2).text);
    succeeds(d, safekeeping_back_up,
             "1 replay cannot be read, and was left out. The earlier backup may hold more, so it "
             "is kept as " FILE_NAME ".2");
    assert_true(file_is(FILE_NAME ".1", &of_four) && file_is(FILE_NAME ".2", &of_three));
    /* The rows do not show all that a backup with gaps may lack. */
    succeeds(d, safekeeping_back_up, "kept as " FILE_NAME ".3");
    ms_buffer_free(&of_four);
    ms_buffer_free(&of_three);
    desk_close(d);
}

static void is_refused(desk *d, ms_bytes file, const char *cause)
{
    const size_t written = memory_storage_disk(d->storage)->bytes_written;

    desk_put_file(FILE_NAME, file);
    fails(d, safekeeping_restore, FILE_NAME,
          SAY(text_english, FILE_NAME ": {0} Nothing was restored.", cause).text);
    assert_int_equal(memory_storage_disk(d->storage)->bytes_written, written);
    assert_false(has_sound_stored(d));
}

TEST(a_bad_backup_is_refused_by_name_and_nothing_is_restored)
{
    make_backup(3);
    ms_buffer file = copy_of_file(FILE_NAME);
    ms_buffer newer = {0};
    desk *d = desk_open();

    fails(d, safekeeping_restore, "gone", "gone: There is no such file. Nothing was restored.");
    is_refused(d, (ms_bytes){0}, "It is empty.");
    is_refused(d, (ms_bytes){file.data + 1, 20}, "It is not a backup, and was left alone.");
    is_refused(d, (ms_bytes){file.data, file.size - 1},
               "It ends too soon, so part of it is missing.");
    file.data[file.size - 30] ^= 1;
    is_refused(d, buffer_bytes(&file), "It is damaged: its parts do not agree.");
    envelope_close(&newer, envelope_begin(&newer, "MSWK", 2));
    is_refused(d, buffer_bytes(&newer),
               "It is in a version of the format that this program does not know.");
    ms_buffer_free(&file);
    ms_buffer_free(&newer);
    desk_close(d);
}

/* An odd count of half steps leaves a task waiting. False if it was over by then. */
static bool run_for(desk *d, safekeeping *s, int half_steps)
{
    for (int i = 0; i < half_steps; i++) {
        if (i % 2 == 1) {
            desk_run_tasks(d);
        } else if (!tick(d, s)) {
            return false;
        }
    }
    return true;
}

TEST(a_backup_that_is_cancelled_at_any_step_leaves_the_old_file_or_a_whole_new_one)
{
    make_backup(2);
    ms_buffer old = copy_of_file(FILE_NAME);
    desk *d = desk_with_games(1, 3);

    for (int steps = 0, going = true; going; steps++) {
        desk_put_file(FILE_NAME, buffer_bytes(&old));
        safekeeping *s = safekeeping_back_up(d->app, FILE_NAME);
        going = run_for(d, s, steps);
        const bool had_replaced = !file_is(FILE_NAME, &old);
        safekeeping_close(s);
        desk_run_tasks(d);
        assert_int_equal(!file_is(FILE_NAME, &old), had_replaced);
        assert_false(desk_has_file(SIBLING) || survey_is_under_way(app_library(d->app)));
        desk *other = desk_open();
        succeeds(other, safekeeping_restore, had_replaced ? "Added 3" : "Added 2");
        desk_close(other);
    }
    ms_buffer_free(&old);
    desk_close(d);
}

TEST(a_restore_that_is_cancelled_or_killed_at_any_step_is_finished_by_the_next)
{
    make_backup(MANY_GAMES);
    bool stopped_midway = false;

    for (int round = 0, going = true; going; round++) {
        desk *d = desk_open();
        safekeeping *s = safekeeping_restore(d->app, FILE_NAME);
        const bool killed = round % 2 == 1;
        going = run_for(d, s, round / 2);
        assert_int_equal(safekeeping_state_of(s).took_settings, has_sound_stored(d));
        if (killed) {
            memory_storage_hold(d->storage);
            memory_storage_kill(d->storage);
        }
        safekeeping_close(s);
        if (killed) {
            desk_restart(d, true);
        } else {
            desk_run_tasks(d);
            assert_int_equal(listed(d), memory_storage_count_files(d->storage, REPLAYS_FOLDER));
            stopped_midway |= listed(d) > 0 && listed(d) < MANY_GAMES;
        }
        succeeds(d, safekeeping_restore, "Added");
        assert_true(listed(d) == MANY_GAMES && has_sound_stored(d));
        assert_int_equal(window_repair(window_of(d), SURVEY_THOROUGH).count, 0);
        desk_close(d);
    }
    assert_true(stopped_midway);
}

TEST(a_full_disk_stops_a_restore_and_the_next_finishes_it)
{
    make_backup(3);
    for (int values = 0; values < 2; values++) {
        desk *d = desk_with_games(10, 1);
        memory_storage_fail(d->storage, !values, values);
        fails(d, safekeeping_restore, FILE_NAME, "The restore is not complete.");
        memory_storage_fail(d->storage, false, false);
        desk_run_tasks(d);
        succeeds(d, safekeeping_restore, "Added");
        assert_int_equal(listed(d), 4);
        desk_close(d);
    }
}

TEST(a_disk_that_never_answers_is_not_waited_for_without_end)
{
    make_backup(3);
    desk *d = desk_open();

    memory_storage_hold(d->storage);
    fails(d, safekeeping_restore, FILE_NAME, "The restore is not complete.");
    desk_close(d);
}

TEST(a_restore_waits_for_the_survey_of_the_launch_which_would_set_its_replay_aside)
{
    make_backup(3);
    desk *d = desk_with_games(1, 3);

    memory_storage_file(d->storage, replays_path(2).text)->size = 10;
    upkeep_start(d->app);
    task *late = d->waiting[--d->waiting_count];
    task_run(late);
    safekeeping *s = safekeeping_restore(d->app, FILE_NAME);
    (void)run_for(d, s, 200);
    task_finish(late);
    assert_false(see_through(d, s).failed);
    assert_int_equal(window_repair(window_of(d), SURVEY_THOROUGH).count, 0);
    assert_true(game_index_find(index_of(window_of(d)), 2)->file_bytes > 0);
    desk_close(d);
}

TEST(a_loss_that_the_repair_before_a_restore_finds_is_told)
{
    make_backup(1);
    desk *d = desk_with_games(10, 1);

    memory_storage_remove(d->storage, replays_path(10).text);
    succeeds(d, safekeeping_restore, "Your records were damaged");
    desk_close(d);
}

TEST(what_another_window_plays_during_a_restore_is_kept)
{
    make_backup(3);
    desk *d = desk_open();
    const game_window other = window_beside(window_of(d));
    safekeeping *s = safekeeping_restore(d->app, FILE_NAME);
    int played = 0;

    for (; run_for(d, s, 2); played++) {
        assert_true(played < MOST_TICKS);
        play_whole(other, small_record(100 + played), true, 5000 + played);
    }
    assert_false(see_through(d, s).failed);
    assert_int_equal(listed(d), 3 + played);
    window_close(other);
    desk_close(d);
}

TEST(a_window_that_was_only_resized_still_takes_the_settings)
{
    make_backup(3);
    desk *d = desk_open();

    desk_resize(d, app_smallest_size(d->app), false);
    desk_act(d, ACTION_ZOOM_RESET);
    assert_true(succeeds(d, safekeeping_restore, "The settings were restored.").took_settings);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_fresh_install_gets_everything_and_a_second_time_adds_nothing,
                               remove_files),
        cmocka_unit_test_setup(a_window_keeps_the_settings_that_were_chosen_in_it_and_its_open_game,
                               remove_files),
        cmocka_unit_test_setup(restored_games_get_their_digests, remove_files),
        cmocka_unit_test_setup(a_file_of_another_kind_is_never_replaced, remove_files),
        cmocka_unit_test_setup(a_backup_that_cannot_be_made_names_the_cause_and_leaves_nothing,
                               remove_files),
        cmocka_unit_test_setup(an_earlier_backup_is_kept_only_if_it_may_hold_more, remove_files),
        cmocka_unit_test_setup(a_bad_backup_is_refused_by_name_and_nothing_is_restored,
                               remove_files),
        cmocka_unit_test_setup(
            a_backup_that_is_cancelled_at_any_step_leaves_the_old_file_or_a_whole_new_one,
            remove_files),
        cmocka_unit_test_setup(
            a_restore_that_is_cancelled_or_killed_at_any_step_is_finished_by_the_next,
            remove_files),
        cmocka_unit_test_setup(a_full_disk_stops_a_restore_and_the_next_finishes_it, remove_files),
        cmocka_unit_test_setup(a_disk_that_never_answers_is_not_waited_for_without_end,
                               remove_files),
        cmocka_unit_test_setup(
            a_restore_waits_for_the_survey_of_the_launch_which_would_set_its_replay_aside,
            remove_files),
        cmocka_unit_test_setup(a_loss_that_the_repair_before_a_restore_finds_is_told, remove_files),
        cmocka_unit_test_setup(what_another_window_plays_during_a_restore_is_kept, remove_files),
        cmocka_unit_test_setup(a_window_that_was_only_resized_still_takes_the_settings,
                               remove_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
