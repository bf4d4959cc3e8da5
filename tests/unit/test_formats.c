#include "formats/bytes.h"
#include "formats/name.h"
#include "os/os.h"
#include "support/boards.h"
#include "text/explain.h"

#include <stdio.h>

#define SAMPLES FIXTURES "/samples"

static const char *const replays[] = {"game.avf",     "old.avf",  "game.rawvf", "097.mvf",
                                      "bare.mvf",     "2007.mvf", "096.mvf",    "095.mvf",
                                      "nameless.mvf", "v1.rmv",   "v2.rmv",     "v0.evf",
                                      "v1.evf",       "v2.evf",   "v3.evf",     "v4.evf"};

static ms_summary summary_of(const ms_document *document)
{
    ms_summary summary;

    assert_ok(ms_replay_summarise(&document->replay, &summary));
    return summary;
}

static ms_document read_bytes_as(ms_bytes bytes, ms_format format)
{
    ms_document document = {0};
    ms_error error;

    assert_ok(ms_document_read(bytes, format, os_decode, &document, &error));
    return document;
}

static void assert_layout(const ms_document *document, const char *picture)
{
    ms_layout expected = layout_from_picture(picture);

    assert_true(ms_size_equal(document->replay.layout.size, expected.size));
    assert_memory_equal(document->replay.layout.mines, expected.mines,
                        ms_cell_count(expected.size));
    ms_layout_free(&expected);
}

TEST(every_format_and_variant_gives_the_same_game)
{
    for (int i = 0; i < COUNT_OF(replays); i++) {
        const ms_read_options chinese = {os_decode, .system_code_page = 936};
        ms_buffer file = read_whole(SAMPLES, replays[i]);
        ms_document document;
        assert_ok(ms_document_read_with(buffer_bytes(&file), ms_format_of_name(replays[i]),
                                        &chinese, &document, &(ms_error){0}));
        ms_buffer_free(&file);
        const ms_summary summary = summary_of(&document);
        assert_layout(&document, "...*./...../....*");
        assert_int_equal(summary.phase, MS_WON);
        assert_int_equal(summary.time_ms, 2500);
        assert_int_equal(document.replay.events[document.replay.event_count - 1].time_ms, 2500);
        assert_memory_equal(&summary.clicks, (&(ms_clicks){3, 1, 1}), sizeof(ms_clicks));
        assert_string_equal(document.replay.player,
                            strcmp(replays[i], "nameless.mvf") == 0 ? "" : "玩家 Zoe");
        ms_document_free(&document);
    }
}

TEST(binary_file_cut_short_is_refused)
{
    static const char *const names[] = {"097.mvf", "2007.mvf", "v1.rmv",   "v2.rmv",
                                        "v3.evf",  "v4.evf",   "board.mbf"};

    for (int i = 0; i < COUNT_OF(names); i++) {
        ms_buffer file = read_whole(SAMPLES, names[i]);
        for (size_t size = 0; size < file.size; size++) {
            ms_document document = {.start_cell = 77};
            ms_error error;
            assert_int_not_equal(ms_document_read((ms_bytes){file.data, size},
                                                  ms_format_of_name(names[i]), os_decode, &document,
                                                  &error),
                                 MS_OK);
            assert_int_equal(document.start_cell, 77);
        }
        ms_buffer_free(&file);
    }
}

TEST(text_reads_as_people_save_and_paste_it)
{
    static const char *const forms[] = {
        "3x2x1\r\n1?H\r\nHHH\r\n",
        "3x2x1\xC2\xA0\n1\xC2\xA0?\xE3\x80\x80H\nHHH\xC2\xA0\n",
        "\xEF\xBB\xBF\x33x2x1\n1FH\nHHH",
        "My board\n\n  3X2X1  \n\n\t1fh\n\xC2\xA0hhh\nMSG: hi\n",
        "3 x 2 x 1\r1 M H\rH H H\r",
        "A title\nWIDTH: 3\n height : 2\nmines:1\n\nBOARD:\n  0*0\n  000\n0,00 LC 1 1 (8 8)"};

    for (int i = 0; i < COUNT_OF(forms) * 3; i++) {
        const char *form = forms[i / 3];
        const int encoding = (uint8_t)form[0] == 0xEF || strchr(form, '\xC2') != NULL ? 0 : i % 3;
        ms_buffer file = {0};
        write_text(&file, (const char *[]){"", "\xFF\xFE", "\xFE\xFF"}[encoding]);
        for (const char *c = form; *c != '\0'; c++) {
            write_uint(&file, (uint64_t)(uint8_t)*c << (encoding % 2 * 8), encoding == 0 ? 1 : 2);
        }
        ms_document document = read_bytes_as(buffer_bytes(&file), MS_FORMAT_UNKNOWN);
        assert_int_not_equal(document.kind, MS_DOCUMENT_POSITION);
        assert_layout(&document, ".*./...");
        ms_document_free(&document);
        ms_buffer_free(&file);
    }
    assert_int_equal(ms_format_of_name("C:\\录像.v2\\我的.RawVF"), MS_FORMAT_RAWVF);
}

TEST(message_names_the_file_the_line_and_the_cause)
{
#define HEAD "Width: 2\nHeight: 1\nMines: 1\n"
    static const char *const cases[][3] = {
        {"a.mine", "3x2x1\nHHH\n\nHH\n",
         "a.mine, line 4: The row has 2 cells, but the board is 3 wide."},
        {"a.mine", "3x2x1\r\nHH9\r\n", "line 2: The character in column 3 is not a cell."},
        {"a.mine", "3x2x1\nHHH", "The board ends after 1 of its 2 rows."},
        {"a.mine", "300x2x1\n", "line 1: The width and height must be from 1 to 255."},
        {"a.mine", "HHH\n", "The size is missing"},
        {"a.mine", " \n", "a.mine: It is empty."},
        {"a.rawvf", HEAD "Board:\n00\n", "The board has 0 mines, but the header says 1."},
        {"a.rawvf", HEAD "Board:\n0*\n00\n", "line 6: The board has more than the 1 rows"},
        {"a.rawvf", HEAD "Board:\n0*\n0.00 lc (8\n", "line 6: A mouse event is incomplete"},
        {"a.rawvf", HEAD "Mode: CHEAT\nBoard:\n0*\n",
         "line 4: It was played in a mode with other rules"},
        {"a.rawvf", "Width: two\nBoard:\n", "line 1: The value must be a whole number"},
        {"a.evf", "\x05 a later version", "version of the format"},
        {"a.txt", "Dear diary", "not a board, position or replay"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        ms_document document;
        ms_error error;
        assert_int_not_equal(ms_document_read(name_bytes(cases[i][1]),
                                              ms_format_of_name(cases[i][0]), NULL, &document,
                                              &error),
                             MS_OK);
        assert_holds(explain_file_error(text_english, cases[i][0], &error).text, cases[i][2]);
    }
}

TEST(rawvf_cell_size_marks_and_shift_are_honoured)
{
    ms_document game = read_bytes_as(
        name_bytes(
            "Width: 4\nHeight: 1\nMines: 2\nSquareSize: 30\nQuestionMarks: on\nBoard:\n*00*\n"
            "0 rc (29 0)\n0 rr (29 0)\n0 rc (90 0)\n0 rr (90 0)\n0 rc (90 0)\n0 rr (90 0)\n0 mt\n"
            "0 lc (30 -1)\n0 lr (30 -1)\n0 lc (30 0)\n0 lr (30 0)\n1.5 sc (59 29)\n1.5 lr (59 29)"),
        MS_FORMAT_RAWVF);
    ms_play play;

    assert_ok(ms_replay_begin(&game.replay, &play));
    ms_replay_seek(&game.replay, game.replay.event_count - 1, &play);
    assert_shows(&play.game, "F1.?");
    assert_false(play.game.marks);
    assert_true(summary_of(&game).phase == MS_WON && summary_of(&game).time_ms == 1500);
    ms_game_free(&play.game);
    ms_document_free(&game);
}

TEST(limits_are_enforced)
{
    ms_document document;
    ms_error error;
    ms_replay full = {.event_count = MS_MAX_EVENTS};

    /* The size alone decides: there is nothing behind the pointer to read. */
    assert_int_equal(ms_document_read((ms_bytes){NULL, MS_MAX_FILE_BYTES + 1}, MS_FORMAT_AVF, NULL,
                                      &document, &error),
                     MS_FILE_TOO_LARGE);
    assert_int_equal(ms_replay_append(&full, (ms_event){0}), MS_TOO_MANY_EVENTS);
}

TEST(flags_that_contradict_the_numbers_are_not_taken_for_the_mines)
{
    ms_document document = read_bytes_as(name_bytes("4x1x1\n1HHF"), MS_FORMAT_MINE);
    ms_buffer out = {0};

    assert_int_equal(document.kind, MS_DOCUMENT_POSITION);
    assert_int_equal(ms_document_write(&document, MS_FORMAT_MBF, &out), MS_NO_LAYOUT);
    ms_document_free(&document);
}

static void assert_same_position(const ms_document *a, const ms_document *b)
{
    ms_play plays[2];

    for (int i = 0; i < 2; i++) {
        const ms_replay *replay = i == 0 ? &a->replay : &b->replay;
        assert_ok(ms_replay_begin(replay, &plays[i]));
        ms_replay_seek(replay, replay->event_count, &plays[i]);
    }
    for (int cell = 0; cell < ms_cell_count(a->replay.layout.size); cell++) {
        const int state = plays[0].game.view.cells[cell];
        assert_int_equal(plays[1].game.view.cells[cell],
                         state == MS_QUESTION && !b->replay.marks ? MS_COVERED : state);
    }
    ms_game_free(&plays[0].game);
    ms_game_free(&plays[1].game);
}

static void assert_converts(const ms_document *document, bool has_marks)
{
    const ms_summary before = summary_of(document);

    for (ms_format format = MS_FORMAT_MBF; format <= MS_FORMAT_EVF; format++) {
        ms_buffer out = {0};
        assert_ok(ms_document_write(document, format, &out));
        ms_document again = read_bytes_as(buffer_bytes(&out), format);
        const ms_summary after = summary_of(&again);
        assert_int_not_equal(again.kind, MS_DOCUMENT_POSITION);
        assert_memory_equal(again.replay.layout.mines, document->replay.layout.mines,
                            ms_cell_count(again.replay.layout.size));
        if (format >= MS_FORMAT_RAWVF) {
            assert_same_position(document, &again);
            assert_true(before.phase < MS_WON || before.time_ms == after.time_ms);
            assert_true(before.clicks.left == after.clicks.left &&
                        before.clicks.chord == after.clicks.chord);
            assert_true((has_marks && format == MS_FORMAT_EVF) ||
                        before.clicks.right == after.clicks.right);
            assert_string_equal(document->replay.player, again.replay.player);
        }
        for (int i = 0; i < again.replay.event_count; i++) {
            const ms_event e = again.replay.events[i];
            assert_true(e.kind <= MS_EVENT_MIDDLE_UP && e.x >= 0 && e.y >= 0);
            assert_true(e.kind != MS_EVENT_MIDDLE_UP ||
                        ms_event_cell(again.replay.layout.size, e) != MS_NO_CELL);
        }
        ms_document_free(&again);
        ms_buffer_free(&out);
    }
}

TEST(whatever_was_played_reads_back_as_the_same_game)
{
    ms_random random = ms_random_from_seed(9);

    for (int game = 0; game < rounds(1500); game++) {
        ms_document document = {.kind = MS_DOCUMENT_REPLAY};
        const bool has_marks = game % 3 == 0;
        assert_ok(ms_replay_init(&document.replay, (ms_size){7, 6, 9}));
        ms_layout_deal(&document.replay.layout, MS_RULE_SAFE, 0, &random);
        document.replay.marks = has_marks;
        for (int i = 0; i < 80; i++) {
            ms_event e = {i * 7, (int16_t)(ms_random_below(&random, 130) - 9),
                          (int16_t)(ms_random_below(&random, 110) - 9),
                          (uint8_t)ms_random_below(&random, game % 2 == 0
                                                                ? MS_EVENT_CHORD + 1
                                                                : MS_EVENT_MIDDLE_UP + 1)};
            e.kind = e.kind == MS_EVENT_SWITCH_MARKS && !has_marks ? MS_EVENT_MOVE : e.kind;
            assert_ok(ms_replay_append(&document.replay, e));
        }
        assert_ok(ms_replay_normalise(&document.replay));
        if (summary_of(&document).phase != MS_READY) {
            assert_converts(&document, has_marks);
        }
        ms_document_free(&document);
    }
}

static void convert_reference_replay(const char *folder, const char *name, void *context)
{
    ms_document document = load_whole(folder, name);

    bool has_marks = document.replay.marks;

    (void)context;
    for (int i = 0; i < document.replay.event_count; i++) {
        has_marks = has_marks || document.replay.events[i].kind == MS_EVENT_SWITCH_MARKS;
    }
    assert_converts(&document, has_marks);
    ms_document_free(&document);
}

TEST(reference_replays_convert_without_loss)
{
    if (for_each_shared("replays", "vf", convert_reference_replay, NULL) +
            for_each_shared("replays", ".rmv", convert_reference_replay, NULL) ==
        0) {
        skip();
    }
}

TEST(rawvf_is_written_as_other_readers_expect)
{
    ms_document document = {
        .kind = MS_DOCUMENT_REPLAY,
        .replay = {.layout = layout_from_picture(".*./..."), .stated_time_ms = MS_NO_TIME}};
    ms_buffer out = {0};

    ms_replay_append(&document.replay, (ms_event){0, 8, 8, MS_EVENT_OPEN});
    ms_replay_append(&document.replay, (ms_event){50, -1, 3, MS_EVENT_MOVE});
    ms_replay_append(&document.replay, (ms_event){1020, 9, 8, MS_EVENT_CHORD});
    assert_ok(ms_document_write(&document, MS_FORMAT_RAWVF, &out));
    write_u8(&out, 0);
    assert_string_equal((const char *)out.data,
                        "RawVF_Version: Rev6\nProgram: Native Minesweeper\nLevel: "
                        "Custom\nWidth: 3\nHeight: 2\nMines: 1\n"
                        "Marks: Off\nTime: 1.020\nBBBV: 5\nSolved3BV: 1\nBBBVS: 0.980\n"
                        "LeftClicks: 1\nRightClicks: 0\nDoubleClicks: 1\nMode: "
                        "Classic\nBoard:\n0*0\n000\nEvents:\n0.000 lc "
                        "1 1 (8 8)\n0.000 lr 1 1 (8 8)\n"
                        "0.050 mv 4 3 (48 32)\n1.020 mc 1 1 (9 8)\n1.020 mr 1 1 (9 8)\n");
    ms_buffer_free(&out);
    ms_document_free(&document);
}

TEST(board_code_is_short_survives_chat_and_notices_a_slip)
{
    static const ms_size sizes[] = {{30, 16, 99}, {1, 1, 0}, {255, 255, 1}, {9, 9, 80}};
    ms_random random = ms_random_from_seed(2);

    for (int i = 0; i < COUNT_OF(sizes); i++) {
        ms_buffer text = {0};
        ms_layout layout;
        ms_error error;
        assert_ok(ms_layout_init(&layout, sizes[i]));
        ms_layout_deal(&layout, MS_RULE_SAFE, 0, &random);
        write_text(&text, "try: ");
        assert_ok(ms_board_code_write(&layout, 0, &text));
        assert_true(text.size < 105);
        for (size_t at = 0; at < text.size; at++) {
            text.data[at] |= text.data[at] >= 'A' ? 0x20 : 0;
        }
        write_text(&text, "!\r\n");
        ms_document board = read_bytes_as(buffer_bytes(&text), MS_FORMAT_UNKNOWN);
        assert_int_equal(board.start_cell, 0);
        assert_memory_equal(board.replay.layout.mines, layout.mines, ms_cell_count(sizes[i]));
        ms_document_free(&board);
        text.data[text.size - 6] = text.data[text.size - 6] == '2' ? '3' : '2';
        assert_int_equal(
            ms_document_read(buffer_bytes(&text), MS_FORMAT_UNKNOWN, NULL, &board, &error),
            MS_DAMAGED);
        ms_layout_free(&layout);
        ms_buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_and_variant_gives_the_same_game),
        cmocka_unit_test(binary_file_cut_short_is_refused),
        cmocka_unit_test(text_reads_as_people_save_and_paste_it),
        cmocka_unit_test(message_names_the_file_the_line_and_the_cause),
        cmocka_unit_test(rawvf_cell_size_marks_and_shift_are_honoured),
        cmocka_unit_test(limits_are_enforced),
        cmocka_unit_test(flags_that_contradict_the_numbers_are_not_taken_for_the_mines),
        cmocka_unit_test(whatever_was_played_reads_back_as_the_same_game),
        cmocka_unit_test(reference_replays_convert_without_loss),
        cmocka_unit_test(rawvf_is_written_as_other_readers_expect),
        cmocka_unit_test(board_code_is_short_survives_chat_and_notices_a_slip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
