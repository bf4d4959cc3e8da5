/* What the review shows around its board. */
#ifndef APP_REVIEW_SCENE_H
#define APP_REVIEW_SCENE_H

#include "app/review/review_state.h"

void review_describe(const review *v, const review_handlers *on, scene *s);

/* The result and the level. */
phrase review_heading(const review *v);

/* The rest are for a screen that keeps the review's board in its place. */

/* Its row stays open. */
void review_begin_header(const review *v, const activity *shown, scene *s);

/* Holds all that lies under the board. */
void review_begin_foot(scene *s);

/* With no handlers, it only shows the place. */
void review_add_seek_bar(const review *v, const review_handlers *on, int32_t time_ms, scene *s);

/* Play or pause, step back and step forward. */
void review_add_step_buttons(const app *a, bool running, scene *s);

/* Begins a card, and within it the words, which start at their top for each `subject`. */
item *review_begin_card(scene *s, int subject);

#endif
