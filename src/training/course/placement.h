/* The few positions with which an experienced player skips chapters. The first miss ends it. */
#ifndef TRAINING_PLACEMENT_H
#define TRAINING_PLACEMENT_H

#include "training/course/lesson.h"

enum { PLACEMENT_QUESTIONS = 11 };

/* The lesson that a question, counted from 0, is taken from. */
const lesson *placement_lesson(int question);

/* The chapter to start at after so many right answers. Those before it are skipped. */
chapter placement_chapter(int right);

#endif
