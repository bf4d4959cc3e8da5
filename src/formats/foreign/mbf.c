/* MBF and ABF: a size and a list of mines. */
#include "formats/export.h"
#include "formats/import.h"

ms_status mbf_read(import *im)
{
    ms_status status = import_size(im, read_board_size(&im->in));

    im->document.kind = MS_DOCUMENT_BOARD;
    if (status == MS_OK) {
        status = import_mine_list(im, COLUMN_FIRST, 0);
    }
    return status == MS_OK && read_remaining(&im->in) > 0 ? MS_DAMAGED : status;
}

void mbf_write(const ms_layout *layout, ms_buffer *out)
{
    write_board_size(out, layout->size);
    for (int cell = 0; cell < ms_cell_count(layout->size); cell++) {
        if (layout->mines[cell]) {
            write_u8(out, cell % layout->size.width);
            write_u8(out, cell / layout->size.width);
        }
    }
}
