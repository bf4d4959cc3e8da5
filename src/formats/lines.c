#include "formats/lines.h"

#include <string.h>

ms_bytes lines_skip_mark(ms_bytes text)
{
    while (bytes_start_with(text, "\xEF\xBB\xBF")) {
        scan_skip(&text, 3);
    }
    return text;
}

ms_status lines_decode(ms_bytes *text, ms_decoder decode, ms_buffer *storage)
{
    const bool little_endian = bytes_start_with(*text, "\xFF\xFE");

    if (little_endian || bytes_start_with(*text, "\xFE\xFF")) {
        const size_t units = text->size / 2;
        if (!buffer_reserve(storage, 3 * units + 1)) {
            return MS_NO_MEMORY;
        }
        /* The text may hold zeros, so its end is found from behind. */
        storage->size = 3 * units + 1;
        memset(storage->data, 0, storage->size);
        if (decode == NULL ||
            !decode(little_endian ? MS_CODE_PAGE_UTF16_LE : MS_CODE_PAGE_UTF16_BE,
                    (ms_bytes){text->data, 2 * units}, (char *)storage->data, storage->size)) {
            return MS_NOT_TEXT;
        }
        while (storage->size > 0 && storage->data[storage->size - 1] == 0) {
            storage->size--;
        }
        *text = buffer_bytes(storage);
    }
    *text = lines_skip_mark(*text);
    return MS_OK;
}

static ms_bytes skip_blanks(ms_bytes text)
{
    /* Web pages indent with no-break spaces, and Chinese editors with ideographic ones. */
    for (;;) {
        if (text.size > 0 && text.data[0] <= ' ') {
            scan_skip(&text, 1);
        } else if (text.size == 0 || text.data[0] < 0xC2) {
            return text;
        } else if (bytes_start_with(text, "\xC2\xA0")) {
            scan_skip(&text, 2);
        } else if (bytes_start_with(text, "\xE3\x80\x80")) {
            scan_skip(&text, 3);
        } else {
            break;
        }
    }
    return text;
}

ms_bytes scan_trim(ms_bytes text)
{
    text = skip_blanks(text);
    while (text.size > 0 && text.data[text.size - 1] <= ' ') {
        text.size--;
    }
    return text;
}

bool lines_next(line_reader *lines, ms_bytes *line)
{
    while (lines->rest.size > 0) {
        const ms_bytes rest = lines->rest;
        size_t length = 0;
        while (length < rest.size && rest.data[length] != '\n' && rest.data[length] != '\r') {
            length++;
        }
        scan_skip(&lines->rest, length);
        scan_skip(&lines->rest, bytes_start_with(lines->rest, "\r\n") ? 2 : lines->rest.size > 0);
        lines->number++;
        *line = scan_trim((ms_bytes){rest.data, length});
        if (line->size > 0) {
            return true;
        }
    }
    return false;
}

bool scan_word(ms_bytes *text, const char *word)
{
    ms_bytes rest = skip_blanks(*text);

    for (; *word != '\0'; word++) {
        if (rest.size == 0 || scan_lower(rest.data[0]) != (uint8_t)*word) {
            return false;
        }
        scan_skip(&rest, 1);
    }
    *text = rest;
    return true;
}

bool scan_number(ms_bytes *text, int *value)
{
    ms_bytes rest = skip_blanks(*text);
    int64_t number = 0;

    if (rest.size == 0 || !scan_is_digit(rest.data[0])) {
        return false;
    }
    for (; rest.size > 0 && scan_is_digit(rest.data[0]); scan_skip(&rest, 1)) {
        number = number * 10 + rest.data[0] - '0';
        number = number < INT32_MAX ? number : INT32_MAX;
    }
    *value = (int)number;
    *text = rest;
    return true;
}

int scan_digit_value(int c)
{
    if (scan_is_digit(c)) {
        return c - '0';
    }
    return scan_lower(c) >= 'a' && scan_lower(c) <= 'z' ? scan_lower(c) - 'a' + 10 : SCAN_NO_DIGIT;
}

bool scan_equals(ms_bytes text, const char *word)
{
    return scan_word(&text, word) && scan_trim(text).size == 0;
}

bool scan_size(ms_bytes line, ms_size *size)
{
    return scan_number(&line, &size->width) && scan_word(&line, "x") &&
           scan_number(&line, &size->height) && scan_word(&line, "x") &&
           scan_number(&line, &size->mines) && skip_blanks(line).size == 0;
}
