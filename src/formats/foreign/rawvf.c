/* RAWVF: a replay as text. */
#include "formats/export.h"
#include "formats/foreign/modes.h"
#include "formats/import.h"
#include "formats/lines.h"
#include "formats/name.h"
#include "formats/timestamp.h"

#include <string.h>

/* Other readers stop at 5 MB, which this many lines stay under. */
enum { MAX_WRITTEN_EVENTS = 130000, NOT_GIVEN = -1 };

static const char kind_names[][3] = {
    [MS_EVENT_MOVE] = "mv",        [MS_EVENT_LEFT_DOWN] = "lc",
    [MS_EVENT_LEFT_UP] = "lr",     [MS_EVENT_RIGHT_DOWN] = "rc",
    [MS_EVENT_RIGHT_UP] = "rr",    [MS_EVENT_MIDDLE_DOWN] = "mc",
    [MS_EVENT_MIDDLE_UP] = "mr",   [MS_EVENT_SHIFT_LEFT_DOWN] = "sc",
    [MS_EVENT_SWITCH_MARKS] = "mt"};

typedef struct {
    ms_size size;
    bool marks;
    bool super_click;
    ms_bytes player;
    int64_t started_at_s;
    int64_t time_ms;
} header;

static bool scan_key(ms_bytes *line, const char *key)
{
    ms_bytes rest = *line;

    if (!scan_word(&rest, key) || !scan_word(&rest, ":")) {
        return false;
    }
    *line = scan_trim(rest);
    return true;
}

static bool scan_time(ms_bytes *text, int64_t *time_ms)
{
    const bool negative = scan_word(text, "-");
    int seconds = 0;

    if (!scan_number(text, &seconds)) {
        return false;
    }
    *time_ms = (int64_t)seconds * 1000;
    if (scan_word(text, ".") || scan_word(text, ",")) {
        for (int64_t unit = 100; text->size > 0 && scan_is_digit(text->data[0]); unit /= 10) {
            *time_ms += (text->data[0] - '0') * unit;
            scan_skip(text, 1);
        }
    }
    *time_ms = negative ? -*time_ms : *time_ms;
    return true;
}

static bool is_board_line(ms_bytes line)
{
    return scan_key(&line, "board") && line.size == 0;
}

bool rawvf_recognise(ms_bytes text)
{
    line_reader lines = {text, 0};
    ms_bytes line;

    while (lines_next(&lines, &line)) {
        if (is_board_line(line)) {
            return true;
        }
    }
    return false;
}

static ms_status read_switch(ms_bytes value, bool *on)
{
    static const char words[][6] = {"on", "true", "yes", "1", "off", "false", "no", "0", ""};
    enum { FIRST_OFF = 4 };

    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (scan_equals(value, words[i])) {
            *on = i < FIRST_OFF;
            return MS_OK;
        }
    }
    return MS_UNSUPPORTED_MODE;
}

/* The headers that say by which rules the events are to be played. */
static ms_status read_rule_line(import *im, ms_bytes line, header *h)
{
    static const char cheats[][15] = {"autoflag", "lawnmower", "elmartechnique", "nonomouse",
                                      "superflag"};
    bool on = false;

    for (size_t i = 0; i < sizeof cheats / sizeof *cheats; i++) {
        if (scan_key(&line, cheats[i])) {
            return read_switch(line, &on) == MS_OK && !on ? MS_OK : MS_UNSUPPORTED_MODE;
        }
    }
    if (scan_key(&line, "lives")) {
        return scan_equals(line, "1") || (read_switch(line, &on) == MS_OK && !on)
                   ? MS_OK
                   : MS_UNSUPPORTED_MODE;
    }
    if (scan_key(&line, "marks") || scan_key(&line, "questionmarks")) {
        return read_switch(line, &h->marks);
    }
    if (scan_key(&line, "superclick")) {
        return read_switch(line, &h->super_click);
    }
    if (scan_key(&line, "mode") || scan_key(&line, "rule")) {
        return mode_read_name(line, &im->document);
    }
    if (scan_key(&line, "level")) {
        /* Some writers give the mode here. Any other name only repeats the size. */
        const ms_status status = mode_read_name(line, &im->document);
        const bool is_a_mode = scan_word(&line, "marathon") || scan_word(&line, "cheat");
        return status != MS_UNSUPPORTED_MODE || is_a_mode ? status : MS_OK;
    }
    return scan_key(&line, "rounds") ? MS_PRACTICE_SET : MS_OK;
}

static ms_status read_header_line(import *im, ms_bytes line, header *h)
{
    const struct {
        const char *key;
        int *value;
        int least;
    } numbers[] = {{"width", &h->size.width, 0},
                   {"height", &h->size.height, 0},
                   {"mines", &h->size.mines, 0},
                   {"squaresize", &im->cell_px, 1}};

    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        if (scan_key(&line, numbers[i].key)) {
            const bool valid = scan_number(&line, numbers[i].value) && line.size == 0;
            return valid && *numbers[i].value >= numbers[i].least ? MS_OK : MS_BAD_NUMBER;
        }
    }
    if (scan_key(&line, "player")) {
        h->player = line;
    } else if (scan_key(&line, "timestamp")) {
        h->started_at_s = timestamp_parse(line);
    } else if (scan_key(&line, "time")) {
        (void)scan_time(&line, &h->time_ms);
    } else {
        return read_rule_line(im, line, h);
    }
    return MS_OK;
}

static ms_status read_header(import *im, line_reader *lines, header *h)
{
    ms_status status = MS_OK;
    ms_bytes line;

    while (status == MS_OK) {
        if (!lines_next(lines, &line)) {
            return h->size.width == NOT_GIVEN ? MS_NO_SIZE : MS_TRUNCATED;
        }
        if (is_board_line(line)) {
            break;
        }
        status = read_header_line(im, line, h);
    }
    if (status == MS_UNSUPPORTED_MODE) {
        char clean[MS_NAME_BYTES];
        name_clean(line, clean);
        name_copy(im->error.header, sizeof im->error.header, clean);
    }
    if (status == MS_OK) {
        const ms_size size = {h->size.width, h->size.height,
                              h->size.mines != NOT_GIVEN ? h->size.mines : 0};
        status = size.width >= 0 && size.height >= 0 ? import_size(im, size) : MS_NO_SIZE;
    }
    im->document.replay.marks = h->marks;
    im->document.replay.started_at_s = h->started_at_s;
    import_player(im, h->player, NAME_UTF8);
    return status;
}

static size_t count_row_cells(ms_bytes line)
{
    size_t count = 0;

    while (count < line.size && (line.data[count] == '0' || line.data[count] == '*')) {
        count++;
    }
    return count;
}

static ms_status read_board(import *im, line_reader *lines, int stated_mines)
{
    ms_layout *layout = &im->document.replay.layout;
    const size_t width = (size_t)layout->size.width;
    int mines = 0;
    ms_bytes line;

    for (int row = 0; row < layout->size.height; row++) {
        if (!lines_next(lines, &line) || scan_key(&line, "events")) {
            return import_mismatch(im, MS_MISSING_ROWS, row, layout->size.height);
        }
        if (count_row_cells(line) != line.size) {
            return import_mismatch(im, MS_BAD_CELL, (int)count_row_cells(line) + 1, 0);
        }
        if (line.size != width) {
            return import_mismatch(im, MS_BAD_ROW_LENGTH, (int)line.size, layout->size.width);
        }
        for (size_t x = 0; x < width; x++) {
            layout->mines[(size_t)row * width + x] = line.data[x] == '*';
            mines += line.data[x] == '*';
        }
    }
    line_reader next = *lines;
    if (lines_next(&next, &line) && line.size == width && count_row_cells(line) == width) {
        *lines = next;
        return import_mismatch(im, MS_EXTRA_ROWS, 0, layout->size.height);
    }
    if (stated_mines != NOT_GIVEN && mines != stated_mines) {
        return import_mismatch(im, MS_WRONG_MINE_COUNT, mines, stated_mines);
    }
    layout->size.mines = mines;
    return ms_size_check(layout->size);
}

static bool scan_signed(ms_bytes *text, int *value)
{
    const bool negative = scan_word(text, "-");
    const bool found = scan_number(text, value);

    *value = negative ? -*value : *value;
    return found;
}

static bool scan_kind(ms_bytes *text, ms_event_kind *kind)
{
    for (*kind = 0; *kind <= MS_EVENT_SWITCH_MARKS; (*kind)++) {
        ms_bytes rest = *text;
        if (kind_names[*kind][0] != '\0' && scan_word(&rest, kind_names[*kind]) &&
            (rest.size == 0 || rest.data[0] <= ' ' || rest.data[0] == '(')) {
            *text = rest;
            return true;
        }
    }
    return false;
}

static ms_status read_event(import *im, ms_bytes line)
{
    int64_t time_ms = 0;
    ms_event_kind kind;
    int x = 0;
    int y = 0;

    /* Revision 7 has two ways to lay other mines during a recording. */
    ms_bytes rest = line;
    if (is_board_line(line) || (scan_word(&rest, "reset") && scan_number(&rest, &x))) {
        return MS_PRACTICE_SET;
    }
    if (!scan_time(&line, &time_ms) || !scan_kind(&line, &kind)) {
        return MS_OK;
    }
    while (line.size > 0 && line.data[0] != '(') {
        scan_skip(&line, 1);
    }
    const bool placed = scan_word(&line, "(") && scan_signed(&line, &x) && scan_signed(&line, &y) &&
                        scan_word(&line, ")");
    return placed || kind == MS_EVENT_SWITCH_MARKS ? import_event(im, kind, time_ms, x, y)
                                                   : MS_BAD_EVENT;
}

/* A click with Shift held chords everywhere. So once each plain click on an open cell is one of
 * those, the game needs no setting to be played, kept or written. */
static ms_status restate_super_clicks(ms_replay *replay)
{
    ms_play play;
    ms_event *press = NULL;
    const ms_status status = ms_replay_begin(replay, &play);

    if (status != MS_OK) {
        return status;
    }
    for (int i = 0; i < replay->event_count; i++) {
        ms_event *event = &replay->events[i];
        ms_gesture trial = play.gesture;
        const ms_move move = ms_gesture_feed(&trial, &play.game.view, *event);
        press = event->kind == MS_EVENT_LEFT_DOWN ? event : press;
        if (press != NULL && move.kind == MS_MOVE_OPEN && move.cell != MS_NO_CELL &&
            ms_is_open(play.game.view.cells[move.cell])) {
            press->kind = MS_EVENT_SHIFT_LEFT_DOWN;
            play.gesture.shift = true;
        }
        ms_play_feed(&play, *event);
    }
    ms_game_free(&play.game);
    return MS_OK;
}

/* The header's time may be rounded, so the event that ends a game is the better witness. A game
 * that was given up has no such event, and its clock ran on after the last one. */
static int32_t game_time_ms(const ms_summary *summary, int64_t header_ms)
{
    const bool ran_on =
        summary->phase == MS_PLAYING && header_ms > summary->time_ms && header_ms <= INT32_MAX;

    return ran_on ? (int32_t)header_ms : summary->time_ms;
}

ms_status rawvf_read(import *im)
{
    line_reader lines = {im->in.bytes, 0};
    header h = {.size = {NOT_GIVEN, NOT_GIVEN, NOT_GIVEN}};
    ms_status status = read_header(im, &lines, &h);
    ms_summary summary;
    ms_bytes line;

    if (status == MS_OK) {
        status = read_board(im, &lines, h.size.mines);
    }
    while (status == MS_OK && lines_next(&lines, &line)) {
        status = read_event(im, line);
    }
    im->error.line = lines.number;
    if (status == MS_OK && h.super_click) {
        status = restate_super_clicks(&im->document.replay);
    }
    if (status == MS_OK) {
        status = ms_replay_summarise(&im->document.replay, &summary);
    }
    const int32_t time_ms = status == MS_OK ? game_time_ms(&summary, h.time_ms) : 0;
    if (time_ms > 0) {
        im->document.replay.stated_time_ms = time_ms;
    }
    return status;
}

static void write_figures(const ms_summary *s, ms_buffer *out)
{
    write_format(out, "Time: %d.%03d\nBBBV: %d\nSolved3BV: %d\n", s->time_ms / 1000,
                 s->time_ms % 1000, s->measures.bbbv, s->measures.solved_bbbv);
    if (s->time_ms > 0) {
        const int64_t rate = (int64_t)s->measures.solved_bbbv * 1000000 / s->time_ms;
        write_format(out, "BBBVS: %d.%03d\n", (int)(rate / 1000), (int)(rate % 1000));
    }
    write_format(out, "LeftClicks: %d\nRightClicks: %d\nDoubleClicks: %d\n", s->clicks.left,
                 s->clicks.right, s->clicks.chord);
    if (s->phase >= MS_WON) {
        write_format(out, "Status: %s\n", s->phase == MS_WON ? "Won" : "Lost");
    }
}

static void write_header(const ms_document *document, const ms_replay *replay,
                         const ms_summary *summary, ms_buffer *out)
{
    const timestamp_text started = timestamp_format(replay->started_at_s);
    const ms_size size = replay->layout.size;

    write_text(out, "RawVF_Version: Rev6\nProgram: " EXPORT_PROGRAM "\n");
    if (replay->player[0] != '\0') {
        write_format(out, "Player: %s\n", replay->player);
    }
    if (started.text[0] != '\0') {
        write_format(out, "Timestamp: %s\n", started.text);
    }
    write_format(out, "Level: %s\nWidth: %d\nHeight: %d\nMines: %d\nMarks: %s\n",
                 mode_level_name(size), size.width, size.height, size.mines,
                 replay->marks ? "On" : "Off");
    write_figures(summary, out);
    if (document->rule != MS_RULE_SAFE) {
        write_format(out, "Rule: %s\n", mode_rule_name(document->rule));
    }
    write_format(out, "Mode: %s\nBoard:\n", mode_name(document));
    for (int cell = 0; cell < ms_cell_count(size); cell++) {
        write_u8(out, replay->layout.mines[cell] ? '*' : '0');
        write_text(out, (cell + 1) % size.width == 0 ? "\n" : "");
    }
    write_text(out, "Events:\n");
}

ms_status rawvf_write(const ms_document *document, ms_buffer *out)
{
    ms_replay plain;
    ms_summary summary;
    const ms_status status = export_plain_events(&document->replay, true, &plain, &summary);
    int moves = 0;

    if (status != MS_OK) {
        return status;
    }
    for (int i = 0; i < plain.event_count; i++) {
        moves += plain.events[i].kind == MS_EVENT_MOVE;
    }
    /* Pointer movement is thinned out to fit; clicks never are. */
    const int room = MAX_WRITTEN_EVENTS - (plain.event_count - moves);
    const int move_stride = moves / (room > 0 ? room : 1) + 1;
    write_header(document, &plain, &summary, out);
    for (int i = 0; i < plain.event_count; i++) {
        const ms_event e = plain.events[i];
        if (e.kind != MS_EVENT_MOVE || --moves % move_stride == 0) {
            write_format(out, "%d.%03d %s %d %d (%d %d)\n", e.time_ms / 1000, e.time_ms % 1000,
                         kind_names[e.kind], e.x / MS_CELL_UNITS + 1, e.y / MS_CELL_UNITS + 1, e.x,
                         e.y);
        }
    }
    ms_replay_free(&plain);
    return MS_OK;
}
