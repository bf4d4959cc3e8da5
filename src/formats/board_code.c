/* Board codes, "MS1-", and challenge codes, "MSC1-". Both go on in Crockford's base 32, which
 * survives case changes and line breaks. */
#include "formats/hash.h"
#include "formats/import.h"
#include "formats/lines.h"

#include <string.h>

enum { CODE_VERSION = 1, DIGIT_BITS = 5, CHECK_BITS = 20, NO_START = 0xFFFF, TIME_WIDTH_BITS = 5 };

static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

typedef struct {
    ms_buffer *out; /* when writing */
    ms_bytes text;  /* when reading */
    unsigned digit;
    int bit_count;
    bool truncated;
    bool masked; /* digits are mixed with `mask`, so that nothing of the board shows in them */
    ms_random mask;
} bit_stream;

static unsigned next_mask(bit_stream *s)
{
    return s->masked ? (unsigned)(ms_random_next(&s->mask) >> (64 - DIGIT_BITS)) : 0;
}

static void begin_mask(bit_stream *s, unsigned seed)
{
    s->masked = true;
    s->mask = ms_random_from_seed(seed);
}

static void put_bits(bit_stream *s, unsigned value, int count)
{
    while (count-- > 0) {
        s->digit = s->digit << 1 | (value >> count & 1);
        if (++s->bit_count == DIGIT_BITS) {
            write_u8(s->out, digits[s->digit ^ next_mask(s)]);
            s->digit = 0;
            s->bit_count = 0;
        }
    }
}

static unsigned next_digit(bit_stream *s)
{
    s->text = scan_trim(s->text);
    int c = s->text.size > 0 ? scan_lower(s->text.data[0]) : '?';

    c = c == 'o' ? '0' : c;
    c = c == 'i' || c == 'l' ? '1' : c;
    for (unsigned value = 0; value < 1U << DIGIT_BITS; value++) {
        if (scan_lower(digits[value]) == c) {
            scan_skip(&s->text, 1);
            return value ^ next_mask(s);
        }
    }
    s->truncated = true;
    return 0;
}

static int get_bits(bit_stream *s, int count)
{
    unsigned value = 0;

    while (count-- > 0) {
        if (s->bit_count == 0) {
            s->digit = next_digit(s);
            s->bit_count = DIGIT_BITS;
        }
        value = value << 1 | (s->digit >> --s->bit_count & 1);
    }
    return (int)value;
}

/* Gaps are Rice coded. This many low bits suit `count` of them that add up to `total`. */
static int low_bits(int count, int total)
{
    int bits = 0;

    while (count > 0 && (int64_t)count << (bits + 1) <= total) {
        bits++;
    }
    return bits;
}

static void put_gap(bit_stream *s, unsigned gap, int bits)
{
    for (unsigned high = gap >> bits; high > 0; high--) {
        put_bits(s, 1, 1);
    }
    put_bits(s, 0, 1);
    put_bits(s, gap, bits);
}

/* Gives up once the gap is past `most`. */
static int64_t get_gap(bit_stream *s, int bits, int64_t most)
{
    int64_t gap = 0;

    while (gap <= most && get_bits(s, 1)) {
        gap += INT64_C(1) << bits;
    }
    return gap + get_bits(s, bits);
}

static unsigned check_value(const ms_layout *layout, int start)
{
    const uint32_t sum =
        hash_checksum((ms_bytes){layout->mines, (size_t)ms_cell_count(layout->size)});
    return (sum ^ sum >> 16 ^ (unsigned)start << 4 ^ (unsigned)layout->size.width) &
           ((1U << CHECK_BITS) - 1);
}

static unsigned challenge_check_value(const ms_layout *layout, int start, const ms_pace *pace)
{
    ms_random mix = ms_random_from_seed(check_value(layout, start));

    for (int i = 0; i < pace->steps; i++) {
        mix = ms_random_from_seed(ms_random_next(&mix) ^ (uint64_t)pace->at_ms[i]);
    }
    return (unsigned)(ms_random_next(&mix) >> (64 - CHECK_BITS));
}

static void put_board(bit_stream *s, const ms_layout *layout, int start)
{
    const int bits = low_bits(layout->size.mines, ms_cell_count(layout->size));
    unsigned gap = 0;

    put_bits(s, (unsigned)layout->size.width, 8);
    put_bits(s, (unsigned)layout->size.height, 8);
    put_bits(s, (unsigned)layout->size.mines, 16);
    put_bits(s, (unsigned)start, 16);
    for (int cell = 0; cell < ms_cell_count(layout->size); cell++) {
        if (layout->mines[cell]) {
            put_gap(s, gap, bits);
        }
        gap = layout->mines[cell] ? 0 : gap + 1;
    }
}

static ms_status finish_code(bit_stream *s)
{
    put_bits(s, 0, (DIGIT_BITS - s->bit_count) % DIGIT_BITS);
    return buffer_status(s->out);
}

ms_status ms_board_code_write(const ms_layout *layout, int start_cell, ms_buffer *out)
{
    const int start = start_cell == MS_NO_CELL ? NO_START : start_cell;
    bit_stream s = {.out = out};

    write_format(out, "MS%d-", CODE_VERSION);
    put_board(&s, layout, start);
    put_bits(&s, check_value(layout, start), CHECK_BITS);
    return finish_code(&s);
}

/* A pace for the board, with no times yet. MS_BAD_CELL if a race cannot begin at `start`. */
static ms_status empty_pace(const ms_layout *layout, int start, ms_pace *pace)
{
    ms_measures measures = {0};

    if (start < 0 || start >= ms_cell_count(layout->size) || layout->mines[start]) {
        return MS_BAD_CELL;
    }
    const ms_status status = ms_measure(layout, NULL, &measures);
    *pace = (ms_pace){.bbbv = measures.bbbv,
                      .steps = measures.bbbv < MS_PACE_STEPS ? measures.bbbv : MS_PACE_STEPS};
    return status;
}

ms_status ms_challenge_code_write(const ms_layout *layout, int start_cell, const ms_pace *pace,
                                  ms_buffer *out)
{
    bit_stream s = {.out = out};
    ms_pace empty;
    const ms_status status = empty_pace(layout, start_cell, &empty);

    if (status != MS_OK || pace->bbbv != empty.bbbv || pace->steps != empty.steps) {
        return status != MS_OK ? status : MS_DAMAGED;
    }
    for (int i = 0; i < pace->steps; i++) {
        if (pace->at_ms[i] < (i > 0 ? pace->at_ms[i - 1] : 0)) {
            return MS_DAMAGED;
        }
    }
    const int32_t total_ms = pace->at_ms[pace->steps - 1];
    const unsigned check = challenge_check_value(layout, start_cell, pace);
    write_format(out, "MSC%d-", CODE_VERSION);
    put_bits(&s, check, CHECK_BITS);
    begin_mask(&s, check);
    put_board(&s, layout, start_cell);
    put_bits(&s, (unsigned)low_bits(1, total_ms) + 1, TIME_WIDTH_BITS);
    put_bits(&s, (unsigned)total_ms, low_bits(1, total_ms) + 1);
    for (int i = 0; i < pace->steps - 1; i++) {
        put_gap(&s, (unsigned)(pace->at_ms[i] - (i > 0 ? pace->at_ms[i - 1] : 0)),
                low_bits(pace->steps, total_ms));
    }
    return finish_code(&s);
}

/* Moves past the next "MS<version>-" or "MSC<version>-" that starts a word. */
static bool find_code(ms_bytes *text, int *version, bool *challenge)
{
    for (bool in_word = false; text->size > 0; scan_skip(text, 1)) {
        ms_bytes rest = *text;
        const int c = scan_lower(text->data[0]);
        if (!in_word && c == 'm') {
            *challenge = scan_word(&rest, "msc");
            if ((*challenge || scan_word(&rest, "ms")) && rest.size > 0 &&
                scan_is_digit(rest.data[0]) && scan_number(&rest, version) &&
                scan_word(&rest, "-")) {
                *text = rest;
                return true;
            }
        }
        in_word = c >= 'a' && c <= 'z';
    }
    return false;
}

static ms_status get_board(bit_stream *s, import *im, int *start)
{
    ms_size size;
    int64_t cell = 0;

    size.width = get_bits(s, 8);
    size.height = get_bits(s, 8);
    size.mines = get_bits(s, 16);
    *start = get_bits(s, 16);
    const int cells = ms_cell_count(size);
    const ms_status status = ms_size_check(size) == MS_OK ? import_size(im, size) : MS_DAMAGED;
    for (int i = 0; i < size.mines && status == MS_OK; i++) {
        cell += get_gap(s, low_bits(size.mines, cells), cells - cell);
        if (cell >= cells) {
            return MS_DAMAGED;
        }
        im->document.replay.layout.mines[cell++] = 1;
    }
    return status == MS_OK && *start != NO_START && *start >= cells ? MS_DAMAGED : status;
}

static ms_status get_challenge(bit_stream *s, import *im, int *start)
{
    const ms_layout *layout = &im->document.replay.layout;
    const unsigned check = (unsigned)get_bits(s, CHECK_BITS);
    ms_pace *pace = &im->document.pace;
    int64_t at_ms = 0;

    begin_mask(s, check);
    ms_status status = get_board(s, im, start);
    if (status == MS_OK) {
        status = empty_pace(layout, *start, pace);
    }
    if (status != MS_OK) {
        return status == MS_BAD_CELL ? MS_DAMAGED : status;
    }
    const int32_t total_ms = get_bits(s, get_bits(s, TIME_WIDTH_BITS));
    for (int i = 0; i < pace->steps - 1; i++) {
        at_ms += get_gap(s, low_bits(pace->steps, total_ms), total_ms - at_ms);
        if (at_ms > total_ms) {
            return MS_DAMAGED;
        }
        pace->at_ms[i] = (int32_t)at_ms;
    }
    pace->at_ms[pace->steps - 1] = total_ms;
    return check == challenge_check_value(layout, *start, pace) ? MS_OK : MS_DAMAGED;
}

static ms_status read_code(import *im, ms_bytes text, bool challenge)
{
    bit_stream s = {.text = text};
    int start = NO_START;
    ms_status status = challenge ? get_challenge(&s, im, &start) : get_board(&s, im, &start);

    if (status == MS_OK && !challenge &&
        (unsigned)get_bits(&s, CHECK_BITS) != check_value(&im->document.replay.layout, start)) {
        status = MS_DAMAGED;
    }
    im->document.start_cell = start == NO_START ? MS_NO_CELL : start;
    return s.truncated ? MS_TRUNCATED : status;
}

ms_status board_code_read(import *im)
{
    /* A few bytes can stand for the largest board, which takes a while to give up on. */
    enum { MOST_TRIES = 8 };
    ms_bytes text = im->in.bytes;
    ms_status status = MS_UNKNOWN_FORMAT;
    int version = 0;
    bool challenge = false;

    for (int i = 0; i < MOST_TRIES && (i == 0 || board_code_may_be_none(status)) &&
                    find_code(&text, &version, &challenge);
         i++) {
        import_restart_as_board(im);
        if (version == CODE_VERSION) {
            status = read_code(im, text, challenge);
        } else if (i == 0) {
            status = version > CODE_VERSION ? MS_NEWER_VERSION : MS_NO_CODE;
        }
    }
    return status;
}
