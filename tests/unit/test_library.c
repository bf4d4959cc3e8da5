/* The list of games: reading, choosing, counting, digests and training. */
#include "formats/envelope.h"
#include "library/best_times.h"
#include "formats/name.h"
#include "library/kinds_played.h"
#include "library/stored_names.h"
#include "library/index/totals.h"
#include "support/games.h"

enum { DAY_S = 86400 };
static const ms_size beginner = {9, 9, 10};

/* Ids count from 1, and what is left out is filled in. */
static game_window window_with(const listed_game *games, int count)
{
    const game_window w = window_first();

    for (int i = 0; i < count; i++) {
        listed_game game = games[i];
        game.id = i + 1;
        game.ending = 1;
        game.player = game.player != NULL ? game.player : "";
        game.size = game.size.width > 0 ? game.size : beginner;
        list_rows(w.store, &game, 1);
    }
    return w;
}

/* The ids chosen, as digits. */
static void assert_selects(const game_index *index, game_filter filter, game_column column,
                           bool descending, const char *expected)
{
    game_selection selection;
    char found[16] = "";

    assert_ok(selection_make(index, &filter, column, descending, &selection));
    for (int i = 0; i < selection.count; i++) {
        found[i] = (char)('0' + selection.games[i]->id);
    }
    assert_string_equal(found, expected);
    selection_free(&selection);
}

static const listed_game four_games[] = {{.ended_at_s = 400,
                                          .player = "bob",
                                          .size = {30, 16, 99},
                                          .time_ms = 70000,
                                          .bbbv = 140,
                                          .solved_bbbv = 140,
                                          .clicks = 280,
                                          .rule = MS_RULE_FAIR},
                                         {.ended_at_s = 100,
                                          .player = "Cy",
                                          .size = {8, 8, 10},
                                          .time_ms = 1000,
                                          .bbbv = 9,
                                          .solved_bbbv = 3,
                                          .clicks = 3,
                                          .outcome = ENDED_LOST,
                                          .no_flags = true},
                                         {.ended_at_s = 300,
                                          .player = "Al",
                                          .size = {5, 5, 5},
                                          .time_ms = 300,
                                          .bbbv = 20,
                                          .solved_bbbv = 2,
                                          .clicks = 8,
                                          .outcome = ENDED_ABANDONED,
                                          .standing = STANDING_ASSISTED},
                                         {.ended_at_s = 200,
                                          .player = "Al",
                                          .time_ms = 20000,
                                          .bbbv = 30,
                                          .solved_bbbv = 30,
                                          .clicks = 40,
                                          .rule = RULE_UNKNOWN,
                                          .origin = ORIGIN_IMPORTED}};

TEST(every_column_sorts_and_ties_go_by_date)
{
    static const char *const orders[FIRST_FIGURE_COLUMN] = {"2431", "2413", "2314", "4123", "3241",
                                                            "2341", "4123", "3142", "2341", "4312",
                                                            "2134", "4312", "2314"};
    const game_window w = window_with(four_games, 4);

    library_star(w.lib, &(uint64_t){4}, 1, true);
    const game_index *index = index_of(w);
    for (game_column column = 0; column < FIRST_FIGURE_COLUMN; column++) {
        assert_selects(index, (game_filter){0}, column, false, orders[column]);
    }
    assert_selects(index, (game_filter){0}, COLUMN_TIME, true, "1423");
    window_close(w);
}

TEST(filters_choose_by_level_rule_result_date_flags_group_player_and_3bv)
{
    static const struct {
        game_filter filter;
        const char *ids;
    } cases[] = {{{.presets = 1 << PRESET_BEGINNER_8X8 | 1 << PRESET_CUSTOM}, "23"},
                 {{.rules = 1 << MS_RULE_SAFE}, "23"},
                 {{.outcomes = 1 << ENDED_WON}, "41"},
                 {{.from_s = 200, .before_s = 400}, "43"},
                 {{.flags = FLAGS_NONE}, "2"},
                 {{.flags = FLAGS_USED, .groups = 1 << GROUP_RANKED}, "1"},
                 {{.kind = {.size = {30, 16, 99}, .rule = MS_RULE_FAIR}}, "1"},
                 {{.size = {30, 16, 99}}, "1"},
                 {{.size = {30, 16, 98}}, ""},
                 {{.player = "Al"}, "43"},
                 {{.player = "al"}, ""},
                 {{.player = ""}, ""},
                 {{.least_bbbv = 30}, "41"},
                 {{.most_bbbv = 9}, "2"},
                 {{.least_bbbv = 20, .most_bbbv = 30}, "43"},
                 {{.only_starred = true}, ""}};
    const game_window w = window_with(four_games, 4);
    const game_index *index = index_of(w);

    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_selects(index, cases[i].filter, COLUMN_DATE, false, cases[i].ids);
    }
    assert_int_equal(filter_days_back(10 * DAY_S + 100, -60, 1), 9 * DAY_S + 3600);
    assert_int_equal(filter_days_back(10 * DAY_S + 100, 0, 7), 4 * DAY_S);
    window_close(w);
}

TEST(a_launch_reads_no_list_and_the_index_then_reads_only_what_another_window_added)
{
    const game_window w = window_with(four_games, 4);
    const game_window other = window_beside(w);

    assert_false(library_is_new(other.lib) || library_has_last_game(other.lib));
    assert_null(library_resume(other.lib));
    assert_int_equal(memory_storage_disk(w.store)->bytes_read, 0);
    play_whole(other, small_record(5), true, 10);
    const game_index *held = game_index_hold(index_of(w));
    play_whole(other, small_record(6), true, 10);
    const size_t read = memory_storage_disk(w.store)->bytes_read;
    /* As if the other window were in the middle of writing. */
    memory_storage_file(w.store, HISTORY_PATH)->size -= 9;
    assert_null(game_index_find(index_of(w), 6));
    memory_storage_file(w.store, HISTORY_PATH)->size += 9;
    assert_selects(index_of(w), (game_filter){0}, COLUMN_DATE, false, "243156");
    assert_between(memory_storage_disk(w.store)->bytes_read - read, 1, 200);
    assert_selects(held, (game_filter){0}, COLUMN_PLAYER, false, "43125");
    game_index_release(held);
    window_close(other);
    window_close(w);
}

TEST(damage_or_a_newer_entry_in_the_list_costs_only_that_entry)
{
    const game_window w = window_with(four_games, 4);
    ms_buffer *file = memory_storage_file(w.store, HISTORY_PATH);
    const size_t size = file->size;

    envelope_close(file, envelope_begin(file, "MSWH", 200));
    play_whole(w, small_record(5), true, 10);
    for (size_t at = 0; at < size; at++) {
        const game_window later = window_beside(w);
        file->data[at] ^= 0x55;
        assert_int_equal(totals_of(index_of(later), &(game_filter){0}).played, 4);
        file->data[at] ^= 0x55;
        window_close(later);
    }
    window_close(w);
}

TEST(stars_last_and_deleting_takes_the_replay_and_time_but_mends_no_streak)
{
    game_window w = window_first();
    game_record record;

    for (int id = 1; id <= 4; id++) {
        play_whole(w, small_record(id), id != 2, 1000 * id);
    }
    library_star(w.lib, &(uint64_t){1}, 1, true);
    library_delete(w.lib, (uint64_t[]){2, 4}, 2);
    window_restart(&w);
    const game_index *index = index_of(w);
    assert_selects(index, (game_filter){0}, COLUMN_STAR, false, "31");
    assert_int_equal(totals_of(index, &(game_filter){0}).best_streak, 1);
    assert_int_equal(best_times_of(index, kind_of(game_index_find(index, 1))).count, 2);
    assert_int_equal(library_load_game(w.lib, 4, &record), MS_MISSING);
    assert_ok(library_load_last_game(w.lib, &record));
    assert_int_equal(record.id, 3);
    record_free(&record);
    window_close(w);
}

static const listed_game a_week[] = {
    {.ended_at_s = 10, .time_ms = 10000, .bbbv = 20, .solved_bbbv = 20, .no_flags = true},
    {.ended_at_s = 20, .time_ms = 20000, .bbbv = 60, .solved_bbbv = 60},
    {.ended_at_s = DAY_S, .outcome = ENDED_LOST, .verdict = MS_VERDICT_WRONG_FLAG},
    {.ended_at_s = DAY_S, .outcome = ENDED_ABANDONED},
    {.ended_at_s = 6 * DAY_S, .time_ms = 9000, .bbbv = 20, .solved_bbbv = 20},
    {.ended_at_s = 6 * DAY_S, .time_ms = 1, .bbbv = 5, .standing = STANDING_ASSISTED},
    {.ended_at_s = 6 * DAY_S, .rule = MS_RULE_NO_GUESS, .outcome = ENDED_LOST}};

TEST(totals_keep_kinds_groups_and_days_apart)
{
    const game_window w = window_with(a_week, COUNT_OF(a_week));
    const game_index *index = index_of(w);
    game_filter filter = {.kind = {.size = beginner}, .groups = 1 << GROUP_RANKED};
    const game_totals all = totals_of(index, &filter);

    assert_true(all.played == 5 && all.won == 3 && all.abandoned == 1);
    assert_true(all.streak == 1 && all.best_streak == 2 && all.lost_by[MS_VERDICT_WRONG_FLAG] == 1);
    assert_true(all.best_ms == 9000 && all.worst_ms == 20000 && all.won_ms == 39000);
    assert_near(all.best_speed, 3.0);
    filter.from_s = DAY_S;
    filter.groups = 1 << GROUP_UNRANKED;
    assert_int_equal(totals_of(index, &filter).played, 1);
    window_close(w);
}

TEST(bests_without_flags_for_speed_and_for_each_3bv_are_of_ranked_wins)
{
    const game_window w = window_with(a_week, COUNT_OF(a_week));
    const game_index *index = index_of(w);
    other_bests bests;

    assert_ok(totals_other_bests(index, &(game_filter){.kind = {.size = beginner}}, &bests));
    assert_true(bests.without_flags->id == 1 && bests.by_speed->id == 2);
    assert_int_equal(bests.by_bbbv.count, 2);
    assert_true(bests.by_bbbv.games[0]->id == 5 && bests.by_bbbv.games[1]->id == 2);
    selection_free(&bests.by_bbbv);
    window_close(w);
}

static const listed_game all_rules[] = {
    {.time_ms = 5000, .bbbv = 20, .solved_bbbv = 20, .player = "Al"},
    {.time_ms = 4000, .bbbv = 20, .solved_bbbv = 20, .player = "Al", .rule = MS_RULE_FAIR},
    {.size = {30, 16, 99}, .bbbv = 150, .outcome = ENDED_LOST},
    {.time_ms = 3000, .bbbv = 25, .solved_bbbv = 25, .player = "Al", .auto_flags = true},
    {.bbbv = 50, .outcome = ENDED_LOST, .rule = MS_RULE_FAIR},
    {.time_ms = 6000, .bbbv = 30, .solved_bbbv = 30, .player = "Al"},
    {.time_ms = 1, .bbbv = 20, .origin = ORIGIN_IMPORTED, .rule = MS_RULE_STRICT},
    {.size = {16, 16, 40}, .time_ms = 90000, .origin = ORIGIN_WINMINE}};

static void assert_streaks(const game_index *index, game_filter filter, int played, int streak,
                           int best_streak)
{
    filter.groups = 1 << GROUP_RANKED;
    const game_totals totals = totals_of(index, &filter);
    assert_int_equal(totals.played, played);
    assert_int_equal(totals.streak, streak);
    assert_int_equal(totals.best_streak, best_streak);
}

TEST(a_levels_streak_runs_through_all_rules_and_a_loss_under_any_name_ends_it)
{
    const game_window w = window_with(all_rules, COUNT_OF(all_rules));
    const game_index *index = index_of(w);

    assert_streaks(index, (game_filter){.size = beginner}, 5, 1, 3);
    assert_streaks(index, (game_filter){.size = beginner, .player = "Al"}, 4, 1, 3);
    assert_streaks(index, (game_filter){.size = beginner, .most_bbbv = 30}, 4, 4, 4);
    assert_streaks(index, (game_filter){.kind = {.size = beginner}}, 2, 2, 2);
    window_close(w);
}

TEST(a_levels_bests_are_of_all_its_rules_and_a_reset_time_stays_out_of_the_ten)
{
    const game_window w = window_with(all_rules, COUNT_OF(all_rules));
    best_table table = best_times_of_size(index_of(w), beginner);
    other_bests bests;

    assert_true(table.count == 4 && table.best[0].id == 4 && table.best[1].id == 2);
    best_times_reset(w.lib, (game_kind){beginner, .rule = MS_RULE_FAIR});
    table = best_times_of_size(index_of(w), beginner);
    assert_true(table.count == 3 && table.best[0].id == 4 && table.best[1].id == 1);
    assert_ok(totals_other_bests(index_of(w), &(game_filter){.size = beginner}, &bests));
    assert_true(bests.by_bbbv.count == 3 && bests.by_bbbv.games[0]->id == 2);
    assert_int_equal(bests.by_speed->id, 4);
    selection_free(&bests.by_bbbv);
    window_close(w);
}

TEST(kinds_played_have_a_game_of_the_players_own_or_a_lone_time)
{
    static const played_kind expected[] = {{{.size = {9, 9, 10}}, 2},
                                           {{.size = {9, 9, 10}, .auto_flags = true}, 1},
                                           {{.size = {9, 9, 10}, .rule = MS_RULE_FAIR}, 1},
                                           {{.size = {16, 16, 40}}, 0},
                                           {{.size = {30, 16, 99}}, 1}};
    const game_window w = window_with(all_rules, COUNT_OF(all_rules));
    played_kinds played;

    library_delete(w.lib, &(uint64_t){2}, 1);
    assert_ok(kinds_played(index_of(w), &played));
    assert_int_equal(played.count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_true(kind_equal(played.kinds[i].kind, expected[i].kind));
        assert_int_equal(played.kinds[i].games, expected[i].games);
    }
    kinds_played_free(&played);
    window_close(w);
}

TEST(kinds_have_no_limit_and_presets_come_first)
{
    enum { KINDS = 1500 };
    game_kinds kinds = {0};

    for (int i = 0; i < KINDS + 2; i++) {
        const ms_size size = i < KINDS ? (ms_size){100, 100, KINDS - i} : beginner;
        assert_true(game_kinds_add(&kinds, (game_kind){.size = size}));
    }
    assert_int_equal(kinds.count, KINDS + 1);
    assert_true(ms_size_equal(kinds.kinds[0].size, beginner) && kinds.kinds[1].size.mines == 1);
    game_kinds_free(&kinds);
}

TEST(digest_belongs_to_one_end_of_a_game)
{
    game_window w = window_with(four_games, 4);
    digest found = {0};

    store_digest(w.lib, 2, 1, (digest){.zini = 77, .fatal = MS_VERDICT_NEEDLESS_GUESS});
    store_digest(w.lib, 3, 2, (digest){.zini = 5});
    window_restart(&w);
    const game_index *index = index_of(w);
    assert_true(game_index_digest(index, game_index_find(index, 2), &found) && found.zini == 77);
    assert_int_equal(game_index_find(index, 2)->verdict, MS_VERDICT_NEEDLESS_GUESS);
    assert_false(game_index_digest(index, game_index_find(index, 3), &found) ||
                 game_index_digest(index, game_index_find(index, 4), &found));
    window_close(w);
}

TEST(training_gives_back_every_piece_in_order_and_two_may_be_alike)
{
    game_window w = window_first();
    ms_buffer pieces = {0};

    assert_ok(library_read_training(w.lib, &pieces));
    assert_true(library_add_training(w.lib, name_bytes("one")));
    assert_true(library_add_training(w.lib, name_bytes("two")));
    window_restart(&w);
    assert_true(library_add_training(w.lib, name_bytes("one")));
    assert_false(library_add_training(w.lib, (ms_bytes){(uint8_t[1000]){0}, 1000}));
    window_restart(&w);
    assert_ok(library_read_training(w.lib, &pieces));
    write_u8(&pieces, 0);
    assert_string_equal((const char *)pieces.data, "onetwoone");
    ms_buffer_free(&pieces);
    window_close(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_column_sorts_and_ties_go_by_date),
        cmocka_unit_test(filters_choose_by_level_rule_result_date_flags_group_player_and_3bv),
        cmocka_unit_test(
            a_launch_reads_no_list_and_the_index_then_reads_only_what_another_window_added),
        cmocka_unit_test(damage_or_a_newer_entry_in_the_list_costs_only_that_entry),
        cmocka_unit_test(stars_last_and_deleting_takes_the_replay_and_time_but_mends_no_streak),
        cmocka_unit_test(totals_keep_kinds_groups_and_days_apart),
        cmocka_unit_test(bests_without_flags_for_speed_and_for_each_3bv_are_of_ranked_wins),
        cmocka_unit_test(a_levels_streak_runs_through_all_rules_and_a_loss_under_any_name_ends_it),
        cmocka_unit_test(a_levels_bests_are_of_all_its_rules_and_a_reset_time_stays_out_of_the_ten),
        cmocka_unit_test(kinds_played_have_a_game_of_the_players_own_or_a_lone_time),
        cmocka_unit_test(kinds_have_no_limit_and_presets_come_first),
        cmocka_unit_test(digest_belongs_to_one_end_of_a_game),
        cmocka_unit_test(training_gives_back_every_piece_in_order_and_two_may_be_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
