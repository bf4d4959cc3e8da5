/* What the window does for its library in the background, and what it says about it. */
#include "app/care/upkeep.h"
#include "library/index/digests.h"
#include "library/replays.h"
#include "support/desk.h"
#include "support/games.h"
#include "support/imports.h"

#define SHORT_GAME "*1.*."

typedef struct {
    int listed;
    int digested;
    int judged;
} tally;

static tally count_games(const desk *d)
{
    const game_index *index = library_index(d->app->library);
    tally t = {0};
    const listed_game *rows = game_index_rows(index, &t.listed);

    for (int i = 0; i < t.listed; i++) {
        t.digested += game_index_digest(index, &rows[i], &(digest){0});
        t.judged += rows[i].verdict != MS_VERDICT_NONE;
    }
    return t;
}

static uint64_t lose_a_game(desk *d)
{
    desk_play_picture(d, "*1..*.");
    desk_click(d, 0);
    return desk_record(d)->id;
}

static void win_in(desk *d, int time_ms)
{
    desk_play_picture(d, SHORT_GAME);
    desk_wait(d, time_ms);
    desk_clear_board(d);
}

/* The field for a name stands in the place of the rank. */
static const char *words_after_naming(desk *d)
{
    if (desk_focused(d)->kind == ITEM_FIELD) {
        desk_key(d, KEY_ENTER);
    }
    return desk_words(d);
}

static void launch(desk *d, bool killed)
{
    desk_restart(d, killed);
    upkeep_start(d->app);
    desk_run_tasks(d);
}

TEST(an_ended_game_gets_its_digest_and_verdict)
{
    desk *d = desk_open();

    lose_a_game(d);
    assert_int_equal(count_games(d).digested, 0);
    desk_run_tasks(d);
    assert_int_equal(count_games(d).digested, 1);
    assert_int_equal(count_games(d).judged, 1);
    desk_close(d);
}

TEST(games_left_by_a_kill_are_analysed_and_lost_replays_are_told_once)
{
    desk *d = desk_open();

    for (int i = 0; i < 43; i++) {
        const uint64_t id = lose_a_game(d);
        if (i >= 40) {
            memory_storage_remove(d->storage, replays_path(id).text);
        }
    }
    launch(d, true);
    const tally t = count_games(d);
    assert_true(t.listed == 43 && t.digested == 40 && t.judged == 40);
    assert_holds(desk_words(d), "rebuilt as far as possible. 3 replays are lost.");
    assert_int_equal(app_next_tick_ms(d->app), -1);
    launch(d, false);
    assert_null(strstr(desk_words(d), "lost"));
    desk_close(d);
}

TEST(a_launch_with_nothing_wrong_reads_nothing_before_its_task_and_writes_no_file)
{
    desk *d = desk_open();

    lose_a_game(d);
    launch(d, false);
    const disk_state before = *memory_storage_disk(d->storage);
    desk_restart(d, false);
    upkeep_start(d->app);
    assert_int_equal(memory_storage_disk(d->storage)->bytes_read, before.bytes_read);
    desk_run_tasks(d);
    assert_int_equal(memory_storage_disk(d->storage)->bytes_written, before.bytes_written);
    assert_string_equal(d->app->notice.text, "");
    desk_close(d);
}

TEST(an_earlier_digest_is_made_again_and_corrects_the_verdict_on_an_unavoidable_guess)
{
    /* A cell beside the opening is safe, and nothing can be known behind the wall. */
    desk *d = desk_from_picture("...*.../*..*.*./...*.../...*.../...*...");
    listed_game row;
    digest made;

    desk_click(d, 28);
    desk_wait(d, 70000);
    desk_click(d, 12);
    desk_restart(d, true);
    desk_listed(d, &row);
    store_digest(d->app->library, row.id, row.ending,
                 (digest){.versions_behind = DIGEST_VERSION - DIGEST_WITH_CAUSE,
                          .fatal = MS_VERDICT_NEEDLESS_GUESS});
    desk_listed(d, &row);
    assert_int_equal(row.verdict, MS_VERDICT_NEEDLESS_GUESS);
    launch(d, false);
    desk_listed(d, &row);
    assert_int_equal(row.verdict, MS_VERDICT_FORCED_GUESS);
    assert_true(game_index_digest(library_index(d->app->library), &row, &made));
    assert_true(made.budget.moves == 1 && made.budget.parts_ms[PART_GUESSING] == 70000);
    desk_close(d);
}

TEST(a_game_without_a_replay_gets_the_verdict_that_its_digest_holds)
{
    desk *d = desk_open();
    listed_game row;
    ms_buffer entry = {0};

    memory_storage_remove(d->storage, replays_path(lose_a_game(d)).text);
    desk_restart(d, true);
    desk_listed(d, &row);
    row.verdict = MS_VERDICT_NEEDLESS_GUESS;
    listing_write_verdict(&row, &entry);
    append_to_log(library_storage(d->app->library), HISTORY_PATH, &entry);
    digests_write_entry(row.id, row.ending,
                        &(digest){.versions_behind = DIGEST_VERSION - DIGEST_WITH_CAUSE,
                                  .fatal = MS_VERDICT_NEEDLESS_GUESS,
                                  .lost_to_luck = true},
                        &entry);
    append_to_log(library_storage(d->app->library), DIGESTS_PATH, &entry);
    launch(d, false);
    desk_listed(d, &row);
    assert_int_equal(row.verdict, MS_VERDICT_FORCED_GUESS);
    desk_close(d);
}

TEST(a_lost_list_and_lost_digests_are_made_again_without_a_word)
{
    desk *d = desk_open();

    lose_a_game(d);
    launch(d, false);
    memory_storage_file(d->storage, DIGESTS_PATH)->size = 0;
    memory_storage_remove(d->storage, HISTORY_PATH);
    launch(d, false);
    const tally t = count_games(d);
    assert_true(t.listed == 1 && t.digested == 1 && t.judged == 1);
    assert_string_equal(d->app->notice.text, "");
    desk_close(d);
}

TEST(a_win_during_the_rebuilding_claims_no_rank_until_it_is_known)
{
    desk *d = desk_open();

    win_in(d, 3610);
    desk_restart(d, false);
    memory_disk_forget_values(storage_medium(d->storage));
    memory_storage_remove(d->storage, HISTORY_PATH);
    desk_restart(d, true);
    upkeep_start(d->app);
    win_in(d, 9650);
    assert_holds(desk_words(d), "You won in 9.65 s.");
    assert_null(strstr(desk_words(d), "best"));
    assert_null(strstr(desk_words(d), "Your name"));
    desk_run_tasks(d);
    assert_holds(desk_words(d), "You won in 9.65 s.");
    assert_holds(words_after_naming(d), "Number 2 of your best times.");
    assert_int_equal(memory_storage_count_values(d->storage, "BestTimes/5x1x2 opening"), 2);
    desk_close(d);
}

TEST(a_win_is_not_called_the_first_best_time_beside_an_own_import_under_another_rule)
{
    for (int mine = 0; mine < 2; mine++) {
        desk *d = desk_open();
        list_rows(d->storage,
                  &(listed_game){.id = 1,
                                 .player = "Zoe",
                                 .size = {5, 1, 2},
                                 .time_ms = 13410,
                                 .ending = 1,
                                 .rule = MS_RULE_SAFE,
                                 .origin = ORIGIN_IMPORTED},
                  1);
        say_name(d->app->library, "Zoe", mine);
        win_in(d, 17700);
        assert_holds(desk_words(d), mine ? "New best: 17.70 s" : "You won in 17.70 s.");
        assert_holds(words_after_naming(d), mine ? "Your first under these rules."
                                                 : "Your first best time at this level.");
        desk_close(d);
    }
}

TEST(a_training_log_that_has_no_copy_is_said_to_be_lost)
{
    desk *d = desk_open();
    ms_buffer zeros = {0};

    write_bytes(&zeros, (uint8_t[60]){0}, 60);
    memory_storage_put(d->storage, TRAINING_PATH, &zeros);
    launch(d, false);
    assert_holds(desk_words(d), "Some training progress is lost.");
    desk_close(d);
}

TEST(imports_that_nobody_has_answered_for_bring_the_question_but_not_during_a_game_or_notice)
{
    enum { IDLE, PLAYING, TOLD_OF_A_LOSS, CASES };

    for (int i = 0; i < CASES; i++) {
        desk *d = desk_open();
        list_rows(d->storage,
                  &(listed_game){.id = 1,
                                 .player = "Zoe",
                                 .size = {9, 9, 10},
                                 .ending = 1,
                                 .revision = 1,
                                 .file_bytes = i == TOLD_OF_A_LOSS,
                                 .origin = ORIGIN_IMPORTED},
                  1);
        upkeep_start(d->app);
        if (i == PLAYING) {
            desk_play_picture(d, SHORT_GAME);
        }
        desk_run_tasks(d);
        assert_int_equal(desk_has(d, LAYER_SHEET), i == IDLE);
        assert_int_equal(desk_find(d, "Which names are yours?") != NO_ITEM, i == IDLE);
        desk_close(d);
    }
}

TEST(a_survey_that_could_not_read_everything_is_made_again_when_a_game_ends)
{
    desk *d = desk_open();

    memory_storage_remove(d->storage, replays_path(lose_a_game(d)).text);
    desk_restart(d, false);
    disk_state *disk = memory_storage_disk(d->storage);
    memcpy(disk->locked, FACTS_PATH, sizeof FACTS_PATH);
    disk->lock_bars_reading = true;
    upkeep_start(d->app);
    desk_run_tasks(d);
    assert_null(strstr(desk_words(d), "replay is lost"));
    disk->locked[0] = '\0';
    lose_a_game(d);
    desk_run_tasks(d);
    assert_holds(desk_words(d), "1 replay is lost.");
    desk_close(d);
}

TEST(records_that_are_gone_without_a_trace_are_counted)
{
    desk *d = desk_open();
    const uint64_t ids[] = {lose_a_game(d), lose_a_game(d)};

    launch(d, false);
    memory_storage_remove(d->storage, HISTORY_PATH);
    for (int i = 0; i < COUNT_OF(ids); i++) {
        memory_storage_remove(d->storage, replays_path(ids[i]).text);
    }
    launch(d, true);
    assert_holds(desk_words(d), "2 games or other records are lost.");
    desk_close(d);
}

TEST(an_outage_is_told_and_so_is_its_end)
{
    desk *d = desk_open();

    memory_storage_fail(d->storage, true, false);
    win_in(d, 100);
    desk_run_tasks(d);
    assert_holds(desk_words(d), "cannot be saved just now: There is not enough space");
    memory_storage_fail(d->storage, false, false);
    desk_run_tasks(d);
    assert_holds(desk_words(d), "Everything is saved now.");
    launch(d, true);
    assert_int_equal(count_games(d).listed, 1);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ended_game_gets_its_digest_and_verdict),
        cmocka_unit_test(games_left_by_a_kill_are_analysed_and_lost_replays_are_told_once),
        cmocka_unit_test(
            a_launch_with_nothing_wrong_reads_nothing_before_its_task_and_writes_no_file),
        cmocka_unit_test(
            an_earlier_digest_is_made_again_and_corrects_the_verdict_on_an_unavoidable_guess),
        cmocka_unit_test(a_game_without_a_replay_gets_the_verdict_that_its_digest_holds),
        cmocka_unit_test(a_lost_list_and_lost_digests_are_made_again_without_a_word),
        cmocka_unit_test(a_win_during_the_rebuilding_claims_no_rank_until_it_is_known),
        cmocka_unit_test(
            a_win_is_not_called_the_first_best_time_beside_an_own_import_under_another_rule),
        cmocka_unit_test(a_training_log_that_has_no_copy_is_said_to_be_lost),
        cmocka_unit_test(
            imports_that_nobody_has_answered_for_bring_the_question_but_not_during_a_game_or_notice),
        cmocka_unit_test(a_survey_that_could_not_read_everything_is_made_again_when_a_game_ends),
        cmocka_unit_test(records_that_are_gone_without_a_trace_are_counted),
        cmocka_unit_test(an_outage_is_told_and_so_is_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
