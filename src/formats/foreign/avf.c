/* AVF, from Minesweeper Arbiter. */
#include "formats/import.h"
#include "formats/timestamp.h"

#include <string.h>

enum { LEVEL_BEGINNER = 3, LEVEL_CUSTOM = 6, MARKS_ON = 17, EVENT_BYTES = 8, OLD_NAME_OFFSET = 20 };

static ms_status read_board(import *im)
{
    static const ms_size levels[] = {{8, 8, 10}, {16, 16, 40}, {30, 16, 99}};
    ms_size size;

    read_seek(&im->in, 5);
    const int level = read_u8(&im->in);
    if (level == LEVEL_CUSTOM) {
        size = read_board_size(&im->in);
        size.width++;
        size.height++;
    } else if (level >= LEVEL_BEGINNER && level < LEVEL_CUSTOM) {
        size = levels[level - LEVEL_BEGINNER];
    } else {
        return im->in.truncated ? MS_TRUNCATED : MS_UNKNOWN_FORMAT;
    }
    const ms_status status = import_size(im, size);
    return status == MS_OK ? import_mine_list(im, ROW_FIRST, 1) : status;
}

static bool seek_first_event(import *im)
{
    const uint8_t *data = im->in.bytes.data;
    const size_t size = im->in.bytes.size;
    size_t at = im->in.at;

    while (at + 2 < size &&
           (data[at] != '[' || data[at + 1] < '0' || data[at + 1] > '3' || data[at + 2] != '|')) {
        at++;
    }
    im->document.replay.marks = data[at - 2] == MARKS_ON;
    for (int64_t *started_at_s = &im->document.replay.started_at_s; at < size && data[at] != ']';
         at++) {
        if (data[at] == '|' && *started_at_s == 0) {
            *started_at_s = timestamp_parse((ms_bytes){data + at + 1, size - at - 1});
        }
    }
    do {
        at++;
    } while (at + 2 < size && (data[at + 1] > 1 || data[at + 2] != 1));
    read_seek(&im->in, at);
    return at + 2 < size;
}

static bool event_kind(int code, ms_event_kind *kind)
{
    static const uint8_t codes[][2] = {
        {1, MS_EVENT_MOVE},       {3, MS_EVENT_LEFT_DOWN},        {5, MS_EVENT_LEFT_UP},
        {9, MS_EVENT_RIGHT_DOWN}, {17, MS_EVENT_RIGHT_UP},        {33, MS_EVENT_MIDDLE_DOWN},
        {65, MS_EVENT_MIDDLE_UP}, {11, MS_EVENT_SHIFT_LEFT_DOWN}, {21, MS_EVENT_LEFT_UP},
        {145, MS_EVENT_RIGHT_UP}, {193, MS_EVENT_MIDDLE_UP}};

    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++) {
        if (codes[i][0] == code) {
            *kind = codes[i][1];
            return true;
        }
    }
    return false;
}

static ms_status read_events(import *im)
{
    for (;;) {
        const uint8_t *event = read_bytes(&im->in, EVENT_BYTES).data;
        ms_event_kind kind;
        if (im->in.truncated) {
            return MS_TRUNCATED;
        }
        const int seconds = event[6] << 8 | event[2];
        if (seconds == 0) {
            return MS_OK;
        }
        if (!event_kind(event[0], &kind)) {
            return MS_BAD_EVENT;
        }
        im->document.replay.stated_time_ms = (seconds - 1) * 1000 + event[4] * 10;
        const ms_status status = import_event(im, kind, im->document.replay.stated_time_ms,
                                              event[1] << 8 | event[3], event[5] << 8 | event[7]);
        if (status != MS_OK) {
            return status;
        }
    }
}

static size_t find_text(ms_bytes bytes, const char *text)
{
    size_t at = 0;

    while (at < bytes.size &&
           !bytes_start_with((ms_bytes){bytes.data + at, bytes.size - at}, text)) {
        at++;
    }
    return at;
}

/* The name ends at the last CR. Old versions have no CR before it, only the checksum. */
static void read_player(import *im)
{
    const ms_bytes footer = read_bytes(&im->in, read_remaining(&im->in));
    size_t end = footer.size;

    while (end > 0 && footer.data[end - 1] != '\r') {
        end--;
    }
    if (end-- == 0) {
        return;
    }
    size_t start = end;
    while (start > 0 && footer.data[start - 1] != '\r') {
        start--;
    }
    const size_t old_start = find_text(footer, "cs=") + OLD_NAME_OFFSET;
    if (find_text(footer, "Skin:") == footer.size && old_start <= end && old_start > start) {
        start = old_start;
    }
    if (start > 0) {
        import_player(im, (ms_bytes){footer.data + start, end - start}, NAME_SYSTEM);
    }
}

ms_status avf_read(import *im)
{
    ms_status status = read_board(im);

    if (status == MS_OK) {
        status = seek_first_event(im) ? read_events(im) : MS_TRUNCATED;
    }
    if (status == MS_OK) {
        read_player(im);
    }
    return status;
}
