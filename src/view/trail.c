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

void trail_draw(canvas c, const layout *l, const scene_board *b, const theme *t)
{
    const pen p = {c, {0, 0}, 1};
    const float width = fmaxf(1.5F, (float)l->cell_px / 10);

    for (int i = 1; i < b->trail_count; i++) {
        (b->trail_jumps ? draw_dotted : pen_line)(p, place(l, b->trail[i - 1]),
                                                  place(l, b->trail[i]), width, t->primary);
    }
    if (b->trail_count > 0) {
        pen_disc(p, place(l, b->trail[0]), 1.6F * width, t->primary);
    }
    if (b->trail_count > 0 && b->trail_jumps) {
        const float radius = 0.6F * (float)l->cell_px;
        pen_arc(p, place(l, b->trail[b->trail_count - 1]), (vec){radius, radius}, 0, 360, width,
                t->primary);
    }
}
