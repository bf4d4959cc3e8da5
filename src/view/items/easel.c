#include "view/items/easel.h"

void easel_label_in(const easel *e, rect box, font f, label_style style, colour ink,
                    const char *text)
{
    if (text == NULL || text[0] == '\0' || !rect_meets(box, e->canvas.area)) {
        return;
    }
    const int looks[] = {box.left, box.top, box.right, box.bottom, (int)f, (int)style, (int)ink};
    if (canvas_traces(e->canvas, looks, sizeof looks)) {
        *e->canvas.trace = hash_text(*e->canvas.trace, text);
    }
    if (e->draw_label != NULL) {
        e->draw_label(e->context, &(label){box, f, style, ink, text}, e->canvas.area);
    }
}

void easel_label(const easel *e, rect box, font f, label_style style, tone ink, const char *text)
{
    if (easel_draws(e)) {
        easel_label_in(e, box, f, style, theme_tone(e->theme, ink), text);
    }
}

void easel_paragraph(const easel *e, rect *room, font f, tone ink, const char *text)
{
    const int height = ruler_measure(e->ruler, f, text, max_int(1, rect_width(*room))).y;

    easel_label(e, rect_sized(room->left, room->top, rect_width(*room), height), f, LABEL_WRAPPED,
                ink, text);
    room->top += height;
}

int easel_radius(const easel *e, bool of_card)
{
    return e->theme->plain ? 0 : easel_px(e, e->theme->flat ? 4 + 4 * of_card : 2);
}

void easel_plate(const easel *e, rect box, bool of_card, colour edge, colour inside)
{
    const theme *t = e->theme;
    const float press = e->pushed ? 0.11F : (e->hovered ? 0.05F : 0);
    const colour ground = t->plain ? inside : colour_mix(inside, t->text, press);

    canvas_plate(e->canvas, box, easel_radius(e, of_card),
                 easel_px(e, t->plain && e->pushed ? 2 : 1), edge == inside ? ground : edge,
                 ground);
}

void easel_meter(const easel *e, rect box, float amount, tone fill)
{
    const theme *t = e->theme;
    const int radius = rect_height(box) / 2;
    const int width = (int)((float)rect_width(box) * (amount < 1 ? amount : 1));

    canvas_plate(e->canvas, box, radius, 1, t->plain ? t->text : t->grid, t->grid);
    if (amount > 0) {
        canvas_round(e->canvas,
                     rect_sized(box.left, box.top, max_int(width, 2 * radius), rect_height(box)),
                     radius, theme_tone(t, fill == TONE_PLAIN ? TONE_ACCENT : fill));
    }
}
