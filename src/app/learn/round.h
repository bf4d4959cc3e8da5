/* A round: a minute of drills, or the twelve positions of Practise. Only the time spent on an
 * unanswered position counts, so reading a proof is free. */
#ifndef APP_ROUND_H
#define APP_ROUND_H

#include "app/core/activity.h"

/* The topic is one of training/topic.h. */
void round_start(app *a, int topic);

#endif
