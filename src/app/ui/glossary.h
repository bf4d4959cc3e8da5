/* The program's few words of jargon, and how screens explain them. A screen need do nothing: the
 * shell finds the terms in what it has described. */
#ifndef APP_GLOSSARY_H
#define APP_GLOSSARY_H

#include "app/core/activity.h"

/* A set of terms has the bit `1 << term` for each. SETTING_KNOWN_WORDS is one, so these stay. */
typedef enum {
    TERM_OPENING,
    TERM_CHORD,
    TERM_BBBV,
    TERM_EFFICIENCY,
    TERM_RANKED,
    TERM_GHOST,
    TERM_COIN_TOSS,
    TERM_COUNT
} term;

const char *glossary_name(text_language language, term t);
const char *glossary_meaning(text_language language, term t);

/* Like "Ghost: The recorded game that you race." */
phrase glossary_entry(text_language language, term t);

/* Adds the meaning of each term in the items from `first` up to `end` to its tooltip. Returns the
 * set of those that stay in view: not the ones in a tooltip, an open list, or the rows of a table
 * that scrolls. */
uint32_t glossary_mark(text_language language, scene *s, int first, int end);

/* For a set: a note with the meanings that the player has not read, and links to the others. */
void glossary_describe(const app *a, uint32_t set, scene *s);

#endif
