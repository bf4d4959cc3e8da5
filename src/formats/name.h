/* Player names, which come from files and from the keyboard and end up in lines and tables. */
#ifndef FORMATS_NAME_H
#define FORMATS_NAME_H

#include "minesweeper/formats.h"

ms_bytes name_bytes(const char *text);

/* Strict: no overlong forms, surrogates or cut characters. */
bool name_is_utf8(ms_bytes text);

bool name_is_ascii(ms_bytes text);

/* U+FFFD, which stands for a byte that could not be read. */
#define NAME_UNREADABLE "\xEF\xBF\xBD"

/* Copies the ASCII, and with `is_utf8` every valid character, and marks each other byte. `marked`
 * needs three bytes for each of the text's, and one more. */
void name_mark_unreadable(ms_bytes text, bool is_utf8, char *marked);

/* Keeps whole valid characters that fit, turns control characters into spaces, and trims. */
void name_clean(ms_bytes text, char name[MS_NAME_BYTES]);

/* Copies as many whole characters as fit, and terminates them. */
void name_copy(char *copy, size_t capacity, const char *text);

#endif
