/* What other programs leave in their files: code pages, rule headers, sets and PTTACG strings. */
#include "formats/bytes.h"
#include "formats/code_page.h"
#include "formats/name.h"
#include "os/os.h"
#include "support/boards.h"
#include "text/errors.h"

#include <stdio.h>

#define SAMPLES FIXTURES "/samples"
#define BOARD "Width: 3\nHeight: 1\nBoard:\n0*0\n0 lc (0 0)\n0 lr (0 0)\n"

static ms_document read_with(ms_bytes bytes, ms_format format, ms_read_options options)
{
    ms_document document = {0};

    assert_ok(ms_document_read_with(bytes, format, &options, &document, &(ms_error){0}));
    return document;
}

static ms_document read_text(const char *text)
{
    return read_with(name_bytes(text), MS_FORMAT_UNKNOWN, (ms_read_options){0});
}

static phrase refusal(ms_bytes bytes, ms_format format, int game)
{
    ms_document document;
    ms_error error;

    assert_int_not_equal(
        ms_document_read_with(bytes, format, &(ms_read_options){.game = game}, &document, &error),
        MS_OK);
    return explain_file_error(text_english, "a", &error);
}

static void assert_refused(const char *text, const char *cause)
{
    const phrase said = refusal(name_bytes(text), MS_FORMAT_UNKNOWN, 0);
    assert_holds(said.text, cause);
}

static ms_summary summary_of(const ms_document *document)
{
    ms_summary summary;

    assert_ok(ms_replay_summarise(&document->replay, &summary));
    return summary;
}

static void convert(ms_document *document, ms_format format)
{
    ms_buffer file = {0};

    assert_ok(ms_document_write(document, format, &file));
    ms_document_free(document);
    *document = read_with(buffer_bytes(&file), format, (ms_read_options){0});
    ms_buffer_free(&file);
}

TEST(each_format_has_one_encoding_and_a_choice_replaces_only_a_doubtful_one)
{
    static const struct {
        const char *file;
        int system;
        int chosen;
        const char *name;
        int assumed;
    } cases[] = {
        {"western.avf", 1252, 0, "Jürgen", 1252},
        {"western.avf", 1251, 0, "Jьrgen", 1251},
        {"western.avf", 936, 1252, "Jürgen", 1252},
        {"western.avf", MS_CODE_PAGE_UTF8, 0, "J" NAME_UNREADABLE "rgen", MS_CODE_PAGE_UTF8},
        {"western.avf", 1252, 12345, "J" NAME_UNREADABLE "rgen", 12345},
        {"game.avf", 1252, 0, "Íæ¼Ò Zoe", 1252},
        {"097.mvf", 1252, 0, "Íæ¼Ò Zoe", 1252},
        {"096.mvf", 1252, 936, "玩家 Zoe", 936},
        {"v1.rmv", 1252, 936, "玩家 Zoe", 936},
        {"nameless.mvf", 1252, 936, "", 0},
        {"v2.rmv", 1252, 1251, "玩家 Zoe", 0},
        {"v3.evf", 1252, 1251, "玩家 Zoe", 0},
        {"game.rawvf", 1252, 1251, "玩家 Zoe", 0}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        ms_buffer file = read_whole(SAMPLES, cases[i].file);
        ms_document game =
            read_with(buffer_bytes(&file), ms_format_of_name(cases[i].file),
                      (ms_read_options){os_decode, cases[i].system, cases[i].chosen, 0});
        assert_string_equal(game.replay.player, cases[i].name);
        assert_int_equal(game.name_code_page, cases[i].assumed);
        ms_document_free(&game);
        ms_buffer_free(&file);
    }
}

TEST(text_that_is_not_utf8_opens_and_takes_only_a_chosen_code_page)
{
    static const struct {
        const char *bytes;
        int chosen;
        const char *name;
    } cases[] = {{" Ren\xE9 ", 0, "Ren" NAME_UNREADABLE},
                 {"\xC8\xE2\xE0\xED", 1251, "Иван"},
                 {"\x83\x5C\x83\x89", 932, "ソラ"},
                 {"L\xEA", 1258, "Lê"},
                 {"a\tb\xCD", 936, "a b" NAME_UNREADABLE}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[128];
        snprintf(text, sizeof text, "Player:%s\n" BOARD, cases[i].bytes);
        ms_document game = read_with(name_bytes(text), MS_FORMAT_RAWVF,
                                     (ms_read_options){os_decode, 1252, cases[i].chosen, 0});
        assert_string_equal(game.replay.player, cases[i].name);
        assert_int_equal(game.name_code_page, i == 0 ? MS_CODE_PAGE_UTF8 : cases[i].chosen);
        ms_document_free(&game);
    }
    const phrase unmarked =
        refusal((ms_bytes){(const uint8_t *)"W\0i\0d\0", 6}, MS_FORMAT_RAWVF, 0);
    assert_holds(unmarked.text, "Save it as UTF-8");
}

TEST(code_pages_go_by_their_usual_names)
{
    static const char *const chinese[] = {"gbk", "GB2312", "cp936", "CP-936", "windows-936", "936"};
    static const char *const none[] = {"", "klingon", "cp", "0", "1", "1251x", "-1251"};
    static const int named[] = {874, 932, 936, 949, 950, 1251, MS_CODE_PAGE_UTF8};

    for (int i = 0; i < COUNT_OF(chinese); i++) {
        assert_int_equal(code_page_of_name(chinese[i]), 936);
    }
    for (int i = 0; i < COUNT_OF(none); i++) {
        assert_int_equal(code_page_of_name(none[i]), 0);
    }
    for (int i = 0; i < COUNT_OF(named); i++) {
        assert_int_equal(code_page_of_name(code_page_name(named[i]).text), named[i]);
    }
    assert_string_equal(code_page_name(932).text, "shift_jis");
}

TEST(a_super_click_is_a_chord_in_every_format_that_it_goes_through)
{
    ms_document game = load_whole(SAMPLES, "super-click.rawvf");

    assert_int_equal(game.replay.layout.size.mines, 2);
    for (int i = 0; i < 3; i++) {
        const ms_summary summary = summary_of(&game);
        assert_true(summary.phase == MS_WON && summary.time_ms == 2500);
        assert_memory_equal(&summary.clicks, (&(ms_clicks){3, 1, 1}), sizeof(ms_clicks));
        convert(&game, i == 0 ? MS_FORMAT_RAWVF : MS_FORMAT_EVF);
    }
    ms_document_free(&game);
}

TEST(a_super_click_goes_by_where_the_button_comes_up)
{
#define CLICKS                                                                                     \
    "Width: 3\nHeight: 2\nBoard:\n0*0\n000\n0 lc (0 0)\n0 lr (0 0)\n1 rc (16 0)\n1 rr (16 0)\n"
    static const struct {
        const char *text;
        int solved;
        ms_clicks clicks;
    } cases[] = {
        {"SuperClick: on\n" CLICKS "2 lc (32 0)\n2 lr (0 0)", 3, {1, 1, 1}},
        {"SuperClick: on\n" CLICKS "2 lc (0 0)\n2 lr (32 0)", 2, {2, 1, 0}},
        {"SuperClick: on\n" CLICKS "2 lc (16 0)\n2 lr (16 0)", 1, {2, 1, 0}},
        {"SuperClick: on\n" CLICKS "2 lc (0 0)\n2 rc (0 0)\n2 rr (0 0)\n2 lr (0 0)", 3, {1, 1, 1}},
        {"SuperClick: off\n" CLICKS "2 lc (0 0)\n2 lr (0 0)", 1, {2, 1, 0}}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        ms_document game = read_text(cases[i].text);
        const ms_summary summary = summary_of(&game);
        assert_int_equal(summary.measures.solved_bbbv, cases[i].solved);
        assert_memory_equal(&summary.clicks, &cases[i].clicks, sizeof(ms_clicks));
        ms_document_free(&game);
    }
}

TEST(a_mode_survives_rawvf_and_evf)
{
    static const struct {
        const char *text;
        ms_rule rule;
        bool known;
        ms_dealing dealing;
    } cases[] = {{"Mode: Classic NG\nRule: Safe\n" BOARD, .rule = MS_RULE_NO_GUESS},
                 {"mode: ng\n" BOARD, .rule = MS_RULE_NO_GUESS},
                 {"Mode: Eff Boards\n" BOARD, .known = true, .dealing = MS_DEALING_CHOSEN},
                 {"Level: UPK\nMode: Classic\n" BOARD, .known = true},
                 {"Mode: Density\n" BOARD, .dealing = MS_DEALING_DENSITY},
                 {"Mode: Classic\nLives: 1\nAutoflag: Off\nSkin: x\n" BOARD, .rule = MS_RULE_SAFE}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        ms_document game = read_text(cases[i].text);
        for (int step = 0; step < 4; step++) {
            /* EVF has no mode for a chosen board, and takes it as a known one. */
            const bool merged = step >= 2 && cases[i].known;
            assert_true(game.rule == cases[i].rule && game.known_board == cases[i].known);
            assert_int_equal(game.dealing, merged ? MS_DEALING_USUAL : cases[i].dealing);
            convert(&game, step == 1 ? MS_FORMAT_EVF : MS_FORMAT_RAWVF);
        }
        ms_document_free(&game);
    }
}

TEST(other_rules_are_refused_by_name)
{
    static const char *const headers[] = {"Autoflag: On",    "Lawnmower: on",  "ElmarTechnique: On",
                                          "NonoMouse: 1",    "SuperFlag: On",  "Lives: 3",
                                          "Mode: Lucky",     "Mode: Cheat",    "Level: Marathon",
                                          "Level: Cheat",    "Rule: Hexagons", "SuperClick: maybe",
                                          "Marks: sometimes"};

    for (int i = 0; i < COUNT_OF(headers); i++) {
        assert_refused(
            SAY(text_english, "{0}\n" BOARD, headers[i]).text,
            SAY(text_english, "line 1: It was played in a mode with other rules ({0}).", headers[i])
                .text);
    }
    assert_refused("Mode: Practice: 1-2-1\n" BOARD, "line 1: It is a practice set");
    assert_refused("Level: Practice: 1-2-1\n" BOARD, "line 1: It is a practice set");
    assert_refused("Rounds: 2\n" BOARD, "line 1: It is a practice set");
    assert_refused(BOARD "Board:\n*00\n", "line 7: It is a practice set");
    assert_refused(BOARD "reset 1 1\n", "line 7: It is a practice set");
    assert_refused("Width: 1\nHeight: 1\nBoard:\n*\n", "at least one safe cell");
}

TEST(evf_says_whether_the_game_was_won_and_had_no_right_click)
{
    static const struct {
        const char *text;
        int flags;
    } cases[] = {{BOARD, 0x10},
                 {BOARD "1 lc (32 0)\n1 lr (32 0)", 0x90},
                 {BOARD "1 lc (0 0)\n1 rc (0 0)\n1 lr (0 0)\n1 rr (0 0)", 0x10},
                 {BOARD "1 rc (16 0)\n1 rr (16 0)\n2 lc (32 0)\n2 lr (32 0)", 0x80}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        ms_document game = read_text(cases[i].text);
        ms_buffer file = {0};
        assert_ok(ms_document_write(&game, MS_FORMAT_EVF, &file));
        assert_memory_equal(
            file.data, ((uint8_t[]){3, (uint8_t)cases[i].flags, 0x80, 1, 3, 0, 1, 16, 0, 0, 0, 2}),
            12);
        ms_buffer_free(&file);
        ms_document_free(&game);
    }
}

TEST(a_damaged_game_of_a_set_costs_only_itself_and_none_is_picked_unasked)
{
    ms_buffer file = read_whole(SAMPLES, "set.evfs");
    const ms_bytes set = buffer_bytes(&file);

    assert_int_equal(ms_set_count(set), 3);
    for (int number = 1; number <= 3; number += 2) {
        ms_document game = read_with(set, MS_FORMAT_EVFS, (ms_read_options){.game = number});
        assert_int_equal(summary_of(&game).phase, number == 1 ? MS_WON : MS_LOST);
        assert_int_equal(summary_of(&game).time_ms, number == 1 ? 2500 : 700);
        ms_document_free(&game);
    }
    assert_holds(refusal(set, MS_FORMAT_EVFS, 2).text, "ends too soon");
    assert_holds(refusal(set, MS_FORMAT_EVFS, 0).text, "#1 to #3");
    assert_holds(refusal(set, MS_FORMAT_EVFS, 4).text, "#1 to #3");
    assert_holds(refusal((ms_bytes){set.data, set.size - 1}, MS_FORMAT_EVFS, 3).text,
                 "ends too soon");
    assert_holds(refusal((ms_bytes){set.data, 3}, MS_FORMAT_EVFS, 0).text, "no game");
    write_bytes(&file, (uint8_t[900]){0}, 900);
    assert_int_equal(ms_set_count(buffer_bytes(&file)), 4);
    file.data[0] = 1;
    assert_int_equal(ms_set_count(buffer_bytes(&file)), 0);
    assert_holds(refusal(buffer_bytes(&file), MS_FORMAT_EVFS, 1).text, "version");
    ms_buffer_free(&file);
}

static void assert_board(const char *text, const ms_layout *expected)
{
    ms_document board = read_text(text);

    assert_true(board.kind == MS_DOCUMENT_BOARD && board.start_cell == MS_NO_CELL);
    assert_true(ms_size_equal(board.replay.layout.size, expected->size));
    assert_memory_equal(board.replay.layout.mines, expected->mines, ms_cell_count(expected->size));
    ms_document_free(&board);
}

TEST(a_pttacg_string_reads_as_forums_and_mail_leave_it)
{
    static const char *const cases[][2] = {
        {"b=42&m=20", "...*/...."},
        {"b=53&m=g0a", "*..../...../.*.*."},
        {"B=0503&M=G0A00", "*..../...../.*.*."},
        {"If a=1, b=2. See <https://example.org/?b=53&amp;m=g0a>, it's hard.", "*..../...../.*.*."},
        {"(https://example.org/#/game/editor?tab=2&m=g0a&x=y&b=53).", "*..../...../.*.*."},
        {"https://example.org/out?url=https%3A%2F%2Fexample.org%3Fb%3D53%26m%3Dg0a&sum=1",
         "*..../...../.*.*."},
        {"[example.org/?b=53&m=g…](https://example.org/?b=53&m=g0a)", "*..../...../.*.*."},
        {"> " MS_PTTACG_LINK "b=53&m=g\r\n> 0a\r\n> Bye", "*..../...../.*.*."},
        {"5x3x3\nexample.org/?b=53&m=g0a", "*..../...../.*.*."},
        {"Board:\nb=53&m=g0a", "*..../...../.*.*."},
        {"b=53&m=g\nOk", "*..../...../....."},
        {MS_PTTACG_LINK "b=53&m=g\nThanks", "*..../...../....."},
        {"example.org/?b=53!", "...../...../....."},
        {" b=53\n", "...../...../....."}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        ms_layout expected = layout_from_picture(cases[i][1]);
        assert_board(cases[i][0], &expected);
        ms_layout_free(&expected);
    }
    assert_refused("If a=1 then b=2", "known format");
    assert_refused("example.org/?tab=3&m=10", "known format");
    assert_refused("b=4&m=0", "from 1 to 100");
    assert_refused("b=101005&m=0", "from 1 to 100");
    assert_refused("b=42&m=2z", "mistyped");
    assert_refused("b=42&m=21", "do not fit");
    assert_refused("b=42&m=201", "do not fit");
    assert_refused("b=11&m=g", "at least one safe cell");
}

TEST(every_size_up_to_100_is_written_as_a_pttacg_string_that_reads_back)
{
    static const struct {
        ms_size size;
        const char *start;
    } cases[] = {{{9, 9, 30}, "b=1&m="},       {{16, 16, 40}, "b=2&m="},
                 {{30, 16, 99}, "b=3&m="},     {{16, 30, 99}, "b=1630&m="},
                 {{1, 1, 0}, "b=11&m=0"},      {{40, 5, 9}, "b=4005&m="},
                 {{5, 12, 9}, "b=512&m="},     {{5, 100, 9}, "b=05100&m="},
                 {{100, 5, 9}, "b=100005&m="}, {{100, 100, 5000}, "b=100100&m="},
                 {{101, 5, 9}, NULL},          {{5, 101, 9}, NULL}};
    ms_random random = ms_random_from_seed(4);

    for (int i = 0; i < COUNT_OF(cases); i++) {
        ms_buffer text = {0};
        ms_layout layout;
        assert_ok(ms_layout_init(&layout, cases[i].size));
        ms_layout_deal(&layout, MS_RULE_SAFE, 0, &random);
        assert_int_equal(ms_pttacg_write(&layout, &text),
                         cases[i].start != NULL ? MS_OK : MS_BAD_PTTACG_SIZE);
        write_u8(&text, 0);
        if (cases[i].start != NULL) {
            assert_true(bytes_start_with(buffer_bytes(&text), cases[i].start));
            assert_board((const char *)text.data, &layout);
        }
        ms_buffer_free(&text);
        ms_layout_free(&layout);
    }
    ms_document spelled = read_text("b=3016&m=01");
    assert_true(ms_size_equal(spelled.replay.layout.size, (ms_size){30, 16, 1}) &&
                spelled.replay.layout.mines[9]);
    ms_document_free(&spelled);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_has_one_encoding_and_a_choice_replaces_only_a_doubtful_one),
        cmocka_unit_test(text_that_is_not_utf8_opens_and_takes_only_a_chosen_code_page),
        cmocka_unit_test(code_pages_go_by_their_usual_names),
        cmocka_unit_test(a_super_click_is_a_chord_in_every_format_that_it_goes_through),
        cmocka_unit_test(a_super_click_goes_by_where_the_button_comes_up),
        cmocka_unit_test(a_mode_survives_rawvf_and_evf),
        cmocka_unit_test(other_rules_are_refused_by_name),
        cmocka_unit_test(evf_says_whether_the_game_was_won_and_had_no_right_click),
        cmocka_unit_test(a_damaged_game_of_a_set_costs_only_itself_and_none_is_picked_unasked),
        cmocka_unit_test(a_pttacg_string_reads_as_forums_and_mail_leave_it),
        cmocka_unit_test(every_size_up_to_100_is_written_as_a_pttacg_string_that_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
