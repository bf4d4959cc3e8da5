#include "formats/best_time.h"

#include "formats/envelope.h"
#include "formats/name.h"

#define BEST_TIME_TAG "MSWB"
/* Version 2 adds a byte of flags. */
enum { FORMAT_VERSION = 2, MAX_BYTES = 512, FLAG_HAD_PAUSE = 1, FLAG_IMPORTED = 2 };

ms_status best_time_write(const best_time *t, ms_buffer *out)
{
    const size_t start = envelope_begin(out, BEST_TIME_TAG, FORMAT_VERSION);

    write_uint(out, t->id, 8);
    write_uint(out, (uint64_t)t->won_at_s, 5);
    write_uint(out, (uint64_t)t->time_ms, 4);
    write_u16(out, t->bbbv);
    write_u8(out, t->from_winmine);
    write_counted_text(out, t->name);
    write_u8(out, t->had_pause * FLAG_HAD_PAUSE | t->imported * FLAG_IMPORTED);
    envelope_close(out, start);
    return buffer_status(out);
}

ms_status best_time_read(ms_bytes bytes, best_time *t)
{
    reader outer = {.bytes = bytes};
    reader in;
    best_time result = {0};
    const ms_status status = envelope_open(&outer, BEST_TIME_TAG, FORMAT_VERSION, MAX_BYTES, &in);

    if (status != MS_OK) {
        return status;
    }
    result.id = read_uint(&in, 8);
    result.won_at_s = (int64_t)read_uint(&in, 5);
    const uint64_t time_ms = read_uint(&in, 4);
    result.bbbv = read_u16(&in);
    result.from_winmine = read_u8(&in) != 0;
    name_clean(read_counted_text(&in), result.name);
    const int flags = envelope_version(&in) > 1 ? read_u8(&in) : 0;
    result.had_pause = flags & FLAG_HAD_PAUSE;
    result.imported = result.from_winmine || (flags & FLAG_IMPORTED);
    if (in.truncated || time_ms > INT32_MAX) {
        return MS_DAMAGED;
    }
    result.time_ms = (int32_t)time_ms;
    *t = result;
    return MS_OK;
}

/* A tie goes to the earlier win. */
static bool beats(const best_time *a, const best_time *b)
{
    if (a->time_ms != b->time_ms) {
        return a->time_ms < b->time_ms;
    }
    return a->won_at_s != b->won_at_s ? a->won_at_s < b->won_at_s : a->id < b->id;
}

int best_table_insert(best_table *table, const best_time *t)
{
    int at = table->count;

    for (; at > 0 && beats(t, &table->best[at - 1]); at--) {
        if (at < BEST_TIMES_KEPT) {
            table->best[at] = table->best[at - 1];
        }
    }
    if (at == BEST_TIMES_KEPT) {
        return 0;
    }
    table->best[at] = *t;
    table->count += table->count < BEST_TIMES_KEPT;
    return at + 1;
}
