/* The course: its chapters, and the lessons of lessons.def. */
#ifndef TRAINING_LESSON_H
#define TRAINING_LESSON_H

#include "training/progress.h"

typedef enum {
    CHAPTER_ONE_NUMBER,
    CHAPTER_TWO_NUMBERS,
    CHAPTER_WALLS,
    CHAPTER_KNOWN_MINES,
    CHAPTER_CORNERS,
    CHAPTER_ENDGAME,
    CHAPTER_GUESSES,
    CHAPTER_NO_FLAGS,
    CHAPTER_FEWER_CLICKS, /* its exercises are those of training/click_puzzle.h */
    CHAPTER_COUNT
} chapter;

typedef struct {
    const char *name; /* stored in the progress log */
    chapter chapter;
    int topic;
    const char *builds_on; /* the name of an earlier lesson, or NULL */
    const char *title;     /* these two are in English, or NULL for the topic's own */
    const char *idea;
    const char *emblem;         /* as in view/items/picture.h, or NULL for the pattern's picture */
    const char *picture;        /* shows the idea */
    const char *first_exercise; /* a picture too, or NULL */
} lesson;

enum { NO_LESSON = -1, LESSON_MOST_MARKS = 24 };

const char *chapter_title(text_language language, chapter c);

/* A chapter's lessons run up to the next one's first. CHAPTER_COUNT gives the count of lessons. */
int chapter_first_lesson(chapter c);

int lesson_count(void);
const lesson *lesson_at(int index);

/* These give an index, or NO_LESSON. */
int lesson_named(const char *name);
int lesson_of_pattern(ms_pattern pattern);

const char *lesson_title(text_language language, const lesson *l);
const char *lesson_idea(text_language language, const lesson *l);

/* The idea apart from its example. */
const char *lesson_reminder(text_language language, const lesson *l);

/* A sentence with the name that players use. It may be empty. */
phrase lesson_also_called(text_language language, const lesson *l);

const char *lesson_emblem(const lesson *l);

/* Passed, or skipped by the placement. */
bool lesson_is_done(const progress_log *log, int index);

/* The first that is not, or NO_LESSON. */
int lesson_first_not_done(const progress_log *log);

int chapter_done_count(const progress_log *log, chapter c);

/* `kind` is one that names a lesson. The entry has no date yet. */
progress_entry lesson_entry(const lesson *l, progress_kind kind);

typedef struct {
    exercise exercise;
    ms_proof steps; /* that settle every marked cell; none for a guess */
    /* The numbers to read and the cells that they settle. For a guess, the cells that the idea
     * calls dotted, as MS_ROLE_SHARED. */
    ms_mark marks[LESSON_MOST_MARKS];
    int mark_count;
} lesson_example;

/* Free the example whatever this returns. */
ms_status lesson_show(ms_solver *solver, const lesson *l, lesson_example *example);
void lesson_example_free(lesson_example *example);

/* They rise from a few cells to a real board, and each must be answered unaided. */
int lesson_exercise_count(const lesson *l);

/* `stage` counts from 0. A position that was missed or shown never comes again, so pass `again`
 * then, and a fresh seed. After MS_OK, free the exercise. */
ms_status lesson_exercise(ms_solver *solver, const lesson *l, int stage, bool again, uint64_t seed,
                          exercise *e);

/* Asks for just the kind of move that the lesson is about. */
const char *lesson_task(text_language language, const lesson *l, const exercise *e);

#endif
