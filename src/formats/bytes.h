/* Big-endian reading and writing. Both sides remember their first failure, so that one check
 * covers a whole record. */
#ifndef FORMATS_BYTES_H
#define FORMATS_BYTES_H

#include "minesweeper/formats.h"

/* To GCC on Windows, plain "printf" means the old runtime's, which lacks C99's formats. That is
 * the one in use unless the build asks for MinGW's. */
#if defined(__clang__) || !__USE_MINGW_ANSI_STDIO
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#endif

typedef struct {
    ms_bytes bytes;
    size_t at;
    bool truncated;
} reader;

static inline size_t read_remaining(const reader *in)
{
    return in->bytes.size - in->at;
}

static inline ms_bytes buffer_bytes(const ms_buffer *buffer)
{
    return (ms_bytes){buffer->data, buffer->size};
}

static inline ms_status buffer_status(const ms_buffer *buffer)
{
    return buffer->failed ? MS_NO_MEMORY : MS_OK;
}

/* For the logs, which are read whole while the player waits: the caller has checked the length. */
#define TWO_BYTES_AT(at) ((uint32_t)(at)[0] << 8 | (at)[1])
#define FOUR_BYTES_AT(at) (TWO_BYTES_AT(at) << 16 | TWO_BYTES_AT((at) + 2))

/* Past the end, reads give 0 or nothing. */
ms_bytes read_bytes(reader *in, size_t count);
uint64_t read_uint(reader *in, int byte_count);
int read_u8(reader *in);
int read_u16(reader *in);
int read_s16(reader *in);
int read_u24(reader *in);
ms_bytes read_counted_text(reader *in);
ms_bytes read_terminated_text(reader *in);
void read_seek(reader *in, size_t at);

/* A byte each for width and height, and two for the mines. Not checked. */
ms_size read_board_size(reader *in);

/* One bit per cell, highest bit first. */
ms_status read_mine_bitmap(reader *in, ms_layout *layout);

/* Makes room for `size` more bytes, unless the buffer fails. */
bool buffer_reserve(ms_buffer *out, size_t size);

void write_bytes(ms_buffer *out, const void *data, size_t size);
void write_uint(ms_buffer *out, uint64_t value, int byte_count);
void write_u8(ms_buffer *out, int value);
void write_u16(ms_buffer *out, int value);
void write_text(ms_buffer *out, const char *text);
void write_counted_text(ms_buffer *out, const char *text);
void write_board_size(ms_buffer *out, ms_size size);
void write_mine_bitmap(ms_buffer *out, const ms_layout *layout);

/* For short lines: the result is cut at 255 bytes. */
PRINTF_LIKE(2) void write_format(ms_buffer *out, const char *format, ...);

bool bytes_start_with(ms_bytes bytes, const char *prefix);

#endif
