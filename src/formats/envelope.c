#include "formats/envelope.h"

enum { TAG_BYTES = 4, HEADER_BYTES = 9 };

size_t envelope_begin(ms_buffer *out, const char *tag, int version)
{
    const size_t start = out->size;

    write_text(out, tag);
    write_u8(out, version);
    write_uint(out, 0, 4);
    return start;
}

void envelope_close(ms_buffer *out, size_t start)
{
    if (out->failed) {
        return;
    }
    const size_t end = out->size;
    out->size = start + HEADER_BYTES - 4;
    write_uint(out, end - start - HEADER_BYTES, 4);
    out->size = end;
    write_uint(out, bytes_checksum((ms_bytes){out->data + start, end - start}), 4);
}

ms_status envelope_open(reader *in, const char *tag, int version, size_t max_bytes,
                        reader *contents)
{
    const size_t start = in->at;

    if (!bytes_start_with(read_bytes(in, TAG_BYTES), tag)) {
        return MS_DAMAGED;
    }
    const int found_version = read_u8(in);
    const size_t length = (size_t)read_uint(in, 4);
    if (length > max_bytes) {
        return MS_DAMAGED;
    }
    *contents = (reader){.bytes = read_bytes(in, length)};
    const uint64_t checksum = read_uint(in, 4);
    if (in->truncated) {
        return MS_TRUNCATED;
    }
    if (found_version == 0 ||
        checksum != bytes_checksum((ms_bytes){in->bytes.data + start, HEADER_BYTES + length})) {
        return MS_DAMAGED;
    }
    return found_version > version ? MS_NEWER_VERSION : MS_OK;
}

int envelope_version(const reader *contents)
{
    return contents->bytes.data[TAG_BYTES - HEADER_BYTES];
}

bool envelope_next(reader *in, const char *tag, int version, size_t max_bytes, reader *contents)
{
    for (size_t at = in->at; at < in->bytes.size;) {
        reader frame = {in->bytes, at, false};
        const ms_status status = envelope_open(&frame, tag, version, max_bytes, contents);
        if (status != MS_OK && status != MS_NEWER_VERSION) {
            at++;
            continue;
        }
        at = in->at = frame.at;
        if (status == MS_OK) {
            return true;
        }
    }
    return false;
}
