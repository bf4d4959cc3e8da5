/* What counts of daily boards: first tries, solved boards and the streak. */
#include "formats/calendar.h"
#include "library/stored_names.h"
#include "support/likeness.h"
#include "training/daily.h"

enum { MONDAY = 20836, HOUR_S = 3600 }; /* 2027-01-18 */

static daily_result result_of(game_window w, int day, ms_level level)
{
    return daily_result_of(index_of(w), day, level);
}

static void win_on_its_day(game_window w, int day)
{
    play_daily(w, daily_match((uint64_t)day, day, MS_BEGINNER), true, day);
}

TEST(first_try_counts_even_if_given_up_or_put_aside)
{
    const game_window w = window_first();

    for (int day = 1; day <= 2; day++) {
        game_record record = small_daily(day, day, NOON_S);
        match *m = match_open(&record);
        library_save(w.lib, m, 0);
        assert_false(daily_day_is_tried(index_of(w), day));
        open_cell_at(m, FIRST_CELL, 0);
        if (day == 1) {
            end_at(w, m, 10);
        } else {
            library_put_aside(w.lib, m, 10);
        }
        match_close(m);
        assert_true(daily_day_is_tried(index_of(w), day) &&
                    !original_result(index_of(w), day).solved);
        play_whole(w, small_daily(10 + day, day, NOON_S), true, 10);
        assert_true(original_result(index_of(w), day).solved);
    }
    assert_int_equal(original_result(index_of(w), 1).state, DAILY_GIVEN_UP);
    assert_int_equal(original_result(index_of(w), 2).state, DAILY_UNDER_WAY);
    match *m = library_resume(w.lib);
    win_at(m, 0);
    end_at(w, m, 0);
    match_close(m);
    assert_int_equal(original_result(index_of(w), 2).state, DAILY_WON);
    play_whole(w, small_daily(3, 3, NOON_S), true, 700);
    play_whole(w, small_daily(13, 3, NOON_S), false, 10);
    assert_int_equal(original_result(index_of(w), 3).time_ms, 700);
    window_close(w);
}

TEST(each_level_has_its_own_first_try)
{
    const game_window w = window_first();

    play_daily(w, daily_match(1, MONDAY, MS_BEGINNER), false, MONDAY);
    play_daily(w, daily_match(2, MONDAY, MS_EXPERT), true, MONDAY);
    assert_int_equal(result_of(w, MONDAY, MS_BEGINNER).state, DAILY_LOST);
    assert_int_equal(result_of(w, MONDAY, MS_INTERMEDIATE).state, DAILY_UNTRIED);
    assert_int_equal(result_of(w, MONDAY, MS_EXPERT).state, DAILY_WON);
    assert_false(result_of(w, MONDAY, MS_BEGINNER).solved);
    window_close(w);
}

enum { FIRST_TRY, HELPED, SECOND_TRY, UNDONE, WAYS };

static void solve(game_window w, int way, int on_day)
{
    match *m = daily_match(1, MONDAY, MS_INTERMEDIATE);

    if (way == HELPED) {
        library_unrank(w.lib, m, STANDING_ASSISTED, 0);
    } else if (way == SECOND_TRY) {
        play_daily(w, m, false, MONDAY);
        assert_int_equal(daily_streak(index_of(w), MONDAY), 0);
        m = daily_match(2, MONDAY, MS_INTERMEDIATE);
    }
    if (way == UNDONE) {
        win_daily_by_undoing(w, m, on_day);
    } else {
        play_daily(w, m, true, on_day);
    }
}

TEST(any_win_on_the_day_keeps_the_streak_and_a_later_one_only_fills_the_calendar)
{
    static const char *const harmed[] = {HISTORY_PATH, FACTS_PATH};

    for (int i = 0; i < WAYS * 2; i++) {
        const int late = i / WAYS;
        game_window w = window_first();
        solve(w, i % WAYS, MONDAY + late);
        /* At once; then deleted; then also without either copy in turn. */
        for (int trial = 0; trial < 4; trial++) {
            if (trial == 1) {
                library_delete(w.lib, (uint64_t[]){1, 2}, 2);
            } else if (trial > 1) {
                assert_true(library_flush(w.lib));
                memory_storage_remove(w.store, harmed[trial - 2]);
                window_restart(&w);
                assert_int_equal(window_repair(w, SURVEY_QUICK).lost, 0);
            }
            const daily_result result = result_of(w, MONDAY, MS_INTERMEDIATE);
            assert_true(result.solved);
            assert_int_equal(result.state == DAILY_WON, i % WAYS == FIRST_TRY);
            assert_int_equal(daily_streak(index_of(w), MONDAY + 1), !late);
            assert_int_equal(daily_longest_streak(index_of(w)), !late);
        }
        window_close(w);
    }
}

TEST(star_for_a_past_days_original_board_adds_nothing_to_the_streak)
{
    game_window w = window_first();

    play_daily(w, daily_match(1, MONDAY, daily_original_level(MONDAY)), true, MONDAY + 1);
    window_restart(&w);
    window_repair(w, SURVEY_THOROUGH);
    assert_int_equal(original_result(index_of(w), MONDAY).state, DAILY_WON);
    assert_int_equal(daily_streak(index_of(w), MONDAY + 1), 0);
    window_close(w);
}

TEST(day_ends_at_the_local_midnight_but_a_game_under_way_may_run_over_it)
{
    static const struct {
        int after_midnight_s;
        int played_s;
        bool counts;
    } cases[] = {{-1, 5, true}, {59, 60, true}, {60, 60, false}, {8 * HOUR_S, 60, false}};
    static const int offsets_min[] = {-11 * 60, 0, 13 * 60 + 45};

    for (int i = 0; i < COUNT_OF(cases) * COUNT_OF(offsets_min); i++) {
        const int offset_min = offsets_min[i / COUNT_OF(cases)];
        const int k = i % COUNT_OF(cases);
        const game_window w = window_first();
        match *m = daily_match(1, MONDAY, MS_BEGINNER);
        end_daily(
            w, m, true, cases[k].played_s * 1000,
            (wall_time){calendar_day_start(MONDAY + 1, offset_min) + cases[k].after_midnight_s,
                        offset_min});
        assert_int_equal(daily_day_is_kept(index_of(w), MONDAY), cases[k].counts);
        assert_false(daily_day_is_kept(index_of(w), MONDAY + 1));
        match_close(m);
        window_close(w);
    }
}

TEST(streak_waits_all_day_and_the_longest_outlives_it)
{
    const game_window w = window_first();

    for (int day = 0; day < 6; day++) {
        if (day != 3) {
            win_on_its_day(w, MONDAY + day);
        }
    }
    play_daily(w, daily_match(1, MONDAY + 6, MS_EXPERT), false, MONDAY + 6);
    assert_int_equal(daily_streak(index_of(w), MONDAY + 5), 2);
    assert_int_equal(daily_streak(index_of(w), MONDAY + 6), 2);
    assert_int_equal(daily_streak(index_of(w), MONDAY + 7), 0);
    assert_int_equal(daily_longest_streak(index_of(w)), 3);
    window_close(w);
}

TEST(streak_of_the_old_rule_stays_and_goes_on)
{
    const game_window w = window_first();
    ms_buffer entries = {0};

    /* Helped on Monday, and then two stars, one of them for a game that was won days late. */
    daily_write_old_try(MONDAY, 1, (daily_result){DAILY_WON_WITH_HELP, 1, 900, false}, &entries);
    daily_write_old_try(MONDAY + 1, 1, (daily_result){DAILY_WON, 2, 900, false}, &entries);
    daily_write_old_try(MONDAY + 2, 1, (daily_result){DAILY_UNDER_WAY, 3, 0, false}, &entries);
    append_to_log(w.store, HISTORY_PATH, &entries);
    play_daily(w, daily_match(3, MONDAY + 2, MS_INTERMEDIATE), true, MONDAY + 9);
    win_on_its_day(w, MONDAY + 3);
    assert_int_equal(daily_streak(index_of(w), MONDAY + 3), 3);
    assert_int_equal(daily_longest_streak(index_of(w)), 3);
    assert_true(result_of(w, MONDAY, MS_BEGINNER).solved);
    assert_int_equal(result_of(w, MONDAY + 1, MS_INTERMEDIATE).time_ms, 900);
    assert_int_equal(result_of(w, MONDAY + 1, MS_BEGINNER).state, DAILY_UNTRIED);
    window_close(w);
}

TEST(first_tries_of_every_level_come_back_from_their_games)
{
    game_window w = window_first();

    for (ms_level level = MS_BEGINNER; level <= MS_EXPERT; level++) {
        play_daily(w, daily_match(1 + level, MONDAY, level), level != MS_EXPERT, MONDAY);
    }
    assert_true(library_flush(w.lib));
    memory_storage_remove(w.store, HISTORY_PATH);
    memory_storage_remove(w.store, FACTS_PATH);
    window_restart(&w);
    window_repair(w, SURVEY_QUICK);
    for (ms_level level = MS_BEGINNER; level <= MS_EXPERT; level++) {
        assert_int_equal(result_of(w, MONDAY, level).state,
                         level != MS_EXPERT ? DAILY_WON : DAILY_LOST);
    }
    assert_int_equal(daily_streak(index_of(w), MONDAY), 1);
    window_close(w);
}

TEST(stored_sample_opens_whole)
{
    const game_window w = window_on_sample(FIXTURES "/stored-daily");

    assert_int_equal(window_repair(w, SURVEY_THOROUGH).count, 0);
    const daily_result undone = result_of(w, MONDAY, MS_INTERMEDIATE);
    const daily_result late = result_of(w, MONDAY - 1, MS_EXPERT);
    assert_true(undone.state == DAILY_LOST && undone.solved);
    assert_true(late.state == DAILY_WON && late.time_ms == 5000);
    assert_int_equal(result_of(w, MONDAY + 1, MS_BEGINNER).state, DAILY_WON);
    assert_int_equal(daily_streak(index_of(w), MONDAY + 1), 2);
    window_close(w);
}

/* They would take a try at any level for the day's one, or drop a fact that they do not know. */
TEST(earlier_releases_keep_the_new_facts_unread)
{
    const frame_kind theirs = {listing_frames.tag, 3, listing_frames.max_bytes};
    const game_window w = window_first();
    ms_buffer newer = {0};

    win_daily_by_undoing(w, daily_match(1, MONDAY, MS_EXPERT), MONDAY);
    const ms_buffer *facts = memory_storage_file(w.store, FACTS_PATH);
    envelope_inspect(buffer_bytes(memory_storage_file(w.store, HISTORY_PATH)), &theirs, &newer);
    assert_true(facts->size > 0 && newer.size == facts->size);
    assert_memory_equal(newer.data, facts->data, facts->size);
    ms_buffer_free(&newer);
    window_close(w);
}

TEST(level_that_suits_is_the_highest_won_without_help)
{
    const game_window w = window_first();
    match *helped = daily_match(1, MONDAY, MS_EXPERT);

    library_unrank(w.lib, helped, STANDING_ASSISTED, 0);
    play_daily(w, helped, true, MONDAY);
    play_daily(w, daily_match(2, MONDAY + 1, MS_EXPERT), false, MONDAY + 1);
    play_whole(w, small_record(3), true, 10);
    assert_int_equal(daily_suited_level(index_of(w)), MS_BEGINNER);
    play_daily(w, daily_match(4, MONDAY + 1, MS_INTERMEDIATE), true, MONDAY + 1);
    win_on_its_day(w, MONDAY + 2);
    assert_int_equal(daily_suited_level(index_of(w)), MS_INTERMEDIATE);
    window_close(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_try_counts_even_if_given_up_or_put_aside),
        cmocka_unit_test(each_level_has_its_own_first_try),
        cmocka_unit_test(
            any_win_on_the_day_keeps_the_streak_and_a_later_one_only_fills_the_calendar),
        cmocka_unit_test(star_for_a_past_days_original_board_adds_nothing_to_the_streak),
        cmocka_unit_test(day_ends_at_the_local_midnight_but_a_game_under_way_may_run_over_it),
        cmocka_unit_test(streak_waits_all_day_and_the_longest_outlives_it),
        cmocka_unit_test(streak_of_the_old_rule_stays_and_goes_on),
        cmocka_unit_test(first_tries_of_every_level_come_back_from_their_games),
        cmocka_unit_test(stored_sample_opens_whole),
        cmocka_unit_test(earlier_releases_keep_the_new_facts_unread),
        cmocka_unit_test(level_that_suits_is_the_highest_won_without_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
