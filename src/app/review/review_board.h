/* The review's board, with its pointer, trail, shading and marks. */
#ifndef APP_REVIEW_BOARD_H
#define APP_REVIEW_BOARD_H

#include "app/review/review_state.h"

void review_show_board(const review *v, int32_t time_ms, scene *s);

/* The move on a cell that was waited for longest, or NULL if there was none. */
const report_move *review_move_on(const review *v, int cell);

/* How long a cell was waited for, and why. The context is the review. */
phrase review_note_cell(const void *context, int cell);

#endif
