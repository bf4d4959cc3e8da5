/* The state of the activity in which a replay is watched, and what it shows. */
#ifndef APP_VIEWER_H
#define APP_VIEWER_H

#include "app/coach/coach.h"
#include "app/coach/counters.h"
#include "app/watch/playback.h"

typedef struct {
    activity base;
    playback playback;
    ms_summary summary;
    coach coach;
    counters counters;
    task *review_task;
    bool reviewed;
    ms_review review;
    int jump_direction;        /* where to look for a finding once the review is in; or 0 */
    const ms_finding *finding; /* that the replay stands just before, or NULL */
    int pointed_event; /* the replay marks `pointed_cell` while it stands just before this; or 0 */
    int pointed_cell;
} viewer;

/* What its own controls do. */
typedef struct {
    item_handler seek;
    item_handler change_speed;
    item_handler jump; /* to a finding */
} viewer_handlers;

void viewer_describe(const viewer *v, const viewer_handlers *on, scene *s);

/* When and where the move of `finding` was made. */
phrase viewer_finding_place(const viewer *v);

/* How the review came out, with a line for each sort of finding. */
phrase viewer_review_line(const viewer *v);

#endif
