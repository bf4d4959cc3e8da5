/* EVF, from Metasweeper. Versions 0 to 4 are read, and version 3 is written. */
#include "formats/export.h"
#include "formats/foreign/modes.h"
#include "formats/import.h"
#include "formats/lines.h"

#include <inttypes.h>

enum {
    CODE_MIDDLE_UP = 7,
    CODE_PRE_FLAG = 8,
    CODE_SECOND_DOWN = 9,
    CODE_LEFT_CHANGES = 10,
    CODE_LAST_MOUSE = 12,
    CODE_FIRST_ENDING = 81,
    CODE_FIRST_CELL = 100,
    CODE_NUMBER = 200,
    CODE_TEXT = 201,
    CODE_PAUSE = 255
};
enum { FLAG_WON = 0x80, FLAG_NO_FLAGS = 0x10, FLAG_CONVERTED = 0x08, FLAG_NO_MARKS = 0x80 };
enum { LATEST_VERSION = 4, MAX_TIME_MS = 0xFFFFFF };

typedef struct {
    int64_t time_ms;
    int64_t x;
    int64_t y;
    bool held[3];
} pointer;

static ms_status emit_mouse(import *im, pointer *p, int code)
{
    ms_event_kind kind = code == CODE_PRE_FLAG ? MS_EVENT_PRE_FLAG : MS_EVENT_SECOND_DOWN;

    if (code > CODE_LAST_MOUSE) {
        return MS_BAD_EVENT;
    }
    if (code >= CODE_LEFT_CHANGES) {
        const int button = code - CODE_LEFT_CHANGES;
        code = 2 + 2 * button + p->held[button];
    }
    if (code <= CODE_MIDDLE_UP) {
        kind = (ms_event_kind)(code - 1);
    }
    if (code >= 2 && code <= CODE_MIDDLE_UP) {
        p->held[code / 2 - 1] = code % 2 == 0;
    } else if (code == CODE_SECOND_DOWN) {
        p->held[0] = p->held[1] = true;
    }
    return import_event(im, kind, p->time_ms, p->x, p->y);
}

static ms_status read_absolute_events(import *im)
{
    pointer p = {0};
    ms_status status = MS_OK;

    for (int code; status == MS_OK && (code = read_u8(&im->in)) != 0 && code != 255;) {
        p.time_ms = read_u24(&im->in);
        p.x = read_u16(&im->in);
        p.y = read_u16(&im->in);
        status = emit_mouse(im, &p, code);
    }
    return status;
}

static ms_status read_relative_events(import *im)
{
    reader *in = &im->in;
    pointer p = {0};
    ms_status status = MS_OK;

    for (int code; status == MS_OK && (code = read_u8(in)) != 0;) {
        p.time_ms += code == CODE_PAUSE ? read_u16(in) : read_u8(in);
        if (code <= CODE_LAST_MOUSE) {
            p.x += read_s16(in);
            p.y += read_s16(in);
            status = emit_mouse(im, &p, code);
        } else if (code >= CODE_FIRST_CELL && code <= CODE_TEXT) {
            read_bytes(in, code == CODE_NUMBER ? 10 : 2);
            if (code == CODE_TEXT) {
                read_terminated_text(in);
            }
        } else if (code < CODE_FIRST_ENDING || (code > CODE_TEXT && code != CODE_PAUSE)) {
            status = MS_BAD_EVENT;
        }
    }
    return status;
}

static void skip_texts(reader *in, int count)
{
    for (int i = 0; i < count; i++) {
        read_terminated_text(in);
    }
}

/* Decimal microseconds, as a rule; anything else is unknown. */
static int64_t parse_start_s(ms_bytes text)
{
    enum { MOST_DIGITS = 18 };
    int64_t start_us = 0;

    for (size_t i = 0; i < text.size; i++) {
        if (i == MOST_DIGITS || !scan_is_digit(text.data[i])) {
            return 0;
        }
        start_us = start_us * 10 + (text.data[i] - '0');
    }
    return start_us / 1000000;
}

static void read_description(import *im, int version, bool converted)
{
    reader *in = &im->in;
    ms_replay *replay = &im->document.replay;

    if (version < 4) {
        replay->stated_time_ms = read_u24(in);
        skip_texts(in, 1);
        import_player(im, read_terminated_text(in), NAME_UTF8);
        skip_texts(in, 2);
        replay->started_at_s = parse_start_s(read_terminated_text(in));
        skip_texts(in, version >= 2 ? 3 : 2);
        return;
    }
    replay->stated_time_ms = (int32_t)(read_uint(in, 4) & INT32_MAX);
    read_bytes(in, 2);
    replay->started_at_s = (int64_t)(read_uint(in, 8) / 1000000);
    read_bytes(in, 8);
    skip_texts(in, converted ? 3 : 1);
    import_player(im, read_terminated_text(in), NAME_UTF8);
    skip_texts(in, 2);
    read_bytes(in, (size_t)read_u16(in));
}

ms_status evf_read(import *im)
{
    reader *in = &im->in;
    const int version = read_u8(in);
    const int flags = read_u8(in);

    if (version > LATEST_VERSION) {
        return version < 16 ? MS_NEWER_VERSION : MS_UNKNOWN_FORMAT;
    }
    read_bytes(in, version >= 3);
    const ms_size turned = read_board_size(in);
    im->cell_px = read_u8(in);
    const int mode = read_u16(in);
    read_u16(in);
    ms_status status = import_size(im, (ms_size){turned.height, turned.width, turned.mines});
    if (status != MS_OK) {
        return status;
    }
    if (mode_read_number(mode, &im->document) != MS_OK || im->cell_px == 0) {
        return im->cell_px == 0 ? MS_DAMAGED : MS_UNSUPPORTED_MODE;
    }
    read_description(im, version, flags & FLAG_CONVERTED);
    status = read_mine_bitmap(in, &im->document.replay.layout);
    if (status != MS_OK || version < 4) {
        return status != MS_OK ? status : read_absolute_events(im);
    }
    skip_texts(in, read_u16(in));
    return read_relative_events(im);
}

static void write_header(const ms_document *document, const ms_summary *summary, ms_buffer *out)
{
    const ms_replay *replay = &document->replay;
    const ms_size size = replay->layout.size;
    const uint64_t start_us = (uint64_t)replay->started_at_s * 1000000;

    write_u8(out, 3);
    write_u8(out, (summary->phase == MS_WON ? FLAG_WON : 0) |
                      (summary->clicks.right == 0 ? FLAG_NO_FLAGS : 0));
    write_u8(out, FLAG_NO_MARKS);
    write_board_size(out, (ms_size){size.height, size.width, size.mines});
    write_u8(out, MS_CELL_UNITS);
    write_u16(out, mode_number(document));
    write_u16(out, summary->measures.bbbv);
    write_uint(out, (uint64_t)summary->time_ms, 3);
    write_bytes(out, EXPORT_PROGRAM, sizeof EXPORT_PROGRAM);
    write_text(out, replay->player);
    write_uint(out, 0, 3); /* ends the name, and two empty tags */
    write_format(out, "%" PRIu64, start_us);
    write_u8(out, 0);
    write_format(out, "%" PRIu64, start_us + (uint64_t)summary->time_ms * 1000);
    write_uint(out, 0, 3); /* likewise, with no country or device */
    write_mine_bitmap(out, &replay->layout);
}

ms_status evf_write(const ms_document *document, ms_buffer *out)
{
    ms_replay plain;
    ms_summary summary;
    const ms_status status = export_plain_events(&document->replay, false, &plain, &summary);
    if (status != MS_OK) {
        return status;
    }
    const bool fits = summary.time_ms <= MAX_TIME_MS &&
                      plain.events[plain.event_count - 1].time_ms <= MAX_TIME_MS;
    bool pressed = false;

    write_header(document, &summary, out);
    for (int i = 0; i < plain.event_count && fits; i++) {
        const ms_event event = plain.events[i];
        pressed = pressed || event.kind != MS_EVENT_MOVE;
        if (pressed) {
            write_u8(out, event.kind + 1);
            write_uint(out, (uint64_t)event.time_ms, 3);
            write_u16(out, event.x);
            write_u16(out, event.y);
        }
    }
    write_u8(out, 255);
    ms_replay_free(&plain);
    return fits ? MS_OK : MS_TOO_LONG;
}
