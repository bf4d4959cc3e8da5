/* What stands beside the review's board: its moments, and where its time and its clicks went. */
#ifndef APP_REVIEW_TABS_H
#define APP_REVIEW_TABS_H

#include "app/review/review_state.h"

void review_describe_tabs(const review *v, const review_handlers *on, scene *s);

/* The moments that are listed, as places among all. */
int review_listed_count(const review *v);
int review_listed_at(const review *v, int nth);

#endif
