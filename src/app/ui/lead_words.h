/* Words for where one game gained on another of the same board. */
#ifndef APP_LEAD_WORDS_H
#define APP_LEAD_WORDS_H

#include "analysis/splits.h"
#include "text/text.h"
#include "view/art/theme.h"

typedef struct {
    phrase name;   /* like "25% to 50%" */
    phrase change; /* like "1.20 s gained" */
    tone ink;
} quarter_words;

quarter_words lead_of_quarter(text_language language, const splits *own, const splits *other,
                              int quarter);

/* Which quarter decided it, if any. Empty unless both finished, at different times. */
phrase lead_decided(text_language language, const splits *own, const splits *other);

#endif
