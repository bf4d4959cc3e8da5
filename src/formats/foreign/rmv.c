/* RMV, from Viennasweeper. */
#include "formats/foreign/modes.h"
#include "formats/import.h"

enum {
    CODE_TIMESTAMP = 0,
    CODE_LAST_MOUSE = 7,
    CODE_FIRST_CELL = 9,
    CODE_LOST = 15,
    CODE_ABANDONED = 17,
    CODE_LAST_CELL = 27,
    CODE_SHORT_MOVE = 28
};
enum { V1_BOARD_X = 12, V1_BOARD_Y = 56 };

typedef enum {
    SECTION_RESULT,
    SECTION_PROGRAM,
    SECTION_PLAYER,
    SECTION_BOARD,
    SECTION_FLAGS,
    SECTION_PROPERTIES,
    SECTION_EXTENSIONS,
    SECTION_COUNT
} section;

typedef struct {
    int version;
    int time_ms;
    int x;
    int y;
    bool started;
} pointer;

static ms_status emit_mouse(import *im, pointer *p, ms_event_kind kind)
{
    /* The list begins after the press that starts the game. */
    const ms_status status =
        p->started ? MS_OK : import_event(im, MS_EVENT_LEFT_DOWN, p->time_ms, p->x, p->y);

    p->started = true;
    return status == MS_OK ? import_event(im, kind, p->time_ms, p->x, p->y) : status;
}

static ms_status read_event(import *im, pointer *p, int code)
{
    reader *in = &im->in;

    if (code == CODE_TIMESTAMP && p->version == 1) {
        read_bytes(in, 4);
    } else if (code >= 1 && code <= CODE_LAST_MOUSE) {
        p->time_ms = read_u24(in);
        read_u8(in);
        p->x = p->version == 1 ? read_u16(in) - V1_BOARD_X : read_s16(in);
        p->y = p->version == 1 ? read_u16(in) - V1_BOARD_Y : read_s16(in);
        return emit_mouse(im, p, (ms_event_kind)(code - 1));
    } else if (code == CODE_SHORT_MOVE && p->version == 2) {
        p->time_ms += read_u8(in);
        const int step = read_u8(in);
        p->x += (step >> 4 ^ 8) - 8;
        p->y += ((step & 15) ^ 8) - 8;
        return emit_mouse(im, p, MS_EVENT_MOVE);
    } else if (code >= CODE_FIRST_CELL && code <= CODE_LAST_CELL) {
        read_bytes(in, 2);
    } else {
        return MS_BAD_EVENT;
    }
    return MS_OK;
}

static ms_status read_events(import *im, int version)
{
    pointer p = {.version = version};
    ms_status status = MS_OK;

    while (status == MS_OK) {
        const int code = read_u8(&im->in);
        if (im->in.truncated) {
            return MS_TRUNCATED;
        }
        if (code >= CODE_LOST && code <= CODE_ABANDONED) {
            im->document.replay.stated_time_ms = read_u24(&im->in);
            break;
        }
        status = read_event(im, &p, code);
    }
    return status;
}

static ms_status read_pre_flags(import *im, ms_bytes flags)
{
    reader in = {.bytes = flags};
    ms_status status = MS_OK;

    for (int left = flags.size > 0 ? read_u16(&in) : 0; left > 0 && status == MS_OK; left--) {
        const int64_t column = read_u8(&in);
        const int64_t row = read_u8(&in);
        status = in.truncated ? MS_DAMAGED
                              : import_event(im, MS_EVENT_PRE_FLAG, 0, column * im->cell_px,
                                             row * im->cell_px);
    }
    return status;
}

static ms_status read_sections(import *im, int version, const ms_bytes sections[SECTION_COUNT])
{
    const ms_bytes properties = sections[SECTION_PROPERTIES];
    reader player = {.bytes = sections[SECTION_PLAYER]};

    im->in = (reader){.bytes = sections[SECTION_BOARD]};
    const int64_t started_at_s = (int64_t)read_uint(&im->in, 4);
    ms_status status = import_size(im, read_board_size(&im->in));
    if (status == MS_OK) {
        status = import_mine_list(im, COLUMN_FIRST, 0);
    }
    if (status != MS_OK) {
        return status;
    }
    if (properties.size > 2 && mode_read_number(properties.data[2], &im->document) != MS_OK) {
        return MS_UNSUPPORTED_MODE;
    }
    if (version == 2 && properties.size > 6) {
        im->cell_px = properties.data[6];
    }
    im->document.replay.started_at_s = started_at_s;
    im->document.replay.marks = properties.size > 0 && properties.data[0] != 0;
    if (read_u16(&player) > 0) {
        const bool utf8 = version == 2 || (properties.size > 4 && properties.data[4] == 1);
        import_player(im, read_counted_text(&player), utf8 ? NAME_UTF8 : NAME_SYSTEM);
    }
    return im->cell_px > 0 ? read_pre_flags(im, sections[SECTION_FLAGS]) : MS_DAMAGED;
}

ms_status rmv_read(import *im)
{
    reader *in = &im->in;
    ms_bytes sections[SECTION_COUNT];
    size_t sizes[SECTION_COUNT] = {0};

    if (!bytes_start_with(read_bytes(in, 4), "*rmv")) {
        return MS_UNKNOWN_FORMAT;
    }
    const int version = read_u16(in);
    if (version != 1 && version != 2) {
        return in->truncated ? MS_TRUNCATED : MS_NEWER_VERSION;
    }
    read_bytes(in, version == 1 ? 4 : 6);
    for (int i = 0; i < SECTION_COUNT - 1; i++) {
        sizes[i + (version == 1 ? SECTION_RESULT : SECTION_PROGRAM)] = (size_t)read_u16(in);
    }
    read_bytes(in, 6);
    for (int i = 0; i < SECTION_COUNT; i++) {
        sections[i] = read_bytes(in, sizes[i]);
    }
    const reader events = *in;
    const ms_status status = in->truncated ? MS_TRUNCATED : read_sections(im, version, sections);
    *in = events;
    return status == MS_OK ? read_events(im, version) : status;
}
