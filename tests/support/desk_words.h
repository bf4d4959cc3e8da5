/* Assertions on the words that a desk shows, which print them all on failure. */
#ifndef SUPPORT_DESK_WORDS_H
#define SUPPORT_DESK_WORDS_H

#include "support/desk.h"

#include <string.h>

#define assert_says(d, text) assert_string_equal(words_unless_said(d, text), text)

static inline const char *words_unless_said(const desk *d, const char *text)
{
    return strstr(desk_words(d), text) != NULL ? text : desk_words(d);
}

#endif
