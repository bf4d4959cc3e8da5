/* What players are told about each pattern. All of it is empty for MS_PATTERN_NONE. */
#ifndef TEXT_PATTERN_GUIDE_H
#define TEXT_PATTERN_GUIDE_H

#include "minesweeper/patterns.h"
#include "text/text.h"

/* In plain words. */
const char *pattern_title(text_language language, ms_pattern pattern);

/* What players call it. It never stands before the title or the reasoning. */
const char *pattern_usual_name(text_language language, ms_pattern pattern);

/* The title, and then the name if that is made of numbers. */
phrase pattern_full_title(text_language language, ms_pattern pattern);

/* A sentence that gives the name, and what a sign or letter in it means. */
phrase pattern_also_called(text_language language, ms_pattern pattern);

/* One sentence for a newcomer, which also explains the title. */
const char *pattern_idea(text_language language, ms_pattern pattern);

/* Rows of equal length joined by '/', at most PATTERN_PICTURE_SIDE cells each way. A digit is an
 * open number, 'x' an open cell that is not needed, 'F' a known mine, '.' a covered cell, and 'S'
 * and 'M' covered cells that are provably safe and provably mines. Empty for MS_PATTERN_OTHER. In
 * MS_PATTERN_MINE_COUNT's, one mine is left. */
const char *pattern_picture(ms_pattern pattern);

enum { PATTERN_PICTURE_SIDE = 6 };

#endif
