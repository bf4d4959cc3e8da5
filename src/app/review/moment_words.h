/* Puts a review's moments and moves into words, which suit anyone's game. */
#ifndef APP_MOMENT_WORDS_H
#define APP_MOMENT_WORDS_H

#include "analysis/moments.h"
#include "app/core/activity.h"

phrase moment_title(text_language language, const moment *m);
/* When it was, and what it took or risked. */
phrase moment_caption(text_language language, const moment *m);
/* What happened. */
phrase moment_story(text_language language, const report *r, const moment *m);
/* The same, and where the marked cell is. */
phrase moment_spoken_story(text_language language, const report *r, const moment *m);

/* Its tone and icon. */
item_part moment_mark(const moment *m);

/* An index into the course, or NO_LESSON; and a topic to drill, or -1. */
int moment_lesson(const moment *m);
int moment_drill(const moment *m);

/* A move's wait, with its part of the budget and its pattern. */
phrase move_words(text_language language, const report_move *m, int32_t wait_ms);

#endif
