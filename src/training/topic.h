/* What a lesson, a round or a step of the ladder asks about. */
#ifndef TRAINING_TOPIC_H
#define TRAINING_TOPIC_H

#include "training/exercise.h"

/* A topic is an ms_pattern that can be drilled or one of these. They are stored. */
enum {
    TOPIC_MIX = 0,
    TOPIC_NO_FLAGS = 64, /* added to a pattern, the mix, the last mine or the long chain */
    TOPIC_LAST_MINE = 62,
    TOPIC_LONG_CHAIN = 63,
    TOPIC_CHORD = 128,
    TOPIC_COIN_TOSS,
    TOPIC_SAFEST_CELL,
    TOPIC_USEFUL_GUESS,
    TOPIC_PRACTISE = 255 /* only a round has it */
};

/* The same without flags, if there is such a topic. */
int topic_without_flags(int topic);
int topic_with_flags(int topic);

/* MS_PATTERN_NONE for the mix, Practise and guesses. */
ms_pattern topic_pattern(int topic);

exercise_question topic_question(int topic);

const char *topic_title(text_language language, int topic);

/* The side is from 6 to 16, and a guess takes at most 8 of it. After MS_OK, free the exercise. */
ms_status topic_make(ms_solver *solver, int topic, int side, uint64_t seed, exercise *e);

#endif
