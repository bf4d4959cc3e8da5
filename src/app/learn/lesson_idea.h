/* A lesson's idea, a step at a time: each thought of its proof, or for a guess each way that the
 * mines could lie, and then the whole of it with its usual name. */
#ifndef APP_LESSON_IDEA_H
#define APP_LESSON_IDEA_H

#include "app/learn/quiz.h"
#include "training/course/lesson.h"

/* It uses a quiz's board and marks, while that waits. Start from zero, and do not move it. */
typedef struct {
    quiz *quiz;
    const lesson *lesson;
    task *opening;
    ms_mark marks[LESSON_MOST_MARKS];
    int mark_count; /* 0 until it is open */
    bool sums_up;
} lesson_idea_view;

void lesson_idea_open(lesson_idea_view *v, quiz *q, const lesson *l);

/* By -1 or 1. Nothing follows the summing up. */
bool lesson_idea_can_step(const lesson_idea_view *v, int direction);
void lesson_idea_step(lesson_idea_view *v, int direction);

/* The panel, up to its buttons. */
void lesson_idea_describe(const lesson_idea_view *v, scene *s);

void lesson_idea_close(lesson_idea_view *v);

#endif
