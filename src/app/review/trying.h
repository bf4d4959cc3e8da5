/* Playing on from a position of the review, on its board. Nothing is kept of it. */
#ifndef APP_TRYING_H
#define APP_TRYING_H

#include "app/review/review_state.h"

/* Covers the review, which must be on screen and stand before the end of its game. */
void trying_open(const review *v);

#endif
