#include "formats/import.h"

#include "formats/name.h"

enum { MOST_NAME_BYTES = 256 };

void import_restart_as_board(import *im)
{
    ms_document_free(&im->document);
    im->document = (ms_document){.kind = MS_DOCUMENT_BOARD, .start_cell = MS_NO_CELL};
    im->error = (ms_error){0};
}

ms_status import_size(import *im, ms_size size)
{
    if (im->in.truncated) {
        return MS_TRUNCATED;
    }
    return ms_replay_init(&im->document.replay, size);
}

ms_status import_mine_list(import *im, coordinate_order order, int base)
{
    const ms_layout *layout = &im->document.replay.layout;

    for (int i = 0; i < layout->size.mines; i++) {
        const int first = read_u8(&im->in) - base;
        const int second = read_u8(&im->in) - base;
        const int cell = order == COLUMN_FIRST ? ms_cell_at(layout->size, first, second)
                                               : ms_cell_at(layout->size, second, first);
        if (im->in.truncated) {
            return MS_TRUNCATED;
        }
        if (cell == MS_NO_CELL || layout->mines[cell]) {
            return import_mismatch(im, MS_BAD_MINE, i + 1, 0);
        }
        layout->mines[cell] = 1;
    }
    return MS_OK;
}

static int64_t clamp(int64_t value, int64_t limit)
{
    if (value < -limit) {
        return -limit;
    }
    return value > limit ? limit : value;
}

static int16_t to_units(int64_t px, int cell_px)
{
    /* Rounds down, so that what is off the board stays off it. */
    const int64_t scaled = clamp(px, INT32_MAX) * MS_CELL_UNITS - (px < 0 ? cell_px - 1 : 0);
    return (int16_t)clamp(scaled / cell_px, INT16_MAX);
}

ms_status import_event(import *im, ms_event_kind kind, int64_t time_ms, int64_t x, int64_t y)
{
    if (im->in.truncated) {
        return MS_TRUNCATED;
    }
    return ms_replay_append(&im->document.replay,
                            (ms_event){(int32_t)clamp(time_ms, INT32_MAX), to_units(x, im->cell_px),
                                       to_units(y, im->cell_px), (uint8_t)kind});
}

void import_player(import *im, ms_bytes name, name_encoding encoding)
{
    const ms_read_options *options = &im->options;
    const int usual = encoding == NAME_UTF8 ? MS_CODE_PAGE_UTF8 : options->system_code_page;
    const int code_page = options->chosen_code_page != 0 ? options->chosen_code_page : usual;
    const bool is_sure = encoding == NAME_UTF8 ? name_is_utf8(name) : name_is_ascii(name);
    char decoded[3 * MOST_NAME_BYTES + 1];

    if (!is_sure && options->decode != NULL) {
        const bool is_utf8 = code_page == MS_CODE_PAGE_UTF8;
        name.size = name.size < MOST_NAME_BYTES ? name.size : MOST_NAME_BYTES;
        if (is_utf8 || !options->decode(code_page, name, decoded, sizeof decoded)) {
            name_mark_unreadable(name, is_utf8, decoded);
        }
        name = name_bytes(decoded);
        im->document.name_code_page = code_page;
    }
    name_clean(name, im->document.replay.player);
}

ms_status import_mismatch(import *im, ms_status status, int found, int expected)
{
    im->error.found = found;
    im->error.expected = expected;
    return status;
}
