/* Boards, positions and replays as bytes. docs/files.md lists the formats. */
#ifndef MINESWEEPER_FORMATS_H
#define MINESWEEPER_FORMATS_H

#include "minesweeper/pace.h"
#include "minesweeper/replay.h"

#include <stddef.h>

enum { MS_MAX_FILE_BYTES = 64 << 20, MS_FILE_NAME_BYTES = 256 };

typedef struct {
    const uint8_t *data;
    size_t size;
} ms_bytes;

/* Start from zero. Writers append; `failed` remembers a lack of memory. */
typedef struct {
    uint8_t *data;
    size_t size;
    size_t capacity;
    bool failed;
} ms_buffer;

typedef enum { MS_DOCUMENT_BOARD, MS_DOCUMENT_POSITION, MS_DOCUMENT_REPLAY } ms_document_kind;

typedef struct {
    ms_document_kind kind;
    ms_replay replay; /* a board has only its layout, and a position only its size */
    ms_view view;     /* what is open; `cells` is NULL unless the file says */
    int start_cell;   /* where a board is meant to be started, or MS_NO_CELL */
    ms_rule rule;     /* of a replay; MS_RULE_SAFE also where the file does not say */
    bool known_board; /* the player of a replay could know the mines */
    ms_pace pace;     /* a board from a challenge code has steps here */
    bool helped;      /* the player had hints, odds or an undo */
} ms_document;

typedef struct {
    ms_status status;
    int line; /* counted from 1; 0 if there is none */
    int found;
    int expected;
} ms_error;

typedef enum {
    MS_FORMAT_UNKNOWN,
    MS_FORMAT_MBF,
    MS_FORMAT_MINE,
    MS_FORMAT_RAWVF,
    MS_FORMAT_EVF,
    MS_FORMAT_AVF,
    MS_FORMAT_MVF,
    MS_FORMAT_RMV
} ms_format;

/* Converts text in a Windows code page to terminated UTF-8. False if it is not valid there. */
typedef bool (*ms_decoder)(int code_page, ms_bytes text, char *utf8, size_t capacity);

void ms_buffer_free(ms_buffer *buffer);

/* By the extension, in either letter case. */
ms_format ms_format_of_name(const char *file_name);

bool ms_format_is_writable(ms_format format);

/* Signatures outrank `format`, which may be unknown. `decode` may be NULL, and then names that
 * are not UTF-8 are left out. On failure `*document` is untouched. */
ms_status ms_document_read(ms_bytes bytes, ms_format format, ms_decoder decode,
                           ms_document *document, ms_error *error);

/* What a player would see. For a replay, that is its last position before any mine went off.
 * Free the view after MS_OK. */
ms_status ms_document_position(const ms_document *document, ms_view *view);

/* MS_NO_MOVES or MS_NO_LAYOUT if the document lacks what the format holds. */
ms_status ms_document_write(const ms_document *document, ms_format format, ms_buffer *out);

/* A name to offer for the file, in UTF-8 and safe on Windows, such as
 * "Expert 77.01s 3BV 209 Fair Zoe 2021-05-23.evf". The format must be writable. The date is that
 * of a place `utc_offset_min` ahead of UTC. */
ms_status ms_document_file_name(const ms_document *document, ms_format format, int utc_offset_min,
                                char name[MS_FILE_NAME_BYTES]);

void ms_document_free(ms_document *document);

/* Appends one line of ASCII that ms_document_read recognises, also amid other text. */
ms_status ms_board_code_write(const ms_layout *layout, int start_cell, ms_buffer *out);

/* Likewise, with the pace of a game on that board. MS_BAD_CELL unless the start is a safe cell;
 * MS_DAMAGED unless the pace fits the board. */
ms_status ms_challenge_code_write(const ms_layout *layout, int start_cell, const ms_pace *pace,
                                  ms_buffer *out);

#endif
