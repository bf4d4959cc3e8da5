/* Boards, positions and replays as bytes. docs/files.md lists the formats. */
#ifndef MINESWEEPER_FORMATS_H
#define MINESWEEPER_FORMATS_H

#include "minesweeper/pace.h"
#include "minesweeper/replay.h"

#include <stddef.h>

enum { MS_MAX_FILE_BYTES = 64 << 20, MS_FILE_NAME_BYTES = 256, MS_HEADER_BYTES = 48 };

/* Code pages go by their Windows numbers. */
enum {
    MS_CODE_PAGE_UTF16_LE = 1200,
    MS_CODE_PAGE_UTF16_BE = 1201,
    MS_CODE_PAGE_WESTERN = 1252,
    MS_CODE_PAGE_UTF8 = 65001
};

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

/* How another program came by a replay's board. */
typedef enum {
    MS_DEALING_USUAL,
    MS_DEALING_DENSITY, /* at random, to a density of mines */
    MS_DEALING_CHOSEN   /* picked to suit the player, so `known_board` is set too */
} ms_dealing;

typedef struct {
    ms_document_kind kind;
    ms_replay replay; /* a board has only its layout, and a position only its size */
    ms_view view;     /* what is open; `cells` is NULL unless the file says */
    int start_cell;   /* where a board is meant to be started, or MS_NO_CELL */
    ms_rule rule;     /* of a replay; MS_RULE_SAFE also where the file does not say */
    bool known_board; /* the player of a replay could know the mines */
    ms_pace pace;     /* a board from a challenge code has steps here */
    bool helped;      /* the player had hints, odds or an undo */
    ms_dealing dealing;
    /* The code page that the player's name was taken to be in. 0 if it is beyond doubt: ASCII, or
     * valid UTF-8 in a format that uses that. What the code page lacks is shown as U+FFFD. */
    int name_code_page;
} ms_document;

typedef struct {
    ms_status status;
    int line; /* counted from 1; 0 if there is none */
    int found;
    int expected;
    char header[MS_HEADER_BYTES]; /* the line that names an MS_UNSUPPORTED_MODE, or empty */
} ms_error;

typedef enum {
    MS_FORMAT_UNKNOWN,
    MS_FORMAT_MBF,
    MS_FORMAT_MINE,
    MS_FORMAT_RAWVF,
    MS_FORMAT_EVF,
    MS_FORMAT_AVF,
    MS_FORMAT_MVF,
    MS_FORMAT_RMV,
    MS_FORMAT_EVFS
} ms_format;

/* Converts text in a Windows code page to terminated UTF-8. False if it is not valid there.
 * It is given players' names, and whole text files in UTF-16. */
typedef bool (*ms_decoder)(int code_page, ms_bytes text, char *utf8, size_t capacity);

/* What a file leaves open. */
typedef struct {
    ms_decoder decode;    /* if NULL, UTF-16 is MS_NOT_TEXT, and names must be UTF-8 */
    int system_code_page; /* of names in AVF, MVF and old RMV */
    int chosen_code_page; /* unless 0, of those and of any other name that is not valid UTF-8 */
    int game;             /* of a set, from 1; with 0 it must hold only one */
} ms_read_options;

void ms_buffer_free(ms_buffer *buffer);

/* By the extension, in either letter case. */
ms_format ms_format_of_name(const char *file_name);

bool ms_format_is_writable(ms_format format);

/* Signatures outrank `format`, which may be unknown. On failure `*document` is untouched.
 * MS_PICK_A_GAME, with their number in `error->found`, unless the options pick one game of a set.
 */
ms_status ms_document_read_with(ms_bytes bytes, ms_format format, const ms_read_options *options,
                                ms_document *document, ms_error *error);

/* The same with only a decoder, and MS_CODE_PAGE_WESTERN as the system's. */
ms_status ms_document_read(ms_bytes bytes, ms_format format, ms_decoder decode,
                           ms_document *document, ms_error *error);

/* How many games an MS_FORMAT_EVFS file holds, damaged ones included. Damage that hides where the
 * next game begins counts as one last game. 0 if it is no set that can be read. */
int ms_set_count(ms_bytes bytes);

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

/* What makes a link of a PTTACG string. */
#define MS_PTTACG_LINK "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/?"

/* Appends a PTTACG string, such as "b=42&m=20", which ms_document_read also recognises amid other
 * text. MS_BAD_PTTACG_SIZE, with nothing appended, for a side over 100. */
ms_status ms_pttacg_write(const ms_layout *layout, ms_buffer *out);

#endif
