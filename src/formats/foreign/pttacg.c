/* PTTACG strings: "b=SIZE&m=MINES", with a digit in base 32 for every five cells. */
#include "formats/import.h"
#include "formats/lines.h"

#include <string.h>

enum { MOST_SIDE = 100, MOST_SIZE_DIGITS = 6, CELLS_PER_DIGIT = 5 };
enum { MOST_DIGITS = MOST_SIDE * MOST_SIDE / CELLS_PER_DIGIT };

static const char digits[] = "0123456789abcdefghijklmnopqrstuv";

typedef struct {
    ms_size size; /* with no width if B is bad */
    int count;    /* of digits in M, even past those that are kept */
    bool bad;     /* M has a letter that is no digit, or a mine past the end */
    bool cut;     /* an ellipsis stands for the rest of M */
    uint8_t mines[MOST_DIGITS];
} pttacg;

static bool fits(ms_size size)
{
    return size.width >= 1 && size.height >= 1 && size.width <= MOST_SIDE &&
           size.height <= MOST_SIDE;
}

static int digits_needed(ms_size size)
{
    return (ms_cell_count(size) + CELLS_PER_DIGIT - 1) / CELLS_PER_DIGIT;
}

ms_status ms_pttacg_write(const ms_layout *layout, ms_buffer *out)
{
    const ms_size size = layout->size;
    ms_level level = MS_BEGINNER;

    if (!fits(size)) {
        return MS_BAD_PTTACG_SIZE;
    }
    while (level < MS_CUSTOM && (ms_level_size(level).width != size.width ||
                                 ms_level_size(level).height != size.height)) {
        level++;
    }
    if (level < MS_CUSTOM) {
        write_format(out, "b=%d&m=", (int)level + 1);
    } else {
        /* Readers split it in the middle, so the width may be one digit shorter and no more. */
        write_format(out, "b=%0*d%0*d&m=", 1 + (size.height == MOST_SIDE), size.width,
                     1 + (size.width >= 10) + (size.width == MOST_SIDE), size.height);
    }
    for (int cell = 0, value = 0; cell < digits_needed(size) * CELLS_PER_DIGIT; cell++) {
        value = (value << 1 | (cell < ms_cell_count(size) && layout->mines[cell])) & 31;
        if ((cell + 1) % CELLS_PER_DIGIT == 0) {
            write_u8(out, digits[value]);
        }
    }
    return buffer_status(out);
}

/* Of "b=3&m=" with any blanks that mail has put inside it, or 0. */
static size_t head_length(ms_bytes text)
{
    ms_bytes rest = text;
    int number = 0;

    if (!scan_word(&rest, "b") || !scan_word(&rest, "=")) {
        return 0;
    }
    while (scan_number(&rest, &number)) {
    }
    return (scan_word(&rest, "&amp;") || scan_word(&rest, "&")) && scan_word(&rest, "m") &&
                   scan_word(&rest, "=")
               ? text.size - rest.size
               : 0;
}

/* In lower case, terminated, and after a line break that ends every look back. */
static void write_plain(ms_bytes text, ms_buffer *plain)
{
    write_u8(plain, '\n');
    for (size_t at = 0, head_end = 0; at < text.size; at++) {
        const int c = scan_lower(text.data[at]);
        if (c == 'b') {
            head_end = at + head_length((ms_bytes){text.data + at, text.size - at});
        }
        if (c > ' ' || at >= head_end) {
            write_u8(plain, c != 0 ? c : ' ');
        }
    }
    write_u8(plain, 0);
}

static bool is_parameter(const char *at, int name)
{
    return at[0] == name && at[1] == '=' && scan_digit_value(at[-1]) == SCAN_NO_DIGIT;
}

static bool is_in_link(char c)
{
    return c > ' ' && c < 0x7F && strchr("\"'<>[]()?", c) == NULL;
}

/* The M that goes with a B: after it, or else before it. NULL if there is none. */
static const char *find_mines(const char *b)
{
    /* Past other parameters, but not so far that a long line takes for ever. */
    enum { FARTHEST = 2 * MOST_DIGITS };

    for (ptrdiff_t step = 1; step >= -1; step -= 2) {
        const char *at = b + step;
        for (int i = 0; i < FARTHEST && is_in_link(*at) && !is_parameter(at, 'b'); i++) {
            if (is_parameter(at, 'm')) {
                return at + 2;
            }
            at += step;
        }
    }
    return NULL;
}

static ms_size read_size(const char *b, size_t length)
{
    const uint8_t *text = (const uint8_t *)b;
    ms_size size = {0};

    if (length == 1 && *b >= '1' && *b <= '3') {
        size = ms_level_size((ms_level)(*b - '1'));
    } else if (length <= MOST_SIZE_DIGITS) {
        (void)scan_number(&(ms_bytes){text, length / 2}, &size.width);
        (void)scan_number(&(ms_bytes){text + length / 2, length - length / 2}, &size.height);
    }
    return fits(size) ? size : (ms_size){0};
}

static const char *read_digits(const char *at, pttacg *p)
{
    for (int value; (value = scan_digit_value(*at)) != SCAN_NO_DIGIT; at++, p->count++) {
        if (p->count < digits_needed(p->size)) {
            p->mines[p->count] = (uint8_t)value;
        }
        p->bad |= value > (p->count < digits_needed(p->size) ? 31 : 0);
    }
    return at;
}

/* Past the blanks, if they end a line that mail may have broken, or a word that a forum may have.
 */
static const char *find_rest(const char *at)
{
    enum { NARROWEST_BREAK = 40 };
    const char *next = at + strspn(at, " \r");
    const bool ends_line = *next == '\n';

    for (int back = 1; back <= NARROWEST_BREAK; back++) {
        if (at[-back] == '\n' || (at[-back] == ' ' && !ends_line)) {
            return NULL;
        }
    }
    next += ends_line ? 1 + strspn(next + 1, "\t ") : 0;
    return next > at ? next : NULL;
}

/* What follows belongs to it if that makes M exactly whole. Returns where its first part ends. */
static const char *read_mines(const char *at, pttacg *p)
{
    const char *end = at = read_digits(at, p);
    pttacg joined = *p;

    while (joined.count < digits_needed(p->size) && (at = find_rest(at)) != NULL) {
        at = read_digits(at, &joined);
    }
    if (joined.count == digits_needed(p->size) && !joined.bad) {
        *p = joined;
    }
    return end;
}

/* Takes the first whose M is whole, since forums show a link cut short before the link itself; or
 * else the first. */
static bool find_string(const char *text, pttacg *found)
{
    const char *start = text + strspn(text, "\r\n\t ");
    bool any = false;

    for (const char *at = start; *at != '\0'; at++) {
        const size_t length = is_parameter(at, 'b') ? strspn(at + 2, "0123456789") : 0;
        if (length == 0 || scan_digit_value(at[2 + length]) != SCAN_NO_DIGIT) {
            continue;
        }
        /* In a sentence, a B without an M is more likely algebra. */
        const char *mines = find_mines(at);
        if (mines == NULL && at != start && strchr("?&;", at[-1]) == NULL) {
            continue;
        }
        pttacg p = {.size = read_size(at + 2, length)};
        const char *end = mines != NULL ? read_mines(mines, &p) : at + 2 + length;
        const bool whole = p.size.width > 0 && p.count >= digits_needed(p.size);
        p.cut = !whole && strncmp(end + strspn(end, " &m"), "...", 3) == 0;
        if (whole || !any) {
            *found = p;
        }
        any = true;
        if (whole) {
            break;
        }
    }
    return any;
}

static ms_status lay_mines(import *im, const pttacg *p)
{
    ms_layout *layout = &im->document.replay.layout;
    const ms_status status = import_size(im, (ms_size){p->size.width, p->size.height, 0});

    for (int cell = 0; status == MS_OK && cell < digits_needed(p->size) * CELLS_PER_DIGIT; cell++) {
        if (p->mines[cell / CELLS_PER_DIGIT] << cell % CELLS_PER_DIGIT & 16) {
            if (cell >= ms_cell_count(p->size)) {
                return MS_BAD_PTTACG_MINES;
            }
            layout->mines[cell] = 1;
            layout->size.mines++;
        }
    }
    return status == MS_OK ? ms_size_check(layout->size) : status;
}

ms_status pttacg_read(import *im)
{
    ms_buffer plain = {0};
    pttacg p = {0};

    write_plain(im->in.bytes, &plain);
    const ms_status missing = plain.failed ? MS_NO_MEMORY : MS_UNKNOWN_FORMAT;
    const bool found = !plain.failed && find_string((const char *)plain.data, &p);
    ms_buffer_free(&plain);
    if (!found) {
        return missing;
    }
    import_restart_as_board(im);
    if (p.cut) {
        return MS_TRUNCATED;
    }
    if (p.size.width == 0) {
        return MS_BAD_PTTACG_SIZE;
    }
    return p.bad ? MS_BAD_PTTACG_MINES : lay_mines(im, &p);
}
