/* Logs for other parts to keep things in, such as the trainer's progress. A name is a few ASCII
 * letters. Several windows may append at once, and damage costs only the piece that it is in. */
#ifndef LIBRARY_NAMED_LOG_H
#define LIBRARY_NAMED_LOG_H

#include "minesweeper/formats.h"

typedef struct library library;

enum { NAMED_LOG_MAX_PIECE_BYTES = 1 << 16 };

/* False if the piece is too large, or for lack of memory. */
bool named_log_append(library *lib, const char *name, ms_bytes piece);

/* Appends every whole piece, oldest first and with nothing between them. A log never written to is
 * empty. MS_NO_MEMORY, MS_FILE_TOO_LARGE, or MS_CANCELLED if it cannot be read just now. */
ms_status named_log_read(library *lib, const char *name, ms_buffer *pieces);

#endif
