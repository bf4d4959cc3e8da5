/* Imported games: each is there once, and counts only if it is the player's own and unaided. */
#include "library/best_times.h"
#include "library/index/totals.h"
#include "library/players.h"
#include "library/replays.h"
#include "os/os.h"
#include "support/imports.h"
#include "support/made_up_games.h"

static game_totals totals_in(game_window w, unsigned groups)
{
    return totals_of(index_of(w), &(game_filter){.groups = groups});
}

static ms_status prepare_file(const char *folder, const char *name, prepared_game *game)
{
    ms_buffer file = read_whole(folder, name);
    ms_solver *solver = ms_solver_create(NULL);
    ms_error error;
    const ms_status status =
        importing_prepare(solver, buffer_bytes(&file), ms_format_of_name(name), NULL, game, &error);

    assert_int_equal(error.status, status);
    ms_solver_destroy(solver);
    ms_buffer_free(&file);
    return status;
}

static int import_games(game_window w, const prepared_game *games, int count)
{
    int added = -1;

    assert_ok(importing_add(w.lib, games, count, &added));
    return added;
}

TEST(importing_twice_adds_nothing_but_brings_back_a_lost_replay_or_a_deleted_game)
{
    game_window w = window_first();
    prepared_game games[3];
    game_record record;

    assert_int_equal(prepare_file(FIXTURES "/stored-v1", "board-code.txt", games), MS_NO_MOVES);
    assert_int_equal(prepare_file(FIXTURES "/stored-v1", "record.bin", games), MS_UNKNOWN_FORMAT);
    assert_ok(prepare_file(FIXTURES "/stored-v1", "replay.msr", &games[0]));
    assert_ok(prepare_file(FIXTURES "/stored-v2/replays", "0000000000000002.msr", &games[1]));
    /* The first game again, in another format. */
    assert_ok(prepare_file(FIXTURES "/samples", "v2.rmv", &games[2]));
    assert_int_equal(import_games(w, games, 3), 2);
    memory_storage_file(w.store, replays_path(games[0].row.id).text)->size = 0;
    assert_int_equal(window_repair(w, SURVEY_QUICK).lost, 1);
    assert_int_equal(import_games(w, games, 3), 0);
    assert_ok(library_load_game(w.lib, games[0].row.id, &record));
    assert_string_equal(game_index_find(index_of(w), record.id)->player, "玩家 Zoe");
    library_delete(w.lib, &record.id, 1);
    assert_int_equal(import_games(w, games, 3), 1);
    memory_storage_remove(w.store, HISTORY_PATH);
    window_restart(&w);
    assert_int_equal(window_repair(w, SURVEY_THOROUGH).lost, 0);
    assert_non_null(game_index_find(index_of(w), record.id));
    for (int i = 0; i < 3; i++) {
        importing_free(&games[i]);
    }
    record_free(&record);
    window_close(w);
}

TEST(only_the_players_own_imports_set_times_and_none_counts_for_a_win_rate_or_streak)
{
    game_window w = window_first();

    import_small_win(w.lib, "Champion", 2753);
    const uint64_t own = import_small_win(w.lib, "Zoe", 13410);
    assert_int_equal(kinds_with_times(w.lib), 0);
    assert_true(players_need_asking(index_of(w)));
    say_name(w.lib, "Zoe", true);
    say_name(w.lib, "Champion", false);
    window_restart(&w);
    assert_false(players_need_asking(index_of(w)));
    const game_result result = play_whole(w, small_record(1), true, 17700);
    assert_true(result.rank == 2 && result.best_ms == 13410);
    const best_table best = best_times_of(index_of(w), small_kind);
    assert_true(best.count == 2 && best.best[0].id == own && best.best[0].imported);
    assert_false(best.best[0].from_winmine || best.best[1].imported);
    assert_int_equal(totals_in(w, UNAIDED_GROUPS).best_ms, 13410);
    assert_int_equal(totals_in(w, UNAIDED_GROUPS).best_streak, 1);
    assert_int_equal(totals_in(w, 1 << GROUP_RANKED).played, 1);
    assert_int_equal(totals_in(w, 1 << GROUP_OTHERS).best_ms, 2753);
    assert_int_equal(memory_storage_count_values(w.store, SMALL_KEY), 2);
    say_name(w.lib, "Zoe", false);
    assert_int_equal(totals_in(w, UNAIDED_GROUPS).best_ms, 17700);
    assert_int_equal(memory_storage_count_values(w.store, SMALL_KEY), 1);
    window_close(w);
}

TEST(a_game_on_a_known_board_or_with_help_never_counts_wherever_it_goes)
{
    static const char *const modes[] = {"UPK", "Eff Boards", "Cheat (hinted)"};
    static const ms_format formats[] = {MS_FORMAT_RAWVF, MS_FORMAT_EVF};
    const game_window w = window_first();
    const game_window elsewhere = window_first();
    int count = 0;

    say_name(w.lib, "Zoe", true);
    say_name(elsewhere.lib, "Zoe", true);
    for (int i = 0; i < COUNT_OF(modes); i++) {
        assert_true(import_bytes(w.lib, small_win_file("Zoe", 100 + i, modes[i]), MS_FORMAT_RAWVF));
    }
    for (game_origin origin = ORIGIN_DEALT; origin <= ORIGIN_ORDERED; origin++) {
        game_record record = small_record(origin + 1);
        record.origin = origin != ORIGIN_IMPORTED ? origin : ORIGIN_DEALT;
        record.standing = mode_of(origin)->sets_times ? STANDING_ASSISTED : STANDING_RANKED;
        play_whole(w, record, true, 560 + (int)origin);
    }
    const listed_game *rows = game_index_rows(index_of(w), &count);
    for (int i = 0; i < count; i++) {
        const ms_format format = formats[i % 2];
        assert_true(import_bytes(elsewhere.lib, export_game(w.lib, rows[i].id, format), format));
    }
    assert_int_equal(kinds_with_times(w.lib) + kinds_with_times(elsewhere.lib), 0);
    assert_int_equal(totals_in(w, UNAIDED_GROUPS).played, 0);
    assert_int_equal(totals_in(elsewhere, 1 << GROUP_IMPORTED_UNRANKED).played, 3 + 8);
    window_close(w);
    window_close(elsewhere);
}

/* Events of every kind under any rule, sometimes from a set-up, until it ends or is given up. */
static bool play_scramble(game_window w, uint64_t id, ms_random *random)
{
    const ms_size size = {6, 5, 1 + ms_random_below(random, 5)};
    ms_replay events = made_up_scramble(random, size, 1 + ms_random_below(random, 60));
    const int first = ms_random_below(random, 4) == 0 ? events.event_count / 2 : 0;
    game_record record;
    ms_play play;
    int64_t now_ms = 0;

    assert_ok(record_init(&record, size));
    record.id = record.seed = id;
    record.rule = ms_random_below(random, 2) ? MS_RULE_FAIR : MS_RULE_SAFE;
    record.replay.marks = events.marks;
    assert_ok(ms_replay_begin(&events, &play));
    ms_replay_seek(&events, first, &play);
    if (play.game.phase == MS_PLAYING) {
        memcpy(record.replay.layout.mines, events.layout.mines, (size_t)ms_cell_count(size));
        record.dealt = true;
        record.origin = ORIGIN_PLAY_ON;
        assert_ok(ms_replay_set_up(&record.replay, &play.game.view));
    }
    match *m = match_open(&record);
    for (int i = first; i < events.event_count; i++) {
        match_feed(m, events.events[i], now_ms += ms_random_below(random, 400));
    }
    const bool listed = end_at(w, m, now_ms + 1234).listed;
    match_close(m);
    ms_game_free(&play.game);
    ms_replay_free(&events);
    return listed;
}

TEST(an_exported_game_is_known_here_and_keeps_its_time_elsewhere)
{
    ms_random random = ms_random_from_seed(19);
    int given_up = 0;

    for (int id = 1; id <= rounds(400); id++) {
        const game_window w = window_first();
        const game_window elsewhere = window_first();
        const ms_format format = id % 2 ? MS_FORMAT_RAWVF : MS_FORMAT_EVF;
        int count = 0;
        if (play_scramble(w, id, &random)) {
            const listed_game own = *game_index_find(index_of(w), id);
            assert_false(import_bytes(w.lib, export_game(w.lib, id, format), format));
            assert_true(import_bytes(elsewhere.lib, export_game(w.lib, id, format), format));
            const listed_game *copy = game_index_rows(index_of(elsewhere), &count);
            assert_int_equal(copy->time_ms, own.time_ms);
            assert_int_equal(copy->outcome, own.outcome);
            given_up += own.outcome == ENDED_ABANDONED;
        }
        window_close(w);
        window_close(elsewhere);
    }
    assert_true(given_up > 20);
}

TEST(the_librarys_own_file_is_known_here_and_keeps_its_kind_elsewhere)
{
    const game_window windows[] = {window_first(), window_first()};
    game_record record = small_record(7);

    record.auto_flags = true;
    play_whole(windows[0], record, true, 2500);
    for (int i = 0; i < 2; i++) {
        const ms_buffer *own = memory_storage_file(windows[0].store, replays_path(7).text);
        ms_buffer copy = {0};
        write_bytes(&copy, own->data, own->size);
        assert_int_equal(import_bytes(windows[i].lib, copy, MS_FORMAT_UNKNOWN), i == 1);
    }
    say_name(windows[1].lib, "Zoe", true);
    assert_int_equal(memory_storage_count_values(windows[1].store, SMALL_KEY " auto-flags"), 1);
    window_close(windows[0]);
    window_close(windows[1]);
}

TEST(a_copy_that_came_before_the_game_itself_does_not_count_beside_it)
{
    const game_window w = window_first();

    say_name(w.lib, "Zoe", true);
    const uint64_t copy = import_small_win(w.lib, "Zoe", 2500);
    play_whole(w, small_record(7), true, 2500);
    assert_false(game_index_find(index_of(w), copy)->mine);
    assert_int_equal(best_times_of(index_of(w), small_kind).count, 1);
    library_delete(w.lib, &(uint64_t){7}, 1);
    assert_int_equal(best_times_of(index_of(w), small_kind).best[0].id, copy);
    window_close(w);
}

TEST(super_clicks_and_a_no_guess_mode_survive_the_library)
{
    const game_window w = window_first();
    const prepared_game ng =
        prepare_bytes(small_win_file("Zoe", 900, "Classic NG"), MS_FORMAT_RAWVF);
    prepared_game games[] = {
        ng, prepare_bytes(read_whole(FIXTURES "/samples", "super-click.rawvf"), MS_FORMAT_RAWVF)};

    assert_int_equal(import_games(w, games, 2), 2);
    for (int i = 0; i < 4; i++) {
        const ms_format format = i < 2 ? MS_FORMAT_RAWVF : MS_FORMAT_EVF;
        prepared_game again =
            prepare_bytes(export_game(w.lib, games[i % 2].row.id, format), format);
        assert_true(again.row.outcome == ENDED_WON &&
                    again.row.identity == games[i % 2].row.identity);
        assert_int_equal(again.row.rule, i % 2 == 0 ? MS_RULE_NO_GUESS : MS_RULE_SAFE);
        assert_int_equal(again.row.standing, i % 2 == 0 ? STANDING_RANKED : STANDING_KNOWN_BOARD);
        importing_free(&again);
    }
    importing_free(&games[0]);
    importing_free(&games[1]);
    window_close(w);
}

TEST(a_chosen_code_page_changes_nothing_of_a_known_game_but_its_name)
{
    const ms_read_options cyrillic = {os_decode, .chosen_code_page = 1251};
    const game_window w = window_first();
    ms_buffer file = small_win_file("\xC8\xE2\xE0\xED", 900, "Classic");
    ms_solver *solver = ms_solver_create(NULL);
    prepared_game game;
    game_record record;

    assert_true(import_bytes(w.lib, small_win_file("Èâàí", 900, "UPK"), MS_FORMAT_RAWVF));
    assert_ok(importing_prepare(solver, buffer_bytes(&file), MS_FORMAT_RAWVF, &cyrillic, &game,
                                &(ms_error){0}));
    assert_int_equal(import_games(w, &game, 1), 0);
    assert_string_equal(importing_listed_name(w.lib, &game), "Иван");
    assert_ok(library_load_game(w.lib, game.row.id, &record));
    assert_string_equal(record.replay.player, "Иван");
    assert_int_equal(record.standing, STANDING_KNOWN_BOARD);
    record_free(&record);
    importing_free(&game);
    ms_solver_destroy(solver);
    ms_buffer_free(&file);
    window_close(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            importing_twice_adds_nothing_but_brings_back_a_lost_replay_or_a_deleted_game),
        cmocka_unit_test(
            only_the_players_own_imports_set_times_and_none_counts_for_a_win_rate_or_streak),
        cmocka_unit_test(a_game_on_a_known_board_or_with_help_never_counts_wherever_it_goes),
        cmocka_unit_test(an_exported_game_is_known_here_and_keeps_its_time_elsewhere),
        cmocka_unit_test(the_librarys_own_file_is_known_here_and_keeps_its_kind_elsewhere),
        cmocka_unit_test(a_copy_that_came_before_the_game_itself_does_not_count_beside_it),
        cmocka_unit_test(super_clicks_and_a_no_guess_mode_survive_the_library),
        cmocka_unit_test(a_chosen_code_page_changes_nothing_of_a_known_game_but_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
