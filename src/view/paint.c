#include "view/paint.h"

#include "view/items/items.h"

static void paint_frame(const display *d, const scene *s, canvas c)
{
    const layout *l = &d->layout;
    const theme *t = &d->theme;
    const int bevel = t->plain ? 1 : l->bevel_px;
    const int gap = l->face.top - l->header.top;
    const int end = t->flat ? 0 : gap + gap / 4;
    const rect row = rect_centred(l->header, rect_width(l->header), rect_height(l->face) - gap / 2);

    if (!t->flat) {
        canvas_fill(c, l->frame, t->frame);
        canvas_bevel(c, l->frame, bevel, t->frame_light, t->frame_shadow);
        canvas_bevel(c, rect_inset(l->header, -bevel), bevel, t->frame_shadow, t->frame_light);
        canvas_bevel(c, rect_inset(l->viewport, -bevel), bevel, t->frame_shadow, t->frame_light);
    }
    header_counter_draw(c, (rect){row.left + end, row.top, l->face.left - gap * 3 / 4, row.bottom},
                        t, s->board.mines_left, false);
    header_counter_draw(c,
                        (rect){l->face.right + gap * 3 / 4, row.top, row.right - end, row.bottom},
                        t, s->board.seconds, true);
    if (s->focused == FACE_ITEM) {
        canvas_plate(c, rect_inset(l->face, -ruler_px(&d->ruler, 3)), t->flat ? 2 * gap : 0,
                     ruler_px(&d->ruler, 2), t->text, t->frame);
    }
    face_draw(c, l->face, t, s->board.mood, s->hovered == FACE_ITEM, s->pushed == FACE_ITEM);
}

static void paint_board(display *d, const scene *s, const easel *e)
{
    const layout *l = &d->layout;
    const canvas c = canvas_clip(e->canvas, l->viewport);

    if (rect_is_empty(c.area)) {
        return;
    }
    if (s->board.hidden) {
        canvas_fill(c, c.area, d->theme.frame);
        canvas_round(c, l->viewport, d->theme.flat ? l->bevel_px * 2 : 0, d->theme.covered);
        easel_label(e, l->viewport, FONT_HEADING, LABEL_CENTRED, TONE_PLAIN, s->hidden_text);
        return;
    }
    const int first = layout_cell_at(l, (point){c.area.left, c.area.top});
    const int last = layout_cell_at(l, (point){c.area.right - 1, c.area.bottom - 1});
    for (int row = first / l->size.width; row <= last / l->size.width; row++) {
        for (int column = first % l->size.width; column <= last % l->size.width; column++) {
            const int cell = row * l->size.width + column;
            cell_draw(c, layout_cell(l, cell), &d->theme, scene_cell(s, cell), &d->sprites);
            if (d->cells != NULL && d->cells[cell].glow > 0) {
                motion_draw(c, layout_cell(l, cell), &d->theme, d->motion.kind,
                            d->cells[cell].glow);
            }
        }
    }
    if (!rect_is_empty(d->pointer)) {
        pointer_draw(c, d->pointer);
    }
}

static void paint_divider(const display *d, canvas c)
{
    const rect panel = d->layout.zones[ZONE_PANEL];
    const int x = panel.left > 0 ? panel.left : panel.right - 1;

    if (!rect_is_empty(panel)) {
        canvas_fill(c,
                    panel.top == 0 ? rect_sized(x, 0, 1, panel.bottom)
                                   : rect_sized(0, panel.top, panel.right, 1),
                    d->theme.plain ? d->theme.text : d->theme.grid);
    }
}

void paint_scene(display *d, const scene *s, canvas c, label_drawer draw_label, void *context)
{
    const layout *l = &d->layout;
    easel e = {c, &d->theme, &d->ruler, draw_label, context, .pointer = s->pointer};

    if (rect_equal(rect_overlap(c.area, l->viewport), c.area)) {
        paint_board(d, s, &e);
        return;
    }
    canvas_fill(c, c.area, d->theme.panel);
    if (!s->is_page) {
        paint_frame(d, s, c);
    }
    paint_divider(d, c);
    for (int i = 0; i < s->item_count; i++) {
        if (!rect_is_empty(l->items[i]) &&
            rect_meets(rect_inset(l->items[i], -easel_px(&e, 4)), c.area)) {
            e.hovered = s->hovered == i && item_takes_focus(&s->items[i]);
            e.pushed = s->pushed == i;
            e.focused = s->focused == i;
            item_draw(&e, &s->items[i], l->items[i]);
        }
    }
    paint_board(d, s, &e);
}
