/* The activity in which a replay is watched and reviewed. */
#ifndef APP_WATCH_H
#define APP_WATCH_H

#include "app/core/activity.h"

/* Takes over the record, also on failure, covers what is on screen and starts playing. NULL, with
 * the player told, for lack of memory. */
activity *watch_open(app *a, game_record *record);

bool watch_is(const activity *self);

/* Pauses just before the event of a move, and marks its cell. */
void watch_point_at_move(activity *self, int event_index, int cell);

/* Goes to the first (+1) or last (-1) guess or mistake, as soon as the review is in. */
void watch_show_review(activity *self, int direction);

#endif
