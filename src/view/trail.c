#include "view/trail.h"

#include <math.h>

static vec place(const layout *l, point p)
{
    const float scale = (float)l->cell_px / MS_CELL_UNITS;

    return (vec){(float)l->origin.x + (float)p.x * scale, (float)l->origin.y + (float)p.y * scale};
}

rect trail_area(const layout *l, const scene_board *b)
{
    rect area = {0};

    for (int i = 0; i < b->trail_count; i++) {
        const vec at = place(l, b->trail[i]);
        area = rect_span(area, rect_inset(rect_sized((int)at.x, (int)at.y, 1, 1), -l->cell_px));
    }
    return rect_overlap(area, l->viewport);
}

static void draw_dotted(pen p, vec from, vec to, float width, colour ink)
{
    const int dots = (int)(hypotf(to.x - from.x, to.y - from.y) / (2.5F * width));

    for (int i = 1; i <= dots; i++) {
        const float along = (float)i / (float)dots;
        pen_disc(p, (vec){from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along},
                 0.6F * width, ink);
    }
}

/* A stroke costs the area of its bounds, so a long one goes in pieces. */
static void draw_solid(pen p, vec from, vec to, float width, colour ink)
{
    const int pieces = 1 + (int)(hypotf(to.x - from.x, to.y - from.y) / (12 * width));
    const vec step = {(to.x - from.x) / (float)pieces, (to.y - from.y) / (float)pieces};

    for (int i = 0; i < pieces; i++) {
        const vec next = {from.x + step.x, from.y + step.y};
        pen_line(p, from, next, width, ink);
        from = next;
    }
}

/* Stops short of the cell that it points at, so that the cell's own marks show. */
static void draw_arrow(pen p, vec from, vec to, float width, colour ink)
{
    const float length = hypotf(to.x - from.x, to.y - from.y);
    const float step = width / fmaxf(length, 1);
    const vec along = {(to.x - from.x) * step, (to.y - from.y) * step};
    const vec tip = {to.x - 3 * along.x, to.y - 3 * along.y};
    const vec base = {tip.x - 4 * along.x, tip.y - 4 * along.y};

    if (length > 7 * width) {
        draw_dotted(p, from, base, width, ink);
        pen_fill(p,
                 POINTS(tip, {base.x + 2 * along.y, base.y - 2 * along.x},
                        {base.x - 2 * along.y, base.y + 2 * along.x}),
                 0, ink);
    }
}

void trail_draw(canvas c, const layout *l, const scene_board *b, const theme *t)
{
    const pen p = {c, {0, 0}, 1};
    const float width = fmaxf(1.5F, (float)l->cell_px / 10);

    for (int i = 1; i < b->trail_count; i++) {
        (b->trail_jumps ? draw_arrow : draw_solid)(p, place(l, b->trail[i - 1]),
                                                   place(l, b->trail[i]), width, t->primary);
    }
    if (b->trail_count > 0) {
        pen_disc(p, place(l, b->trail[0]), 1.6F * width, t->primary);
    }
}
