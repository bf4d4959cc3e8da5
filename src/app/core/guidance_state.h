/* What app/care/guidance.c remembers. */
#ifndef APP_GUIDANCE_STATE_H
#define APP_GUIDANCE_STATE_H

#include "training/course/next_step.h"

typedef struct {
    next_step step;
    int day;
    bool is_current;
    bool surveyed;     /* so the index is in memory */
    int games_awaited; /* whose analysis is under way */
} guidance;

#endif
