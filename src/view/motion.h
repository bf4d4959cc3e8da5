/* A brief wave of colour over the cells that a move changed. The cells themselves show their new
 * state at once, so motion never holds anything back. */
#ifndef VIEW_MOTION_H
#define VIEW_MOTION_H

#include "view/art/theme.h"

typedef enum { MOTION_NONE, MOTION_OPENING, MOTION_LOSS, MOTION_WIN } motion_kind;

typedef struct {
    motion_kind kind;
    int64_t started_ms;
    point origin; /* in cells */
    int reach;    /* to the farthest cell that takes part */
} motion;

enum { MAX_GLOW = 15 };

/* In cells, and near enough to a circle. */
int motion_distance(const motion *m, point cell);

bool motion_is_over(const motion *m, int64_t now_ms);

/* From 0 to MAX_GLOW. */
int motion_glow(const motion *m, point cell, int64_t now_ms);

void motion_draw(canvas c, rect cell_box, const theme *t, motion_kind kind, int glow);

#endif
