#include "formats/pasted.h"

#include "formats/lines.h"
#include "formats/name.h"

#include <string.h>

/* None is replaced by anything longer. */
static const struct {
    char found[4];
    char plain[4];
} replacements[] = {{"\u00A0", " "}, {"\u2007", " "},   {"\u2009", " "}, {"\u202F", " "},
                    {"\u3000", " "}, {"\u00AD", ""},    {"\u200B", ""},  {"\u200E", ""},
                    {"\u200F", ""},  {"\u2060", ""},    {"\uFEFF", ""},  {"\u2010", "-"},
                    {"\u2011", "-"}, {"\u2013", "-"},   {"\u2014", "-"}, {"\u2212", "-"},
                    {"\u00D7", "x"}, {"\u2026", "..."}, {"`", " "}};

static bool is_line_end(int c)
{
    return c == '\n' || c == '\r';
}

/* Of a forum's tag such as [code] or [quote="Zoe"], or 0. */
static size_t tag_length(ms_bytes text)
{
    enum { LONGEST_TAG = 200 };
    ms_bytes rest = {text.data, text.size < LONGEST_TAG ? text.size : LONGEST_TAG};

    if (!scan_word(&rest, "[code") && !scan_word(&rest, "[/code") && !scan_word(&rest, "[quote") &&
        !scan_word(&rest, "[/quote")) {
        return 0;
    }
    while (rest.size > 0 && rest.data[0] != ']' && !is_line_end(rest.data[0])) {
        scan_skip(&rest, 1);
    }
    return rest.size > 0 && rest.data[0] == ']' ? (size_t)(rest.data + 1 - text.data) : 0;
}

/* NULL, with nothing consumed, if the text begins with what stays as it is. */
static const char *scan_replaced(ms_bytes *text)
{
    const size_t tag = text->data[0] == '[' ? tag_length(*text) : 0;

    if (tag > 0) {
        scan_skip(text, tag);
        return " ";
    }
    for (size_t i = 0; i < sizeof replacements / sizeof *replacements; i++) {
        if (text->data[0] == (uint8_t)replacements[i].found[0] &&
            bytes_start_with(*text, replacements[i].found)) {
            scan_skip(text, strlen(replacements[i].found));
            return replacements[i].plain;
        }
    }
    return NULL;
}

static bool ends_with_player_key(const ms_buffer *tidy)
{
    enum { KEY_BYTES = sizeof "player:" - 1 };

    return tidy->size >= KEY_BYTES &&
           scan_equals((ms_bytes){tidy->data + tidy->size - KEY_BYTES, KEY_BYTES}, "player:");
}

/* In another code page, the bytes of a no-break space may be a letter. */
static void copy_name(ms_bytes *text, ms_buffer *tidy)
{
    ms_bytes name = {text->data, 0};

    while (name.size < text->size && !is_line_end(name.data[name.size])) {
        name.size++;
    }
    scan_skip(text, name.size);
    for (const bool is_utf8 = name_is_utf8(name); name.size > 0;) {
        const bool is_space = is_utf8 && bytes_start_with(name, "\u00A0");
        write_u8(tidy, is_space ? ' ' : name.data[0]);
        scan_skip(&name, is_space ? 2 : 1);
    }
}

void pasted_tidy(ms_bytes text, ms_buffer *tidy)
{
    if (!buffer_reserve(tidy, text.size)) {
        return;
    }
    while (text.size > 0) {
        const uint8_t c = text.data[0];
        const char *plain = c >= 0xC2 || c == '[' || c == '`' ? scan_replaced(&text) : NULL;
        if (plain != NULL) {
            write_text(tidy, plain);
            continue;
        }
        tidy->data[tidy->size++] = c;
        scan_skip(&text, 1);
        if (c == ':' && ends_with_player_key(tidy)) {
            copy_name(&text, tidy);
        }
    }
}

bool pasted_is_tidy(ms_bytes text)
{
    /* All that is replaced begins with one of these. */
    for (const char *lead = "\xC2\xC3\xE2\xE3\xEF`["; *lead != '\0'; lead++) {
        if (text.size > 0 && memchr(text.data, *lead, text.size) != NULL) {
            return false;
        }
    }
    return true;
}

void pasted_unquote(ms_buffer *text)
{
    bool in_margin = true;

    for (size_t at = 0; at < text->size; at++) {
        const uint8_t c = text->data[at];
        in_margin = is_line_end(c) || (in_margin && (c <= ' ' || c == '>'));
        text->data[at] = in_margin && c == '>' ? ' ' : c;
    }
}

void pasted_unescape(ms_buffer *text)
{
    size_t kept = 0;

    for (size_t at = 0; at < text->size; at++) {
        uint8_t *end = text->data + kept++;
        *end = text->data[at];
        /* What this leaves may be the % of another. */
        if (kept >= 3 && end[-2] == '%' && end[-1] >= '0' && end[-1] <= '7' &&
            scan_digit_value(*end) < 16) {
            end[-2] = (uint8_t)((end[-1] - '0') << 4 | scan_digit_value(*end));
            kept -= 2;
        }
    }
    text->size = kept;
}
