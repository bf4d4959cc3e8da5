#include "formats/lines.h"

#include <string.h>

static void write_utf8(ms_buffer *out, uint32_t code)
{
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    const int extra = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);

    write_u8(out, (int)(leads[extra] | code >> 6 * extra));
    for (int i = extra - 1; i >= 0; i--) {
        write_u8(out, (int)(0x80 | (code >> 6 * i & 0x3F)));
    }
}

static void convert_utf16(ms_bytes file, size_t high_byte, ms_buffer *out)
{
    uint32_t lead = 0;

    for (size_t at = 0; at + 1 < file.size; at += 2) {
        const uint32_t unit =
            (uint32_t)file.data[at + high_byte] << 8 | file.data[at + 1 - high_byte];
        if ((unit & 0xFC00) == 0xDC00 && lead != 0) {
            write_utf8(out, 0x10000 + ((lead & 0x3FF) << 10) + (unit & 0x3FF));
        } else if ((unit & 0xF800) != 0xD800) {
            write_utf8(out, unit);
        }
        lead = (unit & 0xFC00) == 0xD800 ? unit : 0;
    }
}

ms_bytes lines_skip_mark(ms_bytes text)
{
    while (bytes_start_with(text, "\xEF\xBB\xBF")) {
        scan_skip(&text, 3);
    }
    return text;
}

ms_bytes lines_decode(ms_bytes file, ms_buffer *storage)
{
    if (bytes_start_with(file, "\xFF\xFE") || bytes_start_with(file, "\xFE\xFF")) {
        convert_utf16(file, file.data[0] == 0xFF, storage);
    }
    return lines_skip_mark(storage->size > 0 ? buffer_bytes(storage) : file);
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
