#include "library/keeper.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { ID_DIGITS = 16, MAX_LOG_BYTES = 1 << 30 };

stored_name keeper_name(const char *before, uint64_t id, const char *after)
{
    stored_name name;

    snprintf(name.text, sizeof name.text, "%s%016" PRIx64 "%s", before, id, after);
    return name;
}

const char *keeper_parse_id(const char *text, uint64_t *id)
{
    if (strspn(text, "0123456789abcdef") < ID_DIGITS) {
        return NULL;
    }
    *id = 0;
    for (int i = 0; i < ID_DIGITS; i++) {
        *id = *id << 4 | (uint64_t)(text[i] <= '9' ? text[i] - '0' : text[i] - 'a' + 10);
    }
    return text + ID_DIGITS;
}

bool keeper_write(library *lib, file_change change, ms_buffer *bytes)
{
    const bool whole = !bytes->failed && bytes->size > 0;

    if (whole) {
        change.bytes = buffer_bytes(bytes);
        lib->store->change(lib->store, &change);
    }
    ms_buffer_free(bytes);
    return whole;
}

static const ms_status read_statuses[] = {[READ_DONE] = MS_OK,
                                          [READ_MISSING] = MS_NO_MOVES,
                                          [READ_TOO_LARGE] = MS_FILE_TOO_LARGE,
                                          [READ_FAILED] = MS_CANCELLED};

ms_status keeper_read(library *lib, const char *path, ms_buffer *bytes)
{
    return read_statuses[lib->store->read(lib->store, path, 0, MS_MAX_FILE_BYTES, bytes)];
}

ms_status keeper_read_log(library *lib, const char *path, size_t offset, ms_buffer *bytes)
{
    const read_result result = lib->store->read(lib->store, path, offset, MAX_LOG_BYTES, bytes);
    return result == READ_MISSING ? buffer_status(bytes) : read_statuses[result];
}

void keeper_list(library *lib, listing_kind kind, const listed_game *game)
{
    ms_buffer bytes = {0};

    listing_write(kind, game, &bytes);
    keeper_write(
        lib,
        (file_change){.kind = CHANGE_APPEND, .path = HISTORY_PATH, .vital = kind == LISTING_END},
        &bytes);
}
