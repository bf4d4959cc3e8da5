/* MVF, from Minesweeper Clone. It stores samples of the buttons' state, not events. */
#include "formats/import.h"
#include "formats/lines.h"
#include "formats/timestamp.h"

#include <math.h>

enum { HELD_LEFT = 1, HELD_MIDDLE = 2, HELD_RIGHT = 4, OLD_NAME_BYTES = 100 };
enum { MODE_DENSITY = 2, MODE_KNOWN_BOARD = 3, MODE_HELPED = 4 };

typedef struct {
    int held;
    int time_ms;
    int x;
    int y;
} sample;

static ms_status emit_sample(import *im, sample now, sample *previous)
{
    static const int buttons[3][2] = {{HELD_LEFT, MS_EVENT_LEFT_DOWN},
                                      {HELD_RIGHT, MS_EVENT_RIGHT_DOWN},
                                      {HELD_MIDDLE, MS_EVENT_MIDDLE_DOWN}};
    const int changes[2] = {now.held & ~previous->held, previous->held & ~now.held};
    ms_status status = MS_OK;

    if (now.held == previous->held && (now.x != previous->x || now.y != previous->y)) {
        status = import_event(im, MS_EVENT_MOVE, now.time_ms, now.x, now.y);
    }
    for (int i = 0; i < 6 && status == MS_OK; i++) {
        const int released = i / 3;
        if (changes[released] & buttons[i % 3][0]) {
            status = import_event(im, (ms_event_kind)(buttons[i % 3][1] + released), now.time_ms,
                                  now.x, now.y);
        }
    }
    *previous = now;
    return status;
}

static int read_coarse_time(reader *in)
{
    const int seconds = read_u16(in);
    return seconds * 1000 + read_u8(in) * 10;
}

/* Where each logical bit of a sample is stored. */
static void find_bit_order(int key, int bit_count, int order[48])
{
    const double a = sqrt(key);
    const double b = sqrt(key + 1000.0);
    const double c = sqrt(a + 1000);
    const double d = sqrt(b + 1000);
    const double values[6] = {cos(c + 1000),       sin(sqrt(b)), cos(c),
                              sin(sqrt(a) + 1000), cos(d),       sin(d)};
    int digits[48];
    int count = 0;

    for (int i = 0; i < 6; i++) {
        long number = lround(fabs(values[i]) * 1e8);
        for (int place = 7; place >= 0; place--, number /= 10) {
            digits[i * 8 + place] = (int)(number % 10);
        }
    }
    for (int digit = 0; digit <= 9; digit++) {
        for (int bit = 0; bit < bit_count; bit++) {
            if (digits[bit] == digit) {
                order[count++] = bit;
            }
        }
    }
}

static int field(uint64_t bits, int first, int last)
{
    return (int)(bits >> first & ((UINT64_C(1) << (last - first + 1)) - 1));
}

static sample unscramble(ms_bytes bytes, const int order[48])
{
    uint64_t bits = 0;

    for (size_t n = 0; n < bytes.size * 8; n++) {
        bits |= (uint64_t)(bytes.data[order[n] / 8] >> order[n] % 8 & 1) << n;
    }
    const int held = field(bits, 0, 0) * HELD_RIGHT + field(bits, 1, 1) * HELD_MIDDLE +
                     field(bits, 2, 2) * HELD_LEFT;
    if (bytes.size == 5) {
        return (sample){held, field(bits, 28, 37) * 1000 + field(bits, 21, 27) * 10,
                        field(bits, 12, 20), field(bits, 3, 11)};
    }
    return (sample){held, field(bits, 25, 46), field(bits, 14, 24) - 32, field(bits, 3, 13) - 32};
}

static int64_t read_date(reader *in)
{
    int fields[TIMESTAMP_FIELDS];

    fields[1] = read_u8(in);
    fields[2] = read_u8(in);
    fields[0] = read_u16(in);
    for (int i = 3; i < TIMESTAMP_FIELDS; i++) {
        fields[i] = read_u8(in);
    }
    return timestamp_of(fields);
}

static ms_status read_scrambled(import *im, size_t body_at, bool is_097)
{
    reader *in = &im->in;
    const size_t sample_bytes = is_097 ? 5 : 6;
    sample previous = {0};
    int order[48] = {0};

    read_seek(in, body_at);
    const int64_t started_at_s = read_date(in);
    read_u8(in);
    const int mode = read_u8(in);
    im->document.known_board = mode == MODE_KNOWN_BOARD;
    im->document.helped = mode == MODE_HELPED;
    im->document.dealing = mode == MODE_DENSITY ? MS_DEALING_DENSITY : MS_DEALING_USUAL;
    const int time_ms = is_097 ? read_coarse_time(in) : read_u24(in);
    read_bytes(in, is_097 ? 10 : 0);
    const bool marks = read_u8(in) != 0;
    ms_status status = import_size(im, read_board_size(in));
    if (status == MS_OK) {
        status = import_mine_list(im, COLUMN_FIRST, 1);
    }
    im->document.replay.stated_time_ms = time_ms;
    im->document.replay.started_at_s = started_at_s;
    im->document.replay.marks = marks;
    import_player(im, read_counted_text(in), NAME_SYSTEM);
    find_bit_order(read_u16(in), (int)sample_bytes * 8, order);
    for (int left = read_u24(in); left > 0 && status == MS_OK && !in->truncated; left--) {
        status = emit_sample(im, unscramble(read_bytes(in, sample_bytes), order), &previous);
    }
    return status;
}

/* Returns where the game time is, or 0 if the file is too short to have one. */
static size_t read_old_trailer(import *im)
{
    const uint8_t *end = im->in.bytes.data + im->in.bytes.size;
    const size_t room = read_remaining(&im->in);
    reader trailer = im->in;
    size_t back = 13;

    if (room >= 125 && !scan_is_digit(end[-1]) && !scan_is_digit(end[-22])) {
        back = 125;
    } else if (room >= 113 && end[-13] == ' ' && end[-12] == ' ' && end[-11] == ' ') {
        back = 113;
    } else if (room < back) {
        return 0;
    }
    read_seek(&trailer, trailer.bytes.size - back);
    im->document.replay.stated_time_ms = read_coarse_time(&trailer);
    import_player(im, read_bytes(&trailer, back > 13 ? OLD_NAME_BYTES : 0), NAME_SYSTEM);
    return trailer.bytes.size - back;
}

static ms_status read_old(import *im)
{
    reader *in = &im->in;
    sample previous = {0};
    ms_status status = import_size(im, read_board_size(in));

    if (status == MS_OK) {
        status = import_mine_list(im, COLUMN_FIRST, 0);
    }
    if (status != MS_OK) {
        return status;
    }
    im->document.replay.marks = read_u8(in) != 0;
    read_u8(in);
    const size_t samples_end = read_old_trailer(im);
    while (in->at + 8 <= samples_end && status == MS_OK) {
        const uint8_t *b = read_bytes(in, 8).data;
        const sample now = {b[2] & 7, b[0] * 1000 + b[1] * 10, b[3] << 8 | b[4], b[5] << 8 | b[6]};
        if (now.time_ms < previous.time_ms || now.time_ms > im->document.replay.stated_time_ms) {
            break;
        }
        status = emit_sample(im, now, &previous);
    }
    if (status != MS_OK || samples_end == 0) {
        return status != MS_OK ? status : MS_TRUNCATED;
    }
    return emit_sample(im, (sample){0, previous.time_ms, previous.x, previous.y}, &previous);
}

ms_status mvf_read(import *im)
{
    const ms_bytes file = im->in.bytes;

    if (file.size < 28) {
        return MS_TRUNCATED;
    }
    if (file.data[0] == 0 && file.data[1] == 0) {
        return read_scrambled(im, 7, true);
    }
    if (!bytes_start_with(file, "\x11\x4D")) {
        return read_old(im);
    }
    if (file.data[27] == '5' || file.data[27] == '8') {
        return read_scrambled(im, 74, true);
    }
    return file.data[27] == '6' || file.data[27] == '7' ? read_scrambled(im, 71, false)
                                                        : MS_NEWER_VERSION;
}
