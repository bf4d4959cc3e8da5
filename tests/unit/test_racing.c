#include "formats/bytes.h"
#include "support/made_up_games.h"

static ms_replay four_clicks(void)
{
    ms_replay game = made_up_game("..*.*.*.");

    made_up_event(&game, 0, MS_EVENT_OPEN, 0);
    made_up_event(&game, 1000, MS_EVENT_OPEN, 3);
    made_up_event(&game, 1500, MS_EVENT_OPEN, 5);
    made_up_event(&game, 4000, MS_EVENT_OPEN, 7);
    return game;
}

static ms_status read_code(const ms_buffer *text, ms_document *document)
{
    ms_error error;
    return ms_document_read(buffer_bytes(text), MS_FORMAT_UNKNOWN, NULL, document, &error);
}

TEST(ghost_shows_its_share_and_the_lead)
{
    ms_replay game = four_clicks();
    ms_pace pace;

    assert_ok(ms_pace_of(&game, &pace));
    assert_near(ms_pace_share(&pace, 999), 0.25);
    assert_near(ms_pace_share(&pace, 1500), 0.75);
    assert_near(ms_pace_share(&pace, 9000), 1);
    assert_int_equal(ms_pace_lead_ms(&pace, 3, 1100), 400);
    assert_int_equal(ms_pace_lead_ms(&pace, 3, 3000), 0);
    assert_int_equal(ms_pace_lead_ms(&pace, 1, 3000), -2000);
    assert_int_equal(ms_pace_lead_ms(&pace, 4, 3900), 100);
    assert_int_equal(ms_pace_lead_ms(&pace, 4, 4100), -100);
    ms_replay_free(&game);
}

TEST(only_a_whole_won_game_has_a_pace)
{
    ms_replay game = four_clicks();
    ms_replay begun = made_up_game("01*.");
    ms_pace pace;

    game.event_count--;
    made_up_event(&begun, 0, MS_EVENT_OPEN, 3);
    assert_int_equal(ms_pace_of(&game, &pace), MS_NO_MOVES);
    assert_int_equal(ms_pace_of(&begun, &pace), MS_UNSUPPORTED_MODE);
    ms_replay_free(&game);
    ms_replay_free(&begun);
}

TEST(pace_stays_within_a_step_of_the_game_itself)
{
    ms_random random = ms_random_from_seed(3);
    ms_replay game = made_up_win(&random, ms_level_size(MS_INTERMEDIATE));
    ms_measures m = {0};
    ms_pace pace;
    ms_play play;

    assert_ok(ms_pace_of(&game, &pace));
    assert_ok(ms_replay_begin(&game, &play));
    for (int i = 0; i < game.event_count; i++) {
        ms_play_feed(&play, game.events[i]);
        assert_ok(ms_measure(&game.layout, &play.game.view, &m));
        const double off = ms_pace_share(&pace, game.events[i].time_ms) * m.bbbv - m.solved_bbbv;
        const double step = (double)m.bbbv / MS_PACE_STEPS;
        assert_true(off < step && -off < step);
    }
    assert_int_equal(ms_pace_time_ms(&pace, m.bbbv), game.events[game.event_count - 1].time_ms);
    ms_game_free(&play.game);
    ms_replay_free(&game);
}

TEST(challenge_is_short_survives_chat_and_notices_a_slip)
{
    static const ms_size sizes[] = {{30, 16, 99}, {1, 1, 0}, {9, 9, 10}, {9, 9, 80}};
    ms_random random = ms_random_from_seed(5);

    for (int i = 0; i < COUNT_OF(sizes); i++) {
        ms_replay game = made_up_win(&random, sizes[i]);
        ms_buffer text = {0};
        ms_document read;
        ms_pace pace;
        assert_ok(ms_pace_of(&game, &pace));
        write_text(&text, "Beat me: ");
        assert_ok(ms_challenge_code_write(&game.layout, 0, &pace, &text));
        const size_t end = text.size;
        assert_true(end < 170);
        write_text(&text, " if you can\r\n");
        assert_ok(read_code(&text, &read));
        assert_true(read.kind == MS_DOCUMENT_BOARD && read.start_cell == 0);
        assert_memory_equal(read.replay.layout.mines, game.layout.mines, ms_cell_count(sizes[i]));
        assert_memory_equal(&read.pace, &pace, sizeof pace);
        ms_document_free(&read);
        text.size = end;
        for (size_t at = strlen("Beat me: MSC1-"); at < end - 1; at++) {
            const uint8_t right = text.data[at];
            text.data[at] = right == '2' ? '3' : '2';
            assert_int_not_equal(read_code(&text, &read), MS_OK);
            text.data[at] = right;
        }
        ms_buffer_free(&text);
        ms_replay_free(&game);
    }
}

TEST(challenge_needs_a_safe_start_and_a_pace_of_its_own_board)
{
    ms_replay game = four_clicks();
    ms_buffer text = {0};
    const ms_pace other = {3, 3, {0, 1, 2}};
    const ms_pace backwards = {4, 4, {0, 2, 1, 3}};

    assert_int_equal(ms_challenge_code_write(&game.layout, 2, &other, &text), MS_BAD_CELL);
    assert_int_equal(ms_challenge_code_write(&game.layout, 0, &other, &text), MS_DAMAGED);
    assert_int_equal(ms_challenge_code_write(&game.layout, 0, &backwards, &text), MS_DAMAGED);
    assert_int_equal(text.size, 0);
    ms_replay_free(&game);
}

TEST(stored_challenge_opens_and_a_newer_one_says_so)
{
    ms_replay game = four_clicks();
    ms_buffer text = read_whole(FIXTURES "/stored-analysis", "challenge-v1.txt");
    ms_document read;

    assert_ok(read_code(&text, &read));
    assert_memory_equal(read.replay.layout.mines, game.layout.mines, 8);
    assert_memory_equal(&read.pace, (&(ms_pace){4, 4, {0, 1000, 1500, 4000}}), sizeof(ms_pace));
    ms_document_free(&read);
    text.data[strlen("MSC")] = '2';
    assert_int_equal(read_code(&text, &read), MS_NEWER_VERSION);
    ms_buffer_free(&text);
    ms_replay_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ghost_shows_its_share_and_the_lead),
        cmocka_unit_test(only_a_whole_won_game_has_a_pace),
        cmocka_unit_test(pace_stays_within_a_step_of_the_game_itself),
        cmocka_unit_test(challenge_is_short_survives_chat_and_notices_a_slip),
        cmocka_unit_test(challenge_needs_a_safe_start_and_a_pace_of_its_own_board),
        cmocka_unit_test(stored_challenge_opens_and_a_newer_one_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
