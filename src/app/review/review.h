/* The review: one screen on which a game is watched, taken apart and tried again. */
#ifndef APP_REVIEW_H
#define APP_REVIEW_H

#include "app/core/activity.h"

/* Takes over the record, also on failure, and covers what is on screen or replaces a review there.
 * NULL, with the player told, for lack of memory. */
activity *review_open(app *a, game_record *record, review_start start);
bool review_is(const activity *self);

/* The review that is on screen, also while a move or the plan is played on it; or NULL. */
activity *review_in_view(const app *a);

/* A start that needs the analysis is taken once that is in. */
void review_go_to_start(activity *self, review_start start);

#endif
