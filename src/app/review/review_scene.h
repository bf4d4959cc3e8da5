/* What the review shows around its board. */
#ifndef APP_REVIEW_SCENE
#define APP_REVIEW_SCENE

#include "app/review/review_state.h"

void review_describe(const review *v, const review_handlers *on, scene *s);

/* For a screen that keeps the review's board in its place: the header, whose row stays open; and
 * what lies under the board, which is this tall in all. */
void review_begin_header(const review *v, const activity *shown, scene *s);
item *review_begin_foot(scene *s);

#endif
