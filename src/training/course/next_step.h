/* The one thing to do next, and why. docs/learning.md gives the order of the choice. */
#ifndef TRAINING_NEXT_STEP_H
#define TRAINING_NEXT_STEP_H

#include "training/course/mastery.h"

typedef enum {
    NEXT_UNKNOWN,
    NEXT_FIRST_STEPS,
    NEXT_RULES, /* that have no coin toss */
    NEXT_LEVEL,
    NEXT_DAILY,
    NEXT_LESSON,
    NEXT_LESSON_AGAIN,
    NEXT_GAME,
    NEXT_PLACEMENT,
    NEXT_MISTAKES,
    NEXT_LADDER
} next_kind;

typedef struct {
    next_kind kind;
    int lesson;     /* for the two kinds of lesson */
    ms_level level; /* to go on to */
    /* The reason: so many games of so many were lost for want of the lesson, or won on the level
     * below. For the daily board the count is the streak, and for the ladder the step. */
    int count;
    int of;
    bool is_unwelcome; /* in the game: they have just declined help, and not played yet */
} next_step;

/* Never NEXT_UNKNOWN. */
next_step next_step_of(const learner *who);

phrase next_step_title(text_language language, next_step step);
phrase next_step_reason(text_language language, next_step step);

/* For the button that takes it. */
const char *next_step_verb(text_language language, next_step step);

#endif
