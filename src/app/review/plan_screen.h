/* The plan with the least clicks, played on the review's board. */
#ifndef APP_PLAN_SCREEN_H
#define APP_PLAN_SCREEN_H

#include "app/review/review_state.h"

/* Covers the review, whose clicks must be in. */
void plan_screen_open(const review *v);

#endif
