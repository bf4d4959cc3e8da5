#include "formats/bytes.h"
#include "formats/timestamp.h"
#include "support/made_up_games.h"

enum { LEAP_DAY_S = 1709249400, EVF_MODE_AT = 9 };

static ms_document won_game(const char *picture)
{
    ms_document game = {.kind = MS_DOCUMENT_REPLAY, .replay = made_up_game(picture)};

    game.replay.started_at_s = LEAP_DAY_S;
    made_up_event(&game.replay, 0, MS_EVENT_OPEN, 5);
    made_up_event(&game.replay, 1239, MS_EVENT_OPEN, 0);
    return game;
}

/* Leaves the file in `out`, with a terminator. */
static ms_document exported(const ms_document *game, ms_format format, ms_buffer *out)
{
    ms_document again;
    ms_error error;

    out->size = 0;
    assert_ok(ms_document_write(game, format, out));
    assert_ok(ms_document_read(buffer_bytes(out), format, NULL, &again, &error));
    write_u8(out, 0);
    return again;
}

TEST(rule_and_date_come_back_and_only_classic_rules_pass_for_classic)
{
    static const int evf_modes[] = {0, 4, 5, 8, 7};
    static const char *const lines[] = {"Mode: Classic\n", "Mode: Classic\n", "Mode: No-guess\n",
                                        "Mode: Fair\n", "Mode: Strict\n"};
    ms_document game = won_game(".*....");
    ms_buffer out = {0};

    for (game.rule = MS_RULE_SAFE; game.rule <= MS_RULE_STRICT; game.rule++) {
        for (ms_format format = MS_FORMAT_RAWVF; format <= MS_FORMAT_EVF; format++) {
            ms_document again = exported(&game, format, &out);
            assert_true(again.rule == game.rule && !again.known_board);
            assert_int_equal(again.replay.started_at_s, LEAP_DAY_S);
            if (format == MS_FORMAT_EVF) {
                assert_int_equal(out.data[EVF_MODE_AT], evf_modes[game.rule]);
            } else {
                assert_holds((char *)out.data, lines[game.rule]);
                assert_holds((char *)out.data, "Timestamp: 2024-02-29T23:30:00\n");
                assert_holds((char *)out.data, "Status: Won\n");
            }
            ms_document_free(&again);
        }
    }
    ms_buffer_free(&out);
    ms_document_free(&game);
}

TEST(set_up_becomes_clicks_on_a_known_board)
{
    ms_document game = won_game(".F2*1./1.2110");
    ms_buffer out = {0};

    for (ms_format format = MS_FORMAT_RAWVF; format <= MS_FORMAT_EVF; format++) {
        ms_document again = exported(&game, format, &out);
        ms_play play;
        assert_true(again.known_board && again.replay.setup == NULL);
        assert_ok(ms_replay_begin(&again.replay, &play));
        ms_replay_seek(&again.replay, again.replay.event_count, &play);
        assert_shows(&play.game, "1F2.10/1.2110");
        assert_int_equal(again.replay.events[again.replay.event_count - 1].time_ms, 1239);
        ms_game_free(&play.game);
        ms_document_free(&again);
    }
    ms_buffer_free(&out);
    ms_document_free(&game);
}

TEST(playable_position_keeps_what_is_open)
{
    ms_document game = won_game(".F2*1./1.2110");
    ms_buffer out = {0};
    ms_document again = exported(&game, MS_FORMAT_MINE, &out);

    assert_string_equal(out.data, "6x2x2\n1F2?10\n1H2110\n");
    assert_true(again.kind == MS_DOCUMENT_BOARD && again.view.cells[2] == 2);
    ms_document_free(&again);
    ms_buffer_free(&out);
    ms_document_free(&game);
}

TEST(file_name_tells_the_game_and_is_safe_on_windows)
{
    ms_document game = won_game(".*....");
    char name[MS_FILE_NAME_BYTES];

    game.rule = MS_RULE_FAIR;
    strcpy(game.replay.player, "../玩:\"x\"\t\xE2\x80\xAE|\xE2\x80\xAC?");
    assert_ok(ms_document_file_name(&game, MS_FORMAT_EVF, 60, name));
    assert_string_equal(name, "6x1x1 1.23s 3BV 2 Fair .._玩__x_ ____ 2024-03-01.evf");
    memset(game.replay.player, 'x', MS_NAME_BYTES - 1);
    assert_ok(ms_document_file_name(&game, MS_FORMAT_RAWVF, 0, name));
    assert_holds(name, "xx 2024-02-29.rawvf");
    assert_int_equal(ms_document_file_name(&game, MS_FORMAT_AVF, 0, name), MS_UNKNOWN_FORMAT);
    ms_document_free(&game);
    game = (ms_document){.kind = MS_DOCUMENT_BOARD, .replay.layout.size = {30, 16, 99}};
    assert_ok(ms_document_file_name(&game, MS_FORMAT_MBF, 0, name));
    assert_string_equal(name, "Expert board.mbf");
}

TEST(dates_are_read_from_stamps_and_survive_writing)
{
    ms_document game = load_whole(FIXTURES "/samples", "game.avf");

    assert_string_equal(timestamp_format(game.replay.started_at_s).text, "2020-01-01T10:00:00");
    ms_document_free(&game);
    for (int64_t at_s = 1; at_s < INT64_C(5000000000); at_s += 1234567) {
        const timestamp_text stamp = timestamp_format(at_s);
        assert_int_equal(timestamp_parse((ms_bytes){(const uint8_t *)stamp.text, 19}), at_s);
    }
    assert_string_equal(timestamp_format(INT64_MAX).text, "");
    assert_int_equal(timestamp_of((int[]){2020, 13, 1, 0, 0, 0}), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rule_and_date_come_back_and_only_classic_rules_pass_for_classic),
        cmocka_unit_test(set_up_becomes_clicks_on_a_known_board),
        cmocka_unit_test(playable_position_keeps_what_is_open),
        cmocka_unit_test(file_name_tells_the_game_and_is_safe_on_windows),
        cmocka_unit_test(dates_are_read_from_stamps_and_survive_writing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
