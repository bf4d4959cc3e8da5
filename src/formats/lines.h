/* Text files as people save and paste them. */
#ifndef FORMATS_LINES_H
#define FORMATS_LINES_H

#include "formats/bytes.h"

typedef struct {
    ms_bytes rest;
    int number; /* of the latest line, counted from 1 */
} line_reader;

/* The text after any UTF-8 byte order mark. */
ms_bytes lines_skip_mark(ms_bytes text);

/* Takes off a byte order mark. If that is UTF-16's, the text is decoded into `storage`, or else
 * is MS_NOT_TEXT. */
ms_status lines_decode(ms_bytes *text, ms_decoder decode, ms_buffer *storage);

/* The next line that is not blank, trimmed. Lines end with LF, CRLF or CR. */
bool lines_next(line_reader *lines, ms_bytes *line);

ms_bytes scan_trim(ms_bytes text);

/* These skip leading blanks, and consume their part only if it is there. Letter case is ignored;
 * give words in lower case. */
bool scan_word(ms_bytes *text, const char *word);
bool scan_number(ms_bytes *text, int *value);

bool scan_equals(ms_bytes text, const char *word);

/* Whether the whole text is like 30x16x99. The size is not checked. */
bool scan_size(ms_bytes line, ms_size *size);

static inline void scan_skip(ms_bytes *text, size_t count)
{
    text->data += count;
    text->size -= count;
}

static inline int scan_lower(int c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static inline bool scan_is_digit(int c)
{
    return c >= '0' && c <= '9';
}

/* In base 36, in either letter case. SCAN_NO_DIGIT is above every value. */
enum { SCAN_NO_DIGIT = 36 };
int scan_digit_value(int c);

#endif
