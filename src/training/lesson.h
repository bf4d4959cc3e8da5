/* The course, which is the table in lessons.def. */
#ifndef TRAINING_LESSON_H
#define TRAINING_LESSON_H

#include "training/exercise.h"
#include "training/progress.h"

typedef enum {
    LESSON_SHOW,   /* the idea, with the answer marked: offer Next, or take the move */
    LESSON_TRY,    /* a small position to do it on */
    LESSON_HIDDEN, /* the same, somewhere in a real board */
    LESSON_STAGES
} lesson_stage;

typedef struct {
    const char *name;  /* stored in the progress log */
    const char *title; /* these two are in English, or NULL for the pattern's own */
    const char *idea;
    const char *pictures[LESSON_STAGES];
    exercise_question question;
    ms_pattern pattern; /* for drills and boards to order; MS_PATTERN_NONE for a guess */
    uint32_t seed;      /* makes the positions whose pictures are NULL */
} lesson;

enum { LESSON_MOST_MARKS = 24 };

typedef struct {
    exercise exercise;
    const char *sentence; /* translated: the idea, or the task */
    /* For LESSON_SHOW: the numbers to read and the cells that they settle. For a guess, the cells
     * that the idea calls dotted, as MS_ROLE_SHARED. */
    ms_mark marks[LESSON_MOST_MARKS];
    int mark_count;
} lesson_page;

int lesson_count(void);

const lesson *lesson_at(int index);

const char *lesson_title(text_language language, const lesson *l);

/* The first lesson after `index` that is not done, going round; pass -1 to start from the top.
 * -1 if all are done. */
int lesson_next(const progress_log *log, int index);

int lesson_done_count(const progress_log *log);

/* What to add to the log after a right answer at LESSON_HIDDEN. */
progress_entry lesson_done_entry(const lesson *l, int day);

/* `attempt` counts from 0. Each further one turns the position, so that it has to be seen afresh.
 * After MS_OK, free the page's exercise. */
ms_status lesson_open(ms_solver *solver, const lesson *l, lesson_stage stage, int attempt,
                      text_language language, lesson_page *page);

#endif
