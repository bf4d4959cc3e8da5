#include "training/course/placement.h"

const lesson *placement_lesson(int question)
{
    static const char *const names[PLACEMENT_QUESTIONS] = {
        "all-mines", "all-safe", "1-1",          "1-2C",  "1-2-2-1",   "1-1R",
        "1-2R",      "triangle", "1-3-1-corner", "chain", "mine-count"};

    return lesson_at(lesson_named(names[question]));
}

chapter placement_chapter(int right)
{
    return right < PLACEMENT_QUESTIONS ? placement_lesson(right)->chapter
                                       : placement_lesson(right - 1)->chapter + 1;
}
