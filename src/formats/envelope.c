#include "formats/envelope.h"

#include "formats/hash.h"

#include <string.h>

enum { TAG_BYTES = 4, HEADER_BYTES = 9, CHECKSUM_BYTES = 4 };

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
    write_uint(out, hash_checksum((ms_bytes){out->data + start, end - start}), 4);
}

ms_status envelope_open(reader *in, const char *tag, int version, size_t max_bytes,
                        reader *contents)
{
    const size_t left = in->bytes.size - in->at;
    const uint8_t *frame = left >= TAG_BYTES ? in->bytes.data + in->at : NULL;

    if (frame == NULL || memcmp(frame, tag, TAG_BYTES) != 0) {
        return MS_DAMAGED;
    }
    const size_t length = left >= HEADER_BYTES ? FOUR_BYTES_AT(frame + TAG_BYTES + 1) : 0;
    if (length > max_bytes) {
        return MS_DAMAGED;
    }
    const size_t checked = HEADER_BYTES + length;
    if (left < checked + CHECKSUM_BYTES) {
        return MS_TRUNCATED;
    }
    *contents = (reader){.bytes = {frame + HEADER_BYTES, length}};
    in->at += checked + CHECKSUM_BYTES;
    if (frame[TAG_BYTES] == 0 ||
        FOUR_BYTES_AT(frame + checked) != hash_checksum((ms_bytes){frame, checked})) {
        return MS_DAMAGED;
    }
    return frame[TAG_BYTES] > version ? MS_NEWER_VERSION : MS_OK;
}

int envelope_version(const reader *contents)
{
    return contents->bytes.data[TAG_BYTES - HEADER_BYTES];
}

bool envelope_next(reader *in, const frame_kind *kind, reader *contents)
{
    for (size_t at = in->at; at < in->bytes.size;) {
        reader frame = {in->bytes, at, false};
        const ms_status status =
            envelope_open(&frame, kind->tag, kind->version, kind->max_bytes, contents);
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

size_t envelope_inspect(ms_bytes log, const frame_kind *kind, ms_buffer *newer)
{
    size_t damaged = 0;
    reader contents;

    for (size_t at = 0; at < log.size;) {
        reader frame = {log, at, false};
        const ms_status status =
            envelope_open(&frame, kind->tag, kind->version, kind->max_bytes, &contents);
        const bool whole = status == MS_OK || status == MS_NEWER_VERSION;
        if (status == MS_NEWER_VERSION) {
            write_bytes(newer, log.data + at, frame.at - at);
        }
        damaged += !whole;
        at = whole ? frame.at : at + 1;
    }
    return damaged;
}
