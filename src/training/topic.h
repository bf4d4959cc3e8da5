/* What a lesson, a round or a step of the ladder asks about. */
#ifndef TRAINING_TOPIC_H
#define TRAINING_TOPIC_H

#include "training/exercise.h"

/* A topic is an ms_pattern that can be drilled or one of these. They are stored. */
enum {
    TOPIC_MIX = 0,
    TOPIC_NEXT_PLACE = 40, /* from here, runs of moves; see flow.h */
    TOPIC_REACTING,
    TOPIC_OPENINGS,
    TOPIC_LAST_CELLS,
    TOPIC_PACE,
    TOPIC_NO_FLAGS = 64, /* added to any topic below it */
    TOPIC_LAST_MINE = 62,
    TOPIC_LONG_CHAIN = 63,
    TOPIC_CHORD = 128,
    TOPIC_COIN_TOSS,
    TOPIC_SAFEST_CELL,
    TOPIC_USEFUL_GUESS,
    TOPIC_PAYING_FLAG = 140, /* from here, boards to clear in few clicks; see click_puzzle.h */
    TOPIC_SHARED_FLAG,
    TOPIC_CHORD_CHAIN,
    TOPIC_FREE_OPENING,
    TOPIC_CLICK_PUZZLES,
    TOPIC_PRACTISE = 255 /* only a round has it */
};

/* The same without flags, if there is such a topic. */
int topic_without_flags(int topic);
int topic_with_flags(int topic);

bool topic_is_flow(int topic);
bool topic_counts_clicks(int topic);

/* MS_PATTERN_NONE for the mix, Practise and guesses. */
ms_pattern topic_pattern(int topic);

exercise_question topic_question(int topic);

const char *topic_title(text_language language, int topic);

/* Not for a topic of flow or of clicks. The side is from 6 to 16, and a guess takes at most 8 of
 * it. After MS_OK, free the exercise. */
ms_status topic_make(ms_solver *solver, int topic, int side, uint64_t seed, exercise *e);

#endif
