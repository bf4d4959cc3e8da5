#include "library/named_log.h"

#include "formats/envelope.h"
#include "library/keeper.h"

#include <stdio.h>

#define PIECE_TAG "MSWL"
enum { FORMAT_VERSION = 1 };

static stored_name path_of(const char *name)
{
    stored_name path;

    snprintf(path.text, sizeof path.text, "logs/%s.log", name);
    return path;
}

bool named_log_append(library *lib, const char *name, ms_bytes piece)
{
    const stored_name path = path_of(name);
    ms_buffer frame = {.failed = piece.size > NAMED_LOG_MAX_PIECE_BYTES};
    const size_t start = envelope_begin(&frame, PIECE_TAG, FORMAT_VERSION);

    write_bytes(&frame, piece.data, piece.size);
    envelope_close(&frame, start);
    return keeper_write(lib, (file_change){.kind = CHANGE_APPEND, .path = path.text}, &frame);
}

ms_status named_log_read(library *lib, const char *name, ms_buffer *pieces)
{
    ms_buffer file = {0};
    const ms_status status = keeper_read_log(lib, path_of(name).text, 0, &file);
    reader in = {.bytes = buffer_bytes(&file)};
    reader piece;

    while (status == MS_OK &&
           envelope_next(&in, PIECE_TAG, FORMAT_VERSION, NAMED_LOG_MAX_PIECE_BYTES, &piece)) {
        write_bytes(pieces, piece.bytes.data, piece.bytes.size);
    }
    ms_buffer_free(&file);
    return status == MS_OK ? buffer_status(pieces) : status;
}
