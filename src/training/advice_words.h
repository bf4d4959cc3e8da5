/* The time budget and the advice in plain words, for Progress, the review and the console tool. */
#ifndef TRAINING_ADVICE_WORDS_H
#define TRAINING_ADVICE_WORDS_H

#include "analysis/advice.h"
#include "text/text.h"

/* Like "Finding the next place", for any figure but the level and the share of flags. */
const char *figure_title(text_language language, form_figure figure);
/* What a time_part other than hunting measures. */
const char *part_meaning(text_language language, time_part part);

/* Like "-0.25 s". */
phrase signed_seconds(text_language language, double time_ms);
/* The figure with its unit. */
phrase figure_amount(text_language language, form_figure figure, double value);

phrase advice_title(text_language language, const advice *a);
/* Its evidence. */
phrase advice_reason(text_language language, const advice *a);
/* How the player lies outside the data of other players. Empty if they do not. */
const char *advice_limit(text_language language, const advice *a);

/* How the level changed, and then where. Each is empty if there is nothing to say. */
phrase change_of_level(text_language language, const form *earlier, const form *later);
phrase change_of_parts(text_language language, const form *earlier, const form *later);

#endif
