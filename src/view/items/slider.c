#include "view/items/slider.h"

#include "view/items/chart.h"

#include <stddef.h>

enum { KNOB_DIP = 7, MARK_DIP = 14, BAR_DIP = 28, CURVE_DIP = 32 };

static int x_of(const ruler *r, rect box, float amount)
{
    const int end = ruler_px(r, KNOB_DIP);

    return box.left + end + (int)(amount * (float)(rect_width(box) - 2 * end));
}

int slider_place(const ruler *r, rect box, int x)
{
    const int width = max_int(1, x_of(r, box, 1) - x_of(r, box, 0));

    return (int)((int64_t)clamp_int(x - x_of(r, box, 0), 0, width) * SLIDER_RANGE / width);
}

/* Under the bar, where they cross no curve. */
static rect mark_box(const ruler *r, rect box, const item_part *mark)
{
    const int size = ruler_px(r, MARK_DIP);

    return rect_sized(x_of(r, box, mark->amount) - size / 2, box.bottom - size, size, size);
}

const item_part *slider_mark_at(const ruler *r, const item *it, rect box, point p)
{
    for (int i = it->part_count - 1; i >= 0; i--) {
        if (rect_holds(mark_box(r, box, &it->parts[i]), p)) {
            return &it->parts[i];
        }
    }
    return NULL;
}

int slider_show(const easel *e, const item *it, rect box)
{
    const ruler *r = e->ruler;
    const int half = easel_px(e, 2);
    const int y = box.bottom - easel_px(e, MARK_DIP + KNOB_DIP);
    const int x = x_of(r, box, it->amount);

    if (easel_draws(e) && it->chart != NULL) {
        canvas_fill(e->canvas, (rect){x, box.top, x + 1, y}, e->theme->grid);
        chart_draw_lines(e, (rect){x_of(r, box, 0), box.top + half, x_of(r, box, 1), y - 3 * half},
                         it->chart);
    }
    if (easel_draws(e)) {
        easel_meter(e, (rect){x_of(r, box, 0), y - half, x_of(r, box, 1), y + half}, it->amount,
                    TONE_ACCENT);
        pen_disc((pen){e->canvas, {0, 0}, 1}, (vec){(float)x, (float)y}, (float)(3 * half),
                 e->theme->primary);
        for (int i = 0; i < it->part_count; i++) {
            const item_part *mark = &it->parts[i];
            icon_draw(e->canvas, mark_box(r, box, mark), mark->icon,
                      theme_tone(e->theme, mark->tone));
        }
    }
    return easel_px(e, BAR_DIP + (it->chart != NULL) * CURVE_DIP);
}
