#include "formats/backup_file.h"

#include "formats/envelope.h"

#include <string.h>

enum { FORMAT_VERSION = 1, HEAD_BYTES = 9, CHECK_BYTES = 4, NUMBER_AND_KIND_BYTES = 5 };
enum { STRETCH_BYTES = 4 << 20 };

static void hand_over(backup_writer *w)
{
    w->status = w->status == MS_OK ? buffer_status(&w->waiting) : w->status;
    if (w->status == MS_OK && !w->write(w->context, buffer_bytes(&w->waiting))) {
        w->status = MS_CANCELLED;
    }
    w->waiting.size = 0;
}

void backup_write_part(backup_writer *w, backup_part kind, ms_bytes head, ms_bytes body)
{
    const size_t start = envelope_begin(&w->waiting, BACKUP_TAG, FORMAT_VERSION);

    write_uint(&w->waiting, w->parts++, 4);
    write_u8(&w->waiting, (int)kind);
    write_bytes(&w->waiting, head.data, head.size);
    write_bytes(&w->waiting, body.data, body.size);
    envelope_close(&w->waiting, start);
    if (w->cancelled != NULL && *w->cancelled) {
        w->status = MS_CANCELLED;
    }
    if (w->waiting.size >= STRETCH_BYTES || kind == BACKUP_END) {
        hand_over(w);
    }
}

ms_status backup_write_end(backup_writer *w)
{
    backup_write_part(w, BACKUP_END, (ms_bytes){0}, (ms_bytes){0});
    ms_buffer_free(&w->waiting);
    return w->status;
}

/* MS_TRUNCATED if the file has fewer bytes left. */
static ms_status need(backup_reader *r, size_t count)
{
    const size_t left = r->window.size - r->at;

    if (left >= count) {
        return MS_OK;
    }
    if (left > 0) {
        memmove(r->window.data, r->window.data + r->at, left);
    }
    r->window.size = left;
    r->at = 0;
    if (!r->read(r->context, r->window_end, count - left + STRETCH_BYTES, &r->window)) {
        return r->window.failed ? MS_NO_MEMORY : MS_UNREADABLE;
    }
    r->window_end += r->window.size - left;
    return r->window.size >= count ? MS_OK : MS_TRUNCATED;
}

static ms_status read_frame(backup_reader *r, reader *contents)
{
    ms_status status = need(r, HEAD_BYTES);

    if (r->parts == 0 && (status == MS_OK || status == MS_TRUNCATED) &&
        !bytes_start_with(buffer_bytes(&r->window), BACKUP_TAG)) {
        return r->window.size == 0 ? MS_EMPTY_FILE : MS_UNKNOWN_FORMAT;
    }
    if (status != MS_OK) {
        return status;
    }
    const size_t length = FOUR_BYTES_AT(r->window.data + r->at + HEAD_BYTES - 4);
    const size_t most = BACKUP_MAX_PART_BYTES + NUMBER_AND_KIND_BYTES;
    status = length <= most ? need(r, HEAD_BYTES + length + CHECK_BYTES) : MS_DAMAGED;
    reader in = {buffer_bytes(&r->window), r->at, false};
    status =
        status == MS_OK ? envelope_open(&in, BACKUP_TAG, FORMAT_VERSION, most, contents) : status;
    r->at = in.at;
    return status;
}

ms_status backup_read_part(backup_reader *r, backup_part *kind, reader *contents)
{
    const ms_status status = read_frame(r, contents);

    if (status != MS_OK) {
        return status;
    }
    const uint64_t number = read_uint(contents, 4);
    *kind = (backup_part)read_u8(contents);
    if (contents->truncated || number != r->parts++ || *kind < r->latest || *kind > BACKUP_END) {
        return MS_DAMAGED;
    }
    r->latest = *kind;
    if (*kind != BACKUP_END) {
        return MS_OK;
    }
    *contents = (reader){0};
    const ms_status more = need(r, 1);
    if (more == MS_OK || more == MS_TRUNCATED) {
        return more == MS_OK ? MS_DAMAGED : MS_OK;
    }
    return more;
}

void backup_rewind(backup_reader *r)
{
    ms_buffer_free(&r->window);
    *r = (backup_reader){.read = r->read, .context = r->context};
}
