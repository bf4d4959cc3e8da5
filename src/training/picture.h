/* Boards drawn in the source, as rows joined by '/'. A '*' is a covered mine and an 'F' a flagged
 * one, a '.' is covered and safe, and a digit is open. 'M' and 'S' are '*' and '.' again, for cells
 * that the picture is about. */
#ifndef TRAINING_PICTURE_H
#define TRAINING_PICTURE_H

#include "minesweeper/board.h"

/* Fails for lack of memory, or with MS_BAD_ROW_LENGTH, or MS_BAD_NUMBER for a digit that does not
 * count its mines. Free both results whatever the status. */
ms_status picture_read(const char *picture, ms_layout *layout, ms_view *view);

/* The character that draws a cell. */
char picture_at(const char *picture, ms_size size, int cell);

#endif
