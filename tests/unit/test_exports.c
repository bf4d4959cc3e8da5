#include "formats/bytes.h"
#include "formats/timestamp.h"
#include "os/files.h"
#include "os/os.h"
#include "support/made_up_games.h"

#include <stdio.h>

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

TEST(game_that_must_not_count_stays_marked_under_every_rule)
{
    enum { KNOWN = 1, HELPED = 2, SET_UP = 4 };
    ms_buffer out = {0};

    for (int marks = KNOWN; marks <= (KNOWN | HELPED | SET_UP); marks++) {
        ms_document game = won_game(marks & SET_UP ? ".F2*1./1.2110" : ".*....");
        game.known_board = marks & KNOWN;
        game.helped = marks & HELPED;
        for (game.rule = MS_RULE_SAFE; game.rule <= MS_RULE_STRICT; game.rule++) {
            ms_document again = exported(&game, MS_FORMAT_RAWVF, &out);
            assert_holds((char *)out.data, game.helped ? "Mode: Cheat (hinted)\n" : "Mode: UPK\n");
            assert_true(again.helped == game.helped && again.known_board == !game.helped);
            assert_int_equal(again.rule, game.rule);
            ms_document_free(&again);
            again = exported(&game, MS_FORMAT_EVF, &out);
            assert_int_equal(out.data[EVF_MODE_AT], game.helped ? 2 : 1);
            assert_true(again.helped == game.helped && again.known_board == !game.helped);
            ms_document_free(&again);
        }
        ms_document_free(&game);
    }
    ms_buffer_free(&out);
}

/* A game on "0*0" whose first click is followed by `events`. */
static ms_status read_rawvf(const char *headers, const char *events, ms_document *game)
{
    char text[256];
    const int size =
        snprintf(text, sizeof text,
                 "%s\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n0 lc (0 0)\n0 lr (0 0)\n%s",
                 headers, events);

    return ms_document_read((ms_bytes){(const uint8_t *)text, (size_t)size}, MS_FORMAT_RAWVF, NULL,
                            game, &(ms_error){0});
}

TEST(named_marks_are_read_in_any_case_and_order)
{
    static const struct {
        const char *headers;
        bool helped;
    } files[] = {{"Mode: Cheat (hinted)\nLevel: Custom\nRule: Fair", true},
                 {"rule: fair\nlevel: custom\nMODE: CHEAT(HINTED)", true},
                 {"Mode: Upk\nRule: Fair\nLevel: Custom", false},
                 {"Level: Custom\nRule: FAIR\nmode: upk", false}};
    ms_document game;

    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_ok(read_rawvf(files[i].headers, "", &game));
        assert_true(game.helped == files[i].helped && game.known_board == !files[i].helped);
        assert_int_equal(game.rule, MS_RULE_FAIR);
        ms_document_free(&game);
    }
    assert_int_equal(read_rawvf("Mode: Cheat", "", &game), MS_UNSUPPORTED_MODE);
    assert_int_equal(read_rawvf("Mode: Cheat (lucky)", "", &game), MS_UNSUPPORTED_MODE);
}

TEST(numbered_marks_are_read_from_every_format_that_has_them)
{
    /* In each format, the mode for a cheat follows the one for a known board. */
    static const struct {
        const char *path;
        size_t mode_at;
        uint8_t known;
    } files[] = {{FIXTURES "/samples/v0.evf", 8, 1},   {FIXTURES "/samples/v4.evf", 9, 1},
                 {FIXTURES "/samples/v1.rmv", 62, 1},  {FIXTURES "/samples/v2.rmv", 68, 1},
                 {FIXTURES "/samples/097.mvf", 82, 3}, {FIXTURES "/samples/2007.mvf", 79, 3}};

    for (int i = 0; i < COUNT_OF(files); i++) {
        ms_buffer file = {0};
        assert_int_equal(files_read(files[i].path, MS_MAX_FILE_BYTES, &file), OS_OK);
        for (int step = -1; step <= 1; step++) {
            ms_document game;
            file.data[files[i].mode_at] = (uint8_t)(files[i].known + step);
            assert_ok(ms_document_read(buffer_bytes(&file), ms_format_of_name(files[i].path), NULL,
                                       &game, &(ms_error){0}));
            assert_true(game.known_board == (step == 0) && game.helped == (step == 1));
            ms_document_free(&game);
        }
        ms_buffer_free(&file);
    }
}

TEST(unfinished_game_keeps_the_time_after_its_last_click)
{
    ms_buffer out = {0};

    for (int clicks = 1; clicks <= 2; clicks++) {
        ms_document game = {.kind = MS_DOCUMENT_REPLAY, .replay = made_up_game(".*.*..")};
        for (int i = 0; i < clicks; i++) {
            made_up_event(&game.replay, 7000 * i, MS_EVENT_OPEN, 2 * i);
        }
        game.replay.stated_time_ms = 7045;
        for (ms_format format = MS_FORMAT_RAWVF; format <= MS_FORMAT_EVF; format++) {
            ms_document again = exported(&game, format, &out);
            assert_int_equal(again.replay.stated_time_ms, 7045);
            assert_int_equal(again.replay.events[again.replay.event_count - 1].time_ms,
                             7000 * (clicks - 1));
            ms_document_free(&again);
        }
        ms_document_free(&game);
    }
    ms_buffer_free(&out);
}

TEST(time_header_only_ever_lengthens_an_unfinished_game)
{
    static const struct {
        const char *header;
        const char *events;
        int32_t time_ms;
    } files[] = {{"TIME: 9,5", "2 mv (1 1)", 9500},
                 {"Time: 1.000", "2 mv (1 1)", 2000},
                 {"Time: soon", "2 mv (1 1)", 2000},
                 {"Time: 9999999", "2 mv (1 1)", 2000},
                 {"Time: 9.000", "2 lc (32 0)\n2 lr (32 0)", 2000}};

    for (int i = 0; i < COUNT_OF(files); i++) {
        ms_document game;
        assert_ok(read_rawvf(files[i].header, files[i].events, &game));
        assert_int_equal(game.replay.stated_time_ms, files[i].time_ms);
        ms_document_free(&game);
    }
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

    assert_string_equal((const char *)out.data, "6x2x2\n1F2?10\n1H2110\n");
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
    assert_string_equal(timestamp_format(timestamp_of((int[]){2021, 2, 31, 1, 2, 3})).text,
                        "2021-03-03T01:02:03");
    assert_int_equal(timestamp_of((int[]){2020, 13, 1, 0, 0, 0}), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rule_and_date_come_back_and_only_classic_rules_pass_for_classic),
        cmocka_unit_test(game_that_must_not_count_stays_marked_under_every_rule),
        cmocka_unit_test(named_marks_are_read_in_any_case_and_order),
        cmocka_unit_test(numbered_marks_are_read_from_every_format_that_has_them),
        cmocka_unit_test(unfinished_game_keeps_the_time_after_its_last_click),
        cmocka_unit_test(time_header_only_ever_lengthens_an_unfinished_game),
        cmocka_unit_test(set_up_becomes_clicks_on_a_known_board),
        cmocka_unit_test(playable_position_keeps_what_is_open),
        cmocka_unit_test(file_name_tells_the_game_and_is_safe_on_windows),
        cmocka_unit_test(dates_are_read_from_stamps_and_survive_writing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
