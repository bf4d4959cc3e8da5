/* The course as a list of chapters, of which one may be unfolded to its lessons. */
#ifndef APP_COURSE_LIST_H
#define APP_COURSE_LIST_H

#include "app/core/activity.h"
#include "training/course/mastery.h"

/* An activity's struct starts with one. */
typedef struct {
    activity base;
    learner who;
    chapter unfolded; /* CHAPTER_COUNT for none */
} course_page;

void course_list_describe(const course_page *page, scene *s);

#endif
