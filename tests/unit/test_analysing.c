/* Every kept game gets its digest, whatever becomes of the window. */
#include "app/records/analysing.h"
#include "formats/bytes.h"
#include "library/backlog.h"
#include "library/digests.h"
#include "library/replays.h"
#include "support/desk.h"

typedef struct {
    int listed;
    int digested;
    int lacking;
    int judged;
} tally;

/* From the logs' start, whatever the stored marks say. */
static int count_lacking(library *lib)
{
    backlog all = {0};

    assert_int_equal(keeper_read_log(lib, HISTORY_PATH, 0, &all.list.bytes), MS_OK);
    assert_int_equal(keeper_read_log(lib, DIGESTS_PATH, 0, &all.digests.bytes), MS_OK);
    assert_int_equal(backlog_survey(&all), MS_OK);
    const int count = all.count;
    backlog_free(&all);
    return count;
}

static tally count_games(const desk *d)
{
    game_index *index = game_index_open(d->app->library);
    digest_table *table = digests_open(d->app->library);
    game_selection all;
    digest found;

    assert_int_equal(game_index_refresh(index), MS_OK);
    assert_int_equal(digests_refresh(table), MS_OK);
    assert_int_equal(selection_make(index, &(game_filter){0}, COLUMN_DATE, false, &all), MS_OK);
    tally t = {.listed = all.count, .lacking = count_lacking(d->app->library)};
    for (int i = 0; i < all.count; i++) {
        t.digested += digests_find(table, all.games[i], &found);
        t.judged += all.games[i]->verdict != MS_VERDICT_NONE;
    }
    selection_free(&all);
    digests_close(table);
    game_index_close(index);
    return t;
}

static uint64_t lose_a_game(desk *d)
{
    desk_play_picture(d, "*1..*.");
    desk_click(d, 0);
    return desk_record(d)->id;
}

static void launch_and_catch_up(desk *d, bool killed)
{
    desk_restart(d, killed);
    analysing_catch_up(d->app);
    desk_run_tasks(d);
}

TEST(an_ended_game_gets_its_digest_and_verdict)
{
    desk *d = desk_open();

    lose_a_game(d);
    assert_int_equal(count_games(d).lacking, 1);
    desk_run_tasks(d);
    assert_int_equal(count_games(d).digested, 1);
    assert_int_equal(count_games(d).judged, 1);
    desk_close(d);
}

TEST(games_left_by_a_kill_are_analysed_and_those_without_a_replay_given_up)
{
    desk *d = desk_open();

    for (int i = 0; i < 23; i++) {
        const uint64_t id = lose_a_game(d);
        if (i >= 3) {
            replays_remove(d->app->library, id);
        }
    }
    launch_and_catch_up(d, true);
    const tally t = count_games(d);
    assert_int_equal(t.listed, 23);
    assert_int_equal(t.digested, 3);
    assert_int_equal(t.judged, 3);
    assert_int_equal(t.lacking, 0);
    assert_int_equal(app_next_tick_ms(d->app), -1);
    desk_close(d);
}

TEST(a_library_that_is_up_to_date_is_not_read_and_starts_no_task)
{
    desk *d = desk_open();

    lose_a_game(d);
    launch_and_catch_up(d, false);
    desk_restart(d, false);
    const size_t read_before = memory_storage_bytes_read(d->storage);
    analysing_catch_up(d->app);
    assert_int_equal(d->waiting_count, 0);
    assert_int_equal(memory_storage_bytes_read(d->storage), read_before);

    lose_a_game(d);
    launch_and_catch_up(d, true);
    assert_int_equal(count_games(d).digested, 2);
    desk_close(d);
}

TEST(digests_that_are_lost_are_made_again)
{
    desk *d = desk_open();

    lose_a_game(d);
    launch_and_catch_up(d, false);
    memory_storage_file(d->storage, "digests.log")->size = 0;
    assert_int_equal(count_games(d).lacking, 1);
    launch_and_catch_up(d, false);
    assert_int_equal(count_games(d).digested, 1);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ended_game_gets_its_digest_and_verdict),
        cmocka_unit_test(games_left_by_a_kill_are_analysed_and_those_without_a_replay_given_up),
        cmocka_unit_test(a_library_that_is_up_to_date_is_not_read_and_starts_no_task),
        cmocka_unit_test(digests_that_are_lost_are_made_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
