#include "view/motion.h"

#include <stdlib.h>

static const struct {
    int spread_ms; /* for the wave to reach the last cell */
    int fade_ms;
    float strength;
} timings[] = {[MOTION_OPENING] = {90, 130, 0.6F},
               [MOTION_LOSS] = {260, 280, 0.65F},
               [MOTION_WIN] = {420, 320, 0.5F}};

int motion_distance(const motion *m, point cell)
{
    const int dx = abs(cell.x - m->origin.x);
    const int dy = abs(cell.y - m->origin.y);
    return max_int(dx, dy) + min_int(dx, dy) * 2 / 5;
}

bool motion_is_over(const motion *m, int64_t now_ms)
{
    return now_ms - m->started_ms >= timings[m->kind].spread_ms + timings[m->kind].fade_ms;
}

int motion_glow(const motion *m, point cell, int64_t now_ms)
{
    const int fade_ms = timings[m->kind].fade_ms;

    if (motion_is_over(m, now_ms)) {
        return 0;
    }
    const int age_ms = (int)(now_ms - m->started_ms) -
                       timings[m->kind].spread_ms * motion_distance(m, cell) / max_int(1, m->reach);
    if (age_ms < 0) {
        /* An opening's cells melt from their covered colour; the other waves arrive. */
        return m->kind == MOTION_OPENING ? MAX_GLOW : 0;
    }
    return max_int(0, MAX_GLOW * (fade_ms - age_ms) / max_int(1, fade_ms));
}

void motion_draw(canvas c, rect cell_box, const theme *t, motion_kind kind, int glow)
{
    const colour wave = kind == MOTION_LOSS ? t->blast : t->primary;

    canvas_wash(c, cell_box, kind == MOTION_OPENING ? t->covered : wave,
                timings[kind].strength * (float)glow / MAX_GLOW);
}
