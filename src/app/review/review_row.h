/* Whose game a review shows, and when it was played. */
#ifndef APP_REVIEW_ROW_H
#define APP_REVIEW_ROW_H

#include "app/review/review_state.h"

/* Sets `row` from the record and its summary. Fails only for lack of memory. */
ms_status review_find_row(review *v);

#endif
