/* A plan shown a click at a time: the position before the click, with that click marked. */
#ifndef APP_PLAN_WALK_H
#define APP_PLAN_WALK_H

#include "app/core/activity.h"
#include "minesweeper/clicks.h"

/* Read the fields freely. It borrows the plan and the set-up. */
typedef struct {
    ms_game game;
    const ms_plan *plan;
    const uint8_t *setup; /* or NULL */
    int done;             /* clicks */
} plan_walk;

/* After MS_OK, free the walk. */
ms_status plan_walk_begin(plan_walk *w, const ms_layout *layout, const uint8_t *setup,
                          const ms_plan *plan);

/* Accepts a zeroed walk and leaves one. */
void plan_walk_free(plan_walk *w);

/* Back to the set-up, whatever has been played on its game. */
void plan_walk_rewind(plan_walk *w);

/* To where so many clicks are done, or as near as there is. */
void plan_walk_seek(plan_walk *w, int done);

static inline bool plan_walk_is_over(const plan_walk *w)
{
    return w->done == w->plan->count;
}

/* Of the next click, or else of the last. */
int plan_walk_cell(const plan_walk *w);

/* Adds to highlights that are the scene's own, or NULL. */
void plan_walk_mark(const plan_walk *w, uint8_t *highlights);

/* Like "Click 3 of 7". */
phrase plan_walk_title(const plan_walk *w, text_language language);

void plan_walk_add_words(const plan_walk *w, text_language language, scene *s, font f);
void plan_walk_announce(const plan_walk *w, const app *a);

#endif
