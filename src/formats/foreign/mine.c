/* .mine: a position as text, with the mines if it marks them all. */
#include "formats/export.h"
#include "formats/import.h"
#include "formats/lines.h"

#include <stdlib.h>
#include <string.h>

static bool find_size(line_reader *lines, ms_size *size)
{
    ms_bytes line;

    while (lines_next(lines, &line)) {
        if (scan_size(line, size)) {
            return true;
        }
    }
    return false;
}

bool mine_recognise(ms_bytes text)
{
    line_reader lines = {text, 0};
    ms_size size;
    return find_size(&lines, &size);
}

/* Leaves the characters themselves in `row`. */
static ms_status read_row(import *im, ms_bytes line, uint8_t *row)
{
    const int width = im->document.view.size.width;
    int count = 0;

    for (; line.size > 0; line = scan_trim(line)) {
        if (strchr("012345678hfm?", scan_lower(line.data[0])) == NULL) {
            return import_mismatch(im, MS_BAD_CELL, count + 1, 0);
        }
        if (count < width) {
            row[count] = line.data[0];
        }
        count++;
        scan_skip(&line, 1);
    }
    return count == width ? MS_OK : import_mismatch(im, MS_BAD_ROW_LENGTH, count, width);
}

/* Returns how many cells are marked as mines. */
static int interpret_cells(ms_document *document)
{
    uint8_t *cells = document->view.cells;
    const size_t count = (size_t)ms_cell_count(document->view.size);
    /* Only the older dialect, in which M is flagged, mixes the cases. */
    const bool older = memchr(cells, 'm', count) != NULL || memchr(cells, 'h', count) != NULL;
    int marked = 0;

    for (size_t cell = 0; cell < count; cell++) {
        const int c = scan_lower(cells[cell]);
        const bool flagged = c == 'f' || (older && cells[cell] == 'M');
        document->replay.layout.mines[cell] = c == 'f' || c == 'm' || c == '?';
        marked += document->replay.layout.mines[cell];
        cells[cell] = scan_is_digit(c) ? (uint8_t)(c - '0') : MS_COVERED;
        cells[cell] = flagged ? MS_FLAG : cells[cell];
    }
    return marked;
}

/* Flags may number exactly the total and still be wrong. */
static ms_status classify(ms_document *document)
{
    const int cells = ms_cell_count(document->view.size);
    uint8_t *numbers = malloc((size_t)cells + 1);
    bool known = interpret_cells(document) == document->view.size.mines;

    if (numbers == NULL) {
        return MS_NO_MEMORY;
    }
    ms_layout_numbers(&document->replay.layout, numbers);
    for (int cell = 0; cell < cells; cell++) {
        const uint8_t state = document->view.cells[cell];
        known = known && (!ms_is_open(state) || state == numbers[cell]);
    }
    free(numbers);
    document->kind = known ? MS_DOCUMENT_BOARD : MS_DOCUMENT_POSITION;
    return MS_OK;
}

ms_status mine_read(import *im)
{
    line_reader lines = {im->in.bytes, 0};
    ms_size size;

    if (!find_size(&lines, &size)) {
        return MS_NO_SIZE;
    }
    ms_status status = import_size(im, size);
    if (status == MS_OK) {
        status = ms_view_init(&im->document.view, size);
    }
    for (int row = 0; row < size.height && status == MS_OK; row++) {
        ms_bytes line;
        status = lines_next(&lines, &line)
                     ? read_row(im, line, im->document.view.cells + row * size.width)
                     : import_mismatch(im, MS_MISSING_ROWS, row, size.height);
    }
    im->error.line = lines.number;
    return status == MS_OK ? classify(&im->document) : status;
}

void mine_write(const ms_view *view, const ms_layout *layout, ms_buffer *out)
{
    write_format(out, "%dx%dx%d\n", view->size.width, view->size.height, view->size.mines);
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        const uint8_t state = view->cells[cell];
        /* With the mines known, a wrong flag would be read back as one of them. */
        if (ms_is_open(state)) {
            write_u8(out, '0' + state);
        } else if (state == MS_FLAG && (layout == NULL || layout->mines[cell])) {
            write_u8(out, 'F');
        } else {
            write_u8(out, layout != NULL && layout->mines[cell] ? '?' : 'H');
        }
        if ((cell + 1) % view->size.width == 0) {
            write_u8(out, '\n');
        }
    }
}
