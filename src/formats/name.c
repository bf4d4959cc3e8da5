#include "formats/name.h"

#include <string.h>

ms_bytes name_bytes(const char *text)
{
    return (ms_bytes){(const uint8_t *)text, strlen(text)};
}

/* 0 if no valid character starts there. */
static size_t character_length(ms_bytes text, size_t at)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = text.data[at];

    if (lead < 0x80) {
        return 1;
    }
    const size_t length = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t code = lead & (0x7FU >> length);
    if (lead < 0xC0 || lead > 0xF4 || length > text.size - at) {
        return 0;
    }
    for (size_t i = 1; i < length; i++) {
        if ((text.data[at + i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (text.data[at + i] & 0x3F);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= smallest[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

bool name_is_utf8(ms_bytes text)
{
    size_t length = 1;

    for (size_t at = 0; at < text.size && length != 0; at += length) {
        length = character_length(text, at);
    }
    return length != 0;
}

bool name_is_ascii(ms_bytes text)
{
    size_t at = 0;

    while (at < text.size && text.data[at] < 0x80) {
        at++;
    }
    return at == text.size;
}

void name_mark_unreadable(ms_bytes text, bool is_utf8, char *marked)
{
    for (size_t at = 0; at < text.size;) {
        const size_t length = is_utf8 ? character_length(text, at) : text.data[at] < 0x80;
        const ms_bytes part =
            length > 0 ? (ms_bytes){text.data + at, length} : name_bytes(NAME_UNREADABLE);
        memcpy(marked, part.data, part.size);
        marked += part.size;
        at += length > 0 ? length : 1;
    }
    *marked = '\0';
}

void name_clean(ms_bytes text, char name[MS_NAME_BYTES])
{
    size_t used = 0;

    for (size_t at = 0; at < text.size;) {
        const size_t length = character_length(text, at);
        if (used + length >= MS_NAME_BYTES) {
            break;
        }
        if (text.data[at] > ' ' && text.data[at] != 0x7F) {
            memcpy(name + used, text.data + at, length);
            used += length;
        } else if (used > 0) {
            name[used++] = ' ';
        }
        at += length > 0 ? length : 1;
    }
    while (used > 0 && name[used - 1] == ' ') {
        used--;
    }
    name[used] = '\0';
}

void name_copy(char *copy, size_t capacity, const char *text)
{
    size_t length = strlen(text);

    if (length >= capacity) {
        length = capacity - 1;
        while (length > 0 && (text[length] & 0xC0) == 0x80) {
            length--;
        }
    }
    memcpy(copy, text, length);
    copy[length] = '\0';
}
