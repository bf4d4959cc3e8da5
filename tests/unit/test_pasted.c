/* Text as Notepad, mail and forums leave it. */
#include "formats/bytes.h"
#include "formats/name.h"
#include "os/os.h"
#include "support/boards.h"

#include <stdio.h>

#define POSITION "3x2x1\n1?H\nHHH\n"
#define REPLAY                                                                                     \
    "Mode: Classic NG\nPlayer: 玩家 `Zoe–K` 🙂\nSuperClick: On\nWidth: 3\nHeight: "          \
    "2\nBoard:\n0*0\n000\n"                                                                        \
    "-0.5 rc 2 1 (20 3)\n-0.4 rr 2 1 (20 3)\n-0.2 mv (-3 -4)\n0 lc 1 1 (0 0)\n0 lr 1 1 (0 0)\n2 "  \
    "lc 1 1 (0 0)\n2 lr 1 1 (0 0)\n"
#define SIGNATURE "\n-- \nZoe, MS365-certified\n555 0100\n"

enum { CODE, CHALLENGE, LINK, STRING, ONE_LINE_KINDS, MINE = ONE_LINE_KINDS, RAWVF, KINDS };

/* Without its last line end. Only the replay's name is not ASCII. */
static ms_buffer clean_text(int kind)
{
    ms_random random = ms_random_from_seed(7);
    ms_buffer text = {0};
    ms_layout layout;
    ms_measures measures;

    assert_ok(ms_layout_init(&layout, ms_level_size(MS_EXPERT)));
    ms_layout_deal(&layout, MS_RULE_SAFE, 0, &random);
    assert_ok(ms_measure(&layout, NULL, &measures));
    if (kind == CODE) {
        assert_ok(ms_board_code_write(&layout, 0, &text));
    } else if (kind == CHALLENGE) {
        assert_ok(ms_challenge_code_write(
            &layout, 0, &(ms_pace){.bbbv = measures.bbbv, .steps = MS_PACE_STEPS}, &text));
    } else if (kind < ONE_LINE_KINDS) {
        write_text(&text, kind == LINK ? MS_PTTACG_LINK : "");
        assert_ok(ms_pttacg_write(&layout, &text));
    } else {
        write_text(&text, kind == MINE ? POSITION : REPLAY);
        text.size--;
    }
    ms_layout_free(&layout);
    return text;
}

static ms_status read_text(const ms_buffer *text, ms_document *document)
{
    return ms_document_read(buffer_bytes(text), MS_FORMAT_UNKNOWN, os_decode, document,
                            &(ms_error){0});
}

/* Frees the text. */
static void assert_reads_as(ms_buffer *text, int kind)
{
    ms_buffer clean = clean_text(kind);
    ms_document documents[2];
    ms_buffer written[2] = {{0}};

    for (int i = 0; i < 2; i++) {
        if (read_text(i == 0 ? &clean : text, &documents[i]) != MS_OK) {
            fail_msg("Refused: %.*s", (int)text->size, (const char *)text->data);
        }
        assert_ok(ms_document_write(&documents[i], kind == RAWVF ? MS_FORMAT_RAWVF : MS_FORMAT_MINE,
                                    &written[i]));
        write_format(&written[i], "%d %d", documents[i].start_cell, documents[i].pace.steps);
        write_u8(&written[i], 0);
        ms_document_free(&documents[i]);
    }
    assert_string_equal((const char *)written[1].data, (const char *)written[0].data);
    ms_buffer_free(&written[0]);
    ms_buffer_free(&written[1]);
    ms_buffer_free(&clean);
    ms_buffer_free(text);
}

static void assert_refused(ms_buffer *text, ms_status status)
{
    assert_int_equal(read_text(text, &(ms_document){0}), status);
    ms_buffer_free(text);
}

typedef struct {
    const char *before;
    char found;
    const char *put;
    const char *after;
} change;

static ms_buffer changed(int kind, change how)
{
    ms_buffer clean = clean_text(kind);
    ms_buffer text = {0};

    write_text(&text, how.before);
    for (size_t at = 0; at < clean.size; at++) {
        const bool replaced = clean.data[at] == (uint8_t)how.found;
        write_bytes(&text, replaced ? (const void *)how.put : clean.data + at,
                    replaced ? strlen(how.put) : 1);
    }
    write_text(&text, how.after);
    ms_buffer_free(&clean);
    return text;
}

TEST(every_text_format_survives_quoting_fences_and_typography)
{
    static const change changes[] = {
        {"On Monday, Zoe wrote:\r\n> ", '\n', "\r\n> ", "\r\n\r\nThanks!"},
        {">\u00A0>", '\n', "\n>\u00A0>", ""},
        {"Subject: an MS2-style board\n\n", 0, "", SIGNATURE},
        {"", ' ', "\u00A0", ""},
        {"", '\n', "\u00A0\n", "\u3000"},
        {"```text\n", 0, "", "\n```"},
        {"```", 0, "", "```"},
        {"[quote=\"Zoe\"][CODE]", 0, "", "[/CODE][/quote]"},
        {"\u200E", '-', "\u2013", "\u200E"},
        {"", '-', "\u2212", ""}};

    for (int i = 0; i < KINDS * COUNT_OF(changes); i++) {
        ms_buffer text = changed(i % KINDS, changes[i / KINDS]);
        assert_reads_as(&text, i % KINDS);
    }
    ms_buffer text = changed(MINE, (change){"", 'x', "\u00D7", ""});
    assert_reads_as(&text, MINE);
    text = changed(RAWVF, (change){"", 0, "", "\nZoe wrote:\n> Board:\n> 0*\n> 3 lc (0 0)"});
    assert_reads_as(&text, RAWVF);
}

TEST(a_name_in_another_code_page_is_not_tidied)
{
    const ms_read_options chinese = {os_decode, .chosen_code_page = 936};
    ms_document game;

    assert_ok(ms_document_read_with(
        name_bytes("Player: \xCD\xE6\xC2\xA0\xC2\xAD\nWidth: 2\nHeight: 1\nBoard:\n0*"),
        MS_FORMAT_RAWVF, &chinese, &game, &(ms_error){0}));
    assert_string_equal(game.replay.player, "玩聽颅");
    ms_document_free(&game);
}

TEST(codes_and_links_survive_sentences_and_other_links)
{
    static const change changes[] = {{"See \u201C", 0, "", "\u201D."},
                                     {"(", 0, "", "), it's hard..."},
                                     {"", 0, "", "\u2026"},
                                     {"30x16x99\n", 0, "", ""},
                                     {"mailto:?body=Try%3A%0A", '=', "%3D", ""},
                                     {"https://example.org/?url=", '=', "%253d", "&data=05"},
                                     {"[MS1-3R8\u2026 or b=3&m=01\u2026](", 0, "", ")"}};

    for (int i = 0; i < ONE_LINE_KINDS * COUNT_OF(changes); i++) {
        ms_buffer text = changed(i % ONE_LINE_KINDS, changes[i / ONE_LINE_KINDS]);
        assert_reads_as(&text, i % ONE_LINE_KINDS);
    }
}

static ms_buffer broken(int kind, const char *line_break, size_t width, size_t indent)
{
    ms_buffer clean = clean_text(kind);
    ms_buffer text = {0};

    write_format(&text, "%*s", (int)indent, "");
    for (size_t at = 0; at < clean.size; at++) {
        /* The first four characters say that it is a code at all. */
        write_text(&text, (indent + at) % width == 0 && at > 4 ? line_break : "");
        write_u8(&text, clean.data[at]);
    }
    write_text(&text, SIGNATURE);
    ms_buffer_free(&clean);
    return text;
}

TEST(codes_and_links_are_joined_wherever_they_were_broken)
{
    static const char *const line_breaks[] = {"\n", " \r\n> ", "\u00A0\n>>\u00A0", "\u200B",
                                              "\u00AD"};

    for (int kind = 0; kind < ONE_LINE_KINDS; kind++) {
        for (int i = 0; i < COUNT_OF(line_breaks) * 36; i++) {
            ms_buffer text =
                broken(kind, line_breaks[i / 36], i % 36 < 18 ? 72 : 40, (size_t)i % 18);
            assert_reads_as(&text, kind);
        }
        ms_buffer text = broken(kind, " ", 50, 0);
        assert_reads_as(&text, kind);
    }
}

TEST(a_code_or_link_that_is_shown_cut_short_is_refused)
{
    static const char *const endings[] = {"\u2026", "...", " ... 0a0"};

    for (int i = 0; i < ONE_LINE_KINDS * COUNT_OF(endings); i++) {
        ms_buffer text = clean_text(i % ONE_LINE_KINDS);
        text.size -= 30;
        write_text(&text, endings[i / ONE_LINE_KINDS]);
        assert_refused(&text, MS_TRUNCATED);
    }
}

TEST(a_mistyped_code_does_not_give_way_to_an_earlier_one_in_the_quote)
{
    ms_buffer text = clean_text(CODE);
    ms_buffer quote = changed(CHALLENGE, (change){"\n> ", 0, "", ""});

    text.data[text.size - 2] = text.data[text.size - 2] == '2' ? '3' : '2';
    write_bytes(&text, quote.data, quote.size);
    assert_refused(&text, MS_DAMAGED);
    ms_buffer_free(&quote);
}

/* Each of the replay's other characters is written as the compiler encodes it. */
static ms_buffer in_utf16(int kind, bool little_endian)
{
    static const uint_least16_t replay[] = u"" REPLAY;
    ms_buffer clean = clean_text(kind);
    ms_buffer text = {0};
    const size_t count = kind == RAWVF ? (size_t)COUNT_OF(replay) - 1 : clean.size;

    write_u16(&text, little_endian ? 0xFFFE : 0xFEFF);
    for (size_t i = 0; i < count + 5000; i++) {
        const int unit = i >= count ? '\n' : kind == RAWVF ? replay[i] : clean.data[i];
        write_u16(&text, little_endian ? unit >> 8 | unit << 8 : unit);
    }
    ms_buffer_free(&clean);
    return text;
}

TEST(every_text_format_opens_in_notepads_utf16)
{
    for (int i = 0; i < 2 * KINDS; i++) {
        ms_buffer text = in_utf16(i / 2, i % 2);
        assert_reads_as(&text, i / 2);
    }
}

TEST(utf16_is_read_past_a_zero_and_refused_if_it_cannot_be_decoded)
{
    ms_buffer text = in_utf16(MINE, false);

    assert_int_equal(ms_document_read(buffer_bytes(&text), MS_FORMAT_MINE, NULL, &(ms_document){0},
                                      &(ms_error){0}),
                     MS_NOT_TEXT);
    write_u16(&text, 0xD800);
    write_u16(&text, 'a');
    assert_refused(&text, MS_NOT_TEXT);

    write_bytes(&text,
                "\xFE\xFF\0\0\0b\0=\0"
                "4\0"
                "2\0\0\0",
                15);
    ms_document board;
    assert_ok(read_text(&text, &board));
    assert_int_equal(board.replay.layout.size.width, 4);
    ms_document_free(&board);
    ms_buffer_free(&text);
}

TEST(mines_without_a_name_are_not_taken_for_text)
{
    static const char *const files[] = {"\xFF\xFE\0\1\0\xD8", "\x09\x09\0\1\2\3"};

    for (int i = 0; i < COUNT_OF(files); i++) {
        ms_document board;
        assert_ok(read_text(&(ms_buffer){.data = (uint8_t *)files[i], .size = 6}, &board));
        assert_int_equal(board.replay.layout.size.width, (uint8_t)files[i][0]);
        ms_document_free(&board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_text_format_survives_quoting_fences_and_typography),
        cmocka_unit_test(a_name_in_another_code_page_is_not_tidied),
        cmocka_unit_test(codes_and_links_survive_sentences_and_other_links),
        cmocka_unit_test(codes_and_links_are_joined_wherever_they_were_broken),
        cmocka_unit_test(a_code_or_link_that_is_shown_cut_short_is_refused),
        cmocka_unit_test(a_mistyped_code_does_not_give_way_to_an_earlier_one_in_the_quote),
        cmocka_unit_test(every_text_format_opens_in_notepads_utf16),
        cmocka_unit_test(utf16_is_read_past_a_zero_and_refused_if_it_cannot_be_decoded),
        cmocka_unit_test(mines_without_a_name_are_not_taken_for_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
