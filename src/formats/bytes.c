#include "formats/bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

ms_bytes read_bytes(reader *in, size_t count)
{
    if (count > read_remaining(in)) {
        in->truncated = true;
        in->at = in->bytes.size;
        return (ms_bytes){in->bytes.data, 0};
    }
    in->at += count;
    return (ms_bytes){in->bytes.data + in->at - count, count};
}

uint64_t read_uint(reader *in, int byte_count)
{
    uint64_t value = 0;

    if ((size_t)byte_count > in->bytes.size - in->at) {
        read_bytes(in, (size_t)byte_count);
        return 0;
    }
    const uint8_t *at = in->bytes.data + in->at;
    for (int i = 0; i < byte_count; i++) {
        value = value << 8 | at[i];
    }
    in->at += (size_t)byte_count;
    return value;
}

int read_u8(reader *in)
{
    return in->at < in->bytes.size ? in->bytes.data[in->at++] : (int)read_uint(in, 1);
}

int read_u16(reader *in)
{
    return (int)read_uint(in, 2);
}

int read_s16(reader *in)
{
    const int value = read_u16(in);
    return value > INT16_MAX ? value - 0x10000 : value;
}

int read_u24(reader *in)
{
    return (int)read_uint(in, 3);
}

ms_bytes read_counted_text(reader *in)
{
    return read_bytes(in, (size_t)read_u8(in));
}

ms_bytes read_terminated_text(reader *in)
{
    size_t length = 0;

    while (length < read_remaining(in) && in->bytes.data[in->at + length] != 0) {
        length++;
    }
    const ms_bytes text = read_bytes(in, length);
    read_u8(in);
    return text;
}

void read_seek(reader *in, size_t at)
{
    in->at = 0;
    read_bytes(in, at);
}

ms_size read_board_size(reader *in)
{
    ms_size size;

    size.width = read_u8(in);
    size.height = read_u8(in);
    size.mines = read_u16(in);
    return size;
}

ms_status read_mine_bitmap(reader *in, ms_layout *layout)
{
    const int cells = ms_cell_count(layout->size);
    const ms_bytes bits = read_bytes(in, (size_t)(cells + 7) / 8);
    int mines = 0;

    if (in->truncated) {
        return MS_TRUNCATED;
    }
    for (int cell = 0; cell < cells; cell++) {
        layout->mines[cell] = bits.data[cell / 8] >> (7 - cell % 8) & 1;
        mines += layout->mines[cell];
    }
    return mines == layout->size.mines ? MS_OK : MS_DAMAGED;
}

void ms_buffer_free(ms_buffer *buffer)
{
    free(buffer->data);
    *buffer = (ms_buffer){0};
}

bool buffer_reserve(ms_buffer *out, size_t size)
{
    if (!out->failed && size > out->capacity - out->size) {
        const size_t capacity = out->capacity * 2 + size + 256;
        uint8_t *grown = realloc(out->data, capacity);
        out->failed = grown == NULL;
        if (grown != NULL) {
            out->data = grown;
            out->capacity = capacity;
        }
    }
    return !out->failed;
}

void write_bytes(ms_buffer *out, const void *data, size_t size)
{
    if (size > 0 && buffer_reserve(out, size)) {
        memcpy(out->data + out->size, data, size);
        out->size += size;
    }
}

void write_uint(ms_buffer *out, uint64_t value, int byte_count)
{
    uint8_t bytes[8];

    for (int i = 0; i < byte_count; i++) {
        bytes[i] = (uint8_t)(value >> 8 * (byte_count - 1 - i));
    }
    write_bytes(out, bytes, (size_t)byte_count);
}

void write_u8(ms_buffer *out, int value)
{
    write_uint(out, (uint8_t)value, 1);
}

void write_u16(ms_buffer *out, int value)
{
    write_uint(out, (uint16_t)value, 2);
}

void write_text(ms_buffer *out, const char *text)
{
    write_bytes(out, text, strlen(text));
}

void write_counted_text(ms_buffer *out, const char *text)
{
    write_u8(out, (int)strlen(text));
    write_text(out, text);
}

void write_board_size(ms_buffer *out, ms_size size)
{
    write_u8(out, size.width);
    write_u8(out, size.height);
    write_u16(out, size.mines);
}

void write_mine_bitmap(ms_buffer *out, const ms_layout *layout)
{
    const int cells = ms_cell_count(layout->size);

    for (int first = 0; first < cells; first += 8) {
        int byte = 0;
        for (int bit = 0; bit < 8 && first + bit < cells; bit++) {
            byte |= layout->mines[first + bit] << (7 - bit);
        }
        write_u8(out, byte);
    }
}

void write_format(ms_buffer *out, const char *format, ...)
{
    char line[256];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    write_text(out, line);
}

bool bytes_start_with(ms_bytes bytes, const char *prefix)
{
    return bytes.size >= strlen(prefix) && memcmp(bytes.data, prefix, strlen(prefix)) == 0;
}
