/* Picks the reader or writer. */
#include "formats/export.h"
#include "formats/foreign/modes.h"
#include "formats/import.h"
#include "formats/lines.h"
#include "formats/name.h"
#include "formats/timestamp.h"
#include "formats/game_file.h"
#include "formats/pasted.h"

#include <string.h>

/* The writable formats come first, in their order. */
static const struct {
    char extension[7];
    uint8_t format;
} known[] = {{".mbf", MS_FORMAT_MBF}, {".mine", MS_FORMAT_MINE}, {".rawvf", MS_FORMAT_RAWVF},
             {".evf", MS_FORMAT_EVF}, {".abf", MS_FORMAT_MBF},   {".avf", MS_FORMAT_AVF},
             {".mvf", MS_FORMAT_MVF}, {".rmv", MS_FORMAT_RMV},   {".evfs", MS_FORMAT_EVFS}};

ms_format ms_format_of_name(const char *file_name)
{
    const char *dot = strrchr(file_name, '.');

    for (size_t i = 0; i < sizeof known / sizeof *known && dot != NULL; i++) {
        if (scan_equals(name_bytes(dot), known[i].extension)) {
            return known[i].format;
        }
    }
    return MS_FORMAT_UNKNOWN;
}

bool ms_format_is_writable(ms_format format)
{
    return format >= MS_FORMAT_MBF && format <= MS_FORMAT_EVF;
}

static ms_status read_tidy_copy(import *im, ms_buffer *tidy)
{
    if (tidy->data == NULL) {
        pasted_tidy(im->in.bytes, tidy);
        im->in.bytes = buffer_bytes(tidy);
    }
    return buffer_status(tidy);
}

static ms_status read_rows(import *im, ms_format format, ms_buffer *tidy)
{
    const ms_bytes text = im->in.bytes;

    /* A reply may quote another game below its own. */
    if (!rawvf_recognise(text) && !mine_recognise(text)) {
        pasted_unquote(tidy);
    }
    if (format == MS_FORMAT_MINE ? mine_recognise(text)
                                 : !rawvf_recognise(text) && mine_recognise(text)) {
        return mine_read(im);
    }
    if (format == MS_FORMAT_RAWVF || rawvf_recognise(text)) {
        return rawvf_read(im);
    }
    return format == MS_FORMAT_MINE ? MS_NO_SIZE : MS_UNKNOWN_FORMAT;
}

/* `otherwise` is the result if the text holds neither. */
static ms_status read_code_or_link(import *im, ms_buffer *tidy, ms_status otherwise)
{
    if (read_tidy_copy(im, tidy) != MS_OK) {
        return MS_NO_MEMORY;
    }
    pasted_unquote(tidy);
    pasted_unescape(tidy);
    im->in.bytes = buffer_bytes(tidy);
    const ms_status as_code = board_code_read(im);
    if (as_code != MS_UNKNOWN_FORMAT && !board_code_may_be_none(as_code)) {
        return as_code;
    }
    const ms_status as_link = pttacg_read(im);
    if (as_link != MS_UNKNOWN_FORMAT) {
        return as_link;
    }
    return as_code != MS_UNKNOWN_FORMAT ? as_code : otherwise;
}

static ms_status read_text(import *im, ms_format format)
{
    ms_buffer decoded = {0};
    ms_buffer tidy = {0};
    ms_status status = lines_decode(&im->in.bytes, im->options.decode, &decoded);

    /* A replay may be long, and most need no copy. */
    if (status == MS_OK && !(rawvf_recognise(im->in.bytes) && pasted_is_tidy(im->in.bytes))) {
        status = read_tidy_copy(im, &tidy);
    }
    const ms_bytes text = im->in.bytes;
    if (status == MS_OK && scan_trim(text).size == 0) {
        status = MS_EMPTY_FILE;
    } else if (status == MS_OK) {
        const bool is_wide = text.size > 1 && memchr(text.data, 0, 2) != NULL;
        status =
            format != MS_FORMAT_UNKNOWN && is_wide ? MS_NOT_TEXT : read_rows(im, format, &tidy);
    }
    /* A line above a code, such as "30x16x99" or "Board:", can look like another format. */
    if (status == MS_UNKNOWN_FORMAT || status == MS_NO_SIZE ||
        (format == MS_FORMAT_UNKNOWN && (status == MS_BAD_CELL || status == MS_MISSING_ROWS))) {
        status = read_code_or_link(im, &tidy, status);
    }
    ms_buffer_free(&decoded);
    ms_buffer_free(&tidy);
    return status;
}

static ms_status read_any(import *im, ms_format format)
{
    const ms_bytes file = im->in.bytes;

    if (file.size == 0 || file.size > MS_MAX_FILE_BYTES) {
        return file.size == 0 ? MS_EMPTY_FILE : MS_FILE_TOO_LARGE;
    }
    if (bytes_start_with(file, GAME_FILE_TAG)) {
        return saved_game_import(im);
    }
    switch (bytes_start_with(file, "*rmv") ? MS_FORMAT_RMV : format) {
    case MS_FORMAT_MBF:
        return mbf_read(im);
    case MS_FORMAT_EVF:
        return evf_read(im);
    case MS_FORMAT_EVFS:
        return evfs_read(im);
    case MS_FORMAT_AVF:
        return avf_read(im);
    case MS_FORMAT_MVF:
        return mvf_read(im);
    case MS_FORMAT_RMV:
        return rmv_read(im);
    default:
        break;
    }
    const ms_status status = read_text(im, format);
    /* MBF has no signature, and a small board's bytes are all blanks. */
    if (format == MS_FORMAT_UNKNOWN &&
        (status == MS_UNKNOWN_FORMAT || status == MS_NOT_TEXT || status == MS_EMPTY_FILE) &&
        file.size >= 4 && file.size == 4 + 2 * (size_t)(file.data[2] << 8 | file.data[3])) {
        im->in.bytes = file;
        return mbf_read(im);
    }
    return status;
}

ms_status ms_document_read_with(ms_bytes bytes, ms_format format, const ms_read_options *options,
                                ms_document *document, ms_error *error)
{
import im = {.in = {.bytes = bytes }, .options = * options, .cell_px = MS_CELL_UNITS };

    im.document = (ms_document){.kind = MS_DOCUMENT_REPLAY, .start_cell = MS_NO_CELL};
    ms_status status = read_any(&im, format);

    if (status == MS_OK && im.in.truncated) {
        status = MS_TRUNCATED;
    }
    if (status == MS_OK && im.document.kind == MS_DOCUMENT_REPLAY) {
        status = ms_replay_normalise(&im.document.replay);
    }
    *error = status == MS_OK ? (ms_error){0} : im.error;
    error->status = status;
    if (status == MS_OK) {
        *document = im.document;
    } else {
        ms_document_free(&im.document);
    }
    return status;
}

ms_status ms_document_read(ms_bytes bytes, ms_format format, ms_decoder decode,
                           ms_document *document, ms_error *error)
{
    const ms_read_options options = {decode, .system_code_page = MS_CODE_PAGE_WESTERN};

    return ms_document_read_with(bytes, format, &options, document, error);
}

ms_status ms_document_position(const ms_document *document, ms_view *view)
{
    const ms_replay *replay = &document->replay;
    ms_play play;

    if (document->view.cells != NULL) {
        return ms_view_copy(view, &document->view);
    }
    ms_status status = ms_replay_begin(replay, &play);
    if (status == MS_OK) {
        ms_replay_seek(replay, replay->event_count, &play);
        if (play.game.phase == MS_LOST) {
            ms_replay_seek(replay, replay->event_count - 1, &play);
        }
        status = ms_view_copy(view, &play.game.view);
        ms_game_free(&play.game);
    }
    return status;
}

static ms_status write_position(const ms_document *document, ms_buffer *out)
{
    ms_view view;
    const ms_status status = ms_document_position(document, &view);

    if (status == MS_OK) {
        mine_write(&view, document->kind == MS_DOCUMENT_POSITION ? NULL : &document->replay.layout,
                   out);
        ms_view_free(&view);
    }
    return status;
}

ms_status ms_document_write(const ms_document *document, ms_format format, ms_buffer *out)
{
    ms_status status = MS_OK;

    if (!ms_format_is_writable(format)) {
        status = MS_UNKNOWN_FORMAT;
    } else if (format == MS_FORMAT_MINE) {
        status = write_position(document, out);
    } else if (document->kind == MS_DOCUMENT_POSITION) {
        status = MS_NO_LAYOUT;
    } else if (format == MS_FORMAT_MBF) {
        mbf_write(&document->replay.layout, out);
    } else if (format == MS_FORMAT_EVF) {
        status = evf_write(document, out);
    } else {
        status = rawvf_write(document, out);
    }
    return status == MS_OK ? buffer_status(out) : status;
}

static void write_safe_name(const char *player, ms_buffer *out)
{
    char clean[MS_NAME_BYTES];

    name_clean(name_bytes(player), clean);
    write_text(out, clean[0] != '\0' ? " " : "");
    for (const uint8_t *c = (const uint8_t *)clean; *c != '\0'; c++) {
        /* U+202A to U+202E and U+2066 to U+2069 turn text around, which can fake an extension. */
        const bool turns = c[0] == 0xE2 && ((c[1] == 0x80 && c[2] >= 0xAA && c[2] <= 0xAE) ||
                                            (c[1] == 0x81 && c[2] >= 0xA6 && c[2] <= 0xA9));
        write_u8(out, turns || strchr("<>:\"/\\|?*", *c) != NULL ? '_' : *c);
        c += turns ? 2 : 0;
    }
}

static ms_status describe_game(const ms_document *document, int utc_offset_min, ms_buffer *out)
{
    static const char outcomes[][12] = {" unfinished", " unfinished", "", " lost"};
    const ms_replay *replay = &document->replay;
    ms_summary s;
    const ms_status status = ms_replay_summarise(replay, &s);

    if (status != MS_OK) {
        return status;
    }
    write_format(out, "%s %d.%02ds 3BV %d", outcomes[s.phase], s.time_ms / 1000,
                 s.time_ms % 1000 / 10, s.measures.bbbv);
    if (document->rule >= MS_RULE_NO_GUESS) {
        write_format(out, " %s", mode_rule_name(document->rule));
    }
    write_safe_name(replay->player, out);
    if (timestamp_format(replay->started_at_s).text[0] != '\0') {
        const timestamp_text local =
            timestamp_format(replay->started_at_s + (int64_t)utc_offset_min * 60);
        write_format(out, " %.*s", TIMESTAMP_DATE_LENGTH, local.text);
    }
    return MS_OK;
}

ms_status ms_document_file_name(const ms_document *document, ms_format format, int utc_offset_min,
                                char name[MS_FILE_NAME_BYTES])
{
    static const char levels[][13] = {"Beginner", "Intermediate", "Expert"};
    const ms_size size = document->replay.layout.size;
    ms_buffer text = {0};
    ms_status status = MS_OK;

    if (!ms_format_is_writable(format)) {
        return MS_UNKNOWN_FORMAT;
    }
    /* Starting so, the name is never one that Windows reserves. */
    if (ms_level_of(size) == MS_CUSTOM) {
        write_format(&text, "%dx%dx%d", size.width, size.height, size.mines);
    } else {
        write_text(&text, levels[ms_level_of(size)]);
    }
    if (document->kind == MS_DOCUMENT_REPLAY) {
        status = describe_game(document, utc_offset_min, &text);
    } else {
        write_text(&text, document->kind == MS_DOCUMENT_BOARD ? " board" : " position");
    }
    write_text(&text, known[format - MS_FORMAT_MBF].extension);
    write_u8(&text, 0);
    status = status == MS_OK ? buffer_status(&text) : status;
    if (status == MS_OK) {
        memcpy(name, text.data, text.size);
    }
    ms_buffer_free(&text);
    return status;
}

void ms_document_free(ms_document *document)
{
    ms_replay_free(&document->replay);
    ms_view_free(&document->view);
}
