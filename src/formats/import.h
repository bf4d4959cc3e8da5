/* What the readers of all formats share. Each fills in the document and returns a status;
 * ms_document_read cleans up after a failure. */
#ifndef FORMATS_IMPORT_H
#define FORMATS_IMPORT_H

#include "formats/bytes.h"

typedef struct {
    reader in;
    ms_read_options options;
    ms_document document;
    ms_error error;
    int cell_px; /* the recorder's cell size */
} import;

/* What the format writes names in. */
typedef enum { NAME_UTF8, NAME_SYSTEM } name_encoding;

typedef enum { COLUMN_FIRST, ROW_FIRST } coordinate_order;

/* Drops what has been read so far, and its error. */
void import_restart_as_board(import *im);

/* Allocates the board. Reports a short file before a bad size, which would be its symptom. */
ms_status import_size(import *im, ms_size size);

/* Reads a byte pair per mine, counted from `base`. */
ms_status import_mine_list(import *im, coordinate_order order, int base);

/* Takes a position in the recorder's pixels. */
ms_status import_event(import *im, ms_event_kind kind, int64_t time_ms, int64_t x, int64_t y);

void import_player(import *im, ms_bytes name, name_encoding encoding);

/* Records the figures for the error message and returns the status. */
ms_status import_mismatch(import *im, ms_status status, int found, int expected);

ms_status avf_read(import *im);
ms_status evf_read(import *im);
ms_status evfs_read(import *im);
ms_status mbf_read(import *im);
ms_status mvf_read(import *im);
ms_status rmv_read(import *im);
ms_status saved_game_import(import *im);

/* The text formats. Each `recognise` looks for its format's mark anywhere in the text. */
bool mine_recognise(ms_bytes text);
ms_status mine_read(import *im);
bool rawvf_recognise(ms_bytes text);
ms_status rawvf_read(import *im);

/* MS_UNKNOWN_FORMAT, with nothing changed, if the text holds no code or string. Otherwise they
 * replace whatever another reader has left. */
ms_status board_code_read(import *im);
ms_status pttacg_read(import *im);

/* Whether that result can come of a word such as "MS365-", or of a code that a forum shows cut
 * short. */
static inline bool board_code_may_be_none(ms_status status)
{
    return status == MS_NEWER_VERSION || status == MS_NO_CODE || status == MS_TRUNCATED;
}

#endif
