#include "training/picture.h"

#include <string.h>

static bool is_mine(char drawn)
{
    return drawn == '*' || drawn == 'F' || drawn == 'M';
}

char picture_at(const char *picture, ms_size size, int cell)
{
    return picture[cell + cell / size.width];
}

static ms_status measure(const char *picture, ms_size *size)
{
    *size = (ms_size){.width = (int)strcspn(picture, "/")};
    for (const char *row = picture;; row += size->width + 1) {
        if ((int)strcspn(row, "/") != size->width) {
            return MS_BAD_ROW_LENGTH;
        }
        for (int x = 0; x < size->width; x++) {
            size->mines += is_mine(row[x]);
        }
        size->height++;
        if (row[size->width] == '\0') {
            return MS_OK;
        }
    }
}

ms_status picture_read(const char *picture, ms_layout *layout, ms_view *view)
{
    ms_size size;
    ms_status status = measure(picture, &size);

    *layout = (ms_layout){0};
    *view = (ms_view){0};
    status = status == MS_OK ? ms_layout_init(layout, size) : status;
    status = status == MS_OK ? ms_view_init(view, size) : status;
    if (status != MS_OK) {
        return status;
    }
    for (int cell = 0; cell < ms_cell_count(size); cell++) {
        layout->mines[cell] = is_mine(picture_at(picture, size, cell));
    }
    ms_layout_numbers(layout, view->cells);
    for (int cell = 0; cell < ms_cell_count(size); cell++) {
        const char drawn = picture_at(picture, size, cell);
        if (drawn < '0' || drawn > '8') {
            view->cells[cell] = drawn == 'F' ? MS_FLAG : MS_COVERED;
        } else if (view->cells[cell] != drawn - '0') {
            status = MS_BAD_NUMBER;
        }
    }
    return status;
}
